//! Survival's edge, at which the road falls away.
//!
//! It follows the leader ever more closely, and drops back a little for each life that it takes. So
//! lives go at a steady rate, whether the field is close or strung out.

use crate::TICK;
use crate::digest::digest_fields;

/// The edge's own speed is made of three straight lines, each given by its m/s at the green light and
/// its m/s². It gathers speed as the cars do, then slowly, and from about 130 s so fast that no car
/// can outrun it for long.
const SPEEDS: [[f64; 2]; 3] = [[4.0, 0.6], [18.0, 0.08], [-49.0, 0.6]];
/// The rate at which its tail shortens, in m/s.
const CLOSING: f64 = 2.5;
/// Metres by which the tail would lengthen if every car lost a life.
const RELENTING: f64 = 160.0;
/// The least metres that the edge keeps behind the leader, unless its own speed brings it nearer.
const SHORTEST_TAIL: f64 = 22.0;
/// Metres past the leader at which a fallen car is aimed. The leader drives further than that during
/// the rescue, so the car comes down just behind.
const REJOIN: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Edge {
    pub distance: f64,
    /// The least speed at which it moves, in m/s.
    speed: f64,
    /// The most metres that it is behind the leader.
    tail: f64,
    /// The leader's distance.
    leader: f64,
}

digest_fields!(Edge {
    distance,
    speed,
    tail,
    leader
});

impl Edge {
    /// The tail at the green light, behind a grid of the usual length.
    pub const FIRST_TAIL: f64 = 120.0;

    /// An edge that leaves room for a grid that is `longer` metres longer than usual.
    pub fn new(longer: f64) -> Self {
        Self {
            distance: 0.0,
            speed: 0.0,
            tail: Self::FIRST_TAIL + 1.2 * longer,
            leader: 0.0,
        }
    }

    /// Advances for the tick at a race time.
    pub fn step(&mut self, leader: f64, time: f64) {
        let tick = f64::from(TICK);
        let [from_rest, steady, final_rush] = SPEEDS.map(|[at_start, gain]| at_start + gain * time);
        self.speed = from_rest.min(steady.max(final_rush));
        self.tail = (self.tail - CLOSING * tick).max(SHORTEST_TAIL);
        self.distance = (self.distance + self.speed * tick).max(leader - self.tail);
        self.leader = leader;
    }

    /// Drops back for a life that one of some cars has lost.
    pub fn relent(&mut self, cars: usize) {
        self.tail += RELENTING / cars as f64;
    }

    /// The least distance at which a car that has fallen is put back, so that it has a chance.
    pub fn rejoin_distance(&self) -> f64 {
        (self.leader + REJOIN).max(self.distance + 2.5 * self.speed)
    }
}
