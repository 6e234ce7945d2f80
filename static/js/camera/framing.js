// Choosing a view for a shot. Every function here gives null if the view on show is good enough.
import { distance } from "../dom.js";
import { around, between, contains, FIELD, grown, middleOf, SIZE, union } from "./boxes.js";

/**
 * @typedef {import("./boxes.js").Box} Box
 * @typedef {import("./viewport.js").Viewport} Viewport
 * @typedef {import("./viewport.js").View} View
 *
 * @typedef {object} Shot
 * @property {Box[]} needed at least one; in view at any cost
 * @property {Box[]} [wanted] as many as fit at the `least` scale, nearest first
 * @property {Box[]} [setting] as many as fit without drawing back; never a reason to move
 * @property {number} [least]
 * @property {number} [most] the scale to close in to; without it, the camera comes no closer than it is
 */

const MARGIN = 16; // screen pixels round what is framed
const FOOT = 44; // more of them at the bottom, where the buttons are
const MUCH_CLOSER = 1.3; // a smaller gain is not worth a move
const HEADROOM = 0.07; // of the window, kept above a grid unless that would stop it running from edge to edge
const WIDE = 1.05;
const GRID_SLACK = 1.06; // a grid board is not moved to make it only this much larger

/**
 * The largest scale at which a box fits.
 * @param {Viewport} viewport
 * @param {Box} box
 */
export function scaleFor({ width, clearHeight }, { left, top, right, bottom }) {
  return Math.min((width - 2 * MARGIN) / (right - left), (clearHeight - 2 * MARGIN - FOOT) / (bottom - top));
}

/**
 * @param {Viewport} viewport
 * @param {Shot} shot
 * @param {boolean} afresh there is no view yet that is worth keeping
 * @returns {View | null}
 */
export function viewFor(viewport, { needed, wanted = [], setting = [], least = 0, most }, afresh = false) {
  const now = viewport.view.scale;
  const subject = gathered(viewport, union(needed), wanted, least);
  const ideal = Math.max(viewport.farthest, Math.min(scaleFor(viewport, subject), most ?? now));
  const closeEnough = !afresh && ideal < now * MUCH_CLOSER && now >= Math.min(least, ideal);
  if (closeEnough && contains(viewport.window, subject)) return null;
  // A move that keeps its scale is calmer.
  const scale = closeEnough ? Math.min(now, ideal) : ideal;
  const framed = gathered(viewport, subject, setting, scale);
  const [x, y] = middleOf(framed);
  const start = most ? viewport.centredOn([x, y + FOOT / 2 / scale], scale) : nearest(viewport, scale);
  return holding(viewport, holding(viewport, start, FIELD, 0, 0), framed, MARGIN, FOOT);
}

/**
 * A grid board is always seen whole. It keeps its place and size for as long as it can.
 * @param {Viewport} viewport
 * @returns {View | null}
 */
export function wholeBoard(viewport, afresh = false) {
  const { width, clearHeight, view, measure } = viewport;
  const grid = measure?.corners.length ? union(measure.corners.map((corner) => around(corner))) : FIELD;
  const [across, down] = [grid.right - grid.left, grid.bottom - grid.top];
  const headroom = width > clearHeight * WIDE ? HEADROOM : 0;
  const scale = Math.min(width / across, (clearHeight * (1 - headroom)) / down);
  const seen = contains(viewport.window, grown(grid, -1));
  if (!afresh && seen && scale < view.scale * GRID_SLACK) return null;
  // Most of the spare room goes above, where the far row's heads are.
  const spare = clearHeight / scale - down;
  return { x: grid.left - (width / scale - across) / 2, y: grid.top - spare * 0.85, scale };
}

/**
 * Of some boxes, the one to start from so that most of them fit. The nearest to the present view breaks a tie.
 * @param {Viewport} viewport
 * @param {Box[]} boxes
 * @param {number} scale
 */
export function heartOf(viewport, boxes, scale) {
  const { middle, window } = viewport;
  const scored = boxes.map((box) => {
    const company = boxes.filter((other) => scaleFor(viewport, union([box, other])) >= 2 * scale).length;
    // Those in view are dealt with first, so that the camera does not go to and fro between groups.
    const inView = contains(window, box) ? boxes.length : 0;
    return { box, score: inView + company - distance(middle, middleOf(box)) / (2 * SIZE) };
  });
  return scored.reduce((best, one) => (one.score > best.score ? one : best)).box;
}

/**
 * @param {Viewport} viewport
 * @param {Box} core
 * @param {Box[]} others
 * @param {number} scale
 */
function gathered(viewport, core, others, scale) {
  const away = (/** @type {Box} */ box) => distance(middleOf(core), middleOf(box));
  let found = core;
  for (const box of [...others].sort((a, b) => away(a) - away(b))) {
    const larger = union([found, box]);
    if (scaleFor(viewport, larger) >= scale) found = larger;
  }
  return found;
}

/**
 * @param {Viewport} viewport
 * @param {number} scale
 */
function nearest(viewport, scale) {
  return scale === viewport.view.scale ? viewport.view : viewport.centredOn(viewport.middle, scale);
}

/**
 * Shifts a view as little as it can, until it holds a box or, if the box is the larger, lies inside it.
 * @param {Viewport} viewport
 * @param {View} view
 * @param {Box} box
 * @param {number} margin
 * @param {number} foot
 * @returns {View}
 */
function holding({ width, clearHeight }, { x, y, scale }, box, margin, foot) {
  return {
    x: between(x, box.left - margin / scale, box.right + (margin - width) / scale),
    y: between(y, box.top - margin / scale, box.bottom + (margin + foot - clearHeight) / scale),
    scale,
  };
}
