//! Phones as buttons. A big screen opens a [`Panel`], phones join it by its code, and the server relays between them.
//!
//! The messages are JSON, so that a phone's page needs no library.

mod panel;
mod relay;

pub use panel::{Panel, PhoneEvent};
pub(crate) use relay::Relay;

use crate::invitation::RoomCode;
use crate::protocol::Farewell;
use serde::{Deserialize, Serialize};

/// The most phones at one screen.
pub const MAX_PHONES: usize = 8;

/// The first message of a screen or a phone.
#[derive(Serialize, Deserialize)]
struct Knock {
    /// A screen that wants a new code has none.
    code: Option<String>,
    /// Any text that others cannot guess, by which it is known when it comes back.
    key: String,
}

/// How a phone's button looks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Face {
    /// As 0xRRGGBB.
    pub colour: u32,
    /// The player's name.
    pub label: String,
}

/// What a screen or a phone sends after its [`Knock`].
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Sent {
    /// With the time on the sender's clock.
    Ping(f64),
    /// A phone's button has gone down or up. `delay` is the phone's estimate of the milliseconds to the server.
    Press { down: bool, delay: u16 },
    /// A screen gives a phone a face, or takes its seat away.
    Face(u8, Option<Face>),
    /// A screen shakes a phone for some milliseconds.
    Buzz(u8, u16),
}

/// What the server sends to a screen or a phone.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Relayed {
    Farewell(Farewell),
    Pong(f64),
    /// To a screen: its code.
    Opened(RoomCode),
    /// To a screen: whether a phone is there.
    Phone(u8, bool),
    /// To a screen: a phone's [`Sent::Press`].
    Press {
        phone: u8,
        down: bool,
        delay: u16,
    },
    /// To a phone, which has no seat without one.
    Face(Option<Face>),
    /// To a phone.
    Buzz(u16),
}

fn json(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("no message has a map")
}

/// The code that a first message names, if it names any.
pub(crate) fn code_in(hello: &[u8]) -> Result<Option<RoomCode>, Farewell> {
    let knock: Knock = serde_json::from_slice(hello).map_err(|_| Farewell::Misbehaved)?;
    knock
        .code
        .map(|code| code.parse().map_err(|_| Farewell::NoSuchRoom))
        .transpose()
}

pub(crate) fn farewell(farewell: Farewell) -> Vec<u8> {
    json(&Relayed::Farewell(farewell))
}
