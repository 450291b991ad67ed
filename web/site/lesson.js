// Teaches the button while the game loads: hold, let go on the stripes, and press on the arrow. It is written into the page.

{
  /** Fractions of the lane, as in `style.css`: where the stripes begin, and where the arrow is. */
  const [STRIPES, ARROW] = [0.5, 0.75];
  /** The fraction of the lane either side of the arrow in which a press is perfect, and that is driven in a second. */
  const [PERFECT, SPEED] = [0.05, 0.42];
  const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
  const lesson = /** @type {HTMLElement} */ (document.getElementById("lesson"));
  const word = /** @type {HTMLElement} */ (lesson.querySelector("strong"));
  let [place, isDown, verdict, last, frames, shortest] = [0, false, "", 0, 0, Infinity];

  /** @param {boolean} isPress */
  const note = (isPress) => {
    if (isPress && !isDown && place >= STRIPES) {
      verdict ||= place < ARROW - PERFECT ? "early" : place > ARROW + PERFECT ? "late" : "perfect";
    }
    isDown = isPress;
  };
  /** @param {number} now */
  const frame = (now) => {
    if (cover.hidden) return;
    const seconds = (now - last) / 1000;
    [last, frames, shortest] = [now, frames + 1, frames > 0 ? Math.min(shortest, seconds) : shortest];
    // This page has next to nothing to draw, so its quickest frame shows any cap on the frame rate.
    if (frames > 8) cover.dataset.idleFrame = String(shortest);
    if (isDown || place >= STRIPES) place += SPEED * Math.min(seconds, 0.1);
    if (place > 1.1) [place, verdict] = [0, ""];
    const step = verdict || (place < STRIPES ? "hold" : isDown ? "lift" : "press");
    if (lesson.className !== step) [lesson.className, word.textContent] = [step, lesson.dataset[step] ?? ""];
    lesson.style.setProperty("--place", String(place));
    requestAnimationFrame(frame);
  };

  for (const kind of ["pointerdown", "keydown", "pointerup", "pointercancel", "keyup"]) {
    addEventListener(kind, () => note(kind.endsWith("down")));
  }
  requestAnimationFrame(frame);
}
