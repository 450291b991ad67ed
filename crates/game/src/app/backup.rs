//! Exporting and restoring a backup, and saying truly what came of it.

use super::Context;
use super::notices::{Download, Failure, Notice};
use super::settings::Settings;
use crate::GameError;
use crate::i18n::errors;
use std::path::Path;
use switchback_content::saves::{PartialBackup, load_settings};
use switchback_content::{ContentError, Files, RestoreOptions, Restored, restore_with};

const FILE_NAME: &str = "switchback-backup.zip";

impl Context {
    /// Hands over everything that is stored. If a model cannot be included that fails, and the player
    /// is offered the rest, since on a phone they could never mend it.
    pub(super) fn export_backup(
        &mut self,
        gather: fn(&dyn Files) -> Result<PartialBackup, ContentError>,
    ) -> Result<(), GameError> {
        let backup = gather(&*self.files)?;
        let Some(fault) = backup.missing.first() else {
            self.host.export(FILE_NAME, backup.zip);
            return Ok(());
        };
        let text = t!("backup-lacks-model", cause = errors::content(fault));
        self.notices
            .show(Notice::fault(text).offering(t!("backup-the-rest"), |cx| {
                cx.host.export(FILE_NAME, backup.zip);
                Ok(())
            }));
        Ok(())
    }

    /// Adds a backup to what is stored. The player's settings stay, unless they then ask for the
    /// backup's or have none of their own.
    pub fn restore_backup(&mut self, path: &Path) {
        self.restore_with(path, RestoreOptions::default());
    }

    fn restore_with(&mut self, path: &Path, options: RestoreOptions) {
        let restored = restore_with(&*self.files, path, options.checked_as::<Settings>());
        self.garage.reload();
        if restored
            .as_ref()
            .is_ok_and(|restored| restored.took_settings)
            && let Ok(settings) = load_settings(&*self.files)
        {
            self.settings = settings;
            self.lobby.adopt(&self.settings.races);
            // A car whose model cannot be read is named when the game next starts.
            _ = self.garage.take_picked(&self.settings);
        }
        self.reload_progress();
        let failure = Failure {
            text: t!("restore-failed"),
            download: Download::Backup,
        };
        self.report_write(restored.map(|restored| summary(restored, path)), failure);
    }
}

fn summary(restored: Restored, path: &Path) -> Notice {
    let mut lines = vec![t!(
        "restored",
        added = restored.added,
        renamed = restored.renamed,
        known = restored.known
    )];
    if restored.unreadable > 0 {
        lines.push(t!("restored-unreadable", count = restored.unreadable));
    }
    if restored.took_settings {
        lines.push(t!("restored-settings"));
    }
    if !restored.has_other_settings {
        return Notice::news(lines.join("\n"));
    }
    lines.push(t!("restored-own-settings"));
    let path = path.to_owned();
    Notice::news(lines.join("\n")).offering(t!("restore-take-settings"), move |cx| {
        cx.restore_with(&path, RestoreOptions::default().taking_settings());
        Ok(())
    })
}
