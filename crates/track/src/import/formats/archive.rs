//! Takes a circuit file out of gzip, or the KML out of a KMZ.

use crate::FileError;
use crate::import::MAX_BYTES;
use std::borrow::Cow;
use std::io::{Cursor, Read};

/// The contents of a packed file, or the file itself if it is not packed.
pub(in crate::import) fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>, FileError> {
    match bytes {
        _ if bytes.len() > MAX_BYTES => Err(FileError::too_large(MAX_BYTES)),
        // A gzip member ends with its unpacked size.
        [0x1f, 0x8b, .., a, b, c, d] => {
            let size = u32::from_le_bytes([*a, *b, *c, *d]);
            inflate(flate2::read::MultiGzDecoder::new(bytes), size.into()).map(Cow::Owned)
        }
        [b'P', b'K', 3, 4, ..] => kml_of(bytes).map(Cow::Owned),
        _ => Ok(Cow::Borrowed(bytes)),
    }
}

/// A KMZ's main document is its first `.kml` file at the top level.
fn kml_of(bytes: &[u8]) -> Result<Vec<u8>, FileError> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let depth = |index: usize| {
        let name = zip.name_for_index(index)?.ok()?.to_lowercase();
        name.ends_with(".kml")
            .then(|| (name.matches('/').count(), index))
    };
    let (_, index) = (0..zip.len())
        .filter_map(depth)
        .min()
        .ok_or(FileError::new(
            "this is a ZIP file with no .kml in it; unpack it, and use the circuit's own file",
        ))?;
    let file = zip.by_index(index).map_err(damaged)?;
    let size = file.size();
    inflate(file, size)
}

/// Reads a stream to its end. `size` is what its header claims, which may be false.
fn inflate(stream: impl Read, size: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    if size <= MAX_BYTES as u64 {
        bytes.reserve_exact(size as usize);
        let mut limited = stream.take(MAX_BYTES as u64 + 1);
        limited.read_to_end(&mut bytes).map_err(damaged)?;
    }
    match size.max(bytes.len() as u64) > MAX_BYTES as u64 {
        true => {
            Err(FileError::too_large(MAX_BYTES).adding(" when it is unpacked, or is cut short"))
        }
        false => Ok(bytes),
    }
}

fn damaged(error: impl std::fmt::Display) -> FileError {
    FileError::new(format!(
        "the packed file is damaged or cut short ({error}); copy it again"
    ))
}
