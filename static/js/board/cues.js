// Acting out what happened, on the board as it was. The frame that follows puts everything in its place.
import { all, byId, distance, placeOf, svg } from "../dom.js";
import { flicker, layOut } from "./tray.js";

/**
 * @typedef {import("../dom.js").Point} Point
 * @typedef {{type: "Travel", piece: string, path: Point[], gait: string, together: boolean}} Travel
 * @typedef {{type: "Missile", path: Point[], lobbed: boolean}} Missile
 * @typedef {{type: "Blast", path: Point[], radius: number}} Blast
 * @typedef {{type: "Shout", piece: string, text: string}} Shout
 * @typedef {{type: "Leave", piece: string, together: boolean}} Leave
 * @typedef {import("./tray.js").Roll | Travel | Missile | Blast | Shout | Leave} Cue
 */

const MOVE = 220;
const DICE = 600;
const HOLD = 900;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Point} point */
const at = ([x, y]) => ({ transform: `translate(${x}px, ${y}px)` });

/**
 * Keyframes that cover a path at an even speed.
 * @param {Point[]} path
 */
function along(path) {
  let length = 0;
  const reached = path.map((point, index) => {
    length += distance(point, path[index - 1] ?? point);
    return length;
  });
  return {
    length,
    frames: path.map((point, index) => ({ ...at(point), offset: length ? reached[index] / length : null })),
  };
}

export class Stage {
  /** @type {Set<Animation>} */
  #held = new Set();
  /** @type {Map<string, Point>} where the cues have left each piece */
  moved = new Map();
  /** A long show throws its dice faster. */
  brisk = false;

  /** @param {Cue} cue */
  async act(cue) {
    if (cue.type === "Roll") return this.#roll(cue);
    if (cue.type === "Missile") return this.#missile(cue);
    if (cue.type === "Blast") return this.#blast(cue);
    const piece = document.getElementById(`piece-${cue.piece}`);
    if (!piece) return;

    if (cue.type === "Shout") return this.#shout(piece, cue);
    if (cue.type === "Travel") {
      for (const rider of all(`.rider[data-piece="${cue.piece}"]`)) this.#ride(rider, piece, cue);
    }
    const acting = cue.type === "Leave" ? this.#topple(piece) : this.#travel(piece, cue);
    if (!cue.together) await acting;
  }

  hurry() {
    for (const animation of this.#held) animation.finish();
  }

  /** Waits for any cue that is still running. */
  async settled() {
    await Promise.allSettled([...this.#held].map((animation) => animation.finished));
  }

  /** Lets go of the pieces, once a frame has put them where the cues left them. */
  release() {
    for (const animation of this.#held) animation.cancel();
    this.#held.clear();
    this.moved.clear();
  }

  /**
   * For a piece that changed places with no cue to say how.
   * @param {Element} piece
   * @param {Point} from
   * @param {Point} to
   */
  glide(piece, from, to) {
    if (!calm.matches) piece.animate([at(from), at(to)], { duration: MOVE, easing: "ease-out" });
  }

  /**
   * @param {Element} element
   * @param {Keyframe[]} frames
   * @param {number} duration
   * @param {KeyframeAnimationOptions} options
   */
  async #animate(element, frames, duration, options = {}) {
    const animation = element.animate(frames, { duration, easing: "ease-out", fill: "forwards", ...options });
    this.#held.add(animation);
    await animation.finished;
  }

  /** @param {import("./tray.js").Roll} roll */
  async #roll(roll) {
    const dice = layOut(roll);
    const tumble = [
      { transform: "translate(-28px, -14px) rotate(-400deg) scale(0.6)" },
      { transform: "none" },
    ];
    const frames = calm.matches ? [{ opacity: 0 }, { opacity: 1 }] : tumble;
    const still = calm.matches || roll.cards;
    const flickering = still ? 0 : setInterval(() => flicker(roll, dice), 70);
    if (!still) flicker(roll, dice);
    await Promise.all(
      dice.map((die) => this.#animate(die, frames, this.brisk && !roll.cards ? DICE / 2 : DICE)),
    );
    clearInterval(flickering);
    layOut(roll);
  }

  /**
   * @param {Element} piece
   * @param {Travel} travel
   */
  async #travel(piece, { piece: id, path, gait }) {
    const { length, frames } = along(path);
    const end = path[path.length - 1];
    this.moved.set(id, end);
    if (calm.matches)
      return this.#animate(
        piece,
        [
          { ...at(end), opacity: 0 },
          { ...at(end), opacity: 1 },
        ],
        MOVE,
      );
    const duration = Math.max(MOVE, length * (gait === "bounce" ? 3 : 1.8));
    const hops = gait === "bounce" ? Math.max(1, Math.round(length / 70)) : Number(gait === "hop");
    const lift = piece.querySelector(".lift");
    if (lift && hops) {
      const leap = [
        { transform: "none" },
        { transform: "translateY(-32px) scale(1.14)" },
        { transform: "none" },
      ];
      this.#animate(lift, leap, duration / hops, { iterations: hops, easing: "linear" });
    }
    await this.#animate(piece, frames, duration, { easing: gait === "bounce" ? "linear" : "ease-out" });
  }

  /**
   * What a piece carries goes with it.
   * @param {HTMLElement | SVGElement} rider
   * @param {HTMLElement} carrier
   * @param {Travel} travel
   */
  #ride(rider, carrier, travel) {
    const [[x, y], [fromX, fromY]] = [placeOf(rider), placeOf(carrier)];
    /** @type {Point[]} */
    const path = travel.path.map(([toX, toY]) => [toX + x - fromX, toY + y - fromY]);
    this.#travel(rider, { ...travel, piece: rider.id.replace("piece-", ""), path });
  }

