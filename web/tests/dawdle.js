// Loaded ahead of the tests by `npm run test:dawdling`. It pauses before every touch and key, and before each look
// at the screen that follows one, as a busy machine might. That shows up a test that races the real clock.

import { setTimeout as sleep } from "node:timers/promises";
import { Phone } from "./phone.js";

/** Milliseconds. */
const PAUSE = 1500;

let hasJustActed = false;

/**
 * Puts a step before some methods.
 * @param {object} owner
 * @param {string[]} names
 * @param {() => Promise<void>} step
 */
function precede(owner, names, step) {
  for (const name of names) {
    const real = owner[name];
    owner[name] = async function (/** @type {unknown[]} */ ...given) {
      await step();
      return real.apply(this, given);
    };
  }
}

async function beforeActing() {
  hasJustActed = true;
  await sleep(PAUSE);
}

async function beforeLooking() {
  if (hasJustActed) {
    hasJustActed = false;
    await sleep(PAUSE);
  }
}

const { start } = Phone;
Phone.start = async (...given) => {
  const phone = await start(...given);
  precede(phone.page.touchscreen, ["tap"], beforeActing);
  precede(phone.page.keyboard, ["press", "insertText"], beforeActing);
  precede(phone.devtools, ["send"], beforeActing);
  return phone;
};
precede(Phone.prototype, ["sees", "labels", "speed"], beforeLooking);
