// Dice: drawn flat for the tray, and solid for throwing.

import { svg } from "../../dom.js";
import { calm } from "./timeline.js";

/** @typedef {{face: number, seat: number | null, sides: number, bearing: number | null}} Die */

const STAGGER = 0.07; // of a throw's time, from one die's start to the next

/**
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function part(className, ...children) {
  const element = document.createElement("div");
  element.className = className;
  element.append(...children);
  return element;
}

/** @param {Die} die */
function drawing({ face, sides, bearing }) {
  if (sides === 6) return [svg("use", { href: `#face-${face}` })];
  const shape = svg("use", { href: bearing === null ? "#many-sided" : "#compass" });
  if (bearing !== null) shape.setAttribute("transform", `rotate(${bearing})`);
  const number = `${face}${sides === 360 ? "°" : ""}`;
  return [shape, svg("text", { class: number.length > 2 ? "long" : "" }, number)];
}

/** @param {Die} card its face is its number */
function numberCard({ face, seat }) {
  return [
    svg("use", { href: "#card", class: "dealt" }),
    svg("use", { href: `#shape-${seat}`, class: "suit" }),
    svg("text", { y: -20, class: "number" }, String(face)),
  ];
}

/**
 * @param {Die} die
 * @param {boolean} card
 */
export function flatDie(die, card = false) {
  const look = { viewBox: "-50 -50 100 100", class: `flat-die seat-${die.seat}` };
  return svg("svg", look, ...(card ? numberCard(die) : drawing(die)));
}

/**
 * With its rolled face at the front. Opposite faces add up to seven.
 * @param {Die} die
 */
function cube({ face }) {
  const [side, top] = [1, 2, 3].filter((low) => low !== face && low !== 7 - face);
  const faces = [face, side, top].flatMap((one) => [one, 7 - one]);
  const sides = faces.map((one) =>
    part("side", svg("svg", { viewBox: "-44 -44 88 88" }, svg("use", { href: `#face-${one}` }))),
  );
  return part("cube", ...sides, part("core"), part("core"), part("core"));
}

/**
 * @param {Die} die
 * @param {boolean} card
 */
export function solidDie(die, card) {
  const body = die.sides === 6 && !card ? cube(die) : flatDie(die, card);
  return part(`thrown-die seat-${die.seat}`, part("bouncing", body));
}

/**
 * Throws some of `solidDie`'s dice. How they spin is for show: the roll was made by the server.
 * @param {import("./timeline.js").Timeline} timeline
 * @param {Element[]} dice
 * @param {number} duration
 */
export function tumble(timeline, dice, duration) {
  const landings = dice.map((die, index) => {
    const delay = duration * STAGGER * index;
    const [time, timing] = [duration - delay, { delay, easing: "linear" }];
    const shown = [{ opacity: 0 }, { opacity: 1, offset: calm.matches ? 1 : 0.1 }, { opacity: 1 }];
    const bouncing = die.children[0];
    const body = bouncing.children[0];
    const [slide, bounce] = [
      [{ transform: "translateX(-110%)", easing: "ease-out" }, { transform: "none" }],
      [
        { transform: "translateY(-50%) scale(1.25)", easing: "ease-in" },
        { transform: "none", offset: 0.34, easing: "ease-out" },
        { transform: "translateY(-32%) scale(1.08)", offset: 0.54, easing: "ease-in" },
        { transform: "none", offset: 0.74, easing: "ease-out" },
        { transform: "translateY(-10%)", offset: 0.87, easing: "ease-in" },
        { transform: "none" },
      ],
    ];
    timeline.move(die, slide, time, timing);
    timeline.move(bouncing, bounce, time, timing);
    timeline.move(body, spin(body, index), time, { delay, easing: "cubic-bezier(0.3, 0.4, 0.6, 1)" });
    const number = body.querySelector("text");
    if (number)
      timeline.run(number, [{ opacity: 0 }, { opacity: 0, offset: 0.8 }, { opacity: 1 }], time, timing);
    return timeline.run(die, shown, time, timing);
  });
  return Promise.all(landings);
}

/**
 * @param {Element} body
 * @param {number} index
 */
function spin(body, index) {
  if (!body.matches(".cube")) return [{ transform: "rotate(-600deg)" }, { transform: "rotate(0deg)" }];
  const [x, y] = index % 2 ? [380, -290] : [290, -470];
  return [
    { transform: `rotateZ(-140deg) rotateX(${x}deg) rotateY(${y}deg)` },
    { transform: "rotateZ(0deg) rotateX(0deg) rotateY(0deg)" },
  ];
}
