//! The server: the site, the rooms, the phones' buttons, the boards, the gallery and its own health, on one port.
//!
//! What a room does is in `switchback-net`. This crate gives it sockets and a clock, and keeps out those who would take
//! more than their share. It is the game's own, and is no part of the kit's promise. `docs/hosting.md` is its manual.

mod admin;
mod api;
mod cluster;
mod config;
mod connection;
mod directory;
mod listener;
mod map;
mod metrics;
mod preview;
mod quota;
mod routes;
mod runner;
mod server;
mod shared;
mod store;
mod verifier;

pub use admin::Admin;
pub use config::{Config, Limits, find_site};
pub use server::{Server, ServerError};
pub use store::{BackupError, Database, Reported, StoreError};
