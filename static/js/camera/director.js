// When the camera moves by itself. It never does under a finger, or once the player has taken over.
import { all, byId, placeOf, within } from "../dom.js";
import { on } from "../signals.js";
import { bodyOf, figures } from "./bodies.js";
import { viewFor, wholeBoard } from "./framing.js";
import { Shots } from "./shots.js";

/**
 * @typedef {import("../dom.js").Point} Point
 * @typedef {import("../board/cues.js").Cue} Cue
 * @typedef {import("../board/show.js").Frame} Frame
 */

const PAUSE = 550; // milliseconds before a move, in which a player who has already chosen can tap again

export class Director {
  /** @type {import("../input/hand.js").Preview | null} */
  #preview = null;
  /** @type {Set<number>} */
  #fingers = new Set();
  #placed = false;
  /** Whether something has changed since the view was last thought about. */
  #due = false;
  /** Whether the player has sent an action that has not come back yet. */
  #sent = false;
  /** @type {WeakMap<Cue, Cue[]>} the cues that follow each in its frame */
  #following = new WeakMap();
  /** @type {{last: Cue | null, places: Map<string, Point>}} since the pieces were last drawn */
  #acted = { last: null, places: new Map() };
  #places = placesNow();
  /** @type {(HTMLElement | SVGElement)[]} pieces that moved with no cue */
  #changed = [];

  /**
   * @param {import("./viewport.js").Viewport} viewport
   * @param {{armed: boolean}} hand
   */
  constructor(viewport, hand) {
    this.viewport = viewport;
    this.hand = hand;
    this.shots = new Shots(viewport);
    on("heard", ({ frame, before }) => this.#hear(frame, before));
    on("cue", (cue) => this.#follow(cue));
    on("drawn", () => this.#noteChanges());
    on("shown", ({ frame }) => (this.#placed || !frame.measure ? this.#reconsider() : this.#place()));
    on("previewed", (preview) => {
      this.#preview = preview;
      this.#reconsider();
    });
    viewport.addEventListener("resized", (event) => {
      if (/** @type {CustomEvent} */ (event).detail.reshaped && !viewport.takenOver) this.#place();
      else this.#reconsider();
    });
    viewport.addEventListener("rested", () => this.#due && this.#reconsider());
    viewport.box.addEventListener("pointerdown", (event) => this.#fingerDown(event), true);
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => this.#fingerUp(event));
    }
    byId("skip").addEventListener("click", () => viewport.glide.finish());
    document.addEventListener("visibilitychange", () => viewport.glide.finish());
  }

  /** The player has played something. If it ends their turn, the camera takes over again. */
  played() {
    this.#sent = true;
  }

  handBack() {
    this.viewport.takenOver = false;
    const view = this.#bestView(true);
    if (view) this.viewport.glideTo(view);
  }

  /**
   * Brings something into view, moving as little as possible.
   * @param {import("./boxes.js").Box} box
   */
  reveal(box) {
    const view = this.viewport.free && viewFor(this.viewport, { needed: [box] });
    if (view) this.viewport.cutTo(view);
    return Boolean(view);
  }

  get #mayMove() {
    return this.#placed && !this.#fingers.size && !this.viewport.takenOver;
  }

  #place() {
    const view = this.viewport.measure && this.#bestView(true);
    if (!view) return;
    this.#placed = true;
    this.viewport.cutTo(view);
  }

  /** @param {boolean} afresh */
  #bestView(afresh) {
    const { viewport, shots, hand } = this;
    if (!viewport.free) return wholeBoard(viewport, afresh);
    let shot = this.#preview && shots.inHand(this.#preview, hand.armed);
    shot ??= shots.ready();
    if (afresh) shot ??= shots.everyone();
    if (this.#changed.length) shot ??= shots.changed(this.#changed);
    if (!shot) return null;
    const focused = all("#board :is(.piece, .hotspot):focus-visible").map((element) => bodyOf(element));
    const cursor = all("#cursor > *").map((element) => viewport.boxOf(element));
    const most = afresh ? (shot.most ?? shots.everyone().most) : shot.most;
    return viewFor(viewport, { ...shot, most, needed: [...shot.needed, ...focused, ...cursor] }, afresh);
  }

  async #reconsider() {
    const { viewport } = this;
    this.#due = true;
    if (!this.#placed || this.#fingers.size || viewport.glide.underWay || this.#acted.last) return;
    if (!(await viewport.glide.pause(PAUSE))) return;
    this.#due = false;
    // An empty hand that is waiting for an answer says nothing about where to look next.
    const view = this.#mayMove && !viewport.board.hasAttribute("aria-busy") && this.#bestView(false);
    this.#changed = [];
    if (view) viewport.glideTo(view);
    else viewport.rest();
  }

  /** @param {PointerEvent} event */
  #fingerDown(event) {
    this.#fingers.add(event.pointerId);
    // On the board itself, the pointer stops a glide, as it must know how far that had got.
    if (!this.viewport.glide.underWay) this.viewport.glide.stop();
    else if (within(event, "#overview")) this.viewport.halt();
  }

  /** @param {PointerEvent} event */
  #fingerUp(event) {
    if (this.#fingers.delete(event.pointerId) && !this.#fingers.size) this.viewport.rest();
  }

  /**
   * @param {Frame} frame
   * @param {Frame | null} before
   */
  #hear(frame, before) {
    const cues = frame.lines?.flatMap((line) => line.cues) ?? [];
    for (const cue of cues) this.#following.set(cue, cues);
    if (frame.seq === before?.seq) return;
    const handedOver = frame.seat !== before?.seat;
    if (handedOver || (this.#sent && !frame.acting)) this.viewport.takenOver = false;
    this.#sent = false;
  }

  /** @param {Cue} cue */
  #follow(cue) {
    const { viewport } = this;
    const { last, places: reached } = this.#acted;
    const places = this.#placesOf(cue);
    if (!viewport.free || !places.length) return;
    this.#acted.last = cue;
    if (cue.type === "Travel") reached.set(`piece-${cue.piece}`, cue.path[cue.path.length - 1]);
    if (!viewport.glide.underWay) viewport.glide.stop();
    // Figures that move as one are not kept waiting for each other.
    if (!this.#mayMove || (last && "together" in last && last.together)) return;
    const cues = this.#following.get(cue) ?? [];
    const coming = cues.slice(cues.indexOf(cue) + 1).flatMap((next) => this.#placesOf(next));
    const view = viewFor(viewport, this.shots.action(places, coming, !last));
    return view && viewport.glideTo(view);
  }

  /**
   * @param {Cue} cue
   * @returns {Point[]}
   */
  #placesOf(cue) {
    const { path, piece } = /** @type {{path?: Point[], piece?: string}} */ (cue);
    if (path?.length) return path;
    const place = this.#acted.places.get(`piece-${piece}`) ?? this.#places.get(`piece-${piece}`);
    return place ? [place] : [];
  }

  #noteChanges() {
    const before = this.#places;
    const moved = figures().filter((piece) => String(before.get(piece.id)) !== String(placeOf(piece)));
    if (moved.length) this.#changed = this.#acted.last ? [] : moved;
    this.#places = placesNow();
    this.#acted = { last: null, places: new Map() };
    this.#reconsider();
  }
}

function placesNow() {
  return new Map(all(".piece").map((piece) => [piece.id, placeOf(piece)]));
}
