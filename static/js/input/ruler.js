// A ruler for anyone at the table. An end that is laid on a figure measures from its rim, as the rules do.

import { byId, distance, placeOf, svg } from "../dom.js";
import { _, language } from "../language.js";
import { distinct, figuresAt } from "./hits.js";

/**
 * @typedef {import("../dom.js").Point} Point
 * @typedef {{at: Point, radius: number}} End
 */

const TENTHS = new Intl.NumberFormat(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export class Ruler {
  out = false;
  /** @type {End | null} */
  #start = null;
  #finished = false;

  /** @param {import("./aiming.js").Aiming} aiming */
  constructor(aiming) {
    this.aiming = aiming;
  }

  toggle() {
    this.out = !this.out;
    this.#start = null;
    byId("ruler").replaceChildren();
    byId("ruler-button").setAttribute("aria-pressed", String(this.out));
    byId("reading").textContent = this.out ? _("Tap two places") : "";
    // Enter lays an end only on the board. Elsewhere it would press whichever button has the focus.
    if (this.out) byId("board").focus({ preventScroll: true });
  }

  /**
   * The first tap lays one end and the second the other.
   * @param {Point} point
   */
  tap(point) {
    if (!this.#start || this.#finished) return this.begin(point);
    this.stretchTo(point);
    this.finish();
  }

  /** @param {Point} point */
  begin(point) {
    this.#start = this.#endAt(point);
    this.#finished = false;
    this.stretchTo(point);
  }

  finish() {
    this.#finished = true;
  }

  /** @param {Point} point */
  stretchTo(point) {
    const { measure } = this.aiming.viewport;
    if (!this.#start || this.#finished || !measure) return;
    const [start, end] = [this.#start, this.#endAt(point)];
    const apart = distance(start.at, end.at);
    const gap = Math.max(0, apart - start.radius - end.radius);
    const ends = [start.radius, start.radius + gap].map((along) =>
      start.at.map((from, axis) => from + ((end.at[axis] - from) * along) / (apart || 1)),
    );
    const layers = ["edge", "band", "ticks"].map((layer) =>
      svg("polyline", { class: layer, points: ends.join(" ") }),
    );
    byId("ruler").replaceChildren(svg("g", { class: "tape" }, ...layers));
    const measured = { length: TENTHS.format(gap / measure.scale), unit: measure.unit };
    const rimToRim = start.radius && end.radius;
    const reading = rimToRim ? _("{length} {unit}, rim to rim", measured) : _("{length} {unit}", measured);
    byId("reading").textContent = apart ? reading : _("Now the other end");
  }

  /**
   * @param {Point} point
   * @returns {End}
   */
  #endAt(point) {
    const [piece] = distinct(figuresAt(point, this.aiming.viewport, 0));
    return piece ? { at: placeOf(piece), radius: Number(piece.dataset.radius) } : { at: point, radius: 0 };
  }
}
