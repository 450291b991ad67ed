// Times the built site in Chromium: from a link to the grid on a slow line, and frames on a slowed processor.

import { test } from "node:test";
import { serve, visit } from "../tests/server.js";

const TRACKS = ["meadow", "eight", "castle"];
/** 10 Mbit/s, with 100 ms added to each request. */
const LINE = { offline: false, latency: 100, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 };

/** @param {number[]} values */
function spread(values) {
  const sorted = values.toSorted((a, b) => a - b).map((value) => value.toFixed(2));
  return `${sorted[sorted.length >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
}

/**
 * Follows a link, and returns the seconds to the first paint, to the end of the download and to the grid.
 * @param {import("../tests/phone.js").Phone} phone
 * @param {string} code
 */
async function follow(phone, code) {
  await phone.open(`#${code}`);
  const marks = await phone.page.waitForFunction(() => {
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    const program = performance.getEntriesByType("resource").find(({ name }) => name.endsWith("game.wasm"));
    return window.gridAt && [paint.startTime, program.responseEnd, window.gridAt];
  });
  return (await marks.jsonValue()).map((milliseconds) => milliseconds / 1000);
}

test("from a link to the grid", async (t) => {
  const [server, first, second] = [await serve(), [], []];
  for (const track of [...TRACKS, ...TRACKS]) {
    const phone = await visit(t, server, {});
    await phone.devtools.send("Network.enable");
    await phone.devtools.send("Network.emulateNetworkConditions", LINE);
    // The grid has been drawn once the frame after the one with its speedometer has begun.
    await phone.page.addInitScript(async () => {
      while (!document.getElementById("mirror")?.textContent.includes("km/h")) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      window.gridAt = performance.now();
    });
    const code = phone.desktop("track", "share", track);
    first.push(await follow(phone, code));
    await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
    second.push(await follow(phone, code));
    await phone.context.close();
  }
  for (const [name, visits] of Object.entries({ first, second })) {
    const [title, download, grid] = [0, 1, 2].map((mark) => spread(visits.map((marks) => marks[mark])));
    t.diagnostic(`${name} visit, in seconds: title ${title}, program ${download}, grid ${grid}`);
  }
});

test("frames at Low, 640×360, with the processor slowed four times", async (t) => {
  const server = await serve();
  for (const track of TRACKS) {
    const phone = await visit(t, server, { viewport: { width: 640, height: 360 } });
    await phone.open();
    await phone.tap("Settings", "Picture", /^Quality/);
    await phone.sees("Quality: Low");
    await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
    await phone.open(`#${phone.desktop("track", "share", track)}`);
    await phone.sees(/km\/h$/);
    await phone.devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await phone.press(1, [500, 200]);
    const frames = await phone.page.evaluate(async () => {
      const times = [await new Promise(requestAnimationFrame)];
      while (times.at(-1) < times[0] + 20_000) times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, index) => time - times[index]);
    });
    t.diagnostic(`${track}: ${(frames.length / 20).toFixed(1)} a second; milliseconds ${spread(frames)}`);
    await phone.context.close();
  }
});
