//! Share codes: a track or a seed as a short text that is safe in a URL.
//!
//! A code is `sb`, a digit for its version, and then base64url of its bits and their CRC-32.

use super::message;
use super::{GENERATOR_VERSION, column};
use crate::road::track::MAX_POINTS;
use crate::{Layout, Point, Surface, Theme, Track, TrackError, TrackErrorKind};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};
use std::str::FromStr;
use std::{fmt, io};

pub(super) const PREFIX: &str = "sb";
const VERSION: char = '1';
/// The most characters that are read.
const MAX_TEXT: usize = 4 << 20;
/// The bits in each group of a variable-length integer.
pub(super) const GROUP: u32 = 5;

/// The bytes of a name that are coded in six bits. Any other byte is coded as the one six-bit value
/// that is left, and then its own eight bits.
const LETTERS: &[u8; 63] = b" abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// What a share code holds. `to_string` writes the code, and `parse` reads a code or a link.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Code {
    /// A whole track.
    Track(Track),
    /// A road that builds itself.
    Seed(SeedCode),
}

/// All that decides a road of pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SeedCode {
    /// The seed.
    pub seed: u64,
    /// The metres of a Sprint, or `None` for Survival.
    pub length: Option<f64>,
    /// A number that tells one set of pieces from another, or 0 for the built-in set.
    pub set: u32,
}

impl SeedCode {
    /// A Sprint of some metres, or with none a Survival, on the built-in set.
    pub fn new(seed: u64, length: Option<f64>) -> Self {
        Self {
            seed,
            length,
            set: 0,
        }
    }
}

/// Why a text is not a share code that can be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The text is not a code or a link to one.
    #[error("this is not a share code; a code starts with `{PREFIX}{VERSION}`")]
    NotACode,
    /// The text is over the limit on length.
    #[error("the share code is over the limit of {} MB", MAX_TEXT >> 20)]
    TooLong,
    /// The code's checksum does not match.
    #[error("the share code is damaged or cut short; copy all of it again")]
    Damaged,
    /// The code's format, or its generator, is newer than this one.
    #[error("the share code was made by a newer Switchback; open it with that")]
    Newer,
    /// The code is whole, but what it holds is not a track.
    #[error("the share code holds no usable track: {0}")]
    Track(#[from] TrackError),
}

impl From<io::Error> for CodeError {
    fn from(_: io::Error) -> Self {
        Self::Damaged
    }
}

impl Code {
    /// Whether a text looks like a code or a link to one, even if it is damaged.
    pub fn is_meant(text: &str) -> bool {
        !message::find(text).is_empty()
    }

    fn write(&self, bits: &mut impl BitWrite) -> io::Result<()> {
        match self {
            Self::Track(track) => {
                bits.write::<2, u8>(0)?;
                write_layout(bits, track.layout())?;
            }
            Self::Seed(code) => {
                bits.write::<2, u8>(1)?;
                // A length of zero means Survival. With its bytes swapped, a round length is a
                // small number.
                let length = code.length.unwrap_or(0.0).to_bits().swap_bytes();
                for number in [GENERATOR_VERSION.into(), code.seed, length, code.set.into()] {
                    bits.write_unsigned_vbr::<GROUP, u64>(number)?;
                }
            }
        }
        bits.byte_align()
    }

