// The timing of the camera's moves, and of its pauses before them. `data-gliding` is on the board during both.

/** @typedef {import("./viewport.js").View} View */

const GLIDE = 420;
const REACTION = 300; // milliseconds; a finger that lands this soon after a move began was aimed before it
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Glide {
  /** @type {Animation | null} */
  #animation = null;
  /** @type {View | null} where the move in progress began */
  #from = null;

  /** @param {Element} board */
  constructor(board) {
    this.board = board;
  }

  /** Whether the view is moving, and not only about to. */
  get underWay() {
    return Boolean(this.#from);
  }

  /** The view that was left so lately that nobody can have reacted yet. */
  get startledFrom() {
    return Number(this.#animation?.currentTime ?? 0) < REACTION ? this.#from : null;
  }

  /**
   * Resolves to whether nothing cut it short, as `move` does.
   * @param {number} duration
   */
  pause(duration) {
    return this.#play([], duration, null);
  }

  /**
   * @param {View} from
   * @param {string} transform makes the board look as it did there
   */
  move(from, transform) {
    if (calm.matches) return this.#play([], REACTION, from);
    return this.#play([{ transform }, { transform: "none" }], GLIDE, from);
  }

  finish() {
    this.#animation?.finish();
  }

  stop() {
    this.#animation?.cancel();
    this.#animation = this.#from = null;
    this.board.removeAttribute("data-gliding");
  }

  /**
   * @param {Keyframe[]} frames
   * @param {number} duration
   * @param {View | null} from
   */
  async #play(frames, duration, from) {
    this.stop();
    const animation = this.board.animate(frames, { duration, easing: "ease-in-out" });
    [this.#animation, this.#from] = [animation, from];
    this.board.setAttribute("data-gliding", "");
    await Promise.allSettled([animation.finished]);
    if (this.#animation !== animation) return false;
    this.stop();
    return true;
  }
}
