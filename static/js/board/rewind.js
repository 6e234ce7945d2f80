// Earlier moments of the match, drawn from its stored positions: a step back, a scrubber, and a replay.

import { all, byId, within } from "../dom.js";
import { _ } from "../language.js";
import { ask, notify } from "../net/requests.js";

const BETWEEN_STEPS = 450;

export class Rewind {
  /** @type {number | null} the step on show, or null when the board is live */
  at = null;
  #first = 0;
  #last = 0;
  /** Goes up whenever the viewer asks for something else, which stops a replay in progress. */
  #wish = 0;
  #scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));

  /**
   * @param {import("./show.js").Show} show
   * @param {() => void} onMove
   */
  constructor(show, onMove) {
    this.show = show;
    this.onMove = onMove;
    this.#scrubber.addEventListener("input", () => this.goTo(this.#scrubber.valueAsNumber));
    document.addEventListener("click", (event) => {
      const to = within(event, "[data-rewind]")?.dataset.rewind;
      const here = this.at ?? this.#last;
      if (to === "play")
        byId("table").classList.contains("replaying") ? this.goTo(here) : this.play(this.at ?? this.#first);
      else if (to)
        this.goTo(to === "live" ? this.#last : to.startsWith("@") ? Number(to.slice(1)) : here + Number(to));
    });
  }

  /**
   * @param {number | null} first the step at which the board was set up, if it is known
   * @param {number} last
   */
  setRange(first, last) {
    this.#first ||= first ?? last;
    this.#last = last;
    this.#scrubber.min = String(this.#first);
    this.#scrubber.max = String(last);
    this.#pointAtMoment();
  }

  /** The scrubber, the link to share and the place to play on from all follow the moment on show. */
  #pointAtMoment() {
    const seq = String(this.at ?? this.#last);
    const link = /** @type {HTMLInputElement} */ (byId("moment-link"));
    const address = new URL(link.value);
    address.searchParams.set("at", seq);
    link.value = address.href;
    /** @type {HTMLInputElement} */ (byId("play-on-from")).value = seq;
    byId("edit-from").setAttribute("href", `${byId("edit-from").dataset.url}&at=${seq}`);
    this.#scrubber.value = seq;
  }

  /** @param {number} seq */
  async goTo(seq) {
    byId("table").classList.remove("replaying");
    this.show.catchUp();
    await this.#visit(seq, ++this.#wish, false);
  }

  /**
   * Acts out everything after a step, as far as `until` or the live board.
   * @param {number} from
   */
  async play(from, label = _("Replay"), until = Infinity) {
    const wish = ++this.#wish;
    byId("rewound-label").textContent = label;
    byId("table").classList.add("replaying");
    await this.#visit(from, wish, false);
    while (wish === this.#wish && this.at !== null && this.at < until) {
      await byId("rewound").animate([], BETWEEN_STEPS).finished;
      if (wish === this.#wish) await this.#visit(this.at + 1, wish, true);
    }
    if (wish === this.#wish) byId("table").classList.remove("replaying");
  }

  /**
   * @param {number} wanted
   * @param {number} wish
   * @param {boolean} acted
   */
  async #visit(wanted, wish, acted) {
    const seq = Math.max(this.#first, Math.min(this.#last, wanted));
    const live = seq === this.#last;
    const moment = live && !acted ? null : await ask(`moments/${seq}`);
    if (wish !== this.#wish) return;
    if (moment?.refusal) {
      this.#wish += 1;
      return notify(moment.refusal);
    }
    if (moment) await this.show.visit(moment, acted);
    if (wish !== this.#wish) return;
    if (live) await this.show.returnToLive();
    this.#arrive(live ? null : seq);
  }

  /** @param {number | null} at */
  #arrive(at) {
    this.at = at;
    this.#pointAtMoment();
    byId("table").classList.toggle("rewound", at !== null);
    if (at === null) byId("rewound-label").textContent = _("Replay");
    for (const line of all("#lines > *"))
      line.toggleAttribute("hidden", at !== null && Number(line.dataset.seq) > at);
    byId("lines").scrollTop = byId("lines").scrollHeight;
    const address = new URL(location.href);
    at === null ? address.searchParams.delete("at") : address.searchParams.set("at", String(at));
    address.searchParams.delete("play");
    // Safari allows only so many of these, and a replay would use them up.
    if (at === null || !byId("table").classList.contains("replaying"))
      history.replaceState(null, "", address);
    this.onMove();
  }
}
