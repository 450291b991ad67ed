//! The system's file dialogs, which are waited for without stopping the game.

use super::Answer;
use eframe::egui::{self, ViewportCommand};
use rfd::{AsyncFileDialog, FileHandle};
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// The extensions of what can be opened.
const KINDS: [&str; 12] = [
    "csv",
    "tsv",
    "txt",
    "geojson",
    "json",
    "gpx",
    "toml",
    switchback_content::Replay::EXTENSION,
    "glb",
    "gltf",
    "obj",
    "zip",
];
/// Seconds. A dialog that closes sooner than this with no file never opened.
const TOO_SOON: f64 = 0.7;

pub struct Dialog {
    answer: Pin<Box<dyn Future<Output = Option<FileHandle>>>>,
    /// What to write. With none, the file is to be opened.
    pub export: Option<Vec<u8>>,
    age: f64,
}

impl Dialog {
    pub fn open() -> Self {
        let dialog = AsyncFileDialog::new()
            .add_filter("What Switchback opens", &KINDS)
            .add_filter("All files", &["*"]);
        Self {
            answer: Box::pin(dialog.pick_file()),
            export: None,
            age: 0.0,
        }
    }

    pub fn export(name: &str, bytes: Vec<u8>) -> Self {
        Self {
            answer: Box::pin(AsyncFileDialog::new().set_file_name(name).save_file()),
            export: Some(bytes),
            age: 0.0,
        }
    }

    /// Call once a frame, until there is an answer.
    pub fn poll(&mut self, seconds: f64) -> Option<Answer> {
        let answer = match self
            .answer
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            Poll::Pending => None,
            Poll::Ready(Some(file)) => Some(Answer::File(file.path().to_owned())),
            Poll::Ready(None) if self.age < TOO_SOON => Some(Answer::Missing),
            Poll::Ready(None) => Some(Answer::Closed),
        };
        self.age += seconds;
        answer
    }
}

pub fn copy(context: &egui::Context, text: String) {
    context.copy_text(text);
}

pub fn ask_to_paste(context: &egui::Context) {
    context.send_viewport_cmd(ViewportCommand::RequestPaste);
}

pub fn toggle_full_screen(context: &egui::Context) {
    let is_full = context.input(|input| input.viewport().fullscreen == Some(true));
    context.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
}
