// Fingers, mice and wheels on the board, told apart as taps, drags and pinches.
import { distance, within } from "../dom.js";
import { dragFrom } from "./drags.js";
import { pressOf } from "./presses.js";

const WOBBLE = 8; // screen pixels that a tap may wander

/** @typedef {import("../dom.js").Point} Point */

export class Pointer {
  /** @type {Map<number, Point>} where each finger is on the screen */
  #fingers = new Map();
  /** @type {{from: Point, onScreen: Point, panning: boolean, drag?: import("./drags.js").Drag} | null} */
  #press = null;
  /** @type {Promise<void> | void} a drag that was let go must finish before the next tap is taken */
  #released = undefined;

  /**
   * @param {import("./aiming.js").Aiming} aiming
   * @param {import("./ruler.js").Ruler} ruler
   * @param {() => Promise<void>} catchUp ends any show in progress, so that a tap meets the real position
   */
  constructor(aiming, ruler, catchUp) {
    this.aiming = aiming;
    this.viewport = aiming.viewport;
    this.ruler = ruler;
    this.catchUp = catchUp;
    const { board } = this.viewport;
    board.addEventListener("pointerdown", (event) => this.#down(event));
    board.addEventListener("pointermove", (event) => this.#move(event));
    board.addEventListener("pointerup", (event) => this.#up(event));
    board.addEventListener("pointercancel", (event) => this.#abandon(event));
    board.addEventListener("touchmove", (event) => this.#keepFromFlinging(event), { passive: false });
    board.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    board.addEventListener("contextmenu", (event) => this.viewport.free && event.preventDefault());
  }

  /** @param {PointerEvent} event */
  #down(event) {
    /** @type {Point} */
    const onScreen = [event.clientX, event.clientY];
    this.#fingers.set(event.pointerId, onScreen);
    this.viewport.board.setPointerCapture(event.pointerId);
    this.#press?.drag?.abandon?.();
    const panning = event.button !== 0 || event.shiftKey;
    this.#press = this.#fingers.size > 1 ? null : { from: this.viewport.pointOf(event), onScreen, panning };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const before = [...this.#fingers.values()];
    if (!this.#fingers.has(event.pointerId)) return this.ruler.stretchTo(this.viewport.pointOf(event));
    this.#fingers.set(event.pointerId, [event.clientX, event.clientY]);
    if (before.length === 2) return this.#pinch(before, [...this.#fingers.values()]);
    const press = this.#press;
    if (!press || (!press.drag && distance([event.clientX, event.clientY], press.onScreen) < WOBBLE)) return;
    press.drag ??= dragFrom(press.from, press.panning, this.aiming, this.ruler);
    press.drag.move(this.viewport.pointOf(event));
  }

  /** @param {PointerEvent} event */
  async #up(event) {
    const press = this.#press;
    this.#fingers.delete(event.pointerId);
    this.#press = null;
    if (!press) return;
    if (press.drag || press.panning) {
      this.#released = press.drag?.release?.();
      return;
    }
    if (this.ruler.out) return this.ruler.tap(press.from);
    const tap = pressOf(event);
    if (tap.repeat) return;
    await this.#released;
    await this.catchUp();
    this.aiming.tap(press.from, tap);
  }

  /** @param {PointerEvent} event */
  #abandon(event) {
    this.#fingers.delete(event.pointerId);
    this.#press?.drag?.abandon?.();
    this.#press = null;
  }

  /**
   * @param {Point[]} before
   * @param {Point[]} after
   */
  #pinch(before, after) {
    /** @param {Point[]} fingers */
    const middle = ([a, b]) =>
      this.viewport.pointOf({ clientX: (a[0] + b[0]) / 2, clientY: (a[1] + b[1]) / 2 });
    const held = middle(before);
    this.viewport.zoomBy(distance(after[0], after[1]) / (distance(before[0], before[1]) || 1), held);
    this.viewport.slide(held, middle(after));
  }

  /**
   * Chrome would take a quick drag for a fling, and swallow the next tap to stop it.
   * @param {TouchEvent} event
   */
  #keepFromFlinging(event) {
    if (event.cancelable && (this.viewport.free || within(event, ".piece.ready"))) event.preventDefault();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!this.viewport.free) return;
    event.preventDefault();
    // A trackpad's pinch arrives as small turns of the wheel, with Ctrl held.
    const turn = event.deltaY * (event.ctrlKey ? 4 : 1) * (event.deltaMode ? 30 : 1);
    this.viewport.zoomBy(Math.exp(-turn / 400), this.viewport.pointOf(event));
  }
}
