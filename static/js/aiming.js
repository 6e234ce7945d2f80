// What a tap or a drag on the board is aimed at. Nobody needs pixel accuracy: aims snap to what is near.
import { all, distance, placeOf } from "./dom.js";

const THUMB = 22; // half a touch target, in screen pixels

export class Aiming {
  /**
   * @param {import("./hand.js").Hand} hand
   * @param {import("./viewport.js").Viewport} viewport
   */
  constructor(hand, viewport) {
    this.hand = hand;
    this.viewport = viewport;
  }

  /**
   * The nearest hotspot or piece within reach. A hotspot wins over the piece that it marks.
   * @param {import("./dom.js").Point} point
   * @param {string} among a selector
   */
  nearest(point, among = ".hotspot, .piece") {
    const { pixel, swell } = this.viewport;
    const found = all(among)
      .map((element) => ({ element, away: distance(point, placeOf(element)) }))
      .filter(({ element, away }) => away <= Math.max(Number(element.dataset.radius) * swell, THUMB * pixel))
      .map(({ element, away }) => ({ element, away: away - (element.dataset.gesture ? 1 : 0) }));
    return found.sort((a, b) => a.away - b.away)[0]?.element;
  }

  /** @param {import("./dom.js").Point} point */
  tap(point) {
    const element = this.nearest(point);
    if (element) return this.touch(element);
    return this.hand.armed ? this.hand.aim({ ...this.hand.held, point }, "tap") : this.hand.drop();
  }

  /** @param {HTMLElement | SVGElement} element a hotspot, a piece, or a piece's row on its seat's card */
  touch(element) {
    const { hand } = this;
    if (element.dataset.gesture) return hand.aim(JSON.parse(element.dataset.gesture), "tap");
    const piece = element.dataset.piece ?? "";
    if (hand.gesture?.pieces?.includes(piece)) return hand.cancel();
    const ready = document.getElementById(`piece-${piece}`)?.classList.contains("ready");
    if (hand.armed && !ready) return hand.aim({ ...hand.held, target: piece }, "tap");
    return hand.hold({ pieces: [piece] });
  }

  /**
   * The held piece is being dragged over this point. Dragging only ever previews.
   * @param {import("./dom.js").Point} point
   */
  dragTo(point) {
    const { hand } = this;
    const hotspot = this.nearest(point, ".hotspot");
    const gesture = hotspot ? JSON.parse(hotspot.dataset.gesture ?? "") : { ...hand.held, point };
    const home = !hotspot && this.nearest(point, ".piece.picked");
    return home ? hand.hold(hand.held, "look") : hand.aim(gesture, "look");
  }
}
