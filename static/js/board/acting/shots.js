// Muskets and cannon: the flash and smoke, the ball's flight, and where it comes down.

import { byId, distance, svg } from "../../dom.js";
import { posed, prop, puff } from "./effects.js";
import { above, along, clamp, heightOf, pieceOf, pixel, towards } from "./places.js";
import { calm } from "./timeline.js";
import { liftOf } from "./walks.js";

/**
 * @typedef {import("../../dom.js").Point} Point
 * @typedef {import("./timeline.js").Timeline} Timeline
 * @typedef {import("../cues.js").Missile} Missile
 */

const MUSKET_FLIGHT = 240;
const CANNON_FLIGHT = 480;
const ROLLING_PER_UNIT = 2.4;
const LONGEST_ROLL = 200;
const IMPACT = 140;
const CANNONBALL = 17; // pixels across
const ARC_STEPS = 12;

/**
 * @param {Timeline} timeline
 * @param {Missile} missile
 */
export function fly(timeline, missile) {
  if (!missile.piece) return roll(timeline, missile);
  return missile.lobbed ? lob(timeline, missile) : shoot(timeline, missile);
}

/**
 * @param {Timeline} timeline
 * @param {import("../cues.js").Blast} blast
 */
export function explode(timeline, { path: [place], radius }) {
  timeline.sound("cannon");
  for (const [across, up] of [
    [-0.6, 0.1],
    [0.6, 0.2],
    [0, 0.7],
  ]) {
    const centre = above([place[0] + across * radius, place[1]], up * radius);
    puff(timeline, "smoke", centre, 1.4 * radius, { to: above(centre, radius / 2), delay: 80 });
  }
  puff(timeline, "impact", place, 2.4 * radius);
  return timeline.pause(IMPACT);
}

/**
 * The flash, the smoke and the kick. Gives the muzzle's place.
 * @param {Timeline} timeline
 * @param {Missile} missile
 * @param {number} size of the smoke, as a share of the figure
 */
function fire(timeline, { piece: id, path: [from, to] }, size) {
  const piece = pieceOf(id);
  const height = heightOf(piece);
  const muzzle = above(towards(from, to, height * 0.45), height * 0.4);
  const drift = (/** @type {number} */ share) =>
    above(towards(muzzle, to, height * share), height * share * 0.6);
  puff(timeline, "smoke", drift(0.3), height * size, { to: drift(0.7), delay: 50 });
  puff(timeline, "impact", muzzle, height * size * 0.8);
  const back = to[0] < from[0] ? 1 : -1;
  const recoil = { transform: `translateX(${back * 14}px) rotate(${back * 10}deg)`, offset: 0.2 };
  if (piece) timeline.move(liftOf(piece), [recoil], MUSKET_FLIGHT);
  return { muzzle, height };
}

/**
 * @param {Timeline} timeline
 * @param {Missile} missile
 */
async function shoot(timeline, missile) {
  timeline.sound("musket");
  const { muzzle, height } = fire(timeline, missile, 0.8);
  const target = missile.path[1];
  // A miss kicks up the ground, wide of its mark.
  const wide = target[0] < muzzle[0] ? -1 : 1;
  const end = missile.hits
    ? above(target, height * 0.4)
    : above([target[0] + wide * height * 0.65, target[1]], 0);
  await flight(timeline, [muzzle, end], 9 * pixel(), MUSKET_FLIGHT);
  puff(timeline, missile.hits ? "impact" : "dust", end, height * 0.75);
  await timeline.pause(IMPACT);
}

/**
 * @param {Timeline} timeline
 * @param {Missile} missile
 */
async function lob(timeline, missile) {
  timeline.sound("cannon");
  const { muzzle, height } = fire(timeline, missile, 1.15);
  const [from, to] = missile.path;
  const [length, size] = [distance(muzzle, to), CANNONBALL * pixel()];
  const arc = Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const share = step / ARC_STEPS;
    return above(
      towards(muzzle, to, length * share),
      4 * share * (1 - share) * Math.min(length * 0.25, 4 * size),
    );
  });
  if (!calm.matches) {
    const shadow = prop("ball-shadow", size);
    timeline.flourish(shadow, along([from, to]).frames, CANNON_FLIGHT, { easing: "linear" });
  }
  await flight(timeline, arc, size, CANNON_FLIGHT, 1.5);
  timeline.sound("kick");
  puff(timeline, "dust", to, height, { to: above(to, height / 5) });
}

/**
 * A ball, with a streak behind it.
 * @param {Timeline} timeline
 * @param {Point[]} path
 * @param {number} size
 * @param {number} duration
 * @param {number} largest how it swells at the top of its flight
 */
function flight(timeline, path, size, duration, largest = 1) {
  if (calm.matches) return timeline.pause(duration);
  const look = { class: "streak", points: path.join(" "), pathLength: 100, "stroke-width": size * 0.55 };
  const streak = byId("effects").appendChild(svg("polyline", look));
  timeline.flourish(streak, [{ strokeDashoffset: 45 }, { strokeDashoffset: -55 }], duration, {
    easing: "linear",
  });
  const frames = along(path).frames.map(({ offset }, step) => ({
    ...posed(path[step], 1 + (largest - 1) * Math.sin(Math.PI * (offset ?? 0))),
    offset,
  }));
  timeline.flourish(prop("ball", size), frames, duration, { easing: "linear" });
  return timeline.pause(duration);
}

/**
 * @param {Timeline} timeline
 * @param {Missile} missile
 */
async function roll(timeline, { path, hits }) {
  const { length, frames } = along(path);
  const duration = clamp(length * ROLLING_PER_UNIT, 0, LONGEST_ROLL);
  if (!calm.matches)
    timeline.flourish(prop("ball", CANNONBALL * pixel()), frames, duration, { easing: "linear" });
  await timeline.pause(duration);
  const height = heightOf(null);
  if (hits) puff(timeline, "impact", above(path[path.length - 1], height / 3), height);
}
