//! Online play, with no sockets and no clock: every call is given bytes and the time.
//!
//! The server owns the clock and never waits. A [`Client`] sends each change of its players' controls, stamped
//! with a tick. The [`Room`] puts those that come in time into the race's input log, which it sends to everyone.
//! A [`Rollback`] runs ahead of that log by guessing that nothing changes, and runs again when something has.
//!
//! This crate is the game's own, and is no part of the kit's promise. `docs/online.md` describes the protocol.

pub mod api;
mod bot;
pub mod buttons;
mod channel;
mod client;
mod invitation;
mod line;
pub mod protocol;
mod race;
mod rollback;
mod room;
mod service;
pub mod simulation;

pub use bot::Bot;
pub use channel::{Channel, Destination};
pub use client::{Client, Due};
pub use invitation::{Invitation, InvitationError, RoomCode, ServerAddress};
pub use line::{Dial, Ending, Traffic, Transport};
pub use race::{Change, Input, RaceCard, RaceRecord, Racer};
pub use rollback::{Correction, Feed, Rollback, RollbackStats};
pub use room::{Room, RoomRules};
pub use service::{Built, Job, Outbox, Outgoing, PeerId, Report, Service, Status};
