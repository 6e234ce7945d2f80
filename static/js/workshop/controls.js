// The editor's buttons and fields. Each carries the edit that it asks for.

import { byId, within } from "../dom.js";

const ZOOMS = 4;

/** @param {import("./editor.js").Editor} editor */
export function listenToControls(editor) {
  document.addEventListener("click", (event) => {
    const button = within(event, "button[data-edit]");
    if (button) editor.edit(() => editOf(button));

    const tool = within(event, "[data-tool]")?.dataset.tool;
    if (tool) {
      editor.take(tool === editor.tool ? null : tool);
      // A key's click has no detail. It goes on to the board, where a finger can go by itself.
      if (editor.tool && !event.detail) byId("board-box").focus();
      else if (editor.tool)
        byId("holding").closest(".middle")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
    }

    if (within(event, "#put-down")) editor.take(null);

    const zoom = within(event, "button[data-zoom]")?.dataset.zoom;
    if (zoom) zoomBy(Number(zoom), editor);

    const how = within(event, "[data-finish]")?.dataset.finish;
    if (how) editor.inTurn(() => finish(how, editor));
  });

  document.addEventListener("change", (event) => {
    const field = /** @type {HTMLSelectElement | null} */ (within(event, "select[data-edit]"));
    if (!field) return;
    const [{ edit = "", field: name = "" }, value] = [field.dataset, JSON.parse(field.value)];
    editor.edit({ ...JSON.parse(edit), [name]: value });
  });
}

/**
 * Read when its turn comes, so that quick taps on a stepper all count.
 * @param {HTMLElement | SVGElement} button
 */
function editOf(button) {
  const edit = JSON.parse(button.dataset.edit ?? "");
  if (edit.do === "start") return { ...edit, seed: crypto.getRandomValues(new Uint32Array(1))[0] };
  const shown = button.dataset.by ? button.parentElement?.querySelector("output")?.dataset : null;
  if (!shown) return edit;
  const value = Number(shown.value) + Number(button.dataset.by);
  return value >= Number(shown.least) && value <= Number(shown.most) ? { ...edit, value } : null;
}

/**
 * @param {number} steps
 * @param {import("./editor.js").Editor} editor
 */
function zoomBy(steps, editor) {
  const box = byId("board-box");
  const across = (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth;
  const down = (box.scrollTop + box.clientHeight / 2) / box.scrollHeight;
  box.dataset.zoom = String(Math.max(1, Math.min(ZOOMS, Number(box.dataset.zoom) + steps)));
  box.scrollTo(
    across * box.scrollWidth - box.clientWidth / 2,
    down * box.scrollHeight - box.clientHeight / 2,
  );
  editor.show();
}

/**
 * @param {string} how
 * @param {import("./editor.js").Editor} editor
 */
async function finish(how, editor) {
  const { title, story } = editor.drafts.now;
  const answer = await editor.ask(`finish/${how}`, { title, story });
  if (!answer) return;
  if (how !== "download") return location.assign((await answer.json()).url);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await answer.blob());
  link.download = decodeURIComponent(answer.headers.get("Content-Disposition")?.split("''")[1] ?? "");
  link.click();
}
