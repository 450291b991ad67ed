//! What the player is told. Success is reported only once the storage has confirmed it.

use super::{Context, without_stall};
use crate::GameError;
use crate::i18n::errors;
use crate::ui::notice::Placement;
use switchback_content::saves::Kind;
use switchback_content::storage::{SyncState, file_stem};

/// Seconds between two reports that the storage is still failing.
const QUIET: f64 = 60.0;

type Deed = Box<dyn FnOnce(&mut Context) -> Result<(), GameError>>;

/// A notice's button.
pub struct Offer {
    pub label: String,
    pub deed: Deed,
}

impl Offer {
    pub fn new(
        label: String,
        deed: impl FnOnce(&mut Context) -> Result<(), GameError> + 'static,
    ) -> Self {
        Self {
            label,
            deed: Box::new(deed),
        }
    }
}

pub struct Notice {
    pub text: String,
    pub is_fault: bool,
    pub offer: Option<Offer>,
    /// Seconds for which it still shows. With none, it stays until the player does something else.
    seconds_left: Option<f64>,
}

impl Notice {
    pub fn fault(text: String) -> Self {
        Self {
            text,
            is_fault: true,
            offer: None,
            seconds_left: None,
        }
    }

    /// A notice that shows for as long as it takes to read.
    pub fn news(text: String) -> Self {
        let seconds_left = Some(1.5 + text.chars().count() as f64 / 16.0);
        Self {
            text,
            is_fault: false,
            offer: None,
            seconds_left,
        }
    }

    /// Adds a button. The notice then stays until the player does something.
    pub fn offering(
        self,
        label: String,
        deed: impl FnOnce(&mut Context) -> Result<(), GameError> + 'static,
    ) -> Self {
        Self {
            offer: Some(Offer::new(label, deed)),
            seconds_left: None,
            ..self
        }
    }

    /// One notice with the lines of both, which shows for long enough to read them all.
    fn followed_by(self, next: Self) -> Self {
        let seconds_left = self.seconds_left.zip(next.seconds_left);
        Self {
            text: format!("{}\n{}", self.text, next.text),
            is_fault: self.is_fault || next.is_fault,
            offer: self.offer.or(next.offer),
            seconds_left: seconds_left.map(|(first, second)| first + second),
        }
    }
}

/// What the player can take away with them when the storage refuses it.
pub enum Download {
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// Everything that the game holds, stored or not.
    Backup,
    /// The same without the player's secret and ghosts.
    BackupForOthers,
}

/// What to say, and to offer, if a write fails.
pub struct Failure {
    /// A sentence on what was not done.
    pub text: String,
    pub download: Download,
}

impl Failure {
    /// A failure that offers a track or a scene as a file.
    pub fn of_document(text: String, value: &impl Kind) -> Self {
        let name = format!("{}.toml", file_stem(value.title()));
        Self {
            text,
            download: Download::File {
                name,
                bytes: value.text().into_bytes(),
            },
        }
    }

    pub fn notice(self, cause: String) -> Notice {
        let text = t!("storage-failed", outcome = self.text, cause = cause);
        Notice::fault(text).offering(t!("download"), |cx| cx.download(self.download))
    }
}

#[derive(Default)]
pub struct Notices {
    pub(super) placement: Placement,
    /// The player has had a frame in which to see the notice that shows.
    is_seen: bool,

    shown: Option<Notice>,
    /// What to say once the writes that are under way have been stored, and what if they fail.
    awaited: Option<(Notice, Failure)>,
    /// Seconds since the storage was last reported as failing, while it still is.
    since_failure: Option<f64>,
}

impl Notices {
    pub fn show(&mut self, notice: Notice) {
        (self.shown, self.is_seen) = (Some(notice), false);
    }

    pub fn shown(&self) -> Option<&Notice> {
        self.shown.as_ref()
    }

    pub fn take(&mut self) -> Option<Notice> {
        self.shown.take()
    }

    pub fn clear(&mut self) {
        self.shown = None;
    }

    /// Clears the notice, unless it has not yet been drawn, as one from the start has not.
    pub fn clear_seen(&mut self) {
        self.shown.take_if(|_| self.is_seen);
    }

    pub(super) fn note_seen(&mut self) {
        self.is_seen = true;
    }

    /// Whether nothing shows, and nothing is about to once the storage answers.
    #[cfg(target_arch = "wasm32")]
    pub fn is_idle(&self) -> bool {
        self.shown.is_none() && self.awaited.is_none()
    }

    /// Holds back news of success until the storage has confirmed every write so far. It is then added
    /// to whatever else the same action has told the player, who has had no time to read that.
    pub(super) fn await_storage(&mut self, success: Notice, failure: Failure) {
        self.clear_seen();
        self.awaited = Some((success, failure));
    }

    /// Lets some seconds pass, with the storage in some state.
    pub(super) fn advance(&mut self, seconds: f64, storage: SyncState) {
        if let Some(left) = self
            .shown
            .as_mut()
            .and_then(|notice| notice.seconds_left.as_mut())
        {
            *left -= without_stall(seconds);
        }
        self.shown
            .take_if(|notice| notice.seconds_left.is_some_and(|left| left < 0.0));
        self.since_failure = self.since_failure.map(|since| since + seconds);
        match storage {
            SyncState::Pending => {}
            SyncState::Stored => {
                self.since_failure = None;
                if let Some((success, _)) = self.awaited.take() {
                    let notice = match self.shown.take() {
                        Some(unread) => unread.followed_by(success),
                        None => success,
                    };
                    self.show(notice);
                }
            }
            SyncState::Failed(fault) => {
                let failure = match self.awaited.take() {
                    Some((_, failure)) => failure,
                    None if self.since_failure.is_some_and(|since| since < QUIET) => return,
                    None => Failure {
                        text: t!("storage-unkept"),
                        download: Download::Backup,
                    },
                };
                self.since_failure = Some(0.0);
                self.show(failure.notice(errors::storage(fault)));
            }
        }
    }
}
