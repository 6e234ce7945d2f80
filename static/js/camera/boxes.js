// Upright rectangles on the board's drawing.

/**
 * @typedef {import("../dom.js").Point} Point
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 */

export const SIZE = 1000;
/** @type {Box} */
export const FIELD = { left: 0, top: 0, right: SIZE, bottom: SIZE };

/**
 * @param {Point} point
 * @returns {Box}
 */
export function around([x, y], reach = 0) {
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

/**
 * @param {Box[]} boxes at least one
 * @returns {Box}
 */
export function union(boxes) {
  return boxes.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));
}

/**
 * @param {Box} box
 * @param {number} by less than 0 shrinks it
 * @returns {Box}
 */
export function grown({ left, top, right, bottom }, by) {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

/**
 * @param {Box} box
 * @returns {Point}
 */
export function middleOf({ left, top, right, bottom }) {
  return [(left + right) / 2, (top + bottom) / 2];
}

/**
 * @param {Box} outer
 * @param {Box} inner
 */
export function contains(outer, inner) {
  const across = outer.left <= inner.left && inner.right <= outer.right;
  return across && outer.top <= inner.top && inner.bottom <= outer.bottom;
}

/**
 * @param {Box} a
 * @param {Box} b
 */
export function overlap(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/**
 * The nearest number between two ends, which may come in either order.
 * @param {number} value
 * @param {number} one
 * @param {number} other
 */
export function between(value, one, other) {
  return Math.min(Math.max(one, other), Math.max(Math.min(one, other), value));
}
