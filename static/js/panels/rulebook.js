// The rulebook at the table. A refusal or a line of the play-by-play opens it at its own rules.

import { all, byId, isVisible, within } from "../dom.js";
import { _, fetchInLanguage } from "../language.js";

/** @type {Promise<void> | null} */
let loaded = null;

async function load() {
  const response = await fetchInLanguage(byId("rulebook").dataset.url ?? "");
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
    byId("rulebook").textContent = _(
      "The rules could not be fetched. Close this, and try again in a moment.",
    );
  });
  await loaded;
  const rule = document.getElementById(link.dataset.rule ?? "");
  const cited = (link.dataset.rules ?? link.dataset.rule ?? "").split(" ");
  for (const other of all(".rule")) other.classList.toggle("asked", cited.includes(other.id));
  if (rule) rule.scrollIntoView();
  else byId("rulebook").scrollTop = 0;
});

// The play-by-play is one Tab stop. Inside it, the up and down arrows go from line to line.
byId("lines").addEventListener("keydown", (event) => {
  const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!way) return;
  const links = all("#lines [data-rule]").filter(isVisible);
  const from = links.findIndex((link) => link.matches(":focus"));
  const next = from < 0 ? links.at(-1) : links[from + way];
  if (!next) return;
  event.preventDefault();
  next.focus();
});
