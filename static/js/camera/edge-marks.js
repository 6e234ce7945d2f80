// Marks at the window's edge, for figures that can act and for targets that are out of view. A tap goes there.
import { all, byId, distance, placeOf, svg } from "../dom.js";
import { on } from "../signals.js";
import { bodyOf, figures } from "./bodies.js";
import { around, between, contains, middleOf, overlap, union } from "./boxes.js";
import { viewFor } from "./framing.js";
import { portraitOf } from "./portraits.js";

/**
 * @typedef {import("../dom.js").Point} Point
 * @typedef {{at: Point, members: (HTMLElement | SVGElement)[]}} Group `at` is in the box's pixels
 */

const INSET = 28; // screen pixels from the edge to a mark's middle
const APART = 72; // marks that would be closer than this are one
const HALF = 22;

export class EdgeMarks {
  #layer = byId("edge-marks");

  /**
   * @param {import("./viewport.js").Viewport} viewport
   * @param {import("../input/hand.js").Hand} hand
   */
  constructor(viewport, hand) {
    this.viewport = viewport;
    this.hand = hand;
    // They come back only when the camera rests, so that none appears under a tap that is on its way.
    const clear = () => this.#layer.replaceChildren();
    on("previewed", clear);
    viewport.addEventListener("moved", clear);
    viewport.addEventListener("rested", () => this.#draw());
  }

  #draw() {
    const { window } = this.viewport;
    const sought = all(this.hand.armed ? ".hotspot, .piece.picked" : ".piece.ready:not(.rider)");
    const unseen = sought.filter((one) => !contains(window, around(placeOf(one))));
    const tools = all("#overview, .tools").map((tool) => this.#roomOf(/** @type {HTMLElement} */ (tool)));
    /** @type {Group[]} */
    const groups = [];
    for (const one of unseen) {
      const at = this.#onEdge(placeOf(one), tools);
      const group = groups.find((other) => distance(other.at, at) < APART);
      if (group) group.members.push(one);
      else groups.push({ at, members: [one] });
    }
    this.#layer.replaceChildren(...groups.map((group) => this.#mark(group)));
  }

  /** @param {HTMLElement} tool */
  #roomOf({ offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight }) {
    return { left, top, right: left + offsetWidth, bottom: top + offsetHeight };
  }

  /**
   * @param {Point} place
   * @returns {Point}
   */
  #inBox([x, y]) {
    const { view } = this.viewport;
    return [(x - view.x) * view.scale, (y - view.y) * view.scale];
  }

  /**
   * @param {Point} place
   * @param {import("./boxes.js").Box[]} tools
   * @returns {Point}
   */
  #onEdge(place, tools) {
    const { width, clearHeight } = this.viewport;
    const [farX, farY] = this.#inBox(place);
    const [x, y] = [between(farX, INSET, width - INSET), between(farY, INSET, clearHeight - INSET)];
    const tool = tools.find((room) => overlap(room, around([x, y], HALF)));
    if (!tool) return [x, y];
    // It slides along its edge until it is clear.
    if (x === farX) return [x < width / 2 ? tool.right + INSET : tool.left - INSET, y];
    return [x, y < clearHeight / 2 ? tool.bottom + INSET : tool.top - INSET];
  }

  /** @param {Group} group */
  #mark({ at: [x, y], members }) {
    const template = /** @type {HTMLTemplateElement} */ (byId("edge-mark"));
    const mark = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
    const [first] = members;
    const bodies = members.map((one) => bodyOf(one, this.viewport.swell));
    const [toX, toY] = this.#inBox(middleOf(union(bodies)));
    const figure = figures().find((piece) => distance(placeOf(piece), placeOf(first)) < 1);
    mark.classList.toggle("target", first.matches(".hotspot"));
    mark.style.left = `${x}px`;
    mark.style.top = `${y}px`;
    mark.style.setProperty("--towards", `${Math.atan2(toY - y, toX - x)}rad`);
    mark.append(figure ? portraitOf(figure) : svg("svg", { class: "spot" }));
    if (members.length > 1) mark.dataset.count = String(members.length);
    // By the time of a click, the camera has rested and the marks are new.
    mark.addEventListener("pointerup", () => this.#goTo(bodies));
    return mark;
  }

  /** @param {import("./boxes.js").Box[]} bodies */
  #goTo([first, ...others]) {
    const { viewport } = this;
    const { scale } = viewport.view;
    const view = viewFor(viewport, { needed: [first], wanted: others, least: scale, most: scale }, true);
    // Figures that can act keep the camera by themselves once they are in view. A target would not.
    viewport.takenOver ||= this.hand.armed;
    if (view) viewport.glideTo(view);
  }
}
