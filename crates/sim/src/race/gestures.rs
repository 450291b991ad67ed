//! The part of a tick that turns a driver's presses into rewards.

use super::assist::{cornering_for, pace_of};
use super::tactic::Move;
use super::timing::Press;
use super::worth::{boost_worth, cornering_worth, is_time_to_boost};
use super::{Event, EventKind, Race, Route};
use crate::{Blip, Car, Controls, Cue, Gesture, Meter, TICK, Timing, Verdict};

/// Ticks between two looks at whether a boost that fires by itself is due.
const AUTO_BOOST_TICKS: i64 = 12;
/// The longest lift with no cue near, in seconds, that makes the engine stumble. A longer one has
/// already cost its speed.
const STRAY_LIFT: f32 = 0.7;
/// Metres past a hazard within which a lift that ends was still for it.
const PAST_HAZARD: f64 = 25.0;
/// The fraction of its speed that a car is held to after a press that earns nothing.
const STUMBLE: f32 = 0.82;
/// The same after a blip with no boost to spend.
const EMPTY_STUMBLE: f32 = 0.92;
/// The most seconds for which a boost waits for its car to pull out from behind another.
const LONGEST_WAIT: f32 = 0.8;

/// The seconds of boost that a perfect gesture gives at once. A drift gives its own at its exit.
fn kick(gesture: Gesture) -> f32 {
    match gesture {
        Gesture::Launch => 0.9,
        Gesture::Gear => 0.3,
        Gesture::Landing => 0.6,
        Gesture::Drift => 0.0,
    }
}

impl Race {
    /// Judges what a racing car's driver has just pressed.
    pub(super) fn judge(&mut self, id: usize, asked: Controls) {
        let is_green = self.time() >= 0.0;
        let car = &mut self.cars[id];
        car.asked = asked;
        let (cue, has_boost) = (car.cue(), car.meter.level() >= 1.0);
        let press = car.button.read(asked, cue);
        match press.filter(|_| !car.is_being_rescued()) {
            Some(Press::Timed(cue, error)) => self.reward(id, cue, error),
            Some(Press::Blip) => self.spend(id),
            // In a duel, a blip is more likely meant for the other car than for the mark.
            Some(Press::ShortLift) if has_boost && self.duel(id).is_some() => self.spend(id),
            Some(Press::ShortLift) => self.report(id, EventKind::Blip(Blip::ShortLift, 0.0)),
            Some(Press::Stray(lift))
                if lift < STRAY_LIFT && is_green && !self.has_cause_to_lift(id) =>
            {
                self.cars[id].meter.end_streak();
                self.stumble(id, STUMBLE);
                self.report(id, EventKind::Stray);
            }
            Some(Press::Stray(_)) | None => {}
        }
        if asked.auto_boost
            && asked.throttle > 0
            && self.ticks() % AUTO_BOOST_TICKS == 0
            && is_time_to_boost(self, &self.cars[id], pace_of(&self.cars[id]), 1.0)
        {
            self.spend(id);
        }

        self.begin_boosts(id);
        let car = &mut self.cars[id];
        car.duel = car.duel.after_tick();
        car.meter.reward_slipstream(car.vehicle.slipstream());
    }

    /// Whether a sign or a hazard is near, so that a lift needs no cue.
    fn has_cause_to_lift(&self, id: usize) -> bool {
        let car = &self.cars[id];
        let just_past = self
            .route(car)
            .road
            .hazards_from(car.place.distance - PAST_HAZARD)
            .next();
        self.is_at_sign(car)
            || self.approach(car).is_some()
            || just_past.is_some_and(|(metres, _)| f64::from(metres) < PAST_HAZARD)
    }

    /// Begins any boost that a car has earned or spent, and can now use.
    fn begin_boosts(&mut self, id: usize) {
        if let Some(wait) = self.cars[id].slingshot {
            let is_waiting = wait > 0.0 && self.is_boxed_in(id);
            self.cars[id].slingshot = is_waiting.then_some(wait - TICK);
            if !is_waiting {
                self.cars[id].vehicle.add_surge(Meter::BOOST_TIME);
                self.report(id, EventKind::Boost);
            }
        }
        let (is_green, car) = (self.time() >= 0.0, &mut self.cars[id]);
        // A boost that is earned on the grid or in the air waits until it can push.
        if car.kick > 0.0 && is_green && car.vehicle.air_time() == 0.0 {
            car.vehicle.add_boost(std::mem::take(&mut car.kick));
            self.report(id, EventKind::Boost);
        }
    }

