//! What a client and a room say to each other. Each message is one binary WebSocket message, in postcard.

use crate::api::{PlayerId, TrackId};
use crate::invitation::RoomCode;
use crate::race::{Change, RaceCard};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use switchback_content::{Class, Mode, Terms};

/// The most bytes of a message to a server.
pub const MAX_MESSAGE: usize = 64 << 10;
/// The most people in a room. Each seat at a split screen is one.
pub const MAX_PEOPLE: usize = 16;
/// The most people at one machine.
pub const MAX_SEATS: usize = 4;
/// The most letters of a name.
pub const MAX_NAME: usize = 16;

/// The most letters of the cause of a refusal.
pub const MAX_CAUSE: usize = 200;

/// A message's bytes.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every list in a message has a known length")
}

/// The message that some bytes are, with nothing left over.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (message, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(message)
}

/// Someone's text, cut to some letters, without those that control a terminal or turn other text round.
pub fn plain_text(text: &str, most: usize) -> String {
    let is_plain = |letter: &char| {
        !letter.is_control()
            && !matches!(letter, '\u{61c}' | '\u{200e}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    String::from_iter(text.trim().chars().filter(is_plain).take(most))
        .trim()
        .to_owned()
}

/// What two programs must share to race each other. Every release's [`Hello`] starts with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version {
    /// It rises with any change to a message, or to how a computer drives, which every machine works out for itself.
    pub protocol: u32,
    /// The version of the rules.
    pub physics: u32,
}

impl Version {
    /// This program's.
    pub const OWN: Self = Self {
        protocol: 2,
        physics: switchback_sim::PHYSICS_VERSION,
    };
}

/// What proves that a client is the one that had a seat.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token([u8; 16]);

impl Token {
    /// The token that a device's secret gives for one server, which is of no use at any other.
    pub fn derive(secret: &[u8], server: &str) -> Self {
        let digest = Sha256::new()
            .chain_update(secret)
            .chain_update([0])
            .chain_update(server)
            .finalize();
        Self(std::array::from_fn(|index| digest[index]))
    }
}

/// One of a room's clients. They are numbered in the order in which they came.
pub type MemberId = u32;

/// One person at a client.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// It may be empty.
    pub name: String,
    /// The index of a built-in car.
    pub car: u8,
    /// Who they say that they are on the server's boards, so that others can look for their times.
    pub player: Option<PlayerId>,
}

/// A track that someone wants to race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vote {
    /// The built-in one with an index.
    BuiltIn(u8),
    /// One from the server's gallery.
    Gallery(TrackId),
}

/// What a host has chosen to race.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The race, before any vote. Its field grows to hold everyone.
    pub terms: Terms,
    /// The index of a built-in cup, whose tracks are raced in turn.
    pub cup: Option<u8>,
}

/// Which room a client wants.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Door {
    /// The one with a code.
    Join(RoomCode),
    /// A new one.
    Create {
        /// What it races.
        plan: Box<Plan>,
        /// Its first race starts when this many people have joined, and not before.
        wanted: Option<u8>,
    },
    /// Any public one that is about to race.
    Quick,
}

/// A client's first message.
#[derive(Clone, Serialize, Deserialize)]
pub struct Hello {
    /// The client's.
    pub version: Version,
    /// The client's.
    pub token: Token,
    /// What its [`Notice::Welcome`] gave it, if it is coming back after a dropped line.
    pub visit: Option<u32>,
    /// Its people. With none it only makes a room, and does not stay.
    pub seats: Vec<Seat>,
    /// The room.
    pub door: Door,
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is its own word")]
pub enum Emote {
    Hello,
    GoodLuck,
    WellDone,
    Oops,
    Hurry,
    Again,
}

impl Emote {
    /// Each, with its name in the game's catalogue of text.
    pub const ALL: [(Self, &str); 6] = [
        (Self::Hello, "hello"),
        (Self::GoodLuck, "good-luck"),
        (Self::WellDone, "well-done"),
        (Self::Oops, "oops"),
        (Self::Hurry, "hurry"),
        (Self::Again, "again"),
    ];
}

/// What a client sends after its [`Hello`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Asks for the room's time.
    Ping {
        /// The time on the client's clock.
        sent: f64,
        /// Its ping, for the lobby to show.
        milliseconds: u16,
        /// Whether it is keeping up with the race, so that its last inputs still stand.
        is_driving: bool,
    },
    /// Changes to its cars' controls, in the race with a number.
    Inputs(u32, Vec<Change>),
    /// It has loaded the race with a number, and holds some bytes of its log already.
    Loaded(u32, u32),
    /// Its hash differed from the server's at this tick.
    Desync(u32),
    /// Its people have changed.
    Seats(Vec<Seat>),
    /// Whether they are ready to race.
    Ready(bool),
    /// The track that they want, or with none the host's choice.
    Vote(Option<Vote>),
    /// They say something.
    Emote(Emote),
    /// The host has chosen another race.
    Plan(Box<Plan>),
    /// The host puts someone out.
    Remove(MemberId),
    /// It gives up its seats.
    Leave,
}

