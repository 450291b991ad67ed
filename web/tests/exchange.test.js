// The clipboard, the file picker and the system's random numbers.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { COARSE, Phone, until } from "./phone.js";

test("a refused clipboard is not called a copy, and the link is shown instead", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.page.addInitScript(() => {
    const writeText = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
    Object.defineProperty(navigator, "clipboard", { value: { writeText } });
  });
  let shown = "";
  phone.page.on("dialog", (dialog) => ((shown = dialog.defaultValue()), dialog.dismiss()));
  await phone.open();
  const seen = await phone.watch();
  await phone.tap("Sprint", "Copy code");
  await phone.sees(/^Not copied/);
  assert(shown.startsWith(`${phone.address}#sb1`));
  assert.doesNotMatch(String(await seen()), /Copied/);
});

test("three circuits that are picked together are all imported", async (t) => {
  const phone = await Phone.start(t, COARSE);
  const paths = [300, 400, 500].map((metres) => {
    const path = join(phone.home, `Box ${metres}.csv`);
    writeFileSync(path, `x_m,y_m\n0,0\n${metres},0\n${metres},200\n0,200\n0,0`);
    return path;
  });
  await phone.open();
  await phone.tap("More");
  await phone.pick("Open a file", paths);
  await phone.sees("Imported Box 300, Box 400, Box 500.");
  await until(async () => (await phone.tracks()).length === 3);
});

test("a random road owes nothing to the clock, and the settings ask for no address", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.page.addInitScript(() => (Date.now = () => 1_800_000_000_000));
  await phone.open();
  await phone.tap("Party", "Mode: Circuit", "Mode: Time trial");
  const seeds = new Set(["Where: Seed 0"]);
  for (let road = 0; road < 3; road++) {
    seeds.add(await phone.find(/^Where: Seed/).textContent());
    await phone.tap(/^Where: Seed/);
  }
  assert.equal(seeds.size, 4);
  await phone.tap("Back", "Settings");
  await phone.sees("Keys");
  assert(!(await phone.labels()).includes("Site address"));
});
