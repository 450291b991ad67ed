//! The page's file picker and downloads. What is picked or pasted comes back as an event.

use super::Answer;
use crate::browser::host;
use eframe::egui;

pub struct Dialog {
    /// Nothing is ever left to write, since a download starts at once.
    pub export: Option<Vec<u8>>,
}

impl Dialog {
    pub fn open() -> Self {
        host::pick_files();
        Self { export: None }
    }

    pub fn export(name: &str, bytes: Vec<u8>) -> Self {
        host::download(name, bytes);
        Self { export: None }
    }

    pub fn poll(&mut self, _: f64) -> Option<Answer> {
        Some(Answer::Closed)
    }
}

pub fn copy(_: &egui::Context, text: String) {
    host::copy(&text);
}

pub fn ask_to_paste(_: &egui::Context) {
    host::ask_to_paste();
}

pub fn toggle_full_screen(_: &egui::Context) {
    host::toggle_full_screen();
}
