//! Who the player is to a server, and whom they have met there.

use super::Record;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The most friends that are remembered. A board is asked for all of them at once.
const MOST_FRIENDS: usize = 49;

/// `records/player.toml`. Whoever has its code is the player, so a backup that holds it is private.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Identity {
    /// The player's secret, or nothing before its first use.
    pub code: String,
    /// The name that a server is given when it first hears of the player.
    pub name: String,
    /// The player has agreed that the game sends their times.
    pub has_agreed: bool,
    /// The secrets of other players that this device has been, or that a backup held.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub other_codes: Vec<String>,
    /// The public ids of those met in private rooms, the latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub friends: Vec<String>,
    /// By the name of a track's file, the id of the gallery's track that it began as.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub remixes: BTreeMap<String, String>,
}

impl Identity {
    /// Becomes the player with a code, and keeps the present one to go back to. The name was the present one's.
    pub fn switch_to(&mut self, code: String) {
        if !self.code.is_empty() && self.code != code {
            self.name.clear();
        }
        let former = std::mem::replace(&mut self.code, code);
        self.other_codes.retain(|other| *other != self.code);
        self.keep_code(former);
    }

    fn keep_code(&mut self, code: String) {
        if !code.is_empty() && code != self.code && !self.other_codes.contains(&code) {
            self.other_codes.push(code);
        }
    }

    /// Remembers a friend, and forgets the one who was met longest ago if there are too many.
    pub fn befriend(&mut self, id: String) {
        self.friends.retain(|known| *known != id);
        self.friends.push(id);
        self.friends
            .drain(..self.friends.len().saturating_sub(MOST_FRIENDS));
    }
}

impl Record for Identity {
    const FILE: &str = crate::storage::SECRET_FILE;

    /// A device that has a player stays that player. Agreement belongs to the player who gave it.
    fn merge(&mut self, other: Self) {
        if self.code.is_empty() {
            (self.code, self.name, self.has_agreed) =
                (other.code.clone(), other.name, other.has_agreed);
        }
        for code in [other.code].into_iter().chain(other.other_codes) {
            self.keep_code(code);
        }
        for friend in other.friends {
            if !self.friends.contains(&friend) {
                self.befriend(friend);
            }
        }
        for (file, id) in other.remixes {
            self.remixes.entry(file).or_insert(id);
        }
    }
}
