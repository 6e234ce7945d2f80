// The one sentence: a player's aim, or else a remark on what has just happened, or else what is at stake.

import { byId } from "../dom.js";

const REMARK_TIME = 7000;

export class Commentary {
  #aim = "";
  #remark = "";
  #stakes = "";
  #timer = 0;

  /** @param {{remark: string, stakes: string, status?: string}} frame */
  follow({ remark, stakes, status }) {
    this.#stakes = stakes;
    if (remark || status === "over") this.remark(remark);
    else this.#say();
  }

  /** @param {string} text */
  remark(text) {
    this.#remark = text;
    clearTimeout(this.#timer);
    if (text) this.#timer = setTimeout(() => this.remark(""), REMARK_TIME);
    this.#say();
  }

  /** @param {string} text */
  aim(text) {
    this.#aim = text;
    this.#say();
  }

  #say() {
    const [line, text] = [byId("commentary"), this.#aim || this.#remark || this.#stakes];
    if (line.textContent !== text) line.textContent = text;
    line.classList.toggle("remark", Boolean(this.#remark && !this.#aim));
  }
}
