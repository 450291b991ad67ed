//! The envelope of a replay file: a mark, a version, a checksum, and then deflated sections.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

pub(super) const MAGIC: &[u8; 8] = b"SBREPLAY";
const VERSION: u32 = 3;
/// The most bytes that all the sections unpack to.
pub(super) const MAX_BYTES: usize = 192 << 20;
pub(super) const DAMAGED: &str = "the replay is damaged or cut short; get another copy of it";

#[derive(Default)]
pub(super) struct Writer(Vec<u8>);

impl Writer {
    pub fn add(&mut self, section: &[u8]) {
        let packed = compress_to_vec(section, 7);
        self.0.extend((packed.len() as u32).to_le_bytes());
        self.0.extend(packed);
    }

    pub fn finish(self) -> Vec<u8> {
        let sum = crc32fast::hash(&self.0);
        [
            &MAGIC[..],
            &VERSION.to_le_bytes(),
            &sum.to_le_bytes(),
            &self.0,
        ]
        .concat()
    }
}

pub(super) struct Reader<'a> {
    rest: &'a [u8],
    version: u32,
    /// Bytes that may still be unpacked.
    room: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, String> {
        let rest = bytes
            .strip_prefix(MAGIC)
            .ok_or("this is not a Switchback replay; record one with `switchback race --record`")?;
        let mut reader = Self {
            rest,
            version: 0,
            room: MAX_BYTES,
        };
        match reader.number()? {
            version @ 1..=VERSION => reader.version = version,
            0 => return Err(DAMAGED.into()),
            version => {
                return Err(format!(
                    "this is replay format version {version}, and this Switchback reads up to version {VERSION}; open it with a newer Switchback"
                ));
            }
        }
        if reader.number()? != crc32fast::hash(reader.rest) {
            return Err(DAMAGED.into());
        }
        Ok(reader)
    }

    /// The file's format version.
    pub fn version(&self) -> u32 {
        self.version
    }

    fn number(&mut self) -> Result<u32, String> {
        let (number, rest) = self.rest.split_first_chunk().ok_or(DAMAGED)?;
        self.rest = rest;
        Ok(u32::from_le_bytes(*number))
    }

    /// The next section, still packed.
    pub fn take(&mut self) -> Result<&'a [u8], String> {
        let length = self.number()? as usize;
        Ok(self.rest.split_off(..length).ok_or(DAMAGED)?)
    }

    /// The next section, which may unpack to at most `most` bytes.
    pub fn next(&mut self, most: usize) -> Result<Vec<u8>, String> {
        let (packed, most) = (self.take()?, most.min(self.room));
        // One byte to spare lets the end of a section that is just the limit be read.
        match decompress_to_vec_with_limit(packed, most + 1) {
            Ok(section) if section.len() <= most => {
                self.room -= section.len();
                Ok(section)
            }
            Err(error) if error.status != TINFLStatus::HasMoreOutput => Err(DAMAGED.into()),
            _ => Err(format!(
                "a part of the replay unpacks to over its limit of {most} bytes"
            )),
        }
    }
}
