//! What the game asks of the system round it, whether that is a desktop or a page.

use crate::audio::{Cue, Soundscape};
use crate::i18n::Language;
use crate::view::effects::Rumble;
use eframe::egui::{self, ViewportCommand};
use std::path::PathBuf;
use std::task::Poll;
use switchback_content::ContentError;
use switchback_net::api::{self, HttpRequest};
use switchback_net::{Channel, Dial, ServerAddress};

/// What came of a file dialog.
#[cfg_attr(
    target_arch = "wasm32",
    expect(dead_code, reason = "a page hands over its files as they arrive")
)]
pub enum Answer {
    Picked(Vec<PathBuf>),
    Exported(Result<PathBuf, ContentError>),
    /// The system has no dialog to show.
    NoDialog {
        was_export: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Copying {
    Done,
    /// The outcome comes later, through `Context::report_copy`.
    #[cfg_attr(
        not(any(test, target_arch = "wasm32")),
        expect(dead_code, reason = "a desktop copies at once")
    )]
    Pending,
}

/// An HTTP request that is under way. Each call looks for its answer.
pub type Exchange = Box<dyn FnMut() -> Option<api::Answer>>;

/// The provided methods are those of a desktop window.
pub trait Host {
    /// Asks the player for files to open.
    fn pick_file(&mut self);

    /// Gives the player a file to keep.
    fn export(&mut self, name: &str, bytes: Vec<u8>);

    /// Call once a frame. Returns what came of a dialog, once it has closed.
    fn poll(&mut self, _seconds: f64) -> Option<Answer> {
        None
    }

    fn play(&mut self, scape: Soundscape, cues: Vec<Cue>);

    /// Shakes a pad, where `gilrs` cannot.
    fn rumble(&mut self, _rumble: Rumble) {}

    /// Keeps the screen from dimming and locking, or lets it again. It is called when that changes.
    fn keep_awake(&mut self, _is_wanted: bool) {}

    /// Whether all of the program is here. A page begins with only what the first race needs, and would freeze
    /// if it were asked for more.
    fn is_whole(&self) -> bool {
        true
    }

    /// The most fingers that the screen can follow at once, where the system says.
    fn most_fingers(&self) -> Option<usize> {
        None
    }

    /// The tags of the languages that the player has told the system they read, the best first.
    fn languages(&self) -> Vec<String>;

    /// Starts to fetch a catalogue that is not built in, or looks how that went. There is none if it failed.
    fn fetch_catalogue(&mut self, _language: Language) -> Poll<Option<String>> {
        Poll::Ready(None)
    }

    /// The game is now shown in another language.
    fn note_language(&mut self, _language: Language) {}

    fn copy(&mut self, window: &egui::Context, text: String) -> Copying {
        window.copy_text(text);
        Copying::Done
    }

    /// Whether there is a share sheet, as on a phone.
    fn can_share(&self) -> bool {
        false
    }

    /// Opens the share sheet with a message that ends in a link.
    fn share(&mut self, _text: &str) {}

    /// Asks for the clipboard's text, which comes back as a paste.
    fn ask_to_paste(&mut self, window: &egui::Context) {
        window.send_viewport_cmd(ViewportCommand::RequestPaste);
    }

    fn toggle_full_screen(&mut self, window: &egui::Context) {
        let is_full = window.input(|input| input.viewport().fullscreen == Some(true));
        window.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
    }

    /// The address that the game is being played at, if it is on the web.
    fn address(&self) -> Option<String> {
        None
    }

    /// What opens one kind of WebSocket to a server.
    fn dial(&self, server: &ServerAddress, channel: Channel) -> Dial;

    /// Sends an HTTP request, and does not wait for its answer.
    fn fetch(&self, request: HttpRequest) -> Exchange;

    /// The server that the game came with, if it is on the web.
    fn server(&self) -> Option<ServerAddress> {
        None
    }

    /// Starts a server for the local network, unless one is running, and returns its address. A page cannot.
    fn serve(&mut self) -> Option<Result<ServerAddress, String>> {
        None
    }

    /// Has a reload come back to the room with a link, or to none.
    fn remember_room(&mut self, _link: Option<&str>) {}
}
