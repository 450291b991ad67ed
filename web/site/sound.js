// Starts the sound with the first tap or key, since no browser lets it start sooner.

import { Synthesiser } from "./synthesiser.js";

/** @type {AudioContext | undefined} */
let context;
/** @type {((message: Uint8Array) => void) | undefined} */
let post;

/**
 * @param {AudioContext} context
 * @param {ArrayBuffer} bytes
 */
async function connect(context, bytes) {
  if (context.audioWorklet) {
    await context.audioWorklet.addModule(new URL("worklet.js", import.meta.url));
    const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: [bytes] };
    const node = new AudioWorkletNode(context, "synthesiser", options);
    node.connect(context.destination);
    post = (message) => node.port.postMessage(message);
  } else {
    // A page on plain HTTP gets no worklet. A long buffer rides out most slow frames.
    const synthesiser = new Synthesiser((await WebAssembly.instantiate(bytes)).instance, context.sampleRate);
    const node = context.createScriptProcessor(4096, 0, 2);
    node.onaudioprocess = ({ outputBuffer }) =>
      synthesiser.fill([0, 1].map((side) => outputBuffer.getChannelData(side)));
    node.connect(context.destination);
    post = (message) => synthesiser.take(message);
  }
}

/** @param {Promise<ArrayBuffer | undefined>} module The synthesiser's, if that can be fetched. */
export function listen(module) {
  const wake = () => {
    if (!context && window.AudioContext) {
      const own = (context = new AudioContext());
      module.then((bytes) => bytes && connect(own, bytes)).catch((error) => console.warn("There is no sound:", error));
    }
    void context?.resume();
  };
  ["pointerup", "touchend", "mousedown", "keydown"].forEach((kind) => addEventListener(kind, wake, { capture: true }));
  document.addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : context?.resume()));
}

/** @param {Uint8Array} message */
export function sound(message) {
  if (context?.state === "running") {
    post?.(message);
  }
}
