// Loads the game, and starts it.

import * as canvas from "./canvas.js";
import { fetchBeside, fetchWithBar, lift, showFailure } from "./cover.js";
import * as exchange from "./exchange.js";
import load, * as game from "./game.js";
import * as history from "./history.js";
import * as input from "./input.js";
import { install } from "./install.js";
import { followLink, returnToRoom, takeLink } from "./links.js";
import * as sound from "./sound.js";
import * as store from "./store.js";

/**
 * @param {unknown} error
 * @param {"notLoaded" | "stopped"} reason
 */
function fail(error, reason = "stopped") {
  showFailure(reason, error instanceof Error ? error.message : String(error));
}

/** The game runs without its sound, so it does not wait for this. */
async function fetchSynthesiser() {
  try {
    const bytes = await new Response(await fetchBeside("sound.wasm")).arrayBuffer();
    return WebAssembly.validate(bytes) ? bytes : undefined;
  } catch {
    return undefined;
  }
}

async function main() {
  const limit = canvas.textureLimit();
  if (!limit) {
    return showFailure("needsWebgl");
  }
  canvas.limitPixels(limit);
  const synthesiser = fetchSynthesiser();
  let program;
  try {
    program = await fetchWithBar("game_bg.wasm");
    await load({ module_or_path: program });
  } catch (error) {
    return fail(error, "notLoaded");
  }
  await store.load();
  returnToRoom();
  const isReloading = await takeLink();
  if (isReloading) {
    return;
  }
  addEventListener("hashchange", followLink);
  history.listen();
  exchange.listen();
  await canvas.play(fail);
  input.listen();
  sound.listen(synthesiser);
  document.addEventListener("visibilitychange", () => document.hidden && game.pause());
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(error));
  Object.assign(window, { switchback: { record: game.record, verify: game.verify, daily: game.daily } });
  lift();
  await install({ "game_bg.wasm": program, "sound.wasm": await synthesiser }).catch(console.warn);
}

main().catch(fail);
