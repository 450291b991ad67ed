//! The rival who laps a track while it is edited.

use switchback_content::{CarFile, Medals, PaceLap};
use switchback_sim::{Car, Heat, Pacer, Race, TICK_RATE};
use switchback_track::Track;

/// Seconds for which a track is left alone before the rival sets off on it.
const SETTLING: f64 = 0.25;
/// Ticks in each frame of the drive that is timed, which runs far ahead of the one that is seen.
const TIMED_TICKS: usize = 900;

#[derive(Default)]
pub struct Pace {
    /// What it is driving, or waiting to.
    subject: Option<(Track, CarFile)>,
    waited: f64,
    drive: Option<Drive>,
}

struct Drive {
    timed: PaceLap,
    grid: Heat,
    seen: Heat,
    pacer: Pacer,
}

impl Pace {
    pub fn advance(&mut self, track: Option<&Track>, car: &CarFile, seconds: f64) {
        let subject = track.map(|track| (track.clone().unadorned(), car.clone()));
        if subject != self.subject {
            *self = Self {
                subject,
                ..Self::default()
            };
            return;
        }
        let was_waiting = self.waited < SETTLING;
        self.waited += seconds;
        if let Some((track, car)) = self
            .subject
            .as_ref()
            .filter(|_| was_waiting && self.waited >= SETTLING)
        {
            self.drive = PaceLap::new(track, car).ok().map(|timed| {
                let mut grid = timed.heat().clone();
                (0..Race::COUNTDOWN * TICK_RATE).for_each(|_| grid.step(&[]));
                Drive {
                    timed,
                    seen: grid.clone(),
                    grid,
                    pacer: Pacer::default(),
                }
            });
        }
        if let Some(drive) = &mut self.drive {
            drive.timed.run(TIMED_TICKS);
            (0..drive.pacer.advance(seconds)).for_each(|_| drive.seen.step(&[]));
            if drive.seen.race().is_over() {
                drive.seen = drive.grid.clone();
            }
        }
    }

    /// The car that is seen, in the space of the track's road.
    pub fn car(&self) -> Option<&Car> {
        self.drive
            .as_ref()
            .map(|drive| &drive.seen.race().cars()[0])
    }

    pub fn medals(&self) -> Option<Medals> {
        self.drive.as_ref()?.timed.medals()
    }

    /// The distance at which the rival crashed.
    pub fn crash(&self) -> Option<f64> {
        self.drive.as_ref()?.timed.crash()
    }
}
