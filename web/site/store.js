// Keeps the game's files in IndexedDB. The game holds them all in memory, so a failure never stops play.

import * as game from "./game.js";

const TABLE = "files";
/** Milliseconds: to wait for the database, and between two reports of the same trouble. */
const PATIENCE = 10_000;
const QUIET = 60_000;
const CURE = "Play goes on, but what is new will go when this page closes. Use More, then Export all, to keep it.";

/** @type {IDBDatabase | undefined} */
let database;
let reportedAt = -Infinity;
/** @type {Map<string, Uint8Array | undefined>} Changes that failed, to be tried again with the next. */
const unsaved = new Map();
/** @type {BroadcastChannel | undefined} Tells other tabs of each change, so that none writes back what it read before. */
let tabs;

/** @param {unknown} error */
function report(error) {
  if (performance.now() - reportedAt > QUIET) {
    reportedAt = performance.now();
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    game.report(`This browser's storage is ${isFull ? "full" : "blocked"}. ${CURE}`);
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(reject, PATIENCE);
  });
}

function connect() {
  const request = indexedDB.open("switchback", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
  return answer(request);
}

/** Gives the game every file. Unless all could be read, nothing is written, so that none is replaced unseen. */
export async function load() {
  try {
    const opened = await connect();
    const table = opened.transaction(TABLE).objectStore(TABLE);
    const [paths, files] = await Promise.all([answer(table.getAllKeys()), answer(table.getAll())]);
    paths.forEach((path, index) => game.place(String(path), files[index]));
    database = opened;
    tabs = window.BroadcastChannel && new BroadcastChannel("switchback");
    tabs?.addEventListener("message", ({ data }) => game.place(data.path, data.bytes));
  } catch (error) {
    report(error);
  }
}

/**
 * @param {IDBDatabase} database
 * @param {string} path
 * @param {Uint8Array | undefined} bytes
 * @returns {Promise<unknown>}
 */
function write(database, path, bytes) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(TABLE, "readwrite");
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    if (bytes) {
      transaction.objectStore(TABLE).put(bytes, path);
    } else {
      transaction.objectStore(TABLE).delete(path);
    }
    transaction.commit();
  });
}

/** @type {Map<string, number>} How often each file has changed, so that an old failure is not tried again. */
const changes = new Map();

/**
 * @param {string} path
 * @param {Uint8Array | undefined} bytes None, if it was removed.
 */
export function keep(path, bytes) {
  changes.set(path, (changes.get(path) ?? 0) + 1);
  if (!database) {
    return report(undefined);
  }
  tabs?.postMessage({ path, bytes });
  if (path.startsWith("tracks/")) {
    // Asks the browser not to clear the store when it is short of space.
    void navigator.storage?.persist();
  }
  for (const [name, contents] of new Map([...unsaved, [path, bytes]])) {
    const change = changes.get(name);
    unsaved.delete(name);
    const isLatest = () => changes.get(name) === change;
    // A phone may close the database while the page is in the background.
    const again = async () => {
      database = await connect();
      return isLatest() && write(database, name, contents);
    };
    write(database, name, contents)
      .catch(again)
      .catch((error) => {
        if (isLatest()) {
          unsaved.set(name, contents);
        }
        report(error);
      });
  }
}
