// Loads the game, and starts it.

import * as canvas from "./canvas.js";
import { lift, showFailure } from "./cover.js";
import * as exchange from "./exchange.js";
import * as game from "./game.js";
import * as history from "./history.js";
import * as input from "./input.js";
import { install } from "./install.js";
import { fetchCatalogue } from "./language.js";
import { followLink, leadsOnline, returnToRoom, takeLink } from "./links.js";
import * as program from "./program.js";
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
    const bytes = await program.fetchBeside("sound.wasm");
    return WebAssembly.validate(bytes) ? bytes : undefined;
  } catch {
    return undefined;
  }
}

async function main() {
  const synthesiser = fetchSynthesiser();
  const { lang } = document.documentElement;
  const words = lang === "en" ? undefined : fetchCatalogue(lang);
  const loading = Promise.all([program.fetchBeside("typeface.ttf"), program.load(leadsOnline()), words]);
  loading.catch(() => undefined);
  // This waits for the browser's graphics to start, so the downloads are begun first.
  const limit = canvas.textureLimit();
  if (!limit) {
    return showFailure("needsWebgl");
  }
  canvas.limitPixels(limit);
  let typeface;
  try {
    [typeface] = await loading;
  } catch (error) {
    return fail(error, "notLoaded");
  }
  game.setTypeface(new Uint8Array(typeface));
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
  await Promise.all([program.loadRest(), synthesiser]);
  await install(program.downloads).catch(console.warn);
}

main().catch(fail);
