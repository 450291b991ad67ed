// What is shown in place of the game: the loading bar, or why it cannot run. Its words are in `index.html`,
// and `watchdog.js` has charge of it until the download ends.

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
const message = /** @type {HTMLElement} */ (cover.querySelector("p"));
const detail = /** @type {HTMLElement} */ (cover.querySelector("code"));
const button = /** @type {HTMLButtonElement} */ (cover.querySelector("button"));

/**
 * Fetches a file that lies beside this one.
 * @param {string} name
 */
export async function fetchBeside(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`${name}: HTTP ${response.status}`);
  }
  return response.body;
}

/**
 * Fetches a file, and moves the bar as it comes.
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchWithBar(name) {
  const counter = new TransformStream({
    transform(chunk, onward) {
      bar.value += chunk.length;
      cover.dispatchEvent(new Event("progress"));
      onward.enqueue(chunk);
    },
  });
  const bytes = await new Response((await fetchBeside(name)).pipeThrough(counter)).arrayBuffer();
  cover.dispatchEvent(new Event("loadend"));
  return bytes;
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
  bar.hidden = true;
  button.hidden = false;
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