    fn read(bits: &mut impl BitRead) -> Result<Self, CodeError> {
        match bits.read::<2, u8>()? {
            0 => Ok(Self::Track(Track::new(read_layout(bits)?)?)),
            1 => {
                let mut number = || bits.read_unsigned_vbr::<GROUP, u64>();
                if number()? != u64::from(GENERATOR_VERSION) {
                    return Err(CodeError::Newer);
                }
                Ok(Self::Seed(SeedCode {
                    seed: number()?,
                    length: Some(f64::from_bits(number()?.swap_bytes()))
                        .filter(|&metres| metres != 0.0),
                    set: number()? as u32,
                }))
            }
            _ => Err(CodeError::Newer),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut bytes = Vec::new();
        self.write(&mut BitWriter::endian(&mut bytes, BigEndian))
            .map_err(|_| fmt::Error)?;
        f.write_str(&sealed(bytes))
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        if text.len() > MAX_TEXT {
            return Err(CodeError::TooLong);
        }
        let found = message::find(text);
        let fault = match found.first().ok_or(CodeError::NotACode)?.version {
            version if version > VERSION && found.iter().all(|own| own.version != VERSION) => {
                CodeError::Newer
            }
            _ => CodeError::Damaged,
        };
        let current = found.iter().filter(|own| own.version == VERSION);
        let bytes = current
            .flat_map(|own| own.bodies())
            .find_map(unsealed)
            .ok_or(fault)?;
        Self::read(&mut BitReader::endian(&bytes[..], BigEndian))
    }
}

/// The bytes of a code's body, if they match the checksum at its end.
fn unsealed(body: &str) -> Option<Vec<u8>> {
    let bytes = URL_SAFE_NO_PAD.decode(body).ok()?;
    let (bytes, &sum) = bytes.split_last_chunk()?;
    (crc32fast::hash(bytes) == u32::from_be_bytes(sum) && !bytes.is_empty()).then(|| bytes.to_vec())
}

fn sealed(mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    format!("{PREFIX}{VERSION}{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// A point as whole millimetres, tenths of a degree, and switches.
fn to_row(point: &Point) -> [i64; 9] {
    let millimetres = |metres: f64| (metres * 1000.0).round() as i64;
    let [x, y, z] = point.position.to_array().map(millimetres);
    let (left, right) = (millimetres(point.left), millimetres(point.right));
    let surface = Surface::ALL
        .iter()
        .take_while(|&&other| other != point.surface)
        .count();
    let bank = (point.bank * 10.0).round() as i64;
    [
        x,
        y,
        z,
        left,
        right - left,
        bank,
        surface as i64,
        point.gap.into(),
        (!point.barriers).into(),
    ]
}

fn from_row([x, y, z, left, more, bank, surface, gap, unguarded]: [i64; 9]) -> Option<Point> {
    let metres = |millimetres: i64| millimetres as f64 / 1000.0;
    Some(Point {
        left: metres(left),
        right: metres(left.wrapping_add(more)),
        bank: bank as f64 / 10.0,
        surface: *Surface::ALL.get(usize::try_from(surface).ok()?)?,
        gap: gap != 0,
        barriers: unguarded == 0,
        ..Point::new(metres(x), metres(y), metres(z))
    })
}

fn write_layout(bits: &mut impl BitWrite, layout: &Layout) -> io::Result<()> {
    bits.write_bit(layout.closed)?;
    let theme = Theme::ALL
        .iter()
        .take_while(|&&other| other != layout.theme)
        .count();
    for number in [layout.points.len(), theme, layout.name.len()] {
        bits.write_unsigned_vbr::<GROUP, u64>(number as u64)?;
    }
    for byte in layout.name.bytes() {
        let letter = LETTERS.iter().take_while(|&&letter| letter != byte).count();
        bits.write::<6, u8>(letter as u8)?;
        if letter == LETTERS.len() {
            bits.write::<8, u8>(byte)?;
        }
    }
    column::write(
        bits,
        vec![((layout.verge - Layout::DEFAULT_VERGE) * 1000.0).round() as i64],
    )?;
    let rows: Vec<_> = layout.points.iter().map(to_row).collect();
    (0..9).try_for_each(|index| column::write(bits, rows.iter().map(|row| row[index]).collect()))
}

fn read_layout(bits: &mut impl BitRead) -> Result<Layout, CodeError> {
    let closed = bits.read_bit()?;
    let mut number = || {
        bits.read_unsigned_vbr::<GROUP, u32>()
            .map(|number| number as usize)
    };
    let (count, theme, name) = (number()?, number()?, number()?);
    // A column of equal values takes no bits, so a tiny code can claim any number of points.
    if count > MAX_POINTS {
        return Err(CodeError::Track(TrackErrorKind::TooManyPoints.into()));
    }
    let byte = |_| match LETTERS.get(usize::from(bits.read::<6, u8>()?)) {
        Some(&letter) => Ok(letter),
        None => bits.read::<8, u8>(),
    };
    let name = String::from_utf8((0..name).map(byte).collect::<io::Result<_>>()?);
    let verge = column::read(bits, 1)?[0];
    let mut rows = vec![[0; 9]; count];
    for index in 0..9 {
        for (row, value) in rows.iter_mut().zip(column::read(bits, count)?) {
            row[index] = value;
        }
    }
    Ok(Layout {
        crowd: Default::default(),
        name: name.map_err(|_| CodeError::Damaged)?,
        closed,
        verge: Layout::DEFAULT_VERGE + verge as f64 / 1000.0,
        theme: *Theme::ALL.get(theme).ok_or(CodeError::Newer)?,
        points: rows
            .into_iter()
            .map(from_row)
            .collect::<Option<_>>()
            .ok_or(CodeError::Newer)?,
    })
}

#[cfg(test)]
mod tests;
