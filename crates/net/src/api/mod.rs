//! The HTTP API of boards, players and the gallery: what is sent, and what comes back. The server's `openapi.json` describes it.
//!
//! A [`Call`] is a request that knows how to read its answer. The desktop and the browser each carry it their own way.

mod boards;
mod call;
mod gallery;
mod player;

pub use boards::{BoardPage, BoardQuery, BoardSummary, RankedTime, Receipt};
pub use call::{Answer, Call, Failure, HttpRequest, Problem};
pub use gallery::{
    Complaint, Credit, Feature, Listing, Order, Publication, TrackDetails, TrackId, TrackLink,
    TrackQuery, TrackVersion,
};
pub use player::{CodeError, Credentials, Player, PlayerCode, PlayerId, PlayerToken};

use serde::{Deserialize, Serialize};

/// Where the API is, from a server's address.
pub const ROOT: &str = "api/v1";
/// The most bytes of a request's body.
pub const MAX_BODY: usize = 1 << 20;
/// The most rows of a page.
pub const MAX_PAGE: u32 = 100;
/// The most letters of a player's name.
pub const MAX_NAME: usize = 40;

/// Part of a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page<T> {
    /// In order.
    pub items: Vec<T>,
    /// What to give as `after` for the rest, if there is more.
    pub next: Option<String>,
}

/// Has serde write a value as its text, for `#[serde(with)]`.
pub(crate) mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de};
    use std::fmt::Display;
    use std::str::FromStr;

    pub fn serialize<S: Serializer>(
        value: &impl Display,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'a, T: FromStr<Err: Display>, D: Deserializer<'a>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}
