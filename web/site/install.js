// Has the service worker store the game for offline play, and tries again until that works.

import * as game from "./game.js";

/** Where the page leaves what it has downloaded, for `offline.js` to take instead of fetching it again. */
const DOWNLOADS = "switchback-downloads";
/** Milliseconds to the first new try, and the most between two. */
const FIRST_DELAY = 5000;
const LONGEST_DELAY = 300_000;

/**
 * @param {string} name A file that lies beside this one.
 * @param {ArrayBuffer} bytes
 */
async function leaveForWorker(name, bytes) {
  const cache = await caches.open(DOWNLOADS);
  await cache.put(new URL(name, import.meta.url), new Response(bytes));
}

/**
 * Resolves once a worker has been installed or has failed to be, and gives whether it is in use.
 * @param {ServiceWorkerRegistration | undefined} registration
 */
export async function isActivated(registration) {
  const worker = registration?.installing ?? registration?.waiting ?? registration?.active;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker?.state === "activated";
}

/** @param {number} delay Milliseconds to wait, unless the network comes back sooner. */
function rest(delay) {
  return new Promise((resolve) => {
    setTimeout(resolve, delay);
    addEventListener("online", resolve, { once: true });
  });
}

/**
 * Where there is no service worker, or it is refused, the game still plays online.
 * @param {Record<string, ArrayBuffer | undefined>} downloads What the page has fetched, by name.
 */
export async function install(downloads) {
  const workers = navigator.serviceWorker;
  const own = await workers?.getRegistration();
  // A copy of the game in a folder above this one has a registration too. The browser finds updates itself.
  if (!workers || (own?.active && own.scope === new URL("./", location.href).href)) {
    return;
  }
  for (const [name, bytes] of Object.entries(downloads)) {
    // With no room for these, the worker will have none either, and says so by failing.
    await (bytes && leaveForWorker(name, bytes).catch(() => undefined));
  }
  for (let delay = FIRST_DELAY; ; delay = Math.min(2 * delay, LONGEST_DELAY)) {
    if (await workers.register("offline.js").then(isActivated, () => false)) {
      return game.advise(game.Advice.OfflineReady);
    }
    await rest(delay);
  }
}
