//! The system's file dialogs, which are waited for without stopping the game.

use rfd::{AsyncFileDialog, FileHandle};
use std::path::PathBuf;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use switchback_content::{Replay, file_stem};

/// Seconds. A dialog that closes sooner than this with no file never opened.
const TOO_SOON: f64 = 0.7;

pub struct Dialog {
    answer: Pin<Box<dyn Future<Output = Option<FileHandle>>>>,
    /// The replay to write. With none, the file is to be opened.
    pub export: Option<Replay>,
    age: f64,
}

pub enum Answer {
    File(PathBuf),
    Cancelled,
    /// The system has no dialog to show.
    Missing,
}

impl Dialog {
    pub fn open() -> Self {
        let kinds = [
            "csv",
            "tsv",
            "txt",
            "geojson",
            "json",
            "gpx",
            "toml",
            Replay::EXTENSION,
            "glb",
            "gltf",
            "obj",
        ];
        let dialog = AsyncFileDialog::new()
            .add_filter("Tracks, replays and models", &kinds)
            .add_filter("All files", &["*"]);
        Self {
            answer: Box::pin(dialog.pick_file()),
            export: None,
            age: 0.0,
        }
    }

    pub fn export(replay: &Replay) -> Self {
        let name = format!("{}.{}", file_stem(&replay.title()), Replay::EXTENSION);
        Self {
            answer: Box::pin(AsyncFileDialog::new().set_file_name(name).save_file()),
            export: Some(replay.clone()),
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
            Poll::Ready(None) => Some(Answer::Cancelled),
        };
        self.age += seconds;
        answer
    }
}
