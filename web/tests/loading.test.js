// A host or a network that lets the page down.

import assert from "node:assert/strict";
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
  phone.stalls = (path) => path.endsWith("game_bg.wasm");
  await phone.page.goto(phone.address);
  await phone.page.getByText("The download has stalled").waitFor();
  await phone.look("stalled");
  phone.stalls = () => false;
  await phone.page.getByRole("button", { name: "Retry" }).tap();
  await phone.sees("Career");
});

for (const name of ["main.js", "game.js", "game_bg.wasm"]) {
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
  assert(code.some((path) => path.endsWith("game_bg.wasm")));
  assert.deepEqual(code, [...new Set(code)]);
  phone.unplug();
  await phone.open();
  await phone.sees("Career");
});
