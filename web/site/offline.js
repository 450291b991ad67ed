// The service worker. Each build has a cache of its own, which is used only once it is whole, and each
// build's code has a folder of its own, so a page never gets files of two builds.

const BUILD = "{{build}}";
const FILES = "{{files}}".split(" ");
/** Languages, of which only those that have been used are stored. */
const ON_DEMAND = "{{on-demand}}".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the game may share the origin. */
const prefix = `switchback ${worker.registration.scope} `;
/** Where `install.js` leaves what the page has downloaded already. */
const DOWNLOADS = "switchback-downloads";

/**
 * @param {string} name
 * @param {RequestCache} cache
 * @returns {Promise<[string, Response]>}
 */
async function fetchOwn(name, cache) {
  // itch.io serves no folders.
  const response = await fetch(name === "./" ? "index.html" : name, { cache });
  const body = await response.blob();
  // A host that is half updated gives another build's page, and some give their page for any missing file.
  const isOwn = name === "./" ? (await body.text()).includes(BUILD) : !body.type.startsWith("text/html");
  if (!response.ok || !isOwn) {
    throw new Error(`${name} is not of build ${BUILD}`);
  }
  return [name, new Response(body)];
}

/**
 * A file in a build's own folder never changes, so any copy that the page or the browser has will do.
 * @param {string} name
 * @returns {Promise<[string, Response]>}
 */
async function obtain(name) {
  if (!name.includes(BUILD)) {
    return fetchOwn(name, "reload");
  }
  const downloaded = await caches.match(name, { cacheName: DOWNLOADS });
  return downloaded ? [name, downloaded] : fetchOwn(name, "force-cache").catch(() => fetchOwn(name, "reload"));
}

/** The languages that any build here has stored, or that the page has left. */
async function usedLanguages() {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix) || name === DOWNLOADS);
  const stored = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const used = stored.flat().map(({ url }) => url.split("/").pop());
  return ON_DEMAND.filter((name) => used.includes(name.split("/").pop()));
}

/** Stores all that this build's cache lacks, or none of it. Returns the names of those files. */
async function stock() {
  const wanted = [...FILES, ...(await usedLanguages())];
  const found = await Promise.all(wanted.map((name) => caches.match(name, { cacheName: prefix + BUILD })));
  const missing = wanted.filter((_, index) => !found[index]);
  const files = await Promise.all(missing.map(obtain));
  const cache = await caches.open(prefix + BUILD);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  return missing;
}

async function install() {
  await stock();
  await worker.skipWaiting();
}

/** A browser can clear the caches and keep the worker, which is then never installed again. */
async function restock() {
  const missing = await stock().catch(() => undefined);
  if (!missing) {
    return "failed";
  }
  await caches.delete(DOWNLOADS);
  return missing.some((name) => FILES.includes(name)) ? "mended" : "whole";
}

/** Keeps the build before this one too, for a page that is still running it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + BUILD);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await caches.delete(DOWNLOADS);
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const own = await caches.match(address, { cacheName: prefix + BUILD });
  return (
    own ??
    (address.startsWith(`${worker.registration.scope}app/`) ? await caches.match(address) : undefined) ??
    fetch(request)
  );
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) =>
  event.waitUntil(restock().then((how) => event.ports[0]?.postMessage(how))),
);
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
