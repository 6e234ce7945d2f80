// The TV: it moves on when its programme ends, and leaves a stand-by programme as soon as a table is live.

import { root } from "../dom.js";
import { ask } from "../net/requests.js";

const LOOK_EVERY = 5000;
const RESULT_TIME = 8000;
const QUIET_TIME = 45_000;

export class Tv {
  #quietSince = performance.now();

  /**
   * @param {string} table
   * @param {"live" | "replay" | "computers"} kind
   */
  constructor(table, kind) {
    this.next = `${root}/tv?after=${table}`;
    this.kind = kind;
    setInterval(async () => {
      const { table: liveliest } = await ask(`${root}/tv/live`);
      const quiet = kind !== "live" || performance.now() - this.#quietSince > QUIET_TIME;
      const elsewhere = liveliest ? liveliest !== table : liveliest === null && kind === "live";
      if (quiet && elsewhere) location.replace(this.next);
    }, LOOK_EVERY);
  }

  /** @param {string} status */
  saw(status) {
    this.#quietSince = performance.now();
    if (status === "over" && this.kind !== "replay") this.moveOn();
  }

  moveOn() {
    setTimeout(() => location.replace(this.next), RESULT_TIME);
  }
}
