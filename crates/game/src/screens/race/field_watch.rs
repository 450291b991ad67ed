//! Follows edits to the files of a race's cars and rivals while it is being driven.

use crate::GameError;
use crate::app::Context;
use crate::app::car_tuner::WATCH_EVERY;
use crate::app::notices::Notice;
use crate::i18n::errors;
use crate::session::Slot;
use crate::view::race::PresentedRace;
use crate::view::roster;
use switchback_content::Entry;

pub struct FieldWatch {
    /// As the race now has it.
    entry: Entry,
    /// Seconds since the files were last read.
    waited: f64,
    /// The fault that was last reported, until it is mended.
    fault: Option<String>,
}

impl FieldWatch {
    pub fn new(entry: Entry) -> Self {
        Self {
            entry,
            waited: 0.0,
            fault: None,
        }
    }

    /// Lets some seconds pass, and changes any car or rival whose file has changed, where it stands.
    pub fn follow(&mut self, cx: &mut Context, race: &mut PresentedRace, seconds: f64) {
        self.waited += seconds;
        if self.waited < WATCH_EVERY {
            return;
        }
        self.waited = 0.0;
        let mut entry = self.entry.clone();
        let (has_changed, faults) = entry.reload(&*cx.files);
        let mut fault = faults.first().map(errors::content);
        if has_changed {
            fault = self
                .change(cx, race, entry)
                .err()
                .as_ref()
                .map(errors::game)
                .or(fault);
        }
        match &fault {
            _ if fault == self.fault => {}
            // The fault of the player's own car is shown already.
            Some(fault) if cx.garage.tuner.file_fault() != Some(fault) => {
                cx.notices.show(Notice::fault(fault.clone()))
            }
            _ => cx.notices.clear(),
        }
        self.fault = fault;
    }

    /// Brings the race into line with another entry of the same size.
    pub fn change(
        &mut self,
        cx: &mut Context,
        race: &mut PresentedRace,
        entry: Entry,
    ) -> Result<(), GameError> {
        let changed = (0..entry.field()).filter(|&id| entry.car(id) != self.entry.car(id));
        let models = changed.map(|id| Ok((id, cx.garage.model(&entry.car(id))?)));
        for (id, model) in models.collect::<Result<Vec<_>, GameError>>()? {
            // A change to a comment leaves the race one that can be recorded.
            if entry.car(id).spec() != self.entry.car(id).spec() {
                race.set_car(id, entry.car(id).spec(), &model);
            }
        }
        for id in
            (0..entry.field()).filter(|&id| entry.skill(id).spec() != self.entry.skill(id).spec())
        {
            if race.session.slot(id) == Slot::Computer || race.is_rivals_trial || cx.autopilot {
                race.session.set_driver(id, entry.driver(id));
            }
        }
        race.liveries = roster::rivals(entry.field(), &entry.liveries());
        self.entry = entry;
        Ok(())
    }
}
