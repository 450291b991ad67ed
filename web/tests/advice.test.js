// A browser may clear a player's things, and an iPhone's home-screen app does not have them.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { COARSE, Phone, until } from "./phone.js";

const NUDGE = /^This browser may clear/;

/**
 * Counts the requests for persistent storage, and grants them if `localStorage.grants` is set.
 * @param {Phone} phone
 */
async function countRequests(phone) {
  await phone.page.addInitScript(() => {
    window.requests = 0;
    const storage = navigator.storage ?? {};
    storage.persist = async () => {
      window.requests++;
      return Boolean(localStorage.grants);
    };
  });
  return () => phone.page.evaluate(() => window.requests);
}

test("one cup race is worth persistent storage, and only a refusal brings advice to export, once", async (t) => {
  const phone = await Phone.start(t, { deviceScaleFactor: 0.25, serviceWorkers: "block" });
  const requests = await countRequests(phone);
  await phone.open();
  for (const label of ["Settings", "Ghost: On", "Back", "Career", /^Sunday Cup/]) {
    await phone.tap(label);
  }
  await phone.sees("HOLD");
  assert.equal(await requests(), 0, "settings alone are nothing to lose");
  const shown = await phone.watch();
  await phone.press(1, [600, 200]);
  // With a quick clock, every frame runs as much of the race as a frame may. With no finger down it would soon pause.
  await phone.page.evaluate(() => {
    const [real, start] = [performance.now.bind(performance), performance.now()];
    performance.now = () => start + 20 * (real() - start);
  });
  await phone.explained(phone.find("Standings").waitFor({ state: "attached", timeout: 600_000 }));
  await phone.lift(1);
  await until(async () => (await requests()) === 1);
  assert(!(await shown()).some((label) => NUDGE.test(label)), "the race and its results are not interrupted");
  await phone.tap("Standings");
  await phone.sees(NUDGE);
  await phone.look("nudge");
  phone.desktop("backup", "import", await phone.download("Download"));
  assert(existsSync(join(phone.home, "records/progress.toml")));
  const [ghost, ...others] = Object.keys(await phone.stored());
  assert.match(ghost, /^ghosts\//);
  assert.deepEqual(others, ["records/career.toml", "records/progress.toml", "settings.toml"]);
  // With the race's ghost gone, only the cup's points are at stake on the later visits.
  await phone.page.evaluate(async (ghost) => {
    const request = indexedDB.open("switchback");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction("files", "readwrite");
    transaction.objectStore("files").delete(ghost);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
  }, ghost);
  assert.deepEqual(Object.keys(await phone.stored()), others);

  const isNudgedOnVisit = async () => {
    await phone.open();
    await until(async () => (await requests()) === 1);
    await phone.frames();
    return (await phone.find(NUDGE).count()) > 0;
  };
  assert(!(await isNudgedOnVisit()), "refused, but advised lately");
  await phone.page.evaluate(() => localStorage.clear());
  assert(await isNudgedOnVisit(), "refused");
  await phone.page.evaluate(() => {
    localStorage.clear();
    localStorage.grants = "yes";
  });
  assert(!(await isNudgedOnVisit()), "granted");
});

test("an iPhone's player is told to export before adding the game to the home screen, and brings that file in", async (t) => {
  const safari = await Phone.start(t, { ...COARSE, serviceWorkers: "block" });
  await safari.page.addInitScript(() => {
    navigator.standalone = false;
    Object.defineProperty(document, "fullscreenEnabled", { value: undefined });
  });
  await safari.open();
  await safari.sees("Career");
  assert.equal(await safari.find("Open a backup").count(), 0);
  await safari.tap("Editor");
  await safari.tap("Surprise");
  for (const label of ["Save", "Exit", "More", "Full screen"]) {
    await safari.tap(label);
  }
  await safari.sees(/add the game to your home screen.*first export/);
  await safari.look("full-screen-advice");
  const [backup, tracks] = [await safari.download("Download"), await safari.tracks()];
  assert.equal(tracks.length, 1);
  await safari.page.goto("about:blank");

  const app = await Phone.start(t, { ...COARSE, serviceWorkers: "block" });
  await app.page.addInitScript(() => (navigator.standalone = true));
  for (const [width, height] of [
    [390, 844],
    [844, 390],
  ]) {
    await app.page.setViewportSize({ width, height });
    await app.open();
    await app.sees(/^Played in Safari/);
    await app.look(`home-screen-${width}`);
    await app.tap("Career");
    await app.tap(/^Sunday Cup/);
    await app.sees("HOLD");
  }
  await app.open();
  await app.pick("Open a backup", backup);
  await until(async () => (await app.tracks()).length > 0);
  assert.deepEqual(await app.tracks(), tracks);
  await app.open();
  await app.sees("Career");
  await app.frames();
  assert.equal(await app.find("Open a backup").count(), 0);
});
