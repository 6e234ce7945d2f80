// How the board's drawing lies on the screen: zoom, panning and the scale bar.

import { byId } from "../dom.js";
import { _ } from "../language.js";
import { on } from "../signals.js";

/** @typedef {import("../dom.js").Point} Point */

const SIZE = 1000;
const CLOSEST = 8;
const CLOSE_UP_MARGIN = 140;
const PHONE_BOARD = 380; // pixels; a game's swell is meant for a board this wide
const SCALE_BAR = 80; // pixels, at most

export class Viewport {
  board = /** @type {SVGSVGElement} */ (/** @type {Element} */ (byId("board")));
  /** @type {{unit: string, scale: number, swell: number, lasso: boolean} | null} `scale` is the drawing's units to one of the game's */
  measure = null;
  zoom = 1;
  /** @type {Point} the drawing's point at the top left of the screen */
  #corner = [0, 0];
  /** @type {{zoom: number, corner: Point} | null} the view to go back to after a close-up */
  #before = null;
  #width = this.board.getBoundingClientRect().width || SIZE;

  constructor() {
    new ResizeObserver(([{ contentRect }]) => {
      this.#width = contentRect.width || SIZE;
      this.#show();
    }).observe(this.board);
    on("previewed", (preview) => this.closeUp(preview?.close_up ?? []));
  }

  /** Whether this board is measured freely, and so can be zoomed. */
  get free() {
    return Boolean(this.measure?.unit);
  }

  /** The size of a screen pixel, in the drawing's units. */
  get pixel() {
    return SIZE / this.zoom / this.#width;
  }

  /** Figures shrink to their true bases as the board grows. */
  get swell() {
    const most = this.measure?.swell ?? 1;
    return Math.max(1, Math.min(most, most * (PHONE_BOARD / (this.#width * this.zoom)) ** 0.6));
  }

  /** @returns {Point} */
  get middle() {
    const half = SIZE / this.zoom / 2;
    return [this.#corner[0] + half, this.#corner[1] + half];
  }

  /** @param {Viewport["measure"]} measure */
  setMeasure(measure) {
    this.measure = measure;
    this.#show();
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.board.getScreenCTM()?.inverse());
    return [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
  }

  /**
   * @param {number} factor
   * @param {Point} about stays where it is on the screen
   */
  zoomBy(factor, about = this.middle) {
    if (!this.free) return;
    const zoom = Math.min(CLOSEST, Math.max(1, this.zoom * factor));
    const kept = this.zoom / zoom;
    this.zoom = zoom;
    this.#moveTo(
      about[0] - (about[0] - this.#corner[0]) * kept,
      about[1] - (about[1] - this.#corner[1]) * kept,
    );
  }

  /**
   * Zooms in on some points, once. With none, it goes back to the player's own view.
   * @param {Point[]} points
   */
  closeUp(points) {
    if (points.length && !this.#before) {
      this.#before = { zoom: this.zoom, corner: this.#corner };
      const [lows, highs] = [Math.min, Math.max].map((end) =>
        [0, 1].map((axis) => end(...points.map((point) => point[axis]))),
      );
      const side = Math.max(highs[0] - lows[0], highs[1] - lows[1]) + CLOSE_UP_MARGIN;
      this.zoom = Math.max(1, SIZE / side);
      this.#moveTo((lows[0] + highs[0] - side) / 2, (lows[1] + highs[1] - side) / 2);
    } else if (!points.length && this.#before) {
      this.zoom = this.#before.zoom;
      this.#moveTo(...this.#before.corner);
      this.#before = null;
    }
  }

  /**
   * Slides the drawing until one of its points lies where another does now.
   * @param {Point} point
   * @param {Point} under
   */
  slide(point, under) {
    this.#moveTo(this.#corner[0] + point[0] - under[0], this.#corner[1] + point[1] - under[1]);
  }

  /**
   * Pans just enough to show a point.
   * @param {Point} point
   */
  reveal(point) {
    const most = (SIZE / this.zoom) * 0.4;
    const [x, y] = this.middle.map((middle, axis) =>
      Math.min(middle + most, Math.max(middle - most, point[axis])),
    );
    this.slide(point, [x, y]);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #moveTo(x, y) {
    const furthest = SIZE - SIZE / this.zoom;
    this.#corner = [Math.min(furthest, Math.max(0, x)), Math.min(furthest, Math.max(0, y))];
    this.#show();
  }

  #show() {
    const { board, measure } = this;
    board.setAttribute("viewBox", [...this.#corner, SIZE / this.zoom, SIZE / this.zoom].join(" "));
    board.classList.toggle("zoomed", this.zoom > 1);
    board.style.setProperty("--px", String(this.pixel));
    board.style.setProperty("--swell", String(this.swell));
    if (!measure?.unit) return;
    const pixelsPerUnit = measure.scale / this.pixel;
    const length = [20, 10, 5, 2, 1].find((units) => units * pixelsPerUnit <= SCALE_BAR) ?? 1;
    byId("scale-bar").textContent = _("{length} {unit}", { length, unit: measure.unit });
    byId("scale-bar").style.width = `${length * pixelsPerUnit}px`;
  }
}
