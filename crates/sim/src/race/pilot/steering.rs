//! From a path to the steering that follows it.

use super::gains::Gains;
use crate::arctangent::atan2;
use crate::car::LOAD_FRACTION;
use crate::race::path::Path;
use crate::{Car, Race, Route, ramp};
use switchback_track::{GRAVITY, LinePoint};

/// The curvature of the arc that leads to the point `reach` metres ahead on a path. The racing line is
/// `here` beside the car.
///
/// This is pure pursuit on the path unrolled flat, so it holds through loops and banking. To first
/// order the target lies `error + κ·reach²/2` to the left of the path's tangent, the car is heading
/// `reach·sin(angle)` to the left of it, and an arc with curvature `2·y/reach²` gains `y`.
#[inline(always)]
pub(super) fn pursue(
    race: &Race,
    car: &Car,
    path: Path,
    here: &LinePoint,
    reach: f32,
    correction: f32,
    gains: &Gains,
) -> f32 {
    let (body, place, Route { road, line, .. }) = (car.body(), car.place(), race.route(car));
    let along = here.forward.lerp(place.station.forward, path.shift.abs());
    let left = place.station.up.cross(along);
    if body.forward().dot(along) < 0.0 {
        // Facing back down the road: turn round, towards the side with room unless already well on
        // the way.
        let nose = body.forward().dot(left);
        return if nose.abs() > 0.6 {
            -nose.signum()
        } else {
            place.offset.signum()
        };
    }
    // The rear tyres must build their slip before the car turns, which takes longer at speed.
    let speed = body.speed();
    let lag = (speed * car.spec().slip_per_grip).min(0.3) * f32::from(!car.vehicle().is_sliding());
    let lead = (speed * (lag + 0.04) - 0.25 * reach).max(0.0);
    let mut bends = [0.1, 0.4];
    for bend in &mut bends {
        let distance = place.distance + f64::from(lead + reach * *bend);
        let point = line.at(distance);
        *bend = match path.shift.abs() < 1e-3 {
            true => point.curvature,
            false => path.curvature(&point, &road.at(distance)),
        };
    }
    // At a crawl the nose predicts where the car will go better than its velocity does.
    let heading =
        (body.velocity + body.forward() * 4.0 * ramp(14.0, 6.0, speed)).normalize_or(along);
    let error = (path.offset(here) - place.offset).clamp(-0.4 * reach, 0.4 * reach);
    // A turn that has begun will go on changing the heading, and counting that now stops a weave.
    let turning = body.spin.dot(place.station.up) - speed * path.curvature(here, &place.station);
    let angle = heading.dot(left) - path.sideways(here) / speed.max(8.0)
        + gains.foresight * turning * f32::from(!car.vehicle().is_sliding());
    (bends[0] + bends[1]) / 2.0
        + 2.0 * (error - reach * angle) / (reach * reach)
        + correction * error / (speed * speed).max(100.0)
}

/// The fraction of a drift's grip that holds a car on an arc, positive to the left.
#[inline(always)]
pub(super) fn pull_for(car: &Car, curvature: f32) -> f32 {
    let (spec, speed, station) = (car.spec(), car.body().speed(), &car.place().station);
    let load: f32 = car.vehicle().wheels().iter().map(|wheel| wheel.load).sum();
    let weight = (1.0 - LOAD_FRACTION) * GRAVITY + LOAD_FRACTION * load / spec.mass().total;
    (speed * speed * curvature + GRAVITY * station.left().y)
        / (spec.mean_grip * spec.surface_effect(station.surface).grip * weight)
}

/// The steering that makes a drift to `side` pull with the fraction `pull` of its grip.
pub(super) fn drift_steer(car: &Car, side: f32, pull: f32) -> f32 {
    let [least, most] = car.spec().drift().pull;
    side * (2.0 * ramp(least, most.max(least + 0.01), pull * side) - 1.0)
}

/// The steering that holds a car on an arc: the geometry, the difference between the front and
/// the rear tyres' slip, a nudge for turning slower or faster than the arc does, and opposite
/// lock for a tail that is out.
#[inline(always)]
pub(super) fn steer_for(car: &Car, curvature: f32, gains: &Gains) -> f32 {
    let (spec, body, station) = (car.spec(), car.body(), &car.place().station);
    let speed = body.forward_speed().max(1.0);
    let bank = GRAVITY * station.left().y;
    let [least, most] =
        [-1.0, 1.0].map(|side| (side * gains.most_sideways - bank) / (speed * speed));
    let curvature = curvature.max(least).min(most);
    let sideways = speed * speed * curvature + bank;
    let asked = sideways.abs() / (GRAVITY * spec.surface_effect(station.surface).grip);
    let [front, rear] = spec.axles();
    let used = (asked / spec.cornering_grip).min(1.0) * spec.cornering_grip;
    let understeer =
        front.traction.reaching(used / front.grip) - rear.traction.reaching(used / rear.grip);

    let most = 1.15 * spec.cornering_grip * GRAVITY / speed;
    let lag = (curvature * speed).clamp(-most, most) - body.spin.dot(body.up());
    // The rear tyres' slip is positive when they pull to the left.
    let arm = rear.position[2] - spec.mass().centre.z;
    let slip = -atan2(
        body.velocity.dot(body.left()) + body.spin.dot(body.up()) * arm,
        speed,
    );
    let (peak_slip, peak) = (spec.capability.rear_peak_slip, spec.capability.peaks[1]);
    let wanted = rear.traction.reaching((used / rear.grip).min(0.93 * peak));
    let past_peak = slip - slip.clamp(-peak_slip, peak_slip);
    let slide = slip + past_peak - wanted.to_radians() * sideways.signum();

    let angle = atan2(spec.wheelbase() * curvature, 1.0)
        + understeer.to_radians() * sideways.signum()
        + (gains.yaw * lag - gains.countersteer * slide) * ramp(3.0, 12.0, speed);
    (angle / spec.steering().lock.at(body.speed()).to_radians()).clamp(-1.0, 1.0)
}
