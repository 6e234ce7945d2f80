// A preference that this browser remembers, with its buttons.
import { all, within } from "../dom.js";

export class Switch {
  /**
   * @param {string} name its buttons have `data-switch` set to this
   * @param {boolean} usual
   * @param {() => void} [onChange]
   */
  constructor(name, usual, onChange) {
    this.on = JSON.parse(localStorage.getItem(name) ?? String(usual));
    const selector = `[data-switch="${name}"]`;
    const show = () => {
      for (const button of all(selector)) button.setAttribute("aria-pressed", String(this.on));
    };
    show();
    document.addEventListener("click", (event) => {
      if (!within(event, selector)) return;
      this.on = !this.on;
      localStorage.setItem(name, String(this.on));
      show();
      onChange?.();
    });
  }
}
