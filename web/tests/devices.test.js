// What phones and pads need of a page, with stand-ins for what Chromium does not do as they do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { plugInPad } from "./pad.js";
import { COARSE, Phone, until } from "./phone.js";

test("the file picker is in the document while it is open, as iOS needs", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.open();
  await phone.tap("Replays");
  const [picker] = await Promise.all([phone.page.waitForEvent("filechooser"), phone.tap("Open a file")]);
  assert(await picker.element().evaluate((input) => input.isConnected));
});

test("the screen is kept awake in a race, again after the tab was hidden, and not in a menu", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.page.addInitScript(() => {
    window.locks = new Set();
    (navigator.wakeLock ?? {}).request = async () => {
      const lock = { release: async () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  });
  const holds = (/** @type {number} */ count) =>
    until(() => phone.page.evaluate((count) => window.locks.size === count, count));
  await phone.open(`#${phone.desktop("track", "share", "dunes")}`);
  await holds(1);
  await phone.page.evaluate(() => {
    window.locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await holds(1);
  await phone.tap("Pause");
  await holds(0);
});

test("a player with only a pad is told how to get sound, where a pad cannot start it", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.page.addInitScript(() => {
    window.AudioContext = class {
      state = "suspended";
      audioWorklet = { addModule: () => new Promise(() => undefined) };
      resume = () => new Promise(() => undefined);
    };
  });
  await plugInPad(phone.page);
  await phone.open();
  await phone.page.evaluate(() => (window.isSouthDown = true));
  await phone.sees(/^For sound, tap the screen/);
});
