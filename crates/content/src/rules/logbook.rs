//! What one driver did in a race, press by press. Stars, the coach and a party's awards all read it.

use switchback_sim::{Blip, Car, Cue, EventKind, Gesture, PlannedPress, Race, TICK};

/// One car's race, as far as it has gone.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Logbook {
    /// Each cue that was tried or went by, in order.
    pub presses: Vec<PlannedPress>,
    /// The longest streak.
    pub longest_streak: u32,
    /// How many cars it shoved.
    pub shoves: u32,
    /// How many times it was shoved.
    pub shoved: u32,
    /// How many times its player worked a hazard, once out.
    pub traps: u32,
    /// The progress at which each hazard hit it.
    pub hits: Vec<f64>,
    /// Seconds for which its meter held a whole boost.
    pub seconds_with_boost: f32,
    /// Whether the button was ever up before a moving hazard, with no mark to lift for.
    pub has_waited: bool,
    /// The car's cue after the last tick, and its progress.
    cue: Option<(Cue, f64)>,
    /// Seconds for which the button has been up before a hazard.
    waiting: f32,
}

impl Logbook {
    /// Notes the tick that a race has just run.
    pub fn tick(&mut self, race: &Race, car: &Car) {
        let mut error = None;
        for event in race.events().iter().filter(|event| event.car == car.id()) {
            match event.kind {
                EventKind::Judged(verdict) => error = Some(verdict.error),
                EventKind::Blip(Blip::Shove, _) => self.shoves += 1,
                EventKind::Shoved(_) => self.shoved += 1,
                EventKind::Trap(_) => self.traps += 1,
                EventKind::Hazard(_) => self.hits.push(car.progress()),
                _ => {}
            }
        }
        let next = car.cue().map(|cue| (cue, race.cue_progress(car, cue)));
        if let Some((cue, progress)) = std::mem::replace(&mut self.cue, next) {
            let is_gone = car
                .cue()
                .is_none_or(|next| (next.gesture, next.distance) != (cue.gesture, cue.distance));
            if error.is_some() || (is_gone && cue.seconds < 0.0 && car.is_racing()) {
                self.presses.push(PlannedPress {
                    gesture: cue.gesture,
                    progress,
                    error,
                });
            }
        }
        if car.is_racing() {
            self.longest_streak = self.longest_streak.max(car.meter().streak());
            self.seconds_with_boost += TICK * f32::from(car.meter().level() >= 1.0);
            self.waiting = if car.asked().throttle > 0 {
                0.0
            } else if self.waiting > 0.0 || is_waiting(race, car) {
                self.waiting + TICK
            } else {
                0.0
            };
            self.has_waited |= self.waiting > Cue::LEAST_LIFT;
        }
    }

    /// The seconds by which each press that was tried was late, for one gesture or for all.
    pub fn errors(&self, gesture: Option<Gesture>) -> impl Iterator<Item = f32> + Clone {
        let is_wanted = move |press: &&PlannedPress| gesture.is_none_or(|own| own == press.gesture);
        self.presses
            .iter()
            .filter(is_wanted)
            .filter_map(|press| press.error)
    }

    /// How many cues of a gesture went by.
    pub fn missed(&self, gesture: Gesture) -> usize {
        self.presses
            .iter()
            .filter(|press| press.gesture == gesture && press.error.is_none())
            .count()
    }
}

/// Whether a hazard is the reason for a button that is up.
fn is_waiting(race: &Race, car: &Car) -> bool {
    car.cue().is_none_or(|cue| cue.seconds > Cue::EARLIEST)
        && race
            .approach(car)
            .is_some_and(|approach| approach.is_at_risk())
}
