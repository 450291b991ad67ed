//! All of the user's folder as one ZIP file, and its way back into any other.

mod restore;

pub use restore::{Restored, restore};

use crate::{ContentError, Files, Memory};
use std::fmt;
use std::io::{Cursor, Read, Write};
use std::path::Path;
use switchback_track::text::Document;
use zip::write::SimpleFileOptions;

const MANIFEST: &str = "switchback-backup.toml";
const VERSION: u32 = 1;
const SETTINGS: &str = "settings.toml";
/// The folders that are kept. A draft goes by the name of its track or scene, so the two are one thing.
const SHELVES: [&[&str]; 9] = [
    &["tracks", "drafts"],
    &["scenes", "scene-drafts"],
    &["deleted"],
    &["cars"],
    &["pieces"],
    &["ghosts"],
    &["replays"],
    &["records"],
    &["replaced"],
];
/// The most files, bytes in all, and parts of a path.
const MAX_FILES: usize = 50_000;
const MAX_BYTES: u64 = 250 << 20;
const MAX_DEPTH: usize = 8;

/// The name in the store, with `/` between its parts, and the bytes of each file at or under one.
fn gather(files: &dyn Files, name: &str) -> Result<Vec<(String, Vec<u8>)>, ContentError> {
    let (path, within) = (files.folder("")?.join(name), files.saved(name));
    if within.is_empty() {
        let is_file = path.extension().is_some() && files.exists(&path);
        return is_file
            .then(|| Ok((name.to_owned(), files.read(&path)?)))
            .into_iter()
            .collect();
    } else if name.split('/').count() == MAX_DEPTH {
        return Err(ContentError::file(
            &path,
            format!("is over {MAX_DEPTH} folders deep"),
        ));
    }
    let mut all = Vec::new();
    for own in within
        .iter()
        .map(|path| file_name(path))
        .filter(|own| !own.starts_with('.'))
    {
        all.extend(gather(files, &format!("{name}/{own}"))?);
    }
    Ok(all)
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// Everything that the user has stored, as a ZIP file.
pub fn back_up(files: &dyn Files) -> Result<Vec<u8>, ContentError> {
    let mut all = vec![(
        MANIFEST.to_owned(),
        format!("version = {VERSION}\n").into_bytes(),
    )];
    for name in SHELVES.concat().into_iter().chain([SETTINGS]) {
        all.extend(gather(files, name)?);
    }
    let home = files.folder("")?;
    if let Some((name, _)) = all.iter().find(|file| !is_portable(&file.0)) {
        return Err(ContentError::file(
            &home.join(name),
            "has a name that not every system allows; rename it",
        ));
    }
    let size = all.iter().map(|file| file.1.len() as u64).sum();
    let pack = || -> zip::result::ZipResult<Vec<u8>> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in &all {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    check_size(all.len(), size)
        .and_then(|()| pack().map_err(|error| error.to_string()))
        .map_err(|cause| ContentError::file(&home, cause))
}

fn check_size(count: usize, bytes: u64) -> Result<(), String> {
    match count > MAX_FILES || bytes > MAX_BYTES {
        true => Err(format!(
            "is over a backup's limit of {MAX_FILES} files and {} MB",
            MAX_BYTES >> 20
        )),
        false => Ok(()),
    }
}

/// Whether a name stays inside the folder that it is joined to, on every system.
fn is_portable(name: &str) -> bool {
    let is_plain = |part: &str| {
        !part.is_empty()
            && part.len() < 240
            && !part.starts_with('.')
            && !part.contains(|c: char| c.is_control() || "\\:".contains(c))
    };
    name.split('/').all(is_plain) && name.split('/').count() <= MAX_DEPTH
}

/// Reads and checks the whole of a backup, so that one that is damaged changes nothing.
fn unpack(bytes: &[u8]) -> Result<Memory, String> {
    let damaged = |error: &dyn fmt::Display| {
        format!("is not a whole backup ({error}); make it again with Export all")
    };
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    // One that was unpacked and packed again may have gained a folder round it.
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
        let file = zip.by_index(index).map_err(|error| damaged(&error))?;
        size = size.saturating_add(file.size());
        check_size(names.len(), size)?;
        let name = file.name().map_err(|error| damaged(&error))?.into_owned();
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
            .map_err(|error| damaged(&error))?;
        if bytes.len() as u64 != length {
            return Err(damaged(&"a file is not the size that it says"));
        }
        store
            .write(name.as_ref(), &bytes)
            .map_err(|error| error.to_string())?;
    }
    let manifest = store
        .read(MANIFEST.as_ref())
        .map_err(|error| damaged(&error))?;
    Document::new(&manifest, VERSION).map_err(|error| format!("{MANIFEST}: {error}"))?;
    Ok(store)
}
