// What opens over the board on a small screen: a tall card, a card's details, and the seats.

import { all, byId, within } from "../dom.js";
import { on } from "../signals.js";

const [sheet] = all(".sheet");
const [boardBox] = all(".board-box");
const [seatsBox] = all(".seats-box");

/** Tells the camera and the overlays how much of the board's foot is hidden. */
function measureCovered() {
  const [board, cover] = [boardBox, sheet].map((one) => one.getBoundingClientRect());
  const overlaps = cover.height > 0 && cover.left < board.right - 1;
  const covered = `${overlaps ? Math.max(0, Math.round(board.bottom - cover.top)) : 0}px`;
  if (boardBox.style.getPropertyValue("--covered") !== covered)
    boardBox.style.setProperty("--covered", covered);
}

/** @param {boolean} open */
function showDetails(open) {
  sheet.classList.toggle("detailed", open);
  document.getElementById("more")?.setAttribute("aria-expanded", String(open));
}

/** @param {boolean} open */
function spreadSeats(open) {
  seatsBox.classList.toggle("spread", open);
  seatsBox.classList.toggle("strip", !open);
  byId("open-seats").setAttribute("aria-expanded", String(open));
}

const sizes = new ResizeObserver(measureCovered);
sizes.observe(sheet);
sizes.observe(boardBox);

// Details stay open while the player compares one aim with another.
on("previewed", (preview) => {
  showDetails(Boolean(preview) && sheet.classList.contains("detailed"));
  measureCovered();
});

document.addEventListener("click", (event) => {
  if (within(event, "#more")) showDetails(!sheet.classList.contains("detailed"));
  if (within(event, "#open-seats")) spreadSeats(seatsBox.classList.contains("strip"));
  else if (!within(event, "#seats") || within(event, ".roster")) spreadSeats(false);
});

seatsBox.addEventListener("keydown", (event) => {
  if (/** @type {KeyboardEvent} */ (event).key === "Escape") spreadSeats(false);
});
