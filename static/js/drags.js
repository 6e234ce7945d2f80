// What a drag does, which depends on where it starts.
import { isReady } from "./dom.js";

/**
 * @typedef {import("./dom.js").Point} Point
 * @typedef {import("./aiming.js").Aiming} Aiming
 * @typedef {{move: (point: Point) => void, release?: () => void, abandon?: () => void}} Drag
 */

/**
 * @param {Point} from
 * @param {boolean} panning
 * @param {Aiming} aiming
 * @param {import("./ruler.js").Ruler} ruler
 * @returns {Drag}
 */
export function dragFrom(from, panning, aiming, ruler) {
  const { hand, viewport } = aiming;
  const pan = { move: (/** @type {Point} */ point) => viewport.slide(from, point) };
  if (panning) return pan;
  if (ruler.out) {
    ruler.begin(from);
    return { move: (point) => ruler.stretchTo(point), release: () => ruler.finish() };
  }
  const piece = aiming.nearest(from, ".piece")?.dataset.piece;
  const onGhost = aiming.nearest(from, ".ghost");
  if (piece && isReady(piece) && !onGhost) {
    if (!hand.holds(piece)) hand.hold({ pieces: [piece] }, "look");
  } else if (!onGhost && !(hand.armed && viewport.zoom === 1)) {
    return pan;
  }
  return { move: (point) => aiming.dragTo(point) };
}
