//! Publishing a track, and finding other people's.

use super::{Call, Credentials, Page, Player, PlayerId, as_text};
use crate::invitation::{find_link, words};
use crate::{RoomCode, ServerAddress};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use switchback_content::board::Venue;

/// A published track, through all its versions. It is written as a room's code is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TrackId(pub RoomCode);

impl TrackId {
    /// Its short link.
    pub fn link(self, server: &ServerAddress) -> String {
        format!("{server}t/{self}")
    }

    /// Asks for the track. With a player, the answer says whether they like it.
    pub fn details(self, player: Option<&Credentials>) -> Call<TrackDetails> {
        let call = Call::json("GET", format!("tracks/{self}"));
        match player {
            Some(player) => call.by(player),
            None => call,
        }
    }
}

impl fmt::Display for TrackId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for TrackId {
    type Err = &'static str;

    /// It may be given as its link.
    fn from_str(text: &str) -> Result<Self, &'static str> {
        let bare = || text.parse().ok().map(Self);
        TrackLink::find(text)
            .map(|link| link.id)
            .or_else(bare)
            .ok_or("a track's id is the eight letters and digits at the end of its link")
    }
}

impl TryFrom<String> for TrackId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, &'static str> {
        text.parse()
    }
}

impl From<TrackId> for String {
    fn from(id: TrackId) -> Self {
        id.to_string()
    }
}

/// A published track, as a link names it: `SERVER/t/ID`, or the `SITE/#track=ID` that that leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrackLink {
    /// The track.
    pub id: TrackId,
    /// Its server, which a page's own fragment does not name.
    pub server: Option<ServerAddress>,
}

impl TrackLink {
    /// The first such link in a message.
    pub fn find(text: &str) -> Option<Self> {
        let short = words(text)
            .filter(|word| !word.contains('#'))
            .filter_map(|word| {
                word.split('?')
                    .next()?
                    .trim_end_matches('/')
                    .rsplit_once("/t/")
            });
        let long =
            find_link(text, "track=").map(|(site, fragment)| (site, &fragment["track=".len()..]));
        long.into_iter().chain(short).find_map(|(site, id)| {
            Some(Self {
                id: TrackId(id.parse().ok()?),
                server: site.parse().ok(),
            })
        })
    }
}

/// Something that a track has. A server stores each as the bit of its place here, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each is its own word")]
pub enum Feature {
    Circuit,
    PointToPoint,
    Jump,
    Loop,
    Corkscrew,
    WallRide,
    Fork,
    Hazard,
    Tunnel,
}

impl Feature {
    /// Each, with its name in the API and in the game's catalogue of text.
    pub const ALL: [(Self, &str); 9] = [
        (Self::Circuit, "circuit"),
        (Self::PointToPoint, "point-to-point"),
        (Self::Jump, "jump"),
        (Self::Loop, "loop"),
        (Self::Corkscrew, "corkscrew"),
        (Self::WallRide, "wall-ride"),
        (Self::Fork, "fork"),
        (Self::Hazard, "hazard"),
        (Self::Tunnel, "tunnel"),
    ];

    /// Its name in [`Feature::ALL`].
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

/// Which tracks come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// The latest to be published.
    #[default]
    New,
    /// The most liked.
    Popular,
    /// The shortest.
    Short,
    /// The longest.
    Long,
}

impl Order {
    /// Each, with its name in the API and in the game's catalogue of text.
    pub const ALL: [(Self, &str); 4] = [
        (Self::New, "new"),
        (Self::Popular, "popular"),
        (Self::Short, "short"),
        (Self::Long, "long"),
    ];

    /// Its name in [`Order::ALL`].
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

/// Why a track is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each is its own word")]
pub enum Complaint {
    Offensive,
    Stolen,
    Spam,
}

impl Complaint {
    /// Each, with its name in the API and in the game's catalogue of text.
    pub const ALL: [(Self, &str); 3] = [
        (Self::Offensive, "offensive"),
        (Self::Stolen, "stolen"),
        (Self::Spam, "spam"),
    ];

    /// Its name in [`Complaint::ALL`].
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

/// The track that a remix began as.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Credit {
    /// Its id.
    pub id: TrackId,
    /// Its name.
    pub name: String,
    /// Who published it.
    pub maker: Player,
}

/// The latest version of a published track.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// Its id.
    pub id: TrackId,
    /// Its name.
    pub name: String,
    /// Who published it.
    pub maker: Player,
    /// Its share code.
    pub code: String,
    /// From 1.
    pub version: u32,
    /// Metres.
    pub length: u32,
    /// What it has.
    pub features: Vec<Feature>,
    /// How many players like it.
    pub likes: u32,
    /// When its first version was published, in seconds since 1970.
    pub published_at: i64,
    /// What it began as, while that is in the gallery.
    pub remix_of: Option<Credit>,
}

