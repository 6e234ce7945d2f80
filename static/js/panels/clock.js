// The turn timer. The deadline is the server's, and so is the time: this device's clock may be wrong.

import { byId } from "../dom.js";
import { _ } from "../language.js";
import { notify } from "../net/requests.js";
import { on } from "../signals.js";
import { play } from "../sound/player.js";

/**
 * @typedef {object} Timer in the server's seconds
 * @property {number} deadline
 * @property {number} runs_from it stands still until then, to allow for the show
 * @property {number[]} warnings
 * @property {boolean} mine
 * @property {number | null} paused_at
 */

const COUNTDOWN = 5; // the last seconds, each of which is heard
const ROUNDING = 0.001; // so that a clock that stands at a whole second does not show the one above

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
  /** The newest step heard of, while the show has yet to reach it. */
  #awaited = 0;

  /** @param {number} now */
  constructor(now) {
    this.setTime(now);
    setInterval(() => this.#tick(), 250);
    on("heard", ({ frame }) => {
      this.#awaited = frame.seq;
    });
    on("shown", ({ frame }) => {
      if (frame.seq >= this.#awaited) this.#awaited = 0;
      this.#tick();
    });
  }

  /** @param {number} now the server's */
  setTime(now) {
    this.#offset = now - performance.now() / 1000;
  }

  /** @param {Timer | null} timer */
  setTimer(timer) {
    if (timer?.deadline !== this.#timer?.deadline) this.#before = Number.POSITIVE_INFINITY;
    this.#timer = timer;
  }

  #tick() {
    const timer = this.#timer;
    const now = timer?.paused_at ?? this.#offset + performance.now() / 1000;
    // A clock that restarted or vanished ahead of the show would give the verdict away.
    if (this.#awaited && (!timer || now < timer.runs_from)) return;
    byId("clock").hidden = !timer;
    if (!timer) return;
    const left = Math.max(0, Math.ceil(timer.deadline - Math.max(now, timer.runs_from) - ROUNDING));
    byId("clock").textContent = left < 3600 ? minutes(left) : longhand(left);
    byId("clock").classList.toggle(
      "short",
      timer.mine && timer.warnings.length > 0 && left <= Math.min(...timer.warnings),
    );
    // A warning that was already past when the clock was first seen is stale.
    const due = timer.warnings.some((at) => left <= at && at < this.#before && this.#before < at + 10);
    if (due && timer.mine) notify(_("{time} left for this turn.", { time: minutes(left) }));
    const countingDown = left > 0 && left <= COUNTDOWN && left === this.#before - 1;
    if (timer.mine && timer.warnings.length && (due || countingDown)) play("clock");
    this.#before = Math.min(left, this.#before);
  }
}
