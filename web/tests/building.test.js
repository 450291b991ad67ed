// A track with choices, made on an upright phone by touch alone.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { COARSE, Phone, until } from "./phone.js";

const WORDS = '<img src=x> & "go"';

/** @type {[number, number][]} */
const LAP = [
  [60, 560],
  [330, 560],
  [350, 380],
  [200, 250],
  [40, 380],
];

test("fingers build and drive a track with a fork, a hazard, a tunnel and a sign whose text stays text", async (t) => {
  const picture = process.env.SWITCHBACK_SHOTS ? {} : COARSE;
  const phone = await Phone.start(t, { viewport: { width: 390, height: 844 }, ...picture });
  await phone.open();
  await phone.tap("Editor", ...LAP);
  await phone.tap(LAP[0], "Tunnel", "Done");
  await phone.tap(LAP[2], "Fork", "Dirt", "Done");
  await phone.tap(LAP[0], "Hazard", "Cones", "Done");
  await phone.tap("Scenery", "Sign", [190, 450], "Text");
  await phone.page.keyboard.insertText(WORDS);
  await phone.frames();
  await phone.look("building-sign");
  assert((await phone.labels()).some((label) => label.includes(WORDS)));
  assert.equal(await phone.page.locator("#mirror img").count(), 0);
  await phone.tap("Done", "Done", "Save");

  const path = join(phone.home, "built.toml");
  const saved = await until(async () => Object.entries(await phone.stored()).find(([at]) => at.startsWith("tracks/")));
  writeFileSync(path, saved[1]);
  const { forks, hazards, tunnels, props } = JSON.parse(phone.desktop("track", "info", path, "--json"));
  assert.deepEqual([forks, hazards, tunnels, props], [1, 1, 1, 1]);

  const [map, model] = ["built.svg", "built.glb"].map((name) => {
    phone.desktop("track", "export", path, "--out", join(phone.home, name));
    return readFileSync(join(phone.home, name));
  });
  const texts = await phone.page.evaluate((svg) => {
    const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [...parsed.querySelectorAll("text, img, parsererror")].map((node) => `${node.tagName}: ${node.textContent}`);
  }, String(map));
  assert.deepEqual(
    texts.filter((text) => !text.startsWith("text: ") || text.includes("go")),
    [`text: ${WORDS}`],
  );
  const { nodes } = JSON.parse(String(model.subarray(20, 20 + model.readUInt32LE(12))));
  assert(nodes.some(({ name }) => name === `sign:${WORDS}`));

  await phone.tap("Drive");
  await phone.press(1, [195, 500]);
  await phone.sees(/^Fork: /);
  await phone.look("building-fork");
  await phone.sees("Back to editor");
  await phone.lift(1);
});
