// Chimes when the turn comes back from someone else. Passing a shared device on is not that.

import { on } from "../signals.js";
import { play } from "./player.js";

/** @type {number | null} the step that gave the player their turn, until the show reaches it */
let due = null;

on("heard", ({ frame, before }) => {
  if (!frame.acting) due = null;
  else if (before && !before.acting) due = frame.seq;
  // Nobody is watching the show, so there is no verdict to give away.
  if (document.hidden) chimeIfDue(frame.seq);
});
on("shown", ({ frame }) => chimeIfDue(frame.seq));

/** @param {number} seq */
function chimeIfDue(seq) {
  if (due === null || seq < due) return;
  due = null;
  play("turn");
}
