//! How a server is set up.

use crate::store::Database;
use std::net::SocketAddr;
use std::path::PathBuf;
use switchback_net::{RoomRules, ServerAddress};

/// How much a server gives out. An IPv6 address counts by its first 64 bits.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most rooms, with the screens that have phones as buttons.
    pub rooms: usize,
    /// The most of those that one address has made.
    pub rooms_per_address: usize,
    /// The most connections of any kind.
    pub connections: usize,
    /// The most of those from one address.
    pub connections_per_address: usize,
    /// The most requests to the API each second from one address, after a burst of twenty times as many.
    pub requests_per_address: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            rooms: 200,
            rooms_per_address: 32,
            connections: 4096,
            connections_per_address: 128,
            requests_per_address: 50,
        }
    }
}

/// All that a server is told.
#[derive(Clone, Debug)]
pub struct Config {
    /// Where it listens.
    pub listen: SocketAddr,
    /// The folder of the built site, if there is one.
    pub site: Option<PathBuf>,
    /// Where its boards and its gallery are kept. With none it has only rooms, and stores nothing.
    pub database: Option<Database>,
    /// Where players reach it, for the previews of links. With none, each request's own `Host` says.
    pub public_address: Option<ServerAddress>,
    /// Where the other servers of its PostgreSQL database reach it. With none, that is [`Server::address`](crate::Server::address).
    pub peer_address: Option<ServerAddress>,
    /// The origins other than its own whose pages may use it, such as `https://example.org`.
    pub origins: Vec<String>,
    /// Every connection comes through a proxy, which puts the client's address last in `X-Forwarded-For`.
    pub is_behind_proxy: bool,
    /// How much it gives out.
    pub limits: Limits,
    /// What holds in every room.
    pub rules: RoomRules,
}

impl Default for Config {
    /// For this machine alone, with no site and no database.
    fn default() -> Self {
        Self {
            listen: ([127, 0, 0, 1], 8080).into(),
            site: None,
            database: None,
            public_address: None,
            peer_address: None,
            origins: Vec::new(),
            is_behind_proxy: false,
            limits: Limits::default(),
            rules: RoomRules::default(),
        }
    }
}

/// A built site in a folder called `dist`, beside the program or in the working folder. Another project's `dist` is
/// passed over, so that nobody's files are served by accident.
pub fn find_site() -> Option<PathBuf> {
    let beside = std::env::current_exe()
        .ok()
        .map(|program| program.with_file_name("dist"));
    let is_ours = |folder: &PathBuf| {
        std::fs::read_to_string(folder.join("index.html"))
            .is_ok_and(|page| page.contains("name=\"switchback-server\""))
    };
    beside.into_iter().chain(["dist".into()]).find(is_ours)
}
