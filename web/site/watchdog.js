// Says so if the page's scripts fail or stall. It is written into the page, so that it runs when they do not.

{
  /** Milliseconds with no progress after which a download has stalled. */
  const PATIENCE = 15_000;
  const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
  const [message, button] = ["p", "button"].map((name) => /** @type {HTMLElement} */ (cover.querySelector(name)));
  /** @type {number | undefined} */
  let timer;

  /** @param {string} text */
  const show = (text = "") => {
    message.textContent = text;
    button.hidden = !text;
  };
  const wait = () => {
    clearTimeout(timer);
    show();
    timer = setTimeout(show, PATIENCE, cover.dataset.stalled);
  };
  const fail = (/** @type {Event} */ event) => {
    if (event.target instanceof HTMLScriptElement || event instanceof ErrorEvent) {
      clearTimeout(timer);
      show(cover.dataset.notLoaded);
    }
  };

  button.addEventListener("click", () => location.reload());
  // A script that cannot be fetched tells only its own element, so this captures.
  addEventListener("error", fail, { capture: true });
  cover.addEventListener("progress", wait);
  const stop = () => {
    removeEventListener("error", fail, { capture: true });
    cover.removeEventListener("progress", wait);
    clearTimeout(timer);
    show();
  };
  // Only once, since a download that ends after a failure is shown must not clear its message.
  cover.addEventListener("loadend", stop, { once: true });
  wait();
}
