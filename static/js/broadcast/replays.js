// Acting out earlier steps: the big moments when play is slow, or the whole of a finished game.

import { byId } from "../dom.js";
import { ask } from "../net/requests.js";

const LULL = 15_000;
const BEFORE = 1200; // milliseconds on the position before a big moment
const AFTER = 4000;
const BETWEEN_STEPS = 450;
const ON_A_REMARK = 2000;

export class Replays {
  /** @type {Map<number, number>} how often each big moment has been replayed */
  #big = new Map();
  #timer = 0;
  /** Goes up when play goes on, which stops a replay in progress. */
  #wish = 0;

  /**
   * @param {import("../board/show.js").Show} show
   * @param {import("./commentary.js").Commentary} commentary
   * @param {() => void} onLive
   */
  constructor(show, commentary, onLive) {
    this.show = show;
    this.commentary = commentary;
    this.onLive = onLive;
  }

  get underWay() {
    return byId("table").classList.contains("rewound");
  }

  /** @param {number[]} steps */
  note(steps) {
    for (const seq of steps) this.#big.set(seq, this.#big.get(seq) ?? 0);
  }

  /** The newest of those that have been shown least goes first. Each waits longer than it did before. */
  awaitLull() {
    clearTimeout(this.#timer);
    const [next] = [...this.#big].sort(([a, timesA], [b, timesB]) => timesA - timesB || b - a);
    if (next) this.#timer = setTimeout(() => this.#replay(next[0]), LULL * (1 + next[1]));
  }

  /** Resolves once the board is live. */
  async stop() {
    this.#wish += 1;
    clearTimeout(this.#timer);
    if (!this.underWay) return;
    byId("table").classList.remove("rewound");
    await this.show.catchUp();
    await this.show.returnToLive();
    this.commentary.remark("");
    this.onLive();
  }

  /**
   * @param {number} first
   * @param {number} last
   */
  async whole(first, last) {
    const wish = this.#wish;
    for (let seq = first; seq <= last; seq++) {
      const moment = await this.#visit(seq, seq > first, wish);
      if (!moment) break;
      await pause(moment.remark ? ON_A_REMARK : BETWEEN_STEPS);
    }
    await this.stop();
  }

  /** @param {number} seq */
  async #replay(seq) {
    const wish = this.#wish;
    this.#big.set(seq, (this.#big.get(seq) ?? 0) + 1);
    if (!document.hidden && (await this.#visit(seq - 1, false, wish))) {
      await pause(BEFORE);
      if (await this.#visit(seq, true, wish)) await pause(AFTER);
    }
    if (wish !== this.#wish) return;
    await this.stop();
    this.awaitLull();
  }

  /**
   * Resolves to the moment, unless it could not be shown.
   * @param {number} seq
   * @param {boolean} acted
   * @param {number} wish
   */
  async #visit(seq, acted, wish) {
    const moment = await ask(`moments/${seq}`);
    if (wish !== this.#wish || moment.refusal) return null;
    byId("table").classList.add("rewound");
    await this.show.visit(moment, acted);
    if (wish !== this.#wish) return null;
    if (!acted) this.commentary.remark("");
    this.commentary.follow(acted ? moment : { ...moment, remark: "" });
    return moment;
  }
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
