// Deeds at close quarters: a bite, a kick, a blow, a thrown net and a brawl.

import { distance } from "../../dom.js";
import { posed, prop, puff } from "./effects.js";
import { above, at, heightOf, pieceOf, towards } from "./places.js";
import { calm } from "./timeline.js";
import { liftOf } from "./walks.js";

/**
 * @typedef {import("../../dom.js").Point} Point
 * @typedef {import("./timeline.js").Timeline} Timeline
 */

const LUNGE = 220;
const RECOVER = 200;
const NET_FLIGHT = 320;
const BILLOW = 420;
const STILL = { transform: "translate(0, 0) rotate(0deg)" };

/**
 * @param {Timeline} timeline
 * @param {import("../cues.js").Strike} cue
 */
export async function strike(timeline, { piece: id, target: targetId, deed, hits, path: [from, to] }) {
  const [piece, target] = [pieceOf(id), pieceOf(targetId)];
  if (!piece || !target) return;
  const [height, way] = [heightOf(target), to[0] < from[0] ? -1 : 1];
  const chest = above(to, height * 0.4);
  const reach = deed === "net" ? 15 : Math.min(60, (70 * distance(from, to)) / heightOf(piece));
  // A kick leads with the feet, and all else with the head.
  const lean = way * (deed === "kick" ? -32 : 20);
  const pose = (/** @type {number} */ share) => ({
    transform: `${at(above(towards([0, 0], [to[0] - from[0], to[1] - from[1]], reach * share), 14 * share)).transform} rotate(${lean * share}deg)`,
  });

  const lunging = timeline.move(liftOf(piece), [STILL, { ...pose(-0.4), offset: 0.55 }, pose(1)], LUNGE);
  if (deed === "net") await castNet(timeline, above(from, height * 0.6), chest, height, hits);
  if (deed === "bite") snap(timeline, chest, height);
  await lunging;
  if (deed === "bite") timeline.sound("bite");
  else if (deed !== "net") timeline.sound(hits ? "kick" : "step");
  if (hits && (deed === "kick" || deed === "blow")) puff(timeline, "impact", chest, height * 0.8);

  const flinch = `translate(${way * 10}px, 0) rotate(${way * 16}deg)`;
  const dodge = `translate(${way * 45}px, -28px) rotate(${way * 8}deg)`;
  timeline.move(liftOf(target), [STILL, { transform: hits ? flinch : dodge }, STILL], RECOVER);
  await timeline.move(liftOf(piece), [pose(1), STILL], RECOVER);
}

/**
 * @param {Timeline} timeline
 * @param {import("../cues.js").Cloud} cloud
 */
export function billow(timeline, { piece, of, sound, path: [place] }) {
  if (!place) return;
  const height = heightOf(pieceOf(piece));
  timeline.sound(sound);
  for (const [index, across] of [-0.45, 0.45, 0].entries()) {
    const centre = above([place[0] + across * height, place[1]], height * (across ? 0.25 : 0.6));
    puff(timeline, of, centre, height, { to: above(centre, height / 3), delay: index * 80 });
    if (sound) puff(timeline, "impact", centre, height * 0.6, { delay: index * 110 });
  }
  return timeline.pause(BILLOW);
}

/**
 * It opens in the air, and then closes on its mark or falls flat.
 * @param {Timeline} timeline
 * @param {Point} from
 * @param {Point} to
 * @param {number} size
 * @param {boolean} hits
 */
function castNet(timeline, from, to, size, hits) {
  timeline.sound("net");
  const top = above(towards(from, to, distance(from, to) / 2), size * 0.7);
  const poses = [
    posed(from, 0.2, -120),
    posed(top, 1.3, -50),
    posed(to, 1.15),
    posed(hits ? to : above(to, -size / 3), hits ? 0.9 : 0.6),
  ];
  const [thrown, open, down, closed] = calm.matches ? poses.map(() => posed(to, 1)) : poses;
  const frames = [
    { ...thrown, opacity: calm.matches ? 0 : 1 },
    { ...open, offset: 0.2 },
    { ...down, opacity: 1, offset: 1 / 3 },
    { ...closed, opacity: hits ? 1 : 0, offset: 0.6 },
    { ...closed, opacity: hits ? 1 : 0, offset: 0.9 },
    { ...closed, opacity: 0 },
  ];
  timeline.flourish(prop("thrown-net", size), frames, 3 * NET_FLIGHT, { easing: "linear" });
  return timeline.pause(NET_FLIGHT);
}

/**
 * Jaws that gape during the lunge, and shut as it ends.
 * @param {Timeline} timeline
 * @param {Point} place
 * @param {number} size
 */
function snap(timeline, place, size) {
  for (const turn of [0, 180]) {
    const gaping = (/** @type {number} */ gap) =>
      posed(above(place, calm.matches ? 0 : (turn ? -gap : gap) * size), 1, turn);
    const frames = [
      { ...gaping(0.2), opacity: 0 },
      { ...gaping(0.5), opacity: 1, offset: 0.28 },
      { ...gaping(0), offset: 0.4 },
      { ...gaping(0), opacity: 1, offset: 0.8 },
      { ...gaping(0), opacity: 0 },
    ];
    timeline.flourish(prop("fangs", size), frames, LUNGE / 0.4, { easing: "linear" });
  }
}
