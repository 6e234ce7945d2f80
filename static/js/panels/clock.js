// The turn timer. The deadline is the server's, and so is the time: this device's clock may be wrong.

import { byId } from "../dom.js";
import { _ } from "../language.js";
import { notify } from "../net/requests.js";

/** @typedef {{deadline: number, warnings: number[], mine: boolean, paused_at: number | null}} Timer in the server's seconds */

/** @param {number} seconds */
const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {number} seconds */
function longhand(seconds) {
  const hours = Math.floor(seconds / 3600);
  if (hours < 24) return _("{hours} h", { hours });
  return _("{days} d {hours} h", { days: Math.floor(hours / 24), hours: hours % 24 });
}

export class Clock {
  /** @type {Timer | null} */
  #timer = null;
  #offset = 0;
  #before = Number.POSITIVE_INFINITY;

  /** @param {number} now */
  constructor(now) {
    this.setTime(now);
    setInterval(() => this.#tick(), 250);
  }

  /** @param {number} now the server's */
  setTime(now) {
    this.#offset = now - performance.now() / 1000;
  }

  /** @param {Timer | null} timer */
  setTimer(timer) {
    if (timer?.deadline !== this.#timer?.deadline) this.#before = Number.POSITIVE_INFINITY;
    this.#timer = timer;
    this.#tick();
  }

  #tick() {
    const timer = this.#timer;
    byId("clock").hidden = !timer;
    if (!timer) return;
    const left = Math.max(
      0,
      Math.ceil(timer.deadline - (timer.paused_at ?? this.#offset + performance.now() / 1000)),
    );
    byId("clock").textContent = left < 3600 ? minutes(left) : longhand(left);
    byId("clock").classList.toggle(
      "short",
      timer.mine && timer.warnings.length > 0 && left <= Math.min(...timer.warnings),
    );
    // A warning that was already past when the clock was first seen is stale.
    const due = timer.warnings.some((at) => left <= at && at < this.#before && this.#before < at + 10);
    if (due && timer.mine) notify(_("{time} left for this turn.", { time: minutes(left) }));
    this.#before = Math.min(left, this.#before);
  }
}
