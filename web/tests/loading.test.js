// A host or a network that lets the page down.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { COARSE, Phone, until } from "./phone.js";

/**
 * Has the host lack a file until it is mended.
 * @param {Phone} phone
 * @param {string} name
 * @returns {() => void} What mends it, and forgets the browser's complaints about it.
 */
function withhold(phone, name) {
  const files = phone.files;
  phone.files = (path) => (path.endsWith(name) ? assert.fail("withheld") : files(path));
  return () => {
    phone.files = files;
    phone.errors = phone.errors.filter((error) => !/404|not of build/.test(error));
  };
}

test("a download that stalls gives a message, and Retry starts the game", async (t) => {
  const phone = await Phone.start(t, COARSE);
  phone.stalls = (path) => path.endsWith("game.wasm");
  await phone.page.goto(phone.address);
  await phone.page.getByText("The download has stalled").waitFor();
  await phone.look("stalled");
  phone.stalls = () => false;
  await phone.page.getByRole("button", { name: "Retry" }).tap();
  await phone.sees("Career");
});

test("a typeface that stalls gives a message too", async (t) => {
  const phone = await Phone.start(t, COARSE);
  phone.stalls = (path) => path.endsWith("typeface.ttf");
  await phone.page.goto(phone.address);
  await phone.page.getByText("could not be loaded").waitFor();
});

test("a host's page is never stored in place of a missing file", async (t) => {
  const phone = await Phone.start(t, { ...COARSE, locale: "de" });
  const files = phone.files;
  phone.files = (path) => files(path.endsWith("de.ftl") ? "index.html" : path);
  await phone.open();
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  phone.files = files;
  await phone.open();
  await phone.sees("Einzelrennen");
});

test("it is stored for offline play by a host that serves no folders, as itch.io does not", async (t) => {
  const phone = await Phone.start(t, COARSE);
  phone.index = "none";
  await phone.open("index.html");
  await phone.sees("Ready to play offline");
  phone.unplug();
  await phone.open("index.html");
  await phone.sees("Career");
});

for (const name of ["main.js", "game.js", "game.wasm"]) {
  test(`a missing ${name} gives a message, and Retry starts the game`, async (t) => {
    const phone = await Phone.start(t, COARSE);
    const mend = withhold(phone, name);
    await phone.page.goto(phone.address);
    await phone.page.getByText("could not be loaded").waitFor();
    mend();
    await phone.page.getByRole("button", { name: "Retry" }).tap();
    await phone.sees("Career");
  });
}

test("it runs with no sound, and is ready offline only once a later try has got that too", async (t) => {
  const phone = await Phone.start(t, COARSE);
  const mend = withhold(phone, "sound.wasm");
  await phone.open();
  const seen = await phone.watch();
  await phone.tap("Garage", "Playground");
  await phone.press(1, [600, 250]);
  await until(async () => (await phone.speed()) > 30);
  await phone.lift(1);
  await phone.tap("Pause", "Back to garage", "Back");
  assert(!(await seen()).includes("Ready to play offline"));
  mend();
  await until(async () => (await seen()).includes("Ready to play offline"));
  mend();
});

test("a first visit fetches each file of the game once, and can then be played offline", async (t) => {
  const phone = await Phone.start(t, COARSE);
  const [files, fetched] = [phone.files, []];
  phone.files = (path) => (fetched.push(path), files(path));
  await phone.open();
  await phone.sees("Ready to play offline");
  const code = fetched.filter((path) => path.startsWith("app/"));
  assert(code.some((path) => path.endsWith("game.wasm")));
  assert.deepEqual(code, [...new Set(code)]);
  phone.unplug();
  await phone.open();
  await phone.sees("Career");
});

test("once its cache has been cleared, one visit makes it play offline again", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.open();
  await phone.sees("Ready to play offline");
  await phone.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await phone.open();
  await phone.sees("Ready to play offline");
  phone.unplug();
  await phone.open();
  await phone.sees("Career");
});

