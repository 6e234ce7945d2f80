// What a tap or a drag on the board is aimed at. Nobody needs pixel accuracy: aims snap to what is near.
import { all, distance, isReady, placeOf } from "./dom.js";

/** @typedef {import("./dom.js").Point} Point */

const THUMB = 22; // half a touch target, in screen pixels

export class Aiming {
  /** @type {Point | null} */
  #nextDrag = null;
  /** @type {Promise<void> | null} */
  #previewing = null;

  /**
   * @param {import("./hand.js").Hand} hand
   * @param {import("./viewport.js").Viewport} viewport
   */
  constructor(hand, viewport) {
    this.hand = hand;
    this.viewport = viewport;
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

  /** @param {Point} point */
  tap(point) {
    const { hand } = this;
    // With a figure in hand on an open board, the ground beside other figures must stay tappable.
    const piece = this.nearest(point, ".piece", hand.armed && this.viewport.free ? 0 : THUMB);
    const hotspot = this.nearest(point, ".hotspot");
    // A hotspot wins over the piece that it marks.
    const pieceIsNearer =
      piece && (!hotspot || distance(point, placeOf(piece)) + 1 < distance(point, placeOf(hotspot)));
    const element = pieceIsNearer ? piece : hotspot;
    if (element) return this.touch(element);
    return hand.armed ? hand.aim({ ...hand.held, point }, "tap") : hand.drop();
  }

  /** @param {HTMLElement | SVGElement} element a hotspot, a piece, or a piece's row on its seat's card */
  touch(element) {
    const { hand } = this;
    if (element.dataset.gesture) return hand.aim(JSON.parse(element.dataset.gesture), "tap");
    const piece = element.dataset.piece ?? "";
    if (hand.gesture?.pieces?.includes(piece)) return hand.cancel();
    if (hand.armed && !isReady(piece)) return hand.aim({ ...hand.held, target: piece }, "tap");
    return hand.hold({ pieces: [piece] });
  }

  /**
   * Previews what is held at a moving point. One is asked for at a time, and the newest is always the last.
   * @param {Point} point
   */
  dragTo(point) {
    this.#nextDrag = point;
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
      const gesture = hotspot ? JSON.parse(hotspot.dataset.gesture ?? "") : { ...hand.held, point };
      await (home ? hand.hold(hand.held, "look") : hand.aim(gesture, "look"));
    }
  }
}
