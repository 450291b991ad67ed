//! One driver's controls, packed for a link. `docs/formats.md` gives the layout.

use super::{Evidence, Mark};
use crate::{Entry, Replay};
use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};
use std::{fmt, io};
use switchback_sim::{Controls, Manual, PHYSICS_VERSION, RaceError, Tape};
use switchback_track::CodeError;

/// The most characters of a run that is put in a link. With the rest of the link, that still fits a QR code.
const MAX_LETTERS: usize = 2400;
/// The most ticks that are raced to check a link, times its cars: eight cars for a quarter of an hour.
const MAX_CAR_TICKS: usize = 864_000;
/// Bits in each group of a number of variable length, of which one says whether another group follows.
const GROUP: u32 = 5;

/// Why a link's run proves nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// The run or the result is not as it was sealed.
    #[error("the link's run or its result has been changed; ask for the link again")]
    Changed,
    /// The run is whole, but racing it gives something else.
    #[error("the link's presses do not give its result in its race; ask for the link again")]
    Mismatch,
    /// The run is over the limit.
    #[error("the link's run is over the limit of {MAX_CAR_TICKS} ticks, counted over all its cars")]
    TooLong,
    /// The link's race cannot be set up.
    #[error(transparent)]
    Race(#[from] RaceError),
}

/// The version of the rules, whatever that version packs, and a CRC-32 of those and of the link's result.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Run(Vec<u8>);

fn seal(bytes: &[u8], mark: Mark) -> [u8; 4] {
    crc32fast::hash(&[bytes, mark.value().as_bytes()].concat()).to_be_bytes()
}

fn toggled(controls: Controls) -> Controls {
    let mut other = controls;
    other.throttle = if controls.throttle == 0 { u8::MAX } else { 0 };
    other
}

/// Drives the player's car of a race with some controls, until its race ends or they do.
fn drive(entry: &Entry, controls: &[Controls]) -> Result<Replay, RunError> {
    if controls.len() * entry.field() > MAX_CAR_TICKS {
        return Err(RunError::TooLong);
    }
    let (mut heat, id) = (entry.heat()?, entry.player());
    heat.drivers_mut()[id] = Box::new(Manual);
    let (mut tape, mut inputs) = (Tape::new(heat.race()), vec![Controls::default(); id + 1]);
    for &own in controls {
        inputs[id] = own;
        heat.step(&inputs);
        tape.record(heat.race(), heat.controls());
        if !heat.race().cars()[id].is_racing() {
            break;
        }
    }
    tape.finish(heat.race());
    Ok(Replay::new(entry, tape))
}

fn gives(replay: &Replay, mark: Mark) -> bool {
    Mark::of(replay).is_some_and(|own| (own.key(), own.value()) == (mark.key(), mark.value()))
}

impl Run {
    /// The run of some controls, if they give a result in a race and fit in a link.
    pub fn of(entry: &Entry, mark: Mark, controls: &[Controls]) -> Option<Self> {
        let replay = drive(entry, controls)
            .ok()
            .filter(|replay| gives(replay, mark))?;
        let run = Self::sealed(
            PHYSICS_VERSION,
            replay.tape().hash as u32,
            &replay.recording().controls,
            mark,
        )
        .ok()?;
        (run.to_string().len() <= MAX_LETTERS).then_some(run)
    }

    pub(super) fn sealed(
        rules: u32,
        hash: u32,
        controls: &[Controls],
        mark: Mark,
    ) -> io::Result<Self> {
        let mut bits = BitWriter::endian(Vec::new(), BigEndian);
        bits.write_unsigned_vbr::<GROUP, u32>(rules)?;
        bits.write::<32, u32>(hash)?;
        write_controls(&mut bits, controls)?;
        bits.byte_align()?;
        let mut bytes = bits.into_writer();
        bytes.extend(seal(&bytes, mark));
        Ok(Self(bytes))
    }

