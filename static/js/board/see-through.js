// Whatever hides a figure that matters turns see-through: tall scenery before any figure, and
// figures before one that is in hand, aimed at or has the keyboard's focus.

import { all, byId, placeOf } from "../dom.js";
import { on } from "../signals.js";

/** @typedef {{element: HTMLElement | SVGElement, x: number, y: number, half: number, height: number}} Body */

const HIDDEN = 0.25; // the share of a figure that must be covered
const FEW = 12; // when more than this matter at once they are a crowd, and no one of them does

/**
 * Roughly the box that it fills, standing at `x` and `y`.
 * @param {HTMLElement | SVGElement} element
 * @param {number} width as a share of its height
 * @param {number} swell
 * @returns {Body}
 */
function bodyOf(element, width, swell) {
  const [x, y] = placeOf(element);
  const height = Number(element.dataset.height) * swell;
  return { element, x, y, half: (width * height) / 2, height };
}

/**
 * @param {Body} front
 * @param {Body} back
 */
function hides(front, back) {
  if (front.y <= back.y) return false;
  const across =
    Math.min(front.x + front.half, back.x + back.half) - Math.max(front.x - front.half, back.x - back.half);
  const up = back.y - Math.max(front.y - front.height, back.y - back.height);
  return across > 0 && up > 0 && across * up > HIDDEN * 2 * back.half * back.height;
}

function clearTheView() {
  const swell = Number(byId("board").style.getPropertyValue("--swell")) || 1;
  const figures = all(".piece:not(.rider)").map((piece) => bodyOf(piece, 0.55, swell));
  const targets = new Set(all(".hotspot[data-on]").map((hotspot) => `piece-${hotspot.dataset.on}`));
  const mattering = figures.filter(
    ({ element }) => targets.has(element.id) || element.matches(".picked, :focus"),
  );
  const few = mattering.length > FEW ? [] : mattering;
  for (const figure of figures) {
    const inTheWay = !few.includes(figure) && few.some((one) => hides(figure, one));
    figure.element.classList.toggle("see-through", inTheWay);
  }
  for (const element of all(".scenery")) {
    const thing = bodyOf(element, 0.8, 1);
    element.classList.toggle(
      "see-through",
      figures.some((one) => hides(thing, one)),
    );
  }
}

let due = 0;

/** Once a frame at most, and after the hand has marked what it holds. */
function soon() {
  cancelAnimationFrame(due);
  due = requestAnimationFrame(clearTheView);
}

on("drawn", soon);
on("previewed", soon);
byId("table").addEventListener("focusin", soon);
soon();
