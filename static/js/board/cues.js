// Acting out what happened, on the board as it was. The frame that follows puts everything in its place.
// The cues are described in games/kit/events.py.

import { all, placeOf } from "../dom.js";
import { announce } from "../signals.js";
import { shout } from "./acting/effects.js";
import { above, at, heightOf, pieceOf } from "./acting/places.js";
import { Rolls } from "./acting/rolls.js";
import { explode, fly } from "./acting/shots.js";
import { billow, strike } from "./acting/strikes.js";
import { calm, Timeline } from "./acting/timeline.js";
import { leave, MOVE, travel } from "./acting/walks.js";

/**
 * By the time that a cue is announced, its `path` has every place that it is about.
 *
 * @typedef {import("../dom.js").Point} Point
 * @typedef {{label: string, text: string, dice: number, landed: string}} Need
 * @typedef {object} Roll
 * @property {"Roll"} type
 * @property {string} title
 * @property {string} verdict
 * @property {import("./acting/dice.js").Die[]} dice
 * @property {Need[]} needs
 * @property {string} chance
 * @property {string[]} pieces
 * @property {Point[]} path
 * @property {boolean} cards
 *
 * @typedef {{type: "Travel", piece: string, path: Point[], gait: string, together: boolean}} Travel
 * @typedef {{type: "Missile", piece: string, path: Point[], lobbed: boolean, hits: boolean}} Missile
 * @typedef {{type: "Strike", piece: string, path: Point[], target: string, deed: string, hits: boolean}} Strike
 * @typedef {{type: "Blast", path: Point[], radius: number}} Blast
 * @typedef {{type: "Cloud", piece: string, path: Point[], of: "smoke" | "dust", sound: string}} Cloud
 * @typedef {{type: "Shout", piece: string, path: Point[], text: string, sound: string}} Shout
 * @typedef {{type: "Leave", piece: string, path: Point[], manner: string, sound: string, together: boolean}} Leave
 * @typedef {Roll | Travel | Missile | Strike | Blast | Cloud | Shout | Leave} Cue
 */

const MOST_LIVELY = 24; // figures that bob at once; any more would slow a phone
const SHOUT = 160;

export class Stage {
  timeline = new Timeline();
  #rolls = new Rolls(this.timeline);
  /** @type {Map<string, Point>} where the cues have left each piece */
  moved = new Map();

  /**
   * Acts out a line's cues, up to and including the verdict of any roll.
   * @param {Cue[]} cues
   */
  async perform(cues) {
    for (const group of atOnce(cues)) {
      if (this.timeline.skipping) {
        for (const cue of group) if (cue.type === "Roll") await this.#rolls.throw(cue);
        continue;
      }
      const placed = group.map((cue) => this.#placed(cue));
      await this.timeline.waitFor(Promise.all(placed.map((cue) => announce("cue", cue))));
      const acts = placed.map((cue, index) => this.#act(cue, index < MOST_LIVELY));
      if (!isTogether(placed[placed.length - 1])) await acts[acts.length - 1];
    }
    await this.#rolls.announceVerdict();
  }

  skip() {
    this.timeline.skip();
    this.#rolls.clear();
  }

  /** Lets go of the pieces, once a frame has put them where the cues left them. */
  release() {
    this.timeline.release();
    this.moved.clear();
  }

  /**
   * For a piece that changed places with no cue to say how.
   * @param {Element} piece
   * @param {Point} from
   * @param {Point} to
   */
  glide(piece, from, to) {
    if (calm.matches || this.timeline.skipping) return;
    piece.animate([at(from), at(to)], { duration: MOVE, easing: "ease-out" });
  }

  /**
   * @param {Cue} cue
   * @returns {Cue}
   */
  #placed(cue) {
    if (cue.type === "Travel" || cue.type === "Missile" || cue.type === "Blast") return cue;
    if (cue.type === "Roll") return { ...cue, path: [...cue.path, ...this.#placesOf(cue.pieces)] };
    return { ...cue, path: this.#placesOf(cue.type === "Strike" ? [cue.piece, cue.target] : [cue.piece]) };
  }

  /** @param {string[]} ids any that are not on the board are left out */
  #placesOf(ids) {
    return ids.flatMap((id) => {
      const piece = pieceOf(id);
      return piece ? [this.moved.get(id) ?? placeOf(piece)] : [];
    });
  }

  /**
   * @param {Cue} cue
   * @param {boolean} lively
   */
  async #act(cue, lively) {
    const { timeline } = this;
    if (cue.type === "Roll") return this.#rolls.throw(cue);
    if (cue.type === "Missile") return fly(timeline, cue);
    if (cue.type === "Blast") return explode(timeline, cue);
    const piece = pieceOf(cue.piece);
    if (!piece) return;
    if (cue.type === "Strike") return strike(timeline, cue);
    if (cue.type === "Cloud") return billow(timeline, cue);
    if (cue.type === "Travel") return this.#travel(piece, cue, lively);
    timeline.sound(cue.sound);
    if (cue.type === "Leave") return leave(timeline, piece, cue.manner);
    shout(timeline, cue.text, above(cue.path[0], heightOf(piece)));
    await Promise.all([this.#rolls.announceVerdict(), timeline.pause(SHOUT)]);
  }

  /**
   * What a piece carries goes with it.
   * @param {HTMLElement} piece
   * @param {Travel} cue
   * @param {boolean} lively
   */
  #travel(piece, { piece: id, path, gait }, lively) {
    const [fromX, fromY] = placeOf(piece);
    const party = [piece, .../** @type {HTMLElement[]} */ (all(`.rider[data-piece="${id}"]`))];
    const ways = party.map((one) => {
      const [x, y] = placeOf(one);
      /** @type {Point[]} */
      const own = path.map(([toX, toY]) => [toX + x - fromX, toY + y - fromY]);
      this.moved.set(one.id.replace("piece-", ""), own[own.length - 1]);
      return travel(this.timeline, one, own, gait, lively);
    });
    return Promise.all(ways);
  }
}

/** @param {Cue} cue */
const isTogether = (cue) => "together" in cue && cue.together;

/**
 * In groups that start at the same instant.
 * @param {Cue[]} cues
 */
function atOnce(cues) {
  /** @type {Cue[][]} */
  const groups = [];
  for (const [index, cue] of cues.entries()) {
    if (index && isTogether(cues[index - 1])) groups[groups.length - 1].push(cue);
    else groups.push([cue]);
  }
  return groups;
}
