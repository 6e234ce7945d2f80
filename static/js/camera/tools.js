// What lies over a freely measured board: its map, its edge marks, its scale bar and its own buttons.
import { byId } from "../dom.js";
import { _ } from "../language.js";
import { on } from "../signals.js";
import { EdgeMarks } from "./edge-marks.js";
import { Overview } from "./overview.js";

const SCALE_BAR = 80; // screen pixels, at most

/**
 * @param {import("./director.js").Director} director
 * @param {import("../input/hand.js").Hand} hand
 */
export function layOutTools(director, hand) {
  const { viewport } = director;
  if (!document.getElementById("overview")) return;
  viewport.addEventListener("rested", () => {
    showScale(viewport);
    byId("board-tools").classList.toggle("taken-over", viewport.takenOver);
  });
  // The buttons and the map take their places first, and the marks then keep clear of them.
  new Overview(viewport);
  new EdgeMarks(viewport, hand);
  byId("follow").addEventListener("click", () => director.handBack());

  const lasso = document.getElementById("lasso-button");
  if (!lasso) return;
  lasso.addEventListener("click", () => {
    lasso.setAttribute("aria-pressed", String(lasso.getAttribute("aria-pressed") !== "true"));
  });
  const offerLasso = () => {
    lasso.hidden = hand.armed || !document.querySelector(".piece.ready");
    if (lasso.hidden) lasso.setAttribute("aria-pressed", "false");
  };
  on("previewed", offerLasso);
  on("shown", offerLasso);
}

/** @param {import("./viewport.js").Viewport} viewport */
function showScale({ measure, pixel }) {
  if (!measure) return;
  const pixelsPerUnit = measure.scale / pixel;
  const length = [20, 10, 5, 2, 1].find((units) => units * pixelsPerUnit <= SCALE_BAR) ?? 1;
  byId("scale-bar").textContent = _("{length} {unit}", { length, unit: measure.unit });
  byId("scale-bar").style.width = `${length * pixelsPerUnit}px`;
}
