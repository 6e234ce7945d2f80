// An event's news, at a table. What has been dismissed stays away in this tab.
import { byId, within } from "../dom.js";

const call = byId("call");
const key = `dismissed:${byId("coming-back").dataset.event}`;
const dismissed = () => sessionStorage.getItem(key)?.split(" ") ?? [];

function tidy() {
  for (const notice of dismissed()) document.getElementById(`notice-${notice}`)?.remove();
  // The host may allow or stop typing at any time, and a tournament game's end opens it to spectators.
  const typing = document.getElementById("typing");
  if (typing) byId("chat-form").hidden = typing.dataset.allowed !== "true";
}

call.addEventListener("click", (event) => {
  const button = within(event, "[data-dismiss]");
  if (!button) return;
  sessionStorage.setItem(key, [...dismissed(), button.dataset.dismiss].join(" "));
  tidy();
});
new MutationObserver(tidy).observe(call, { subtree: true, childList: true, attributes: true });
tidy();
