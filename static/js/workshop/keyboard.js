// The editor's board by keyboard: a cursor that taps, and keys that go from thing to thing.

import { all, byId, placeOf, svg } from "../dom.js";
import { tap } from "./board.js";

/** @type {Record<string, import("../dom.js").Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const RESTED = 250; // milliseconds before the cursor's place is read out

/** @param {import("./editor.js").Editor} editor */
export function listenToKeys(editor) {
  const step = () => Number(byId("draft-board").dataset.step);
  /** @type {import("../dom.js").Point} off the middle, which on a grid may lie between cells */
  let cursor = [500 + step() / 4, 500 - step() / 4];
  let reading = 0;

  /** @param {import("../dom.js").Point} point */
  function moveTo(point) {
    cursor = [Math.max(0, Math.min(1000, point[0])), Math.max(0, Math.min(1000, point[1]))];
    const cross = svg("path", { class: "cursor", d: `M${cursor}m-18 0h36m-18-18v36` });
    byId("overlay").replaceChildren(cross);
    cross.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  async function readOut() {
    const answer = await editor.ask("where", { point: cursor });
    if (answer) byId("cursor-place").textContent = (await answer.json()).where;
  }

  /** @param {number} way */
  function pickNext(way) {
    const things = all(".thing").reverse();
    const from = editor.chosen ? things.indexOf(editor.chosen) : Math.min(0, -way);
    const next = things.at((from + way) % things.length);
    if (!next) return;
    editor.take(null);
    moveTo(placeOf(next));
    editor.show(next.dataset.thing);
  }

  byId("board-box").addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, key] = [ARROWS[event.key], event.key.toLowerCase()];
    if (arrow) {
      const length = step() / (event.shiftKey ? 4 : 1);
      moveTo([cursor[0] + arrow[0] * length, cursor[1] + arrow[1] * length]);
      clearTimeout(reading);
      reading = setTimeout(readOut, RESTED);
    } else if (key === "enter" || key === " ") {
      const point = cursor;
      editor.inTurn(() => void tap(editor, point, 0));
    } else if (key === "n" || key === "p") editor.inTurn(() => pickNext(key === "n" ? 1 : -1));
    else if (key === "delete" || key === "backspace") {
      editor.edit(() => (editor.chosen ? { do: "remove", thing: editor.chosen.dataset.thing } : null));
    } else if (key === "escape") editor.tool ? editor.take(null) : editor.show(null);
    else return;
    event.preventDefault();
  });
}
