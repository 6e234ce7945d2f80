// The words beside Skip and in the prompt, which say what is being acted out.

import { byId } from "../dom.js";
import { _ } from "../language.js";
import { on } from "../signals.js";

export class Caption {
  /** Of the part of the game that the show has reached. */
  #heading = "";
  #brisk = false;

  constructor() {
    on("cue", (cue) => sayInPrompt(this.#brisk ? _("Tap the board to skip.") : happening(cue)));
  }

  /**
   * @param {import("./show.js").Line} line about to be acted out
   * @param {boolean} brisk a long show goes by its headings, since its rolls pass too fast to read
   */
  follow(line, brisk) {
    this.#heading = line.heading || this.#heading;
    this.#brisk = brisk;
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

/** @param {import("./cues.js").Cue} cue */
function happening(cue) {
  if (cue.type === "Roll" && !cue.cards) return _("The dice are rolling…");
  if (cue.type === "Missile" && cue.piece) return _("The ball is in the air…");
  if (cue.type === "Strike" && cue.deed === "net") return _("The net is in the air…");
  return "";
}

/**
 * Through a style, since the prompt's own text is the server's, and is read aloud when it changes.
 * @param {string} text
 */
function sayInPrompt(text) {
  byId("prompt").parentElement?.style.setProperty("--happening", JSON.stringify(text));
}
