// How the board's drawing lies on the screen.
// Redrawing 150 figures is slow, so while the view moves, #board is only transformed. It is drawn once, at rest.

import { byId } from "../dom.js";
import { on } from "../signals.js";
import { SMALLEST_FIGURE, shortHeight } from "./bodies.js";
import { between, middleOf, SIZE } from "./boxes.js";
import { Glide } from "./glide.js";

/**
 * @typedef {import("../dom.js").Point} Point
 * @typedef {import("./boxes.js").Box} Box
 * @typedef {{x: number, y: number, scale: number}} View the drawing's point at the top left, and pixels to its unit
 */

const CLOSEST = 3;
const GROUND = 1900; // the drawing's units across which every game paints something
const OVERRUN = 110; // screen pixels that the field's edge may be pulled in, to clear the map and the buttons

/** Its events: `moved` on every change of view, `rested` once that is over, and `resized`. */
export class Viewport extends EventTarget {
  board = /** @type {SVGSVGElement} */ (/** @type {Element} */ (byId("board")));
  box = /** @type {HTMLElement} */ (this.board.parentElement);
  /** @type {{unit: string, scale: number, swell: number, lasso: boolean, corners: Point[]} | null} `scale` is the drawing's units to one of the game's */
  measure = null;
  /** @type {View} during a glide, the one at its end */
  view = { x: 0, y: 0, scale: 1 };
  width = this.box.clientWidth || SIZE;
  height = this.box.clientHeight || SIZE;
  /** Screen pixels at the bottom that lie under a card. */
  covered = 0;
  /** Whether the player has moved the view, and not handed it back. */
  takenOver = false;
  short = shortHeight();
  glide = new Glide(this.board);
  #drawn = this.view;
  #top = this.#origin[1];