    pub fn verify(&self, entry: &Entry, mark: Option<Mark>) -> Result<Evidence, RunError> {
        let ((bytes, &sum), mark) = self
            .0
            .split_last_chunk()
            .zip(mark)
            .ok_or(RunError::Changed)?;
        if seal(bytes, mark) != sum {
            return Err(RunError::Changed);
        }
        let (mut bits, changed) = (BitReader::endian(bytes, BigEndian), |_| RunError::Changed);
        if bits.read_unsigned_vbr::<GROUP, u32>().map_err(changed)? != PHYSICS_VERSION {
            return Ok(Evidence::OtherRules);
        }
        let hash = bits.read::<32, u32>().map_err(changed)?;
        let ticks = bits.read_unsigned_vbr::<GROUP, u32>().map_err(changed)? as usize;
        if ticks.saturating_mul(entry.field()) > MAX_CAR_TICKS {
            return Err(RunError::TooLong);
        }
        let replay = drive(entry, &read_controls(&mut bits, ticks).map_err(changed)?)?;
        let is_same = gives(&replay, mark)
            && replay.tape().hash as u32 == hash
            && replay.tape().ticks() == ticks;
        is_same
            .then(|| Evidence::Verified(Box::new(replay)))
            .ok_or(RunError::Mismatch)
    }
}

/// Writes how many ticks there are, and then each tick whose controls differ from those that stand: the ticks since
/// the last such, and how. Nearly every change under one button is the button alone, or that with a lag for one tick.
fn write_controls(bits: &mut impl BitWrite, controls: &[Controls]) -> io::Result<()> {
    bits.write_unsigned_vbr::<GROUP, u32>(controls.len() as u32)?;
    let (mut standing, mut quiet) = (Controls::button(false), 0);
    for &now in controls {
        if now == standing {
            quiet += 1;
            continue;
        }
        bits.write_unsigned_vbr::<GROUP, u32>(std::mem::take(&mut quiet))?;
        let pressed = toggled(standing);
        bits.write_bit(now != pressed)?;
        if now.with_lag(pressed.lag) == pressed {
            if now != pressed {
                bits.write_bit(false)?;
                bits.write_unsigned_vbr::<GROUP, u32>(now.lag.into())?;
            }
            standing = pressed;
            continue;
        }
        bits.write_bit(true)?;
        for (old, new) in standing.to_bytes().into_iter().zip(now.to_bytes()) {
            bits.write_bit(old != new)?;
            if old != new {
                bits.write::<8, u8>(new)?;
            }
        }
        standing = now;
    }
    bits.write_unsigned_vbr::<GROUP, u32>(quiet)
}

fn read_controls(bits: &mut impl BitRead, ticks: usize) -> io::Result<Vec<Controls>> {
    let (mut controls, mut standing) = (Vec::new(), Controls::button(false));
    loop {
        let quiet = bits.read_unsigned_vbr::<GROUP, u32>()? as usize;
        controls.resize(controls.len().saturating_add(quiet).min(ticks), standing);
        if controls.len() == ticks {
            return Ok(controls);
        }
        let mut lag = None;
        if !bits.read_bit()? {
            standing = toggled(standing);
        } else if !bits.read_bit()? {
            (standing, lag) = (
                toggled(standing),
                Some(bits.read_unsigned_vbr::<GROUP, u32>()? as u8),
            );
        } else {
            let mut bytes = standing.to_bytes();
            for byte in &mut bytes {
                if bits.read_bit()? {
                    *byte = bits.read::<8, u8>()?;
                }
            }
            standing = Controls::from_bytes(bytes);
        }
        controls.push(standing.with_lag(lag.unwrap_or(standing.lag)));
    }
}

impl fmt::Display for Run {
    /// Two letters give the length of the rest, so that it can be told from words that follow it in a message.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let body = URL_SAFE_NO_PAD.encode(&self.0);
        let [high, low] = [body.len() / 64 % 64, body.len() % 64]
            .map(|digit| char::from(URL_SAFE.as_str().as_bytes()[digit]));
        write!(f, "{high}{low}{body}")
    }
}

impl std::str::FromStr for Run {
    type Err = CodeError;

    /// Reads the run that a text starts with, however its lines have been wrapped or quoted.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut letters = text
            .chars()
            .filter(|&letter| !letter.is_whitespace() && letter != '>');
        let mut digit = || {
            letters
                .next()
                .and_then(|letter| URL_SAFE.as_str().find(letter))
                .ok_or(CodeError::Damaged)
        };
        let length = 64 * digit()? + digit()?;
        let body: String = letters.take(length).collect();
        let bytes = URL_SAFE_NO_PAD
            .decode(&body)
            .ok()
            .filter(|_| body.len() == length);
        bytes.map(Self).ok_or(CodeError::Damaged)
    }
}
