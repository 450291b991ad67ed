//! One race of a cup, whose result is stored as the player crosses the line.

use super::Standings;
use crate::GameError;
use crate::app::{Context, Screen, replace};
use crate::screens::race::{Finish, RaceKind, RaceSetup, say_if_stock, show_goals, store_stars};
use crate::screens::results::{Outcome, Way};
use crate::view::race::PresentedRace;
use std::cell::RefCell;
use std::rc::Rc;
use switchback_content::career::CareerEvent;
use switchback_content::rules::{Cup, CupRun};
use switchback_content::saves::CupRace;
use switchback_content::{Entry, offer_ghost};

struct Round {
    before: CupRun,
    record: Rc<RefCell<CupRace>>,
    /// The run with this race in it, and with any that another tab has raced meanwhile.
    after: RefCell<CupRun>,
}

/// The entry of a run's next race. A built-in cup takes only stock cars, and a maker's takes any.
pub fn entry(cx: &Context, run: &CupRun) -> Result<Entry, GameError> {
    let (mut entry, own) = (run.entry(&*cx.files)?, cx.garage.car());
    entry.own_car = Some(if run.cup().is_own() {
        own.clone()
    } else {
        own.nearest_stock()
    });
    Ok(entry)
}

/// The next race of a run.
pub fn enter(cx: &mut Context, run: CupRun) -> Result<Box<dyn Screen>, GameError> {
    let entry = entry(cx, &run)?;
    say_if_stock(cx, &entry);
    let round = Round {
        record: Rc::new(CupRace::new(&run).into()),
        after: run.clone().into(),
        before: run,
    };
    Ok(RaceSetup::new(cx, entry, round)?.enter(cx))
}

impl RaceKind for Round {
    fn prepare(&self, cx: &Context, _: &Entry, race: &mut PresentedRace) -> Result<(), GameError> {
        if let Some(event) = CareerEvent::next_of(&self.before) {
            show_goals(cx, event, race);
        }
        Ok(())
    }

    fn store(&self, cx: &mut Context, finish: &Finish, outcome: &mut Outcome) {
        // The stars go first, since the end of this run takes the place of the last one's results.
        if let Some(event @ CareerEvent::Race(cup, round)) = CareerEvent::next_of(&self.before) {
            store_stars(cx, event, finish, outcome);
            if round + 1 == Cup::ROUNDS && !cx.autopilot {
                cx.change_career(move |career| career.note_try(CareerEvent::Cup(cup)));
            }
        }
        self.amend(cx, finish.race);
        if let Some(replay) = finish.replay.clone().filter(|_| !cx.autopilot) {
            cx.store_result(move |files| offer_ghost(files, &replay));
        }
    }

    /// The cars behind the player have had a few seconds more to settle their order.
    fn amend(&self, cx: &mut Context, race: &PresentedRace) {
        // If the result cannot be stored yet, the cup still goes on.
        let (order, mut run) = (
            self.before.entrants(race.race().standings()),
            self.before.clone(),
        );
        run.score(&order);
        self.after.replace(run);
        if cx.autopilot {
            return;
        }
        cx.progress.has_raced = true;
        let record = self.record.clone();
        let Some(run) = cx.store_result(move |files| record.borrow_mut().record(files, &order))
        else {
            return;
        };
        self.after.replace(run);
        cx.reload_progress();
        if !self.record.borrow().is_counted() {
            cx.tell(t!("cup-raced-elsewhere"));
        }
    }

    fn ways_on(&self, _: &RaceSetup) -> Vec<Way> {
        let (grid, run) = (self.before.grid(), self.after.borrow().clone());
        vec![Way::new(t!("cup-standings"), move |_, race| {
            replace(Standings::new(grid.clone(), run.clone(), race.clone()))
        })]
    }

    fn is_repeatable(&self) -> bool {
        false
    }

    fn teaches(&self) -> bool {
        true
    }
}
