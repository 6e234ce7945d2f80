// Keeps the marks' labels inside the part of the board that can be seen, and off each other.
// It works from their data and not from their boxes, so a drag never waits for a layout.

import { all, byId, placeOf } from "../dom.js";
import { on } from "../signals.js";

/** @typedef {{x: number, y: number, half: number}} Pill its middle and half its width, in screen pixels */

const HEIGHT = 24; // pixels, with a little air
const EDGE = 3;
const board = /** @type {SVGSVGElement} */ (/** @type {Element} */ (byId("board")));

/**
 * @param {Element | null} element
 * @param {string} name
 */
const setting = (element, name) =>
  Number.parseFloat(/** @type {HTMLElement} */ (element).style.getPropertyValue(name));

/**
 * The nearest row, above or below, where it hides none of the others.
 * @param {Pill} pill
 * @param {Pill[]} others
 * @param {number} bottom
 */
function clearRow({ x, y, half }, others, bottom) {
  const beside = others.filter((other) => Math.abs(other.x - x) < other.half + half);
  const rows = [y, ...beside.flatMap((other) => [other.y - HEIGHT, other.y + HEIGHT])]
    .filter((row) => row >= HEIGHT / 2 && row <= bottom - HEIGHT / 2)
    .filter((row) => beside.every((other) => Math.abs(other.y - row) > HEIGHT - 1));
  return rows.sort((a, b) => Math.abs(a - y) - Math.abs(b - y))[0] ?? y;
}

function arrange() {
  const labels = all("#marks .label");
  const [pixel, swell] = [setting(board, "--px"), setting(board, "--swell") || 1];
  if (!labels.length || !pixel) return;
  const view = board.viewBox.baseVal;
  const right = view.width / pixel;
  const bottom = view.height / pixel - (setting(board.closest(".board-box"), "--covered") || 0);
  /** @type {Pill[]} */
  const placed = [];
  for (const label of labels) {
    const { rise, width, across, down } = label.dataset;
    const [footX, footY] = [(placeOf(label)[0] - view.x) / pixel, (placeOf(label)[1] - view.y) / pixel];
    const [x, y] = [footX + Number(across), footY - (Number(rise) * swell) / pixel + Number(down)];
    // At the edge, the label of a figure that is out of sight would seem to be another's.
    const unseen =
      label.classList.contains("overhead") && (footX < 0 || footX > right || footY < 0 || y > bottom);
    label.style.visibility = unseen ? "hidden" : "";
    if (unseen) continue;
    const half = Number(width) / 2;
    const pill = {
      x: Math.max(half + EDGE, Math.min(right - half - EDGE, x)),
      y: Math.max(HEIGHT / 2 + EDGE, Math.min(bottom - HEIGHT / 2 - EDGE, y)),
      half,
    };
    pill.y = clearRow(pill, placed, bottom);
    placed.push(pill);
    label.querySelector(".pill")?.setAttribute("transform", `translate(${pill.x - x} ${pill.y - y})`);
  }
}

on("previewed", arrange);
new MutationObserver(arrange).observe(board, { attributeFilter: ["viewBox"] });
