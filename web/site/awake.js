// Keeps the screen from dimming and locking, where the browser can.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  void lock?.then((held) => held?.release());
  // A page on plain HTTP has no such lock, and a low battery refuses it.
  lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

// A browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(isWanted));
