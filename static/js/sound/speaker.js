// What all the sounds go through. However many play at once, they come out under full scale.

import { SOUNDS } from "./sounds.js";
import { Synth } from "./synth.js";

const SQUEEZE = { threshold: -8, knee: 6, ratio: 12, attack: 0.002, release: 0.15 };
const HEADROOM = 4; // times full scale; peaks that outrun the compressor are rounded off, and not clipped
const ROUNDING = Float32Array.from(
  { length: 1025 },
  (_, step) => 0.95 * Math.tanh(HEADROOM * (step / 512 - 1)),
);

export class Speaker {
  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.context = context;
    this.input = new GainNode(context);
    this.compressor = new DynamicsCompressorNode(context, SQUEEZE);
    this.volume = new GainNode(context);
    this.input
      .connect(this.compressor)
      .connect(new GainNode(context, { gain: 1 / HEADROOM }))
      .connect(new WaveShaperNode(context, { curve: ROUNDING }))
      .connect(this.volume)
      .connect(context.destination);
  }

  /**
   * @param {string} name
   * @param {number} delay in seconds
   */
  play(name, delay) {
    SOUNDS[name](new Synth(this.input, this.context.currentTime + delay));
  }

  /** @param {number} fraction of a slider, squared so that its steps sound even */
  setVolume(fraction) {
    this.volume.gain.value = fraction ** 2;
  }

  /** Cuts off whatever is sounding. */
  hush() {
    this.input.disconnect();
    this.input = new GainNode(this.context);
    this.input.connect(this.compressor);
  }
}
