// What is worth looking at, read from the board as it is drawn.
import { all, byId, placeOf } from "../dom.js";
import { bodyOf, figures, SMALLEST_FIGURE, seatOf } from "./bodies.js";
import { around, FIELD, grown, overlap, union } from "./boxes.js";
import { heartOf, scaleFor } from "./framing.js";

/**
 * @typedef {import("./boxes.js").Box} Box
 * @typedef {import("./framing.js").Shot} Shot
 * @typedef {import("./viewport.js").Viewport} Viewport
 */

// Scales, in screen pixels to the drawing's unit.
const CLOSE = 0.95;
const CLOSE_UP = 2;
const ROOMY = 0.68; // a screen that holds every figure at this scale shows them all
const WIDEST_CLOSE = 680; // the drawing's units that a large screen shows at close range
const PULL = 70; // the drawing's units kept clear round a slingshot

export const AIM = "#marks :is(.ghost, .footprints, .arrow, .hotspot.chosen), #zones :is(.tape, .proposed)";

export class Shots {
  /** @param {Viewport} viewport */
  constructor(viewport) {
    this.viewport = viewport;
  }

  get #close() {
    // A lesson may speak of things on the ground, so it keeps more of that in view.
    const close = byId("table").matches(".learning") ? ROOMY : CLOSE;
    return Math.max(close, Math.min(this.viewport.width, this.viewport.height) / WIDEST_CLOSE);
  }

  /** The scale below which figures must swell, and crowds start to heap up. */
  get #readable() {
    return Math.min(CLOSE, (0.9 * SMALLEST_FIGURE) / this.viewport.short);
  }

  /** @param {(HTMLElement | SVGElement)[]} pieces */
  #bodies(pieces) {
    const swell = this.viewport.swellAt(this.#readable);
    return pieces.map((piece) => bodyOf(piece, swell));
  }

  /** @param {string} selector */
  #boxes(selector) {
    return all(selector).map((element) => this.viewport.boxOf(element));
  }

  /**
   * Everyone, for somebody who has just arrived.
   * @returns {Shot}
   */
  everyone() {
    const bodies = this.#bodies(figures());
    return { needed: figures().some(seatOf) ? bodies : [FIELD], most: this.#close };
  }

  /**
   * The figures that can act, or the best group of them.
   * @returns {Shot | null}
   */
  ready() {
    const { viewport } = this;
    const pieces = all(".piece.ready:not(.rider)");
    if (!pieces.length) return null;
    const [wanted, setting] = [this.#bodies(pieces), this.#bodies(figures())];
    if (scaleFor(viewport, union(setting)) >= ROOMY) return { needed: setting, most: this.#close };
    if (scaleFor(viewport, union(wanted)) >= Math.min(this.#readable, viewport.farthestWithFigures)) {
      return { needed: this.#withNearestOther(wanted), setting, most: this.#close };
    }
    const least = this.#readable;
    return { needed: [heartOf(viewport, wanted, least)], wanted, setting, least, most: this.#close };
  }

  /**
   * What is in hand, and what it can reach or is aimed at.
   * @param {import("../input/hand.js").Preview} preview
   * @param {boolean} armed
   * @returns {Shot | null}
   */
  inHand(preview, armed) {
    if (preview.close_up.length) {
      return { needed: preview.close_up.map((place) => around(place, this.viewport.short)), most: CLOSE_UP };
    }
    const held = [...this.#bodies(all(".piece.picked")), ...this.#boxes("#marks .drafted")];
    const aim = this.#boxes(AIM);
    const least = this.viewport.farthestWithFigures;
    if (aim.length) return { needed: aim, wanted: [...held, ...this.#boxes("#zones .danger")], least };
    if (!armed) return held.length ? { needed: held } : null;

    const [reach, targets] = [this.#boxes("#zones .zone"), this.#targets()];
    const setting = this.#bodies(figures());
    if (preview.sling && held.length) {
      const inRange = this.#rivals().filter((rival) => reach.some((zone) => overlap(zone, rival)));
      const needed = [grown(union(held), PULL)];
      return { needed, wanted: inRange, setting: reach, least, most: this.#close };
    }
    // With no figure in hand, the marks are all the choice there is. With no marks, anywhere may be meant.
    const marks = [...reach, ...targets];
    if (preview.action && !marks.length) return held.length ? { needed: held } : null;
    if (!held.length) return { needed: marks.length ? marks : [FIELD], most: this.#close };
    if (!marks.length && all(".piece.picked").length) return { needed: held, wanted: [FIELD] };
    const fits = scaleFor(this.viewport, union([...held, ...reach])) >= least;
    const needed = fits ? this.#withNearestOther([...held, ...reach]) : held;
    const wanted = fits ? targets : [...targets, ...reach.flatMap(sidesOf)];
    return { needed, wanted, setting, least: Math.max(least, this.#readable), most: this.#close };
  }

  /**
   * @param {import("../dom.js").Point[]} places of what happens now
   * @param {import("../dom.js").Point[]} coming of what will follow at once
   * @param {boolean} opening the camera closes in only at the start
   * @returns {Shot}
   */
  action(places, coming, opening) {
    const { short, view } = this.viewport;
    const standing = (/** @type {import("../dom.js").Point} */ [x, y]) => around([x, y - short / 2], short);
    const least = Math.min(view.scale, this.#readable);
    const distant = opening && view.scale < this.#readable;
    const shot = { needed: places.map(standing), least, most: distant ? this.#close : undefined };
    return { ...shot, [distant ? "wanted" : "setting"]: coming.map(standing) };
  }

  /**
   * @param {(HTMLElement | SVGElement)[]} pieces that moved with no cue to follow
   * @returns {Shot}
   */
  changed(pieces) {
    const wanted = this.#bodies(pieces);
    const least = this.viewport.farthestWithFigures;
    return { needed: [heartOf(this.viewport, wanted, least)], wanted, least };
  }

  /**
   * The nearest figure that is not the player's shows which way to go, if it fits.
   * @param {Box[]} boxes
   */
  #withNearestOther(boxes) {
    const own = new Set(all(".piece:is(.ready, .picked)").map(seatOf));
    const others = this.#bodies(figures().filter((piece) => !own.has(seatOf(piece))));
    const scaleWith = (/** @type {Box} */ other) => scaleFor(this.viewport, union([...boxes, other]));
    const [nearest] = others.sort((a, b) => scaleWith(b) - scaleWith(a));
    return nearest && scaleWith(nearest) >= ROOMY ? [...boxes, nearest] : boxes;
  }

  /** A mark on a figure takes in the figure. */
  #targets() {
    const { short } = this.viewport;
    return all(".hotspot").map((mark) => {
      const [x, y] = placeOf(mark);
      return union([bodyOf(mark), around([x, y - short])]);
    });
  }

  #rivals() {
    const own = all(".piece.picked").map(seatOf);
    return this.#bodies(figures().filter((piece) => seatOf(piece) && !own.includes(seatOf(piece))));
  }
}

/**
 * The middle of each side, so that a box that is too large can be framed in part.
 * @param {Box} box
 */
function sidesOf({ left, top, right, bottom }) {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return [around([x, top]), around([left, y]), around([right, y]), around([x, bottom])];
}
