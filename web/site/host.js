// What the game calls. `crates/game/src/platform/browser/host.rs` is the other side.

export { keepAwake } from "./awake.js";
export { toggleFullScreen } from "./canvas.js";
export { askToPaste, canShare, copy, download, pickFiles, share } from "./exchange.js";
export { Fetch } from "./fetch.js";
export { setDepth } from "./history.js";
export { isTouched, mostFingers, rumble } from "./input.js";
export { catalogue, languages, noteLanguage } from "./language.js";
export { address, followLink, rememberRoom, server } from "./links.js";
export { describe } from "./mirror.js";
export { noteExportAdvised, requestPersistence } from "./persistence.js";
export { isWhole } from "./program.js";
export { Socket } from "./socket.js";
export { sound } from "./sound.js";
export { commit } from "./store.js";
