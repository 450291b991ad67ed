//! The synthesiser as a module of its own, so that it can run on the browser's audio thread.
//!
//! Only numbers cross its edge: a worklet has too little of the web for `wasm-bindgen`'s glue.

use std::cell::RefCell;
use switchback_sound::{Cue, Mixer, Soundscape};

#[derive(Default)]
struct Player {
    message: Vec<u8>,
    scape: Soundscape,
    mixer: Mixer,
    right: f32,
}

thread_local!(static PLAYER: RefCell<Player> = RefCell::default());

/// Takes the next byte of a message from the game.
#[unsafe(no_mangle)]
pub extern "C" fn push(byte: u8) {
    PLAYER.with_borrow_mut(|player| player.message.push(byte));
}

/// Acts on the message: a soundscape and its cues, in postcard.
#[unsafe(no_mangle)]
pub extern "C" fn commit() {
    PLAYER.with_borrow_mut(|player| {
        if let Ok((scape, cues)) = postcard::from_bytes::<(Soundscape, Vec<Cue>)>(&player.message) {
            player.scape = scape;
            cues.into_iter().for_each(|cue| player.mixer.cue(cue));
        }
        player.message.clear();
    });
}

/// Moves on by one sample, of `step` seconds, and returns its left side.
#[unsafe(no_mangle)]
pub extern "C" fn left(step: f32) -> f32 {
    PLAYER.with_borrow_mut(|player| {
        let [left, right] = player.mixer.next(&player.scape, step);
        player.right = right;
        left
    })
}

/// The right side of that sample.
#[unsafe(no_mangle)]
pub extern "C" fn right() -> f32 {
    PLAYER.with_borrow(|player| player.right)
}
