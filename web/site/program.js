// The game's WebAssembly. A build is split in two: what the first race needs, and the rest, which is fetched once the
// game has begun. A function of the rest is a placeholder until then.

import { askToRetry, showFailure, withBar } from "./cover.js";
import * as glue from "./game.js";
import * as host from "./host.js";
import { backOff } from "./retry.js";

const REST = new URL("rest.wasm", import.meta.url);
/** Milliseconds with no progress after which a download has stalled. */
const PATIENCE = 15_000;

/** @type {WebAssembly.Exports} */
let primary;
let isLoaded = false;
/** @type {Promise<void> | undefined} */
let loading;
/** @type {Record<string, ArrayBuffer | undefined>} What has been fetched, by name. */
export const downloads = {};

/** @param {Response} response */
function bodyOf(response) {
  const name = response.url.split("/").pop();
  if (!response.ok || !response.body) {
    throw new Error(`${name}: HTTP ${response.status}`);
  }
  // Some hosts give their page for any missing file.
  if (response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new Error(`${name}: the host gave a page instead`);
  }
  return response.body;
}

/**
 * Fetches a file that lies beside this one, and keeps it among the downloads. It fails if the download stalls.
 * @param {string} name
 */
export async function fetchBeside(name) {
  const stall = new AbortController();
  const wait = () => setTimeout(() => stall.abort(new Error(`${name}: the download stalled`)), PATIENCE);
  let timer = wait();
  const watch = new TransformStream({
    transform(chunk, onward) {
      clearTimeout(timer);
      timer = wait();
      onward.enqueue(chunk);
    },
  });
  try {
    const body = bodyOf(await fetch(new URL(name, import.meta.url), { signal: stall.signal }));
    return (downloads[name] = await new Response(body.pipeThrough(watch)).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}

/** Only a request for text can be made to block. */
function fetchRestNow() {
  const request = new XMLHttpRequest();
  request.open("GET", REST, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`rest.wasm: HTTP ${request.status}`);
  const text = request.responseText;
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)).buffer;
}

/** Stops everything until the rest is here, since a call into it cannot wait. To give up is to end the game. */
function loadRestNow() {
  performance.mark("waited for the rest");
  while (!isLoaded) {
    try {
      const bytes = downloads["rest.wasm"] ?? fetchRestNow();
      new WebAssembly.Instance(new WebAssembly.Module(bytes), { primary });
      [downloads["rest.wasm"], isLoaded] = [bytes, true];
    } catch (error) {
      if (!askToRetry()) {
        showFailure("notLoaded", String(error));
        throw error;
      }
    }
  }
}

async function tryRest() {
  if (!isLoaded) await WebAssembly.instantiate(await fetchBeside("rest.wasm"), { primary });
  isLoaded = true;
}

/**
 * What stands for a function of the rest, which takes its place in the table.
 * @param {number} slot
 */
function placeholder(slot) {
  return (/** @type {unknown[]} */ ...values) => {
    if (!isLoaded) loadRestNow();
    // Binaryen keeps them in a table of its own, whose name it makes up.
    const isBinaryens = (/** @type {string} */ name) =>
      !["functions", "__wbindgen_externrefs"].includes(name) && primary[name] instanceof WebAssembly.Table;
    const table = /** @type {WebAssembly.Table} */ (primary[Object.keys(primary).find(isBinaryens) ?? ""]);
    return table.get(slot)(...values);
  };
}

/**
 * Fetches and starts what the first race needs.
 * @param {boolean} needsRest Whether to wait for the rest as well.
 */
export async function load(needsRest) {
  const { switchbackDownload } = /** @type {{switchbackDownload?: Promise<Response>}} */ (window);
  const [compiled, kept] = withBar(bodyOf(await (switchbackDownload ?? Response.error()))).tee();
  // A host may not know the type, which compiling a stream asks for.
  const response = new Response(compiled, { headers: { "Content-Type": "application/wasm" } });
  const [module, bytes] = await Promise.all([WebAssembly.compileStreaming(response), new Response(kept).arrayBuffer()]);
  downloads["game.wasm"] = bytes;
  const slots = WebAssembly.Module.imports(module).filter((wanted) => wanted.module === "placeholder");
  const placeholders = Object.fromEntries(slots.map(({ name }) => [name, placeholder(Number(name))]));
  const imports = { "./game_bg.js": glue, "./host.js": host, placeholder: placeholders };
  primary = (
    await WebAssembly.instantiate(module, /** @type {WebAssembly.Imports} */ (/** @type {unknown} */ (imports)))
  ).exports;
  isLoaded = slots.length === 0;
  glue.__wbg_set_wasm(primary);
  /** @type {() => void} */ (primary.__wbindgen_start)();
  // On a later visit the rest costs nothing to fetch, and could not be waited for offline: in WebKit a request that blocks
  // passes the service worker by.
  const isStored = navigator.serviceWorker?.controller && (await caches.match(REST).catch(() => undefined));
  if (needsRest || isStored) await tryRest();
}

/** Resolves once the rest is here, however many tries that takes. */
export function loadRest() {
  return (loading ??= backOff(tryRest));
}

export function isWhole() {
  return isLoaded;
}
