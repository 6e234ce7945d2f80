// The rulebook at the table. A refusal or a line of the play-by-play opens it at its own rule.
import { all, byId, within } from "./dom.js";

/** @type {Promise<void> | null} */
let loaded = null;

async function load() {
  const response = await fetch(byId("rulebook").dataset.url ?? "");
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  byId("rulebook").replaceChildren(...page.querySelectorAll(".prose"));
}

document.addEventListener("click", async (event) => {
  const link = within(event, "[data-rule]");
  if (!link) return;
  event.preventDefault();
  const dialog = /** @type {HTMLDialogElement} */ (byId("rules"));
  if (!dialog.open) dialog.showModal();
  loaded ??= load().catch(() => {
    loaded = null;
    byId("rulebook").textContent = "The rules could not be fetched. Close this, and try again in a moment.";
  });
  await loaded;
  const rule = document.getElementById(link.dataset.rule ?? "");
  for (const other of all(".rule")) other.classList.toggle("asked", other === rule);
  if (rule) rule.scrollIntoView();
  else byId("rulebook").scrollTop = 0;
});
