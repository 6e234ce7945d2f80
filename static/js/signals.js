// What happens at a table, for the parts of the page that react to it without knowing each other.

/**
 * @typedef {import("./board/show.js").Frame} Frame
 *
 * @typedef {object} Signals
 * @property {{frame: Frame, before: Frame | null}} heard a frame has arrived, perhaps well ahead of the show
 * @property {{frame: Frame, before: Frame | null}} shown the show has reached a frame
 * @property {import("./board/cues.js").Cue} cue it is about to be acted out, once the listeners' promises settle
 * @property {null} drawn the pieces have been redrawn, for the live position or an earlier one
 * @property {import("./input/hand.js").Preview | null} previewed the hand's marks are drawn, or it is empty
 */

/** @type {Map<string, ((detail: any) => unknown)[]>} */
const listeners = new Map();

/**
 * @template {keyof Signals} Name
 * @param {Name} name
 * @param {(detail: Signals[Name]) => unknown} listener
 */
export function on(name, listener) {
  listeners.set(name, [...(listeners.get(name) ?? []), listener]);
}

/**
 * @template {keyof Signals} Name
 * @param {Name} name
 * @param {Signals[Name]} detail
 */
export function announce(name, detail) {
  return Promise.all((listeners.get(name) ?? []).map((listener) => listener(detail)));
}
