//! A backup's ZIP file, and the limits on what it holds.

use crate::storage::disk::is_temporary;
use crate::{Files, Memory};

use std::io::{Cursor, Read, Write};
use switchback_track::text::Document;
use zip::write::SimpleFileOptions;

const MANIFEST: &str = "switchback-backup.toml";
const VERSION: u32 = 1;
const DAMAGED: &str =
    "is not a whole backup, since it is damaged or cut short; make it again with Export all";
/// The most files in a backup.
const MAX_FILES: usize = 50_000;
/// The most bytes in all of a backup's files.
const MAX_BYTES: u64 = 250 << 20;
/// The most parts of a path.
pub(super) const MAX_DEPTH: usize = 8;

pub(super) fn check_size(count: usize, bytes: u64) -> Result<(), String> {
    match count > MAX_FILES || bytes > MAX_BYTES {
        true => Err(format!(
            "is over a backup's limit of {MAX_FILES} files and {} MB",
            MAX_BYTES >> 20
        )),
        false => Ok(()),
    }
}

/// Whether a name stays inside the folder that it is joined to, on every system.
pub(crate) fn is_portable(name: &str) -> bool {
    let is_plain = |part: &str| {
        !part.trim_matches(['.', ' ']).is_empty()
            && part.len() < 240
            && !is_temporary(part.as_ref())
            && !part.contains(|c: char| c.is_control() || "\\:".contains(c))
    };
    name.split('/').all(is_plain) && name.split('/').count() <= MAX_DEPTH
}

/// The ZIP file of a store.
pub(super) fn pack(store: &Memory) -> Result<Vec<u8>, String> {
    let names = super::names_under(store, "");
    let bytes_of = |name: &String| store.get(name.as_ref()).unwrap_or_default();
    let manifest = crate::storage::toml::blank(VERSION);
    let size: usize = names.iter().map(|name| bytes_of(name).len()).sum();
    check_size(names.len() + 1, (size + manifest.len()) as u64)?;
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(MANIFEST, SimpleFileOptions::default())?;
        zip.write_all(manifest.as_bytes())?;
        for name in &names {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(&bytes_of(name))?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().map_err(|error| error.to_string())
}

/// Reads and checks the whole of a backup, so that one that is damaged changes nothing.
pub(super) fn unpack(bytes: &[u8]) -> Result<Memory, String> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    // A backup that was unpacked and packed again may have gained a folder round it.
    let names: Vec<String> = (0..zip.len().min(MAX_FILES + 1))
        .filter_map(|index| Some(zip.by_index_raw(index).ok()?.name().ok()?.into_owned()))
        .collect();
    let root = names
        .iter()
        .filter_map(|name| name.strip_suffix(MANIFEST))
        .min_by_key(|root| root.len());
    let root = root.ok_or(format!("is not a Switchback backup: it has no {MANIFEST}"))?;
    let (store, mut size) = (Memory::default(), 0_u64);
    for index in 0..zip.len() {
        let file = zip.by_index(index).map_err(|_| DAMAGED)?;
        size = size.saturating_add(file.size());
        check_size(names.len(), size)?;
        let name = file.name().map_err(|_| DAMAGED)?.into_owned();
        let Some(name) = name.strip_prefix(root).filter(|name| {
            file.is_file() && !name.starts_with("__MACOSX") && !name.ends_with(".DS_Store")
        }) else {
            continue;
        };
        if !is_portable(name) {
            return Err(format!(
                "holds `{}`, which is no name for a stored file",
                name.escape_debug()
            ));
        }
        let (mut bytes, length) = (Vec::new(), file.size());
        file.take(length + 1)
            .read_to_end(&mut bytes)
            .map_err(|_| DAMAGED)?;
        if bytes.len() as u64 != length {
            return Err(DAMAGED.into());
        }
        store
            .write(name.as_ref(), &bytes)
            .map_err(|error| error.to_string())?;
    }
    let manifest = store.read(MANIFEST.as_ref()).map_err(|_| DAMAGED)?;
    Document::new(&manifest, VERSION).map_err(|error| format!("{MANIFEST}: {error}"))?;
    Ok(store)
}
