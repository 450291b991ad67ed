// Starts the sound with the first tap or key, since no browser lets it start sooner.

import * as game from "./game.js";
import { Synthesiser } from "./synthesiser.js";

/** Milliseconds after a pad's press by which sound has started, if the browser lets a pad start it. */
const PAD_PATIENCE = 1500;

/** @type {(() => void) | undefined} */
let wake;
let hasTriedPad = false;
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
  const start = (wake = () => {
    if (!context && window.AudioContext) {
      const own = (context = new AudioContext());
      module.then((bytes) => bytes && connect(own, bytes)).catch((error) => console.warn("There is no sound:", error));
    }
    void context?.resume();
  });
  ["pointerup", "touchend", "mousedown", "keydown"].forEach((kind) => addEventListener(kind, start, { capture: true }));
  document.addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : context?.resume()));
}

/** A pad sends the page no event. Some browsers count its press as leave to play, and any other needs a tap or a key. */
function wakeByPad() {
  wake?.();
  if (!hasTriedPad) {
    const isRefused = () => context && context.state !== "running" && !document.hidden;
    setTimeout(() => isRefused() && game.report(game.Trouble.SoundNeedsTap), PAD_PATIENCE);
  }
  hasTriedPad = true;
}

/** @param {Uint8Array} message */
export function sound(message) {
  if (context?.state === "running") {
    post?.(message);
  } else if (navigator.getGamepads?.().some((pad) => pad?.buttons.some((button) => button.pressed))) {
    wakeByPad();
  }
}
