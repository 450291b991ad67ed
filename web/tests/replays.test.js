// Replays in a browser: the same bits as on a desktop, and pictures of them.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { COARSE, Phone } from "./phone.js";

test("replays verify both ways, with collisions and drifts", async (t) => {
  const phone = await Phone.start(t, { viewport: { width: 200, height: 200 } });
  await phone.open();
  const [file, telemetry] = ["race.replay", "race.csv"].map((name) => join(phone.home, name));
  const stored = (/** @type {string} */ name) => readFileSync(`tests/fixtures/v1/${name}.code`, "utf8").trim();
  const races = {
    circuit: phone.desktop("track", "share", "blocks"),
    sprint: stored("seed"),
    survival: stored("survival"),
  };
  for (const [mode, code] of Object.entries(races)) {
    const native = JSON.parse(
      phone.desktop("race", "--track", code, "--laps", "2", "--record", file, "--telemetry", telemetry, "--json"),
    );
    assert(readFileSync(telemetry, "utf8").includes("drifting"), mode);
    assert(
      native.cars.some((car) => car.bumps > 0),
      mode,
    );
    assert.equal("lives" in native.cars[0], mode === "survival");

    const verify = (/** @type {Buffer} */ bytes) =>
      phone.page.evaluate((bytes) => window.switchback.verify(bytes), new Uint8Array(bytes));
    assert.equal(await verify(readFileSync(file)), native.hash, mode);
    await assert.rejects(verify(readFileSync(file).subarray(0, -1)), /damaged/);

    writeFileSync(file, await phone.page.evaluate((code) => window.switchback.record(code, 2), code));
    const { verified, hash } = JSON.parse(phone.desktop("replay", "verify", file, "--json"));
    assert.deepEqual([verified, hash], [true, native.hash], mode);
    t.diagnostic(`${mode}: ${native.ticks} ticks, hash ${hash}`);
  }
});

test("a photo and a clip are downloaded", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.open();
  const file = join(phone.home, "race.replay");
  phone.desktop("race", "--track", "dunes-classic", "--cars", "2", "--laps", "1", "--record", file);
  await phone.tap("Replays");
  await phone.pick("Open a file", file);

  await phone.tap("Photo");
  const photo = readFileSync(await phone.download("Save photo"));
  assert.equal(photo.toString("latin1", 1, 4), "PNG");
  assert.equal(Math.max(photo.readUInt32BE(16), photo.readUInt32BE(20)), 1920);
  await phone.tap("Back");

  phone.page.setDefaultTimeout(300_000);
  const clip = readFileSync(await phone.download("Save clip"));
  const size = await phone.page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([bytes], { type: "image/gif" }));
    return [picture.width, picture.height];
  }, new Uint8Array(clip));
  assert.deepEqual(size, [400, 224]);
  // A blank picture would take a few kilobytes, and chat apps refuse over 10 MB.
  assert(clip.length > 1e6 && clip.length < 10e6, `${clip.length} bytes`);
  t.diagnostic(`${clip.length} bytes`);
});
