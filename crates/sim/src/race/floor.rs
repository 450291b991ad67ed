//! The last guard against passing through the road.
//!
//! Bump stops hold an upright car and Rapier a tumbling one, but an extreme car at an extreme
//! speed can slip between the two.

use crate::{Body, CarSpec};
use glam::Vec3;
use switchback_track::{Place, Road};

/// Metres by which the centre of mass is over the deck, and the deck's up, if there is deck there.
#[inline(always)]
fn clearance(road: &Road, spec: &CarSpec, body: &Body, place: &Place) -> Option<(f32, Vec3)> {
    let arm = body.rotation * spec.mass().centre;
    let rough = place.height + arm.dot(place.station.up);
    let (place, height) = if rough > 0.2 && body.up().dot(place.station.up) > 0.95 {
        (place, rough)
    } else {
        let exact = road.locate(body.position + arm, place.distance);
        (&{ exact }, exact.height)
    };
    let is_decked = place.beyond.abs() < 1.0 && place.station.surface_at(place.offset).is_some();
    is_decked.then_some((height, place.station.up))
}

/// Whether a car is on the upper side of the deck.
pub(super) fn holds(road: &Road, spec: &CarSpec, body: &Body, place: &Place) -> bool {
    clearance(road, spec, body, place).is_some_and(|(height, _)| height > -0.4)
}

/// Puts a centre of mass that has sunk into the deck back on top of it.
pub(super) fn keep_above(road: &Road, spec: &CarSpec, body: &mut Body, place: &mut Place) {
    if let Some((height, up)) = clearance(road, spec, body, place).filter(|found| found.0 < 0.0) {
        body.position -= up * height;
        body.velocity -= up * body.velocity.dot(up).min(0.0);
        *place = road.locate(body.position, place.distance);
    }
}
