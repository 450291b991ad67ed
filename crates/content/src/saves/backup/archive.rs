//! A backup's ZIP file, and the limits on what it holds.

use crate::storage::disk::is_temporary;
use crate::{Files, Memory};

use std::io::{Cursor, Read, Write};
use switchback_track::text::Document;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;

const MANIFEST: &str = "switchback-backup.toml";
const VERSION: u32 = 1;
const DAMAGED: &str =
    "is not a whole backup, since it is damaged or cut short; make it again with Export all";
/// The most files in a backup.
const MAX_FILES: usize = 50_000;
/// The most bytes in all of a backup's files.
const MAX_BYTES: u64 = 250 << 20;
/// The extensions of hidden files that are restored: those of stored things, and of models' parts.
const KEPT: [&str; 15] = [
    "toml",
    "glb",
    "svg",
    crate::Replay::EXTENSION,
    "gltf",
    "vrm",
    "bin",
    "obj",
    "mtl",
    "png",
    "jpg",
    "jpeg",
    "tga",
    "bmp",
    "webp",
];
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

/// An entry's name with `/` between its parts, where Windows PowerShell writes `\`, and with no `./`.
fn tidy(name: &str) -> String {
    let parts = name.split(['/', '\\']).filter(|part| *part != ".");
    parts.collect::<Vec<_>>().join("/")
}

/// Whether an entry is one that a file manager, an editor or version control left in the folder.
fn is_stray(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_litter = |part: &str| {
        ["__macosx", "thumbs.db", "desktop.ini", "icon\r"].contains(&part)
            || ["._", ".#"].iter().any(|start| part.starts_with(start))
            || is_temporary(part.as_ref())
    };
    let is_hidden = |part: &str| part.starts_with('.') && part != "..";
    let extension = name.rsplit('.').next().unwrap_or_default();
    name.split('/').any(is_litter) || name.split('/').any(is_hidden) && !KEPT.contains(&extension)
}

/// Reads and checks the whole of a backup, so that one that is damaged changes nothing.
pub(super) fn unpack(bytes: &[u8]) -> Result<Memory, String> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    // A backup that was unpacked and packed again may have gained a folder round it.
    let names: Vec<String> = (0..zip.len().min(MAX_FILES + 1))
        .filter_map(|index| Some(tidy(&zip.by_index_raw(index).ok()?.name().ok()?)))
        .collect();
    let root = names
        .iter()
        .filter_map(|name| name.strip_suffix(MANIFEST))
        .filter(|root| root.is_empty() || root.ends_with('/'))
        .min_by_key(|root| root.len());
    let root = root.ok_or(format!("is not a Switchback backup: it has no {MANIFEST}"))?;
    check_size(names.len(), 0)?;
    let (store, mut size) = (Memory::default(), 0_u64);
    for index in 0..zip.len() {
        let file = zip.by_index(index).map_err(|error| match error {
            ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
                "has a password, or an unusual kind of compression; pack it again as a plain ZIP"
            }
            _ => DAMAGED,
        })?;
        let name = tidy(&file.name().map_err(|_| DAMAGED)?);
        let is_stored = |name: &&str| file.is_file() && !name.ends_with('/') && !is_stray(name);
        let Some(name) = name.strip_prefix(root).filter(is_stored) else {
            continue;
        };
        size = size.saturating_add(file.size());
        check_size(names.len(), size)?;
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
