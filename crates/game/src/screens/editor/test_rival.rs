//! The rival who laps a track while it is edited.

use switchback_content::{CarFile, Medals, PaceLap};
use switchback_sim::{Car, Heat, Pacer, Race, TICK_RATE};
use switchback_track::Track;

/// Seconds for which a track is left alone before the rival sets off on it.
const SETTLING: f64 = 0.25;
/// Ticks that the timed drive runs in each frame, so that it finishes far ahead of the visible one.
const TIMED_TICKS: usize = 900;

#[derive(Default)]
pub struct TestRival {
    /// The track and car that the rival is driving, or waiting to.
    subject: Option<Subject>,
    /// Seconds since the subject last changed.
    waited: f64,
    drive: Option<Drive>,
}

#[derive(PartialEq)]
struct Subject {
    track: Track,
    car: CarFile,
}

struct Drive {
    /// The unseen run that sets the medal times.
    timed: PaceLap,
    /// The heat at the green light, from which the visible run starts again.
    grid: Heat,
    /// The run that is drawn, in real time.
    visible: Heat,
    pacer: Pacer,
}

impl TestRival {
    pub fn advance(&mut self, track: Option<&Track>, car: &CarFile, seconds: f64) {
        let subject = track.map(|track| Subject {
            track: track.clone().without_name_and_theme(),
            car: car.clone(),
        });
        if subject != self.subject {
            *self = Self {
                subject,
                ..Self::default()
            };
            return;
        }
        let was_waiting = self.waited < SETTLING;
        self.waited += seconds;
        if was_waiting
            && self.waited >= SETTLING
            && let Some(Subject { track, car }) = &self.subject
        {
            self.drive = PaceLap::new(track, car).ok().map(|timed| {
                let mut grid = timed.heat().clone();
                for _ in 0..Race::COUNTDOWN * TICK_RATE {
                    grid.step(&[]);
                }
                Drive {
                    timed,
                    visible: grid.clone(),
                    grid,
                    pacer: Pacer::default(),
                }
            });
        }
        if let Some(drive) = &mut self.drive {
            drive.timed.run(TIMED_TICKS);
            for _ in 0..drive.pacer.advance(seconds) {
                drive.visible.step(&[]);
            }
            if drive.visible.race().is_over() {
                drive.visible = drive.grid.clone();
            }
        }
    }

    /// The car that is seen, in the space of the track's road.
    pub fn car(&self) -> Option<&Car> {
        self.drive
            .as_ref()
            .map(|drive| &drive.visible.race().cars()[0])
    }

    /// The race time of the drive that is seen.
    pub fn time(&self) -> f64 {
        self.drive
            .as_ref()
            .map_or(0.0, |drive| drive.visible.race().time())
    }

    pub fn medals(&self) -> Option<Medals> {
        self.drive.as_ref()?.timed.medals()
    }

    /// The distance along the road at which the timed run crashed, if it did.
    pub fn crash(&self) -> Option<f64> {
        self.drive.as_ref()?.timed.crash()
    }
}
