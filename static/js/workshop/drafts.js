// The draft, its words and its undo, which this browser keeps. The server's drafts are sealed, and never read here.

const MOST_STEPS = 100;
const MOST_STORED = 20;

/** @typedef {{draft: string, title: string, story: string}} Version */

export class Drafts {
  /** @type {Version[]} */
  #past = [];
  /** @type {Version[]} */
  #undone = [];

  /**
   * @param {string} game
   * @param {Version} opening
   * @param {boolean} given whether it was asked for, and so replaces what is stored.
   */
  constructor(game, opening, given) {
    this.key = `draft:${game}`;
    this.opening = opening;
    // Each tab keeps to its own draft, and a new one takes up the latest.
    this.#past = JSON.parse(sessionStorage.getItem(this.key) ?? localStorage.getItem(this.key) ?? "[]");
    if (given && this.#past.length > 1) localStorage.setItem(this.#aside, JSON.stringify(this.#past.at(-1)));
    this.now = (given ? undefined : this.#past.pop()) ?? opening;
    this.#store();
  }

  get #aside() {
    return `${this.key}:aside`;
  }

  /** Whether a draft was put aside when another scenario was opened. */
  get hasOther() {
    return localStorage.getItem(this.#aside) !== null;
  }

  swap() {
    const other = JSON.parse(localStorage.getItem(this.#aside) ?? "null") ?? this.now;
    localStorage.setItem(this.#aside, JSON.stringify(this.now));
    this.#past.push(this.now);
    this.now = other;
    this.#store();
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** @param {string} draft */
  add(draft) {
    if (draft === this.now.draft) return;
    this.#past = [...this.#past.slice(1 - MOST_STEPS), this.now];
    this.#undone = [];
    this.now = { ...this.now, draft };
    this.#store();
  }

  /**
   * Typing is no step of its own, and undoing an edit of the same scenario keeps it.
   * @param {"title" | "story"} field
   * @param {string} text
   */
  write(field, text) {
    const before = { ...this.now };
    for (const version of [...this.#past, this.now, ...this.#undone]) {
      if (version.title === before.title && version.story === before.story) version[field] = text;
    }
    this.#store();
  }

  undo() {
    this.#step(this.#past, this.#undone);
  }

  redo() {
    this.#step(this.#undone, this.#past);
  }

  /**
   * @param {Version[]} from
   * @param {Version[]} to
   */
  #step(from, to) {
    const version = from.pop();
    if (!version) return;
    to.push(this.now);
    this.now = version;
    this.#store();
  }

  #store() {
    const versions = JSON.stringify([...this.#past.slice(-MOST_STORED), this.now]);
    for (const storage of [sessionStorage, localStorage]) storage.setItem(this.key, versions);
  }
}
