// The end of a game: its fanfare, putting it away to see the board, and fetching the series.
// The finish is redrawn with the frames, so its state is kept in classes on the table.

import { byId, within } from "../dom.js";
import { pressOf } from "../input/presses.js";
import { on } from "../signals.js";
import { play } from "../sound/player.js";

const FANFARE = 5000; // milliseconds, after which everything has come to rest
const TIME_TO_SEE = 1500; // before which a tap on the board was meant for the game or the show
const SCRAPS = 56;

const table = byId("table");
const isThere = () => !byId("finish").hidden;

let wasThere = isThere();
let isNews = !wasThere;
let appeared = 0;
let resting = 0;

on("drawn", look);
on("shown", ({ before }) => {
  look();
  // A page's socket sends a frame when it connects, and a finished game sends no others.
  if (before) document.getElementById("series")?.dispatchEvent(new Event("finished"));
});

document.addEventListener("click", (event) => {
  if (within(event, "#finish-switch")) table.classList.toggle("finish-away");
  else if (within(event, ".celebration") && pressOf(event).began > appeared + TIME_TO_SEE) putAway();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !within(event, "dialog")) putAway();
});
// The pieces are hidden under the finish, and the keyboard must not lead to what cannot be seen.
document.addEventListener("focusin", (event) => {
  if (within(event, ".piece") && performance.now() > appeared + TIME_TO_SEE) putAway();
});

function putAway() {
  if (isThere()) table.classList.add("finish-away");
}

/** A replay ends with a fanfare too. Stepping to the end by hand is a way to see the last position. */
function look() {
  const there = isThere();
  if (there && !wasThere) {
    const celebrating = isNews || table.classList.contains("replaying");
    table.classList.toggle("finish-away", !celebrating);
    if (celebrating) celebrate();
    isNews = false;
  }
  wasThere = there;
  table.classList.toggle("celebrated", Boolean(document.querySelector(".celebration")));
}

function celebrate() {
  const mood = byId("finish").dataset.mood ?? "";
  appeared = performance.now();
  play(mood);
  table.classList.add("fanfare");
  clearTimeout(resting);
  resting = setTimeout(() => table.classList.remove("fanfare"), FANFARE);
  if (mood === "win" && !matchMedia("(prefers-reduced-motion: reduce)").matches) throwConfetti();
}

function throwConfetti() {
  const scraps = Array.from({ length: SCRAPS }, () => {
    const scrap = document.createElement("i");
    for (const name of ["--across", "--drift", "--wait"])
      scrap.style.setProperty(name, Math.random().toFixed(3));
    return scrap;
  });
  document.querySelector("#finish .confetti")?.replaceChildren(...scraps);
}
