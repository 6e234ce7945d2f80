// The table's sounds, as a toy box would make them. A phone's speaker gives little below 300 Hz, so even
// the deepest has a part above that.

import { between } from "./synth.js";

/** @typedef {import("./synth.js").Synth} Synth */

const [G4, C5, D5, E5, G5, A5, C6] = [392, 523, 587, 659, 784, 880, 1047];
const TURN_CALLS = [
  [E5, A5],
  [D5, G5],
  [G5, C6],
  [E5, C6],
];

/** @type {Record<string, (synth: Synth) => void>} */
export const SOUNDS = {
  // Each bounce comes sooner and softer than the last.
  dice(synth) {
    let at = 0;
    for (let bounce = 0; bounce < 7; bounce++) {
      const level = 0.86 ** bounce;
      knock(synth, at, between(1100, 1900), 0.36 * level, 0.05);
      // The other die, just behind.
      const clack = { length: 0.05, pitch: between(2400, 3800), sharpness: 3, level: 1.3 * level };
      synth.noise({ ...clack, at: at + between(0.008, 0.022) });
      at += 0.125 * level * between(0.88, 1.12);
    }
  },

  step(synth) {
    knock(synth, 0, between(470, 520), 0.18, 0.09);
    knock(synth, between(0.1, 0.12), between(560, 620), 0.15, 0.09);
  },

  // A cork gun's pop, inside a crack and a puff.
  musket(synth) {
    synth.noise({ length: 0.07, pitch: 3200, sharpness: 0.6, level: 0.8 });
    synth.tone({ length: 0.1, pitch: 950, to: 220, wave: "triangle", level: 0.4 });
    synth.noise({ length: 0.42, hold: 0.02, pitch: 1900, to: 700, sharpness: 0.8, level: 0.8 });
  },

  cannon(synth) {
    synth.noise({ length: 0.1, pitch: 1200, sharpness: 0.7, level: 0.9 });
    synth.tone({ length: 0.7, hold: 0.04, pitch: 170, to: 45, wave: "triangle", level: 0.32 });
    synth.noise({ length: 1.3, hold: 0.09, pitch: 560, to: 240, sharpness: 1.2, level: 2.6 });
    synth.noise({ at: 0.28, length: 0.9, attack: 0.06, pitch: 380, to: 260, sharpness: 2, level: 0.8 });
  },

  // A swish, and the hoop landing.
  net(synth) {
    synth.noise({ length: 0.4, attack: 0.19, pitch: 600, to: 5200, sharpness: 2.5, level: 1 });
    synth.tone({ at: 0.27, length: 0.16, pitch: 640, to: 280, level: 0.24 });
  },

  // A growl, and two snaps of the teeth.
  bite(synth) {
    const growl = { length: 0.26, attack: 0.04, hold: 0.11, pitch: 130, to: 210, level: 0.55 };
    synth.tone({ ...growl, wave: "sawtooth", vowel: 650, wobble: [34, 350] });
    for (const at of [0.23, between(0.35, 0.38)]) {
      synth.noise({ at, length: 0.09, pitch: 2600, to: 1200, level: 0.9 });
      synth.tone({ at, length: 0.08, pitch: 620, to: 240, wave: "square", level: 0.2 });
    }
  },

  // A thump, and a spring.
  kick(synth) {
    synth.tone({ length: 0.13, pitch: 420, to: 110, wave: "triangle", level: 0.5 });
    synth.noise({ length: 0.07, pitch: 900, level: 0.9 });
    const spring = { at: 0.06, length: 0.55, attack: 0.02, hold: 0.1, pitch: 320, to: 820, level: 0.22 };
    synth.tone({ ...spring, wave: "triangle", wobble: [between(17, 21), 220] });
  },

  // Coconut shells at a gallop.
  hooves(synth) {
    for (const [stride, level] of [0.26, 0.34, 0.24].entries()) {
      for (const [hoof, pitch] of [720, 590, 460].entries()) {
        const at = stride * 0.26 + hoof * 0.068 + between(0, 0.008);
        knock(synth, at, pitch * between(0.95, 1.05), hoof === 2 ? level : level * 0.7, 0.08);
      }
    }
  },

  // "Meh-eh-eh": a reedy voice through two vowel bands, in quick pulses that sag.
  bleat(synth) {
    const [voice, pulse] = [between(370, 450), between(0.078, 0.09)];
    for (const [index, level] of [0.42, 0.5, 0.46, 0.42, 0.34, 0.24].entries()) {
      const pitch = voice * (1 - index * 0.018);
      const note = { at: index * pulse, length: pulse * 1.7, attack: 0.025, hold: pulse * 0.45 };
      for (const vowel of [850, 1950]) {
        synth.tone({ ...note, pitch: pitch * 1.03, to: pitch * 0.93, wave: "sawtooth", vowel, level });
      }
    }
  },

  // One wooden piece knocks another, which is whisked away.
  capture(synth) {
    knock(synth, 0, 820, 0.42, 0.1);
    synth.tone({ at: 0.08, length: 0.2, attack: 0.03, hold: 0.08, pitch: 520, to: 1500, level: 0.15 });
    bell(synth, 0.24, 1568, 0.16, 0.35);
  },

  clock(synth) {
    knock(synth, 0, 1750, 0.26, 0.06);
    knock(synth, 0.2, 1300, 0.22, 0.07);
  },

  turn(synth) {
    const [first, second] = TURN_CALLS[Math.floor(between(0, TURN_CALLS.length))];
    bell(synth, 0, first, 0.17, 0.5);
    bell(synth, 0.14, second, 0.18, 0.8);
  },

  // A tin trumpet's fanfare, with bells on its last note.
  win(synth) {
    for (const [index, pitch] of [G4, C5, E5].entries()) trumpet(synth, index * 0.12, pitch, 0.08);
    trumpet(synth, 0.36, G5, 0.16);
    trumpet(synth, 0.62, E5, 0.07);
    trumpet(synth, 0.74, C6, 0.5);
    for (const [index, pitch] of [E5, G5, C6].entries())
      bell(synth, 0.74 + index * 0.11, pitch * 2, 0.08, 0.8);
  },

  // A music box that ends where it began.
  draw(synth) {
    for (const [index, pitch] of [E5, G5, D5, E5].entries()) bell(synth, index * 0.2, pitch, 0.2, 0.8);
  },

  // The same box running down, in a major key: a shrug, and no jeer.
  lose(synth) {
    for (const [index, pitch] of [G5, E5, D5].entries()) bell(synth, index * 0.24, pitch, 0.17, 0.7);
    bell(synth, 0.8, C5, 0.17, 1);
    bell(synth, 0.8, G4, 0.1, 1);
  },
};

