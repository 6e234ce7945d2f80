// The room that figures take up on the drawing, and how large they are drawn.
import { all, placeOf } from "../dom.js";

/** @typedef {HTMLElement | SVGElement} Piece */

export const SMALLEST_FIGURE = 28; // screen pixels
const USUAL_HEIGHT = 44; // of the drawing's units, for a board with nobody on it yet
const HALF_WIDTH = 0.34; // of a standing figure, as a share of its height

/** Every piece that stands on its own feet. */
export function figures() {
  return all(".piece:not(.rider)");
}

/**
 * @param {Element} piece
 * @returns {string | undefined}
 */
export function seatOf(piece) {
  return piece.getAttribute("class")?.match(/\bseat-(\d)/)?.[1];
}

/**
 * A flat token, or a mark, has no height.
 * @param {Piece} piece
 * @param {number} swell
 */
export function measuresOf(piece, swell) {
  const height = Number(piece.dataset.height ?? 0) * swell;
  const radius = Number(piece.dataset.radius) * (height ? 1 : swell);
  return { height, radius, halfWidth: Math.max(radius, height * HALF_WIDTH) };
}

/**
 * @param {Piece} piece or a mark
 * @returns {import("./boxes.js").Box}
 */
export function bodyOf(piece, swell = 1) {
  const [x, y] = placeOf(piece);
  const { height, radius, halfWidth } = measuresOf(piece, swell);
  return { left: x - halfWidth, top: y - Math.max(height, radius), right: x + halfWidth, bottom: y + radius };
}

/** The height of the shortest figures that a player must pick out. A few small things lying about do not count. */
export function shortHeight() {
  /** @param {Piece} piece */
  const heightOf = (piece) => Number(piece.dataset.height) || 2 * Number(piece.dataset.radius);
  const pieces = figures();
  const seated = pieces.filter(seatOf).map(heightOf);
  if (!seated.length) return USUAL_HEIGHT;
  const heights = pieces.map(heightOf).sort((a, b) => a - b);
  return Math.min(...seated, heights[Math.floor(heights.length / 4)]);
}
