//! One race of a cup, whose result is stored as the player crosses the line.

use super::Standings;
use crate::GameError;
use crate::app::{Context, Screen, replace};
use crate::screens::race::{Finish, RaceKind, RaceSetup};
use crate::screens::results::{Outcome, Way};
use crate::view::race::PresentedRace;
use std::cell::RefCell;
use std::rc::Rc;
use switchback_content::offer_ghost;
use switchback_content::rules::CupRun;
use switchback_content::saves::CupRace;

struct Round {
    before: CupRun,
    record: Rc<RefCell<CupRace>>,
    /// The run with this race in it, and with any that another tab has raced meanwhile.
    after: RefCell<CupRun>,
}

/// The next race of a run.
pub fn enter(cx: &mut Context, run: CupRun) -> Result<Box<dyn Screen>, GameError> {
    let entry = run.entry(&*cx.files)?;
    let round = Round {
        record: Rc::new(CupRace::new(&run).into()),
        after: run.clone().into(),
        before: run,
    };
    Ok(RaceSetup::new(cx, entry, round)?.enter(cx))
}

impl RaceKind for Round {
    fn store(&self, cx: &mut Context, finish: &Finish, _: &mut Outcome) {
        self.amend(cx, finish.race);
        if let Some(replay) = finish.replay.clone().filter(|_| !cx.autopilot) {
            cx.store_result(move |files| offer_ghost(files, &replay));
        }
    }

    /// The cars behind the player have had a few seconds more to settle their order.
    fn amend(&self, cx: &mut Context, race: &PresentedRace) {
        // If the result cannot be stored yet, the cup still goes on.
        let (order, mut run) = (race.race().standings(), self.before.clone());
        run.score(order);
        self.after.replace(run);
        if cx.autopilot {
            return;
        }
        cx.progress.has_raced = true;
        let (record, order) = (self.record.clone(), order.to_vec());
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
        let run = self.after.borrow().clone();
        vec![Way::new(t!("cup-standings"), move |_, race| {
            replace(Standings::new(run.clone(), race.clone()))
        })]
    }

    fn is_repeatable(&self) -> bool {
        false
    }

    fn teaches(&self) -> bool {
        true
    }
}
