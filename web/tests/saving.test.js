// Nothing that a player makes or wins is lost: not to another tab, a full store, a reload or a hasty finger.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { COARSE, describeTrack, Phone, until } from "./phone.js";

const OPTIONS = { ...COARSE, serviceWorkers: "block" };

/**
 * Stores files as the first release did.
 * @param {Phone} phone
 * @param {Record<string, Buffer>} files
 */
async function storeAsFirstRelease(phone, files) {
  const site = phone.files;
  const blank = '<!doctype html><link rel="icon" href="icon-192.png" />';
  phone.files = (path) => (path === "blank.html" ? blank : site(path));
  await phone.page.goto(`${phone.address}blank.html`);
  const entries = Object.entries(files).map(([path, bytes]) => [path, new Uint8Array(bytes)]);
  await phone.page.evaluate(async (entries) => {
    const request = indexedDB.open("switchback", 1);
    request.onupgradeneeded = () => {
      const table = request.result.createObjectStore("files");
      entries.forEach(([path, bytes]) => table.put(bytes, path));
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, entries);
}

/** @returns {Record<string, Buffer>} A whole data folder, as the first release wrote it. */
function firstReleaseFiles() {
  const home = "tests/fixtures/v1/home";
  const paths = readdirSync(home, { recursive: true }).filter((path) => statSync(join(home, path)).isFile());
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(home, path))]));
}

