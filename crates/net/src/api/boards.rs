//! Sending a time, and reading a board.

use super::{Call, Credentials, Page, Player, PlayerId, as_text};
use serde::{Deserialize, Serialize};
use switchback_content::Replay;
use switchback_content::board::{BoardId, Venue};

/// One player's best time on a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankedTime {
    /// One more than the number of players who are quicker, so equal times share a rank.
    pub rank: u32,
    /// Who drove it.
    pub player: Player,
    /// Seconds, to the millisecond.
    pub time: f64,
    /// The name of the car.
    pub car: String,
    /// Whether it was driven on the server's clock.
    pub live: bool,
    /// When it was sent, in seconds since 1970.
    pub sent_at: i64,
}

/// Some of a board's times.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardPage {
    /// How many players are on the whole board.
    pub entrants: u32,
    /// The quickest first.
    pub items: Vec<RankedTime>,
    /// What to give as `after` for the slower ones, if there are any.
    pub next: Option<String>,
}

/// A board that has times.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardSummary {
    /// Its name.
    #[serde(with = "as_text")]
    pub board: BoardId,
    /// How many players are on it.
    pub entrants: u32,
}

/// What a server has made of a run. It is sent only once the run has been stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    /// The run's board.
    #[serde(with = "as_text")]
    pub board: BoardId,
    /// The seconds that the server got.
    pub time: f64,
    /// Whether the run was driven on the server's clock.
    pub live: bool,
    /// The player's best, which this run may not be.
    pub best: RankedTime,
    /// How many players are on the board.
    pub entrants: u32,
}

/// Which of a board's times are wanted. By default, the quickest.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct BoardQuery {
    /// Each player's best of the runs that were driven on the server's clock.
    pub live: bool,
    /// How many.
    pub limit: Option<u32>,
    /// The `next` of the page before.
    pub after: Option<String>,
    /// Those on either side of a player. For one who has no time, the quickest.
    pub around: Option<PlayerId>,
    /// Only those of some players, whose ids are joined by commas.
    pub players: Option<String>,
}

impl BoardQuery {
    /// Two times, of which the first is the one just above a player's. It is the quickest if the player has that or has none.
    pub fn just_above(player: Option<PlayerId>) -> Self {
        Self {
            around: player,
            limit: Some(2),
            ..Self::default()
        }
    }

    /// Asks a board for them.
    pub fn of(&self, board: BoardId) -> Call<BoardPage> {
        Call::json("GET", format!("boards/{board}"))
            .with("live", self.live.then_some(true))
            .with("limit", self.limit)
            .with("after", self.after.as_ref())
            .with("around", self.around)
            .with("players", self.players.as_ref())
    }
}

impl BoardSummary {
    /// Asks for the boards of a venue, under any rules.
    pub fn at(venue: Venue, after: Option<&str>) -> Call<Page<Self>> {
        Call::json("GET", "boards")
            .with("venue", Some(venue))
            .with("after", after)
    }
}

impl RankedTime {
    /// Asks for its replay, from the board that it was read on.
    pub fn replay(&self, board: BoardId, is_live_board: bool) -> Call<Vec<u8>> {
        Call::new(
            "GET",
            format!("boards/{board}/replays/{}", self.player.id),
            |bytes| Replay::is_meant(&bytes).then_some(bytes),
        )
        .with("live", is_live_board.then_some(true))
    }
}

impl Credentials {
    /// Sends a replay file to its board. Sending it again changes nothing.
    pub fn submit(&self, replay: Vec<u8>) -> Call<Receipt> {
        Call::json("POST", "times")
            .introducing(self)
            .sending("application/octet-stream", replay)
    }
}