/// One version of a track.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrackVersion {
    /// From 1.
    pub version: u32,
    /// Its share code.
    pub code: String,
    /// Where its boards are.
    #[serde(with = "as_text")]
    pub venue: Venue,
}

/// All that is known of a published track.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrackDetails {
    /// Its latest version.
    pub track: Listing,
    /// Every version, the first first.
    pub versions: Vec<TrackVersion>,
    /// Whether the player who asked likes it.
    pub is_liked: bool,
}

/// Which tracks are wanted.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct TrackQuery {
    /// Which come first.
    pub order: Order,
    /// Only those that have this.
    pub feature: Option<Feature>,
    /// Only those whose name or maker has each of these words.
    pub search: Option<String>,
    /// Only one player's.
    pub maker: Option<PlayerId>,
    /// Only those that have, or had, the road of a [`Venue`].
    pub venue: Option<String>,
    /// How many.
    pub limit: Option<u32>,
    /// The `next` of the page before.
    pub after: Option<String>,
}

impl TrackQuery {
    /// Asks for them.
    pub fn browse(&self) -> Call<Page<Listing>> {
        Call::json("GET", "tracks")
            .with("order", Some(self.order.name()))
            .with("feature", self.feature.map(Feature::name))
            .with("search", self.search.as_ref())
            .with("maker", self.maker)
            .with("venue", self.venue.as_ref())
            .with("limit", self.limit)
            .with("after", self.after.as_ref())
    }
}

impl Listing {
    /// Asks for the track of the day.
    pub fn of_the_day() -> Call<Self> {
        Call::json("GET", "track-of-the-day")
    }
}

/// A track on its way to the gallery.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Publication {
    /// Its share code.
    pub code: String,
    /// The file of a time trial that finishes it, in base 64.
    pub replay: String,
    /// What it began as.
    #[serde(default)]
    pub remix_of: Option<TrackId>,
}

impl Publication {
    /// A track's code, with a replay file.
    pub fn new(code: String, replay: &[u8], remix_of: Option<TrackId>) -> Self {
        Self {
            code,
            replay: STANDARD.encode(replay),
            remix_of,
        }
    }
}

impl Credentials {
    /// Publishes a track. One with the name of another of the player's is the next version of that.
    pub fn publish(&self, publication: &Publication) -> Call<Listing> {
        Call::json("POST", "tracks")
            .introducing(self)
            .sending_json(publication)
    }

    /// Takes one of the player's own tracks out of the gallery.
    pub fn withdraw(&self, id: TrackId) -> Call<()> {
        Call::new("DELETE", format!("tracks/{id}"), |bytes| {
            bytes.is_empty().then_some(())
        })
        .by(self)
    }

    /// Likes a track, or takes that back.
    pub fn like(&self, id: TrackId, likes: bool) -> Call<TrackDetails> {
        Call::json(
            if likes { "PUT" } else { "DELETE" },
            format!("tracks/{id}/like"),
        )
        .introducing(self)
    }

    /// Asks whoever runs the server to look at a track.
    pub fn report(&self, id: TrackId, complaint: Complaint) -> Call<()> {
        Call::new("PUT", format!("tracks/{id}/report"), |bytes| {
            bytes.is_empty().then_some(())
        })
        .introducing(self)
        .with("reason", Some(complaint.name()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_track_is_found_by_either_link_in_a_message_and_a_share_code_is_not_taken_for_one() {
        let (id, server) = (
            TrackId(RoomCode([9; 5])),
            "https://example.org/race".parse().unwrap(),
        );
        let link = id.link(&server);
        for text in [
            format!("Try this: {link}!"),
            format!("<{link}/?utm=chat>"),
            format!("{server}#track={}", id.to_string().to_lowercase()),
        ] {
            assert_eq!(
                TrackLink::find(&text),
                Some(TrackLink {
                    id,
                    server: Some(server.clone())
                }),
                "{text}"
            );
        }
        assert_eq!(
            TrackLink::find(&format!("#track={id}")),
            Some(TrackLink { id, server: None })
        );
        assert_eq!(TrackLink::find("https://example.org/t/#sb1AbCdE"), None);
    }
}
