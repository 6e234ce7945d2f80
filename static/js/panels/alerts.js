// Telling a player that it is their turn: a chime, and under HTTPS an alert when the page is closed.

import { byId, root, within } from "../dom.js";
import { _, fetchInLanguage } from "../language.js";
import { on } from "../signals.js";
import { Switch } from "./switches.js";

const TOO_LATE_TO_CHIME = 1000;
const sound = new Switch("sound", true);
/** @type {AudioContext | undefined} */
let audio;

// Browsers let a page make sound only after it has been touched, and a finger counts once it lifts.
for (const touch of ["pointerup", "touchend", "keydown"]) {
  addEventListener(touch, () => {
    audio ??= new AudioContext();
    wake(audio);
  });
}

/**
 * iOS stops a page's sound when the phone is locked, and may refuse to start it until the next touch.
 * @param {AudioContext} context
 */
function wake(context) {
  return context.resume().catch(() => {});
}

on("heard", ({ frame, before }) => before && frame.acting && !before.acting && chime());

async function chime() {
  if (!audio || !sound.on) return;
  const asked = Date.now();
  await wake(audio);
  if (audio.state !== "running" || Date.now() - asked > TOO_LATE_TO_CHIME) return;
  for (const [index, pitch] of [660, 880].entries()) {
    const [tone, volume] = [
      new OscillatorNode(audio, { frequency: pitch }),
      new GainNode(audio, { gain: 0.12 }),
    ];
    const start = audio.currentTime + index * 0.13;
    volume.gain.setTargetAtTime(0, start + 0.05, 0.06);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  }
}

async function subscribe() {
  if (!("PushManager" in window && isSecureContext)) {
    return isSecureContext
      ? _("Add this site to your home screen first, and open it from there.")
      : _("Alerts need a server with HTTPS.");
  }
  if ((await Notification.requestPermission()) !== "granted")
    return _("This browser is set to block alerts.");
  await navigator.serviceWorker.register(`${root}/service-worker.js`);
  const { key } = await (await fetch(`${root}/alerts`)).json();
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const headers = { "Content-Type": "application/json" };
  const answer = await fetchInLanguage(`${root}/alerts`, {
    method: "POST",
    headers,
    body: JSON.stringify(subscription),
  });
  return answer.ok ? _("Alerts are on, for all your tables.") : (await answer.json()).message;
}

document.addEventListener("click", async (event) => {
  if (!within(event, "#subscribe")) return;
  byId("subscribed").textContent = await subscribe().catch(() => _("This browser could not set up alerts."));
});
