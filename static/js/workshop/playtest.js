// A playtest runs for as long as its socket is open. The server remembers its games, so one can carry on.

import { byId, root } from "../dom.js";
import { _, language } from "../language.js";

export class Playtest {
  /** @type {WebSocket | null} */
  #socket = null;
  #tested = "";

  /** @param {import("./drafts.js").Drafts} drafts */
  constructor(drafts) {
    this.drafts = drafts;
    this.key = `${drafts.key}:tested`;
    byId("run").addEventListener("click", () => this.run());
    byId("cancel").addEventListener("click", () => {
      sessionStorage.removeItem(this.key);
      this.#stop("");
    });
    if (sessionStorage.getItem(this.key) === drafts.now.draft) this.run();
  }

  run() {
    this.#stop("");
    this.#tested = this.drafts.now.draft;
    sessionStorage.setItem(this.key, this.#tested);
    const url = new URL(`${root}/workshop/playtest?lang=${language}`, location.href);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    socket.onopen = () => socket.send(this.#tested);
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#stop(_("The playtest was cut off. Run it again to carry on."));
    this.#socket = socket;
    byId("findings").replaceChildren();
    byId("progress").setAttribute("value", "0");
    this.refresh();
  }

  refresh() {
    const [running, outdated] = [Boolean(this.#socket), this.#tested !== this.drafts.now.draft];
    const focused = document.activeElement;
    byId("cancel").hidden = byId("progress").hidden = !running;
    byId("run").hidden = running && !outdated;
    byId("outdated").hidden = !(this.#tested && outdated);
    if (focused instanceof HTMLElement && focused.hidden) byId(running ? "cancel" : "run").focus();
  }

  /** @param {{share: number, html: string, message?: string}} news */
  #hear({ share, html, message }) {
    if (message) return this.#stop(message);
    byId("findings").innerHTML = html;
    byId("progress").setAttribute("value", String(share));
    if (share === 1) this.#stop("");
  }

  /** @param {string} problem */
  #stop(problem) {
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
    this.#socket = null;
    byId("playtest-problem").textContent = problem;
    this.refresh();
  }
}
