// Which figures a point is on. A figure stands above its base, and in a crowd several stand on one point.
import { measuresOf, seatOf } from "../camera/bodies.js";
import { between } from "../camera/boxes.js";
import { all, distance, placeOf } from "../dom.js";

/**
 * @typedef {import("../dom.js").Point} Point
 * @typedef {HTMLElement | SVGElement} Piece
 */

const CHEST = 0.45; // of a figure's height
const DEAD_ON = 3; // screen pixels from the middle of a base, within which nobody else can be meant
const DOUBT = 7; // screen pixels; a figure that is no further off than this beyond the nearest may be meant

/**
 * The figures that may be meant, likeliest first.
 * @param {Point} point
 * @param {import("../camera/viewport.js").Viewport} viewport
 * @param {number} slack the screen pixels by which it may miss a figure's middle
 * @param {number} margin those by which it may miss its edge
 */
export function figuresAt(point, { swell, pixel, free }, slack, margin = 0) {
  const hits = all(".piece").flatMap((piece) => {
    const [x, y] = placeOf(piece);
    const { height, radius, halfWidth } = measuresOf(piece, swell);
    const fromBase = distance(point, [x, y]);
    const girth = Math.min(halfWidth, height / 2);
    const fromSpine = distance(point, [x, between(point[1], y - girth, y - height + girth)]);
    const missedBy = Math.max(0, Math.min(fromBase - radius, fromSpine - girth));
    if (missedBy > margin * pixel && Math.min(fromBase, fromSpine) > slack * pixel) return [];
    // On a grid, a piece has its own cell to itself, whoever's head is in front of it.
    const certain = fromBase <= (free ? DEAD_ON * pixel : radius) && !piece.matches(".rider");
    const fromChest = distance(point, [x, y - height * CHEST]);
    return [{ piece, certain, away: (certain ? fromBase : fromChest + 2 * missedBy) / pixel }];
  });
  hits.sort((a, b) => Number(b.certain) - Number(a.certain) || a.away - b.away);
  const [best] = hits;
  if (best && (best.certain || !free)) return [best.piece];
  return hits.filter(({ away }) => away <= best.away + DOUBT).map(({ piece }) => piece);
}

/**
 * How far a point is from where people aim at a figure: its base or its chest.
 * @param {Point} point
 * @param {Piece} piece
 * @param {number} swell
 */
export function missBy(point, piece, swell) {
  const [x, y] = placeOf(piece);
  const chest = y - measuresOf(piece, swell).height * CHEST;
  return Math.min(distance(point, [x, y]), distance(point, [x, chest]));
}

/**
 * One of each that can be told apart. What is carried stands for its carrier.
 * @param {Piece[]} pieces
 */
export function distinct(pieces) {
  const carriers = pieces.map((piece) => document.getElementById(`piece-${piece.dataset.piece}`) ?? piece);
  const kinds = carriers.map((piece) => `${seatOf(piece)} ${piece.dataset.name}`);
  return carriers.filter((_, index) => kinds.indexOf(kinds[index]) === index);
}
