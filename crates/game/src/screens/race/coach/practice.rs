//! The races that the coach starts: one stretch again and again, and a medal's ghost.

use crate::GameError;
use crate::app::Context;
use crate::i18n::format;
use crate::screens::race::{Finish, MedalGhost, RaceKind, RaceSetup, store_alone};
use crate::screens::results::{Outcome, Way};
use crate::view::race::PresentedRace;
use std::cell::Cell;
use std::rc::Rc;
use switchback_content::Entry;
use switchback_sim::{Car, Cue, Thumb};

/// Seconds before the place to practise between which the player takes the car over, as soon as it has no cue near.
const RUN_UP: [f32; 2] = [5.0, 2.5];
/// Metres past that place at which the practice ends.
const RUN_OUT: f64 = 110.0;
/// Metres past the start line within which a place is practised from the grid.
const FROM_GRID: f64 = 70.0;

struct Practice {
    /// The race time at which it is timed from.
    began: f64,
    end: f64,
    /// The seconds that `ace` takes, and the least that the player has.
    par: f64,
    best: Cell<f64>,
}

/// The stretch round a distance, which `ace` drives up to, so that the car has its true speed and its meter.
pub fn stretch(cx: &mut Context, entry: &Entry, place: f64) -> Result<RaceSetup, GameError> {
    let (entry, end) = (entry.alone(), place + RUN_OUT);
    let mut grid = cx.garage.grid(&entry)?;
    grid.medal_drive = None;
    grid.session.set_driver(0, Box::new(Thumb::ace()));
    let drive_until = |race: &mut PresentedRace, is_there: &dyn Fn(&Car) -> bool| {
        while !race.race().is_over() && !is_there(race.own().car()) {
            race.step(&[]);
        }
    };
    if place < grid.race().road().start_line() + FROM_GRID {
        grid.run_to(-1.5);
    } else {
        drive_until(&mut grid, &|car| {
            let seconds = (place - car.progress()) as f32 / car.body().speed().max(1.0);
            let is_calm = car.asked().throttle > 0
                && car
                    .cue()
                    .is_none_or(|cue| cue.seconds > Cue::EARLIEST + 0.3);
            seconds < RUN_UP[usize::from(!is_calm)]
        });
    }
    let (mut ace, began) = (grid.clone(), grid.race().time().max(0.0));
    drive_until(&mut ace, &|car| car.progress() >= end);
    let practice = Practice {
        began,
        end,
        par: ace.race().time() - began,
        best: f64::MAX.into(),
    };
    Ok(RaceSetup::from_grid(entry, grid, practice))
}

impl RaceKind for Practice {
    fn store(&self, cx: &mut Context, finish: &Finish, _: &mut Outcome) {
        let seconds = finish.race.race().time() - self.began;
        self.best.set(self.best.get().min(seconds));
        let [time, best, par] = [seconds, self.best.get(), self.par].map(format::seconds);
        cx.tell(t!(
            "coach-practice-time",
            time = time,
            best = best,
            par = par
        ));
    }

    fn ways_on(&self, _: &RaceSetup) -> Vec<Way> {
        Vec::new()
    }

    fn is_glance(&self) -> bool {
        true
    }

    fn is_drill(&self) -> bool {
        true
    }

    fn ends_at(&self) -> f64 {
        self.end
    }
}

/// A time trial against the ghost of a medal.
pub struct AgainstMedal {
    pub ghost: MedalGhost,
    /// The kind of the race that was studied, if that had no rivals. This is then the same race, and counts as it did.
    pub studied: Option<Rc<dyn RaceKind>>,
}

impl RaceKind for AgainstMedal {
    fn prepare(
        &self,
        cx: &Context,
        entry: &Entry,
        race: &mut PresentedRace,
    ) -> Result<(), GameError> {
        if let Some(studied) = &self.studied {
            studied.prepare(cx, entry, race)?;
        }
        self.ghost.add(cx, entry, race).map(drop)
    }

    fn store(&self, cx: &mut Context, finish: &Finish, outcome: &mut Outcome) {
        match &self.studied {
            Some(studied) => studied.store(cx, finish, outcome),
            None => store_alone(cx, finish, outcome),
        }
    }

    fn ways_on(&self, setup: &RaceSetup) -> Vec<Way> {
        vec![setup.race_again()]
    }

    fn opener(&self) -> Option<String> {
        Some(t!("back-to-coach"))
    }
}
