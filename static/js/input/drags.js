// What a drag does, which depends on where it starts.
import { all, byId, distance, isReady, placeOf, svg } from "../dom.js";

/**
 * @typedef {import("../dom.js").Point} Point
 * @typedef {import("./aiming.js").Aiming} Aiming
 * @typedef {{move: (point: Point) => void, release?: () => Promise<void> | void, abandon?: () => void}} Drag
 */

const SLACK = 16; // screen pixels; a slingshot let go this near its rest does not shoot
const TREMOR = 3; // screen pixels; a finger moves this much as it lifts, which is not a new aim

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
  const lassoing = viewport.measure?.lasso && hand.acting && !hand.armed;
  const onGhost = aiming.nearest(from, "#marks .ghost");
  // A lasso often starts close beside the troops that it goes round.
  const piece = onGhost ? undefined : aiming.nearest(from, ".piece", lassoing ? 0 : undefined);
  if (piece && isReady(piece.dataset.piece ?? "")) return pull(piece, aiming);
  if (lassoing) return lasso(from, aiming);
  return onGhost || (hand.armed && viewport.zoom === 1) ? { move: (point) => aiming.dragTo(point) } : pan;
}

/**
 * Drags a piece to where it should go; or, if it is a slingshot, pulls it back to shoot when let go.
 * @param {HTMLElement | SVGElement} piece
 * @param {Aiming} aiming
 * @returns {Drag}
 */
function pull(piece, aiming) {
  const { hand, viewport } = aiming;
  const [id, home] = [piece.dataset.piece ?? "", placeOf(piece)];
  const held = hand.holds(id) && hand.shows ? Promise.resolve() : hand.hold({ pieces: [id] }, "look");
  let sling = 0;
  const picked = held.then(() => {
    sling = hand.holds(id) ? hand.sling : 0;
  });
  /** @type {Promise<unknown>} */
  let aimed = picked;
  /** @type {Point | null} */
  let pulledTo = null;
  let over = false;
  const abandon = () => {
    over = true;
    draw([]);
  };
  /** @param {Point} point */
  const pullBack = (point) => {
    if (!over) draw([home, point], "band");
    if (pulledTo && distance(point, pulledTo) < TREMOR * viewport.pixel) return;
    pulledTo = point;
    aimed = aiming.dragTo([home[0] + (home[0] - point[0]) * sling, home[1] + (home[1] - point[1]) * sling]);
  };
  return {
    abandon,
    move(point) {
      picked.then(() => (sling ? pullBack(point) : aiming.dragTo(point)));
    },
    async release() {
      abandon();
      const taut = () => pulledTo && distance(pulledTo, home) > SLACK * viewport.pixel;
      // An aim that has not been seen yet is not shot. It stays on the card, to be confirmed there.
      if (taut() && aiming.dragIsShown) return hand.letFly();
      await picked;
      await aimed;
      if (sling && !taut() && hand.holds(id)) await hand.hold(hand.held, "look");
    },
  };
}

/**
 * @param {Point} from
 * @param {Aiming} aiming
 * @returns {Drag}
 */
function lasso(from, { hand }) {
  const loop = [from];
  return {
    abandon: () => draw([]),
    move(point) {
      loop.push(point);
      draw(loop);
    },
    release() {
      const outline = /** @type {SVGGeometryElement | null} */ (byId("stroke").querySelector("polyline"));
      const caught = all(".piece.ready").filter((piece) =>
        outline?.isPointInFill(new DOMPoint(...placeOf(piece))),
      );
      draw([]);
      if (caught.length) hand.hold({ pieces: caught.map((piece) => piece.dataset.piece ?? "") }, "look");
    },
  };
}

/** @param {Point[]} points */
function draw(points, look = "") {
  byId("stroke").replaceChildren(
    ...(points.length ? [svg("polyline", { class: look, points: points.join(" ") })] : []),
  );
}
