//! What a server runs for one code, whether that is a room or a relay of phones. It is given bytes and the time.

use crate::api::TrackId;
use crate::protocol::Farewell;
use crate::race::{Lockstep, RaceCard, RaceRecord};
use switchback_content::TermsError;

/// One connection. A server never uses a number twice.
pub type PeerId = u64;

/// What a service has its server do to a connection.
#[derive(Debug)]
pub enum Outgoing {
    /// Send a message.
    Message(Vec<u8>),
    /// Send any farewell, and close.
    Close(Option<Farewell>),
}

/// What happened, for a server's log and its metrics.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    /// A race's clock has been started.
    RaceStarted {
        /// How many people are in it.
        people: usize,
        /// How many cars.
        cars: usize,
    },
    /// A race has ended after some ticks, with the hash that its replay holds.
    RaceEnded(u32, u64),
    /// One person has driven a whole time trial on the room's clock. These are the race's hash on the tick of their finish,
    /// and who they say that they are.
    Witnessed(u64, Option<crate::api::PlayerId>),
    /// A race could not be held, for this reason.
    RaceRefused(String),
    /// A tick was run this many seconds after the first of its batch was due.
    Tick(f64),
    /// An input was for a tick that is past, or too far ahead.
    InputRefused,
    /// The car with this id has been handed to a computer.
    Handover(usize),
    /// A client's hash differed at this tick.
    Desync(u32),
}

/// Work that is too slow for the thread that runs ticks: building a race's road.
pub struct Job {
    pub(crate) card: RaceCard,
    /// It is a quick match's on a built-in track, and so is quick to build.
    pub is_public: bool,
    /// The track that has won the vote, if that is one of the gallery's. Without [`Job::set_track`], the host's choice is raced.
    pub gallery_track: Option<TrackId>,
}

/// What came of a [`Job`].
pub struct Built(pub(crate) Result<(RaceCard, Lockstep), TermsError>);

impl Job {
    /// Has the race be on a track with a name and a share code.
    pub fn set_track(&mut self, name: String, code: String) {
        self.card.terms.set_code(name, code);
    }

    /// Does the work.
    pub fn run(self) -> Built {
        let build = |card: RaceCard| {
            let race = Lockstep::new(&card.entry()?, card.racers.len())?;
            Ok((card, race))
        };
        Built(build(self.card))
    }
}

/// All that a service wants done. Its server empties this after each call.
#[derive(Default)]
pub struct Outbox {
    /// In order.
    pub outgoing: Vec<(PeerId, Outgoing)>,
    /// In order.
    pub reports: Vec<Report>,
    /// Its result goes to [`Service::take_built`].
    pub job: Option<Job>,
}

impl Outbox {
    pub(crate) fn send(&mut self, peer: PeerId, bytes: Vec<u8>) {
        self.outgoing.push((peer, Outgoing::Message(bytes)));
    }

    pub(crate) fn dismiss(&mut self, peer: PeerId, farewell: Farewell) {
        self.outgoing.push((peer, Outgoing::Close(Some(farewell))));
    }
}

/// How a service stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    /// The time by which [`Service::advance`] is next to be called.
    pub wake_at: f64,
    /// How many more people a quick match could bring into its next race.
    pub vacancies: usize,
    /// Whether a race's clock is running, or is about to.
    pub is_racing: bool,
    /// Whether it has no more to do, and can be dropped.
    pub is_over: bool,
}

/// A room, or a relay. Times are seconds from when it was made.
pub trait Service: Send {
    /// A connection has been sent here by its first message, which this is.
    fn connect(&mut self, peer: PeerId, hello: &[u8], now: f64, out: &mut Outbox);
    /// A connection has sent another message.
    fn receive(&mut self, peer: PeerId, bytes: &[u8], now: f64, out: &mut Outbox);
    /// A connection has gone.
    fn disconnect(&mut self, peer: PeerId, now: f64, out: &mut Outbox);
    /// Does all that is due.
    fn advance(&mut self, now: f64, out: &mut Outbox) -> Status;
    /// Takes the result of its [`Outbox::job`].
    fn take_built(&mut self, _built: Built, _now: f64, _out: &mut Outbox) {}
    /// The server is stopping. A room is over once any race has ended. A relay goes on, since its phones may be in such a race.
    fn stop(&mut self) {}
    /// The last race that has ended, until the next has been set up.
    fn record(&self) -> Option<RaceRecord> {
        None
    }
}
