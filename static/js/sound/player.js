// Plays the table's sounds, now or not at all, as loudly as this browser's settings ask.

import { byId } from "../dom.js";
import { Switch } from "../panels/switches.js";
import { storage } from "../storage.js";
import { Speaker } from "./speaker.js";

const TOO_LATE = 400; // milliseconds that a sound may wait for the audio to wake
const TOO_SOON = 70; // milliseconds within which the same sound again would only make the first louder
const LEAD = 0.02; // seconds; a sound that is due at once would lose its attack

// A hall full of phones would be a din.
const inCrowd = byId("table").classList.contains("at-event") && matchMedia("(pointer: coarse)").matches;
const sound = new Switch("sound", !inCrowd, sample);
const slider = /** @type {HTMLInputElement} */ (byId("volume"));
slider.value = storage.getItem("volume") ?? slider.value;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Speaker | undefined} */
let speaker;
/** @type {Map<string, number>} */
const lastAsked = new Map();

/** @param {string} name of a sound in sounds.js */
export async function play(name) {
  const asked = performance.now();
  if (!audio || !sound.on || asked - (lastAsked.get(name) ?? -Infinity) < TOO_SOON) return;
  lastAsked.set(name, asked);
  if (audio.state !== "running") await wake(audio);
  if (audio.state !== "running" || !sound.on || performance.now() - asked > TOO_LATE) return;
  speaker?.setVolume(slider.valueAsNumber / 100);
  speaker?.play(name, LEAD);
}

/**
 * iOS stops a page's sound when the phone is locked, and may refuse to start it until the next touch.
 * @param {AudioContext} context
 */
function wake(context) {
  return context.resume().catch(() => {});
}

function start() {
  if (!sound.on) return;
  // Safari may never resume a context that a lock or a call has interrupted.
  if (!audio || ["interrupted", "closed"].includes(audio.state)) {
    audio?.close().catch(() => {});
    audio = new AudioContext();
    speaker = new Speaker(audio);
    // Otherwise the rest of a sound would play when the phone is unlocked.
    audio.addEventListener("statechange", () => audio?.state !== "running" && speaker?.hush());
  }
  wake(audio);
}

/** Lets a new setting be heard. */
function sample() {
  speaker?.hush();
  start();
  play("dice");
}

// Browsers let a page make sound only after it has been touched, and a finger counts once it lifts.
for (const touch of ["pointerup", "touchend", "keydown"]) addEventListener(touch, start, true);

slider.addEventListener("change", () => {
  storage.setItem("volume", slider.value);
  sound.set(true);
});
