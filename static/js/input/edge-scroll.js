// A drag that is held at the window's edge draws more of the field into view.
import { FIELD, union } from "../camera/boxes.js";
import { all } from "../dom.js";

const BAND = 30; // screen pixels from the edge
const DWELL = 200; // milliseconds there before it starts
const SPEED = 0.3; // screen pixels a millisecond

export class EdgeScroll {
  /** @type {{clientX: number, clientY: number} | null} */
  #finger = null;
  #frame = 0;

  /**
   * @param {import("../camera/viewport.js").Viewport} viewport
   * @param {(point: import("../dom.js").Point) => void} onScroll gets the point that is now under the finger
   */
  constructor(viewport, onScroll) {
    this.viewport = viewport;
    this.onScroll = onScroll;
    // A card may grow during the drag, and the edge must not come to meet the finger.
    this.height = viewport.clearHeight;
  }

  /** @param {{clientX: number, clientY: number}} finger */
  follow(finger) {
    this.#finger = finger;
    if (!this.#way().some(Boolean)) return this.stop();
    const start = performance.now() + DWELL;
    this.#frame ||= requestAnimationFrame((now) => this.#step(start, now));
  }

  stop() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** On each axis, -1, 0 or 1. */
  #way() {
    if (!this.#finger) return [0, 0];
    const { view, width } = this.viewport;
    const [x, y] = this.viewport.pointOf(this.#finger);
    /** @type {(along: number, length: number) => number} */
    const way = (along, length) => Number(along > length - BAND) - Number(along < BAND);
    return [way((x - view.x) * view.scale, width), way((y - view.y) * view.scale, this.height)];
  }

  /**
   * @param {number} before
   * @param {number} now
   */
  #step(before, now) {
    this.#frame = requestAnimationFrame((next) => this.#step(Math.max(before, now), next));
    if (now <= before || !this.#finger) return;
    const { viewport } = this;
    // It goes no further than what is dragged can reach.
    const zones = all("#zones .zone").map((zone) => viewport.boxOf(zone));
    const reach = zones.length ? union(zones) : FIELD;
    const [x, y] = viewport.pointOf(this.#finger);
    const [across, down] = this.#way();
    const step = Math.min(now - before, 50) * SPEED * viewport.pixel;
    const right = (across < 0 ? x > reach.left : x < reach.right) ? across * step : 0;
    const lower = (down < 0 ? y > reach.top : y < reach.bottom) ? down * step : 0;
    if (!right && !lower) return;
    viewport.drift({ ...viewport.view, x: viewport.view.x + right, y: viewport.view.y + lower });
    this.onScroll(viewport.pointOf(this.#finger));
  }
}
