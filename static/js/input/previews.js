// The server's answers to gestures, kept for as long as the position that they were planned on.

import { ask } from "../net/requests.js";
import { on } from "../signals.js";

/**
 * @typedef {import("./hand.js").Gesture} Gesture
 * @typedef {import("./hand.js").Preview} Preview
 * @typedef {{seq: number, answered: Promise<void>, byPiece: Record<string, Preview & {stands_for: string[]}>}} Picks
 */

export class Previews {
  /** @type {Map<string, Promise<any>>} */
  #asked = new Map();
  /** @type {Picks | null} of the newest frame, which the show may not have reached */
  #picks = null;
  /** @type {number | null} the live step on show */
  #seq = null;
  /** @type {number | null} the earlier step on show */
  #at = null;

  constructor() {
    on("heard", ({ frame }) => {
      this.#picks = frame.acting && !frame.start ? fetchPicks(frame.seq) : null;
    });
  }

  /**
   * @param {number | null} seq
   * @param {number | null} at
   */
  reset(seq, at) {
    this.#asked.clear();
    this.#seq = seq;
    this.#at = at;
  }

  /** @param {Gesture} gesture */
  async of(gesture) {
    const [piece, picks] = [pickOf(gesture), this.#livePicks];
    if (piece && picks) {
      await picks.answered;
      if (Object.hasOwn(picks.byPiece, piece)) return picks.byPiece[piece];
    }
    const key = JSON.stringify(gesture);
    const asked =
      this.#asked.get(key) ?? ask(this.#at === null ? "preview" : `preview?at=${this.#at}`, gesture);
    this.#asked.set(key, asked);
    const answer = await asked;
    if (answer.failed) this.#asked.delete(key);
    return answer;
  }

  /**
   * For a piece that is picked together with others: the preview of one of those, to show until its own comes.
   * @param {Gesture} gesture
   */
  standIn(gesture) {
    const [piece, byPiece] = [pickOf(gesture), this.#livePicks?.byPiece ?? {}];
    if (!piece || Object.hasOwn(byPiece, piece)) return undefined;
    return Object.values(byPiece).find((preview) => preview.stands_for.includes(piece));
  }

  get #livePicks() {
    return this.#picks?.seq === this.#seq ? this.#picks : null;
  }
}

/**
 * @param {number} seq
 * @returns {Picks}
 */
function fetchPicks(seq) {
  /** @type {Picks["byPiece"]} */
  const byPiece = {};
  const answered = ask("picks").then((answer) => {
    if (answer.seq === seq) Object.assign(byPiece, answer.previews);
  });
  return { seq, answered, byPiece };
}

/**
 * The piece, if the gesture does nothing but pick one.
 * @param {Gesture} gesture
 */
function pickOf({ pieces, verb, target, cell, point, choices = {} }) {
  const plain = !(verb || target || cell || point || Object.keys(choices).length);
  return plain && pieces?.length === 1 ? pieces[0] : undefined;
}
