//! Making a rival's file, and changing it without losing its comments.

use super::references::gather;
use super::{Setting, Value};
use crate::assets::rivals::FOLDER;
use crate::storage::names::{free_name, listed};
use crate::storage::toml::{parse, rebased, replace};
use crate::storage::{data_folder, folder_of};
use crate::{ContentError, Files, RivalFile};
use std::path::Path;

impl RivalFile {
    /// Stores a new rival of the `medium` level in the user's own folder.
    pub fn create(files: &dyn Files, name: &str) -> Result<Self, ContentError> {
        let text = format!(
            "version = 1\nname = {}\nlevel = \"medium\"\n",
            toml_edit::Value::from(name)
        );
        let _lock = data_folder::lock(files)?;
        Self::store(files, name, text.as_bytes())
    }

    fn store(files: &dyn Files, name: &str, bytes: &[u8]) -> Result<Self, ContentError> {
        let path = files
            .folder(FOLDER)?
            .join(free_name(files, &[FOLDER], name, "toml"));
        let rival = Self::parse(files, bytes, &path)?;
        files.write(&path, bytes)?;
        Ok(rival)
    }

    /// Copies it into the user's own folder with its car, unless it is there already.
    pub fn adopt(&self, files: &dyn Files) -> Result<Self, ContentError> {
        let _lock = data_folder::lock(files)?;
        let mut missing = Vec::new();
        let bytes = gather(
            files,
            self.text().as_bytes(),
            folder_of(self.path()),
            &mut missing,
        )?;
        missing.pop().map_or(Ok(()), Err)?;
        let is_it =
            |path: &Path| path == self.path() || files.read(path).is_ok_and(|own| own == bytes);
        match listed(files, FOLDER, "toml")
            .into_iter()
            .find(|path| is_it(path))
        {
            Some(known) => Self::read(files, &known),
            None => Self::store(files, self.spec().name(), &bytes),
        }
    }

    /// Each key of a level, with this rival's value, in a table named `rival`.
    pub fn settings(&self) -> Vec<Setting> {
        let setting = |(key, value): (&str, f32)| Setting {
            table: "rival".into(),
            key: key.into(),
            value: Value::Number(value),
            comment: String::new(),
        };
        self.spec().values().map(setting).into()
    }

    /// The rival with one of its settings changed, if that is within its range.
    pub fn with(&self, files: &dyn Files, setting: &Setting) -> Result<Self, ContentError> {
        self.with_value(files, &setting.key, setting.value.write())
    }

    /// The rival with another `name`, `level`, `car` or `colour`.
    pub fn with_word(
        &self,
        files: &dyn Files,
        key: &str,
        word: &str,
    ) -> Result<Self, ContentError> {
        self.with_value(files, key, word.into())
    }

    fn with_value(
        &self,
        files: &dyn Files,
        key: &str,
        value: toml_edit::Value,
    ) -> Result<Self, ContentError> {
        let mut document = parse(self.text().as_bytes()).unwrap_or_default();
        let key = if key == "colour" && document.contains_key("color") {
            "color"
        } else {
            key
        };
        replace(&mut document[key], value);
        Self::parse(files, document.to_string().as_bytes(), self.path())
    }

    /// The rival `now`, with each change that made this one from `base`.
    pub fn rebased(
        &self,
        files: &dyn Files,
        base: &Self,
        now: &Self,
    ) -> Result<Self, ContentError> {
        Self::parse(
            files,
            rebased(base.text(), self.text(), now.text()).as_bytes(),
            self.path(),
        )
    }

    /// Writes the changes that made this one from `base` into the file as it now stands, and returns
    /// what is stored. A file that is no longer a rival's is left alone.
    pub fn save(&self, files: &dyn Files, base: &Self) -> Result<Self, ContentError> {
        let _lock = files.lock(folder_of(self.path()))?;
        let rival = match files.exists(self.path()) {
            true => self.rebased(files, base, &Self::read(files, self.path())?)?,
            false => self.clone(),
        };
        files.write(self.path(), rival.text().as_bytes())?;
        Ok(rival)
    }
}
