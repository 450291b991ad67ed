// The browser's Back, Forward and reload.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { COARSE, Phone, until } from "./phone.js";

/**
 * Goes back once for each label, which is on the screen that it must lead to.
 * @param {Phone} phone
 * @param {...string} labels
 */
async function backThrough(phone, ...labels) {
  for (const label of labels) {
    await phone.back();
    assert(phone.page.url().startsWith(phone.address), `left the site before ${label}`);
    await phone.sees(label);
  }
}

test("Back goes one screen back from the director, Scenes, the playground, a question and a race", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.open();
  await phone.tap("More", "Director", "A new scene, row 1", "Scenes");
  await backThrough(phone, "Lens", "SCENES screen", "MORE screen");
  const path = join(phone.home, "lap.csv");
  writeFileSync(path, "60,10\n60,10.008\n60.002,10.008\n60.002,10\n60,10\n");
  await phone.pick("Open a file", path);
  await phone.sees("WHICH IS IT? screen");
  await backThrough(phone, "MORE screen", "Career");
  await phone.tap("Garage", "Playground");
  await backThrough(phone, "Car: Comet", "Career");
  await phone.tap("Time trial", "Track 1: Clover Meadow");
  await backThrough(phone, "PAUSED screen");
  await phone.tap("Resume");
  await backThrough(phone, "PAUSED screen", "TIME TRIAL screen", "Career");
});

test("Back from a party's results is its seats, and from a link's grid is the title", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.open(`#${phone.dragStrip("Strip")}`);
  await phone.sees("PRESS TO START");
  await backThrough(phone, "PAUSED screen", "Career");
  await phone.tap("Party", "Seat 1: Press to join", "Seat 2: Press to join", "Mode: Circuit", /^Where: /);
  await phone.tap("Page: 1 of 3", "Track 17: Strip", "Race");
  await phone.press(1, [200, 250]);
  await phone.press(2, [700, 250]);
  await phone.sees("Back to party");
  await backThrough(phone, "Seat 2: Touch", "Career");
});

test("the history stays in step through the game's own Back, a Forward and a reload", async (t) => {
  const phone = await Phone.start(t, COARSE);
  const depth = () => phone.page.evaluate(() => history.state.depth);
  await phone.open();
  await phone.tap("Settings", "Keys", "Back", "Back");
  await until(async () => (await depth()) === 0);
  await phone.page.goForward({ waitUntil: "commit" });
  await phone.frames();
  await until(async () => (await depth()) === 0);

  await phone.tap("Settings", "Keys");
  await phone.page.reload();
  await phone.sees("Career");
  await until(async () => (await depth()) === 0);
  await phone.tap("Garage");
  await backThrough(phone, "Career");
  await phone.page.goBack();
  assert.equal(phone.page.url(), "about:blank", "the title is the way out");
});
