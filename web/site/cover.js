// What is shown in place of the game: the loading bar, or why it cannot run.

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
const message = /** @type {HTMLElement} */ (cover.querySelector("p"));
const button = /** @type {HTMLButtonElement} */ (cover.querySelector("button"));

button.addEventListener("click", () => location.reload());

/**
 * Fetches a file that lies beside this one, and moves the bar as it comes.
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchWithBar(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`${name}: the server answered ${response.status}`);
  }
  const counter = new TransformStream({
    transform(chunk, onward) {
      bar.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @param {string} text */
export function showFailure(text) {
  message.textContent = text;
  [cover.hidden, bar.hidden, button.hidden] = [false, true, false];
}

export function lift() {
  cover.hidden = true;
}
