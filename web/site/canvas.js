// The canvas: its size in pixels, full screen, and a new one when its graphics context is lost.

import { idleFrame } from "./cover.js";
import * as game from "./game.js";
import { askedLanguage } from "./language.js";
import { canBecomeHomeScreenApp } from "./persistence.js";

/** More pixels than this for each point would cost a phone much, and show little. */
const SHARPEST = 2;

export const stage = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @returns {number | undefined} The longest side of a texture, if there is WebGL2. */
export function textureLimit() {
  const gl = document.createElement("canvas").getContext("webgl2");
  const limit = gl?.getParameter(gl.MAX_TEXTURE_SIZE);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return limit;
}

/**
 * eframe gives the canvas every pixel of the device, which can be more than a texture may have. It has no
 * setting for this, so the two things that it reads are replaced.
 * @param {number} limit
 */
export function limitPixels(limit) {
  const real = Object.getOwnPropertyDescriptor(window, "devicePixelRatio")?.get?.bind(window);
  const atStart = devicePixelRatio;
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  Object.defineProperty(window, "devicePixelRatio", {
    get: () => Math.min(real?.() ?? atStart, SHARPEST, (limit - 1) / Math.max(innerWidth, innerHeight)),
  });
}

/**
 * Starts the game, and moves it to a new canvas whenever the browser takes the context away.
 * @param {(error: unknown) => void} fail
 */
export async function play(fail) {
  const old = /** @type {HTMLCanvasElement} */ (stage.querySelector("canvas"));
  const canvas = /** @type {HTMLCanvasElement} */ (old.cloneNode());
  old.replaceWith(canvas);
  await game.start(canvas, matchMedia("(pointer: coarse)").matches, askedLanguage(), idleFrame());
  canvas.focus();
  const recover = () => {
    game.pause();
    // This waits for as long as the tab is hidden, when a phone would only take the context again.
    requestAnimationFrame(() => play(fail).catch(fail));
  };
  canvas.addEventListener("webglcontextlost", recover, { once: true });
}

export function toggleFullScreen() {
  const refuse = () => game.report(canBecomeHomeScreenApp() ? game.Trouble.HomeScreenOnly : game.Trouble.NoFullScreen);
  if (document.fullscreenElement) {
    document.exitFullscreen().catch(refuse);
  } else if (document.fullscreenEnabled) {
    document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(refuse);
  } else {
    refuse();
  }
}