/**
 * Wood on wood.
 * @param {Synth} synth
 * @param {number} at
 * @param {number} pitch
 * @param {number} level
 * @param {number} length
 */
function knock(synth, at, pitch, level, length) {
  synth.tone({ at, length, pitch, to: pitch * 0.94, level, attack: 0.001 });
  synth.noise({ at, length: length / 2, pitch: pitch * 2.3, sharpness: 3, level: level * 2, attack: 0.001 });
}

/**
 * A glockenspiel's bar, whose overtone is out of tune and dies first.
 * @param {Synth} synth
 * @param {number} at
 * @param {number} pitch
 * @param {number} level
 * @param {number} length
 */
function bell(synth, at, pitch, level, length) {
  synth.tone({ at, length, pitch, level });
  synth.tone({ at, length: length / 3, pitch: pitch * 2.76, level: level / 4 });
}

/**
 * @param {Synth} synth
 * @param {number} at
 * @param {number} pitch
 * @param {number} hold
 */
function trumpet(synth, at, pitch, hold) {
  const note = { at, length: hold * 1.6 + 0.08, attack: 0.015, hold, pitch };
  synth.tone({ ...note, wave: "sawtooth", vowel: 1500, wobble: [6, 14], level: 0.36 });
  synth.tone({ ...note, wave: "triangle", level: 0.16 });
}
