// The choices that a seat has made on its opening card, such as a secret set-up, kept through a reload.
import { byId } from "../dom.js";

/** A seat's turn key changes when it plays, so a draft is good only under the key that it was made with. */
export class Draft {
  /**
   * @param {number} seat
   * @param {string} turnKey
   */
  constructor(seat, turnKey) {
    this.name = `draft:${byId("table").dataset.table}:${seat}`;
    this.turnKey = turnKey;
    if (this.#stored?.turnKey !== turnKey) this.forget();
  }

  /** @returns {Record<string, string> | undefined} */
  get choices() {
    return this.#stored?.choices;
  }

  /** @param {Record<string, string>} choices */
  save(choices) {
    localStorage.setItem(this.name, JSON.stringify({ turnKey: this.turnKey, choices }));
  }

  forget() {
    localStorage.removeItem(this.name);
  }

  get #stored() {
    return JSON.parse(localStorage.getItem(this.name) ?? "null");
  }
}
