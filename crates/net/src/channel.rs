//! A server's two kinds of WebSocket, and how the first message on each finds its service.

use crate::buttons::{self, Relay};
use crate::invitation::RoomCode;
use crate::protocol::{Door, Farewell, Hello, Notice, Version, decode, encode};
use crate::room::{Room, RoomRules};
use crate::service::Service;

/// A kind of WebSocket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Channel {
    /// Games, in rooms.
    Rooms,
    /// Phones that are buttons, and their big screens.
    Buttons,
}

/// The service that a connection asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The one with a code.
    Existing(RoomCode),
    /// A new one.
    New,
    /// A public room with seats for this many, which is made if there is none.
    Public(usize),
}

impl Channel {
    /// Its path, from the server's address.
    pub fn path(self) -> &'static str {
        match self {
            Self::Rooms => "ws/rooms",
            Self::Buttons => "ws/buttons",
        }
    }

    /// Where a connection's first message asks to go.
    pub fn destination(self, hello: &[u8]) -> Result<Destination, Farewell> {
        if self == Self::Buttons {
            return Ok(buttons::code_in(hello)?.map_or(Destination::New, Destination::Existing));
        }
        let (version, _): (Version, _) =
            postcard::take_from_bytes(hello).map_err(|_| Farewell::Misbehaved)?;
        if version != Version::OWN {
            return Err(Farewell::Version(Version::OWN));
        }
        let hello: Hello = decode(hello).ok_or(Farewell::Misbehaved)?;
        Ok(match hello.door {
            Door::Join(code) => Destination::Existing(code),
            Door::Create { .. } => Destination::New,
            Door::Quick => Destination::Public(hello.seats.len()),
        })
    }

    /// A new service. `seed` draws its lots.
    pub fn open(self, code: RoomCode, seed: u64, rules: RoomRules) -> Box<dyn Service> {
        match self {
            Self::Rooms => Box::new(Room::new(code, seed, rules)),
            Self::Buttons => Box::new(Relay::new(code)),
        }
    }

    /// The message that tells a client why its connection ends.
    pub fn farewell(self, farewell: Farewell) -> Vec<u8> {
        match self {
            Self::Rooms => encode(&Notice::Farewell(farewell)),
            Self::Buttons => buttons::farewell(farewell),
        }
    }
}
