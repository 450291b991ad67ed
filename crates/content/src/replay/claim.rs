//! What a stranger's replay says was driven. Reading it builds no road, and unpacks no model.

use super::header::{self, Head};
use super::recording;
use super::sections::{DAMAGED, Reader};
use crate::{CarFile, Mode, Terms};
use switchback_sim::{Controls, HouseRules, Race, TICK_RATE};
use switchback_track::{Code, Layout};

/// The most cars of a race that has a board.
const MAX_CARS: usize = 8;

/// One player's presses, and the race that they are said to be for. None of it has been checked.
pub struct Claim {
    pub(crate) mode: Mode,
    pub(crate) seed: u64,
    pub(crate) laps: u32,
    pub(crate) length: f64,
    pub(crate) revision: u32,
    pub(crate) house_rules: HouseRules,
    /// How many cars started.
    pub(crate) cars: usize,
    /// A road of pieces has none.
    pub(crate) layout: Option<Layout>,
    pub(crate) car: CarFile,
    pub(crate) controls: Vec<Controls>,
    pub(crate) finish: Option<f64>,
    pub(crate) is_slowed: bool,
}

/// Why some bytes make no claim.
pub enum ClaimError {
    /// They are not a whole replay, for this reason.
    Unreadable(String),
    /// The replay is of this version of the rules, which is not today's.
    OtherRules(u32),
    /// The replay is of more than [`Claim::MAX_MINUTES`].
    TooLong,
    /// The replay's race has a crowd of cars, several people or someone's own pieces.
    OtherRace,
}

impl From<String> for ClaimError {
    fn from(cause: String) -> Self {
        Self::Unreadable(cause)
    }
}

/// The layout in a track's share code, which costs far less than the track.
pub(crate) fn layout_in(code: &str) -> Result<Layout, String> {
    let mut found = None;
    let parsed = Code::parse_checked(code, |layout| {
        found = Some(layout.clone());
        Err(String::new())
    });
    found.ok_or_else(|| {
        parsed.map_or_else(
            |error| error.to_string(),
            |_| "it is not the code of a track".into(),
        )
    })
}

impl Claim {
    /// The most minutes of a run.
    pub const MAX_MINUTES: u32 = 30;

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, ClaimError> {
        let reader = &mut Reader::new(bytes)?;
        let Head {
            header,
            player,
            labels,
            house_rules,
        } = header::read(reader)?;
        if !header.versions.is_current(header.mode) {
            return Err(ClaimError::OtherRules(header.versions.physics));
        } else if header.ticks > (60 * Self::MAX_MINUTES + Race::COUNTDOWN) * TICK_RATE {
            return Err(ClaimError::TooLong);
        } else if header.cars.len() > MAX_CARS || labels.seats.len() > 1 || header.set.is_some() {
            return Err(ClaimError::OtherRace);
        }
        let slot = player.ok_or(DAMAGED.to_owned())?.slot as usize;
        let layout = match header.mode.has_track() {
            true => Some(layout_in(&String::from_utf8_lossy(
                &reader.next(Terms::MAX_BYTES)?,
            ))?),
            false => None,
        };
        let mut car = Err(DAMAGED.to_owned());
        for kind in 0..header.kinds {
            let text = reader.next(Terms::MAX_BYTES)?;
            let _model = reader.take()?;
            if kind == header.cars[slot].kind {
                // Nearly every run has a stock car's very text, and parsing that would be a tenth of its cost.
                car = match CarFile::all_stock().find(|(.., own)| own.text().as_bytes() == text) {
                    Some((.., own)) => Ok(own),
                    None => CarFile::parse(&text, None).map_err(|error| error.to_string()),
                };
            }
        }
        let mut controls = Vec::new();
        for _ in 0..=slot {
            controls = recording::read(reader, header.ticks as usize)?.controls;
        }
        Ok(Self {
            mode: header.mode,
            seed: header.seed,
            laps: header.laps,
            length: header.length,
            revision: header.versions.generator,
            house_rules,
            cars: header.cars.len(),
            layout,
            car: car?,
            controls,
            finish: header.cars[slot].finish,
            is_slowed: labels.is_slowed,
        })
    }
}
