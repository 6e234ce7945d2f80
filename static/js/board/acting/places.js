// Where things are on the board, and how large, at the present zoom.

import { byId, distance } from "../../dom.js";

/** @typedef {import("../../dom.js").Point} Point */

const LEAST_HEIGHT = 30; // pixels; an effect sized for a smaller figure would not be seen

/** @param {string} name */
const ofBoard = (name) => Number(getComputedStyle(byId("board")).getPropertyValue(name)) || 1;

/** The size of a screen pixel, in the drawing's units. */
export const pixel = () => ofBoard("--px");

/** @param {string} id */
export const pieceOf = (id) => document.getElementById(`piece-${id}`);

/**
 * As it is drawn. With no piece, that of the smallest figure.
 * @param {HTMLElement | null} piece
 */
export function heightOf(piece) {
  const height = Number(piece?.dataset.height) || 2 * Number(piece?.dataset.radius ?? 0);
  return Math.max(height * ofBoard("--swell"), LEAST_HEIGHT * pixel());
}

/** @param {Point} point */
export const at = ([x, y]) => ({ transform: `translate(${x}px, ${y}px)` });

/**
 * @param {Point} point
 * @param {number} height
 * @returns {Point}
 */
export const above = ([x, y], height) => [x, y - height];

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} length
 * @returns {Point} that far from the one towards the other
 */
export function towards(from, to, length) {
  const share = length / (distance(from, to) || 1);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/**
 * Keyframes that cover a path at an even speed.
 * @param {Point[]} path
 */
export function along(path) {
  let length = 0;
  const reached = path.map((point, index) => {
    length += distance(point, path[index - 1] ?? point);
    return length;
  });
  return {
    length,
    frames: path.map((point, index) => ({ ...at(point), offset: length ? reached[index] / length : null })),
  };
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** The part of the board that can be seen, in pixels from the top left of its box. */
export function clearWindow() {
  const box = /** @type {HTMLElement} */ (byId("board").closest(".board-box"));
  const { left, top, width, height } = box.getBoundingClientRect();
  const covered = Number.parseFloat(getComputedStyle(box).getPropertyValue("--covered")) || 0;
  const board = /** @type {SVGSVGElement} */ (/** @type {Element} */ (byId("board")));
  const { a: scale, e, f } = board.getScreenCTM() ?? new DOMMatrix();
  return {
    width,
    height: height - covered,
    scale,
    /** @type {(point: Point) => Point} */
    onScreen: ([x, y]) => [x * scale + e - left, y * scale + f - top],
    /** @type {(point: Point) => Point} */
    onBoard: ([x, y]) => [(x + left - e) / scale, (y + top - f) / scale],
  };
}
