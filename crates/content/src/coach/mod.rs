//! The coach: where a drive lost its time, and the one change that is worth the most.
//!
//! It finds that by experiment. A scripted thumb copies the drive, press for press and alone on the road. It then
//! drives again once for each fault, with only that fault put right.

mod losses;
mod technique;

pub use losses::{Loss, losses};
pub use technique::{Fault, Technique};

use crate::Entry;
use crate::rules::Logbook;
use switchback_sim::{Car, Heat, Race, RaceError};

/// The fewest seconds that a change must gain, to be worth advising.
const LEAST_GAIN: f64 = 0.05;
/// About the seconds that a hit by a hazard costs.
const HIT: f64 = 1.6;

/// A change to make.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// What to put right.
    pub fault: Fault,
    /// The seconds that this would gain over the whole race.
    pub gain: f64,
    /// The distance along the road, in the first lap, at which to practise it.
    pub place: f64,
}

/// How one of the coach's drives ended.
#[derive(Clone, Copy)]
struct Drive {
    seconds: f64,
    hazard_hits: u32,
}

/// The study of one drive. It can be run a little at a time.
pub struct Coach {
    grid: Race,
    copy: Technique,
    /// Each fault that the drive may have, and where it shows.
    suspects: Vec<(Fault, f64)>,
    /// The copy's drive, and then one for each suspect, as far as they have been run. One that never finished has none.
    drives: Vec<Option<Drive>>,
    heat: Heat,
}

impl Coach {
    /// Begins to study what the player's car did in a timed race.
    pub fn new(entry: &Entry, race: &Race, logbook: &Logbook) -> Result<Self, RaceError> {
        let (grid, car): (_, &Car) = (entry.alone().race()?, &race.cars()[entry.player()]);
        let copy = Technique::copying(car, logbook);
        Ok(Self {
            heat: Heat::new(grid.clone(), vec![Box::new(copy.thumb(0))]),
            suspects: copy.suspects(race.road(), car, logbook),
            drives: Vec::new(),
            grid,
            copy,
        })
    }

    /// Runs at most some ticks. Returns whether the study is done.
    pub fn run(&mut self, ticks: usize) -> bool {
        for _ in 0..ticks {
            if self.is_done() {
                break;
            }
            self.heat.step(&[]);
            if self.heat.race().is_over() {
                let car = &self.heat.race().cars()[0];
                self.drives.push(car.finish_time().map(|seconds| Drive { seconds, hazard_hits: car.tally().hazard_hits }));
                if let Some(&(fault, _)) = self.suspects.get(self.drives.len() - 1) {
                    let thumb = self.copy.without(fault, self.heat.race()).thumb(0);
                    self.heat = Heat::new(self.grid.clone(), vec![Box::new(thumb)]);
                }
            }
        }
        self.is_done()
    }

    fn is_done(&self) -> bool {
        self.drives.len() > self.suspects.len()
    }

    /// The change that is worth the most, of those that have been tried.
    pub fn advice(&self) -> Option<Advice> {
        let copied = (*self.drives.first()?)?;
        let tried = self.suspects.iter().zip(&self.drives[1..]).filter_map(|(&(fault, place), drive)| {
            let (gain, spared) = (copied.seconds - (*drive)?.seconds, copied.hazard_hits.saturating_sub((*drive)?.hazard_hits));
            // Any change moves the moment at which a hazard is met. A hit that is missed by luck makes no change the best.
            let luck = if fault == Fault::Hazards { 0.0 } else { HIT * f64::from(spared) };
            (gain - luck >= LEAST_GAIN).then_some((gain - luck, Advice { fault, gain, place }))
        });
        tried.max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
    }
}

/// The seconds by which a driver's presses were late on average, or early if negative, if there were enough to tell.
pub fn habit(logbook: &Logbook) -> Option<f32> {
    technique::timing(logbook).map(|[mean, _]| mean)
}
