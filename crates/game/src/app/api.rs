//! Asking a server about boards and tracks, without stopping the game.

use super::Context;
use super::host::Exchange;
use crate::GameError;
use crate::i18n::{errors, names};
use std::sync::Arc;
use switchback_content::Replay;
use switchback_content::board::{BoardId, ControlKind, Venue};
use switchback_net::ServerAddress;
use switchback_net::api::{Call, Failure, RankedTime};
use switchback_track::Track;

type Poll<T> = Box<dyn FnMut() -> Option<Result<T, Failure>>>;

/// A request that may be under way. Asking again forgets the last.
pub struct Pending<T>(Option<Poll<T>>);

impl<T> Default for Pending<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: 'static> Pending<T> {
    pub fn new(cx: &Context, server: &ServerAddress, call: Call<T>) -> Self {
        let mut exchange: Result<Exchange, Failure> =
            call.request(server).map(|request| match request.method {
                "GET" => cx.host.fetch(request),
                _ => cx.in_flight.follow(cx.host.fetch(request)),
            });
        Self(Some(Box::new(move || match &mut exchange {
            Ok(exchange) => Some(call.read(exchange()?)),
            Err(failure) => Some(Err(failure.clone())),
        })))
    }

    pub fn is_waiting(&self) -> bool {
        self.0.is_some()
    }

    /// The answer, on the one call at which it has come.
    pub fn poll(&mut self) -> Option<Result<T, Failure>> {
        let answer = self.0.as_mut()?()?;
        self.0 = None;
        Some(answer)
    }

    /// What [`Pending::poll`] gives, with a failure in the player's words.
    pub fn take(&mut self) -> Result<Option<T>, GameError> {
        self.poll()
            .transpose()
            .map_err(|failure| GameError::Refused(errors::api(&failure)))
    }
}

/// A board of one server, with what it takes to race for it.
#[derive(Clone)]
pub struct Course {
    pub server: ServerAddress,
    pub board: BoardId,
    /// A daily road has none.
    pub track: Option<Track>,
}

impl Course {
    /// The board that a run belongs on, if it has one.
    pub fn of_run(server: ServerAddress, replay: &Replay) -> Option<Self> {
        let entry = replay.entry();
        Some(Self {
            server,
            board: BoardId::of_replay(replay).ok()?,
            track: entry.mode.has_track().then(|| entry.track.clone()),
        })
    }

    /// What its track or its day is called.
    pub fn title(&self) -> String {
        match self.board.venue {
            Venue::Daily(day) => names::day(day),
            Venue::Road(_) => names::name(self.track.as_ref().map_or("", Track::name)),
        }
    }

    /// Asks for the replay of a time.
    pub fn fetch_replay(
        &self,
        cx: &Context,
        time: &RankedTime,
        is_live_board: bool,
    ) -> Pending<Vec<u8>> {
        Pending::new(cx, &self.server, time.replay(self.board, is_live_board))
    }

    /// Reads a replay that the server has sent, and puts the track's scenery round it.
    pub fn read_replay(&self, bytes: &[u8]) -> Result<Arc<Replay>, GameError> {
        let replay = Replay::from_bytes(bytes)
            .map_err(|cause| GameError::Refused(crate::i18n::detail::plain(&cause)))?;
        Ok(Arc::new(match &self.track {
            Some(track) => replay.dressed_as(track),
            None => replay,
        }))
    }
}

/// The kind of controls that the player has chosen.
pub fn own_controls(cx: &Context) -> ControlKind {
    match cx.settings.controls {
        crate::input::Scheme::OneButton => ControlKind::OneButton,
        crate::input::Scheme::Full => ControlKind::Full,
    }
}
