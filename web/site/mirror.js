// Unseen elements that lie over what the game draws, for screen readers.

import * as game from "./game.js";

/** No real finger has this id. */
const READER = 0x7fffffff;

const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));

/**
 * @typedef {object} Label
 * @property {string} role
 * @property {string} words
 * @property {number[]} place Its left, top, width and height.
 * @property {HTMLElement} [element]
 */

/** @type {Label[]} */
let shown = [];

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
 * The signs that a label is one that was shown before, surest first. A reader's place is an element, so an element
 * stays with its label when others come and go, when the label moves, and when its value changes.
 * @type {((now: Label, before: Label) => boolean)[]}
 */
const LIKENESSES = [
  (now, before) => now.words === before.words && liesOver(now, before),
  (now, before) => now.words === before.words,
  liesOver,
];

/**
 * Whether the middle of one label is within another.
 * @param {Label} label
 * @param {Label} other
 */
function liesOver({ place }, { place: [left, top, width, height] }) {
  const [x, y] = [place[0] + place[2] / 2, place[1] + place[3] / 2];
  return left <= x && x <= left + width && top <= y && y <= top + height;
}

/**
 * Hands the elements that are shown on to the labels that they now stand for, and removes the rest.
 * @param {Label[]} labels
 */
function inheritElements(labels) {
  const spare = new Set(shown);
  for (const isLike of LIKENESSES) {
    for (const label of labels.filter(({ element }) => !element)) {
      const before = [...spare].find((before) => before.role === label.role && isLike(label, before));
      if (before) {
        label.element = before.element;
        spare.delete(before);
      }
    }
  }
  spare.forEach(({ element }) => element?.remove());
}

/**
 * @param {string[]} words A role and a label for each thing, in reading order.
 * @param {Float32Array} places Its left, top, width and height.
 */
export function describe(words, places) {
  /** @type {Label[]} */
  const labels = [];
  let focus = "";
  for (let index = 0; 2 * index < words.length; index++) {
    const [role, text] = words.slice(2 * index);
    if (role === "status") {
      focus = text;
      continue;
    } else if (role === "typing") {
      // This is the field that eframe really types into.
      document.querySelector("input")?.setAttribute("aria-label", text);
    }
    const place = [...places.subarray(4 * index, 4 * index + 4)];
    labels.push({ role: role === "typing" ? "textbox" : role, words: text, place });
  }
  inheritElements(labels);
  labels.forEach((label, index) => {
    const element = (label.element ??= document.createElement("div"));
    const [left, top, width, height] = label.place;
    say(element, label.words);
    element.setAttribute("role", label.role);
    element.ariaLabel = label.role === "textbox" ? label.words : null;
    element.setAttribute("style", `left:${left}px;top:${top}px;width:${width}px;height:${height}px`);
    if (mirror.children[index] !== element) {
      mirror.insertBefore(element, mirror.children[index] ?? null);
    }
  });
  shown = labels;
  say(status, focus);
}
