// Keeps the marks' labels inside the part of the board that can be seen, and off each other.
// It works from their data and not from their boxes, so a drag never waits for a layout.

import { all, byId, placeOf } from "../dom.js";
import { on } from "../signals.js";

/** @typedef {{x: number, y: number, half: number}} Pill its middle and half its width, in screen pixels */
/** @typedef {{x: number, y: number, height: number}} Body its base and its height, likewise */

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

/**
 * Over its figure's head, unless it would hide another's face there and there is room at its shoulder.
 * @param {Pill} pill over the head
 * @param {Body} own
 * @param {Body[]} bodies
 * @param {number} right
 */
function overOrBeside(pill, own, bodies, right) {
  const aside = own.height * 0.36 + pill.half;
  const shoulders = [own.x - aside, own.x + aside].map((x) => ({ ...pill, x, y: own.y - own.height * 0.45 }));
  const hidesNobody = (/** @type {Pill} */ { x, y, half }) =>
    !bodies.some(
      (body) => Math.abs(body.x - x) < half + body.height * 0.1 && y < body.y && y > body.y - body.height,
    );
  const inView = (/** @type {Pill} */ { x, half }) => x > half && x < right - half;
  return [pill, ...shoulders.filter(inView)].find(hidesNobody) ?? pill;
}

function arrange() {
  const labels = all("#marks .label");
  const [pixel, swell] = [setting(board, "--px"), setting(board, "--swell") || 1];
  if (!labels.length || !pixel) return;
  const view = board.viewBox.baseVal;
  const right = view.width / pixel;
  const bottom = view.height / pixel - (setting(board.closest(".board-box"), "--covered") || 0);
  /** @type {(element: HTMLElement | SVGElement, height: string | undefined) => Body} */
  const onScreen = (element, height) => {
    const [x, y] = placeOf(element);
    return { x: (x - view.x) / pixel, y: (y - view.y) / pixel, height: (Number(height) * swell) / pixel };
  };
  const overhead = labels.filter((label) => label.classList.contains("overhead"));
  const bodies = overhead.length ? all(".piece").map((piece) => onScreen(piece, piece.dataset.height)) : [];
  /** @type {Pill[]} */
  const placed = [];
  for (const label of labels) {
    const { rise, width, across, down } = label.dataset;
    const own = onScreen(label, rise);
    const drawn = {
      x: own.x + Number(across),
      y: own.y - own.height + Number(down),
      half: Number(width) / 2,
    };
    const isOverhead = overhead.includes(label);
    // At the edge, the label of a figure that is out of sight would seem to be another's.
    const unseen = isOverhead && (own.x < 0 || own.x > right || own.y < 0 || drawn.y > bottom);
    label.style.visibility = unseen ? "hidden" : "";
    if (unseen) continue;
    const others = bodies.filter((body) => body.x !== own.x || body.y !== own.y);
    const pill = { ...(isOverhead ? overOrBeside(drawn, own, others, right) : drawn) };
    pill.x = Math.max(pill.half + EDGE, Math.min(right - pill.half - EDGE, pill.x));
    pill.y = Math.max(HEIGHT / 2 + EDGE, Math.min(bottom - HEIGHT / 2 - EDGE, pill.y));
    pill.y = clearRow(pill, placed, bottom);
    placed.push(pill);
    label
      .querySelector(".pill")
      ?.setAttribute("transform", `translate(${pill.x - drawn.x} ${pill.y - drawn.y})`);
  }
}

on("previewed", arrange);
new MutationObserver(arrange).observe(board, { attributeFilter: ["viewBox"] });
