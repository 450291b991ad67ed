//! What a car's body may hit, and what a hit may do to it.

use super::ribbon::HEADROOM;
use crate::Body;
use glam::Vec3;
use switchback_track::{Place, Road, Side};

/// Whether a car is upright enough on the ground for its wheels alone to hold it up.
pub(crate) fn is_upright(body: &Body, ground: Vec3) -> bool {
    body.up().dot(ground) > 0.8
}

/// Whether a car could touch anything that its wheels and the rail do not deal with.
pub(super) fn is_exposed(road: &Road, body: &Body, place: &Place) -> bool {
    let station = &place.station;
    let near_an_end =
        !road.is_closed() && !(road.start() + 8.0..road.end() - 8.0).contains(&place.distance);
    let margin = if station.has_barrier(Side::of(place.offset)) {
        0.0
    } else {
        1.0
    };
    station.gap
        || near_an_end
        || !is_upright(body, station.up)
        || !(-0.7..HEADROOM - 1.5).contains(&place.height)
        || place.offset.abs() > station.reach(Side::of(place.offset)) - margin
}

/// Takes the lift, pitch and roll out of a collision between cars, and most of the spin, so that
/// a bump moves a car but does not launch it. Returns the change of velocity in m/s.
pub(super) fn soften(body: &mut Body, undisturbed: &Body, up: Vec3) -> Option<f32> {
    let shove = body.velocity - undisturbed.velocity;
    if shove.length_squared() < 1e-4 {
        return None;
    }
    body.velocity -= up * shove.dot(up).max(0.0) * 0.9;
    let twist = body.spin - undisturbed.spin;
    let yaw = up * twist.dot(up);
    body.spin = undisturbed.spin + yaw * 0.12 + (twist - yaw) * 0.15;
    Some(shove.length())
}
