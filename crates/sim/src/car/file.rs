//! The car file.

use crate::{CarDef, CarSpec};
use switchback_track::FileError;
use switchback_track::text::Document;

const VERSION: u32 = 1;

impl CarSpec {
    /// Reads a car file.
    pub fn from_toml(bytes: &[u8]) -> Result<Self, FileError> {
        let document = Document::new(bytes, VERSION)?;
        Self::new(document.read::<CarDef>()?).map_err(|error| error.placed_in(&document))
    }
}