    /// Finds each car's next cue after a tick, and what its drift is earning.
    pub(super) fn follow_cues(&mut self) {
        for id in 0..self.cars.len() {
            let car = &self.cars[id];
            let mut cues = car.cues;
            let missed = cues.follow(self, car, car.asked.lag_seconds());
            let car = &mut self.cars[id];
            car.cues = cues;
            match missed {
                Some(cue) if car.asked.offers(cue.gesture) => car.meter.end_streak(),
                Some(_) => car.meter.ebb(),
                None => {}
            }
            match car.vehicle.drift_side() {
                0.0 => car.drift_quality = None,
                _ => self.follow_drift(id),
            }
        }
    }

    fn follow_drift(&mut self, id: usize) {
        let car = &self.cars[id];
        let road = self.route(car).road;
        let corner = self.next_corner(car);
        let timed = corner.and_then(|corner| {
            car.cues
                .drift_at(corner.mark_ahead_of(road, car.place.distance))
        });
        // A drift can outlast its corner, and keeps the quality that it had there.
        let quality = timed
            .or(car.drift_quality)
            .or(car.asked.one_button.then_some(0.0));
        // A drift by hand fills the meter only in a corner, or snaking down a straight would pay.
        let is_new_tier =
            |event: &Event| event.car == id && matches!(event.kind, EventKind::DriftTier(_));
        let earns = quality.is_none()
            && self.events.iter().any(is_new_tier)
            && corner.is_some_and(|corner| corner.metres_to(road, car.place.distance) <= 0.0);
        let car = &mut self.cars[id];
        car.drift_quality = quality;
        if earns {
            car.meter.reward_tier();
        }
    }

    fn reward(&mut self, id: usize, cue: Cue, error: f32) {
        let (car, quality) = (&self.cars[id], Verdict::quality_of(error));
        let kick = kick(cue.gesture) * quality;
        let gained = match cue.gesture {
            Gesture::Drift => self.drift_worth(car, cue.distance, quality),
            _ => boost_worth(self, car, [kick, 0.0], 0.0),
        };
        let car = &mut self.cars[id];
        car.cues.answer(quality);
        car.meter.reward(cue.gesture, quality);
        car.kick += kick;
        let verdict = Verdict {
            gesture: cue.gesture,
            error,
            gained,
            streak: car.meter.streak(),
        };
        car.tally.gestures += 1;
        car.tally.perfects += u32::from(verdict.timing() == Timing::Perfect);
        car.tally.gained += gained;
        if quality == 0.0 {
            self.stumble(id, STUMBLE);
        }
        let regained = self.cars[id].regain_life();
        self.report(id, EventKind::Judged(verdict));
        if let Some(lives) = regained {
            self.report(id, EventKind::LifeRegained(lives));
        }
    }

    /// The seconds that drifting the corners of one mark gains, with the boosts at their exits.
    fn drift_worth(&self, car: &Car, mark: f64, quality: f32) -> f32 {
        let fractions = [0.0, quality].map(|quality| cornering_for(car.spec(), quality));
        let Route { road, profile, .. } = self.route(car);
        let corners = profile.corners_from(road, mark + 1.0);
        let linked = corners.take_while(|corner| road.between(mark, corner.mark).abs() < 1.0);
        linked
            .map(|corner| cornering_worth(self, car, corner, fractions))
            .sum()
    }

    fn spend(&mut self, id: usize) {
        if self.time() < 0.0 {
            return;
        }
        if !self.cars[id].meter.spend() {
            self.stumble(id, EMPTY_STUMBLE);
            return self.report(id, EventKind::Blip(Blip::Empty, 0.0));
        }
        let gained = boost_worth(self, &self.cars[id], [0.0, Meter::BOOST_TIME], 0.0);
        let (blip, other) = self.duel(id).unwrap_or((Blip::Boost, id));
        if blip == Blip::Shove {
            let change = self.shove(id, other);
            self.report(other, EventKind::Bump(change));
            self.report(other, EventKind::Shoved(id));
        }
        let car = &mut self.cars[id];
        car.duel = Move::of(blip, other);
        // One that is still waiting begins now.
        if car.slingshot.replace(LONGEST_WAIT).is_some() {
            car.vehicle.add_surge(Meter::BOOST_TIME);
        }
        car.tally.gestures += 1;
        car.tally.boosts += 1;
        car.tally.gained += gained;
        self.report(id, EventKind::Blip(blip, gained));
    }

    /// Under one-button controls, holds a car to a fraction of its speed for a moment.
    fn stumble(&mut self, id: usize, fraction: f32) {
        self.assists[id].stumble(self.cars[id].body.speed(), fraction);
    }

    pub(super) fn report(&mut self, car: usize, kind: EventKind) {
        self.events.push(Event { car, kind });
    }
}
