// Adds to the pieces what the server leaves to the page: which are ready, which way each faces, and who is in front.

import { byId } from "../dom.js";
import { keepOrder } from "./depth.js";
import { turnFigures } from "./facing.js";
import "./see-through.js";
import "./tags.js";

/** @param {HTMLElement} pieces */
function markReady(pieces) {
  const ready = new Set(pieces.dataset.ready?.split(" ").map((id) => `piece-${id}`));
  for (const piece of pieces.children) {
    if (!ready.has(piece.id)) continue;
    piece.classList.add("ready");
    piece.setAttribute("tabindex", "0");
  }
}

/**
 * Dresses the new pieces before they are morphed in, so that those that have not changed are left alone.
 * @param {Element} _element
 * @param {{oldNode: HTMLElement, newNode: HTMLElement}} morph
 */
function beforeMorph(_element, { oldNode, newNode }) {
  if (oldNode.id !== "pieces") return;
  keepOrder(oldNode, newNode);
  markReady(newNode);
  turnFigures(newNode);
}

// htmx loads after this module.
document.addEventListener("DOMContentLoaded", () => {
  /** @type {any} */ (window).htmx.registerExtension("figures", { htmx_before_morph_node: beforeMorph });
});
markReady(byId("pieces"));
turnFigures(byId("pieces"));
