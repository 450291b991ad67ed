// Fingers off the straight path: a second one, a slow one, one that slides, and one that taps twice.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { takeClock } from "./clock.js";
import { COARSE, Phone, until } from "./phone.js";

/** Seconds. It is longer than egui lets a click last. */
const SLOW = 1.1;
/** A place where a race has no button. */
const ROAD = [600, 250];

/**
 * @param {Phone} phone
 * @returns {Promise<number[]>} What each speedometer says.
 */
async function speeds(phone) {
  return (await phone.labels()).filter((label) => label.endsWith("km/h")).map((label) => parseInt(label));
}

test("a second finger pauses, resumes and rescues while the first drives", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.open();
  await phone.tap("Time trial", "Track 1: Clover Meadow");
  await phone.press(1, ROAD);
  await until(async () => (await phone.speed()) > 30);
  await phone.rest("Pause");
  await phone.sees("PAUSED screen");
  await phone.rest("Resume");
  const speed = await phone.speed();
  await until(async () => (await phone.speed()) > speed + 15);
  const seen = await phone.watch();
  await phone.rest("Rescue");
  await until(async () => (await seen()).includes("BACK ON TRACK"));
});

test("a slow press acts on a tile, a point, a stepper, Save and a replay's bar", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.open();
  await phone.rest("Editor", SLOW);
  await phone.draw();
  await phone.rest([680, 170], SLOW);
  await phone.rest("Width up", 2);
  assert(parseInt((await phone.find(/^Width: /).textContent()).slice(7)) > 24);
  await phone.rest("Save", SLOW);
  await until(async () => String(await phone.tracks()) === "My track, 5 points");

  await phone.tap("Exit", "Replays");
  await phone.pick("Open a file", "tests/fixtures/v1/circuit.replay");
  await phone.tap("Pause");
  // The bar lies just over the tools.
  const y = (await phone.find("Play").boundingBox()).y - 22;
  await phone.press(1, [60, y]);
  await phone.wait(SLOW + 1);
  assert.equal(await phone.speed(), 0);
  await phone.press(1, [400, y]);
  await until(async () => (await phone.speed()) > 30);
});

test("neither a double tap on a tile nor a tap that leaves the name adds a point", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.open();
  assert((await phone.doubleTap("Editor")).includes("Surprise"), "the second tap is on the editor");
  await phone.rename("Mine");
  assert.equal(await phone.page.evaluate(() => document.activeElement.ariaLabel), "Name");
  await phone.page.getByRole("textbox", { name: "Name" }).first().waitFor({ state: "attached" });
  await phone.tap([420, 200]);
  await phone.draw();
  await phone.tap("Save");
  await until(async () => (await phone.tracks()).length);
  assert.deepEqual(await phone.tracks(), ["Mine, 5 points"]);

  await phone.tap("Drive");
  await phone.sees("Rescue");
  assert.equal(await phone.page.locator("#status").textContent(), "");
});

test("in a party the seat that is tapped is taken, and a finger keeps its player from the fly-over on", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.open();
  // Someone who has never raced gets no fly-over.
  const backup = join(phone.home, "raced.zip");
  cpSync("tests/fixtures/v1/records", join(phone.home, "records"), { recursive: true });
  phone.desktop("backup", "export", "--out", backup);
  await phone.tap("More");
  await phone.pick("Open a file", backup);
  await phone.sees(/^Restored/);
  await phone.tap("Party", "Seat 2: Press to join");
  await phone.sees("Seat 1: Press to join");
  await phone.tap("Seat 1: Press to join");
  await phone.sees("Seat 2: Touch");
  await phone.sees("Seat 1: Touch");
  await phone.tap("Mode: Circuit", "Race");
  await phone.sees("Skip");
  await phone.press(1, [415, 250]);
  await phone.sees("Pause");
  await phone.press(1, [445, 250]);
  await until(async () => Math.max(...(await speeds(phone))) > 20);
  const [own, other] = await speeds(phone);
  assert(own > 15 && other < 5, `${own}, ${other}`);
});

test("Pause and Rescue leave a toggled throttle off", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.open();
  await phone.tap("Settings", "Access", "Throttle: Hold", "Back", "Garage", "Playground");
  for (const labels of [["Pause", "Resume"], ["Rescue"]]) {
    await phone.tap(...labels);
    await phone.wait(3);
    assert.equal(await phone.speed(), 0, String(labels));
  }
  await phone.tap(ROAD);
  await until(async () => (await phone.speed()) > 30);
});

test("a swipe scrolls the tuning panel, and changes no value", async (t) => {
  const phone = await Phone.start(t);
  await phone.open();
  await phone.tap("Garage", "Playground", "Pause", "Tuning panel");
  const row = await phone.find(/^Body size, width: /).textContent();
  const [x, y] = await phone.middle(row);
  await phone.look("tuning");
  await phone.swipe([x, y], [x + 12, y - 50]);
  assert(Math.abs((await phone.middle(row))[1] - (y - 50)) < 12);
  await phone.tap("Close", "Pause", "Back to garage");
  await phone.sees("Car: Comet");
  assert.doesNotMatch(String(await phone.labels()), /tuned|Revert/);
});

test("one finger anywhere is a switch to scan with", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.open();
  await phone.rest([4, 4], 3.3);
  await phone.sees(/^Scanning is on/);
  // The focus would move on by itself before the tap came.
  const clock = await takeClock(phone.page, 100);
  await until(async () => {
    await clock.runFor(300);
    return (await phone.page.locator("#status").textContent()) === "On Time trial";
  });
  await phone.page.touchscreen.tap(...(await phone.middle("Garage")));
  await clock.giveBack();
  await phone.sees("TIME TRIAL screen");
});
