// Pick, preview, confirm. The hand holds a gesture; the server says what it means.
import { ask, dismissNotice, notify } from "./asking.js";
import { all, byId, isReady, morph } from "./dom.js";

/**
 * @typedef {object} Gesture
 * @property {string[]} [pieces]
 * @property {string} [verb]
 * @property {string} [target]
 * @property {string} [cell]
 * @property {string} [via]
 * @property {import("./dom.js").Point} [point]
 * @property {Record<string, string>} [choices]
 *
 * @typedef {object} Preview
 * @property {unknown} action
 * @property {string | null} turn_key
 * @property {boolean} at_once
 * @property {string} prompt
 * @property {string[]} holds the pieces that the gesture turned out to mean
 * @property {number} sling
 * @property {import("./dom.js").Point[]} close_up
 * @property {Record<string, string>} parts
 */

// With this few pieces to choose from, their previews are fetched ahead, so that picking one is instant.
const FETCHED_AHEAD = 8;

export class Hand {
  /** @type {Gesture | null} */
  gesture = null;
  /** @type {Gesture | null} what the prompt puts in hand when nothing else is */
  #start = null;
  /** @type {{gesture: Gesture, preview: Preview} | null} */
  #shown = null;
  /** @type {Map<string, Promise<any>>} */
  #previews = new Map();
  #acting = false;
  /** @type {number | null} */
  #at = null;

  /**
   * @param {(action: unknown, turnKey: string | null) => void} send
   * @param {import("./viewport.js").Viewport} viewport
   */
  constructor(send, viewport) {
    this.viewport = viewport;
    this.send = send;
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

  /** The gesture without its aim. */
  get held() {
    const { pieces, verb, choices } = this.gesture ?? {};
    return { pieces, verb, choices };
  }

  /**
   * @param {Gesture} gesture
   * @param {"tap" | "look" | "refresh"} how only a tap may play at once, and a refresh fails silently
   */
  async hold(gesture, how = "tap") {
    this.gesture = gesture;
    if (how !== "refresh") dismissNotice();
    this.#highlight();
    setBusy(true);
    const answer = await this.#previewOf(gesture);
    if (this.gesture !== gesture) return;
    if (answer.refusal) return this.#refused(answer, how);
    if (answer.at_once && answer.action && how === "tap") return this.#play(answer);
    this.#shown = { gesture, preview: answer };
    this.viewport.closeUp(answer.close_up);
    this.#highlight();
    await morph(answer.parts);
    if (this.gesture !== gesture) return;
    this.#sayInPrompt(answer.prompt);
    setBusy(false);
  }

  /**
   * Aims what is held. Aiming at the same piece or cell a second time confirms.
   * @param {Gesture} gesture
   * @param {"tap" | "look"} how
   */
  aim(gesture, how) {
    const shown = this.#shown;
    const aimed = { ...gesture, choices: { ...this.gesture?.choices, ...gesture.choices } };
    const again = shown && !gesture.point && aimOf(shown.gesture) === aimOf(aimed);
    if (again && how === "tap" && shown.preview.action) return this.confirm();
    return this.hold(aimed, how);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  choose(name, value) {
    return this.hold({ ...this.gesture, choices: { ...this.gesture?.choices, [name]: value } }, "look");
  }

  async confirm() {
    // The card may be a moment behind the hand, and what is played must be what was last asked for.
    const { gesture } = this;
    const answer = gesture && (await this.#previewOf(gesture));
    if (this.gesture === gesture && answer?.action) this.#play(answer);
  }

  /** One step back: from an aim to the piece, and from the piece to nothing. */
  cancel() {
    const { target, cell, point } = this.gesture ?? {};
    if (target || cell || point) this.hold(this.held, "look");
    else this.drop();
  }

  drop() {
    this.empty();
    if (this.#start) this.hold(this.#start, "refresh");
  }

  async hint() {
    const answer = await ask("hint");
    if (answer.refusal) notify(answer.refusal);
    else await this.hold(answer, "look");
  }

  /**
   * The table has changed, so every preview is out of date.
   * @param {{acting: boolean, start: Gesture | null}} frame
   * @param {number | null} at the earlier step that the board shows, if it is not live
   */
  refresh(frame, at) {
    this.#at = at;
    const newlyAsked =
      frame.acting !== this.#acting || JSON.stringify(frame.start) !== JSON.stringify(this.#start);
    this.#previews.clear();
    this.#acting = frame.acting;
    this.#start = frame.start;
    const keep = this.gesture && (!newlyAsked || (this.armed && !frame.start));
    if (keep && this.gesture) this.hold({ ...this.gesture }, "refresh");
    else this.drop();
    const ready = all(".piece.ready");
    if (ready.length > FETCHED_AHEAD) return;
    for (const piece of ready) this.#previewOf({ pieces: [piece.dataset.piece ?? ""] });
  }

  /** @param {Gesture} gesture */
  async #previewOf(gesture) {
    const key = JSON.stringify(gesture);
    const asked =
      this.#previews.get(key) ?? ask(this.#at === null ? "preview" : `preview?at=${this.#at}`, gesture);
    this.#previews.set(key, asked);
    const answer = await asked;
    if (answer.failed) this.#previews.delete(key);
    return answer;
  }

  /**
   * @param {{refusal: string, rule?: string}} answer
   * @param {string} how
   */
  #refused(answer, how) {
    if (how === "refresh") {
      const wasStart = this.gesture === this.#start;
      return wasStart ? this.empty() : this.drop();
    }
    notify(answer.refusal, answer.rule);
    this.gesture = this.#shown?.gesture ?? null;
    this.#highlight();
    setBusy(false);
  }

  /** @param {Preview} preview */
  #play(preview) {
    this.empty();
    this.#previews.clear();
    setBusy(true);
    this.send(preview.action, preview.turn_key);
  }

  empty() {
    this.gesture = this.#shown = null;
    this.viewport.closeUp([]);
    byId("decision").hidden = true;
    for (const id of ["decision", "zones", "marks"]) byId(id).replaceChildren();
    this.#sayInPrompt("");
    this.#highlight();
    setBusy(false);
  }

  /** @param {string} text */
  #sayInPrompt(text) {
    document.getElementById("asked-now")?.replaceChildren(...(text ? [text] : []));
  }

  #highlight() {
    byId("board").classList.toggle("holding", Boolean(this.gesture));
    for (const element of all("[data-piece]:not(.rider)")) {
      element.classList.toggle("picked", this.holds(element.dataset.piece ?? ""));
    }
  }
}

/** @param {boolean} busy waiting for a preview, or for an action to be played */
function setBusy(busy) {
  byId("board").ariaBusy = busy ? "true" : null;
}

/** @param {Gesture} gesture */
function aimOf({ pieces, verb, target, cell, via, point, choices = {} }) {
  return JSON.stringify([pieces, verb, target, cell, via, point, choices]);
}
