// Smoke, dust, flashes and words, which play out by themselves.

import { byId, svg } from "../../dom.js";
import { above, at, clamp, clearWindow } from "./places.js";
import { calm } from "./timeline.js";

/**
 * @typedef {import("../../dom.js").Point} Point
 * @typedef {import("./timeline.js").Timeline} Timeline
 */

/** The height of each drawing's middle, and the time that it lasts. */
const PUFFS = { smoke: [45, 900], dust: [20, 650], impact: [48, 320] };
const SHOUT = 1400;
const RISE = 22; // pixels
const MARGIN = 16; // pixels

/**
 * Adds a drawing to the board, to be placed by an animation.
 * @param {string} art
 * @param {number} size
 * @param {number} middle how far above the drawing's origin
 */
export function prop(art, size, middle = 0) {
  const drawing = svg("use", { href: `#${art}`, y: middle, transform: `scale(${size / 100})` });
  return byId("effects").appendChild(svg("g", {}, drawing));
}

/**
 * @param {Point} point
 * @param {number} scale
 * @param {number} turn in degrees
 */
export const posed = (point, scale, turn = 0) => ({
  transform: `${at(point).transform} rotate(${turn}deg) scale(${scale})`,
});

/**
 * @param {Timeline} timeline
 * @param {keyof typeof PUFFS} kind
 * @param {Point} place
 * @param {number} size
 * @param {{to?: Point, delay?: number}} options where it drifts to, and when it starts
 */
export function puff(timeline, kind, place, size, { to = place, delay = 0 } = {}) {
  if (timeline.skipping) return;
  const [middle, duration] = PUFFS[kind];
  const [start, end] = calm.matches
    ? [posed(place, 1), posed(place, 1)]
    : [posed(place, 0.35), posed(to, 1.2)];
  const frames = [
    { ...start, opacity: 0, easing: "ease-out" },
    { opacity: 1, offset: 0.05 },
    { ...posed(place, 1), offset: 0.2 },
    { opacity: 1, offset: 0.55 },
    { ...end, opacity: 0 },
  ];
  timeline.flourish(prop(`fig-${kind}`, size, middle), frames, duration, { delay, easing: "linear" });
}

/**
 * A word over a place, kept inside the window.
 * @param {Timeline} timeline
 * @param {string} text
 * @param {Point} place
 */
export function shout(timeline, text, place) {
  if (timeline.skipping) return;
  const { width, height, scale, onScreen, onBoard } = clearWindow();
  const letters = /** @type {SVGTextElement} */ (svg("text", { class: "shout" }, text));
  const word = byId("effects").appendChild(svg("g", {}, letters));
  const [[x, y], side] = [onScreen(place), letters.getBBox().width / 2 + MARGIN / 2];
  const start = onBoard([
    clamp(x, side, width - side),
    clamp(y - MARGIN / 2, MARGIN + RISE, height - MARGIN),
  ]);
  const frames = [
    { ...posed(start, (calm.matches ? 1 : 0.4) / scale), opacity: 0 },
    { ...posed(start, (calm.matches ? 1 : 1.15) / scale), opacity: 1, offset: 0.08 },
    { ...posed(start, 1 / scale), offset: 0.16 },
    { opacity: 1, offset: 0.8 },
    { ...posed(calm.matches ? start : above(start, RISE / scale), 1 / scale), opacity: 0 },
  ];
  timeline.flourish(word, frames, SHOUT, { easing: "linear" });
}
