// The editor's page. It knows tools, things and settings, and no game.

import { byId, within } from "../dom.js";
import { listenToBoard } from "./board.js";
import { listenToControls } from "./controls.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { listenToKeys } from "./keyboard.js";
import { Playtest } from "./playtest.js";

const { game = "", opening = "", given } = byId("editor").dataset;
const drafts = new Drafts(game, JSON.parse(opening), given !== undefined);
const editor = new Editor(drafts);
const playtest = new Playtest(drafts);
const WORDS = /** @type {const} */ (["title", "story"]);
const fieldOf = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));

// So that a reload keeps the edits, and does not start again from what was given.
const address = new URL(location.href);
for (const name of ["from", "table", "at"]) address.searchParams.delete(name);
history.replaceState(null, "", address);

listenToBoard(editor);
listenToKeys(editor);
listenToControls(editor);
editor.addEventListener("edited", refresh);
for (const id of WORDS) {
  byId(id).addEventListener("input", () => {
    drafts.write(id, fieldOf(id).value);
    refresh();
  });
}
byId("undo").addEventListener("click", () => step("undo"));
byId("swap").addEventListener("click", () => step("swap"));
byId("redo").addEventListener("click", () => step("redo"));
document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || within(event, "input, textarea"))
    return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? "redo" : "undo");
});
// htmx, which morphs the parts in, loads after this module.
document.addEventListener("DOMContentLoaded", async () => {
  await editor.show();
  // A stored draft that the server no longer takes must not lock the editor. Undo still has it.
  if (editor.refused) drafts.add(drafts.opening.draft);
  refresh();
});
refresh();

/** @param {"undo" | "redo" | "swap"} way */
function step(way) {
  editor.edit(() => {
    drafts[way]();
    return { do: "show" };
  });
}

function refresh() {
  for (const id of WORDS) if (fieldOf(id).value !== drafts.now[id]) fieldOf(id).value = drafts.now[id];
  byId("heading").textContent = drafts.now.title.trim() || (byId("heading").dataset.untitled ?? "");
  fieldOf("undo").disabled = !drafts.canUndo;
  fieldOf("redo").disabled = !drafts.canRedo;
  byId("swap").hidden = !drafts.hasOther;
  playtest.refresh();
}
