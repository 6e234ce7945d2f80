// The table's chat. A new remark also shows for a moment over the page, unless chat is muted.

import { all, byId, isVisible, root, within } from "../dom.js";
import { randomId } from "../ids.js";
import { _ } from "../language.js";
import { ask } from "../net/requests.js";
import { Switch } from "./switches.js";
import { closeDrawer } from "./tabs.js";

/** @typedef {{id: number, seat: number | null, name: string, text: string}} Remark */

const BUBBLE_TIME = 5000;
const DOUBLE_TAP = 700;

export class Chat {
  /** @type {Map<number, Remark>} */
  #remarks = new Map();
  /** The latest that was sent. Until it expires, the same words keep their id and are posted once. */
  #sent = { text: "", id: "", expires: 0 };
  /** @type {Promise<any> | null} */
  #joining = null;
  #bubbleTimer = 0;
  /** The remark that the reader is about to report or block. */
  #flagged = 0;
  #muted = new Switch("mute", false, () => this.#show());
  #panel = byId("chat");

  /**
   * @param {string} table its id
   * @param {() => number[]} ownSeats
   */
  constructor(table, ownSeats) {
    this.ownSeats = ownSeats;
    this.readKey = `read:${table}`;
    this.url = `${root}/api/v1/matches/${table}/chat`;
    const field = /** @type {HTMLInputElement} */ (byId("remark"));
    byId("chat-form").addEventListener("submit", async (event) => {
      event.preventDefault();
      if (await this.#say(field.value)) field.value = "";
    });
    document.addEventListener("click", (event) => {
      const reaction = within(event, "[data-reaction]");
      if (reaction) this.#say(reaction.textContent ?? "").then((said) => said && closeDrawer());
      const flag = within(event, ".flag");
      if (flag) this.#askAbout(Number(flag.dataset.remark));
      const choice = within(event, "[data-flag]");
      if (choice) this.#flag(choice.dataset.flag ?? "");
    });
    // However the chat comes into view, its remarks are then read.
    new ResizeObserver(() => this.#show()).observe(this.#panel);
  }

  /** After connecting, and at the end, when the spectators' remarks are opened to the players. */
  async catchUp() {
    const before = [...this.#remarks.keys()];
    const remarks = await ask(this.url);
    if (!Array.isArray(remarks)) return;
    // Some may have been removed, or their authors blocked.
    for (const id of before) this.#remarks.delete(id);
    for (const remark of remarks) this.#remarks.set(remark.id, remark);
    this.#show();
  }

  /** @param {Remark} remark */
  hear(remark) {
    if (this.#remarks.has(remark.id)) return;
    this.#remarks.set(remark.id, remark);
    this.#show();
    if (this.#muted.on || isVisible(this.#panel)) return;
    byId("bubble").replaceChildren(line(remark));
    clearTimeout(this.#bubbleTimer);
    this.#bubbleTimer = setTimeout(() => byId("bubble").replaceChildren(), BUBBLE_TIME);
  }

  /** @param {string} text */
  async #say(text) {
    if (text !== this.#sent.text || performance.now() > this.#sent.expires) {
      this.#sent = { text, id: randomId(), expires: Number.POSITIVE_INFINITY };
    }
    const sent = this.#sent;
    const { refusal } = await this.#becomeGuest();
    const answer = refusal ? { refusal } : await ask(this.url, { text, id: sent.id });
    byId("chat-problem").textContent = answer.refusal ?? "";
    if (answer.refusal) return false;
    sent.expires = performance.now() + DOUBLE_TAP;
    this.hear(answer);
    return true;
  }

  /** @param {number} id */
  #askAbout(id) {
    const remark = this.#remarks.get(id);
    if (!remark) return;
    this.#flagged = id;
    byId("flagged").replaceChildren(...line(remark).childNodes);
    byId("flag-answer").textContent = "";
    /** @type {HTMLDialogElement} */ (byId("flagging")).showModal();
  }

  /** @param {string} how "report" or "block" */
  async #flag(how) {
    const joined = how === "block" ? await this.#becomeGuest() : {};
    const answer = joined.refusal ? joined : await ask(`${this.url}/${this.#flagged}/${how}`, {});
    const done =
      how === "block" ? _("They are blocked. Your own page can undo that.") : _("It has been reported.");
    byId("flag-answer").textContent = answer.refusal ?? done;
    await this.catchUp();
  }

  /** @param {Remark} remark */
  #row(remark) {
    const row = line(remark);
    if (this.ownSeats().includes(remark.seat ?? -1)) return row;
    const [template] = /** @type {HTMLTemplateElement} */ (byId("flag-button")).content.children;
    const flag = /** @type {HTMLElement} */ (template.cloneNode(true));
    flag.dataset.remark = String(remark.id);
    row.append(flag);
    return row;
  }

  /** A spectator who came by link is nobody until they first speak. */
  async #becomeGuest() {
    if ("known" in this.#panel.dataset) return {};
    this.#joining ??= ask("guest", {});
    const answer = await this.#joining;
    if (answer.refusal) this.#joining = null;
    return answer;
  }

  #show() {
    const ordered = [...this.#remarks.values()].sort((a, b) => a.id - b.id);
    const muted = this.#muted.on;
    const seen = isVisible(this.#panel) || muted;
    if (seen && ordered.length) localStorage.setItem(this.readKey, ordered.map(({ id }) => id).join());
    const read = (localStorage.getItem(this.readKey) ?? "").split(",").map(Number);
    const unread = ordered.filter(
      ({ id, seat }) => !read.includes(id) && !this.ownSeats().includes(seat ?? -1),
    );
    for (const badge of all(".unread")) badge.textContent = unread.length ? String(unread.length) : "";
    byId("remarks").dataset.empty = muted
      ? _("Chat is muted. The menu can turn it on again.")
      : _("Nobody has said anything yet.");
    byId("remarks").replaceChildren(...(muted ? [] : ordered.map((remark) => this.#row(remark))));
    byId("remarks").scrollTop = byId("remarks").scrollHeight;
  }
}

/** @param {Remark} remark */
function line({ seat, name, text }) {
  const [row, words, who, what] = ["p", "span", "b", "bdi"].map((tag) => document.createElement(tag));
  who.textContent = seat === null ? _("{who} (watching)", { who: name }) : name;
  what.textContent = text;
  words.append(who, " ", what);
  row.append(words);
  return row;
}
