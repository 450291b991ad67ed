//! Putting a link on the clipboard, and saying truly whether it got there and what it lacks.

use super::Context;
use super::host::Copying;
use super::notices::{Download, Notice, Offer};
use crate::GameError;
use std::sync::Arc;
use switchback_content::link::Link;
use switchback_content::saves::pack_road;
use switchback_content::storage::file_stem;
use switchback_content::{Replay, SetFile};
use switchback_track::{Code, PropKind};

/// What a link cannot carry, and so has to be sent as a file.
#[derive(Clone)]
pub enum Enclosure {
    /// The road is made of someone's own pieces.
    Set(SetFile),
    /// The car in this drive is not a stock one.
    Replay(Arc<Replay>),
    /// Some of the track's props are its maker's own models, which a backup holds.
    Models,
}

/// A copy whose outcome is not yet known.
pub(super) struct PendingCopy {
    news: String,
    /// What the link lacks, and the button that sends that.
    caveat: Option<(String, Offer)>,
}

impl Context {
    /// A share code, as a link if the game has an address.
    pub fn address_of(&self, link: &Link) -> String {
        self.site()
            .map_or_else(|| link.to_string(), |site| format!("{site}#{link}"))
    }

    /// Where the game is on the web, if that is known.
    pub fn site(&self) -> Option<String> {
        self.host.address().or_else(|| self.settings.site())
    }

    /// Puts a message that holds a link on the clipboard.
    pub fn copy_link(&mut self, text: String, link: &Link, enclosure: Option<Enclosure>) {
        let code = link.to_string();
        let news = if self.site().is_some() {
            t!("copied-link")
        } else {
            t!("copied-code")
        };
        let has_models = matches!(&link.code, Code::Track(track) if track.layout().props.iter().any(|prop| prop.kind == PropKind::Model));
        let caveat = enclosure
            .or(has_models.then_some(Enclosure::Models))
            .map(|enclosure| match enclosure {
                Enclosure::Models => (
                    t!("link-lacks-models"),
                    Offer::new(t!("send-as-backup"), |cx| {
                        cx.download(Download::BackupForOthers)
                    }),
                ),
                Enclosure::Set(set) => {
                    let send = Offer::new(t!("send-as-file"), move |cx| {
                        let name = format!("{}-road.zip", file_stem(set.name()));
                        cx.download(Download::File {
                            name,
                            bytes: pack_road(&set, &code)?,
                        })
                    });
                    (t!("link-lacks-set"), send)
                }
                Enclosure::Replay(replay) => {
                    let entry = replay.entry();
                    let lack = match entry.pieces.is_some() && !entry.mode.has_track() {
                        true => t!("link-lacks-both"),
                        false => t!("link-lacks-car"),
                    };
                    let send = Offer::new(t!("send-as-file"), move |cx| {
                        cx.download(cx.replay_file(&replay)?)
                    });
                    (lack, send)
                }
            });
        self.copy(text, PendingCopy { news, caveat });
    }

    /// Puts a text on the clipboard, and gives some news once it is there.
    pub fn copy_text(&mut self, text: String, news: String) {
        self.copy(text, PendingCopy { news, caveat: None });
    }

    fn copy(&mut self, text: String, pending: PendingCopy) {
        self.pending_copy = Some(pending);
        if self.host.copy(&self.window, text) == Copying::Done {
            self.report_copy(true);
        }
    }

    /// Says whether the last link reached the clipboard.
    pub fn report_copy(&mut self, is_copied: bool) {
        let Some(PendingCopy { news, caveat }) = self.pending_copy.take() else {
            return;
        };
        let (outcome, notice): (_, fn(String) -> Notice) = match is_copied {
            true => (news, Notice::news),
            false => (t!("not-copied"), Notice::fault),
        };
        self.notices.show(match caveat {
            Some((caveat, send)) => {
                notice(format!("{outcome} {caveat}")).offering(send.label, send.deed)
            }
            None => notice(outcome),
        });
    }

    pub fn replay_file(&self, replay: &Replay) -> Result<Download, GameError> {
        let too_large = |detail| GameError::Refused(t!("replay-too-large", detail = detail));
        let name = replay.summary().name.unwrap_or_else(|| replay.title());
        Ok(Download::File {
            name: format!("{}.{}", file_stem(&name), Replay::EXTENSION),
            bytes: replay.to_bytes(&*self.files).map_err(too_large)?,
        })
    }

    pub fn ask_to_paste(&mut self) {
        // If there is anything to paste, what comes of that replaces this.
        self.tell(t!("nothing-to-paste"));
        self.host.ask_to_paste(&self.window);
    }
}