test("two tabs each keep a new track, and a save that failed does not replace the other's when tried again", async (t) => {
  const first = await Phone.start(t, OPTIONS);
  const second = await first.newTab();
  // A quota would be the same for both tabs, and only the first is to run out of room.
  await first.page.addInitScript(() => {
    const real = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (/** @type {unknown[]} */ ...given) {
      if (window.isFull) throw new DOMException("No room", "QuotaExceededError");
      return real.apply(this, given);
    };
  });
  // Neither tab hears of the other, as when a phone freezes one, so only the database can tell them apart.
  await first.context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  for (const tab of [first, second]) {
    await tab.open();
    await tab.tap("Editor");
  }
  for (const [tab, points] of [
    [second, 4],
    [first, 5],
  ]) {
    await tab.draw(points);
    await tab.tap("Save");
    await until(async () => (await tab.tracks()).includes(`My track, ${points} points`));
  }
  assert.deepEqual(await first.tracks(), ["My track, 4 points", "My track, 5 points"]);

  await first.page.evaluate(() => (window.isFull = true));
  await first.rename("First");
  await first.tap("Save");
  await first.sees(/^Not saved. This device's storage is full/);
  await second.open();
  await second.tap("Editor");
  await second.rename("Second");
  await second.tap("Save");
  await until(async () => (await second.tracks()).includes("Second, 5 points"));
  await second.page.close();

  await first.page.evaluate(() => addEventListener("pointerup", () => (window.isFull = false), { capture: true }));
  const shown = await first.watch();
  await first.tap("Save");
  await until(async () => (await shown()).some((label) => label.startsWith("Saved")));
  assert.deepEqual(await first.tracks(), ["First, 5 points", "My track, 4 points", "Second, 5 points"]);
});

test("with full storage nothing is called saved or restored, both can be downloaded, and room brings them in", async (t) => {
  const phone = await Phone.start(t, OPTIONS);
  const { origin } = new URL(phone.address);
  await phone.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await phone.open();
  const shown = await phone.watch();
  await phone.tap("Editor");
  await phone.draw(1);
  await phone.tap(/storage is full/);
  await phone.tap("Surprise");
  await phone.tap("Save");
  await phone.sees(/^Not saved. This device's storage is full/);
  await phone.look("not-saved");
  const track = describeTrack(readFileSync(await phone.download("Download"), "utf8"));

  await phone.tap("Exit");
  await phone.tap("More");
  await phone.pick("Open a file", "tests/fixtures/v1/backup.zip");
  await phone.sees(/^The backup was not restored/);
  await phone.look("not-restored");
  phone.desktop("backup", "import", await phone.download("Download"));
  const folder = join(phone.home, "tracks");
  const downloaded = readdirSync(folder).map((name) => describeTrack(readFileSync(join(folder, name), "utf8")));
  assert(downloaded.length === 2 && downloaded.includes(track), String(downloaded));
  assert.deepEqual(
    (await shown()).filter((label) => /^(Saved|Restored)/.test(label)),
    [],
  );

  await phone.devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await until(async () => (await phone.tracks()).length === 2);
  assert.deepEqual(await phone.tracks(), downloaded.sort());
});

test("a save that the database has not answered when the page reloads is kept, once", async (t) => {
  const phone = await Phone.start(t, OPTIONS);
  await phone.open();
  await phone.tap("Editor");
  await phone.draw();
  await phone.page.evaluate(() => {
    // No read is ever answered, so no write follows one.
    IDBObjectStore.prototype.get = function () {
      window.isAsked = true;
      return {};
    };
  });
  await phone.tap("Save");
  await phone.page.waitForFunction(() => window.isAsked);
  assert.deepEqual(await phone.tracks(), []);
  await phone.page.reload();
  await until(async () => (await phone.tracks()).length > 0);
  await phone.open();
  assert.deepEqual(await phone.tracks(), ["My track, 5 points"]);
  const keys = await phone.page.evaluate(() => Object.keys(localStorage));
  assert(!keys.some((key) => key.includes("handover")));
});

test("a reload while FINISH! shows keeps the ghost and the medal", async (t) => {
  const phone = await Phone.start(t, OPTIONS);
  await phone.open(`#${phone.dragStrip("Strip")}&laps=1&mode=time-trial`);
  await phone.page.evaluate(() => {
    const mirror = document.getElementById("mirror");
    new MutationObserver((_, observer) => {
      if (mirror.textContent.includes("FINISH!")) {
        observer.disconnect();
        location.reload();
      }
    }).observe(mirror, { childList: true, subtree: true });
  });
  await Promise.all([phone.page.waitForEvent("load"), phone.press(1, [600, 200])]);
  await phone.lift(1);
  await phone.sees("Replays");
  await until(async () => /= "(gold|silver|bronze)"/.test(String((await phone.stored())["records/progress.toml"])));
  await phone.frames();
  await phone.tap("Replays");
  await phone.sees(/^Best: Strip, Comet/);
});

test("a name in several scripts survives a pinch, another tab hears of it, and a double tap deletes one track", async (t) => {
  const phone = await Phone.start(t, { serviceWorkers: "block" });
  const name = "峠 Перевал ถนน सड़क";
  await storeAsFirstRelease(phone, { "tracks/fixture.toml": firstReleaseFiles()["tracks/fixture.toml"] });
  await phone.open();
  await phone.sees("Download");
  const [fixture] = await phone.tracks();
  await phone.tap("Editor");
  await phone.draw();
  await phone.rename(name);
  await phone.press(1, [380, 200]);
  await phone.press(2, [460, 200]);
  for (const x of [480, 500]) {
    await phone.press(2, [x, 200]);
    await phone.frames(2);
  }
  await phone.lift(2);
  await phone.lift(1);
  await phone.frames();
  await phone.tap("Save");
  await until(async () => (await phone.tracks()).length === 2);
  assert.deepEqual(await phone.tracks(), [fixture, `${name}, 5 points`]);
  await phone.look("scripts");

  await phone.tap("Tracks");
  await phone.look("scripts-listed");
  await phone.doubleTap("Delete");
  await phone.tap(phone.lastTap);
  await until(async () => (await phone.tracks()).length < 2);
  assert.deepEqual(await phone.tracks(), [fixture]);
  await phone.look("deleted");

  const other = await phone.newTab();
  await other.open();
  await phone.tap("Undo");
  await until(async () => (await phone.tracks()).length === 2);
  await other.tap("More");
  await other.tap("Tracks");
  await other.sees(`Track 2: ${name}`);
});

test("a database of the first release opens whole, and is not replaced while it cannot be read", async (t) => {
  const phone = await Phone.start(t, OPTIONS);
  const files = firstReleaseFiles();
  await storeAsFirstRelease(phone, files);
  await phone.open();
  for (const [path, labels] of [
    [["Career"], ["Sunday Cup. Your best: 2nd", "Daredevil Cup. 16 points, 1st. Go on to race 3"]],
    [["Replays"], [/^Clover Meadow, Comet, 0:28.19/, /^Best: /]],
    [["Settings"], ["Controls: Full", "Camera: Bonnet"]],
    [
      ["More", "Tracks"],
      ["Track 1: Fixture", "Track 2: Sketch"],
    ],
    [["Deleted"], ["Gone again, row 1", "Gone, row 2"]],
  ]) {
    for (const label of path) await phone.tap(label);
    for (const label of labels) await phone.sees(label);
    if (!path.includes("Tracks")) await phone.tap("Back");
  }
  assert.deepEqual(await phone.stored(), files);

  await phone.page.addInitScript(() => {
    const real = IDBObjectStore.prototype.getAll;
    IDBObjectStore.prototype.getAll = function () {
      if (!window.isReadable) throw new DOMException("Busy", "UnknownError");
      return real.call(this);
    };
  });
  await phone.open();
  await phone.tap(/cannot be read for now/);
  await phone.tap("Settings");
  await phone.tap("Previous Camera");
  await phone.sees(/^Play goes on.*storage is blocked/);
  await phone.page.evaluate(() => (window.isReadable = true));
  const settings = async () => String((await phone.stored())["settings.toml"]);
  await until(async () => (await settings()) !== String(files["settings.toml"]));
  assert.match(await settings(), /miles = true/);
  assert.deepEqual({ ...(await phone.stored()), "settings.toml": files["settings.toml"] }, files);
});
