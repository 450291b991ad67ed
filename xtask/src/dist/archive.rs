//! Writing archives. They hold no dates or owners, so the same files always give the same archive.

use anyhow::{Context, Result};
use std::io::{Cursor, Write};
use std::path::Path;

/// A file in an archive.
#[derive(Clone)]
pub struct Entry {
    /// With `/` between its folders.
    pub path: String,
    pub bytes: Vec<u8>,
    pub is_program: bool,
}

impl Entry {
    pub fn new(path: &str, bytes: Vec<u8>) -> Self {
        Self {
            path: path.into(),
            bytes,
            is_program: false,
        }
    }

    pub fn read(path: &str, from: &Path) -> Result<Self> {
        let bytes = std::fs::read(from).with_context(|| from.display().to_string())?;
        Ok(Self::new(path, bytes))
    }

    pub fn within(self, folder: &str) -> Self {
        Self {
            path: format!("{folder}/{}", self.path),
            ..self
        }
    }

    fn mode(&self) -> u32 {
        if self.is_program { 0o755 } else { 0o644 }
    }
}

pub fn tar_gz(entries: &[Entry]) -> Result<Vec<u8>> {
    let mut tar = tar::Builder::new(flate2::write::GzEncoder::new(
        Vec::new(),
        Default::default(),
    ));
    for entry in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(entry.bytes.len() as u64);
        header.set_mode(entry.mode());
        // GNU tar warns of a file that is dated 1970. This is the first date of a zip, in 1980.
        header.set_mtime(315_532_800);
        header.set_uid(0);
        header.set_gid(0);
        tar.append_data(&mut header, &entry.path, &entry.bytes[..])?;
    }
    Ok(tar.into_inner()?.finish()?)
}

pub fn zip(entries: &[Entry]) -> Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for entry in entries {
        let options = zip::write::SimpleFileOptions::default().unix_permissions(entry.mode());
        zip.start_file(&entry.path, options)?;
        zip.write_all(&entry.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
