// After a tap on a crowd: a button for each figure that may have been meant.
import { between } from "../camera/boxes.js";
import { portraitOf } from "../camera/portraits.js";
import { byId, within } from "../dom.js";
import { on } from "../signals.js";
import { pressOf } from "./presses.js";

const MOST = 5;
const CLEARANCE = 34; // screen pixels between the tap and the buttons, so that a double tap chooses nobody

export class Chooser {
  #panel = document.getElementById("chooser");

  /** @param {import("../camera/viewport.js").Viewport} viewport */
  constructor(viewport) {
    this.viewport = viewport;
    on("drawn", () => this.close());
    on("previewed", () => this.close());
    // On the board, the pointer closes it, and drops the tap that did so.
    document.addEventListener("pointerdown", (event) => within(event, "#chooser, #board") || this.close());
  }

  get open() {
    return Boolean(this.#panel && !this.#panel.hidden);
  }

  /**
   * @param {(HTMLElement | SVGElement)[]} pieces
   * @param {import("../dom.js").Point} point
   * @param {(piece: HTMLElement | SVGElement, press: import("./presses.js").Press) => void} choose
   */
  offer(pieces, point, choose) {
    const panel = byId("chooser");
    const inOrder = pieces.slice(0, MOST).sort((a, b) => Number(a.dataset.x) - Number(b.dataset.x));
    const buttons = inOrder.map((piece) => {
      const button = document.createElement("button");
      button.append(portraitOf(piece), piece.dataset.name ?? "");
      button.setAttribute("aria-label", piece.getAttribute("aria-label") ?? "");
      button.addEventListener("click", (event) => {
        this.close();
        choose(piece, pressOf(event));
      });
      return button;
    });
    panel.replaceChildren(...buttons);
    panel.hidden = false;
    const { view, width } = this.viewport;
    const [x, y] = [(point[0] - view.x) * view.scale, (point[1] - view.y) * view.scale];
    const above = y - CLEARANCE - panel.offsetHeight;
    panel.style.left = `${between(x - panel.offsetWidth / 2, 8, width - 8 - panel.offsetWidth)}px`;
    panel.style.top = `${above > 0 ? above : y + CLEARANCE}px`;
    if (document.activeElement?.matches("#board:focus-visible")) buttons[0].focus();
  }

  /** Gives whether it was open. */
  close() {
    const { open } = this;
    if (!this.#panel || !open) return false;
    if (this.#panel.contains(document.activeElement)) this.viewport.board.focus({ preventScroll: true });
    this.#panel.hidden = true;
    return true;
  }
}
