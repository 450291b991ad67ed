//! Why a run goes on no board.

use crate::replay::{Claim, ClaimError};

/// Why a run goes on no board, or a track does not go in the gallery.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The file is not a whole replay, for this reason.
    #[error("{0}")]
    Damaged(String),
    /// The run is of this version of the rules, which is not the referee's.
    #[error("it was driven under version {0} of the rules, and the server races version {own}; drive it again with the same release as the server", own = switchback_sim::PHYSICS_VERSION)]
    OtherRules(u32),
    /// The run is over the limit.
    #[error("it is over the limit of {} minutes", Claim::MAX_MINUTES)]
    TooLong,
    /// The race is not of a kind that has boards.
    #[error("only a time trial or a daily road has a board; record one with `--mode time-trial`")]
    OtherRace,
    /// The car is not a built-in one, unchanged.
    #[error("its car is tuned, or is not a stock car; drive it again in a built-in one")]
    TunedCar,
    /// The road has the name of a built-in track or the seed of a daily road, but is another.
    #[error("its road is altered: it is not the stock road of that name")]
    AlteredRoad,
    /// The road is neither built in nor published.
    #[error(
        "its road is not a stock one and is not in this server's gallery; publish the track first"
    )]
    UnknownRoad,
    /// The run is on the daily road of a later day.
    #[error("its daily road's day has not come yet")]
    Early,
    /// The game ran slower than real time.
    #[error("it was driven in a slowed game; set the game's speed to 100% and drive it again")]
    Slowed,
    /// The run stops before the finish.
    #[error("it is cut short: the car does not finish")]
    Unfinished,
    /// The presses give another result than the file says.
    #[error(
        "its presses do not give its time in a stock car on the stock road, so it has been altered"
    )]
    Mismatch,
    /// Another player has sent the same presses, or nearly.
    #[error("it is a copy of someone else's run, which another player has already sent")]
    Copied,
    /// A track that is to be published cannot be read or is over a limit, for this reason.
    #[error("the track cannot be published: {0}")]
    Track(String),
}

impl Refusal {
    /// Its name in the HTTP API, and in the game's catalogue of text.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Damaged(_) => "damaged",
            Self::OtherRules(_) => "other-rules",
            Self::TooLong => "too-long",
            Self::OtherRace => "other-race",
            Self::TunedCar => "tuned-car",
            Self::AlteredRoad => "altered-road",
            Self::UnknownRoad => "unknown-road",
            Self::Early => "early",
            Self::Slowed => "slowed",
            Self::Unfinished => "unfinished",
            Self::Mismatch => "mismatch",
            Self::Copied => "copied",
            Self::Track(_) => "bad-track",
        }
    }
}

impl From<ClaimError> for Refusal {
    fn from(error: ClaimError) -> Self {
        match error {
            ClaimError::Unreadable(cause) => Self::Damaged(cause),
            ClaimError::OtherRules(version) => Self::OtherRules(version),
            ClaimError::TooLong => Self::TooLong,
            ClaimError::OtherRace => Self::OtherRace,
        }
    }
}
