// Figures face the way that they last went or shot. The server draws them all facing the middle.

import { byId, placeOf } from "../dom.js";
import { on } from "../signals.js";

/** @typedef {[piece: string, bearing: number]} Turn in the game's compass, since a shared device turns the board */

const SIDEWAYS = 0.1; // the least share of a path that must run across the screen for it to turn a figure
const DEGREE = Math.PI / 180;

/** @type {[seq: number, ...Turn][]} oldest first; see `turns` in app/web/render/figures.py */
const history = JSON.parse(byId("table").dataset.opening ?? "").turns;
/** @type {Turn[]} made in the show, and not yet in the history */
let acted = [];

/**
 * @param {{type: string, piece?: string, path?: import("../dom.js").Point[]}} cue
 * @returns {Turn[]}
 */
function turnsIn({ piece, path }) {
  if (!piece || !path?.length) return [];
  const [[x, y], [toX, toY]] = [path[0], path[path.length - 1]];
  const bearing = Math.atan2(toX - x, y - toY);
  if (Math.abs(Math.sin(bearing)) <= SIDEWAYS) return [];
  return [[piece, bearing / DEGREE + Number(byId("pieces").dataset.facing)]];
}

/**
 * @param {HTMLElement} pieces
 * @param {Turn[]} turns
 */
function face(pieces, turns) {
  const figures = new Map([...pieces.children].map((one) => [one.id, /** @type {HTMLElement} */ (one)]));
  const up = Number(pieces.dataset.facing);
  for (const [piece, bearing] of new Map(turns)) {
    point(figures.get(`piece-${piece}`), Math.sin((bearing - up) * DEGREE));
  }
  // A carrier has his back to what he carries.
  for (const rider of figures.values()) {
    const carrier = rider.classList.contains("rider") && figures.get(`piece-${rider.dataset.piece}`);
    if (carrier) for (const one of [rider, carrier]) point(one, placeOf(carrier)[0] - placeOf(rider)[0]);
  }
}

/**
 * @param {HTMLElement | undefined} figure
 * @param {number} rightward
 */
function point(figure, rightward) {
  const side = rightward < 0 ? "left" : "right";
  if (figure && figure.dataset.faces !== side) figure.dataset.faces = side;
}

/** @param {HTMLElement} pieces of the live board, or of an earlier moment */
export function turnFigures(pieces) {
  if (pieces.dataset.moment) acted = [];
  const moment = Number(pieces.dataset.moment ?? Infinity);
  const past = history.filter(([seq]) => seq <= moment).map(([, ...turn]) => turn);
  face(pieces, [...past, ...acted]);
}

on("cue", (cue) => {
  const turns = turnsIn(cue);
  // A frame does not say which way a strike went, so nobody could be shown that turn after a reload.
  if (cue.type !== "Strike") acted.push(...turns);
  if (turns.length) face(byId("pieces"), turns);
});
on("shown", ({ frame, before }) => {
  if (!before) return;
  const known = history.length;
  for (const { seq, cues } of frame.lines) {
    if (seq > before.seq) for (const turn of cues.flatMap(turnsIn)) history.push([seq, ...turn]);
  }
  acted = [];
  // Cues that were skipped have turned nobody yet.
  if (history.length > known) turnFigures(byId("pieces"));
});
