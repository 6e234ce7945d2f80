// A preference that this browser remembers, with its buttons.
import { all, within } from "../dom.js";
import { storage } from "../storage.js";

export class Switch {
  /**
   * @param {string} name its buttons have `data-switch` set to this
   * @param {boolean} usual
   * @param {() => void} [onChange]
   */
  constructor(name, usual, onChange) {
    this.name = name;
    this.onChange = onChange;
    this.buttons = `[data-switch="${name}"]`;
    /** @type {boolean} */
    this.on = JSON.parse(storage.getItem(name) ?? String(usual));
    this.#show();
    document.addEventListener("click", (event) => within(event, this.buttons) && this.set(!this.on));
  }

  /** @param {boolean} on */
  set(on) {
    this.on = on;
    storage.setItem(this.name, String(on));
    this.#show();
    this.onChange?.();
  }

  #show() {
    for (const button of all(this.buttons)) button.setAttribute("aria-pressed", String(this.on));
  }
}
