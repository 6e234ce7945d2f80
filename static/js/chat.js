// The table's chat. A new remark also shows for a moment over the page, unless chat is muted.
import { ask } from "./asking.js";
import { byId, root, within } from "./dom.js";
import { Switch } from "./switches.js";

/** @typedef {{id: number, seat: number | null, name: string, text: string}} Remark */

const BUBBLE_TIME = 5000;

export class Chat {
  /** @type {Map<number, Remark>} */
  #remarks = new Map();
  #unread = 0;
  #bubbleTimer = 0;
  #muted = new Switch("mute", false, () => this.#show());
  #dialog = /** @type {HTMLDialogElement} */ (byId("chat"));

  /** @param {string} table its id */
  constructor(table) {
    this.url = `${root}/api/v1/matches/${table}/chat`;
    const field = /** @type {HTMLInputElement} */ (byId("remark"));
    byId("chat-form").addEventListener("submit", async (event) => {
      event.preventDefault();
      if (await this.#say(field.value)) field.value = "";
    });
    document.addEventListener("click", (event) => {
      const reaction = within(event, "[data-reaction]");
      if (reaction) this.#say(reaction.textContent ?? "").then((said) => said && this.#dialog.close());
      if (within(event, '[data-open="chat"]')) requestAnimationFrame(() => this.#show());
    });
  }

  /** After connecting, and at the end, when the spectators' remarks are opened to the players. */
  async catchUp() {
    const remarks = await ask(this.url);
    if (!Array.isArray(remarks)) return;
    this.#unread += remarks.filter(({ id }) => !this.#remarks.has(id)).length;
    for (const remark of remarks) this.#remarks.set(remark.id, remark);
    this.#show();
  }

  /** @param {Remark} remark */
  hear(remark) {
    if (this.#remarks.has(remark.id)) return;
    this.#remarks.set(remark.id, remark);
    this.#unread += 1;
    this.#show();
    if (this.#muted.on || this.#dialog.open || remark.text === byId("rematch-offer").dataset.remark) return;
    byId("bubble").replaceChildren(line(remark));
    clearTimeout(this.#bubbleTimer);
    this.#bubbleTimer = setTimeout(() => byId("bubble").replaceChildren(), BUBBLE_TIME);
  }

  /** @param {string} text */
  async #say(text) {
    if (!("known" in this.#dialog.dataset))
      await fetch(`${byId("table").dataset.url}/guest`, { method: "POST" });
    const answer = await ask(this.url, { text });
    byId("chat-problem").textContent = answer.refusal ?? "";
    if (!answer.refusal) this.hear(answer);
    return !answer.refusal;
  }

  #show() {
    if (this.#dialog.open || this.#muted.on) this.#unread = 0;
    byId("unread").textContent = this.#unread ? String(this.#unread) : "";
    const ordered = this.#muted.on ? [] : [...this.#remarks.values()].sort((a, b) => a.id - b.id);
    byId("remarks").replaceChildren(...ordered.map(line));
    byId("remarks").scrollTop = byId("remarks").scrollHeight;
    this.#showRematch();
  }

  /** A finished match never changes, so the offer travels as a remark. */
  #showRematch() {
    const offer = byId("rematch-offer");
    const asked = [...this.#remarks.values()].filter(
      ({ seat, text }) => seat !== null && text === offer.dataset.remark,
    );
    offer.hidden = !asked.length || asked.some(({ seat }) => document.querySelector(`#seat-${seat} .own`));
    byId("challenger").textContent = asked[0]?.name ?? "";
  }
}

/** @param {Remark} remark */
function line({ seat, name, text }) {
  const [row, who, what] = ["p", "b", "bdi"].map((tag) => document.createElement(tag));
  who.textContent = seat === null ? `${name} (watching)` : name;
  what.textContent = text;
  row.append(who, " ", what);
  return row;
}
