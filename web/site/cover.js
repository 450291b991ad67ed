// What is shown in place of the game: the loading bar, or why it cannot run. Its words are in `index.html`,
// and `watchdog.js` has charge of it until the download ends.

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
const message = /** @type {HTMLElement} */ (cover.querySelector("p"));
const detail = /** @type {HTMLElement} */ (cover.querySelector("code"));
const button = /** @type {HTMLButtonElement} */ (cover.querySelector("button"));

/**
 * Moves the bar as a download comes.
 * @param {ReadableStream<Uint8Array>} body
 */
export function withBar(body) {
  const counter = new TransformStream({
    transform(chunk, onward) {
      bar.value += chunk.length;
      cover.dispatchEvent(new Event("progress"));
      onward.enqueue(chunk);
    },
    flush: () => void cover.dispatchEvent(new Event("loadend")),
  });
  return body.pipeThrough(counter);
}

/** The seconds between two frames while the page had nothing to draw, or 0 if too few were seen. */
export function idleFrame() {
  return Number(cover.dataset.idleFrame ?? 0);
}

/**
 * @param {"needsWebgl" | "notLoaded" | "stopped"} reason The key of a message in the cover's `dataset`.
 * @param {string} cause What the browser or the program said, for a bug report.
 */
export function showFailure(reason, cause = "") {
  cover.dispatchEvent(new Event("loadend"));
  message.textContent = cover.dataset[reason] ?? "";
  detail.textContent = cause;
  cover.hidden = false;
  cover.classList.add("failed");
  bar.hidden = true;
  button.hidden = false;
}

/** Stops the page to say that a download has failed, and returns whether to try it again. */
export function askToRetry() {
  return confirm(`${cover.dataset.notLoaded}\n\n${button.textContent}?`);
}

export function showUpdating() {
  message.textContent = cover.dataset.updating ?? "";
  // A bar with no value shows that something is happening, without saying how far it has got.
  bar.removeAttribute("value");
  cover.hidden = false;
}

export function lift() {
  cover.hidden = true;
}
