// Pick, preview, confirm. The hand holds a gesture; the server says what it means.
// An action leaves the hand only by `confirm`, by `letFly`, or where the server says that it need not be confirmed.

import { all, byId, isReady, morph } from "../dom.js";
import { ask, dismissNotice, notify } from "../net/requests.js";
import { Switch } from "../panels/switches.js";
import { announce } from "../signals.js";
import { Draft } from "./draft.js";
import { Guard } from "./presses.js";
import { Previews } from "./previews.js";

/**
 * @typedef {object} Gesture
 * @property {string[]} [pieces]
 * @property {string} [verb]
 * @property {string} [target]
 * @property {string} [cell]
 * @property {string} [via]
 * @property {import("../dom.js").Point} [point]
 * @property {Record<string, string>} [choices]
 *
 * @typedef {object} Preview
 * @property {unknown} action
 * @property {string | null} turn_key
 * @property {"never" | "optional" | "always"} confirming
 * @property {string} prompt
 * @property {string[]} holds the pieces that the gesture turned out to mean
 * @property {number} sling
 * @property {import("../dom.js").Point[]} close_up
 * @property {Record<string, string>} parts
 */

const TIME_TO_SEE = 350; // milliseconds for which a preview is on show before a press can confirm it

export class Hand {
  /** @type {Gesture | null} */
  gesture = null;
  /** @type {Gesture | null} what the prompt puts in hand when nothing else is */
  #start = null;
  /** @type {{gesture: Gesture, preview: Preview, since: number} | null} */
  #shown = null;
  #guard = new Guard("#confirm, .hotspot.chosen", TIME_TO_SEE);
  /** @type {Draft | null} */
  #draft = null;
  /** @type {string | null} of the position on show */
  #turnKey = null;
  #previews;
  #acting = false;
  #confirmAll = new Switch("confirm-all", false);

  /**
   * @param {(action: unknown, turnKey: string | null) => void} send
   * @param {import("./previews.js").AskSocket} askSocket
   */
  constructor(send, askSocket) {
    this.send = send;
    this.#previews = new Previews(askSocket);
  }

  /** Whether the hand holds something that the player can act with. */
  get armed() {
    const piece = this.gesture?.pieces?.[0];
    return this.#acting && Boolean(this.gesture?.verb || (piece && isReady(piece)));
  }

  /** @param {string} piece */
  holds(piece) {
    return Boolean(this.gesture?.pieces?.includes(piece) || this.#current?.holds.includes(piece));
  }

  /** Whether the preview on show is of what the hand holds. */
  get shows() {
    return Boolean(this.#current);
  }

  get acting() {
    return this.#acting;
  }

  /** How far a drag of the held piece shoots the other way, or 0 if it just drags. */
  get sling() {
    return this.#current?.sling ?? 0;
  }

  /** The preview on show, unless the hand has since picked up something else. */
  get #current() {
    const [shown, now] = [this.#shown?.gesture, this.gesture].map(
      (gesture) => `${gesture?.pieces} ${gesture?.verb}`,
    );
    return shown === now ? this.#shown?.preview : undefined;
  }

  /** What is on show, unless anything else has been asked for since. */
  get #newest() {
    return this.#shown && this.gesture && aimOf(this.#shown.gesture) === aimOf(this.gesture)
      ? this.#shown
      : null;
  }

  /** The gesture without its aim. */
  get held() {
    const { pieces, verb, choices } = this.gesture ?? {};
    return { pieces, verb, choices };
  }

