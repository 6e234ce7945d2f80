// Frames, in order: act out each one's new lines, add them to the play-by-play, then show the position.

import { all, byId, distance, morph, placeOf } from "../dom.js";
import { ask } from "../net/requests.js";
import { announce } from "../signals.js";
import { Caption } from "./caption.js";
import { Stage } from "./cues.js";
import { Parts } from "./parts.js";
import { ageTray } from "./tray.js";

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
 * @property {import("../camera/viewport.js").Viewport["measure"]} measure
 * @property {import("../panels/clock.js").Timer | null} timer
 * @property {Line[]} lines of the steps after `lines_after`
 * @property {number} lines_after
 * @property {Record<string, string>} parts those that changed
 */

const MOST_BEHIND = 40; // frames; any further behind, and the show is cut short
const LONG_SHOW = 2; // rolls, or frames waiting; a longer show runs briskly

export class Show {
  #stage = new Stage();
  #timeline = this.#stage.timeline;
  #caption = new Caption();
  #playing = Promise.resolve();
  #behind = 0;
  /** Whether the viewer's turn goes on after the frame that is being acted out. */
  #acting = false;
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
    // A mere walk never holds up the player's next press, which must meet the real position.
    for (const press of ["pointerdown", "keydown"]) {
      addEventListener(press, () => this.#acting && !isPerforming() && this.catchUp(), { capture: true });
    }
    // Also when the sheet is rearranged, since a hidden list loses its place.
    new ResizeObserver(scrollToNewest).observe(byId("lines"));
  }

  /** @param {Frame} frame */
  add(frame) {
    if (this.#behind >= MOST_BEHIND || document.hidden) this.#stage.skip();
    const parts = this.#live.update(frame.parts);
    return this.#queue(async () => {
      const lines = await this.#untold(frame);
      this.#acting = frame.acting && !this.#rewound;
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
      this.#acting = this.#timeline.skipping = false;
      if (!acted) this.#stage.skip();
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

  /** Skips to the newest frame. Resolves to whether that cut a performance short. */
  async catchUp() {
    const performing = isPerforming();
    if (this.#behind) this.#stage.skip();
    await this.#playing;
    return performing;
  }

  /** @param {() => Promise<void>} scene */
  #queue(scene) {
    this.#behind += 1;
    this.#playing = this.#playing
      .then(scene)
      .catch(reportError)
      .finally(() => {
        this.#behind -= 1;
        if (this.#behind) return;
        this.#timeline.skipping = false;
        byId("table").classList.remove("performing");
      });
    return this.#playing;
  }

  /**
   * @param {Line[]} lines
   * @param {Record<string, string>} parts
   * @param {(line: Line) => void} onActed
   */
  async #perform(lines, parts, onActed) {
    const [timeline, cues] = [this.#timeline, lines.flatMap((line) => line.cues)];
    // Before the first position there is no board to act on.
    if (!byId("ground").firstElementChild) this.#stage.skip();
    const farBehind = this.#behind > LONG_SHOW;
    timeline.brisk = farBehind || cues.filter((cue) => cue.type === "Roll").length > LONG_SHOW;
    const dramatic = cues.some((cue) => cue.type !== "Travel" && cue.type !== "Shout");
    if ((dramatic || (farBehind && cues.length)) && !timeline.skipping && !this.#rewound) {
      this.#caption.begin();
      byId("table").classList.add("performing");
    }
    for (const line of lines) {
      if (line.heading) ageTray();
      this.#caption.follow(line, timeline.brisk);
      await this.#stage.perform(line.cues);
      onActed(line);
    }
    await timeline.settled();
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
    if (gap) this.#stage.skip();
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

function isPerforming() {
  return byId("table").classList.contains("performing");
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
