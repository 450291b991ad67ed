//! The barriers, for a car that is between them.
//!
//! They are a limit on the car's offset, not a collider. So a car slides along them and loses
//! speed by its angle of impact, and cannot stop dead, climb, spin or pass through.

use crate::{Body, CarSpec, TICK, ramp};
use glam::Vec3;
use switchback_track::{Place, Road, Side};

/// Metres above the road up to which the rail holds. It is far taller than the barrier that is
/// drawn, so that a jump or a crest never throws a car out.
const HEIGHT: f32 = 12.0;
/// The fraction of its speed that even a car that hits square on carries along the barrier.
const CARRY: f32 = 0.25;
/// The fraction of its speed that a car loses each second in a long scrape.
const SCRAPE: f32 = 1.6;
/// The speed under which a scrape costs nothing more, in m/s, so that no car is held fast.
const SCRAPE_SPEED: f32 = 8.0;

/// Whether a car at this place is held in by barriers.
pub(super) fn holds(spec: &CarSpec, body: &Body, place: &Place) -> bool {
    let (station, arm) = (&place.station, body.rotation * spec.mass().centre);
    let offset = place.offset + arm.dot(station.left());
    station.has_barrier(Side::of(offset))
        && place.beyond.abs() < 3.0
        && !station.gap
        && (-1.0..HEIGHT).contains(&(place.height + arm.dot(station.up)))
        && offset.abs() < station.reach(Side::of(offset))
}

/// Puts a car that has run into a barrier back against it. Returns the point of contact, and the
/// impact in m/s. `rebounding` is for a car that touched a moment ago, and is still being turned.
pub(super) fn keep_in(
    road: &Road,
    spec: &CarSpec,
    body: &mut Body,
    place: &mut Place,
    rebounding: bool,
) -> Option<(Vec3, f32)> {
    let station = place.station;
    let side = Side::of(place.offset);
    let room = station.reach(side) - place.offset.abs();
    let [width, height, length] = spec.body().size;
    if room > length.max(width).max(height) || !station.has_barrier(side) || station.gap {
        return None;
    }
    let outwards = station.left() * side.sign();
    let extent = (body.left().dot(outwards).abs() * width
        + body.forward().dot(outwards).abs() * length * 0.9)
        / 2.0;
    // A tall car on its side reaches further still.
    let extent = extent.max((body.rotation * spec.mass().centre).dot(outwards) + 0.25);
    let depth = extent - room;
    if depth <= 0.0 && !rebounding {
        return None;
    }
    let flare = road.at(place.distance + 1.0).reach(side) - station.reach(side);
    let along = (station.forward + outwards * flare).normalize();
    let normal = station.up.cross(along) * -side.sign();
    swing(body, along, normal);
    if depth <= 0.0 {
        return None;
    }

    body.position -= outwards * depth;
    place.offset -= side.sign() * depth;
    let impact = (-body.velocity.dot(normal)).max(0.0);
    let sliding = body.velocity.dot(along);
    let kept = (sliding.abs() - station.edge(side).friction() * impact).max(CARRY * impact);
    let kept = if sliding < -0.3 * impact { -kept } else { kept };
    body.velocity +=
        along * (kept - sliding) + normal * impact * (1.0 + station.edge(side).bounce());
    Some((body.position + outwards * extent + station.up * 0.4, impact))
}

/// Slows a car that has been at a barrier for some seconds. One brush costs little, and leaning on
/// the barrier round a bend costs far more than steering would.
pub(super) fn scrape(body: &mut Body, seconds: f32) {
    let rate =
        SCRAPE * ramp(0.9, 1.5, seconds) * ramp(SCRAPE_SPEED, 2.0 * SCRAPE_SPEED, body.speed());
    body.velocity *= 1.0 - rate * TICK;
}

/// Turns the leading end of the car away from the barrier, until the car lies along it.
fn swing(body: &mut Body, along: Vec3, normal: Vec3) {
    let leading = body.forward()
        * if body.forward_speed() < -1.0 {
            -1.0
        } else {
            1.0
        };
    let digging = -leading.dot(normal);
    if digging > 0.0 {
        // A car that hits square on, or nearly, is turned the way that the race goes.
        let axis = along.cross(normal) * if leading.dot(along) < -0.5 { -1.0 } else { 1.0 };
        let rate = (9.0 * digging).min(1.2 + 2.0 * ramp(0.0, 15.0, body.speed()));
        body.spin += axis * (rate - body.spin.dot(axis)).max(0.0);
    }
}
