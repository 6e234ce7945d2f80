// Every movement, wait and sound of the show goes through here, so that all of it can be hurried or skipped.
// The server allows for these times on a live clock: see app/matches/clocks/show_time.py.

import { byId } from "../../dom.js";
import { play } from "../../sound/player.js";

const BRISK = 0.5;

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Timeline {
  /** A long show runs faster. */
  brisk = false;
  /** While it is, everything ends as soon as it starts, in silence. */
  skipping = false;
  /** @type {Set<Animation>} the show waits for these, and they keep their last frame until `release` */
  #held = new Set();
  /** @type {Set<Animation>} */
  #flourishes = new Set();
  /** @type {Set<string>} the sounds begun in this instant */
  #sounding = new Set();
  #stopWaiting = () => {};

  /**
   * @param {Element} element
   * @param {Keyframe[]} frames
   * @param {number} duration
   * @param {KeyframeAnimationOptions} options
   */
  async run(element, frames, duration, options = {}) {
    const animation = this.#start(element, frames, duration, options);
    this.#held.add(animation);
    await animation.finished;
  }

  /**
   * As `run`, but under reduced motion only the time passes.
   * @type {Timeline["run"]}
   */
  move(element, frames, duration, options) {
    return this.run(element, calm.matches ? [] : frames, duration, options);
  }

  /** @param {number} duration */
  pause(duration) {
    return this.run(byId("effects"), [], duration);
  }

  /**
   * Plays out by itself while the show goes on, and is then removed.
   * @param {Element} element
   * @param {Keyframe[]} frames
   * @param {number} duration
   * @param {KeyframeAnimationOptions} options
   */
  async flourish(element, frames, duration, options = {}) {
    const animation = this.#start(element, frames, duration, options);
    this.#flourishes.add(animation);
    await animation.finished;
    this.#flourishes.delete(animation);
    element.remove();
  }

  /** @param {string} name a crowd that makes it all at once is heard once */
  sound(name) {
    if (!name || this.skipping || this.#sounding.has(name)) return;
    this.#sounding.add(name);
    queueMicrotask(() => this.#sounding.delete(name));
    play(name);
  }

  /**
   * Waits for another part of the page, unless the show is skipped first.
   * @param {Promise<unknown>} promise
   * @returns {Promise<unknown>}
   */
  waitFor(promise) {
    return new Promise((resolve, reject) => {
      this.#stopWaiting = () => resolve(null);
      promise.then(resolve, reject);
    });
  }

  skip() {
    this.skipping = true;
    this.#stopWaiting();
    for (const animation of [...this.#held, ...this.#flourishes]) animation.finish();
  }

  async settled() {
    await Promise.allSettled([...this.#held].map((animation) => animation.finished));
  }

  release() {
    for (const animation of this.#held) animation.cancel();
    this.#held.clear();
  }

  /**
   * @param {Element} element
   * @param {Keyframe[]} frames
   * @param {number} duration
   * @param {KeyframeAnimationOptions} options
   */
  #start(element, frames, duration, { delay = 0, ...options }) {
    const pace = this.brisk ? BRISK : 1;
    const timing = { duration: duration * pace, delay: delay * pace, ...options };
    const animation = element.animate(frames, { easing: "ease-out", fill: "both", ...timing });
    if (this.skipping) animation.finish();
    return animation;
  }
}
