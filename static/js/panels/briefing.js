// A scenario's story and its house rules, which each player is shown once before they play.

import { byId } from "../dom.js";
import { on } from "../signals.js";

const dialog = /** @type {HTMLDialogElement | null} */ (document.getElementById("briefing"));
const key = `briefed:${byId("table").dataset.table}`;

dialog?.addEventListener("close", () => localStorage.setItem(key, "yes"));
on("shown", ({ frame }) => {
  const due = frame.seat !== null && frame.status === "playing" && !localStorage.getItem(key);
  if (due && dialog?.hasAttribute("data-unasked") && !dialog.open) dialog.showModal();
});
