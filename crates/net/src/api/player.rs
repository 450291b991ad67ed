//! A player: the secret on their device, the token that one server sees, and the id that everyone sees.

use super::Call;
use crate::{RoomCode, ServerAddress};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::fmt;
use std::str::FromStr;

/// Bytes of a secret. Two more in its code catch a slip of the finger.
const SECRET: usize = 13;

/// A text that is not a player's code, token or id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    /// It is no code, or a mistyped one.
    #[error("a player's code is 24 letters and digits, and this one is cut short or mistyped")]
    Code,
    /// It is no id.
    #[error("a player's id is 16 hexadecimal digits")]
    Id,
}

/// The secret that makes a player. It never goes to a server.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PlayerCode([u8; SECRET]);

impl PlayerCode {
    /// A secret of random bytes.
    pub fn new(random: [u8; SECRET]) -> Self {
        Self(random)
    }

    fn sealed(self) -> Vec<u8> {
        [&self.0[..], &Sha256::digest(self.0)[..2]].concat()
    }

    /// What the player shows to one server, which is of no use at a server with another host name.
    pub fn token(self, server: &ServerAddress) -> PlayerToken {
        let host = if server.is_loopback() {
            "localhost"
        } else {
            server.host()
        };
        let digest = Sha256::new()
            .chain_update("switchback player")
            .chain_update(self.0)
            .chain_update(host)
            .finalize();
        PlayerToken(digest.iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

impl fmt::Display for PlayerCode {
    /// In six groups of four.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            &Vec::from_iter(
                self.sealed()
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&part| RoomCode(part).spoken()),
            )
            .join("-"),
        )
    }
}

impl FromStr for PlayerCode {
    type Err = CodeError;

    /// It is read as leniently as a room's code.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let letters = Vec::from_iter(
            text.chars()
                .filter(|letter| letter.is_alphanumeric())
                .take(25),
        );
        let parts: Result<Vec<RoomCode>, _> = letters
            .chunks(8)
            .map(|part| String::from_iter(part).parse())
            .collect();
        let bytes = Vec::from_iter(
            parts
                .map_err(|_| CodeError::Code)?
                .iter()
                .flat_map(|part| part.0),
        );
        bytes
            .first_chunk()
            .copied()
            .map(Self)
            .filter(|code| code.sealed() == bytes)
            .ok_or(CodeError::Code)
    }
}

/// What proves a player to one server: 64 hexadecimal digits. The server keeps only its hash.
#[derive(Clone)]
pub struct PlayerToken(String);

impl PlayerToken {
    /// The token that a text is, if it has the form of one.
    pub fn parse(text: &str) -> Option<Self> {
        (text.len() == 64 && text.bytes().all(|digit| digit.is_ascii_hexdigit()))
            .then(|| Self(text.to_ascii_lowercase()))
    }

    /// The SHA-256 of its text.
    pub fn hash(&self) -> Vec<u8> {
        Sha256::digest(&self.0).to_vec()
    }

    /// The first eight bytes of its hash.
    pub fn id(&self) -> PlayerId {
        let hash = self.hash();
        PlayerId(i64::from_be_bytes(std::array::from_fn(|index| hash[index])))
    }
}

impl fmt::Display for PlayerToken {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// What others know a player by. It is written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PlayerId(pub i64);

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for PlayerId {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let number = u64::from_str_radix(text.trim(), 16)
            .ok()
            .filter(|_| text.trim().len() == 16);
        number
            .map(|number| Self(number.cast_signed()))
            .ok_or(CodeError::Id)
    }
}

impl TryFrom<String> for PlayerId {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        text.parse()
    }
}

impl From<PlayerId> for String {
    fn from(id: PlayerId) -> Self {
        id.to_string()
    }
}

/// A player, as others see them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// Their id.
    pub id: PlayerId,
    /// Their name, which others may have too.
    pub name: String,
}

/// A player, as they come before one server.
#[derive(Clone)]
pub struct Credentials {
    /// What proves them.
    pub token: PlayerToken,
    /// What to call them if they are new to it. It may be empty.
    pub name: String,
}

impl Credentials {
    /// Asks what the server calls the player.
    pub fn profile(&self) -> Call<Player> {
        Call::json("GET", "player").by(self)
    }

    /// Gives the player their [`Credentials::name`], on every time and track.
    pub fn rename(&self) -> Call<Player> {
        Call::json("PUT", "player")
            .by(self)
            .with("name", Some(&self.name))
    }

    /// Asks for a JSON file of all that the server holds of the player.
    pub fn export(&self) -> Call<Vec<u8>> {
        Call::new("GET", "player/export", |bytes| {
            bytes.starts_with(b"{").then_some(bytes)
        })
        .by(self)
    }

    /// Erases all that the server holds of the player.
    pub fn erase(&self) -> Call<()> {
        Call::new("DELETE", "player", |bytes| bytes.is_empty().then_some(())).by(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed_and_a_slip_is_caught() {
        let code = PlayerCode::new(std::array::from_fn(|index| 19 * index as u8));
        let text = code.to_string();
        for typed in [
            text.clone(),
            format!(
                " {}\n",
                text.to_lowercase().replace('-', " ").replace('0', "o")
            ),
        ] {
            assert!(typed.parse() == Ok(code), "{typed}");
        }
        for typed in [
            text[1..].to_owned(),
            format!("{text}0"),
            format!("Z{}", &text[1..]),
            String::new(),
        ] {
            assert!(typed.parse::<PlayerCode>().is_err(), "{typed}");
        }
    }

    /// The id is from Python's `hashlib`. If it changes, every player loses their times.
    #[test]
    fn a_secret_is_one_player_at_one_host_and_another_at_the_next() {
        let id = |server: &str| {
            PlayerCode::new([7; SECRET])
                .token(&server.parse().unwrap())
                .id()
                .to_string()
        };
        assert_eq!(id("race.example.org"), "aa4645d0a9b7f67d");
        assert_eq!(id("127.0.0.1:1"), id("localhost:2"));
        assert_ne!(id("race.example.org"), id("example.org"));
    }
}
