// Telling a player that it is their turn: a chime, and under HTTPS an alert when the page is closed.

import { byId, root, within } from "../dom.js";
import { _, fetchInLanguage, language } from "../language.js";
import "../sound/turn-chime.js";

const WORDED_IN = "alerts-language";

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
  const answer = await register(subscription);
  return answer.ok ? _("Alerts are on, for all your tables.") : (await answer.json()).message;
}

/** @param {PushSubscription} subscription */
async function register(subscription) {
  const answer = await fetchInLanguage(`${root}/alerts`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(subscription),
  });
  if (answer.ok) localStorage.setItem(WORDED_IN, language);
  return answer;
}

/** The server words alerts in the language of the page that asked for them. */
async function followLanguage() {
  if (localStorage.getItem(WORDED_IN) === language) return;
  const worker = await navigator.serviceWorker?.getRegistration(`${root}/`);
  const subscription = await worker?.pushManager?.getSubscription();
  if (subscription) await register(subscription);
}

followLanguage().catch(() => {}); // it is tried again at the next table

document.addEventListener("click", async (event) => {
  if (!within(event, "#subscribe")) return;
  byId("subscribed").textContent = await subscribe().catch(() => _("This browser could not set up alerts."));
});
