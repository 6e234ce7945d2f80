// Finds room for the dice: near the action, but not over it.

import { all, distance, isVisible, placeOf } from "../../dom.js";
import { clearWindow, towards } from "./places.js";

/** @typedef {import("../../dom.js").Point} Point */

// In pixels.
const EDGE = 8;
const STEP = 16;
const AROUND = 44; // an actor, for the smoke and the net
const HEADROOM = 40; // over an actor, for a shout
// What each fault costs, as pixels further from the action.
const HIDING_AN_ACTOR = 3000;
const HIDING_THE_WAY = 500;
const HIDING_A_TOOL = 400;
const HIDING_A_FIGURE = 25;
const MOVING = 120;

/**
 * The best top left corner for something of that size, in pixels from the corner of the board's box.
 * @param {Point} size
 * @param {Point[]} path the action, on the board
 * @param {number} tallest of its figures, on the board
 * @param {Point | null} last where the dice are now, since a run of rolls reads best in one place
 */
export function clearSpot([wide, tall], path, tallest, last) {
  const { width, height, scale, onScreen } = clearWindow();
  const action = dotted(path.map(onScreen));
  const actors = [...action.slice(0, 1), ...action.slice(-1)];
  const figures = all("#pieces .piece").map((piece) => onScreen(placeOf(piece)));
  const middle = action[Math.floor(action.length / 2)] ?? [width / 2, height / 2];
  const tools = toolCentres();

  /** @param {Point} corner */
  function cost([left, top]) {
    /** @type {(points: Point[], around: number, over: number) => number} */
    const hidden = (points, around, over) =>
      points.filter(
        ([x, y]) =>
          x > left - around && x < left + wide + around && y > top - around && y < top + tall + over,
      ).length;
    return (
      HIDING_AN_ACTOR * hidden(actors, 0, tallest * scale) +
      HIDING_THE_WAY * hidden(actors, AROUND, tallest * scale + HEADROOM) +
      HIDING_THE_WAY * hidden(action, AROUND / 2, AROUND) +
      HIDING_A_TOOL * hidden(tools, AROUND, AROUND) +
      HIDING_A_FIGURE * Math.min(6, hidden(figures, 0, tallest * scale)) +
      (last && distance(last, [left, top]) > STEP ? MOVING : 0) +
      distance(middle, [left + wide / 2, top + tall / 2])
    );
  }

  /** @type {Point[]} */
  const corners = steps(width - wide).flatMap((left) => steps(height - tall).map((top) => [left, top]));
  const costs = corners.map(cost);
  const least = Math.min(...costs);
  return { corner: corners[costs.indexOf(least)], cost: tall > height ? Infinity : least };
}

/** @param {number} room */
function steps(room) {
  if (room <= 2 * EDGE) return [room / 2];
  const count = Math.min(20, Math.ceil((room - 2 * EDGE) / STEP));
  return Array.from({ length: count + 1 }, (_, step) => EDGE + ((room - 2 * EDGE) * step) / count);
}

/**
 * Points all along a path.
 * @param {Point[]} path
 */
function dotted(path) {
  return path.flatMap((point, index) => {
    const next = path[index + 1] ?? point;
    const length = Math.floor(distance(point, next) / AROUND) + 1;
    return Array.from({ length }, (_, dot) => towards(point, next, dot * AROUND));
  });
}

/** @returns {Point[]} */
function toolCentres() {
  const box = all(".board-box")[0].getBoundingClientRect();
  return all(".board-box :is(#overview, .tools button)")
    .filter(isVisible)
    .map((tool) => tool.getBoundingClientRect())
    .map(({ x, y, width, height }) => [x + width / 2 - box.x, y + height / 2 - box.y]);
}