  /**
   * Resolves to whether the gesture's preview is now on show.
   * @param {Gesture} gesture
   * @param {"tap" | "look" | "refresh"} how only a tap may play at once, and a refresh fails silently
   */
  async hold(gesture, how = "tap") {
    const turnKey = this.#turnKey;
    this.gesture = gesture;
    if (how !== "refresh") dismissNotice();
    this.#highlight();
    setBusy(true);
    const standIn = this.#previews.standIn(gesture);
    const [answer] = await Promise.all([this.#previews.of(gesture), standIn && this.#draw(gesture, standIn)]);
    if (this.gesture !== gesture) return false;
    // The server may be a turn ahead of the page, and the tap was meant for the turn on show.
    const atOnce = how === "tap" && this.#needsNoConfirming(answer) && answer.turn_key === turnKey;
    if (answer.refusal) this.#refused(answer, how);
    else if (atOnce) this.#play(answer);
    else await this.#show(gesture, answer);
    return this.gesture === gesture && !answer.refusal;
  }

  /**
   * Aims what is held, keeping the choices on its card.
   * @param {Gesture} gesture
   * @param {"tap" | "look"} how
   */
  aim(gesture, how) {
    return this.hold(this.#withChoices(gesture), how);
  }

  /**
   * A tap on a mark previews it, and a second tap on that mark confirms.
   * @param {Gesture} gesture the mark's
   * @param {import("./presses.js").Press} press
   * @param {"tap" | "look"} how
   */
  tapMark(gesture, press, how) {
    const shown = this.#newest;
    const previewed = shown?.preview.action && aimOf(shown.gesture) === aimOf(this.#withChoices(gesture));
    return previewed ? this.confirm(press) : this.aim(gesture, how);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  choose(name, value) {
    return this.hold({ ...this.gesture, choices: { ...this.gesture?.choices, [name]: value } }, "look");
  }

  /**
   * Plays the preview on show, if the player had seen it by the time of the press.
   * @param {import("./presses.js").Press} press
   */
  confirm(press) {
    if (this.#guard.allows(press)) this.letFly();
  }

  /** Plays the preview on show with no wait, for a slingshot: its aim was watched all through the pull. */
  letFly() {
    const preview = this.#newest?.preview;
    if (preview?.action) this.#play(preview);
  }

  /** A dragged piece is dropped. If its move needs confirming, the card stays up. */
  release() {
    const preview = this.#newest?.preview;
    if (preview && this.#needsNoConfirming(preview) && preview.turn_key === this.#turnKey)
      this.#play(preview);
  }

  /** One step back: from an aim to the piece, and from the piece or a draft to nothing. */
  cancel() {
    const { target, cell, point } = this.gesture ?? {};
    if (target || cell || point) return this.hold(this.held, "look");
    if (this.#isDraft(this.gesture)) this.#draft?.forget();
    return this.drop();
  }

  /** Goes back to what the prompt puts in hand, with any draft. */
  drop() {
    this.empty();
    if (!this.#start) return;
    const choices = this.#draft?.choices;
    this.hold(choices ? { ...this.#start, choices } : this.#start, "refresh");
  }

  async hint() {
    const answer = await ask("hint");
    if (answer.refusal) notify(answer.refusal);
    else await this.hold(answer, "look");
  }

  /**
   * The table has changed, so every preview is out of date.
   * @param {{acting: boolean, start: Gesture | null, seq?: number, seat?: number | null, turn_key?: string | null}} frame
   * @param {number | null} at the earlier step that the board shows, if it is not live
   */
  refresh(frame, at) {
    this.#previews.reset(frame.seq ?? null, at);
    if (frame.turn_key && frame.turn_key !== this.#turnKey) {
      this.#turnKey = frame.turn_key;
      this.#draft?.forget();
      this.#draft = new Draft(frame.seat ?? 0, frame.turn_key);
    }
    const newlyAsked =
      frame.acting !== this.#acting || JSON.stringify(frame.start) !== JSON.stringify(this.#start);
    this.#acting = frame.acting;
    this.#start = frame.start;
    const keep = this.gesture && (!newlyAsked || (this.armed && !frame.start));
    if (keep && this.gesture) this.hold({ ...this.gesture }, "refresh");
    else this.drop();
  }

  /** @param {Preview} preview */
  #needsNoConfirming({ confirming }) {
    return confirming === "never" || (confirming === "optional" && !this.#confirmAll.on);
  }

  /** @param {Gesture} gesture */
  #withChoices(gesture) {
    return { ...gesture, choices: { ...this.gesture?.choices, ...gesture.choices } };
  }

  /** @param {Gesture | null} gesture */
  #isDraft(gesture) {
    return Boolean(gesture?.verb && gesture.verb === this.#start?.verb);
  }

  /**
   * @param {Gesture} gesture
   * @param {Preview} preview
   */
  async #show(gesture, preview) {
    await this.#draw(gesture, preview);
    if (this.gesture === gesture) setBusy(false);
  }

  /**
   * @param {Gesture} gesture
   * @param {Preview} preview
   */
  async #draw(gesture, preview) {
    const before = this.#newest;
    const unchanged = before && playOf(before.preview) === playOf(preview);
    const shown = { gesture, preview, since: unchanged ? before.since : Infinity };
    this.#shown = shown;
    if (gesture.choices && this.#isDraft(gesture)) this.#draft?.save(gesture.choices);
    this.#highlight();
    await morph(preview.parts);
    announce("previewed", preview);
    shown.since = Math.min(shown.since, performance.now());
    this.#highlight();
    if (this.gesture === gesture) this.#sayInPrompt(preview.prompt);
  }

  /**
   * @param {{refusal: string, rules?: string[], failed?: boolean}} answer
   * @param {string} how
   */
  #refused(answer, how) {
    if (how === "refresh") return this.#notRefreshed(Boolean(answer.failed));
    notify(answer.refusal, answer.rules);
    this.gesture = this.#shown?.gesture ?? null;
    this.#highlight();
    setBusy(false);
  }

  /** @param {boolean} unanswered a server that did not answer has not said that the gesture is wrong */
  #notRefreshed(unanswered) {
    if (unanswered && this.#newest?.preview.turn_key === this.#turnKey) return setBusy(false);
    if (unanswered || this.gesture === this.#start) return this.empty();
    // The draft that could not be shown is not tried again, but it stays stored in case the refusal passes.
    this.empty();
    if (this.#start) this.hold(this.#start, "refresh");
  }

  /** @param {Preview} preview */
  #play(preview) {
    this.empty();
    this.#previews.reset(null, null);
    setBusy(true);
    this.send(preview.action, preview.turn_key);
  }

  empty() {
    this.gesture = this.#shown = null;
    byId("decision").hidden = true;
    for (const id of ["decision", "zones", "marks"]) byId(id).replaceChildren();
    announce("previewed", null);
    this.#sayInPrompt("");
    this.#highlight();
    setBusy(false);
  }

  /** @param {string} text */
  #sayInPrompt(text) {
    document.getElementById("asked-now")?.replaceChildren(...(text ? [text] : []));
  }

  #highlight() {
    this.#guard.shownSince(this.#newest?.since ?? Infinity);
    byId("board").classList.toggle("holding", Boolean(this.gesture));
    for (const element of all("[data-piece]:not(.rider)")) {
      element.classList.toggle("picked", this.holds(element.dataset.piece ?? ""));
    }
  }
}

/** @param {boolean} busy waiting for a preview, or for an action to be played */
function setBusy(busy) {
  if (busy) byId("board").setAttribute("aria-busy", "true");
  else byId("board").removeAttribute("aria-busy");
}

/** @param {Preview} preview */
function playOf({ action, turn_key }) {
  return JSON.stringify([action, turn_key]);
}

/** @param {Gesture} gesture */
function aimOf({ pieces, verb, target, cell, via, point, choices = {} }) {
  return JSON.stringify([pieces, verb, target, cell, via, point, choices]);
}
