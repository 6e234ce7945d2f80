// The turn timer. The deadline is the server's, and so is the time: this device's clock may be wrong.

import { byId } from "../dom.js";
import { notify } from "../net/requests.js";

/** @typedef {{deadline: number, warnings: number[], mine: boolean, paused_at: number | null}} Timer in the server's seconds */

/** @param {number} seconds */
const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {number} seconds */
function longhand(seconds) {
  const hours = Math.floor(seconds / 3600);
  return hours < 24 ? `${hours} h` : `${Math.floor(hours / 24)} d ${hours % 24} h`;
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
    if (due && timer.mine) notify(`${minutes(left)} left for this turn.`);
    this.#before = Math.min(left, this.#before);
  }
}
