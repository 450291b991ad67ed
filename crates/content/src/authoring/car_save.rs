//! Storing a car without losing anything that another program has stored meanwhile.

use super::car_edit::Draft;
use crate::assets::cars::FOLDER;
use crate::storage::Change;
use crate::storage::names::{free_name, listed};
use crate::storage::toml::rebased;
use crate::{CarFile, ContentError, Files};
use std::path::{Path, PathBuf};

impl CarFile {
    /// Writes it to its file, and returns the car as it is now stored. If the file has changed
    /// since it was read, only the keys that were changed here are written. A file that is no
    /// longer a car, or that this car was not read from, is left alone.
    ///
    /// A built-in car gets a new file in the user's own folder.
    pub fn save(&self, files: &dyn Files) -> Result<Self, ContentError> {
        let Some(path) = self.path() else {
            return self.save_as_copy(files);
        };
        let _lock = files.lock(path.parent().unwrap_or(Path::new("")))?;
        let bytes = match files.exists(path) {
            true => files.read(path)?,
            false => Vec::new(),
        };
        let car = match self.as_read() {
            _ if bytes.is_empty() || bytes == self.text().as_bytes() => self.clone(),
            Some(as_read) => self.rebased(as_read, &Self::parse(&bytes, Some(path))?)?,
            None => {
                let cause = "it already exists; remove it, or pick another name";
                return Err(ContentError::file(path, cause));
            }
        };
        files.write(path, car.text().as_bytes())?;
        Ok(car.stored())
    }

    /// The car that is stored now, with the changes that this one has had since it was read.
    fn rebased(&self, as_read: &str, now: &Self) -> Result<Self, ContentError> {
        now.edited(&rebased(as_read, self.text(), now.text()))
    }

    /// Stores a car that has no file as the next free one of "Comet 2", "Comet 3" and so on.
    fn save_as_copy(&self, files: &dyn Files) -> Result<Self, ContentError> {
        let folder = files.folder(FOLDER)?;
        let _lock = files.lock(&folder)?;
        let name = self.spec().name();
        let stem = name
            .replace(|c: char| !c.is_ascii_alphanumeric(), "")
            .to_lowercase();
        let path = |number: usize| folder.join(format!("{stem}-{number}.toml"));
        let number = (2..)
            .find(|&number| !files.exists(&path(number)))
            .unwrap_or_default();
        let mut draft = Draft::of(self);
        draft.set_name(&format!("{name} {number}"));
        let mut changes = self.bring_model(files, &mut draft)?;
        let car = Self::parse(draft.text().as_bytes(), Some(&path(number)))?;
        changes.push(write(path(number), draft.text().into_bytes()));
        files.apply(&changes)?;
        Ok(car.stored())
    }

    /// Copies it into the user's own folder with its model, unless it is there already.
    pub fn adopt(&self, files: &dyn Files) -> Result<Self, ContentError> {
        self.model(files)?;
        let _lock = files.lock(&files.folder(FOLDER)?)?;
        let mut draft = Draft::of(self);
        let mut changes = self.bring_model(files, &mut draft)?;
        let path = self.claim(files, "toml", draft.text().into_bytes(), &mut changes)?;
        files.apply(&changes)?;
        Self::read(files, &path)
    }

    /// Points a draft at a copy of this car's model in the user's folder, and returns the change
    /// that makes the copy, if one is needed.
    fn bring_model(
        &self,
        files: &dyn Files,
        draft: &mut Draft,
    ) -> Result<Vec<Change>, ContentError> {
        let mut changes = Vec::new();
        if let Some(glb) = self.packed_model(files)? {
            let path = self.claim(files, "glb", glb, &mut changes)?;
            draft.set_model_file(&path.file_name().unwrap_or_default().to_string_lossy());
        }
        Ok(changes)
    }

    /// The file in the user's folder that holds some bytes, or else a free name, for which a write
    /// is added to `changes`. The caller holds the folder's lock until the changes are made.
    fn claim(
        &self,
        files: &dyn Files,
        extension: &str,
        bytes: Vec<u8>,
        changes: &mut Vec<Change>,
    ) -> Result<PathBuf, ContentError> {
        let is_same = |path: &PathBuf| files.read(path).is_ok_and(|own| own == bytes);
        if let Some(known) = listed(files, FOLDER, extension).into_iter().find(is_same) {
            return Ok(known);
        }
        let name = free_name(files, &[FOLDER], self.spec().name(), extension);
        let path = files.folder(FOLDER)?.join(name);
        changes.push(write(path.clone(), bytes));
        Ok(path)
    }
}

fn write(path: PathBuf, bytes: Vec<u8>) -> Change {
    Change {
        path,
        bytes: Some(bytes),
    }
}
