//! The steering and the pedals that every automatic driver shares.

use super::pace::{self, Nerve};
use super::traffic;
use crate::digest::digest_fields;
use crate::race::lanes;
use crate::{Car, Controls, Race, TICK, approach, ramp};
use glam::Vec3;
use switchback_track::{GRAVITY, Road};

/// Ticks between looks at the road and the traffic ahead. Steering is worked out on every tick.
const THINK_EVERY: usize = 4;
/// Metres that a driver keeps between its wheels and the edge of the road.
const EDGE_MARGIN: f32 = 0.9;

/// How one driver goes about it.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Metres to the steering target at a standstill, and seconds of travel added to that.
    pub look_ahead: f32,
    pub look_time: f32,
    /// Where it likes to be, from −1 at the right edge to 1 at the left.
    pub lane: f32,
    /// Extra cornering, in m/s², for each metre that it is out of its lane.
    pub correction: f32,
    /// Metres of air that it keeps beside other cars.
    pub separation: f32,
    pub nerve: Nerve,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pilot {
    /// The offset that it is steering for. `None` until it first sees the road.
    lane: Option<f32>,
    /// The offset that `lane` is moving to.
    wanted_lane: f32,
    /// The speed that it should not pass, in m/s.
    limit: f32,
    pub(super) target: Vec3,
}

digest_fields!(Pilot {
    lane,
    wanted_lane,
    limit,
    target
});

impl Pilot {
    /// The steering, from −1 to 1, and the m/s by which the car may still speed up, up to 1.
    pub(super) fn guide(&mut self, race: &Race, id: usize, style: &Style) -> (f32, f32) {
        let (road, car) = (&**race.road(), &race.cars()[id]);
        let (place, speed) = (car.place(), car.body().speed());
        if car.is_being_rescued() {
            self.lane = None;
        }
        let reach = style.look_ahead + style.look_time * speed;
        if self.lane.is_none()
            || (race.ticks().unsigned_abs() as usize + id).is_multiple_of(THINK_EVERY)
        {
            self.think(race, car, style, reach);
        }
        let sideways = 0.8 + 2.7 * ramp(0.0, 15.0, speed);
        let lane = approach(
            self.lane.unwrap_or(place.offset),
            self.wanted_lane,
            sideways * TICK,
        );
        self.lane = Some(lane);

        let curvature = pursue(road, car, lane, reach, style.correction);
        // Power would only make a slide worse.
        let sliding = ramp(0.05, 0.14, car.body().slip_angle().abs()) * ramp(6.0, 10.0, speed);
        (
            steer_for(car, curvature),
            (self.limit - speed).min(1.0 - sliding),
        )
    }

    fn think(&mut self, race: &Race, car: &Car, style: &Style, reach: f32) {
        let (road, place) = (race.road(), car.place());
        let ahead = road.at(place.distance + f64::from(reach));
        let (mut right, mut left) = (f32::MIN, f32::MAX);
        for (_, station) in road
            .ahead(place.distance, 3)
            .take_while(|(metres, _)| *metres < reach + 3.0)
        {
            let lanes = lanes(station, car.spec(), EDGE_MARGIN);
            (right, left) = (right.max(lanes.0), left.min(lanes.1));
            // The inside of a hairpin is tighter than a car can turn.
            let furthest = (1.0 / station.curvature.abs() - 8.0).max(0.0);
            match station.curvature > 0.0 {
                true => left = left.min(furthest),
                false => right = right.max(-furthest),
            }
        }
        let middle = (right + left) / 2.0;
        let lanes = (right.min(middle), left.max(middle));

        let own = middle + style.lane * (lanes.1 - middle).min(6.0);
        let opening = traffic::opening(race, car, own, lanes, style.separation);
        let pace = pace::pace(road, car, style.nerve);
        self.wanted_lane = opening.lane;
        self.limit = pace.most.min(opening.speed.max(pace.least));
        self.target = ahead.point(self.lane.unwrap_or(place.offset), 0.0);
    }

