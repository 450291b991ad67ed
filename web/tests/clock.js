// A page's clock that a test moves, for steps that must meet the game at a certain moment. On the real clock a
// second or more can pass between two steps, and a software renderer keeps up no frame rate.

/**
 * Stops the page's time and its frames. It runs in the page.
 * @param {number} frame Milliseconds from one frame to the next.
 */
async function stop(frame) {
  const [realNow, realFrame] = [performance.now.bind(performance), requestAnimationFrame.bind(window)];
  const clock = { now: realNow(), lastFrame: 0, runTo, giveBack };
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  clock.lastFrame = clock.now;
  performance.now = () => clock.now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  await new Promise(realFrame);

  /** @param {number} time */
  async function runTo(time) {
    while (clock.lastFrame + frame <= time) {
      clock.now = clock.lastFrame += frame;
      waiting.splice(0).forEach((callback) => callback(clock.now));
      await new Promise(realFrame);
    }
    clock.now = time;
  }

  async function giveBack() {
    // Time must not go backwards.
    while (realNow() < clock.now) await new Promise(realFrame);
    [performance.now, window.requestAnimationFrame] = [realNow, realFrame];
    waiting.splice(0).forEach((callback) => realFrame(callback));
  }
  return clock;
}

/**
 * Takes a page's clock, whose times are in milliseconds. Until it is given back frames come only when it is run, so
 * a `Phone`'s `tap`, `rest`, `wait` and `frames` would wait for ever.
 * @param {import("playwright-core").Page} page
 * @param {number} frame The time from one frame to the next.
 */
export async function takeClock(page, frame) {
  const clock = await page.evaluateHandle(stop, frame);
  return {
    lastFrame: () => clock.evaluate(({ lastFrame }) => lastFrame),
    runTo: (/** @type {number} */ time) => clock.evaluate((clock, time) => clock.runTo(time), time),
    runFor: (/** @type {number} */ time) => clock.evaluate((clock, time) => clock.runTo(clock.now + time), time),
    giveBack: () => clock.evaluate((clock) => clock.giveBack()),
  };
}
