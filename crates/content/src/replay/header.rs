//! The first section of a replay file, which says what the others hold.

use super::Replay;
use super::sections::{DAMAGED, Reader};
use crate::{Mode, RivalLivery};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use switchback_sim::{HouseRules, PHYSICS_VERSION, Race};
use switchback_track::{Generator, PieceSet};

/// The most bytes of the header, and of a track's code or a car's text.
pub(super) const MAX_TEXT: usize = 4 << 20;

/// The versions of the code that recorded a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Versions {
    pub physics: u32,
    /// The revision of the built-in set of pieces.
    pub generator: u32,
}

impl Versions {
    /// Those of a race that is driven today.
    pub fn of(entry: &crate::Entry) -> Self {
        Self {
            physics: PHYSICS_VERSION,
            generator: entry.revision,
        }
    }

    /// Whether a race of some mode comes out today as it did under these versions.
    pub fn is_current(self, mode: Mode) -> bool {
        self.physics == PHYSICS_VERSION
            && (mode.has_track() || self.generator <= Generator::VERSION)
    }
}

/// What the header of every format starts with.
#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    pub title: String,
    pub versions: Versions,
    pub mode: Mode,
    pub seed: u64,
    pub laps: u32,
    pub length: f64,
    pub ticks: u32,
    pub hash: u64,
    /// How many kinds of car there are.
    pub kinds: u32,
    /// Each car, in grid order.
    pub cars: Vec<CarRow>,
    /// The name of a set that is not built in, and the names of its files.
    pub set: Option<(String, Vec<String>)>,
    /// The names of the set's pieces.
    pub names: Vec<String>,
    /// Each piece that was laid: its index in `names`, and whether it was reversed.
    pub road: Vec<(u32, bool)>,
}

/// One car's kind and times.
#[derive(Serialize, Deserialize)]
pub(super) struct CarRow {
    pub kind: u32,
    pub laps: Vec<f64>,
    pub finish: Option<f64>,
}

/// What format 2 adds after the [`Header`], in the same section.
#[derive(Serialize, Deserialize)]
pub(super) struct Player {
    pub slot: u32,
    /// The name of the player's car.
    pub car: String,
    /// The car was a built-in one, unchanged, in the release that recorded it.
    pub had_stock_car: bool,
    /// The name of the track, which a road of pieces lacks.
    pub track: Option<String>,
    /// In a Survival, the metres that the player got past the start line.
    pub distance: f64,
}

/// What may follow the [`Player`]. A file without it has the defaults.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Labels {
    /// The name that a user has given the replay.
    pub name: Option<String>,
    /// In a party, the seat of each person, in the order of their cars.
    pub seats: Vec<u8>,
    /// They follow the rest, and a file may end before them.
    #[serde(skip)]
    pub liveries: Vec<RivalLivery>,
    /// The game ran slower than real time. It follows the house rules, and a file may end before it.
    #[serde(skip)]
    pub is_slowed: bool,
}

/// All of the first section.
pub(super) struct Head {
    pub header: Header,
    /// A file of format 1 has none.
    pub player: Option<Player>,
    pub labels: Labels,
    /// They follow the labels, and a file may end before them.
    pub house_rules: HouseRules,
}

/// Reads and checks the first section.
pub(super) fn read(reader: &mut Reader) -> Result<Head, String> {
    let section = reader.next(MAX_TEXT)?;
    let (header, rest): (Header, _) = postcard::take_from_bytes(&section).map_err(|_| DAMAGED)?;
    let (player, rest): (Option<Player>, &[u8]) = match reader.version() {
        1 => (None, &[]),
        _ => postcard::take_from_bytes(rest)
            .map(|(player, rest)| (Some(player), rest))
            .map_err(|_| DAMAGED)?,
    };
    let (mut labels, rest): (Labels, _) = trailing(rest)?;
    let (liveries, rest) = trailing(rest)?;
    let (house_rules, rest) = trailing(rest)?;
    (labels.liveries, labels.is_slowed) = (liveries, trailing(rest)?.0);
    for livery in &mut labels.liveries {
        livery.name = printable(&livery.name);
    }
    labels.name = labels.name.as_deref().map(printable);
    check_size(header.ticks as usize, header.cars.len())?;
    let is_sound_car = |car: &CarRow| {
        let mut times = car.laps.iter().chain(&car.finish);
        car.laps.len() <= header.laps as usize && times.all(|time| (0.0..1e6).contains(time))
    };
    let is_sound_player =
        |player: &Player| (player.slot as usize) < header.cars.len() && player.distance.is_finite();
    let is_sound = (1..=Race::MAX_CARS).contains(&header.cars.len())
        && header.kinds as usize <= header.cars.len()
        && header.cars.iter().all(is_sound_car)
        && player.as_ref().is_none_or(is_sound_player)
        && labels.seats.len() <= header.cars.len()
        && labels.liveries.len() <= header.cars.len()
        && header.names.len() <= PieceSet::MAX_PIECES
        && header.road.len() <= 100_000;
    let head = Head {
        header,
        player,
        labels,
        house_rules,
    };
    is_sound.then_some(head).ok_or(DAMAGED.into())
}

/// A value that the section may end before, and whatever follows it.
fn trailing<T: Default + DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), String> {
    match bytes {
        [] => Ok(Default::default()),
        _ => postcard::take_from_bytes(bytes).map_err(|_| DAMAGED.into()),
    }
}

pub(super) fn check_size(ticks: usize, cars: usize) -> Result<(), String> {
    match ticks.saturating_mul(cars) <= Replay::MAX_CAR_TICKS {
        true => Ok(()),
        false => Err(format!(
            "a replay holds at most {} ticks, counted over all its cars",
            Replay::MAX_CAR_TICKS
        )),
    }
}

/// Text from a header, cut short and without control characters, so that it is safe to print.
pub(super) fn printable(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(500).collect()
}
