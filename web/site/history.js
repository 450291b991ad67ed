// The browser's Back, which goes one screen back. Each step from the title has an entry in the history.
//
// Chrome's Back skips the entries that a page adds after a Back with no tap in between. So one entry that is put
// back each time would not do: a second Back would leave the site.

import * as game from "./game.js";

/** @typedef {{index: number, depth: number}} Entry */

/** @type {Entry} The entry that the browser is on. A reload keeps it, while the game starts from the title. */
let current = { index: history.state?.index ?? 0, depth: history.state?.depth ?? 0 };
/** The page has asked to go back, and has not yet arrived. */
let isRewinding = false;

export function listen() {
  history.replaceState({ ...current, ...history.state }, "");
  addEventListener("popstate", ({ state }) => {
    const left = current;
    // A link that is typed or followed adds an entry with no state.
    current = { index: left.index + 1, depth: left.depth, ...state };
    history.replaceState(current, "");
    if (!isRewinding && current.index < left.index) {
      for (let step = 0; step < Math.max(1, left.depth - current.depth); step++) {
        game.back();
      }
    }
    isRewinding = false;
  });
}

/**
 * Adds entries, or goes back, until the history is as deep as the game. The game calls it after each frame.
 * @param {number} depth
 */
export function setDepth(depth) {
  // Going back would take a link that is waiting for an update out of the address.
  if (!isRewinding && depth < current.depth && !location.hash) {
    isRewinding = true;
    history.go(depth - current.depth);
  }
  try {
    while (!isRewinding && depth > current.depth) {
      const next = { index: current.index + 1, depth: current.depth + 1 };
      history.pushState(next, "");
      current = next;
    }
  } catch {
    // Safari refuses more than 100 entries in 10 seconds. The next frame tries again.
  }
}
