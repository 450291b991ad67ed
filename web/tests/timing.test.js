// A press is judged by the time of its event, not by that of the frame that saw it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { takeClock } from "./clock.js";
import { COARSE, Phone } from "./phone.js";

/** Milliseconds. */
const [FRAME, TICK, COUNTDOWN] = [1000 / 30, 1000 / 120, 3000];

test("at 30 frames a second, a touch is judged within a tick of its timestamp", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.open();
  await phone.tap("Time trial", "Track 1: Clover Meadow");
  await phone.rest([600, 250]);
  await phone.sees("Rescue");
  const { lastFrame, runTo } = await takeClock(phone.page, FRAME);
  await phone.page.evaluate(() =>
    addEventListener("pointerdown", (event) => (window.touched = event.timeStamp), { capture: true }),
  );
  const origin = await phone.page.evaluate(() => performance.timeOrigin);

  // Milliseconds after the green light at which each touch is made, and from then until the page is given it.
  for (const [late, delivery] of [
    [-70, 2],
    [5, 2],
    [16, 2],
    [112, 60],
  ]) {
    // eframe runs a frame for a touch at once, and only paints in the next. The key must not wait for that.
    await runTo((await lastFrame()) + 2 * FRAME + 1);
    await phone.page.keyboard.press("Backspace");
    await runTo((await lastFrame()) + FRAME + 1);
    // The picture is one tick behind the race, so that it can be drawn between two.
    const green = (await lastFrame()) + COUNTDOWN + TICK;
    await runTo(green + late + delivery);
    const touch = { touchPoints: [{ id: 1, x: 600, y: 250 }], timestamp: (origin + green + late) / 1000 };
    await phone.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", ...touch });
    await runTo(green + late + delivery + 3 * FRAME);

    const verdict = (await phone.find(/^LAUNCH .* ms$/).textContent()) ?? "";
    const judged = Number(verdict.replace("−", "-").match(/[+-]\d+/)?.[0]);
    const made = (await phone.page.evaluate(() => window.touched)) - green;
    t.diagnostic(`made at ${made.toFixed(1)} ms, delivered ${delivery} ms later: ${verdict}`);
    assert(Math.abs(made - late) < 4 && Math.abs(judged - made) <= TICK, `${made} ms was judged as ${verdict}`);
    await phone.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", ...touch });
  }
});
