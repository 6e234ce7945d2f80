// A roll, staged on the board: its chance and what it needs, the dice, and after the deed its verdict.

import { byId } from "../../dom.js";
import { layOut } from "../tray.js";
import { clearSpot } from "./clear-spot.js";
import { part, solidDie, tumble } from "./dice.js";
import { heightOf, pieceOf } from "./places.js";

/**
 * @typedef {import("../cues.js").Roll} Roll
 * @typedef {import("../../dom.js").Point} Point
 */

const ONLY_THROW = 620;
const ONE_OF_SEVERAL = 440;
const GLANCE = 80; // at the dice, before the deed
const BEAT = 280; // on the verdict, before the show goes on
const HOLD = 800; // on the verdict, before another roll replaces it
const LINGER = 1700;
const STACKING = 200; // its cost, in the measure of `clearSpot`

export class Rolls {
  /** @type {Roll | null} thrown, with its verdict still to come */
  #pending = null;
  /** @type {Point | null} */
  #spot = null;
  /** @type {Animation | null} */
  #holding = null;

  /** @param {import("./timeline.js").Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    byId("board").addEventListener("pointerdown", () => this.#pending || this.clear());
  }

  /** @param {Roll} roll */
  async throw(roll) {
    const { timeline } = this;
    await this.announceVerdict();
    await this.#holding?.finished;
    this.#pending = roll;
    if (timeline.skipping) return;
    const throws = this.#stage(roll);
    for (const [index, need] of roll.needs.entries()) {
      const one = throws[index];
      // A throw is unseen until its turn, since the need for it gives the last one away.
      one.classList.remove("waiting");
      if (!roll.cards) timeline.sound("dice");
      await tumble(timeline, [...one.children[0].children], throws.length > 1 ? ONE_OF_SEVERAL : ONLY_THROW);
      if (need.landed) one.querySelector(".for")?.replaceChildren(need.landed);
    }
    await timeline.pause(GLANCE);
  }

  /** Of the roll that is waiting for one, if any. */
  async announceVerdict() {
    const [roll, { timeline }] = [this.#pending, this];
    if (!roll) return;
    this.#pending = null;
    layOut(roll);
    const staged = byId("roll").firstElementChild;
    if (timeline.skipping || !staged) return this.clear();
    const verdict = staged.appendChild(part("verdict", roll.verdict));
    this.#holding = byId("roll").animate([], timeline.brisk ? HOLD / 2 : HOLD);
    const fading = [{ opacity: 1 }, { opacity: 1, offset: 0.85 }, { opacity: 0 }];
    staged.animate(fading, LINGER).onfinish = () => staged.remove();
    const popping = [{ transform: "scale(0.4)" }, { transform: "scale(1.15)" }, { transform: "none" }];
    await timeline.move(verdict, popping, BEAT);
  }

  clear() {
    this.#holding?.finish();
    byId("roll").replaceChildren();
  }

  /** @param {Roll} roll */
  #stage(roll) {
    const dice = roll.dice.map((die) => solidDie(die, roll.cards));
    const throws = roll.needs.map((need, index) =>
      part(
        "throw waiting",
        part("dice", ...dice.splice(0, need.dice)),
        part(
          "plate",
          part("for", need.label),
          part("need", need.text),
          part("chance", index ? "" : roll.chance),
        ),
      ),
    );
    const last = byId("roll").firstElementChild && this.#spot;
    const staged = part(roll.needs.some((need) => need.dice > 2) ? "staged handful" : "staged", ...throws);
    byId("roll").replaceChildren(staged);
    const tallest = heightOf(pieceOf(roll.pieces[0]) ?? document.querySelector("#pieces .piece"));
    // Throws lie side by side, unless a stack of them leaves the action clearer.
    const [row, stack = row] = (throws.length > 1 ? [false, true] : [false]).map((stacked) => {
      staged.classList.toggle("stacked", stacked);
      return { stacked, ...clearSpot([staged.offsetWidth, staged.offsetHeight], roll.path, tallest, last) };
    });
    const best = stack.cost + STACKING < row.cost ? stack : row;
    staged.classList.toggle("stacked", best.stacked);
    this.#spot = best.corner;
    staged.style.left = `${this.#spot[0]}px`;
    staged.style.top = `${this.#spot[1]}px`;
    return throws;
  }
}
