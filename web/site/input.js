// Fingers, a pad's motors, and the gestures and keys that the browser would keep for itself.

import { stage } from "./canvas.js";
import * as game from "./game.js";

let touched = false;

export function isTouched() {
  return touched;
}

export function mostFingers() {
  return navigator.maxTouchPoints;
}

/**
 * Tells the game when a press or a lift was made, which may be well before the frame that sees it.
 * @param {string} device
 * @param {boolean} isDown
 * @param {Event} event
 */
function stamp(device, isDown, event) {
  game.stamp(device, isDown, performance.now() - event.timeStamp);
}

export function listen() {
  // These capture, so that the game has each touch before eframe runs a frame for it.
  for (const kind of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    const pass = (/** @type {PointerEvent} */ event) => {
      touched = event.pointerType === "touch" || (touched && event.pointerType !== "mouse" && kind !== "pointerdown");
      if (kind !== "pointermove") stamp(event.pointerType, kind === "pointerdown", event);
      if (event.pointerType === "touch") {
        const { left, top } = stage.getBoundingClientRect();
        game.touch(event.pointerId, kind, event.clientX - left, event.clientY - top);
      }
    };
    addEventListener(kind, pass, { capture: true });
  }
  for (const kind of ["keydown", "keyup"]) {
    addEventListener(kind, (event) => stamp("key", kind === "keydown", event), { capture: true });
  }
  // Of two Shift keys, Windows reports only the last to be released, which would leave the other down for good.
  if (navigator.userAgent.includes("Windows")) {
    addEventListener("keyup", (event) => event.key === "Shift" && game.releaseShifts(), { capture: true });
  }
  // eframe would try to prevent this, which cannot be done, and is an error.
  addEventListener("touchcancel", (event) => event.stopPropagation(), { capture: true });
  // Safari zooms on a pinch whatever the style sheet says.
  document.addEventListener("gesturestart", (event) => event.preventDefault());
  addEventListener("keydown", (event) => /^F[1-4]$/.test(event.key) && event.preventDefault(), { capture: true });
}

/**
 * Shakes the pad that was last used, for a moment.
 * @param {number} strongMagnitude
 * @param {number} weakMagnitude
 */
export function rumble(strongMagnitude, weakMagnitude) {
  const [pad] = navigator.getGamepads().sort((a, b) => (b?.timestamp ?? 0) - (a?.timestamp ?? 0));
  const effect = { duration: 80, strongMagnitude, weakMagnitude };
  // A pad with no such motors refuses, which does no harm.
  pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => undefined);
}
