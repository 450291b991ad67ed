//! The user's own tracks, and the drafts that hold their unsaved changes.

use crate::store::{free_name, listed};
use crate::{ContentError, Files};
use std::path::{Path, PathBuf};
use switchback_track::Layout;

pub(crate) const TRACKS: &str = "tracks";
const DRAFTS: &str = "drafts";
const DELETED: &str = "deleted";

/// Where one of the user's tracks is kept. Its draft has the same name in the folder of drafts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrackFile {
    name: String,
    /// Its file, if that is not in the user's folder.
    elsewhere: Option<PathBuf>,
}

/// What is kept of one track. It has at least one of the two.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Shelved {
    /// As it was last saved.
    pub saved: Option<Layout>,
    /// As it was last edited, if that has not been saved.
    pub draft: Option<Layout>,
}

/// Every track and draft in the user's folder, by name.
pub fn shelved_tracks(files: &dyn Files) -> Vec<TrackFile> {
    let paths = [TRACKS, DRAFTS]
        .into_iter()
        .flat_map(|folder| listed(files, folder, "toml"));
    let mut names: Vec<String> = paths
        .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
        .collect();
    names.sort();
    names.dedup();
    names
        .into_iter()
        .map(|name| TrackFile {
            name,
            elsewhere: None,
        })
        .collect()
}

impl TrackFile {
    /// A place for a new track, which nothing else has. Nothing is written yet.
    pub fn new(files: &dyn Files, name: &str) -> Self {
        Self {
            name: free_name(files, &[TRACKS, DRAFTS], name, "toml"),
            elsewhere: None,
        }
    }

    /// A track file that is edited where it is, with its draft in the user's folder.
    pub fn at(files: &dyn Files, path: &Path) -> Self {
        let whole = std::path::absolute(path).unwrap_or(path.to_owned());
        let is_own = |file: &Self| {
            file.find(files, TRACKS)
                .is_some_and(|own| std::path::absolute(own).is_ok_and(|own| own == whole))
        };
        shelved_tracks(files)
            .into_iter()
            .find(is_own)
            .unwrap_or_else(|| {
                // The same path always has the same draft, so that it is found again after a crash.
                let stem =
                    crate::file_stem(&path.file_stem().unwrap_or_default().to_string_lossy());
                let name = format!(
                    "{stem}-{:08x}.toml",
                    crc32fast::hash(whole.as_os_str().as_encoded_bytes())
                );
                Self {
                    name,
                    elsewhere: Some(path.to_owned()),
                }
            })
    }

    /// The name of its file in the user's folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    fn find(&self, files: &dyn Files, folder: &str) -> Option<PathBuf> {
        let own = || {
            files
                .saved(folder)
                .into_iter()
                .find(|path| path.ends_with(&self.name))
        };
        self.elsewhere
            .clone()
            .filter(|_| folder == TRACKS)
            .or_else(own)
    }

    fn read(&self, files: &dyn Files, folder: &str) -> Result<Option<Layout>, ContentError> {
        let Some(path) = self.find(files, folder).filter(|path| files.exists(path)) else {
            return Ok(None);
        };
        let layout = Layout::from_toml(&files.read(&path)?);
        layout
            .map(Some)
            .map_err(|error| ContentError::file(&path, error))
    }

    /// Reads it and its draft.
    pub fn open(&self, files: &dyn Files) -> Result<Shelved, ContentError> {
        Ok(Shelved {
            saved: self.read(files, TRACKS)?,
            draft: self.read(files, DRAFTS)?,
        })
    }

    /// Writes one of its files, unless what is there cannot be read.
    fn write(&self, files: &dyn Files, folder: &str, layout: &Layout) -> Result<(), ContentError> {
        self.read(files, folder)?;
        let path = match self.find(files, folder) {
            Some(path) => path,
            None => files.folder(folder)?.join(&self.name),
        };
        files.write(&path, layout.to_toml().as_bytes())
    }

    /// Keeps changes that are not yet saved, or with `None` forgets them.
    pub fn keep_draft(
        &self,
        files: &dyn Files,
        draft: Option<&Layout>,
    ) -> Result<(), ContentError> {
        match (draft, self.find(files, DRAFTS)) {
            (Some(layout), _) => self.write(files, DRAFTS, layout),
            (None, Some(path)) => self.read(files, DRAFTS).and_then(|_| files.remove(&path)),
            (None, None) => Ok(()),
        }
    }

    /// Saves it, and forgets its draft. The first save names the file after the track.
    pub fn save(&mut self, files: &dyn Files, layout: &Layout) -> Result<(), ContentError> {
        let is_named = self.find(files, TRACKS).is_some()
            || self.name == format!("{}.toml", crate::file_stem(&layout.name));
        let file = if is_named {
            self.clone()
        } else {
            Self::new(files, &layout.name)
        };
        file.write(files, TRACKS, layout)?;
        std::mem::replace(self, file).keep_draft(files, None)
    }

    /// Moves it and its draft to the user's folder of deleted things.
    pub fn delete(&self, files: &dyn Files) -> Result<(), ContentError> {
        for path in [TRACKS, DRAFTS]
            .into_iter()
            .filter_map(|folder| self.find(files, folder))
        {
            let name = free_name(
                files,
                &[DELETED],
                self.name.trim_end_matches(".toml"),
                "toml",
            );
            files.write(&files.folder(DELETED)?.join(name), &files.read(&path)?)?;
            files.remove(&path)?;
        }
        Ok(())
    }
}
