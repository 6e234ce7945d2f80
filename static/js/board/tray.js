// The dice tray.

import { byId, svg } from "../dom.js";
import { _ } from "../language.js";

/**
 * @typedef {{face: number, seat: number | null, sides: number, bearing: number | null}} Die
 * @typedef {{type: "Roll", title: string, verdict: string, dice: Die[], cards: boolean}} Roll
 */

/**
 * @param {Die} die
 * @param {number} face
 */
function drawing(die, face) {
  if (die.bearing !== null) {
    const turn = die.bearing + ((face - die.face) * 360) / die.sides;
    return [svg("use", { href: "#compass", transform: `rotate(${turn})` }), svg("text", {}, String(face))];
  }
  const pips = svg("use", { href: `#face-${die.sides === 6 ? face : 0}` });
  return die.sides === 6 ? [pips] : [pips, svg("text", {}, `${face}${die.sides === 360 ? "°" : ""}`)];
}

/** @param {Die} card its face is its number */
function numberCard({ face, seat }) {
  return [
    svg("use", { href: "#card" }),
    svg("use", { href: `#shape-${seat}`, class: "suit" }),
    svg("text", { y: -20, class: "number" }, String(face)),
  ];
}

let turnsOld = 0;

/** A roll stays through the next turn, so that the next player sees it, and is then cleared away. */
export function ageTray() {
  if (++turnsOld > 1) byId("tray").hidden = true;
}

/**
 * Lays a roll in the tray, and returns its dice.
 * @param {Roll} roll
 */
export function layOut(roll) {
  const dice = roll.dice.map((die) => {
    const look = {
      viewBox: "-50 -50 100 100",
      class: `seat-${die.seat}`,
      role: "img",
      "aria-label": die.face,
    };
    return svg("svg", look, ...(roll.cards ? numberCard(die) : drawing(die, die.face)));
  });
  byId("tray-dice").replaceChildren(...dice);
  byId("tray-title").textContent = roll.title;
  byId("tray-verdict").textContent = roll.verdict;
  byId("tray").hidden = false;
  turnsOld = 0;
  return dice;
}

/**
 * Shows other faces while the dice tumble. They are for show: the roll was made by the server.
 * @param {Roll} roll
 * @param {Element[]} dice
 */
export function flicker(roll, dice) {
  byId("tray-title").textContent = roll.title;
  byId("tray-verdict").textContent = _("Rolling…");
  roll.dice.forEach((die, index) => {
    dice[index].replaceChildren(...drawing(die, 1 + Math.floor(Math.random() * die.sides)));
  });
}
