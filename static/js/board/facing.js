// Figures face the way that they last went or shot. The server draws them all facing the middle.

import { byId } from "../dom.js";
import { on } from "../signals.js";

/** @typedef {[seq: number, piece: string, bearing: number]} Turn */

const SIDEWAYS = 0.1; // the least share of a path that must run across the screen for it to turn a figure

/** @type {Turn[]} oldest first. Bearings are the game's own, since a shared device turns the board round. */
const turns = JSON.parse(byId("table").dataset.opening ?? "").turns ?? [];

const boardBearing = () => (Number(byId("pieces").dataset.facing) * Math.PI) / 180;

/**
 * As `turns` in app/web/render/standing.py.
 * @param {import("./cues.js").Cue} cue
 * @returns {[piece: string, bearing: number] | null}
 */
function turnIn(cue) {
  if (!("piece" in cue && "path" in cue && cue.piece)) return null;
  const [[x, y], [toX, toY]] = [cue.path[0], cue.path[cue.path.length - 1]];
  const bearing = Math.atan2(toX - x, y - toY);
  return Math.abs(Math.sin(bearing)) > SIDEWAYS ? [cue.piece, bearing + boardBearing()] : null;
}

/**
 * @param {string} piece
 * @param {number} bearing in radians
 */
function face(piece, bearing) {
  const side = Math.sin(bearing - boardBearing()) < 0 ? "left" : "right";
  const figure = document.getElementById(`piece-${piece}`);
  if (figure && figure.dataset.faces !== side) figure.dataset.faces = side;
}

function faceAsLastTurned() {
  const latest = new Map(turns.map(([, piece, bearing]) => [piece, bearing]));
  for (const [piece, bearing] of latest) face(piece, bearing);
}

on("cue", (cue) => {
  const turn = turnIn(cue);
  if (turn) face(...turn);
});
on("drawn", faceAsLastTurned);
on("shown", ({ frame }) => {
  for (const { seq, cues } of frame.lines ?? []) {
    for (const turn of cues.map(turnIn)) if (turn) turns.push([seq, ...turn]);
  }
  faceAsLastTurned();
});
