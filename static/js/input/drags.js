// What a drag does, which depends on where it starts.
import { all, byId, distance, isReady, placeOf, svg } from "../dom.js";
import { EdgeScroll } from "./edge-scroll.js";
import { figuresAt } from "./hits.js";

/**
 * @typedef {import("../dom.js").Point} Point
 * @typedef {import("./aiming.js").Aiming} Aiming
 *
 * @typedef {object} Drag
 * @property {(point: Point, finger: PointerEvent) => void} move
 * @property {() => Promise<void> | void} [release]
 * @property {() => void} [abandon]
 */

// In screen pixels.
const SLACK = 16; // a slingshot let go this near its rest does not shoot
const SLIP = 28; // a shorter drag may be a tap that slipped
const TREMOR = 3; // a finger moves this much as it lifts, which is not a new aim
const GRIP = 16; // by which a drag may miss the figure that it picks up
const BESIDE = 44; // a drag that starts this near to troops goes round them

/**
 * @param {Point} from
 * @param {boolean} panning
 * @param {Aiming} aiming
 * @param {import("./ruler.js").Ruler} ruler
 * @returns {Drag}
 */
export function dragFrom(from, panning, aiming, ruler) {
  const { hand, viewport } = aiming;
  const pan = { move: (/** @type {Point} */ point) => viewport.free && viewport.slide(from, point) };
  if (panning) return pan;
  if (ruler.out) {
    ruler.begin(from);
    return { move: (point) => ruler.stretchTo(point), release: () => ruler.finish() };
  }
  if (document.querySelector('#lasso-button[aria-pressed="true"]')) return lasso(from, aiming);
  const ghost = aiming.nearest(from, "#marks .ghost");
  if (ghost) return carry(from, placeOf(ghost), aiming, true);

  /** @param {number} slack */
  const readyWithin = (slack) =>
    figuresAt(from, viewport, slack)
      .map((piece) => piece.dataset.piece ?? "")
      .filter(isReady);
  const lassoing = viewport.measure?.lasso && hand.acting && !hand.armed;
  const gripped = readyWithin(lassoing ? 0 : GRIP);
  if (gripped.length) {
    const id = gripped.find((one) => hand.holds(one)) ?? gripped[0];
    return pull(id, from, aiming, readyWithin(0).includes(id));
  }
  return lassoing && readyWithin(BESIDE).length ? lasso(from, aiming) : pan;
}

/**
 * Picks a piece up. Only its preview can say whether it is carried or is a slingshot.
 * @param {string} id
 * @param {Point} from
 * @param {Aiming} aiming
 * @param {boolean} sure that the drag began on it, and is not a pan that began beside it
 * @returns {Drag}
 */
function pull(id, from, aiming, sure) {
  const { hand } = aiming;
  const home = placeOf(byId(`piece-${id}`));
  const held = hand.holds(id) && hand.shows ? Promise.resolve() : hand.hold({ pieces: [id] }, "look");
  /** @type {Drag | null} */
  let known = null;
  const chosen = held.then(() => {
    if (!hand.holds(id)) known = { move() {} };
    else known = hand.sling ? slingshot(from, home, aiming) : carry(from, home, aiming, sure);
    return known;
  });
  return {
    move: (point, finger) => chosen.then((drag) => drag.move(point, finger)),
    // If it is known, it is let go in this very event, before any later preview can land.
    release: () => (known ? known.release?.() : chosen.then((drag) => drag.release?.())),
    abandon: () => chosen.then((drag) => drag.abandon?.()),
  };
}

/**
 * Takes what is in hand to where it should go, and plays that when it is dropped on the board.
 * @param {Point} from
 * @param {Point} home where the thing that was gripped stands
 * @param {Aiming} aiming
 * @param {boolean} sure if not, the drop only previews
 * @returns {Drag}
 */
function carry(from, home, aiming, sure) {
  const { hand, viewport } = aiming;
  /** @type {Promise<unknown>} */
  let aimed = Promise.resolve();
  let last = from;
  /** @type {PointerEvent | null} */
  let lastFinger = null;
  /** @param {Point} point */
  const moveTo = (point) => {
    last = point;
    // A figure hangs from where it was gripped. On a grid, the finger itself names the cell.
    aimed = aiming.dragTo(viewport.free ? shifted(home, from, point) : point);
  };
  const scroll = viewport.free ? new EdgeScroll(viewport, moveTo) : null;
  return {
    move(point, finger) {
      lastFinger = finger;
      scroll?.follow(finger);
      moveTo(point);
    },
    abandon: () => scroll?.stop(),
    async release() {
      scroll?.stop();
      const dropped = lastFinger && document.elementFromPoint(lastFinger.clientX, lastFinger.clientY);
      await aimed;
      if (!dropped?.closest(".board-box")) return;
      // The last good aim is not played if the drop itself was refused.
      if (sure && distance(from, last) > SLIP * viewport.pixel && aiming.dragIsShown) hand.release();
    },
  };
}

/**
 * Pulls a piece back, to shoot the other way when it is let go.
 * @param {Point} from
 * @param {Point} home
 * @param {Aiming} aiming
 * @returns {Drag}
 */
function slingshot(from, home, aiming) {
  const { hand, viewport } = aiming;
  const { sling } = hand;
  /** @type {Promise<unknown>} */
  let aimed = Promise.resolve();
  /** @type {Point | null} */
  let pulledTo = null;
  return {
    move(point) {
      draw([home, shifted(home, from, point)], "band");
      if (pulledTo && distance(point, pulledTo) < TREMOR * viewport.pixel) return;
      pulledTo = point;
      aimed = aiming.dragTo(shifted(home, from, point, -sling));
    },
    abandon: () => draw([]),
    async release() {
      draw([]);
      const taut = pulledTo && distance(pulledTo, from) > SLACK * viewport.pixel;
      // An aim that has not been seen yet is not shot. It stays on the card, to be confirmed there.
      if (taut && aiming.dragIsShown) return hand.letFly();
      await aimed;
      if (!taut && hand.gesture) await hand.hold(hand.held, "look");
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

/**
 * A place, moved by some multiple of the way that the finger has gone.
 * @param {Point} place
 * @param {Point} from
 * @param {Point} to
 * @returns {Point}
 */
function shifted([x, y], from, to, times = 1) {
  return [x + (to[0] - from[0]) * times, y + (to[1] - from[1]) * times];
}

/** @param {Point[]} points */
function draw(points, look = "") {
  byId("stroke").replaceChildren(
    ...(points.length ? [svg("polyline", { class: look, points: points.join(" ") })] : []),
  );
}
