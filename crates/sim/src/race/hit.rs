//! What a hazard does to a car that meets it.
//!
//! Like a barrier it is no collider, so a tick with hazards can still skip Rapier. A hit takes away
//! just enough speed, for just long enough, to cost any car much the same time.

use crate::digest::digest_fields;
use crate::{Body, CarSpec, TICK};
use switchback_track::{Hazard, HazardKind, Place, Road};

/// The least fraction of its speed that a car keeps.
const KEPT: f32 = 0.45;
/// Seconds after a hit in which there is no other, and the car passes through other cars, so that
/// those behind do not pile into it.
const SPARED: f32 = 1.5;
/// Metres above the road at which a flying car clears a hazard that lies on it.
const LOW: f32 = 1.2;
/// The speed at which a moving hazard throws a car upwards, in m/s.
const HOP: f32 = 1.8;
/// The angular velocity with which oil slews a car, in rad/s.
const SLEW: f32 = 1.6;
/// The speed, in m/s, under which a car is not slowed, so that it can always get going.
const CRAWL: f32 = 6.0;

/// The seconds that a hit is meant to cost.
pub(super) fn cost(kind: HazardKind) -> f32 {
    match kind {
        HazardKind::Oil | HazardKind::Cones => 1.2,
        HazardKind::Train => 1.8,
        _ => 1.6,
    }
}

/// The state of a car that has been hit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Daze {
    /// Seconds until it can be hit again.
    pub seconds: f32,
    /// Seconds for which it is still held to `speed`, in m/s.
    held: f32,
    speed: f32,
}

digest_fields!(Daze {
    seconds,
    held,
    speed
});

/// The hazard that a car is touching at a race time.
#[inline]
pub(super) fn touched<'a>(
    road: &'a Road,
    spec: &CarSpec,
    place: &Place,
    time: f64,
) -> Option<&'a Hazard> {
    /// More metres than half the length of any car and any hazard together.
    const REACH: f32 = 12.0;
    let [width, _, length] = spec.body().size.map(|metres| metres / 2.0);
    let near = road.hazards_from(place.distance - f64::from(REACH));
    let mut near = near.take_while(|(metres, _)| *metres < 2.0 * REACH);
    let (_, hazard) = near.find(|(metres, hazard)| {
        (metres - REACH).abs() < length + hazard.kind.half_size()[1]
            && (-1.0..if hazard.kind.is_moving() { 5.0 } else { LOW }).contains(&place.height)
            && hazard.blocks(time, [place.offset - width, place.offset + width])
    })?;
    Some(hazard)
}

impl Daze {
    /// Hits a car.
    ///
    /// One that falls from v to u and then gains a m/s² loses (v − u)² / (2·a·v) seconds. If that is
    /// too little, it is also held at u, which loses 1 − u/v of each second.
    pub fn strike(kind: HazardKind, spec: &CarSpec, body: &mut Body, place: &Place) -> Self {
        let (speed, seconds) = (body.speed().max(0.1), cost(kind));
        let drive = spec
            .acceleration(place.station.surface, 0.7 * speed)
            .max(2.0);
        let slowed = (speed - (2.0 * drive * speed * seconds).sqrt())
            .max(KEPT * speed)
            .max(CRAWL.min(speed));
        let regaining = (speed - slowed) * (speed - slowed) / (2.0 * drive * speed);
        let held = ((seconds - regaining) / (1.0 - KEPT)).max(0.0);
        body.velocity *= slowed / speed;
        match kind {
            HazardKind::Oil => body.spin += place.station.up * SLEW.copysign(-place.offset),
            HazardKind::Cones => {}
            _ => body.velocity += place.station.up * HOP,
        }
        Self {
            seconds: SPARED.max(held),
            held,
            speed: slowed.max(CRAWL),
        }
    }

    /// Runs for a tick.
    pub fn step(&mut self, body: &mut Body) {
        self.seconds = (self.seconds - TICK).max(0.0);
        self.held = (self.held - TICK).max(0.0);
        if self.held > 0.0 {
            body.velocity = body.velocity.clamp_length_max(self.speed);
        }
    }
}
