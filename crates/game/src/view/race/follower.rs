//! The chase camera, the pad's rumble and the latest events, which follow one car for one player.

use crate::view::effects::Rumble;
use switchback_sim::{Blip, ChaseCamera, Event, EventKind, Race, TICK, Verdict};

/// Seconds for which the camera stays on a car that is out.
const LAST_LOOK: f64 = 1.5;

/// What the rules made of a press.
#[derive(Clone, Copy, Debug)]
pub enum Answer {
    Judged(Verdict),
    /// With the seconds that it gains.
    Blip(Blip, f32),
    Stray,
}

/// Something that happened to a car, which is worth a banner.
#[derive(Clone, Copy, Debug)]
pub enum News {
    /// With the metres of road that it skipped.
    Shortcut(f64),
    NearMiss,
    Hit(switchback_track::HazardKind),
    LifeRegained,
    /// With the id of the car that did it.
    Shoved(usize),
    /// With the seconds that it adds.
    Towed(f32),
}

#[derive(Clone, Default)]
pub(super) struct Follower {
    pub car: usize,
    pub chase: ChaseCamera,
    pub rumble: Rumble,
    /// The latest of each, with its race time.
    pub answer: Option<(Answer, f64)>,
    pub news: Option<(News, f64)>,
}

impl Follower {
    pub fn of(car: usize) -> Self {
        Self {
            car,
            ..Self::default()
        }
    }

    /// The id of the car that the camera is on: the player's own, or the leader's once the player's
    /// has been out for [`LAST_LOOK`].
    pub fn followed(&self, race: &Race) -> usize {
        let out_time = race.cars()[self.car].out_time();
        if out_time.is_some_and(|time| race.time() > time + LAST_LOOK) {
            race.standings()[0]
        } else {
            self.car
        }
    }

    /// Follows the tick that the race has just run.
    pub fn tick(&mut self, race: &Race, events: &[Event]) {
        let car = &race.cars()[self.followed(race)];
        for event in events.iter().filter(|event| event.car == car.id()) {
            let time = race.time();
            match event.kind {
                EventKind::Judged(verdict) => self.answer = Some((Answer::Judged(verdict), time)),
                EventKind::Blip(blip, gained) => {
                    self.answer = Some((Answer::Blip(blip, gained), time))
                }
                EventKind::Stray => self.answer = Some((Answer::Stray, time)),
                EventKind::Shortcut(metres) => self.news = Some((News::Shortcut(metres), time)),
                EventKind::Hazard(kind) => self.news = Some((News::Hit(kind), time)),
                EventKind::Towed(seconds) => self.news = Some((News::Towed(seconds), time)),
                EventKind::NearMiss => self.news = Some((News::NearMiss, time)),
                EventKind::LifeRegained(_) => self.news = Some((News::LifeRegained, time)),
                EventKind::Shoved(car) => self.news = Some((News::Shoved(car), time)),
                _ => {}
            }
        }
        self.chase.follow(race, car, TICK);
        self.rumble.tick(race, events, car.id());
    }

    /// Moves the camera at once to where it would have settled, as after a seek.
    pub fn cut(&mut self, race: &Race) {
        let car = &race.cars()[self.followed(race)];
        self.chase = ChaseCamera::default();
        (self.answer, self.news) = (None, None);
        for _ in 0..2 {
            self.chase.follow(race, car, 10.0);
        }
    }
}
