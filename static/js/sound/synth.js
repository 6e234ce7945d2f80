// What every sound is made of: tones and bursts of noise.

/**
 * Times are in seconds, and pitches in hertz.
 * @typedef {object} Note
 * @property {number} [at] after the start of the sound
 * @property {number} length until it has died away
 * @property {number} level
 * @property {number} pitch
 * @property {number} [to] the pitch that it slides to
 * @property {number} [attack] how long it takes to swell
 * @property {number} [hold] how long it then stays at its level
 *
 * @typedef {object} Timbre
 * @property {OscillatorType} [wave]
 * @property {number} [vowel] the band that is let through, as a mouth or a horn would
 * @property {[number, number]} [wobble] how often in a second, and by how many cents
 */

const SILENT = 0.002; // of a note's level; an exponential fade cannot reach nothing

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const hisses = new WeakMap();

/**
 * @param {number} least
 * @param {number} most
 */
export function between(least, most) {
  return least + Math.random() * (most - least);
}

/** One playing of one sound, tuned a little differently from the last. */
export class Synth {
  #tuning = between(0.96, 1.04);

  /**
   * @param {AudioNode} output
   * @param {number} start by the context's clock
   */
  constructor(output, start) {
    this.output = output;
    this.context = output.context;
    this.start = start;
  }

  /** @param {Note & Timbre} note */
  tone(note) {
    const { context } = this;
    const source = new OscillatorNode(context, { type: note.wave ?? "sine" });
    this.#slide(source.frequency, note);
    if (note.wobble) {
      const [frequency, gain] = note.wobble;
      const wobble = new OscillatorNode(context, { frequency });
      wobble.connect(new GainNode(context, { gain })).connect(source.detune);
      this.#run(wobble, note);
    }
    const mouth =
      note.vowel && new BiquadFilterNode(context, { type: "bandpass", frequency: note.vowel, Q: 2 });
    this.#shape(mouth ? source.connect(mouth) : source, note);
    this.#run(source, note);
  }

  /**
   * A band of noise round the note's pitch. The sharper it is, the more it rings.
   * @param {Note & {sharpness?: number}} note
   */
  noise(note) {
    const { context } = this;
    const source = new AudioBufferSourceNode(context, {
      buffer: hiss(context),
      loop: true,
      playbackRate: between(0.8, 1),
    });
    const band = new BiquadFilterNode(context, { type: "bandpass", Q: note.sharpness ?? 1 });
    this.#slide(band.frequency, note);
    this.#shape(source.connect(band), note);
    this.#run(source, note);
  }

  /**
   * @param {AudioParam} frequency
   * @param {Note} note
   */
  #slide(frequency, { at = 0, length, pitch, to = pitch }) {
    frequency.setValueAtTime(pitch * this.#tuning, this.start + at);
    frequency.exponentialRampToValueAtTime(to * this.#tuning, this.start + at + length);
  }

  /**
   * @param {AudioNode} source
   * @param {Note} note
   */
  #shape(source, { at = 0, length, level, attack = 0.002, hold = 0 }) {
    const envelope = new GainNode(this.context, { gain: 0 });
    const begins = this.start + at;
    envelope.gain.setValueAtTime(0, begins);
    envelope.gain.linearRampToValueAtTime(level, begins + attack);
    envelope.gain.setValueAtTime(level, begins + attack + hold);
    envelope.gain.exponentialRampToValueAtTime(level * SILENT, begins + length);
    source.connect(envelope).connect(this.output);
  }

  /**
   * @param {AudioScheduledSourceNode} source
   * @param {Note} note
   */
  #run(source, { at = 0, length }) {
    source.start(this.start + at);
    source.stop(this.start + at + length);
  }
}

/** @param {BaseAudioContext} context */
function hiss(context) {
  let buffer = hisses.get(context);
  if (!buffer) {
    const { sampleRate } = context;
    buffer = new AudioBuffer({ length: sampleRate, sampleRate });
    buffer.getChannelData(0).set(Float32Array.from({ length: sampleRate }, () => between(-1, 1)));
    hisses.set(context, buffer);
  }
  return buffer;
}
