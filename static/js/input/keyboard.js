// The board by keyboard. Tab reaches marks and ready pieces; on an open board the arrows steer a cursor.

import { bodyOf } from "../camera/bodies.js";
import { around } from "../camera/boxes.js";
import { all, byId, isVisible, placeOf, svg, within } from "../dom.js";
import { _ } from "../language.js";
import { pressOf } from "./presses.js";

/** @typedef {import("../dom.js").Point} Point */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 };

export class Keyboard {
  /** @type {Point | null} */
  #cursor = null;

  /**
   * @param {import("./aiming.js").Aiming} aiming
   * @param {import("./ruler.js").Ruler} ruler
   * @param {import("../panels/board-in-words.js").Words} words
   * @param {import("../camera/director.js").Director} director
   */
  constructor(aiming, ruler, words, director) {
    this.director = director;
    this.words = words;
    byId("past-the-board").addEventListener("click", () =>
      all(".sheet :is(button:enabled, a, #lines)").find(isVisible)?.focus(),
    );
    this.aiming = aiming;
    this.ruler = ruler;
    document.addEventListener("keydown", (event) => this.#press(event));
    document.addEventListener("pointerdown", () => this.#showCursor(null));
    byId("board").addEventListener("focusout", () => this.#showCursor(null));
    byId("board").addEventListener("focusin", (event) => {
      const element = within(event, ":is(.piece, .hotspot):focus-visible");
      if (!element) return;
      this.#showCursor(null);
      director.reveal(bodyOf(element, aiming.viewport.swell));
      this.#sayPlace(placeOf(element));
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (within(event, "dialog, input, #lines") || event.ctrlKey || event.metaKey || event.altKey) return;
    const { hand, viewport } = this.aiming;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key === "Escape") {
      if (this.aiming.chooser.close()) return;
      this.#showCursor(null);
      return this.ruler.out ? this.ruler.toggle() : hand.cancel();
    }
    if ((key === "Enter" || key === " ") && within(event, "#board"))
      this.#enter(within(event, ".piece, .hotspot"), pressOf(event));
    else if (key === "b") this.words.open();
    else if (key === "n" || key === "p") this.#step(key === "n" ? 1 : -1);
    else if (!viewport.free) return;
    else if (key in ARROWS) this.#steer(ARROWS[key], event.shiftKey ? 0.2 : 1);
    else if (key in ZOOMS) viewport.zoomBy(ZOOMS[key], this.#here());
    else if (key === "r") this.#toggleRuler();
    else if (key === "f") this.director.handBack();
    else return;
    event.preventDefault();
  }

  /** The cursor that laid the ruler goes away with it, so that it is never taken for an aim. */
  #toggleRuler() {
    const here = this.#here();
    this.ruler.toggle();
    this.#showCursor(this.ruler.out ? here : null);
  }

  /** @param {number} way */
  #step(way) {
    // Not in the page's order, which goes by depth and so changes as they move.
    const pieces = all(".piece:not(.rider)").sort((a, b) => (a.id < b.id ? -1 : 1));
    const from = pieces.findIndex((piece) => piece.matches(":focus"));
    pieces.at(from < 0 ? Math.min(0, way) : (from + way) % pieces.length)?.focus();
  }

  /**
   * For a screen reader, counted as the board in words counts.
   * @param {Point} point
   */
  #sayPlace([x, y], more = "") {
    const { free, measure } = this.aiming.viewport;
    const [across, up] = [x, 1000 - y].map((length) => Math.round(length / (measure?.scale ?? 1)));
    if (free) byId("cursor-place").textContent = `${_("{across} across, {up} up.", { across, up })} ${more}`;
  }

  /** Where the cursor is, or else where it would appear. */
  #here() {
    const anchor = [":is(.piece, .hotspot):focus", "#marks .ghost", ".piece.picked"].flatMap(all)[0];
    return this.#cursor ?? (anchor ? placeOf(anchor) : this.aiming.viewport.middle);
  }

  /**
   * @param {Point} direction
   * @param {number} units of the game's own
   */
  async #steer(direction, units) {
    const { hand, viewport } = this.aiming;
    const step = units * (viewport.measure?.scale ?? 1);
    const [x, y] = this.#here().map((from, axis) =>
      Math.min(1000, Math.max(0, from + direction[axis] * step)),
    );
    viewport.board.focus();
    this.#showCursor([x, y]);
    this.director.reveal(around([x, y], step));
    if (this.ruler.out) this.ruler.stretchTo([x, y]);
    else if (hand.armed) await this.aiming.dragTo([x, y]);
    const says = all("#decision :is(header, .headline)").map((part) => part.textContent);
    if (this.#cursor) this.#sayPlace(this.#cursor, says.join(" "));
  }

  /**
   * @param {HTMLElement | SVGElement | null} element
   * @param {import("./presses.js").Press} press
   */
  async #enter(element, press) {
    const { aiming } = this;
    const cursor = this.#cursor;
    if (press.repeat) return;
    if (this.ruler.out) return this.ruler.tap(this.#here());
    if (element) await aiming.touch(element, press);
    else if (cursor && aiming.hand.armed) await this.#dropAt(cursor);
    else if (cursor) await aiming.tap(cursor, press);
    // While the preview was fetched, the keys may have gone on to measure, or to aim somewhere else.
    if (this.ruler.out || aiming.chooser.open || (this.#cursor && this.#cursor !== cursor)) return;
    this.#showCursor(null);
    // Focus follows the choice: on to the confirming button, to where the piece can go, or to the next piece.
    const next = aiming.viewport.free
      ? ["#confirm", ".piece.picked"]
      : ["#confirm", ".hotspot", ".piece.picked"];
    [...next, ".piece.ready"].flatMap(all)[0]?.focus();
  }

  /** @param {Point} cursor */
  async #dropAt(cursor) {
    await this.aiming.dragTo(cursor);
    if (this.aiming.dragIsShown && this.#cursor === cursor && !this.ruler.out) this.aiming.hand.release();
  }

  /** @param {Point | null} point */
  #showCursor(point) {
    this.#cursor = point;
    const cross = svg("path", { d: "M-11 0h7M4 0h7M0-11v7M0 4v7" });
    byId("cursor").replaceChildren(...(point ? [svg("g", { transform: `translate(${point})` }, cross)] : []));
  }
}
