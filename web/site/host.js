// What the game calls. `crates/game/src/browser/host.rs` is the other side.

export { toggleFullScreen } from "./canvas.js";
export { address, askToPaste, copy, download, pickFiles } from "./exchange.js";
export { isTouched, rumble } from "./input.js";
export { describe } from "./mirror.js";
export { sound } from "./sound.js";
export { keep } from "./store.js";
