// Fingers and mice on the board, told apart as taps and drags.
import { distance } from "./dom.js";

const WOBBLE = 8; // screen pixels that a tap may wander

/** @typedef {import("./dom.js").Point} Point */

export class Pointer {
  /** @type {{id: number, from: Point, dragging: boolean, piece: string | undefined} | null} */
  #press = null;
  /** @type {Point | null} */
  #nextDrag = null;
  #previewing = false;

  /**
   * @param {import("./aiming.js").Aiming} aiming
   * @param {() => Promise<void>} catchUp ends any show in progress, so that a tap meets the real position
   */
  constructor(aiming, catchUp) {
    this.aiming = aiming;
    this.catchUp = catchUp;
    const { board } = aiming.viewport;
    board.addEventListener("pointerdown", (event) => this.#down(event));
    board.addEventListener("pointermove", (event) => this.#move(event));
    board.addEventListener("pointerup", (event) => this.#up(event));
    board.addEventListener("pointercancel", () => {
      this.#press = null;
    });
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0) return;
    const { viewport } = this.aiming;
    const from = viewport.pointOf(event);
    const pressed = this.aiming.nearest(from, ".piece");
    const piece = pressed?.classList.contains("ready") ? pressed.dataset.piece : undefined;
    this.#press = { id: event.pointerId, from, dragging: false, piece };
    viewport.board.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const { viewport, hand } = this.aiming;
    const point = viewport.pointOf(event);
    if (!press.dragging && distance(point, press.from) < WOBBLE * viewport.pixel) return;
    if (!press.dragging && press.piece && !hand.gesture?.pieces?.includes(press.piece)) {
      hand.hold({ pieces: [press.piece] }, "look");
    }
    press.dragging = true;
    if (press.piece) this.#drag(point);
  }

  /** @param {PointerEvent} event */
  async #up(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    this.#press = null;
    if (press.dragging) return;
    await this.catchUp();
    this.aiming.tap(press.from);
  }

  /**
   * One preview is asked for at a time, and the newest point is always the last.
   * @param {Point} point
   */
  async #drag(point) {
    this.#nextDrag = point;
    if (this.#previewing) return;
    this.#previewing = true;
    while (this.#nextDrag) {
      const next = this.#nextDrag;
      this.#nextDrag = null;
      await this.aiming.dragTo(next);
    }
    this.#previewing = false;
  }
}
