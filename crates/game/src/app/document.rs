//! A track or a scene that is open for editing: its file, its draft, and what is said of saving it.

use super::Context;
use super::notices::{Failure, Notice};
use super::settings::Settings;
use crate::GameError;
use switchback_cinema::Scene;
use switchback_content::Files;
use switchback_content::saves::{Freshness, Kind, LibraryFile, Written};
use switchback_track::Layout;

/// A kind of document, whose last file the settings remember.
pub trait Editable: Kind {
    fn last_file(settings: &mut Settings) -> &mut String;
}

impl Editable for Layout {
    fn last_file(settings: &mut Settings) -> &mut String {
        &mut settings.editing
    }
}

impl Editable for Scene {
    fn last_file(settings: &mut Settings) -> &mut String {
        &mut settings.directing
    }
}

pub struct Document<T> {
    file: LibraryFile<T>,
    saved: Option<T>,
    /// The value that was last read, or last given to the storage.
    latest: T,
    /// The storage refused `latest`, so this holds the only copy of it.
    is_only_copy: bool,
}

impl<T: Editable> Document<T> {
    /// A document that has no file until it is first changed or saved.
    pub fn new(file: LibraryFile<T>, value: T) -> Self {
        Self {
            file,
            saved: None,
            latest: value,
            is_only_copy: false,
        }
    }

    /// Reads a file and its draft as they are stored now. A draft of an older state of the file
    /// becomes a document of its own.
    pub fn open(cx: &mut Context, mut file: LibraryFile<T>) -> Result<Self, GameError> {
        let mut versions = file.open(&*cx.files)?;
        if file.set_aside_stale_draft(&*cx.files)? {
            versions.draft = None;
            cx.tell(t!("document-draft-set-aside"));
        }
        let saved = versions.saved.clone();
        let gone =
            || GameError::Refused(t!("document-gone", file = file.name().unwrap_or_default()));
        let latest = versions.latest().ok_or_else(gone)?;
        Ok(Self {
            saved,
            ..Self::new(file, latest)
        })
    }

    /// The document that was last edited, if it is still there. One that cannot be read is reported.
    pub fn last(cx: &mut Context) -> Option<Self> {
        let file = LibraryFile::named(&*cx.files, T::last_file(&mut cx.settings))?;
        Self::open(cx, file)
            .map_err(|error| cx.report(Err(error)))
            .ok()
    }

    pub fn file(&self) -> &LibraryFile<T> {
        &self.file
    }

    pub fn saved(&self) -> Option<&T> {
        self.saved.as_ref()
    }

    pub fn latest(&self) -> &T {
        &self.latest
    }

    /// Whether it has been changed or deleted elsewhere. Work that exists only here is never stale.
    pub fn freshness(&mut self, files: &dyn Files) -> Freshness {
        if self.is_only_copy {
            Freshness::Unchanged
        } else {
            self.file.freshness(files)
        }
    }

    /// Writes a draft if the value has changed, so that a crash loses nothing. A value that
    /// `is_blank` and was never saved needs none.
    pub fn keep(&mut self, cx: &mut Context, value: &T, is_blank: bool) {
        if *value != self.latest {
            self.write_draft(cx, value, is_blank);
        }
    }

    /// Writes the draft before the document goes out of sight, even if that has failed before.
    pub fn flush(&mut self, cx: &mut Context, value: &T, is_blank: bool) {
        if self.is_only_copy || *value != self.latest {
            self.write_draft(cx, value, is_blank);
        }
    }

    fn write_draft(&mut self, cx: &mut Context, value: &T, is_blank: bool) {
        self.latest = value.clone();
        let is_needed = self
            .saved
            .as_ref()
            .map_or(!is_blank, |saved| saved != value);
        let written = self.file.keep_draft(&*cx.files, is_needed.then_some(value));
        self.is_only_copy = written.is_err();
        match written {
            Ok(Written::InPlace) => self.remember(cx),
            Ok(Written::AsCopy) => {
                self.saved = None;
                self.remember(cx);
                cx.tell(t!("document-forked"));
            }
            Err(error) => {
                cx.report_write(Err(error), Failure::of_document(t!("draft-failed"), value))
            }
        }
    }

    /// Saves a value, and gives the `news` once the storage has it.
    pub fn save(&mut self, cx: &mut Context, value: &T, news: String) {
        let written = self.file.save(&*cx.files, value);
        (self.latest, self.is_only_copy) = (value.clone(), written.is_err());
        if written.is_ok() {
            self.saved = Some(value.clone());
            self.remember(cx);
        }
        let notice = written.map(|written| match written {
            Written::InPlace => Notice::news(news),
            Written::AsCopy => Notice::news(t!("document-saved-copy")),
        });
        cx.report_write(notice, Failure::of_document(t!("not-saved"), value));
    }

    /// Whether it has a draft, or would have one but for the storage.
    pub fn has_unsaved_work(&self) -> bool {
        (self.file.name().is_some() || self.is_only_copy)
            && self.saved.as_ref() != Some(&self.latest)
    }

    /// Whether saving a value would change nothing that lasts.
    pub fn is_saved(&self, files: &dyn Files, value: &T) -> bool {
        let is_failing = matches!(
            files.sync_state(),
            switchback_content::storage::SyncState::Failed(_)
        );
        self.saved.as_ref() == Some(value) && !is_failing
    }

    /// Has the settings remember which file is open. If that fails, the file is still in its list.
    pub fn remember(&self, cx: &mut Context) {
        if let Some(name) = self.file.name()
            && T::last_file(&mut cx.settings) != name
        {
            let _ = cx.change_settings(|settings| name.clone_into(T::last_file(settings)));
        }
    }
}
