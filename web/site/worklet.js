// The synthesiser on the audio thread, where it plays on however slow the game's frames are.

import { Synthesiser } from "./synthesiser.js";

class Processor extends AudioWorkletProcessor {
  /** @param {{processorOptions: ArrayBuffer[]}} options */
  constructor({ processorOptions: [bytes] }) {
    super();
    this.synthesiser = new Synthesiser(new WebAssembly.Instance(new WebAssembly.Module(bytes)), sampleRate);
    this.port.onmessage = ({ data }) => this.synthesiser.take(data);
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, outputs) {
    this.synthesiser.fill(outputs[0]);
    return true;
  }
}

registerProcessor("synthesiser", Processor);