/// Why a server has ended a connection.
// Every release must be able to read `Version`, so it stays first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Farewell {
    /// The server's version is another.
    #[error("the server races under other rules; update {}", if *.0 > Version::OWN { "Switchback" } else { "the server" })]
    Version(Version),
    /// No room has the code.
    #[error("no room has that code; check it, or ask for a new link")]
    NoSuchRoom,
    /// The room has no more seats.
    #[error("the room is full: it holds {MAX_PEOPLE} people")]
    Full,
    /// The host has put the client out.
    #[error("the host has removed you from the room")]
    Removed,
    /// Another client has come with the same token.
    #[error("you have joined this room from another tab or window, which has your seat now")]
    Replaced,
    /// The server, or the client's address, is at a limit.
    #[error(
        "the server has all the rooms or players that it allows for now; try again in a minute"
    )]
    Busy,
    /// The server is stopping.
    #[error("the server is stopping; try again in a minute")]
    Stopping,
    /// The client sent what no game sends.
    #[error("the server could not read a message, or was sent too many")]
    Misbehaved,
    /// The race of a new room is over a limit.
    #[error("{}", plain_text(.0, MAX_CAUSE))]
    Refused(String),
}

/// One client, as the lobby shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemberView {
    /// Who it is.
    pub id: MemberId,
    /// Its people.
    pub people: Vec<Person>,
    /// Whether they are ready to race.
    pub is_ready: bool,
    /// Its ping in milliseconds, unless it has gone quiet.
    pub ping: Option<u16>,
    /// See [`Request::Vote`].
    pub vote: Option<Vote>,
}

/// One person in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    /// Their name and their car.
    pub seat: Seat,
    /// It gives their colour. Nobody else in the room has it, and it is under [`MAX_PEOPLE`].
    pub number: u8,
    /// What they have scored since the cup began, or else since they came.
    pub points: u32,
}

/// The next race, as the lobby shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Billing {
    /// The kind of race.
    pub mode: Mode,
    /// The name of the track that the host or the cup has picked.
    pub title: String,
    /// The laps of a track.
    pub laps: u32,
    /// The metres of a Sprint.
    pub length: f64,
    /// The class of the cars.
    pub class: Class,
    /// The index of the cup, and how many of its races have been run.
    pub cup: Option<(u8, u8)>,
}

/// Who is in a room, and what comes next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// In the order in which they came.
    pub members: Vec<MemberView>,
    /// A public room has none.
    pub host: Option<MemberId>,
    /// The next race.
    pub billing: Billing,
    /// The room's time at which the next race starts, whoever is ready.
    pub deadline: Option<f64>,
    /// How many people the first race waits for.
    pub wanted: Option<u8>,
    /// Whether a race is being set up or driven.
    pub is_racing: bool,
    /// Why the last race that was asked for could not be held.
    pub fault: Option<String>,
}

/// How a race ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct End {
    /// How many ticks it ran.
    pub ticks: u32,
    /// Its hash after the last.
    pub hash: u64,
}

/// What a room sends.
// Every release must be able to read `Farewell`, so it stays first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Notice {
    /// The last message of a connection.
    Farewell(Farewell),
    /// The first message of a connection.
    Welcome {
        /// The room's.
        code: RoomCode,
        /// The client's.
        member: MemberId,
        /// What the client shows to come back after a dropped line.
        visit: u32,
    },
    /// The answer to a ping.
    Pong {
        /// The ping's.
        sent: f64,
        /// The room's time when the ping came.
        arrived: f64,
    },
    /// The lobby has changed.
    Lobby(Box<Lobby>),
    /// Someone has said something.
    Emote(MemberId, Emote),
    /// A race is to be loaded.
    Race(Box<RaceCard>),
    /// The room's time of the race's first tick.
    Start(f64),
    /// How the race has gone on.
    Frames {
        /// The next bytes of the input log.
        log: Vec<u8>,
        /// How many ticks can no longer change, given the log so far.
        confirmed: u32,
        /// The hash after some of those ticks.
        hashes: Vec<(u32, u64)>,
    },
    /// The race is over, and all its log has been sent.
    End(End),
}