  /** @param {Missile} missile */
  async #missile({ path, lobbed }) {
    if (calm.matches) return;
    const ball = svg("g", {}, svg("circle", { class: "missile", r: 7 }));
    const { length, frames } = along(path);
    byId("effects").append(ball);
    const duration = Math.max(MOVE / 2, length * (lobbed ? 1.4 : 1));
    if (lobbed)
      this.#animate(ball.children[0], [{ scale: 1 }, { scale: 3 }, { scale: 1 }], duration, {
        easing: "linear",
      });
    await this.#animate(ball, frames, duration, { easing: "linear" });
    ball.remove();
  }

  /** @param {Blast} blast */
  async #blast({ path: [[x, y]], radius }) {
    const burst = svg("use", { href: "#shape-5", class: "blast" });
    const size = (/** @type {number} */ share) => `translate(${x}px, ${y}px) scale(${(share * radius) / 50})`;
    byId("effects").append(burst);
    await this.#animate(
      burst,
      [
        { transform: size(calm.matches ? 1 : 0.1) },
        { transform: size(1), opacity: 0.9 },
        { transform: size(1), opacity: 0 },
      ],
      DICE,
    );
    burst.remove();
  }

  /** @param {Element} piece */
  async #topple(piece) {
    const lift = piece.querySelector(".lift");
    if (lift && !calm.matches)
      this.#animate(
        lift,
        [{ transform: "none" }, { transform: "translate(30px, 20px) rotate(100deg)" }],
        MOVE,
      );
    await this.#animate(piece, [{ opacity: 1 }, { opacity: 1 }, { opacity: 0 }], DICE);
  }

  /**
   * The word lingers by itself, while the show goes on.
   * @param {HTMLElement} piece
   * @param {Shout} shout
   */
  async #shout(piece, { piece: id, text }) {
    const [x, y] = this.moved.get(id) ?? placeOf(piece);
    const word = svg("g", {}, svg("text", { class: "shout" }, text));
    const [inside, above] = [Math.min(880, Math.max(120, x)), Math.max(80, y - 30)];
    const start = at([inside, above]);
    const end = calm.matches ? start : at([inside, above - 45]);
    byId("effects").append(word);
    const frames = [
      { ...start, opacity: 1 },
      { opacity: 1, offset: 0.75 },
      { ...end, opacity: 0 },
    ];
    word.animate(frames, HOLD + DICE).onfinish = () => word.remove();
    await this.#animate(word, [], MOVE);
  }
}
