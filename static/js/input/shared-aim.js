// Tells the server what the player is lining up, if they let spectators see it and there are any.

import { Switch } from "../panels/switches.js";
import { on } from "../signals.js";

const EVERY = 250; // milliseconds, at most

export class SharedAim {
  watched = false;
  #seq = 0;
  #lined = false;
  #told = "";
  #timer = 0;

  /**
   * @param {string} table
   * @param {boolean} usual
   * @param {import("./hand.js").Hand} hand
   * @param {import("../net/connection.js").Connection} connection
   */
  constructor(table, usual, hand, connection) {
    this.hand = hand;
    this.connection = connection;
    this.allowed = new Switch(`aim:${table}`, usual, () => this.soon());
    on("shown", ({ frame }) => {
      this.#told = ""; // a new step, or a new socket, has none
      this.#seq = frame.seq;
    });
    on("previewed", (preview) => {
      this.#lined = Boolean(preview?.action);
      this.soon();
    });
  }

  soon() {
    this.#timer ||= setTimeout(() => this.#tell(), EVERY);
  }

  #tell() {
    this.#timer = 0;
    const gesture = this.allowed.on && this.watched && this.#lined ? this.hand.gesture : null;
    const told = gesture ? JSON.stringify(gesture) : "";
    if (told !== this.#told) this.connection.mention({ type: "aim", seq: this.#seq, gesture });
    this.#told = told;
  }
}
