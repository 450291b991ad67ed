//! A desktop's file dialogs, which are waited for without stopping the game, and its speakers.

use super::screen_saver::Inhibitor;
use super::speakers::Speakers;
use crate::app::host::{Answer, Exchange, Host};
use crate::audio::{Cue, Soundscape};
use rfd::{AsyncFileDialog, FileHandle};
use std::net::Ipv4Addr;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use switchback_content::{Disk, Files, MODEL_EXTENSIONS};
use switchback_net::api::HttpRequest;
use switchback_net::{Channel, Dial, InvitationError, ServerAddress};
use switchback_server::{Config, Server, find_site};

/// The extensions of the files that the game can open, other than circuits and models.
const EXTENSIONS: [&str; 4] = ["toml", switchback_content::Replay::EXTENSION, "zip", "gz"];
/// A dialog that closes with no file in fewer seconds than this is taken never to have opened.
const TOO_SOON: f64 = 0.7;

struct Dialog {
    answer: Pin<Box<dyn Future<Output = Option<Vec<FileHandle>>>>>,
    /// The bytes to write to the chosen file. `None` if the file is to be opened.
    export: Option<Vec<u8>>,
    /// Seconds since the dialog was asked for.
    age: f64,
}

pub struct DesktopHost {
    dialog: Option<Dialog>,
    speakers: Option<Speakers>,
    inhibitor: Option<Inhibitor>,
    /// It runs from when the player first hosts until the game closes.
    server: Option<Server>,
}

impl DesktopHost {
    pub fn new(speakers: Option<Speakers>) -> Self {
        Self {
            dialog: None,
            speakers,
            inhibitor: None,
            server: None,
        }
    }
}

impl Host for DesktopHost {
    fn pick_file(&mut self) {
        self.dialog.get_or_insert_with(|| {
            let circuits = switchback_track::Format::EXTENSIONS.map(|known| known.0);
            let known = [&EXTENSIONS[..], &circuits, &MODEL_EXTENSIONS].concat();
            let dialog = AsyncFileDialog::new()
                .add_filter(t!("dialog-known-files"), &known)
                .add_filter(t!("dialog-all-files"), &["*"]);
            Dialog {
                answer: Box::pin(dialog.pick_files()),
                export: None,
                age: 0.0,
            }
        });
    }

    fn export(&mut self, name: &str, bytes: Vec<u8>) {
        self.dialog.get_or_insert_with(|| {
            let dialog = AsyncFileDialog::new().set_file_name(name).save_file();
            Dialog {
                answer: Box::pin(async { dialog.await.map(|file| vec![file]) }),
                export: Some(bytes),
                age: 0.0,
            }
        });
    }

    fn poll(&mut self, seconds: f64) -> Option<Answer> {
        let dialog = self.dialog.as_mut()?;
        let Poll::Ready(files) = dialog
            .answer
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        else {
            dialog.age += seconds;
            return None;
        };
        let Dialog { export, age, .. } = self.dialog.take()?;
        let paths: Vec<_> = files
            .iter()
            .flatten()
            .map(|file| file.path().to_owned())
            .collect();
        match (paths.first().cloned(), export) {
            (Some(_), None) => Some(Answer::Picked(paths)),
            (Some(path), Some(bytes)) => {
                Some(Answer::Exported(Disk.write(&path, &bytes).map(|()| path)))
            }
            (None, export) => (age < TOO_SOON).then_some(Answer::NoDialog {
                was_export: export.is_some(),
            }),
        }
    }

    fn keep_awake(&mut self, is_wanted: bool) {
        self.inhibitor = is_wanted.then(Inhibitor::start);
    }

    fn languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    fn dial(&self, server: &ServerAddress, channel: Channel) -> Dial {
        switchback_socket::dial(server.socket(channel.path()))
    }

    fn fetch(&self, request: HttpRequest) -> Exchange {
        let (done, answer) = std::sync::mpsc::channel();
        match std::thread::Builder::new()
            .name("fetch".into())
            .spawn(move || done.send(switchback_socket::fetch(request)))
        {
            Ok(_) => Box::new(move || answer.try_recv().ok()),
            Err(error) => Box::new(move || Some(Err(error.to_string()))),
        }
    }

    fn serve(&mut self) -> Option<Result<ServerAddress, String>> {
        let on_port = |port| {
            Server::start(Config {
                listen: (Ipv4Addr::UNSPECIFIED, port).into(),
                site: find_site(),
                ..Config::default()
            })
        };
        let started = || on_port(Config::default().listen.port()).or_else(|_| on_port(0));
        Some(match self.server.take().map_or_else(started, Ok) {
            Ok(server) => self
                .server
                .insert(server)
                .address()
                .to_string()
                .parse()
                .map_err(|error: InvitationError| error.to_string()),
            Err(error) => Err(error.to_string()),
        })
    }

    fn play(&mut self, soundscape: Soundscape, cues: Vec<Cue>) {
        if let Some(speakers) = &self.speakers {
            speakers.play(soundscape, cues);
        }
    }
}
