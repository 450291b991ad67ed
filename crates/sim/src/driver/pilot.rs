//! The steering and the pedals that every automatic driver shares.

use super::pace::{Nerve, Plan, pace};
use super::path::Path;
use super::steering::{drift_steer, pull_for, pursue, steer_for};
use super::traffic;
use crate::car::UNWINDING_PULL;
use crate::digest::digest_fields;
use crate::race::lanes;
use crate::{Car, Controls, Corner, Race, ramp};
use glam::Vec3;

/// Ticks between looks at the road and the traffic ahead. Steering is worked out on every tick.
const THINK_EVERY: usize = 4;
/// Metres that a driver keeps between its wheels and the edge of the road.
const EDGE_MARGIN: f32 = 1.15;
/// m/s at which a car that faces the wrong way turns round.
const TURNING_ROUND: f32 = 7.0;
/// Seconds early that a drift is begun, and the least that one is begun for.
const DRIFT_LEAD: f32 = 0.08;
const SHORTEST_DRIFT: f32 = 0.3;

/// How one driver goes about it.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Metres to the steering target at a standstill, and seconds of travel added to that.
    pub look_ahead: f32,
    pub look_time: f32,
    /// The shift off the racing line that it keeps to when the road is clear: see [`Path`].
    pub shift: f32,
    /// Extra cornering, in m/s², for each metre that it is off its path.
    pub correction: f32,
    /// Metres of air that it keeps beside other cars.
    pub separation: f32,
    pub nerve: Nerve,
    /// It lets the car run wide rather than slow for a turn that it cannot make.
    pub is_overcooking: bool,
}

/// What a pilot would do.
pub(super) struct Advice {
    pub steer: f32,
    /// m/s by which the car may still speed up.
    pub spare: f32,
    pub drift: bool,
}

