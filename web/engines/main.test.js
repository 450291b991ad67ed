// The site's main paths, in the engines other than Chromium. `scripts/check-engines.sh` runs these.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { PROGRAM, until } from "../tests/phone.js";
import { serve } from "../tests/server.js";
import { Browser, ENGINES } from "./driver.js";

const HASH_MODULE = join(process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown/web/wasm_hash.wasm");

/** @param {...string} words */
function desktop(...words) {
  return execFileSync(PROGRAM, words, { encoding: "utf8" }).trim();
}

/**
 * A file in a folder that goes when the test ends.
 * @param {import("node:test").TestContext} t
 * @param {string} name
 */
function scratch(t, name) {
  const folder = mkdtempSync(join(tmpdir(), "switchback-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}

/** @param {Browser} browser */
async function speed(browser) {
  return parseInt((await browser.sees(/km\/h$/)).text);
}

for (const engine of Object.keys(ENGINES)) {
  test(`${engine}: the pinned races and a desktop's replay give their hashes`, async (t) => {
    const [browser, { address }] = [await Browser.start(t, engine), await serve()];
    await browser.ask("POST", "/url", { url: `${address}health` });
    const pairs = await browser.run(
      async (base64) => {
        const module = await WebAssembly.compile(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
        // It names some of wasm-bindgen's glue, which a race never calls.
        const glue = new Proxy({}, { get: () => new Proxy({}, { get: () => () => undefined }) });
        const { actual, expected } = (await WebAssembly.instantiate(module, glue)).exports;
        return [0, 1].map((race) => [actual, expected].map((hash) => BigInt.asUintN(64, hash(race)).toString(16)));
      },
      readFileSync(HASH_MODULE, "base64"),
    );
    pairs.forEach(([actual, expected]) => assert.equal(actual, expected));

    const file = scratch(t, "race.replay");
    const { hash } = JSON.parse(desktop("race", "--track", "castle", "--laps", "1", "--record", file, "--json"));
    await browser.open(address);
    const verify = (base64) => window.switchback.verify(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    assert.equal(await browser.run(verify, readFileSync(file, "base64")), hash);
    t.diagnostic(`${pairs.map(([actual]) => actual).join(" ")} ${hash}`);
  });

  test(`${engine}: two clicks start a race, a key drives, and Back pauses`, async (t) => {
    const [browser, { address }] = [await Browser.start(t, engine), await serve()];
    await browser.open(address);
    await browser.sees("Career");
    await browser.look("title");
    await browser.click("Career", /^Sunday Cup/);
    await browser.sees("HOLD");
    await browser.key("keyDown", "j");
    await until(async () => (await speed(browser)) > 60);
    await browser.look("race");
    await browser.key("keyUp", "j");
    await browser.run(() => history.back());
    await browser.sees("PAUSED screen");
  });

  test(`${engine}: a link is raced to the line, and its track is there after a reload with no server`, async (t) => {
    const [browser, server, file] = [await Browser.start(t, engine), await serve(), scratch(t, "strip.toml")];
    const points = "[{ at = [0, 0, 0] }, { at = [100, 0, 0] }, { at = [240, 0, 9] }]";
    writeFileSync(file, `version = 1\nclosed = false\nname = "Strip ü"\npoints = ${points}`);
    await browser.open(`${server.address}#${desktop("track", "share", file)}`);
    await browser.key("keyDown", "j");
    await browser.sees("Watch replay");
    await browser.key("keyUp", "j");
    await browser.look("results");
    await until(() => browser.run(() => Boolean(navigator.serviceWorker.controller)));
    server.stop();
    await browser.open(server.address);
    await browser.click("Replays");
    await browser.sees(/Strip ü/);
  });

  test(`${engine}: a track is drawn and saved, and the game speaks Japanese`, async (t) => {
    const [browser, { address }] = [await Browser.start(t, engine), await serve()];
    await browser.open(address);
    await browser.click("Editor", [250, 270], [600, 270], [680, 170], [420, 110], [170, 160], "Save");
    await browser.sees(/^Saved/);
    await browser.look("editor");
    await browser.open(`${address}?language=ja`);
    await browser.sees("フリーレース");
    await browser.look("japanese");
  });

  test(`${engine}: it races a desktop in a room, and they agree`, async (t) => {
    const [browser, server] = [await Browser.start(t, engine), await serve()];
    const options = ["--server", server.address, "--players", "2", "--track", "meadow", "--laps", "1", "--json"];
    const { link } = JSON.parse(desktop("room", "new", ...options));
    await browser.open(link);
    await browser.sees("It starts when 2 have joined.");
    const native = promisify(execFile)(PROGRAM, ["room", "join", link, "--json"], { timeout: 150_000 });
    await browser.sees(/km\/h$/);
    await browser.key("keyDown", "j");
    const { net, cars } = JSON.parse((await native).stdout);
    await browser.sees("Watch replay");
    assert(cars.some((car) => car.driver === "remote" && car.finished));
    assert.deepEqual([net.desyncs, await server.metric("desyncs_total")], [0, 0]);
  });
}
