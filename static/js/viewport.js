// How the board's drawing lies on the screen.
import { byId } from "./dom.js";

const SIZE = 1000;

export class Viewport {
  board = /** @type {SVGSVGElement} */ (/** @type {Element} */ (byId("board")));

  constructor() {
    new ResizeObserver(() => this.board.style.setProperty("--px", String(this.pixel))).observe(this.board);
  }

  /** The size of a screen pixel, in the drawing's units. */
  get pixel() {
    return SIZE / (this.board.getBoundingClientRect().width || SIZE);
  }

  get swell() {
    return 1;
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {import("./dom.js").Point}
   */
  pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.board.getScreenCTM()?.inverse());
    return [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
  }
}
