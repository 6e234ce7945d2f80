// What a tap or a drag on the board is aimed at. Nobody needs pixel accuracy: aims snap to what is near.
import { seatOf } from "../camera/bodies.js";
import { all, distance, isReady, placeOf } from "../dom.js";
import { Chooser } from "./chooser.js";
import { distinct, figuresAt, missBy } from "./hits.js";

/**
 * @typedef {import("../dom.js").Point} Point
 * @typedef {import("./presses.js").Press} Press
 */

// In screen pixels.
const THUMB = 22; // half a touch target
const NEAR_MISS = 9; // a tap this near to a figure may have been meant for it
const DEAD_ON = 7; // a tap this near to a mark is meant for it, whoever stands behind

export class Aiming {
  /** @type {Point | null} */
  #nextDrag = null;
  /** @type {Promise<void> | null} */
  #previewing = null;
  #dragShown = false;

  /**
   * @param {import("./hand.js").Hand} hand
   * @param {import("../camera/viewport.js").Viewport} viewport
   */
  constructor(hand, viewport) {
    this.hand = hand;
    this.viewport = viewport;
    this.chooser = new Chooser(viewport);
  }

  /**
   * The nearest of some hotspots or pieces that is under a point, or within so many screen pixels of it.
   * @param {Point} point
   * @param {string} among a selector
   */
  nearest(point, among, pixels = THUMB) {
    const { pixel, swell } = this.viewport;
    const found = all(among)
      .map((element) => ({ element, away: distance(point, placeOf(element)) }))
      .filter(
        ({ element, away }) => away <= Math.max(Number(element.dataset.radius) * swell, pixels * pixel),
      );
    return found.sort((a, b) => a.away - b.away)[0]?.element;
  }

  /**
   * @param {Point} point
   * @param {Press} press
   */
  tap(point, press) {
    const { hand } = this;
    const meant = this.#under(point);
    if (meant.length > 1)
      return this.chooser.offer(meant, point, (piece, pressed) => this.touch(piece, pressed));
    const [element] = meant;
    const how = this.#mayMeanFigure(point, element) ? "look" : "tap";
    if (element) return this.touch(element, press, how);
    return hand.armed ? hand.aim({ ...hand.held, point }, how) : hand.drop();
  }

  /**
   * A tap on the ground or on a mark that could be a miss of a figure is only previewed.
   * @param {Point} point
   * @param {HTMLElement | SVGElement | undefined} taken what it is taken for, unless that is the ground
   */
  #mayMeanFigure(point, taken) {
    const { viewport } = this;
    if (!taken) return figuresAt(point, viewport, 0, NEAR_MISS).length > 0;
    if (!taken.matches(".hotspot:not([data-on])")) return false;
    return (
      distance(point, placeOf(taken)) > DEAD_ON * viewport.pixel && figuresAt(point, viewport, 0).length > 0
    );
  }

  /**
   * @param {HTMLElement | SVGElement} element a hotspot, a piece, or a piece's row on its seat's card
   * @param {Press} press
   * @param {"tap" | "look"} how
   */
  touch(element, press, how = "tap") {
    const { hand } = this;
    if (element.dataset.gesture) return hand.tapMark(gestureOf(element), press, how);
    const piece = element.dataset.piece ?? "";
    if (hand.gesture?.pieces?.includes(piece)) return hand.cancel();
    const mark = markOn(piece);
    if (mark) return hand.aim(gestureOf(mark), "tap");
    if (!hand.armed || isReady(piece)) return hand.hold({ pieces: [piece] });
    // A tap on one of the player's own, who has acted, is as likely a try at picking him.
    const own = all(".piece.picked").some((held) => seatOf(held) === seatOf(element));
    return hand.aim({ ...hand.held, target: piece }, own ? "look" : "tap");
  }

  /**
   * The hotspot or piece that a tap means or, in a crowd, the pieces that it may mean.
   * @param {Point} point
   */
  #under(point) {
    const { hand, viewport } = this;
    // With a figure in hand on an open board, the ground beside other figures must stay tappable.
    const figures = figuresAt(point, viewport, hand.armed && viewport.free ? 0 : THUMB);
    const useful = figures.filter(({ dataset: { piece = "" } }) =>
      hand.armed ? markOn(piece) : isReady(piece),
    );
    const pieces = distinct(useful.length ? useful : figures);
    const hotspot = this.nearest(point, ".hotspot");
    if (!pieces.length) return hotspot ? [hotspot] : [];

    const id = pieces[0].dataset.piece ?? "";
    const own = markOn(id);
    // Inside a mark, a tap does what the mark says rather than pick up another piece.
    const covering = viewport.free && !own && this.nearest(point, ".hotspot", 0);
    if (covering && isReady(id) && !hand.holds(id)) return [covering];
    const nearer = hotspot && distance(point, placeOf(hotspot)) <= missBy(point, pieces[0], viewport.swell);
    if (nearer) return [hotspot];
    // A slingshot is aimed at a place, so any one of a crowd will do.
    return pieces.length > 1 && !hand.sling ? pieces : [own ?? pieces[0]];
  }

  /** Whether the newest point that was dragged to has its preview on show. */
  get dragIsShown() {
    return this.#dragShown && !this.#previewing;
  }

  /**
   * Previews what is held at a moving point. One is asked for at a time, and the newest is always the last.
   * @param {Point} point
   */
  dragTo(point) {
    this.#nextDrag = point;
    this.#dragShown = false;
    this.#previewing ??= this.#followDrag().finally(() => {
      this.#previewing = null;
    });
    return this.#previewing;
  }

  async #followDrag() {
    const { hand } = this;
    while (this.#nextDrag && hand.gesture) {
      const point = this.#nextDrag;
      this.#nextDrag = null;
      const hotspot = this.nearest(point, ".hotspot", 0);
      const home = !hotspot && !this.viewport.free && this.nearest(point, ".piece.picked", 0);
      const gesture = hotspot ? gestureOf(hotspot) : { ...hand.held, point };
      this.#dragShown = await (home ? hand.hold(hand.held, "look") : hand.aim(gesture, "look"));
    }
  }
}

/** @param {HTMLElement | SVGElement} hotspot */
function gestureOf(hotspot) {
  return JSON.parse(hotspot.dataset.gesture ?? "");
}

/** @param {string} piece */
function markOn(piece) {
  const figure = document.getElementById(`piece-${piece}`);
  return figure && all(".hotspot").find((hotspot) => distance(placeOf(hotspot), placeOf(figure)) < 1);
}
