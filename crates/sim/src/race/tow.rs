//! The tow, which keeps a race among several people within the view of one camera.

use super::{Car, EventKind, Race, rescue};

/// Metres behind the leader at which a towed car is put down.
const SET_DOWN: f64 = 30.0;
/// Metres before the finish within which no car is put down.
const RUN_IN: f64 = 60.0;
/// The fraction of the speed of its racing line that a towed car is given.
const PACE: f32 = 0.8;
/// Seconds that a car loses in getting back to full speed, which it is not charged for.
const RECOVERY: f64 = 0.3;
/// The least mean speed, in m/s, at which a tow is charged.
const SLOWEST: f64 = 10.0;

impl Race {
    /// Metres behind the leader beyond which a car is towed, under [`HouseRules::has_tow`](crate::HouseRules).
    pub const TOW_GAP: f64 = 70.0;

    /// Whether a car has been put down with nobody driving it. The others then pass through it, or it would be towed
    /// into their way again and again.
    pub(super) fn is_parked(&self, car: &Car) -> bool {
        self.house_rules().has_tow && car.is_ghost() && car.asked().throttle == 0
    }

    /// Starts to tow each car that has fallen too far behind.
    pub(super) fn tow_stragglers(&mut self) {
        let leader = self
            .cars
            .iter()
            .max_by(|a, b| a.progress().total_cmp(&b.progress()));
        let Some(leader) = leader.filter(|leader| leader.is_racing() && !leader.is_being_rescued())
        else {
            return;
        };
        let (front, speed) = (leader.progress(), leader.body().speed());
        let target = front + f64::from(speed * rescue::DURATION) - SET_DOWN;
        if target > self.finish_distance() - RUN_IN || self.time() <= 0.0 {
            return;
        }
        for id in 0..self.cars.len() {
            let is_due = |car: &Car| {
                car.is_racing() && !car.is_being_rescued() && car.progress() < front - Self::TOW_GAP
            };
            if is_due(&self.cars[id]) {
                self.tow(id, target);
            }
        }
    }

    fn tow(&mut self, id: usize, target: f64) {
        let (time, from) = (self.time(), self.cars[id].progress());
        let landing = self.cars[id].begin_tow(&self.course.road, target);
        let speed = PACE * self.profile(id).speeds()[self.line().node_at(landing).0];
        let mean_speed = (from - self.road().start_line()) / (time + self.cars[id].towed.seconds);
        let car = &mut self.cars[id];
        car.set_down_at(speed);
        car.towed.metres += landing - from;
        let saved =
            (landing - from) / mean_speed.max(SLOWEST) - f64::from(rescue::DURATION) - RECOVERY;
        car.towed.seconds += saved.max(0.0);
        self.report(id, EventKind::Towed(saved.max(0.0) as f32));
    }
}
