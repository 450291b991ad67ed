//! What the game asks of the system round it: files to open and to save, the clipboard, and the screen.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod system;

pub use system::{Dialog, ask_to_paste, copy, toggle_full_screen};

#[cfg_attr(
    target_arch = "wasm32",
    expect(dead_code, reason = "a page hands over its files as they arrive")
)]
pub enum Answer {
    File(std::path::PathBuf),
    /// There is nothing more to do.
    Closed,
    /// The system has no dialog to show.
    Missing,
}
