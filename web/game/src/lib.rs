//! The game as a WebAssembly module. What it exports is in the game's own `browser` module.

#[cfg(target_arch = "wasm32")]
use switchback_game as _;
