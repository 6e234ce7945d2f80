// A small picture of a piece, for a button that stands for it.
import { svg } from "../dom.js";
import { seatOf } from "./bodies.js";

/** @param {HTMLElement | SVGElement} piece */
export function portraitOf(piece) {
  const seat = seatOf(piece);
  const drawing = svg("use", { href: `#${piece.dataset.art}`, y: Number(piece.dataset.height) ? 50 : 0 });
  const look = seat ? `likeness seat-${seat}` : "likeness";
  const picture = svg("svg", { class: look, viewBox: "-60 -60 120 120", "aria-hidden": "true" }, drawing);
  // The seat's shape tells sides apart without colour.
  if (seat) picture.append(svg("use", { href: `#shape-${seat}`, transform: "translate(-42 42) scale(.3)" }));
  return picture;
}
