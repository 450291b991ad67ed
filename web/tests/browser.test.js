// What browsers do to a game: limits, refusals, lost contexts, updates and no network.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Phone, until } from "./phone.js";

test("at pixel ratio 3.5 with a 4096 texture limit it draws and touches line up, and after a turn too", async (t) => {
  const phone = await Phone.start(t, { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 3.5 });
  await phone.page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const real = prototype.getParameter;
    prototype.getParameter = function (/** @type {number} */ name) {
      return name === this.MAX_TEXTURE_SIZE || name === this.MAX_RENDERBUFFER_SIZE ? 4096 : real.call(this, name);
    };
  });
  await phone.open();
  for (const [width, height] of [
    [1280, 720],
    [720, 1280],
    [2400, 400],
  ]) {
    await phone.page.setViewportSize({ width, height });
    await phone.frames();
    await phone.tap("More");
    await phone.sees("MORE screen");
    await phone.tap("Back");
    await phone.sees("Career");
    const [across, down] = await phone.page.locator("canvas").evaluate((canvas) => [canvas.width, canvas.height]);
    assert(across <= 4096 && across > width && Math.abs(across / down - width / height) < 0.02);
    await phone.frames(2);
    assert((await phone.colours()) > 100);
  }
});

test("it keeps clear of a notch, and touches still line up", async (t) => {
  const phone = await Phone.start(t, { deviceScaleFactor: 3 });
  await phone.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 59, right: 59, bottom: 21 } });
  await phone.open();
  assert.deepEqual(await phone.page.locator("canvas").boundingBox(), { x: 59, y: 0, width: 726, height: 369 });
  await phone.tap("Garage");
  await phone.sees("Playground");
  await phone.frames(8);
  await phone.look("notch");
});

test("sound starts with the first tap, and plays on through a frozen frame", async (t) => {
  const phone = await Phone.start(t);
  await phone.page.addInitScript(() => {
    const real = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (/** @type {AudioNode} */ to) {
      window.heard = real.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
      return real.call(this, to);
    };
  });
  await phone.open();
  await phone.frames();
  assert.equal(await phone.page.evaluate(() => window.heard), undefined);
  await phone.tap("Career");
  await until(() => phone.page.evaluate(() => window.heard?.context.currentTime > 1));
  const { seconds, peak, silence } = await phone.page.evaluate(() => {
    const [start, clock, samples] = [performance.now(), window.heard.context.currentTime, new Float32Array(32768)];
    while (performance.now() < start + 1500);
    window.heard.getFloatTimeDomainData(samples);
    const silence = samples.filter((sample) => sample === 0).length;
    return { seconds: window.heard.context.currentTime - clock, peak: Math.max(...samples), silence };
  });
  assert(seconds > 0.7 && peak > 0.01 && silence < 3000, JSON.stringify({ seconds, peak, silence }));
});

test("a lost graphics context comes back, with the race as it was", async (t) => {
  const phone = await Phone.start(t);
  await phone.open(`#${phone.desktop("track", "share", "dunes")}`);
  await phone.press(1, [600, 200]);
  await until(async () => (await phone.speed()) > 40);
  await phone.page.locator("canvas").evaluate((canvas) => {
    window.lostCanvas = canvas;
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  await phone.sees("PAUSED screen");
  await phone.lift(1);
  // The old canvas may have drawn the pause menu, and the new one takes no tap until it has too.
  await phone.page.waitForFunction(
    () => window.lostCanvas !== document.activeElement && document.activeElement.tagName === "CANVAS",
  );
  await phone.frames();
  await phone.tap("Resume");
  assert((await phone.speed()) > 15 && (await phone.colours()) > 100);
  await phone.look("recovered");
});

test("with no WebGL2 there is a plain message", async (t) => {
  const phone = await Phone.start(t, { flags: ["--disable-webgl2"] });
  await phone.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await phone.page.goto(phone.address);
  await phone.page.getByText("needs WebGL2").waitFor();
  await phone.look("no-webgl");
});

for (const [trouble, cause] of Object.entries({
  blocked: (/** @type {Phone} */ phone) =>
    phone.page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException("Denied", "SecurityError");
      };
    }),
  full: (/** @type {Phone} */ phone) =>
    phone.devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(phone.address).origin, quotaSize: 1 }),
})) {
  test(`${trouble} storage is reported, and play goes on`, async (t) => {
    const phone = await Phone.start(t, { serviceWorkers: "block" });
    await cause(phone);
    await phone.open();
    if (trouble === "blocked") await phone.tap(/storage is blocked/);
    await phone.tap("Settings");
    await phone.tap("Controls: One button");
    if (trouble === "full") await phone.sees(/storage is full/);
    await phone.look(`storage-${trouble}`);
    await phone.sees("Controls: Full");
  });
}

test("it is installable, loads offline, and takes an update only whole", async (t) => {
  const phone = await Phone.start(t);
  const [[old], next] = [readdirSync("dist/app"), "0123456789abcdef"];
  const update = () =>
    phone.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => (worker.onstatechange = resolve));
      }
      return worker.state;
    });
  await phone.open();
  assert.equal(await update(), "activated");
  assert.deepEqual((await phone.devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  let missing = "game.wasm";
  phone.publish(next, (path, bytes) => (path.endsWith(missing) ? readFileSync("dist/nothing") : bytes));
  assert.equal(await update(), "redundant");
  await phone.open();
  assert.deepEqual(await phone.builds(), [old]);
  await sleep(3000);
  // The file that was held back is all that may have been complained of.
  phone.errors = phone.errors.filter((error) => !/404|not of build/.test(error));
  missing = "nothing";
  await until(async () => (await update()) === "activated");

  phone.unplug();
  await phone.context.setOffline(true);
  await phone.open(`#${phone.desktop("track", "share", "knot")}`);
  assert.deepEqual(await phone.builds(), [next]);
  await phone.sees("Pause");
  await phone.look("offline");
});

test("what is changed after the browser has closed the database is still kept", async (t) => {
  const phone = await Phone.start(t);
  await phone.page.addInitScript(() => {
    const real = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (/** @type {unknown[]} */ ...given) {
      window.database = this;
      return real.apply(this, given);
    };
  });
  await phone.open();
  await phone.page.evaluate(() => window.database.close());
  await phone.tap("Settings");
  await phone.tap("Controls: One button");
  await phone.frames(6);
  await phone.open();
  await phone.tap("Settings");
  await phone.sees("Controls: Full");
});
