//! What the player has won: reading it, and storing more of it.

use super::Context;
use super::notices::Notice;
use super::unstored::Unstored;
use crate::i18n::errors;
use crate::view::roster::{self, Livery};
use switchback_content::career::{Cosmetic, CosmeticKind};
use switchback_content::saves::{Career, Dailies, Identity, Progress, Record};
use switchback_content::{ContentError, Files};

/// A record, or a blank one if its file cannot be read. Why not is added to `faults`.
pub(super) fn record_or_blank<T: Record>(files: &dyn Files, faults: &mut Vec<String>) -> T {
    T::load(files).unwrap_or_else(|error| {
        faults.push(errors::content(&error));
        T::default()
    })
}

impl Context {
    /// Reads the records again, unless that would forget a result that is not yet stored. A file
    /// that cannot be read was reported at the start, and is reported again when there is something
    /// to write to it. Returns whether the progress was read.
    pub fn reload_progress(&mut self) -> bool {
        fn reload<T: Record>(files: &dyn Files, unstored: &Unstored, record: &mut T) -> bool {
            !unstored.holds(T::FILE) && T::load(files).map(|stored| *record = stored).is_ok()
        }
        self.unstored.retry(&*self.files);
        reload(&*self.files, &self.unstored, &mut self.career);
        reload(&*self.files, &self.unstored, &mut self.dailies);
        self.reload_identity();
        let is_read = reload(&*self.files, &self.unstored, &mut self.progress);
        self.career.credit(&self.progress);
        is_read
    }

    /// Reads again who the player is, and whether they agree that their times are sent.
    pub fn reload_identity(&mut self) {
        if let Ok(stored) = Identity::load(&*self.files) {
            self.identity = stored;
        }
    }

    /// Stores something that has been won. If that fails it is reported, and tried again until it works.
    pub fn store_result<T>(
        &mut self,
        write: impl Fn(&dyn Files) -> Result<T, ContentError> + 'static,
    ) -> Option<T> {
        self.store_in(Progress::FILE, write)
    }

    fn store_in<T>(
        &mut self,
        record: &'static str,
        write: impl Fn(&dyn Files) -> Result<T, ContentError> + 'static,
    ) -> Option<T> {
        let written = self.unstored.write(&*self.files, record, write);
        let report = |error: ContentError| {
            let text = t!("result-not-stored", cause = errors::content(&error));
            self.notices.show(Notice::fault(text));
        };
        written.map_err(report).ok()
    }

    /// Changes the progress, now and in the file as it stands when it is written.
    pub fn change_progress(&mut self, change: impl Fn(&mut Progress) + 'static) {
        change(&mut self.progress);
        self.career.credit(&self.progress);
        self.store_result(move |files| Progress::save(files, &change));
    }

    /// Changes the career in the same way. The stars that the progress has earned are stored with it, and so outlast
    /// a cup that is given up or raced again.
    pub fn change_career(&mut self, change: impl Fn(&mut Career) + 'static) {
        change(&mut self.career);
        let progress = self.progress.clone();
        self.store_in(Career::FILE, move |files| {
            Career::save(files, |career| {
                career.credit(&progress);
                change(career);
            })
        });
    }

    /// Changes the results of the daily roads in the same way.
    pub fn change_dailies(&mut self, change: impl Fn(&mut Dailies) + 'static) {
        change(&mut self.dailies);
        self.store_in(Dailies::FILE, move |files| Dailies::save(files, &change));
    }

    /// The paint, the livery, the horn or the trail that the player has picked from those that they have earned.
    pub fn worn(&self, kind: CosmeticKind) -> &'static Cosmetic {
        let name = self.settings.players.style.get(kind.name());
        name.map_or(kind.worn("", 0), |name| {
            kind.worn(name, self.career.total())
        })
    }

    /// How the car of a player who plays alone looks and sounds.
    pub fn own_livery(&self) -> Livery {
        CosmeticKind::ALL
            .into_iter()
            .map(|kind| self.worn(kind))
            .fold(roster::you(), Livery::wearing)
    }
}
