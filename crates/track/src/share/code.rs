//! Share codes: a track or a seed as a short text that is safe in a URL.
//!
//! A code is `sb`, a digit for its version, and then base64url of its bits and their CRC-32.

use super::{GENERATOR_VERSION, layout, message};
use crate::Layout;
use crate::text::column::GROUP;
use crate::{Track, TrackError};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};
use std::str::FromStr;
use std::{fmt, io};

pub(super) const PREFIX: &str = "sb";
/// The digits of the versions. A code has the first that can hold it, which older games can then open.
const VERSIONS: [char; 2] = ['1', '2'];
/// The most characters that are read.
const MAX_TEXT: usize = 4 << 20;

/// What a share code holds. `to_string` writes the code, and `parse` reads a code or a link.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Code {
    /// A whole track.
    Track(Track),
    /// A road that builds itself.
    Seed(SeedCode),
    /// A track that comes with the game, by the key of its road. `switchback-content` finds it.
    BuiltIn(u64),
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
    /// The revision of the built-in set, from 1. It is 1 for any other set.
    pub revision: u32,
}

impl SeedCode {
    /// A Sprint of some metres, or with none a Survival, on the built-in set.
    pub fn new(seed: u64, length: Option<f64>) -> Self {
        Self {
            seed,
            length,
            set: 0,
            revision: GENERATOR_VERSION,
        }
    }
}

/// Why a text is not a share code that can be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The text is not a code or a link to one.
    #[error("this is not a share code; a code starts with `{PREFIX}1` or `{PREFIX}2`")]
    NotACode,
    /// The text is over the limit on length.
    #[error("the share code is over the limit of {} MB", MAX_TEXT >> 20)]
    TooLong,
    /// The code's checksum does not match.
    #[error("the share code is damaged or cut short; copy all of it again")]
    Damaged,
    /// The code's format, or its set's revision, is newer than this one.
    #[error("the share code was made by a newer Switchback; open it with that")]
    Newer,
    /// The check that was given to [`Code::parse_checked`] refused its track.
    #[error("{0}")]
    Refused(String),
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

    fn version(&self) -> char {
        VERSIONS
            [usize::from(matches!(self, Self::Track(track) if !track.layout().fits_version_1()))]
    }

    fn write(&self, bits: &mut impl BitWrite) -> io::Result<()> {
        match self {
            Self::Track(track) => {
                bits.write::<2, u8>(0)?;
                layout::write(bits, track.layout())?;
                if self.version() != VERSIONS[0] {
                    layout::write_rest(bits, track.layout())?;
                }
            }
            Self::BuiltIn(key) => {
                bits.write::<2, u8>(2)?;
                bits.write::<64, u64>(*key)?;
            }
            Self::Seed(code) => {
                bits.write::<2, u8>(1)?;
                // A length of zero means Survival. With its bytes swapped, a round length is a
                // small number.
                let length = code.length.unwrap_or(0.0).to_bits().swap_bytes();
                for number in [code.revision.into(), code.seed, length, code.set.into()] {
                    bits.write_unsigned_vbr::<GROUP, u64>(number)?;
                }
            }
        }
        bits.byte_align()
    }

    fn read(
        bits: &mut impl BitRead,
        version: char,
        check: impl FnOnce(&Layout) -> Result<(), String>,
    ) -> Result<Self, CodeError> {
        match bits.read::<2, u8>()? {
            0 => {
                let mut layout = layout::read(bits)?;
                if version != VERSIONS[0] {
                    layout::read_rest(bits, &mut layout)?;
                }
                check(&layout).map_err(CodeError::Refused)?;
                Ok(Self::Track(Track::new(layout)?))
            }
            1 => {
                let mut number = || bits.read_unsigned_vbr::<GROUP, u64>();
                let revision = number()?;
                if !(1..=u64::from(GENERATOR_VERSION)).contains(&revision) {
                    return Err(CodeError::Newer);
                }
                Ok(Self::Seed(SeedCode {
                    revision: revision as u32,
                    seed: number()?,
                    length: Some(f64::from_bits(number()?.swap_bytes()))
                        .filter(|&metres| metres != 0.0),
                    set: number()? as u32,
                }))
            }
            2 => Ok(Self::BuiltIn(bits.read::<64, u64>()?)),
            _ => Err(CodeError::Newer),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut bytes = Vec::new();
        self.write(&mut BitWriter::endian(&mut bytes, BigEndian))
            .map_err(|_| fmt::Error)?;
        f.write_str(&sealed(bytes, self.version()))
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Self::parse_checked(text, |_| Ok(()))
    }
}

impl Code {
    /// Reads a code. `check` sees any track's layout before the work of building its road, and may refuse it.
    pub fn parse_checked(
        text: &str,
        check: impl FnOnce(&Layout) -> Result<(), String>,
    ) -> Result<Self, CodeError> {
        if text.len() > MAX_TEXT {
            return Err(CodeError::TooLong);
        }
        let found = message::find(text);
        let known = || found.iter().filter(|own| VERSIONS.contains(&own.version));
        let fault = match found.first().ok_or(CodeError::NotACode)?.version {
            version if version > VERSIONS[VERSIONS.len() - 1] && known().count() == 0 => {
                CodeError::Newer
            }
            _ => CodeError::Damaged,
        };
        let (bytes, version) = known()
            .find_map(|own| {
                own.bodies()
                    .find_map(|body| unsealed(body, own.version))
                    .map(|bytes| (bytes, own.version))
            })
            .ok_or(fault)?;
        Self::read(
            &mut BitReader::endian(&bytes[..], BigEndian),
            version,
            check,
        )
    }
}

/// The bytes of a code's body, if they match the checksum at its end.
fn unsealed(body: &str, version: char) -> Option<Vec<u8>> {
    let bytes = URL_SAFE_NO_PAD.decode(body).ok()?;
    let (bytes, &sum) = bytes.split_last_chunk()?;
    (checksum(bytes, version) == sum && !bytes.is_empty()).then(|| bytes.to_vec())
}

fn sealed(mut bytes: Vec<u8>, version: char) -> String {
    bytes.extend(checksum(&bytes, version));
    format!("{PREFIX}{version}{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// The CRC-32 starts from the version less 1, so a code whose digit was mistyped is not misread.
fn checksum(bytes: &[u8], version: char) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new_with_initial(version as u32 - VERSIONS[0] as u32);
    hasher.update(bytes);
    hasher.finalize().to_be_bytes()
}

#[cfg(test)]
mod tests;