impl Advice {
    /// With the throttle passed through `press`, unless it is braking.
    pub fn controls(&self, press: impl Fn(f32) -> f32) -> Controls {
        let brake = ramp(-0.4, -2.0, self.spare);
        let throttle = if brake > 0.0 {
            0.0
        } else {
            press(ramp(-0.4, 1.0, self.spare))
        };
        Controls::new(throttle, brake, self.steer).with_drift(self.drift)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pilot {
    /// `None` until it first sees the road.
    path: Option<Path>,
    /// The shift and the edges that `path` is moving to.
    wanted: f32,
    edges: [f32; 2],
    /// The speed that it should not pass, in m/s.
    limit: f32,
    /// The side of the drift that is due, or 0.
    drift: f32,
    /// Metres by which the car is to the left of its path.
    pub(super) astray: f32,
    pub(super) target: Vec3,
}

digest_fields!(Pilot {
    path,
    wanted,
    edges,
    limit,
    drift,
    astray,
    target
});

impl Pilot {
    pub(super) fn guide(
        &mut self,
        race: &Race,
        car: &Car,
        style: &Style,
        plan: &impl Fn(&Corner) -> Plan,
    ) -> Advice {
        let (place, speed) = (car.place(), car.body().speed());
        if car.is_being_rescued() {
            self.path = None;
        }
        let reach = style.look_ahead + style.look_time * speed;
        let here = race.line().at(place.distance);
        let mut path = self
            .path
            .unwrap_or_else(|| Path::through(place.offset, &here, lanes_ahead(race, car, reach)));
        if self.path.is_none()
            || (race.ticks().unsigned_abs() as usize + car.id()).is_multiple_of(THINK_EVERY)
        {
            self.think(race, car, (style, plan), path, reach);
        }
        path.step(
            self.wanted,
            self.edges,
            &here,
            f32::from(race.time() > 0.0) * (0.6 + 0.4 * ramp(0.0, 15.0, speed)),
        );
        (self.path, self.astray) = (Some(path), place.offset - path.offset(&here));

        let curvature = pursue(race, car, path, reach, style.correction);
        let (sliding, pull) = (car.vehicle().drift_side(), pull_for(car, curvature));
        // Whatever the plan was, a car that cannot make the turn that it needs must slow down.
        let most = if sliding == 0.0 {
            car.spec().cornering_grip / car.spec().mean_grip
        } else {
            car.spec().drift().pull[1]
        };
        let overload = (pull.abs() / most.max(0.1) - 1.0) * ramp(8.0, 14.0, speed);
        let may_slow =
            !style.is_overcooking && place.station.up.y > 0.8 && car.vehicle().air_time() == 0.0;
        let spare = (self.limit - speed).min(if may_slow {
            (1.0 - 9.0 * overload.max(0.0)).max(-1.3)
        } else {
            1.0
        });
        // A drift cannot turn less than its least pull, so it waits until more than that is needed.
        let least = car.spec().drift().pull[0];
        if self.drift != 0.0 && sliding == self.drift && pull * sliding > 0.3 * least {
            return Advice {
                steer: drift_steer(car, sliding, pull),
                spare,
                drift: true,
            };
        }
        let steer = if car.vehicle().is_sliding() {
            pull / UNWINDING_PULL
        } else {
            steer_for(car, curvature)
        };
        if self.drift != 0.0
            && sliding == 0.0
            && pull * self.drift > 1.3 * least
            && !car.vehicle().is_sliding()
        {
            return Advice {
                steer: self.drift * (steer * self.drift).max(0.25),
                spare,
                drift: true,
            };
        }
        // Power or brakes would only make a slide worse, unless it is a drift that is unwinding.
        let loose = ramp(0.05, 0.14, car.body().slip_angle().abs())
            * ramp(6.0, 10.0, speed)
            * f32::from(!car.vehicle().is_sliding());
        Advice {
            steer,
            spare: spare.clamp(-2.0 + 1.5 * loose, 1.0 - loose),
            drift: false,
        }
    }

    fn think(
        &mut self,
        race: &Race,
        car: &Car,
        (style, plan): (&Style, &impl Fn(&Corner) -> Plan),
        path: Path,
        reach: f32,
    ) {
        let (road, place, speed) = (race.road(), car.place(), car.body().speed());
        let ahead = place.distance + f64::from(reach);
        let opening = traffic::opening(race, car, path, style.separation);
        let within = |shift: f32| match opening.room {
            [right, left] if right <= left => shift.clamp(right, left),
            [right, left] => right.midpoint(left),
        };
        // Until the path has got there, it is as slow as the slower of the two.
        let pace_for = |shift: f32| {
            pace(
                race,
                car,
                path.shifted(if shift.abs() > path.shift.abs() {
                    shift
                } else {
                    path.shift
                }),
                style.nerve,
                plan,
            )
        };

        // Off the line is slower. A pass is tried only if it can be held from here, and is still
        // quicker than following.
        let pass = opening
            .pass
            .map(|(shift, theirs)| (within(shift), pace_for(within(shift)), theirs));
        let is_under_way = |shift: f32| (shift - self.wanted).abs() < 0.25;
        let pass = pass.filter(|(shift, pace, theirs)| {
            pace.most > theirs + 1.0 && (pace.most > speed - 0.5 || is_under_way(*shift))
        });
        let (wanted, pace) = pass.map_or_else(
            || (within(style.shift), pace_for(within(style.shift))),
            |pass| (pass.0, pass.1),
        );
        (self.wanted, self.edges) = (wanted, lanes_ahead(race, car, reach));
        let is_backwards = car.body().forward().dot(place.station.forward) < 0.3;
        self.limit = pace
            .most
            .min(opening.speed.max(pace.least))
            .min(if is_backwards {
                TURNING_ROUND
            } else {
                f32::MAX
            });

        let corner = race.next_corner(car);
        let is_due = |corner: &&Corner| {
            let (into, [begin, _, end]) =
                (-corner.metres_to(road, place.distance) as f32, corner.slide);
            let least_left = if car.vehicle().drift_side() == 0.0 {
                SHORTEST_DRIFT * speed
            } else {
                0.0
            };
            (begin - DRIFT_LEAD * speed..end - least_left).contains(&into) && plan(corner).drifts
        };
        self.drift = corner.filter(is_due).map_or(0.0, |corner| corner.side);
        self.target = road
            .at(ahead)
            .point(path.offset(&race.line().at(ahead)), 0.0);
    }

    /// Drives a finished car out of the way: on round a circuit at its edge, or to a parking
    /// place at the end of an open road.
    pub(crate) fn cool_down(&mut self, race: &Race, id: usize) -> Controls {
        let (road, car, position) = (race.road(), &race.cars()[id], race.position(id));
        let side = if road.is_closed() || position.is_multiple_of(2) {
            -1.0
        } else {
            1.0
        };
        let style = Style {
            look_ahead: 5.0,
            look_time: 0.45,

            shift: side * (0.3 + 0.6 * ramp(32.0, 24.0, car.body().speed())),
            correction: 0.5,
            separation: 1.0,
            is_overcooking: false,
            nerve: Nerve {
                cornering: 0.6,
                braking: 0.5,
                is_rash: false,
            },
        };
        let mut advice = self.guide(race, car, &style, &|_| Plan {
            share: 0.6,
            drifts: false,
        });
        let cruise = match road.is_closed() {
            true => 22.0,
            false => {
                let parking = road.end() - 8.0 - 4.0 * position as f64;
                (12.0 * (parking - car.place().distance).max(0.0)).sqrt() as f32
            }
        };
        let is_stunt_near = road
            .stunts()
            .iter()
            .filter_map(|stunt| stunt.metres_to(road, car.place().distance))
            .any(|ahead| ahead < 120.0);
        if !is_stunt_near {
            advice.spare = advice
                .spare
                .min((cruise - car.body().speed()).max(if road.is_closed() { -1.2 } else { -2.0 }));
        }
        if cruise < 2.0 {
            Controls::new(0.0, 1.0, advice.steer)
        } else {
            advice.controls(|throttle| throttle)
        }
    }
}

/// The offsets, right then left, that the road allows from here to the steering target.
fn lanes_ahead(race: &Race, car: &Car, reach: f32) -> [f32; 2] {
    let (mut right, mut left) = (f32::MIN, f32::MAX);
    for (_, station) in race
        .road()
        .ahead(car.place().distance, 3)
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
    let middle = right.midpoint(left);
    [right.min(middle), left.max(middle)]
}
