// Trying something again until it works.

/** Milliseconds to the first new try, and the most between two. */
const FIRST_DELAY = 5000;
const LONGEST_DELAY = 300_000;

/**
 * Waits twice as long after each failure, unless the network comes back sooner.
 * @param {() => Promise<unknown>} attempt
 */
export async function backOff(attempt) {
  for (let delay = FIRST_DELAY; ; delay = Math.min(2 * delay, LONGEST_DELAY)) {
    try {
      return void (await attempt());
    } catch {
      await new Promise((resolve) => {
        setTimeout(resolve, delay);
        addEventListener("online", resolve, { once: true });
      });
    }
  }
}
