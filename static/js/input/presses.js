// Whether a tap or a key press was meant. Everything that plays an action or answers a question asks here.
import { all, distance, within } from "../dom.js";

/**
 * @typedef {object} Press
 * @property {number} began when the finger or the key came down
 * @property {boolean} repeat whether it is the second half of a double tap, or a key that is held down
 */

const DOUBLE_TAP_TIME = 350; // milliseconds from lifting a finger to putting it down again
const DOUBLE_TAP_REACH = 30; // screen pixels
const CONTROLS = "button, a";
const MADE_FOR_REPEATING = "[data-choice], [data-zoom], [data-rewind]";

/** @type {(Press & {ended: number, on: Element | null, at?: import("../dom.js").Point}) | null} */
let latest = null;

/**
 * The press that caused an event. A screen reader's click has none, and counts as a press of its own.
 * @param {Event} event
 * @returns {Press}
 */
export function pressOf(event) {
  return recentPress(event) ?? { began: event.timeStamp, repeat: false };
}

/** Keeps some controls from acting until what they would act on has been on show for a moment. */
export class Guard {
  #opens = Infinity;
  #timer = 0;

  /**
   * @param {string} controls a selector
   * @param {number} moment in milliseconds
   */
  constructor(controls, moment) {
    this.controls = controls;
    this.moment = moment;
  }

  /** @param {number} time by `performance.now()`, or Infinity if it is not on show yet */
  shownSince(time) {
    this.#opens = time + this.moment;
    this.#markControls();
  }

  /** @param {Press} press */
  allows(press) {
    return !press.repeat && press.began >= this.#opens;
  }

  #markControls() {
    const wait = this.#opens - performance.now();
    for (const control of all(this.controls)) {
      if (wait <= 0) control.removeAttribute("aria-disabled");
      else if (!control.hasAttribute("aria-disabled")) control.setAttribute("aria-disabled", "true");
    }
    clearTimeout(this.#timer);
    if (wait > 0 && wait < Infinity) this.#timer = setTimeout(() => this.#markControls(), wait);
  }
}

/** @param {Event} event */
function recentPress(event) {
  return latest && event.timeStamp - latest.ended < DOUBLE_TAP_TIME ? latest : null;
}

/**
 * @param {Event} event
 * @param {Element | null} on
 * @param {boolean} again
 */
function begin(event, on, again) {
  const wanted = on === latest?.on && on?.matches(MADE_FOR_REPEATING);
  latest = { began: event.timeStamp, ended: Infinity, repeat: again && !wanted, on };
}

/** @param {PointerEvent} event */
function fingerDown(event) {
  const before = recentPress(event)?.at;
  const again = before && distance(before, [event.clientX, event.clientY]) < DOUBLE_TAP_REACH;
  begin(event, within(event, `${CONTROLS}, #board`), Boolean(again));
}

/** @param {PointerEvent} event */
function fingerUp(event) {
  if (latest) Object.assign(latest, { ended: event.timeStamp, at: [event.clientX, event.clientY] });
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const focused = within(event, `${CONTROLS}, [role="button"], #board`);
  const before = recentPress(event);
  if (!focused || !["Enter", " "].includes(event.key)) latest = null;
  else begin(event, focused, event.repeat || (before?.on === focused && !before.at));
}

/** @param {KeyboardEvent} event */
function keyUp(event) {
  if (latest?.ended === Infinity) latest.ended = event.timeStamp;
}

/**
 * The first half of a double tap may have put any button under the finger. So may a tap on the board,
 * since a touch's click comes after the card that it brings up.
 * @param {MouseEvent} event
 */
function dropStrayClick(event) {
  const press = recentPress(event);
  const fromBoard = press?.at && press.on?.id === "board" && event.detail > 0;
  if (!within(event, CONTROLS) || !(press?.repeat || fromBoard)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

// Captured, so that these run before any other listener.
addEventListener("pointerdown", fingerDown, true);
addEventListener("pointerup", fingerUp, true);
addEventListener("pointercancel", fingerUp, true);
addEventListener("keydown", keyDown, true);
addEventListener("keyup", keyUp, true);
addEventListener("click", dropStrayClick, true);
