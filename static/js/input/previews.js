// The server's answers to gestures, kept for as long as the position that they were planned on.

import { ask, failure } from "../net/requests.js";
import { on } from "../signals.js";

/**
 * @typedef {import("./hand.js").Gesture} Gesture
 * @typedef {import("./hand.js").Preview} Preview
 * @typedef {(question: object) => Promise<any>} AskSocket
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

  /** @param {AskSocket} askSocket */
  constructor(askSocket) {
    this.askSocket = askSocket;
    on("heard", ({ frame }) => {
      this.#picks = frame.acting && !frame.start ? fetchPicks(askSocket, frame.seq) : null;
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
    const asked = this.#asked.get(key) ?? this.#ask(gesture);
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

  /** @param {Gesture} gesture */
  async #ask(gesture) {
    if (this.#at !== null) return ask(`preview?at=${this.#at}`, gesture);
    const answer = await this.askSocket({ type: "preview", gesture });
    if (!answer) return ask("preview", gesture);
    return answer.type === "refused" ? failure(answer) : answer;
  }

  get #livePicks() {
    return this.#picks?.seq === this.#seq ? this.#picks : null;
  }
}

/**
 * @param {AskSocket} askSocket
 * @param {number} seq
 * @returns {Picks}
 */
function fetchPicks(askSocket, seq) {
  /** @type {Picks["byPiece"]} */
  const byPiece = {};
  const answered = askSocket({ type: "picks" }).then((answer) => {
    if (answer?.seq === seq) Object.assign(byPiece, answer.previews);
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
