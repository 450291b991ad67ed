// The catalogues of languages other than English, each fetched when it is wanted.

import { keepOffline } from "./install.js";
import { withStorage } from "./local-storage.js";
import { fetchBeside } from "./program.js";
import { backOff } from "./retry.js";

/** @type {Map<string, string | undefined>} By tag: nothing during the first try, and no text after a failure. */
const catalogues = new Map();

/**
 * Resolves after the first try, whether or not that worked.
 * @param {string} tag
 * @returns {Promise<void>}
 */
export function fetchCatalogue(tag) {
  catalogues.set(tag, undefined);
  return new Promise((resolve) => {
    void backOff(async () => {
      let text = "";
      try {
        const bytes = await fetchBeside(`${tag}.ftl`);
        text = new TextDecoder().decode(bytes);
        void keepOffline(`${tag}.ftl`, bytes);
      } finally {
        catalogues.set(tag, text);
        resolve();
      }
    });
  });
}

/** @param {string} tag */
export function catalogue(tag) {
  if (!catalogues.has(tag)) void fetchCatalogue(tag);
  return catalogues.get(tag);
}

export function languages() {
  return [...navigator.languages];
}

/** The language that the address asks for, or else nothing. */
export function askedLanguage() {
  return new URLSearchParams(location.search).get("language") ?? "";
}

/**
 * Tells screen readers and the browser's fonts, and has the next visit's cover and first fetch use it.
 * @param {string} tag
 */
export function noteLanguage(tag) {
  document.documentElement.lang = tag;
  if (!askedLanguage()) withStorage((storage) => storage.setItem("switchback-language", tag));
}
