//! The tow, which keeps a race among several people within the view of one camera.

use super::{Car, EventKind, Race, rescue};

/// Metres behind the leader at which a towed car is put down.
const SET_DOWN: f64 = 30.0;
/// Metres before the finish within which no car is put down.
const RUN_IN: f64 = 60.0;
/// The fraction of the speed of its racing line that a towed car is given.
const PACE: f32 = 0.8;
/// The fraction of the racing line's speeds at which a tow is charged. It is about that of a held button.
const CHARGED_PACE: f64 = 0.92;
/// Metres between the speeds from which a charge is summed.
const STEP: f64 = 2.0;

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
        let from = self.cars[id].progress();
        let landing = self.cars[id].begin_tow(&self.course.road, target);
        let speed_at = |distance: f64| self.profile(id).speeds()[self.line().node_at(distance).0];
        let steps = (0..((landing - from) / STEP) as u32).map(|step| from + STEP * f64::from(step));
        let driving: f64 = steps
            .map(|distance| STEP / (CHARGED_PACE * f64::from(speed_at(distance).max(1.0))))
            .sum();
        let (speed, saved) = (
            PACE * speed_at(landing),
            driving - f64::from(rescue::DURATION),
        );
        let car = &mut self.cars[id];
        car.set_down_at(speed);
        car.towed.metres += landing - from;
        car.towed.seconds += saved.max(0.0);
        self.report(id, EventKind::Towed(saved.max(0.0) as f32));
    }
}
