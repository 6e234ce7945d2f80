// Keeps the figures and tall scenery in order from back to front. Moving an element redraws all of its
// shapes and takes its focus away, so only those that have changed depth are moved.

import { all, byId, placeOf } from "../dom.js";
import { on } from "../signals.js";

/** @type {WeakMap<Element, number>} the depth at which each was last sorted */
const sortedAt = new WeakMap();

/** @param {Map<Element, number>} depths of those that have moved */
function sort(depths) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  for (const [element, depth] of depths) sortedAt.set(element, depth);
  const order = all("#pieces > [data-y]").sort((a, b) => (sortedAt.get(a) ?? 0) - (sortedAt.get(b) ?? 0));
  for (let index = order.length - 1; index >= 0; index--) {
    const [element, next = null] = [order[index], order[index + 1]];
    if (depths.has(element) && element.nextElementSibling !== next)
      byId("pieces").insertBefore(element, next);
  }
  if (document.activeElement !== focused) focused?.focus({ preventScroll: true });
}

function sortAsDrawn() {
  const moved = all("#pieces > [data-y]").filter((element) => sortedAt.get(element) !== placeOf(element)[1]);
  if (moved.length) sort(new Map(moved.map((element) => [element, placeOf(element)[1]])));
}

/**
 * The server lists the pieces in an order of its own, which a morph would go back to.
 * @param {Element} drawn
 * @param {Element} coming
 */
export function keepOrder(drawn, coming) {
  const places = new Map([...drawn.children].map((child, index) => [child.id, index]));
  const place = (/** @type {Element} */ child) => places.get(child.id) ?? places.size;
  coming.replaceChildren(...[...coming.children].sort((a, b) => place(a) - place(b)));
}

on("drawn", sortAsDrawn);
on("cue", (cue) => {
  if (cue.type !== "Travel") return;
  const piece = document.getElementById(`piece-${cue.piece}`);
  if (piece) sort(new Map([[piece, cue.path[cue.path.length - 1][1]]]));
});
sortAsDrawn();
