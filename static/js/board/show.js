// Frames, in order: act out each one's new lines, add them to the play-by-play, then show the position.

import { all, byId, distance, morph, placeOf } from "../dom.js";
import { ask } from "../net/requests.js";
import { announce } from "../signals.js";
import { Stage } from "./cues.js";
import { Parts } from "./parts.js";
import { ageTray, layOut } from "./tray.js";

/**
 * @typedef {{seq: number, html: string, heading: string, cues: import("./cues.js").Cue[]}} Line
 *
 * @typedef {object} Frame
 * @property {number} seq
 * @property {string} status
 * @property {number | null} seat
 * @property {number[]} seats all that the viewer holds
 * @property {string | null} turn_key
 * @property {string} hand_over the player whom the device should be passed to, unseen by the others
 * @property {boolean} acting
 * @property {import("../input/hand.js").Gesture | null} start
 * @property {import("./viewport.js").Viewport["measure"]} measure
 * @property {import("../panels/clock.js").Timer | null} timer
 * @property {Line[]} lines of the steps after `lines_after`
 * @property {number} lines_after
 * @property {Record<string, string>} parts those that changed
 */

const MOST_BEHIND = 40; // frames; any further behind, and the show is cut short
const LONG_SHOW = 2; // rolls; a longer show gets a caption and can be skipped

export class Show {
  #stage = new Stage();
  #playing = Promise.resolve();
  #behind = 0;
  #hurrying = false;
  /** Kept up while an earlier moment is on show. */
  #live = new Parts();
  #rewound = false;

  /**
   * @param {number} seq the step that the page was drawn at
   * @param {(frame: Frame) => void} onShown
   */
  constructor(seq, onShown) {
    this.told = seq;
    this.onShown = onShown;
    byId("skip").addEventListener("click", () => this.catchUp());
    document.addEventListener("visibilitychange", () => this.catchUp());
    // Also when the sheet is rearranged, since a hidden list loses its place.
    new ResizeObserver(scrollToNewest).observe(byId("lines"));
  }

  /** @param {Frame} frame */
  add(frame) {
    if (this.#behind >= MOST_BEHIND || document.hidden) this.#hurrying = true;
    const parts = this.#live.update(frame.parts);
    return this.#queue(async () => {
      const lines = await this.#untold(frame);
      if (this.#rewound) for (const line of lines) tell(line, true);
      else await this.#perform(lines, parts, tell);
      byId("table").dataset.seq = String(frame.seq);
      this.onShown(frame);
    });
  }

  /**
   * Shows an earlier moment. Until `returnToLive`, new frames leave the board alone.
   * @param {{lines: Line[], parts: Record<string, string>}} moment
   * @param {boolean} acted
   */
  visit({ lines, parts }, acted) {
    return this.#queue(() => {
      // A page that has had no frame yet has only what it was drawn with.
      for (const id of Object.keys(parts)) this.#live.whole[id] ??= byId(id).outerHTML;
      this.#rewound = true;
      this.#hurrying = !acted;
      if (!acted) byId("tray").hidden = true;
      return this.#perform(lines, parts, () => {});
    });
  }

  returnToLive() {
    return this.#queue(() => {
      this.#rewound = false;
      return this.#arrange(this.#live.whole);
    });
  }

  /** Skips to the newest frame. */
  catchUp() {
    this.#hurrying = this.#behind > 0;
    this.#stage.hurry();
    return this.#playing;
  }

  /** @param {() => Promise<void>} scene */
  #queue(scene) {
    this.#behind += 1;
    this.#playing = this.#playing
      .then(scene)
      .catch(reportError)
      .finally(() => {
        this.#behind -= 1;
        this.#hurrying &&= this.#behind > 0;
        if (!this.#behind) byId("table").classList.remove("showing");
      });
    return this.#playing;
  }

  /**
   * @param {Line[]} lines
   * @param {Record<string, string>} parts
   * @param {(line: Line) => void} onActed
   */
  async #perform(lines, parts, onActed) {
    const rolls = lines.flatMap((line) => line.cues).filter((cue) => cue.type === "Roll");
    // Before the first position there is no board to act on.
    this.#hurrying ||= !byId("ground").firstElementChild;
    this.#stage.brisk = rolls.length > LONG_SHOW || this.#behind > LONG_SHOW;
    byId("table").classList.toggle("showing", this.#stage.brisk && !this.#hurrying && !this.#rewound);
    for (const line of lines) {
      if (line.heading) {
        byId("caption").textContent = line.heading;
        ageTray();
      }
      for (const cue of line.cues) {
        if (!this.#hurrying) await announce("cue", cue);
        if (!this.#hurrying) await this.#stage.act(cue);
        else if (cue.type === "Roll") layOut(cue);
      }
      onActed(line);
    }
    await this.#stage.settled();
    await this.#arrange(parts);
  }

  /**
   * The lines not yet told. After a gap they are fetched; if that fails, the next frame tries again.
   * @param {Frame} frame
   * @returns {Promise<Line[]>}
   */
  async #untold(frame) {
    const gap = frame.lines_after > this.told;
    const lines = gap ? await ask(`lines?after=${this.told}`) : frame.lines;
    if (!Array.isArray(lines)) return [];
    const untold = lines.filter((line) => line.seq > this.told && line.seq <= frame.seq);
    this.told = Math.max(this.told, frame.seq);
    this.#hurrying ||= gap;
    return untold;
  }

  /** @param {Record<string, string>} parts */
  async #arrange(parts) {
    const before = new Map(all(".piece").map((piece) => [piece.id, placeOf(piece)]));
    for (const [id, place] of this.#stage.moved) before.set(`piece-${id}`, place);
    await morph(parts);
    this.#stage.release();
    announce("drawn", null);
    for (const piece of all(".piece")) {
      const from = before.get(piece.id);
      if (from && distance(from, placeOf(piece)) > 1) this.#stage.glide(piece, from, placeOf(piece));
    }
  }
}

/**
 * @param {Line} line
 * @param {boolean} hidden until the board catches up with it
 */
function tell(line, hidden = false) {
  const lines = byId("lines");
  const following = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 60;
  lines.insertAdjacentHTML("beforeend", line.html);
  lines.lastElementChild?.toggleAttribute("hidden", hidden);
  if (following) scrollToNewest();
}

function scrollToNewest() {
  byId("lines").scrollTop = byId("lines").scrollHeight;
}
