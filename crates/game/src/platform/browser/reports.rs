//! What the page could not do, in the player's language.

use super::errands::ask;
use super::host;
use crate::app::notices::{Download, Notice};
use wasm_bindgen::prelude::wasm_bindgen;

/// Something that the page could not do.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Trouble {
    /// The database could not be read at the start.
    StorageUnreadable,
    /// The link in the address needs a later build, and none could be fetched.
    NoUpdate,
    /// The link in the address needs a later build, and reloading would lose what is not stored.
    UpdateHeld,
    /// The browser has no full screen, or refused it.
    NoFullScreen,
    /// Only a home-screen app fills the screen, as on an iPhone, and such an app has its own storage.
    HomeScreenOnly,
    /// Only a pad has been used, and this browser starts no sound for that.
    SoundNeedsTap,
}

/// Shows a notice in the next frame. It is worded then, since the language may not be set before.
fn show(notice: impl FnOnce() -> Notice + 'static) {
    ask(move |shell| shell.game.cx.notices.show(notice()));
}

/// Tells the player of a trouble, and offers any way round it.
#[wasm_bindgen]
pub fn report(trouble: Trouble) {
    show(move || match trouble {
        Trouble::StorageUnreadable => Notice::fault(t!("storage-unreadable")),
        Trouble::NoUpdate => {
            Notice::fault(t!("link-no-update")).offering(t!("link-try-again"), |_| {
                host::follow_link();
                Ok(())
            })
        }
        Trouble::UpdateHeld => Notice::fault(t!("link-update-held"))
            .offering(t!("download"), |cx| cx.download(Download::Backup)),
        Trouble::SoundNeedsTap => Notice::news(t!("sound-needs-tap")),
        Trouble::NoFullScreen => Notice::fault(t!("full-screen-refused")),
        Trouble::HomeScreenOnly => Notice::news(t!("full-screen-home"))
            .offering(t!("download"), |cx| cx.download(Download::Backup)),
    });
}

/// Tells the player whether a link reached the clipboard.
#[wasm_bindgen(js_name = reportCopy)]
pub fn report_copy(is_copied: bool) {
    ask(move |shell| shell.game.cx.report_copy(is_copied));
}

/// Tells the player that a picked file is over a limit.
#[wasm_bindgen(js_name = reportLargeFile)]
pub fn report_large_file(name: String, megabytes: u32) {
    show(move || Notice::fault(t!("file-too-large", file = name, megabytes = megabytes)));
}

/// Tells the player that a picked file could not be read.
#[wasm_bindgen(js_name = reportUnreadableFile)]
pub fn report_unreadable_file(name: String) {
    show(move || Notice::fault(t!("file-unreadable", file = name)));
}
