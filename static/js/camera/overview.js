// The overview map: the whole field, everyone on it, and a frame round what is in view. A tap or a drag goes there.
import { all, byId, placeOf, svg } from "../dom.js";
import { on } from "../signals.js";
import { bodyOf, figures, seatOf } from "./bodies.js";
import { between, overlap, SIZE } from "./boxes.js";
import { AIM } from "./shots.js";

const CORNERS = ["bottom-left", "top-left", "top-right"];

export class Overview {
  #map = byId("overview");

  /** @param {import("./viewport.js").Viewport} viewport */
  constructor(viewport) {
    this.viewport = viewport;
    this.#drawDots();
    on("drawn", () => this.#drawDots());
    on("previewed", () => this.#drawAim());
    viewport.addEventListener("moved", () => this.#drawFrame());
    viewport.addEventListener("resized", () => this.#drawFrame());
    viewport.addEventListener("rested", () => this.#makeWay());
    this.#map.addEventListener("pointerdown", (event) => {
      this.#map.setPointerCapture(event.pointerId);
      this.#goTo(event);
    });
    this.#map.addEventListener("pointermove", (event) => {
      if (this.#map.hasPointerCapture(event.pointerId)) this.#goTo(event);
    });
    // Chrome would take a quick drag for a fling, and swallow the next tap to stop it.
    this.#map.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  }

  /** @param {PointerEvent} event */
  #goTo({ clientX, clientY }) {
    const { left, top, width } = this.#map.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((along) => (along / width) * SIZE);
    this.viewport.steer(this.viewport.centredOn([x, y]));
  }

  #drawDots() {
    const pieces = figures();
    const size = pieces.length > 40 ? 0.42 : 0.7;
    const dots = pieces.map((piece) => {
      const seat = seatOf(piece);
      const transform = `translate(${placeOf(piece)}) scale(${seat ? size : size * 0.7})`;
      return svg("use", { href: `#shape-${seat ?? 0}`, class: seat ? `seat-${seat}` : "", transform });
    });
    byId("overview-dots").replaceChildren(...dots);
  }

  /** A shot may be aimed further than the window reaches. */
  #drawAim() {
    const points = document.querySelector("#marks .arrow polyline")?.getAttribute("points") ?? "";
    const line = byId("overview-aim");
    if (points !== line.getAttribute("points")) line.setAttribute("points", points);
  }

  #drawFrame() {
    const { left, top, right, bottom } = this.viewport.window;
    const [x, y, toX, toY] = [left, top, right, bottom].map((edge) => between(edge, 20, SIZE - 20));
    byId("overview-frame").setAttribute("d", `M${x} ${y}H${toX}V${toY}H${x}Z`);
  }

  /** Takes the first corner where it hides nothing that the player may want to tap, or else the least. */
  #makeWay() {
    const { viewport } = this;
    const bodies = all(".piece:is(.ready, .picked), .hotspot").map((one) => bodyOf(one, viewport.swell));
    const precious = [...bodies, ...all(AIM).map((mark) => viewport.boxOf(mark))];
    const { left, top, right, bottom } = viewport.window;
    const side = (this.#map.offsetWidth + 8) * viewport.pixel;
    const hidden = CORNERS.map((corner) => {
      const x = corner.endsWith("left") ? left : right - side;
      const y = corner.startsWith("top") ? top : bottom - side;
      const room = { left: x, top: y, right: x + side, bottom: y + side };
      return precious.filter((box) => overlap(room, box)).length;
    });
    this.#map.dataset.corner = CORNERS[hidden.indexOf(Math.min(...hidden))];
  }
}
