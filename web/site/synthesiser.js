// The module that `web/sound` builds, wherever it runs.

/**
 * @typedef {object} Exports
 * @property {(byte: number) => void} push
 * @property {() => void} commit
 * @property {(step: number) => number} left
 * @property {() => number} right
 */

export class Synthesiser {
  /**
   * @param {WebAssembly.Instance} instance
   * @param {number} rate Samples a second.
   */
  constructor(instance, rate) {
    this.wasm = /** @type {Exports} */ (instance.exports);
    this.step = 1 / rate;
  }

  /** @param {Uint8Array} message */
  take(message) {
    message.forEach((byte) => this.wasm.push(byte));
    this.wasm.commit();
  }

  /** @param {Float32Array[]} sides */
  fill([left, right]) {
    for (let index = 0; index < left.length; index++) {
      left[index] = this.wasm.left(this.step);
      right[index] = this.wasm.right();
    }
  }
}
