// The words beside Skip, which say what is being acted out.

import { byId } from "../dom.js";
import { _ } from "../language.js";

export class Caption {
  /** Of the part of the game that the show has reached. */
  #heading = "";

  /**
   * @param {import("./show.js").Line} line about to be acted out
   * @param {boolean} brisk a long show goes by its headings, since its rolls pass too fast to read
   */
  follow(line, brisk) {
    this.#heading = line.heading || this.#heading;
    const roll = line.cues.find((cue) => cue.type === "Roll");
    if (brisk) say(this.#heading || _("Catching up"), roll?.title ?? "");
    else if (roll) say(roll.title, roll.chance);
  }

  /** For a show that has yet to come to a roll. */
  begin() {
    say(this.#heading || _("Under way"), "");
  }
}

/**
 * @param {string} title
 * @param {string} note
 */
function say(title, note) {
  const small = document.createElement("small");
  small.textContent = note;
  byId("caption").replaceChildren(title, " ", small);
}
