// The game's WebAssembly. A build is split in two: what the first race needs, and the rest, which is fetched once the
// game has begun. A function of the rest is a placeholder until then.

import { showFailure, withBar } from "./cover.js";
import * as glue from "./game.js";
import * as host from "./host.js";
import { backOff } from "./retry.js";

const REST = new URL("rest.wasm", import.meta.url);

/** @type {WebAssembly.Exports} */
let primary;
let isLoaded = false;
/** @type {Promise<void> | undefined} */
let loading;
/** @type {Record<string, ArrayBuffer | undefined>} What has been fetched, by name. */
export const downloads = {};

/** @param {Response} response */
function bodyOf(response) {
  if (!response.ok || !response.body) {
    throw new Error(`${response.url.split("/").pop()}: HTTP ${response.status}`);
  }
  return response.body;
}

/**
 * Fetches a file that lies beside this one, and keeps it among the downloads.
 * @param {string} name
 */
export async function fetchBeside(name) {
  const body = bodyOf(await fetch(new URL(name, import.meta.url)));
  return (downloads[name] = await new Response(body).arrayBuffer());
}

/** Stops everything until the rest is here, since a call into it cannot wait. Only a request for text can be made so. */
function loadRestNow() {
  performance.mark("waited for the rest");
  if (!downloads["rest.wasm"]) {
    const request = new XMLHttpRequest();
    request.open("GET", REST, false);
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    const text = request.responseText;
    downloads["rest.wasm"] = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)).buffer;
  }
  new WebAssembly.Instance(new WebAssembly.Module(downloads["rest.wasm"]), { primary });
  isLoaded = true;
}

/**
 * What stands for a function of the rest, which takes its place in the table.
 * @param {number} slot
 */
function placeholder(slot) {
  return (/** @type {unknown[]} */ ...values) => {
    try {
      if (!isLoaded) loadRestNow();
    } catch (error) {
      showFailure("notLoaded", String(error));
      throw error;
    }
    // Binaryen keeps them in a table of its own, whose name it makes up.
    const isBinaryens = (/** @type {string} */ name) =>
      !["functions", "__wbindgen_externrefs"].includes(name) && primary[name] instanceof WebAssembly.Table;
    const table = /** @type {WebAssembly.Table} */ (primary[Object.keys(primary).find(isBinaryens) ?? ""]);
    return table.get(slot)(...values);
  };
}

/** Fetches and starts what the first race needs. */
export async function load() {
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
  if (navigator.serviceWorker?.controller && (await caches.match(REST).catch(() => undefined))) await loadRest();
}

/** Resolves once the rest is here, however many tries that takes. */
export function loadRest() {
  return (loading ??= backOff(async () => {
    if (!isLoaded) await WebAssembly.instantiate(await fetchBeside("rest.wasm"), { primary });
    isLoaded = true;
  }));
}

export function isWhole() {
  return isLoaded;
}
