// Has the service worker store the game for offline play, and tries again until that works.

import * as game from "./game.js";
import { backOff } from "./retry.js";

/** Where the page leaves what it has downloaded, for `offline.js` to take instead of fetching it again. */
const DOWNLOADS = "switchback-downloads";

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

/** The registration of this copy of the game, if it has a worker. A copy in a folder above this one has its own. */
async function ownWorker() {
  const own = await navigator.serviceWorker?.getRegistration();
  return own?.scope === new URL("./", location.href).href ? own.active : null;
}

/**
 * Has a worker fetch whatever its cache lacks, as it does after the browser has cleared it.
 * @param {ServiceWorker} worker
 * @returns {Promise<"whole" | "mended" | "failed">}
 */
function restock(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("restock", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/**
 * Has a file that is fetched only on demand be there offline. Before there is a worker, `install` hands it over.
 * @param {string} name
 * @param {ArrayBuffer} bytes
 */
export async function keepOffline(name, bytes) {
  const worker = await ownWorker().catch(() => null);
  if (worker && !(await caches.match(new URL(name, import.meta.url)))) {
    await leaveForWorker(name, bytes).then(() => restock(worker), console.warn);
  }
}

/**
 * Where there is no service worker, or it is refused, the game still plays online.
 * @param {Record<string, ArrayBuffer | undefined>} downloads What the page has fetched, by name.
 */
export async function install(downloads) {
  const workers = navigator.serviceWorker;
  if (!workers) {
    return;
  }
  for (const [name, bytes] of Object.entries(downloads)) {
    if (bytes && !(await caches.match(new URL(name, import.meta.url)))) {
      // With no room for these, the worker will have none either, and says so by failing.
      await leaveForWorker(name, bytes).catch(() => undefined);
    }
  }
  await backOff(async () => {
    // The browser finds updates itself.
    const worker = await ownWorker();
    const outcome = await (worker ? restock(worker) : workers.register("offline.js").then(isActivated));
    if (outcome === "failed" || !outcome) throw new Error("the game is not stored");
    if (outcome !== "whole") game.advise(game.Advice.OfflineReady);
  });
}
