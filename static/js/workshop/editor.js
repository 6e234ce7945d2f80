// Sends each edit to the server in turn, and shows what comes back.

import { all, byId, morph, root } from "../dom.js";
import { _, fetchInLanguage } from "../language.js";
import { abortAfter } from "../net/request-deadline.js";

const PATIENCE = 15_000;

export class Editor extends EventTarget {
  /** @type {string | null} the tool in hand */
  tool = null;
  /** Whether the server's last answer was that the request is wrong. */
  refused = false;
  #queue = Promise.resolve();
  #waiting = 0;

  /** @param {import("./drafts.js").Drafts} drafts */
  constructor(drafts) {
    super();
    this.drafts = drafts;
  }

  /** @returns {HTMLElement | SVGElement | undefined} the thing that is picked */
  get chosen() {
    return all(".thing.chosen")[0];
  }

  get paints() {
    return Boolean(document.querySelector('[data-paints][aria-pressed="true"]'));
  }

  /** @param {string | null} tool */
  take(tool) {
    this.tool = tool;
    for (const button of all("[data-tool]")) button.ariaPressed = String(button.dataset.tool === tool);
    byId("holding").hidden = !tool;
    byId("held").replaceChildren(
      ...(document.getElementById(`tool-${tool}`)?.cloneNode(true).childNodes ?? []),
    );
    byId("board-box").classList.toggle("placing", Boolean(tool));
  }

  /**
   * @param {object | (() => object | null)} edit a function, where it depends on the edits before it
   * @param {string | null} [selected] if that changes
   */
  edit(edit, selected) {
    return this.inTurn(async () => {
      const [made, box] = [typeof edit === "function" ? edit() : edit, byId("draft-board")];
      if (!made) return;
      const response = await this.ask("edit", {
        edit: made,
        selected: selected === undefined ? this.chosen?.dataset.thing : selected,
        pixels: Math.max(100, Math.min(5000, Math.round(box.getBoundingClientRect().width))),
      });
      if (!response) return;
      const { draft, parts } = await response.json();
      this.drafts.add(draft);
      await morph(parts);
      this.take(document.getElementById(`tool-${this.tool}`) ? this.tool : null);
      this.dispatchEvent(new Event("edited"));
    });
  }

  /** @param {string | null} [selected] */
  show(selected) {
    return this.edit({ do: "show" }, selected);
  }

  /** @param {() => unknown} work */
  inTurn(work) {
    this.#waiting += 1;
    byId("editor").ariaBusy = "true";
    this.#queue = this.#queue
      .then(async () => void (await work()))
      .catch(reportError)
      .finally(() => {
        if (!--this.#waiting) byId("editor").ariaBusy = null;
      });
    return this.#queue;
  }

  /**
   * Resolves to the answer, or says why there is none.
   * @param {string} path
   * @param {object} body
   */
  async ask(path, body) {
    try {
      const response = await fetchInLanguage(`${root}/workshop/${path}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ draft: this.drafts.now.draft, ...body }),
        signal: abortAfter(PATIENCE),
      });
      this.refused = response.status === 422;
      refuse(response.ok ? null : await response.json());
      return response.ok ? response : null;
    } catch {
      refuse({ message: _("The server did not answer. Try again in a moment.") });
      return null;
    }
  }
}

/** @param {{message: string, rule?: string} | null} refusal */
function refuse(refusal) {
  const box = byId("refusal");
  box.hidden = !refusal;
  if (!refusal) return;
  const sentence = document.createElement("span");
  sentence.textContent = refusal.message;
  box.replaceChildren(sentence);
  if (refusal.rule) {
    const link = box.appendChild(document.createElement("a"));
    Object.assign(link, { href: `${byId("editor").dataset.rules}#${refusal.rule}`, target: "_blank" });
    link.textContent = _("Rule {id}", { id: refusal.rule });
  }
  box.scrollIntoView({ block: "nearest" });
}