test("the page teaches the button while the game loads", async (t) => {
  const phone = await Phone.start(t, COARSE);
  phone.stalls = (path) => path.endsWith("game.wasm");
  await phone.page.goto(phone.address);
  const word = (/** @type {string} */ text) => phone.page.locator("#lesson").getByText(text).waitFor();
  // The page makes these presses itself, since a test's own would come too late.
  const pressAt = (/** @type {string} */ kind, /** @type {number} */ place) =>
    phone.page.evaluate(
      async ([kind, place]) => {
        const lesson = document.getElementById("lesson");
        while (Number(lesson.style.getPropertyValue("--place")) < place) await new Promise(requestAnimationFrame);
        const shown = lesson.querySelector("strong").textContent;
        dispatchEvent(new Event(kind));
        return shown;
      },
      [kind, place],
    );
  await word("HOLD");
  const shown = await Promise.all([
    pressAt("pointerdown", 0),
    pressAt("pointerup", 0.56),
    pressAt("pointerdown", 0.72),
  ]);
  assert.deepEqual(shown, ["HOLD", "LET GO", "PRESS!"]);
  await word("PERFECT!");
  await phone.look("lesson");
});

/**
 * Has the page's own fetch of the rest of the program wait.
 * @param {Phone} phone
 */
function holdBackTheRest(phone) {
  return phone.page.addInitScript(() => {
    const [real, released] = [fetch, new Promise((resolve) => (window.release = resolve))];
    window.fetch = async (...given) => (String(given[0]).endsWith("rest.wasm") && (await released), real(...given));
  });
}

/** @param {Phone} phone */
function hasFrozen(phone) {
  return phone.page.evaluate(() => performance.getEntriesByName("waited for the rest").length > 0);
}

const WHOLE = !readdirSync(`dist/app/${readdirSync("dist/app")[0]}`).includes("rest.wasm");
const SPLIT = { skip: WHOLE && "the site was built in one part" };

// If these fail, a first race calls something that `web/profile/first-race.js` does not make it call.
for (const [way, start] of Object.entries({
  "the title": (/** @type {Phone} */ phone) => phone.open().then(() => phone.tap(/^Next up/, "Race")),
  "a track's link": (/** @type {Phone} */ phone) => phone.open(`#${phone.desktop("track", "share", "junction")}`),
})) {
  test(`a first race from ${way} needs none of the rest of the program`, SPLIT, async (t) => {
    const phone = await Phone.start(t, COARSE);
    await holdBackTheRest(phone);
    await start(phone);
    await phone.press(1, [600, 200]);
    await until(async () => (await phone.speed()) > 60);
    await phone.lift(1);
    await phone.tap("Pause", "Resume");
    assert(!(await hasFrozen(phone)));
  });
}

test("a call that cannot fetch the rest asks whether to try again, and the game goes on", SPLIT, async (t) => {
  const phone = await Phone.start(t, { ...COARSE, serviceWorkers: "block" });
  const [mend, asked] = [withhold(phone, "rest.wasm"), []];
  await holdBackTheRest(phone);
  await phone.open();
  phone.page.on("dialog", (dialog) => (asked.push(dialog.message()), mend(), dialog.accept()));
  assert(await phone.page.evaluate(() => window.switchback.daily("2027-01-31")));
  assert.deepEqual(asked, ["Switchback could not be loaded. Check your connection.\n\nRetry?"]);
  await phone.tap("Garage");
  await phone.sees("Playground");
  mend();
});

test("a room's link waits for the rest, and is still in the address if that cannot be fetched", SPLIT, async (t) => {
  const phone = await Phone.start(t, COARSE);
  const mend = withhold(phone, "rest.wasm");
  await phone.page.goto(`${phone.address}#room=ABCD`);
  await phone.page.getByText("could not be loaded").waitFor();
  assert(phone.page.url().endsWith("#room=ABCD") && !(await hasFrozen(phone)));
  mend();
});

test(
  "a tile that needs the rest waits for it without freezing, and a script's call fetches it at once",
  SPLIT,
  async (t) => {
    const phone = await Phone.start(t, { ...COARSE, serviceWorkers: "block" });
    await holdBackTheRest(phone);
    await phone.open();
    await phone.tap("Garage");
    await phone.sees("Loading");
    await phone.page.evaluate(() => window.release());
    await phone.sees("Playground");
    assert(!(await hasFrozen(phone)));

    await phone.open();
    const [{ hash }] = JSON.parse(phone.desktop("daily", "--date", "2027-01-31", "--json"));
    assert.equal(await phone.page.evaluate(() => window.switchback.daily("2027-01-31")), hash);
    assert(await hasFrozen(phone));
  },
);