  constructor() {
    super();
    new ResizeObserver(([{ contentRect }]) => this.#resize(contentRect)).observe(this.board);
    new MutationObserver(() => this.#readCovered()).observe(this.box, { attributeFilter: ["style"] });
    on("drawn", () => {
      this.short = shortHeight();
      this.#sizeFigures();
    });
  }

  /** Whether this board is measured freely, and so can be zoomed. */
  get free() {
    return Boolean(this.measure?.unit);
  }

  /** The size of a screen pixel, in the drawing's units. */
  get pixel() {
    return 1 / this.view.scale;
  }

  get swell() {
    return this.swellAt(this.#drawn.scale);
  }

  /** @param {number} scale */
  swellAt(scale) {
    const wanted = Math.ceil((20 * SMALLEST_FIGURE) / (this.short * scale)) / 20;
    return between(wanted, 1, this.measure?.swell ?? 1);
  }

  /** The scale beyond which even swollen figures are too small. */
  get farthestWithFigures() {
    return SMALLEST_FIGURE / (this.short * (this.measure?.swell ?? 1));
  }

  /** The scale that shows the whole field, as far as there is ground to fill the rest. */
  get farthest() {
    return Math.max(Math.min(this.width, this.clearHeight) / SIZE, this.width / GROUND);
  }

  get clearHeight() {
    return Math.max(this.height - this.covered, this.height / 5);
  }

  /** @returns {Box} what can be seen */
  get window() {
    const { x, y, scale } = this.view;
    return { left: x, top: y, right: x + this.width / scale, bottom: y + this.clearHeight / scale };
  }

  get middle() {
    return middleOf(this.window);
  }

  /** @returns {Point} the box's top left on the screen */
  get #origin() {
    const { left, top } = this.box.getBoundingClientRect();
    return [left + this.box.clientLeft, top + this.box.clientTop];
  }

  /** @param {Viewport["measure"]} measure */
  setMeasure(measure) {
    this.measure = measure;
    this.#sizeFigures();
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Point}
   */
  pointOf({ clientX, clientY }, { x, y, scale } = this.view) {
    const [left, top] = this.#origin;
    const tenths = (/** @type {number} */ length) => Math.round(length * 10) / 10;
    return [tenths(x + (clientX - left) / scale), tenths(y + (clientY - top) / scale)];
  }

  /**
   * Where anything on the board lies in the drawing.
   * @param {Element} element
   * @returns {Box}
   */
  boxOf(element) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const view = this.#viewOnScreen();
    const from = this.pointOf({ clientX: left, clientY: top }, view);
    const to = this.pointOf({ clientX: right, clientY: bottom }, view);
    return { left: from[0], top: from[1], right: to[0], bottom: to[1] };
  }

  /**
   * @param {Point} point
   * @returns {View}
   */
  centredOn([x, y], scale = this.view.scale) {
    return { x: x - this.width / scale / 2, y: y - this.clearHeight / scale / 2, scale };
  }

  /**
   * @param {number} factor
   * @param {Point} about stays where it is on the screen
   * @returns {View}
   */
  zoomed(factor, about) {
    const { x, y, scale: before } = this.view;
    const scale = between(before * factor, Math.min(before, this.farthest), CLOSEST);
    const kept = before / scale;
    return { x: about[0] - (about[0] - x) * kept, y: about[1] - (about[1] - y) * kept, scale };
  }

  /**
   * The player's own zoom, by a button or a key.
   * @param {number} factor
   */
  zoomBy(factor, about = this.middle) {
    if (!this.free) return;
    this.takenOver = true;
    const view = this.zoomed(factor, about);
    this.glideTo(view.scale <= this.farthest ? this.centredOn([SIZE / 2, SIZE / 2], view.scale) : view);
  }

  /**
   * Slides the drawing until one of its points lies where another does now.
   * @param {Point} point
   * @param {Point} under
   */
  slide(point, under) {
    const { x, y, scale } = this.view;
    this.steer({ x: x + point[0] - under[0], y: y + point[1] - under[1], scale });
  }

  /**
   * Follows the player's hand, until `rest`.
   * @param {View} view
   */
  steer(view) {
    this.takenOver = true;
    this.drift(view);
  }

  /**
   * Shows a view cheaply, until `rest`.
   * @param {View} view
   */
  drift(view) {
    this.glide.stop();
    this.view = this.#keptOnField(view);
    this.board.classList.add("moving");
    this.board.style.transform = this.#transformTo(this.view);
    this.dispatchEvent(new Event("moved"));
  }

  rest() {
    if (!this.glide.underWay) this.cutTo(this.view);
  }

  /** @param {View} view */
  cutTo(view) {
    this.glide.stop();
    this.#draw(view);
    this.board.classList.remove("moving");
    this.dispatchEvent(new Event("rested"));
  }

  /** @param {View} view */
  async glideTo(view) {
    const from = this.#viewOnScreen();
    this.#draw(this.#keptOnField(view));
    this.board.classList.add("moving");
    if (await this.glide.move(from, this.#transformTo(from))) this.rest();
  }

  /** Stops any glide where it is, and gives the view that a finger coming down now was aimed by. */
  halt() {
    const { startledFrom, underWay } = this.glide;
    if (underWay) this.drift(this.#viewOnScreen());
    return startledFrom ?? this.view;
  }

  /** @returns {View} */
  #viewOnScreen() {
    if (!this.glide.underWay) return this.view;
    const { a, e, f } = new DOMMatrix(getComputedStyle(this.board).transform);
    const scale = this.#drawn.scale * a;
    return { x: this.#drawn.x - e / scale, y: this.#drawn.y - f / scale, scale };
  }

  /** @param {View} view */
  #transformTo({ x, y, scale }) {
    const drawn = this.#drawn;
    return `translate(${(drawn.x - x) * scale}px, ${(drawn.y - y) * scale}px) scale(${scale / drawn.scale})`;
  }

  /**
   * @param {View} view
   * @returns {View}
   */
  #keptOnField({ x, y, scale }) {
    if (!this.free) return { x, y, scale };
    const overrun = OVERRUN / scale;
    // A view that a card has pushed further out is not pulled back with a jump.
    const lowest = Math.max(this.view.y, SIZE + overrun - this.clearHeight / scale);
    return {
      x: between(x, -overrun, SIZE + overrun - this.width / scale),
      y: between(y, -overrun, scale === this.view.scale ? lowest : SIZE + overrun - this.clearHeight / scale),
      scale,
    };
  }

  /** @param {View} view */
  #draw(view) {
    this.view = this.#drawn = view;
    const viewBox = [view.x, view.y, this.width / view.scale, this.height / view.scale].join(" ");
    if (viewBox !== this.board.getAttribute("viewBox")) this.board.setAttribute("viewBox", viewBox);
    this.board.style.transform = "";
    this.#sizeFigures();
    this.dispatchEvent(new Event("moved"));
  }

  #sizeFigures() {
    const { board } = this;
    const { scale } = this.#drawn;
    board.style.setProperty("--px", (1 / scale).toPrecision(3));
    board.style.setProperty("--swell", String(this.swell));
    board.classList.toggle("far", this.free && scale < this.farthestWithFigures);
  }

  /**
   * The drawing stays where it is on the screen, since a finger may be on its way to it.
   * @param {DOMRectReadOnly} size
   */
  #resize({ width, height }) {
    if (!width || !height) return;
    const reshaped = Math.abs(width - this.width) > 1;
    const { middle, view } = this;
    const top = this.#origin[1];
    const y = view.y + (top - this.#top) / view.scale;
    [this.width, this.height, this.#top] = [width, height, top];
    this.#draw(reshaped ? this.centredOn(middle) : { ...view, y });
    this.dispatchEvent(new CustomEvent("resized", { detail: { reshaped } }));
  }

  #readCovered() {
    const covered = Number.parseFloat(this.box.style.getPropertyValue("--covered")) || 0;
    if (covered === this.covered) return;
    this.covered = covered;
    this.dispatchEvent(new CustomEvent("resized", { detail: { reshaped: false } }));
  }
}
