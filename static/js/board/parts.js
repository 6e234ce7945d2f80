// The whole of the live page, kept up from frames that carry only what changed. See app/web/render/parts.py.

const HELD = /<!--([\w-]+)-->/g;

export class Parts {
  /** @type {Record<string, string>} as the server sent them */
  #sent = {};
  /** @type {Record<string, string>} by the id of their place in the page */
  whole = {};

  /**
   * Gives the whole parts that this changes.
   * @param {Record<string, string>} changed
   */
  update(changed) {
    Object.assign(this.#sent, changed);
    const redrawn = Object.entries(this.#sent)
      .filter(([id]) => !id.startsWith("."))
      .map(([id, text]) => [id, text.replace(HELD, (_, name) => this.#sent[`.${name}`])])
      .filter(([id, text]) => text !== this.whole[id]);
    const parts = Object.fromEntries(redrawn);
    Object.assign(this.whole, parts);
    return parts;
  }
}