    /// Drives a finished car out of the way: on round a circuit at its edge, or to a parking
    /// place at the end of an open road.
    pub(crate) fn cool_down(&mut self, race: &Race, id: usize) -> Controls {
        let position = race.position(id);
        let (road, car) = (race.road(), &race.cars()[id]);
        let style = Style {
            look_ahead: 5.0,
            look_time: 0.45,
            lane: if road.is_closed() || position.is_multiple_of(2) {
                -1.0
            } else {
                1.0
            },
            correction: 0.5,
            separation: 1.0,
            nerve: Nerve {
                cornering: 0.6,
                braking: 0.5,
            },
        };
        let (steer, spare) = self.guide(race, id, &style);
        let cruise = match road.is_closed() {
            true => 22.0,
            false => {
                let parking = road.end() - 8.0 - 4.0 * position as f64;
                (12.0 * (parking - car.place().distance).max(0.0)).sqrt() as f32
            }
        };
        let (throttle, brake) = pedals(spare.min(cruise - car.body().speed()));
        match cruise < 2.0 {
            true => Controls::new(0.0, 1.0, steer),
            false => Controls::new(
                throttle,
                brake.min(if road.is_closed() { 0.6 } else { 1.0 }),
                steer,
            ),
        }
    }
}

/// The throttle and the brake for a car that may go `spare` m/s faster.
pub(super) fn pedals(spare: f32) -> (f32, f32) {
    (ramp(-0.4, 1.0, spare), ramp(-0.4, -2.0, spare))
}

/// The curvature of the arc that leads to the point `reach` metres ahead in `lane`.
///
/// This is pure pursuit on the road unrolled flat, so it holds through loops and banking. To first
/// order the target lies `error + κ·reach²/2` to the left of the road's tangent, the car is heading
/// `reach·sin(angle)` to the left of it, and an arc with curvature `2·y/reach²` gains `y`.
fn pursue(road: &Road, car: &Car, lane: f32, reach: f32, correction: f32) -> f32 {
    let (body, place) = (car.body(), car.place());
    let (along, left) = (place.station.forward, place.station.left());
    let bend = |share: f32| {
        let curvature = road.at(place.distance + f64::from(reach * share)).curvature;
        curvature / (1.0 - curvature * lane).max(0.3)
    };
    let speed = body.speed();
    let heading = (body.velocity + body.forward() * 4.0).normalize_or(along);
    if body.forward().dot(along) < 0.0 {
        // Facing back down the road: turn round, by the side that the nose already favours.
        return -body.forward().dot(left).signum();
    }
    let error = (lane - place.offset).clamp(-0.4 * reach, 0.4 * reach);
    (bend(0.15) + bend(0.5)) / 2.0
        + 2.0 * (error - reach * heading.dot(left)) / (reach * reach)
        + correction * error / (speed * speed).max(100.0)
}

/// The steering that holds a car on an arc: the geometry, the difference between the front and
/// the rear tyres' slip, and a nudge for turning slower or faster than the arc does.
fn steer_for(car: &Car, curvature: f32) -> f32 {
    let (spec, body, station) = (car.spec(), car.body(), &car.place().station);
    let speed = body.forward_speed().max(1.0);
    let sideways = speed * speed * curvature + GRAVITY * station.left().y;
    let asked = sideways.abs() / (GRAVITY * spec.footing(station.surface).0);
    let [front, rear] = spec.axles();
    let used = (asked / spec.cornering_grip()).min(1.0) * spec.cornering_grip();
    let understeer =
        front.traction.reaching(used / front.grip) - rear.traction.reaching(used / rear.grip);

    let most = 1.15 * spec.cornering_grip() * GRAVITY / speed;
    let lag = (curvature * speed).clamp(-most, most) - body.spin.dot(body.up());
    let angle = libm::atanf(spec.wheelbase() * curvature)
        + understeer.to_radians() * sideways.signum()
        + 0.12 * lag * ramp(3.0, 12.0, speed);
    (angle / spec.steering().lock.at(body.speed()).to_radians()).clamp(-1.0, 1.0)
}
