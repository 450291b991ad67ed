//! What Survival adds to a tick: near misses, and an edge that drops back for each life it takes.

use super::edge::Edge;
use super::{Event, EventKind, Race, rescue};

/// Metres from falling road within which a car has had a near miss.
const NEAR_MISS: f64 = 15.0;

impl Race {
    pub(super) fn edge_mut(&mut self) -> Option<&mut Edge> {
        self.course.streamer.as_mut()?.edge.as_mut()
    }

    /// Gives a boost to each car that was only just off road that has fallen, if any has since the
    /// road began at `start`.
    pub(super) fn reward_near_misses(&mut self, start: f64) {
        let fell_at = self.road().start();
        for id in (0..self.cars.len()).filter(|_| fell_at > start) {
            let car = &mut self.cars[id];
            let is_close = (0.0..NEAR_MISS).contains(&(car.place.distance - fell_at));
            if is_close && car.is_racing() && rescue::is_over_deck(&car.place) {
                car.meter.add(1.0);
                self.report(id, EventKind::NearMiss);
            }
        }
    }

    /// Moves the edge back for each life that was lost in this tick.
    pub(super) fn relent_for_lost_lives(&mut self) {
        let is_loss = |event: &&Event| matches!(event.kind, EventKind::LifeLost(_));
        let (losses, field) = (self.events.iter().filter(is_loss).count(), self.cars.len());
        if let Some(edge) = self.edge_mut() {
            (0..losses).for_each(|_| edge.relent(field));
        }
    }
}
