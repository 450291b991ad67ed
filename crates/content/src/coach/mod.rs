//! The coach: where a drive lost its time, and the one change that is worth the most.
//!
//! It finds that by experiment. A scripted thumb copies the drive, press for press and alone on the road. It then
//! drives again for each fault, with only that fault put right.

mod losses;
mod technique;

pub use losses::{Loss, losses};
pub use technique::{Fault, Technique};

use crate::Entry;
use crate::rules::Logbook;
use switchback_sim::{Heat, Race, RaceError, TICK};

/// The fewest seconds that a change must gain, to be worth advising.
const LEAST_GAIN: f64 = 0.1;
/// About the seconds that a hit by a hazard costs.
const HIT: f64 = 1.6;

/// The fraction of a tick by which every press is late, in each drive of one suspect. A press is known only to its
/// tick, and advice that turns on less than that is luck. Presses that the drive never made vary too.
const NUDGES: [f32; 5] = [0.0, 0.2, -0.2, 0.4, -0.4];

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

/// A fault that the drive may have, and what putting it right has gained in each drive so far.
struct Suspect {
    fault: Fault,
    place: f64,
    gains: Vec<f64>,
    /// The least of those, without any hit by a hazard that was missed by luck.
    sure_gain: f64,
}

/// The study of one drive. It can be run a little at a time.
pub struct Coach {
    grid: Race,
    copy: Technique,
    /// The time of the copy's drive and its hits by hazards, once it has finished.
    copied: Option<(f64, u32)>,
    suspects: Vec<Suspect>,
    /// The drive that is being run, and the index of its suspect unless it is the copy's.
    drive: Option<(Heat, Option<usize>)>,
}

impl Coach {
    /// Begins to study what the player's car did in a timed race.
    pub fn new(entry: &Entry, race: &Race, logbook: &Logbook) -> Result<Self, RaceError> {
        let grid = entry.alone().race()?;
        let copy = Technique::copying(&race.cars()[entry.player()], logbook);
        let untried = |(fault, place)| Suspect {
            fault,
            place,
            gains: Vec::new(),
            sure_gain: f64::MAX,
        };
        Ok(Self {
            drive: Some((Heat::new(grid.clone(), vec![Box::new(copy.thumb(0))]), None)),
            suspects: copy
                .suspects(race.road(), logbook)
                .into_iter()
                .map(untried)
                .collect(),
            copied: None,
            grid,
            copy,
        })
    }

    /// Runs at most some ticks. Returns whether the study is done.
    pub fn run(&mut self, ticks: usize) -> bool {
        for _ in 0..ticks {
            let Some((heat, suspect)) = &mut self.drive else {
                break;
            };
            heat.step(&[]);
            if !heat.race().is_over() {
                continue;
            }
            let car = &heat.race().cars()[0];
            let (time, hits) = (car.finish_time(), car.tally().hazard_hits);
            match (suspect, self.copied) {
                (Some(index), Some((copied, copied_hits))) => {
                    let suspect = &mut self.suspects[*index];
                    let gain = time.map_or(0.0, |time| copied - time);
                    // Any change moves the moment at which each hazard is met.
                    let spared = if suspect.fault == Fault::Hazards {
                        0
                    } else {
                        copied_hits.saturating_sub(hits)
                    };
                    suspect.sure_gain = suspect.sure_gain.min(gain - HIT * f64::from(spared));
                    suspect.gains.push(gain);
                }
                _ => self.copied = time.map(|time| (time, hits)),
            }
            self.drive = self.next_drive();
        }
        self.drive.is_none()
    }

    /// The suspect that is surest to gain the most, with its index. One that has not been tried comes first.
    fn favourite(&self) -> Option<(usize, &Suspect)> {
        let all = self
            .suspects
            .iter()
            .enumerate()
            .filter(|(_, own)| own.sure_gain >= LEAST_GAIN);
        all.max_by(|a, b| a.1.sure_gain.total_cmp(&b.1.sure_gain))
    }

    /// The favourite is driven again and again, until one has stayed the favourite through all its drives.
    fn next_drive(&self) -> Option<(Heat, Option<usize>)> {
        let (index, suspect) = self.favourite().filter(|_| self.copied.is_some())?;
        let (seed, nudge) = (suspect.gains.len(), NUDGES.get(suspect.gains.len())?);
        let thumb = self
            .copy
            .without(suspect.fault, &self.grid)
            .delayed(nudge * TICK)
            .thumb(seed as u64);
        Some((
            Heat::new(self.grid.clone(), vec![Box::new(thumb)]),
            Some(index),
        ))
    }

    /// The change that is worth the most, once the study is done. Its gain is the median of its drives.
    pub fn advice(&self) -> Option<Advice> {
        let (_, suspect) = self.favourite().filter(|_| self.drive.is_none())?;
        let mut gains = suspect.gains.clone();
        gains.sort_by(f64::total_cmp);
        Some(Advice {
            fault: suspect.fault,
            gain: *gains.get(gains.len() / 2)?,
            place: suspect.place,
        })
    }
}

/// The seconds by which a driver's presses were late on average, or early if negative, if there were enough to tell.
pub fn habit(logbook: &Logbook) -> Option<f32> {
    technique::timing(logbook).map(|[mean, _]| mean)
}
