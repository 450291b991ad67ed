//! What stands in for the system round the game.

use super::*;
use crate::app::host::{Answer, Copying, Exchange, Host};
use crate::audio::{Cue, Soundscape};
use std::sync::mpsc::{Sender, channel};
use switchback_content::ContentError;
use switchback_content::storage::StorageFault;
use switchback_net::api::{self, HttpRequest};
use switchback_net::{Channel, Dial, ServerAddress};

/// What the game has handed to its host, and how the host behaves.
#[derive(Default)]
pub struct Outbox {
    /// The name and the bytes of each file that was exported.
    pub downloads: Vec<(String, Vec<u8>)>,
    pub clipboard: Option<String>,
    /// What was last given to the share sheet, which only a page has.
    pub shared: Option<String>,
    pub wants_file: bool,
    /// Every HTTP request, and whether none is answered.
    pub requests: Vec<HttpRequest>,
    pub is_offline: bool,
    /// A request with a body does not reach its server while this is so. Any other overtakes it.
    pub is_uplink_stalled: bool,
    pub stalled: Vec<(HttpRequest, Sender<api::Answer>)>,
    /// It is a page, which has an address and learns only later whether a copy worked.
    pub is_page: bool,
    pub most_fingers: Option<usize>,
    pub is_kept_awake: bool,
}

thread_local! {
    /// The languages that the system asks for.
    pub static SYSTEM_LANGUAGES: std::cell::Cell<&'static [&'static str]> = Default::default();
}

pub struct TestHost(pub Rc<RefCell<Outbox>>);

impl Host for TestHost {
    fn pick_file(&mut self) {
        self.0.borrow_mut().wants_file = true;
    }

    fn export(&mut self, name: &str, bytes: Vec<u8>) {
        self.0.borrow_mut().downloads.push((name.to_owned(), bytes));
    }

    fn play(&mut self, _: Soundscape, _: Vec<Cue>) {}

    fn keep_awake(&mut self, is_wanted: bool) {
        self.0.borrow_mut().is_kept_awake = is_wanted;
    }

    fn most_fingers(&self) -> Option<usize> {
        self.0.borrow().most_fingers
    }

    fn languages(&self) -> Vec<String> {
        SYSTEM_LANGUAGES
            .get()
            .iter()
            .map(|&tag| tag.into())
            .collect()
    }

    fn poll(&mut self, seconds: f64) -> Option<Answer> {
        World::advance(seconds);
        let mut outbox = self.0.borrow_mut();
        if !outbox.is_uplink_stalled {
            for (request, done) in outbox.stalled.drain(..) {
                _ = done.send(World::fetch(request));
            }
        }
        None
    }

    fn dial(&self, _: &ServerAddress, channel: Channel) -> Dial {
        World::network().dial(World::PLAYER, channel)
    }

    fn fetch(&self, request: HttpRequest) -> Exchange {
        let (mut outbox, (done, answer)) = (self.0.borrow_mut(), channel());
        outbox.requests.push(request.clone());
        if outbox.is_offline {
            done.send(Err("offline".into())).unwrap();
        } else if outbox.is_uplink_stalled && !request.body.is_empty() {
            outbox.stalled.push((request, done));
        } else {
            done.send(World::fetch(request)).unwrap();
        }
        Box::new(move || answer.try_recv().ok())
    }

    fn server(&self) -> Option<ServerAddress> {
        self.address()?.parse().ok()
    }

    fn serve(&mut self) -> Option<Result<ServerAddress, String>> {
        "192.0.2.1:8080".parse().ok().map(Ok)
    }

    fn copy(&mut self, _: &egui::Context, text: String) -> Copying {
        let mut outbox = self.0.borrow_mut();
        outbox.clipboard = Some(text);
        if outbox.is_page {
            Copying::Pending
        } else {
            Copying::Done
        }
    }

    fn can_share(&self) -> bool {
        self.0.borrow().is_page
    }

    fn share(&mut self, text: &str) {
        self.0.borrow_mut().shared = Some(text.into());
    }

    fn address(&self) -> Option<String> {
        self.0
            .borrow()
            .is_page
            .then(|| "https://example.org/".into())
    }
}

/// A disk that can be made full.
#[derive(Default)]
pub struct SmallDisk {
    pub files: Memory,
    pub is_full: std::cell::Cell<bool>,
}

impl Files for SmallDisk {
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), ContentError> {
        if self.is_full.get() {
            return Err(ContentError::Storage {
                path: path.to_owned(),
                fault: StorageFault::Full,
                cause: String::new(),
            });
        }
        self.files.write(path, bytes)
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, ContentError> {
        self.files.read(path)
    }

    fn remove(&self, path: &Path) -> Result<(), ContentError> {
        self.files.remove(path)
    }

    fn exists(&self, path: &Path) -> bool {
        self.files.exists(path)
    }

    fn make_folder(&self, path: &Path) -> Result<(), ContentError> {
        self.files.make_folder(path)
    }

    fn saved(&self, folder: &str) -> Vec<PathBuf> {
        self.files.saved(folder)
    }

    fn folder(&self, folder: &str) -> Result<PathBuf, ContentError> {
        self.files.folder(folder)
    }
}
