//! A road of someone's own pieces as one file: a backup that holds only their set, and the link.

use super::SETS;
use super::archive::{is_portable, pack, unpack};
use crate::storage::file_stem;
use crate::{ContentError, Files, Memory, SetFile};
use std::path::Path;

const LINK: &str = "link.txt";

/// A ZIP file that [`restore`](crate::restore) adds the set from, and [`packed_link`] reads the link from.
pub fn pack_road(set: &SetFile, link: &str) -> Result<Vec<u8>, ContentError> {
    let name = match is_portable(set.name()) {
        true => set.name().to_owned(),
        false => file_stem(set.name()),
    };
    let store = Memory::default();
    for (file, bytes) in set.sources() {
        let path = format!("{SETS}/{name}/{file}");
        if !is_portable(&path) {
            let cause = "a piece needs this file, which is outside its set; add the piece again";
            return Err(ContentError::file(file.as_ref(), cause));
        }
        store.write(path.as_ref(), bytes)?;
    }
    store.write(LINK.as_ref(), link.as_bytes())?;
    pack(&store).map_err(|cause| ContentError::file(name.as_ref(), cause))
}

/// The link in a file from [`pack_road`], or `None` for a backup of any other kind.
pub fn packed_link(files: &dyn Files, path: &Path) -> Result<Option<String>, ContentError> {
    let store = unpack(&files.read(path)?).map_err(|cause| ContentError::file(path, cause))?;
    let link = store.read(LINK.as_ref()).ok();
    Ok(link.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
}
