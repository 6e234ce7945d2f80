// The tray, which keeps the last roll once its verdict is out.

import { byId } from "../dom.js";
import { flatDie } from "./acting/dice.js";

let turnsOld = 0;

/** A roll stays through the next turn, so that the next player sees it, and is then cleared away. */
export function ageTray() {
  if (++turnsOld > 1) byId("tray").hidden = true;
}

/** @param {import("./cues.js").Roll} roll */
export function layOut(roll) {
  const dice = roll.dice.map((die) => {
    const drawing = flatDie(die, roll.cards);
    drawing.setAttribute("role", "img");
    drawing.setAttribute("aria-label", String(die.face));
    return drawing;
  });
  byId("tray-dice").replaceChildren(...dice);
  byId("tray-title").textContent = roll.title;
  byId("tray-verdict").textContent = roll.verdict;
  byId("tray").hidden = false;
  turnsOld = 0;
}
