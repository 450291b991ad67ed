// Unseen elements that lie over what the game draws, for screen readers.

import * as game from "./game.js";

/** No real finger has this id. */
const READER = 0x7fffffff;

const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));

mirror.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement) {
    const [x, y] = [target.offsetLeft + target.offsetWidth / 2, target.offsetTop + target.offsetHeight / 2];
    ["pointerdown", "pointerup"].forEach((kind) => game.touch(READER, kind, x, y));
  }
});

/**
 * Sets an element's words, unless a reader would then say the same ones again.
 * @param {Element} element
 * @param {string} words
 */
function say(element, words) {
  if (element.textContent !== words) {
    element.textContent = words;
  }
}

/**
 * @param {string[]} words A role and a label for each thing.
 * @param {Float32Array} places Its left, top, width and height.
 */
export function describe(words, places) {
  let [shown, focus] = [0, ""];
  for (let index = 0; 2 * index < words.length; index++) {
    const [role, label] = words.slice(2 * index);
    if (role === "status") {
      focus = label;
      continue;
    } else if (role === "typing") {
      // This is the field that eframe really types into.
      document.querySelector("input")?.setAttribute("aria-label", label);
    }
    // Elements are used again, so that a reader keeps its place when one value changes.
    const element = mirror.children[shown++] ?? mirror.appendChild(document.createElement("div"));
    const [left, top, width, height] = places.subarray(4 * index);
    const isField = role === "typing" || role === "textbox";
    say(element, label);
    element.setAttribute("role", isField ? "textbox" : role);
    element.ariaLabel = isField ? label : null;
    element.setAttribute("style", `left:${left}px;top:${top}px;width:${width}px;height:${height}px`);
  }
  say(status, focus);
  [...mirror.children].slice(shown).forEach((element) => element.remove());
}
