// Telling a player that it is their turn: a chime, and under HTTPS an alert when the page is closed.

import { byId, root, within } from "../dom.js";
import { _, fetchInLanguage } from "../language.js";
import "../sound/turn-chime.js";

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
