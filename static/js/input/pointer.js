// Fingers, mice and wheels on the board, told apart as taps, drags and pinches.
import { distance } from "../dom.js";
import { dragFrom } from "./drags.js";
import { pressOf } from "./presses.js";

const WOBBLE = 8; // screen pixels that a tap may wander
const WHEEL_REST = 160; // milliseconds without a turn, after which the wheel has stopped

/** @typedef {import("../dom.js").Point} Point */

export class Pointer {
  /** @type {Map<number, Point>} where each finger is on the screen */
  #fingers = new Map();
  /** @type {{from: Point, onScreen: Point, panning: boolean, spent: boolean, drag?: import("./drags.js").Drag} | null} */
  #press = null;
  /** @type {Promise<void> | void} a drag that was let go must finish before the next tap is taken */
  #released = undefined;
  #wheelTimer = 0;

  /**
   * @param {import("./aiming.js").Aiming} aiming
   * @param {import("./ruler.js").Ruler} ruler
   * @param {() => Promise<boolean>} catchUp ends any show in progress, and gives whether that skipped a performance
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
    // Chrome would take a quick drag for a fling, and swallow the next tap to stop it.
    board.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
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
    const from = this.viewport.pointOf(event, this.viewport.halt());
    // A tap that dismisses the chooser means no more than that.
    const spent = this.aiming.chooser.close();
    this.#press = this.#fingers.size > 1 ? null : { from, onScreen, panning, spent };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const before = [...this.#fingers.values()];
    if (!this.#fingers.has(event.pointerId)) return this.ruler.stretchTo(this.viewport.pointOf(event));
    this.#fingers.set(event.pointerId, [event.clientX, event.clientY]);
    if (before.length === 2 && this.viewport.free) return this.#pinch(before, [...this.#fingers.values()]);
    const press = this.#press;
    if (!press || (!press.drag && distance([event.clientX, event.clientY], press.onScreen) < WOBBLE)) return;
    press.drag ??= dragFrom(press.from, press.panning, this.aiming, this.ruler);
    press.drag.move(this.viewport.pointOf(event), event);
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
    if (tap.repeat || press.spent) return;
    await this.#released;
    // A tap that skips a performance was not aimed at the position that follows it.
    if (!(await this.catchUp())) this.aiming.tap(press.from, tap);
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
    const factor = distance(after[0], after[1]) / (distance(before[0], before[1]) || 1);
    this.viewport.steer(this.viewport.zoomed(factor, held));
    this.viewport.slide(held, middle(after));
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const { viewport } = this;
    if (!viewport.free) return;
    event.preventDefault();
    // A trackpad's pinch arrives as small turns of the wheel, with Ctrl held.
    const turn = event.deltaY * (event.ctrlKey ? 4 : 1) * (event.deltaMode ? 30 : 1);
    viewport.halt();
    viewport.steer(viewport.zoomed(Math.exp(-turn / 400), viewport.pointOf(event)));
    clearTimeout(this.#wheelTimer);
    this.#wheelTimer = setTimeout(() => viewport.rest(), WHEEL_REST);
  }
}
