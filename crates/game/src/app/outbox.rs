//! Sending runs to their boards. One that cannot be sent now waits in a file, and is sent between races.

use super::api::Pending;
use super::{Context, identity, online};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use switchback_content::Replay;
use switchback_content::board::BoardId;
use switchback_content::saves::{dequeue_run, queue_run, server_of_run, unsent_runs};
use switchback_content::storage::SyncState;
use switchback_net::ServerAddress;
use switchback_net::api::{Failure, Listing, Page, Receipt, TrackQuery};

/// Seconds between two looks for runs that wait, and the most to which failures stretch that.
const PAUSE: f64 = 20.0;
const LONGEST_PAUSE: f64 = 600.0;

/// What came of sending a run.
pub enum Verdict {
    Ranked(Receipt),
    /// Its track is not in the gallery, so it has not left the device.
    Unpublished,
    /// The player took their agreement back before it left.
    Withheld,
    Failed(Failure),
}

impl Verdict {
    /// Whether the run is worth sending again. A server that is behind the game may yet catch up.
    fn is_open(&self) -> bool {
        matches!(self, Self::Failed(failure) if failure.is_temporary() || failure.is("early") || failure.is("other-rules"))
    }
}

/// One run on its way to a server.
pub struct Submission {
    server: ServerAddress,
    bytes: Vec<u8>,
    /// A replay holds its track, so one that is not built in is sent only if the gallery has that already.
    is_published: Pending<Page<Listing>>,
    receipt: Pending<Receipt>,
    is_due: bool,
}

impl Submission {
    pub fn new(cx: &Context, server: ServerAddress, board: BoardId, bytes: Vec<u8>) -> Self {
        let query = TrackQuery {
            venue: Some(board.venue.to_string()),
            limit: Some(1),
            ..TrackQuery::default()
        };
        let is_due = board.venue.is_built_in();
        let is_published = if is_due {
            Pending::default()
        } else {
            Pending::new(cx, &server, query.browse())
        };
        Self {
            server,
            bytes,
            is_published,
            receipt: Pending::default(),
            is_due,
        }
    }

    fn step(&mut self, cx: &Context) -> Option<Verdict> {
        match self.is_published.poll() {
            Some(Ok(page)) if page.items.is_empty() => return Some(Verdict::Unpublished),
            Some(Ok(_)) => self.is_due = true,
            Some(Err(failure)) => return Some(Verdict::Failed(failure)),
            None => {}
        }
        // A new secret is not used before it has been stored.
        if self.is_due && cx.files.sync_state() != SyncState::Pending {
            let Some(player) = identity::credentials(cx, &self.server) else {
                return Some(Verdict::Withheld);
            };
            self.receipt = Pending::new(cx, &self.server, player.submit(self.bytes.clone()));
            self.is_due = false;
        }
        Some(
            self.receipt
                .poll()?
                .map_or_else(Verdict::Failed, Verdict::Ranked),
        )
    }

    /// The verdict, on the one call at which it has come. A run that has had its last is taken out of the outbox.
    pub fn poll(&mut self, cx: &mut Context) -> Option<Verdict> {
        let verdict = self.step(cx)?;
        if !verdict.is_open() {
            // One that cannot be taken out is only sent again, which changes nothing.
            _ = dequeue_run(&*cx.files, &self.bytes, |path| {
                destination(cx, path).as_ref() == Some(&self.server)
            });
        }
        cx.outbox.ranked += u32::from(matches!(verdict, Verdict::Ranked(_)));
        Some(verdict)
    }
}

#[derive(Default)]
pub struct Outbox {
    /// The files that are left of this round.
    queue: Vec<PathBuf>,
    sending: Option<Submission>,
    /// Seconds until the next round, and what that was after the last.
    wait: f64,
    pause: f64,
    /// How many runs have been ranked, so that a board which is open can tell when to look again.
    pub ranked: u32,
}

impl Outbox {
    /// Has the next round begin at once.
    pub fn hurry(&mut self) {
        (self.wait, self.pause) = (0.0, 0.0);
    }
}

/// The server that a waiting run is for.
fn destination(cx: &Context, path: &Path) -> Option<ServerAddress> {
    match server_of_run(path) {
        Some(server) => server.parse().ok(),
        None => online::chosen_server(cx).ok()?,
    }
}

/// Has a run that has just finished wait to be sent, if it can be ranked and the player has agreed.
/// It is for the chosen server, unless it was raced for the board of another.
pub fn post(cx: &mut Context, replay: &Arc<Replay>, server: Option<&ServerAddress>) {
    if let Ok(board) = BoardId::for_entering(replay)
        && cx.identity.has_agreed
    {
        let replay = replay.clone();
        let chosen = online::chosen_server(cx).ok().flatten();
        let other = server
            .filter(|&server| Some(server) != chosen.as_ref())
            .map(ServerAddress::to_string);
        cx.store_result(move |files| queue_run(files, board, other.as_deref(), &replay));
        // Its results send it first.
        cx.outbox.wait = cx.outbox.wait.max(PAUSE);
    }
}

/// Lets the seconds of a frame pass. Reading a run builds its road, so none is begun while a car `is_driven`.
pub(super) fn advance(cx: &mut Context, seconds: f64, is_driven: bool) {
    cx.outbox.wait -= seconds;
    if let Some(mut sending) = cx.outbox.sending.take() {
        match sending.poll(cx) {
            None => cx.outbox.sending = Some(sending),
            Some(Verdict::Failed(failure)) if failure.is_temporary() => {
                let mut queue = std::mem::take(&mut cx.outbox.queue);
                queue.retain(|path| destination(cx, path).as_ref() != Some(&sending.server));
                cx.outbox.queue = queue;
            }
            Some(verdict) if !verdict.is_open() => cx.outbox.pause = 0.0,
            Some(_) => {}
        }
    } else if is_driven || !cx.identity.has_agreed {
        // Nothing new is begun.
    } else if let Some(path) = cx.outbox.queue.pop() {
        cx.outbox.sending = begin(cx, path);
    } else if cx.outbox.wait <= 0.0 {
        let outbox = &mut cx.outbox;
        outbox.queue = unsent_runs(&*cx.files);
        outbox.pause = if outbox.queue.is_empty() {
            0.0
        } else {
            (2.0 * outbox.pause).clamp(PAUSE, LONGEST_PAUSE)
        };
        outbox.wait = outbox.pause.max(PAUSE);
    }
}

fn begin(cx: &mut Context, path: PathBuf) -> Option<Submission> {
    // Another tab may have taken the agreement back.
    cx.reload_identity();
    let (server, bytes) = (
        destination(cx, &path).filter(|_| cx.identity.has_agreed)?,
        cx.files.read(&path).ok()?,
    );
    match Replay::from_bytes(&bytes)
        .ok()
        .and_then(|replay| BoardId::for_entering(&replay).ok())
    {
        Some(board) => Some(Submission::new(cx, server, board, bytes)),
        None => {
            _ = dequeue_run(&*cx.files, &bytes, |_| true);
            None
        }
    }
}
