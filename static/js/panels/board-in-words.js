// The board in words. It is fetched when opened, and again if the board changes meanwhile.

import { byId, within } from "../dom.js";
import { _ } from "../language.js";
import { ask } from "../net/requests.js";

export class Words {
  #dialog = /** @type {HTMLDialogElement} */ (byId("words"));
  /** @type {number | null} */
  #at = null;
  #asked = 0;

  constructor() {
    document.addEventListener("click", (event) => within(event, '[data-open="words"]') && this.open());
  }

  open() {
    byId("account").textContent = _("One moment…");
    if (!this.#dialog.open) this.#dialog.showModal();
    byId("account").focus();
    this.refresh(this.#at);
  }

  /** @param {number | null} at the earlier step that the board shows, if it is not live */
  async refresh(at) {
    this.#at = at;
    if (!this.#dialog.open) return;
    const asked = ++this.#asked;
    const answer = await ask(at === null ? "words" : `words?at=${at}`);
    if (asked !== this.#asked) return;
    if (answer.refusal) byId("account").textContent = answer.refusal;
    else byId("account").innerHTML = answer.html;
  }
}
