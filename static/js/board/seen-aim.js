// Shows a spectator what the player is lining up, once the board has reached the position that it is for.

import { byId, morph } from "../dom.js";
import { announce, on } from "../signals.js";

/** @typedef {{seq: number, text: string, parts: Record<string, string>}} Aim */

// For the camera and the labels, which follow any preview's marks.
const PREVIEW = { action: null, turn_key: null, prompt: "", holds: [], sling: 0, close_up: [], parts: {} };

export class SeenAim {
  /** @type {Aim | null} */
  #aim = null;
  #seq = 0;
  #drawn = false;

  /**
   * @param {() => boolean} isLive whether the board shows the present
   * @param {(text: string) => void} say
   */
  constructor(isLive, say = () => {}) {
    this.isLive = isLive;
    this.say = say;
    on("heard", ({ frame }) => this.#aim && frame.seq > this.#aim.seq && this.hear(null));
    on("shown", ({ frame }) => {
      this.#seq = frame.seq;
      this.#draw();
    });
  }

  /** @param {Aim | null} aim */
  hear(aim) {
    this.#aim = aim?.text ? aim : null;
    return this.#draw();
  }

  get underWay() {
    return Boolean(this.#aim);
  }

  async #draw() {
    const aim = this.#aim?.seq === this.#seq && this.isLive() ? this.#aim : null;
    if (!aim && !this.#drawn) return;
    this.#drawn = Boolean(aim);
    this.say(aim?.text ?? "");
    if (aim) await morph(aim.parts);
    else for (const id of ["zones", "marks"]) byId(id).replaceChildren();
    announce("previewed", aim && { ...PREVIEW, confirming: "always" });
  }
}
