// An event's news, at a table. What has been dismissed stays away in this tab.
import { byId, within } from "../dom.js";

const call = byId("call");
const dismissed = /** @type {HTMLInputElement} */ (byId("dismissed"));
const key = `dismissed:${dismissed.dataset.event}`;
dismissed.value = sessionStorage.getItem(key) ?? "";

call.addEventListener("click", (event) => {
  const button = within(event, "[data-dismiss]");
  if (!button) return;
  dismissed.value += ` ${button.dataset.dismiss}`;
  sessionStorage.setItem(key, dismissed.value);
  button.closest("p")?.remove();
});

// The host may allow or stop typing at any time, and a tournament game's end opens it to spectators.
new MutationObserver(() => {
  const typing = document.getElementById("typing");
  if (typing) byId("chat-form").hidden = typing.dataset.allowed !== "true";
}).observe(call, { subtree: true, childList: true, attributes: true });

// The first request waits until it can say what has been dismissed.
addEventListener("load", () => call.dispatchEvent(new Event("ready")));
