// How figures get about, and how they leave. A figure's `.lift` is about 100 tall, whatever the zoom.

import { puff } from "./effects.js";
import { above, along, at, clamp, heightOf, towards } from "./places.js";
import { calm } from "./timeline.js";

/**
 * @typedef {import("../../dom.js").Point} Point
 * @typedef {import("./timeline.js").Timeline} Timeline
 * @typedef {{lift: number, tilt: number, stride: number, longest: number, sound: string}} Gait
 */

export const MOVE = 220;
const LEAVE = 480;
const TIME_PER_UNIT = 2.2;
const DUST_CLOUDS = 3;

/** @type {Record<string, Gait>} `stride` is the time of one bob, and `longest` that of the whole way. */
const GAITS = {
  glide: { lift: 0, tilt: 0, stride: 0, longest: 420, sound: "step" },
  walk: { lift: 9, tilt: 5, stride: 140, longest: 420, sound: "step" },
  hop: { lift: 42, tilt: 6, stride: 280, longest: 280, sound: "step" },
  bounce: { lift: 55, tilt: 12, stride: 220, longest: 660, sound: "step" },
  gallop: { lift: 16, tilt: 10, stride: 160, longest: 480, sound: "hooves" },
  bolt: { lift: 20, tilt: 12, stride: 130, longest: 660, sound: "hooves" },
};

/**
 * @param {Timeline} timeline
 * @param {HTMLElement} piece
 * @param {Point[]} path
 * @param {string} name of its gait
 * @param {boolean} lively whether it bobs as it goes
 */
export function travel(timeline, piece, path, name, lively) {
  const [gait, { length, frames }, end] = [GAITS[name], along(path), path[path.length - 1]];
  timeline.sound(gait.sound);
  if (calm.matches) {
    const fadingIn = [0, 1].map((opacity) => ({ ...at(end), opacity }));
    return timeline.run(piece, fadingIn, MOVE);
  }
  const duration = clamp(length * TIME_PER_UNIT, Math.max(MOVE, gait.longest * 0.6), gait.longest);
  if (lively && gait.lift) bob(timeline, piece, gait, duration, Math.sign(end[0] - path[0][0]) || 1);
  if (name === "bolt") raiseDust(timeline, piece, path[0], end, length, duration);
  return timeline.run(piece, frames, duration, { easing: gait.lift ? "linear" : "ease-out" });
}

/**
 * @param {Timeline} timeline
 * @param {HTMLElement} piece
 * @param {Gait} gait
 * @param {number} duration
 * @param {number} way 1 if it goes to the right, and -1 to the left
 */
function bob(timeline, piece, { lift, tilt, stride }, duration, way) {
  const iterations = Math.max(1, Math.round(duration / stride));
  const frames = [
    { transform: "translateY(0) rotate(0deg)", easing: "ease-out" },
    { transform: `translateY(${-lift}px) rotate(${-way * tilt}deg)`, easing: "ease-in" },
    { transform: "translateY(0) rotate(0deg)" },
  ];
  timeline.run(liftOf(piece), frames, duration / iterations, { iterations, easing: "linear" });
}

/**
 * @param {Timeline} timeline
 * @param {HTMLElement} piece
 * @param {Point} from
 * @param {Point} to
 * @param {number} length
 * @param {number} duration
 */
function raiseDust(timeline, piece, from, to, length, duration) {
  const size = heightOf(piece);
  for (let cloud = 0; cloud < DUST_CLOUDS; cloud++) {
    const share = cloud / DUST_CLOUDS;
    const place = towards(from, to, length * share);
    puff(timeline, "dust", place, size * 0.9, {
      to: above(place, size / 4),
      delay: duration * (share + 0.15),
    });
  }
}

/** @type {Record<string, (way: number) => Keyframe[]>} */
const EXITS = {
  topple: (way) => [
    { transform: "translate(0, 0) rotate(0deg)" },
    { transform: `translate(${way * 22}px, -34px) rotate(${way * 50}deg)`, offset: 0.25, easing: "ease-in" },
    { transform: `translate(${way * 34}px, -12px) rotate(${way * 92}deg)`, offset: 0.5 },
    { transform: `translate(${way * 38}px, -12px) rotate(${way * 88}deg)` },
  ],
  flee: (way) => [0, 1, 2, 3, 4].map((step) => at([way * step * 55, step % 2 ? -45 : 0])),
  vanish: () => [
    { transform: "scale(1)" },
    { transform: "scale(1.15)", offset: 0.2 },
    { transform: "scale(0)" },
  ],
};

/**
 * @param {Timeline} timeline
 * @param {HTMLElement} piece
 * @param {string} manner
 */
export function leave(timeline, piece, manner) {
  const backwards = piece.dataset.faces === "left" ? 1 : -1;
  timeline.move(liftOf(piece), EXITS[manner](backwards), LEAVE, { easing: "linear" });
  const fading = [{ opacity: 1 }, { opacity: 1, offset: 0.7 }, { opacity: 0 }];
  return timeline.run(piece, fading, LEAVE, { easing: "linear" });
}

/** @param {Element} piece */
export const liftOf = (piece) => piece.querySelector(".lift") ?? piece;
