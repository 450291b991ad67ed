// Playing with fingers.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { plugInPad } from "./pad.js";
import { Phone, until } from "./phone.js";

test("two taps start a race, a finger anywhere drives, and a hidden tab pauses", async (t) => {
  const phone = await Phone.start(t);
  await phone.open();
  await phone.sees("Career");
  await phone.look("title");
  await phone.tap("Career");
  await phone.tap(/^Sunday Cup/);
  await phone.sees("HOLD");
  await phone.press(1, [600, 200]);
  await until(async () => (await phone.speed()) > 60);
  await phone.look("race");
  await phone.press(1, [300, 50]);
  assert.deepEqual(await phone.page.evaluate(() => [scrollX, scrollY, visualViewport.scale, String(getSelection())]), [
    0,
    0,
    1,
    "",
  ]);

  // A headless page cannot really be hidden.
  await phone.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  await phone.sees("PAUSED screen");
});

test("with full controls each of several fingers holds and lets go of its own button", async (t) => {
  const phone = await Phone.start(t, { viewport: { width: 390, height: 844 } });
  await phone.open();
  await phone.tap("Settings", "Controls: One button", "Back", "Garage", "Playground");
  const [go, brake, jump] = [await phone.middle("Go"), await phone.middle("Brake"), await phone.middle("Jump")];
  await phone.press(1, jump);
  await phone.press(2, go);
  await phone.lift(1);
  await until(async () => (await phone.speed()) > 50);
  await phone.look("full-controls");
  await phone.press(3, brake);
  await phone.lift(2);
  await until(async () => (await phone.speed()) === 0);
  await phone.press(4, go);
  await phone.lift(3);
  await until(async () => (await phone.speed()) > 40);
  await phone.devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  await phone.frames(10);
  const before = await phone.speed();
  await phone.frames(10);
  assert((await phone.speed()) <= before);
});

test("a track is drawn, named on the keyboard, and there after a reload and on the desktop", async (t) => {
  const phone = await Phone.start(t);
  await phone.open();
  await phone.tap("Editor");
  await phone.draw();
  await phone.tap("Name");
  assert.equal(await phone.page.evaluate(() => document.activeElement.tagName), "INPUT", "what brings up the keyboard");
  await phone.page.keyboard.insertText(" ü");
  await phone.frames();
  await phone.tap("Save");
  await phone.look("editor");

  await phone.open();
  await phone.tap("Quick race");
  await phone.tap("Page: 1 of 3");
  await phone.sees("Track 17: My track ü");
  await phone.look("own-track");
  await phone.tap("Back");
  await phone.tap("More");
  phone.desktop("backup", "import", await phone.download("Export all"));
  assert.equal(readFileSync(join(phone.home, "tracks/my-track-ü.toml"), "utf8").match(/at = /g).length, 5);
});

test("a seed is typed, and shared as a link to this site", async (t) => {
  const phone = await Phone.start(t);
  await phone.open();
  await phone.tap("Sprint");
  await phone.tap("Seed: type one");
  await phone.page.keyboard.press("Control+A");
  await phone.page.keyboard.insertText("42");
  await phone.frames();
  await phone.look("seed");
  await phone.tap("Copy code");
  const link = await until(() => phone.page.evaluate(() => navigator.clipboard.readText()));
  assert(link.startsWith(`${phone.address}#sb1`));
  const hash = (/** @type {string[]} */ ...words) =>
    JSON.parse(phone.desktop("race", "--cars", "1", "--json", ...words)).hash;
  assert.equal(hash("--track", link), hash("--mode", "sprint", "--seed", "42"));
});

test("a link waits on the grid with its time to beat, its name stays text, and the drive verifies natively", async (t) => {
  const phone = await Phone.start(t);
  const name = "<img src=x onerror=alert(1)>";
  await phone.open(`#${phone.dragStrip(name)}&time=99.5&laps=1&mode=time-trial`);
  await phone.sees("To beat 1:39.50");
  await phone.wait(4);
  await phone.sees("PRESS TO START");

  await phone.look("link");
  await phone.press(1, [600, 200]);
  await phone.sees(/^You beat them/);
  await phone.lift(1);
  await phone.look("link-beaten");
  await phone.tap("Answer");
  const link = await until(() => phone.page.evaluate(() => navigator.clipboard.readText()));
  await phone.tap("Back", "Title screen");
  await phone.tap("Replays");
  await phone.sees(/^Best: <img src=x onerror=alert\(1\)>, Comet/);
  assert.equal(await phone.page.locator("img").count(), 0);

  await phone.tap("Back");
  await phone.tap("More");
  phone.desktop("backup", "import", await phone.download("Export all"));
  const ghost = join(phone.home, "ghosts", readdirSync(join(phone.home, "ghosts"))[0]);
  const { verified, times } = JSON.parse(phone.desktop("replay", "verify", ghost, "--json"));
  assert(verified && link.includes(`&time=${times[0].toFixed(3)}&laps=1`), link);
});

test("a damaged link gives a message and the title screen, and a good one clears it", async (t) => {
  const phone = await Phone.start(t);
  await phone.open(`#${phone.dragStrip("Cut").slice(0, -3)}`);
  await phone.sees(/damaged or cut short/);
  await phone.sees("Career");
  await phone.look("damaged-link");
  await phone.page.evaluate(() => (location.hash = "%ff<b>"));
  await phone.sees(/not a share code/);
  await phone.page.evaluate((code) => (location.hash = `${code}/?utm_source=x`), phone.dragStrip("Whole"));
  await phone.sees("PRESS TO START");
  assert.doesNotMatch(String(await phone.labels()), /cannot be opened/);
});

test("a desktop's backup comes in by the picker, and a circuit by a drop", async (t) => {
  const phone = await Phone.start(t);
  const backup = join(phone.home, "all.zip");
  phone.desktop("backup", "import", "tests/fixtures/v1/backup.zip");
  phone.desktop("backup", "export", "--out", backup);
  await phone.open();
  await phone.tap("More");
  await phone.pick("Open a file", backup);
  await phone.sees(/^Restored/);
  await phone.open();
  await phone.tap("Career");
  await phone.sees(/^Sunday Cup. Your best: 2nd/);

  await phone.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["x_m,y_m\n0,0\n300,0\n300,200\n0,200\n0,0"], "Box.csv"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await phone.sees(/^Imported Box/);
  await phone.tap("Exit");
  await phone.sees(/^Box is not saved/);
  await phone.sees(/^Sunday Cup/);
  await phone.tap("Back");
  await phone.tap("More");
  await phone.tap("Full screen");
  await until(() => phone.page.evaluate(() => Boolean(document.fullscreenElement)));
  await phone.tap("Finale");
  await phone.frames(20);
  await phone.look("finale");
  assert((await phone.colours()) > 100);
});

test("a pad drives the menus and the car", async (t) => {
  const phone = await Phone.start(t);
  await plugInPad(phone.page);
  await phone.open();
  for (const isDown of [false, true, false, true, false, true]) {
    await phone.page.evaluate((isDown) => (window.isSouthDown = isDown), isDown);
    await phone.frames();
  }
  await until(async () => (await phone.speed()) > 20);
});
