//! The autopilot: the steering and the pedals that every automatic driver is built on.
//!
//! The race itself uses it for one-button cars and for those that have finished, so it is part of
//! the rules: a change here can change how a recorded race comes out.

mod duel;
mod envelope;
mod gains;
mod speed;
mod steering;
mod traffic;

pub(crate) use super::pilot_state::Pilot;
pub(crate) use speed::{DrivingLimits, Plan, run_up};

use super::grid::lanes;
use crate::car::UNWINDING_PULL;

use crate::{Car, Controls, Corner, Race, ramp};

use super::path::Path;
use envelope::Envelope;
use gains::Gains;
use speed::speed_range;
use steering::{drift_steer, pull_for, pursue, steer_for};
use switchback_track::GRAVITY;

/// Ticks between two plans of the speed and the path. Steering is worked out on every tick.
const REPLAN_TICKS: usize = 4;
/// Metres that a driver keeps between its wheels and the edge of the road.
const EDGE_MARGIN: f32 = 1.15;
/// The speed, in m/s, at which a car that faces the wrong way turns round.
const TURNING_ROUND: f32 = 7.0;
/// Seconds before it is due at which a drift is begun.
const DRIFT_LEAD: f32 = 0.08;
/// The fewest seconds of corner for which a drift is begun.
const SHORTEST_DRIFT: f32 = 0.3;
/// Seconds before a still hazard from which a path keeps clear of it.
const DODGING: f32 = 1.8;
/// How much more briskly a car that attacks moves over on a straight.
const PULLING_OUT: f32 = 0.8;

/// The settings with which one driver uses the autopilot.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// Metres to the steering target at a standstill.
    pub look_ahead: f32,
    /// Seconds of travel that are added to `look_ahead`.
    pub look_time: f32,
    /// The shift off the racing line that the driver keeps to when the road is clear: see [`Path`].
    pub shift: f32,
    /// Extra cornering, in m/s², for each metre that the car is off its path.
    pub correction: f32,
    /// Metres of clearance that the driver keeps beside other cars.
    pub separation: f32,
    pub limits: DrivingLimits,
    /// Whether to let the car run wide, rather than slow for a turn that it cannot make.
    pub is_running_wide: bool,
    /// The speed to slow to, in m/s, unless a jump or a loop needs more.
    pub most_speed: f32,
    /// Whether to make room for any car that is close behind, and not only for one that attacks.
    pub gives_way: bool,
}

/// What the autopilot asks for on one tick.
pub(crate) struct PilotCommand {
    pub steer: f32,
    /// How far the car is under its speed limit, in m/s. It is negative if the car must slow down.
    pub speed_margin: f32,
    pub drift: bool,
    /// The most throttle, and the most brake, that the car can take just now.
    most_pedals: [f32; 2],
}

impl PilotCommand {
    /// Lifts at a fraction of the car's top speed. It does not brake, so a boost still carries the
    /// car faster, and a slipstream raises that speed.
    pub fn lift_at(&mut self, car: &Car, fraction: f32) {
        let vehicle = car.vehicle();
        if fraction < 1.0 && vehicle.boost() == 0.0 {
            let cruise = fraction * vehicle.top_speed(car.spec());
            self.speed_margin = self
                .speed_margin
                .min((cruise + 1.0 - car.body().speed()).max(-0.39));
        }
    }

    /// The controls that carry the command out. Unless they brake, `press` adjusts their throttle.
    pub fn controls(&self, press: impl Fn(f32) -> f32) -> Controls {
        let brake = ramp(-0.4, -2.0, self.speed_margin);
        let throttle = if brake > 0.0 {
            0.0
        } else {
            press(ramp(-0.4, 1.0, self.speed_margin))
        };
        let [most_throttle, most_brake] = self.most_pedals;
        Controls::new(
            throttle.min(most_throttle),
            brake.min(most_brake),
            self.steer,
        )
        .with_drift(self.drift)
    }
}

impl Pilot {
    pub(crate) fn command(
        &mut self,
        race: &Race,
        car: &Car,
        style: &Style,
        plan: &impl Fn(&Corner) -> Plan,
    ) -> PilotCommand {
        let (place, speed) = (car.place(), car.body().speed());
        if std::mem::replace(&mut self.fork, car.fork()) != car.fork() || car.is_being_rescued() {
            self.path = None;
        }
        let (gains, envelope) = (Gains::of(car), Envelope::of(car.spec()));
        let reach = (style.look_ahead + style.look_time * speed).max(gains.reach);
        let here = race.route(car).line.at(place.distance);
        let mut path = self
            .path
            .unwrap_or_else(|| Path::through(place.offset, &here, lanes_ahead(race, car, reach)));
        if self.path.is_none()
            || (race.ticks().unsigned_abs() as usize + car.id()).is_multiple_of(REPLAN_TICKS)
        {
            self.replan(race, car, style, plan, path, reach);
        }
        path.step(
            self.wanted,
            self.edges,
            &here,
            f32::from(race.time() > 0.0)
                * (0.6 + 0.4 * ramp(0.0, 15.0, speed))
                * urgency(race, car),
        );
        (self.path, self.path_error) = (Some(path), place.offset - path.offset(&here));

        let curvature = pursue(race, car, path, &here, reach, style.correction, &gains);
        let (sliding, pull) = (car.vehicle().drift_side(), pull_for(car, curvature));
        // Whatever the plan was, a car that cannot make the turn that it needs must slow down.
        let most = if sliding == 0.0 {
            let upright = (1.1 * envelope.upright).min(1.0);
            upright * car.spec().cornering_grip / car.spec().mean_grip
        } else {
            car.spec().drift().pull[1]
        };
        let overload = (pull.abs() / most.max(0.1) - 1.0) * ramp(8.0, 14.0, speed);
        let may_slow =
            !style.is_running_wide && place.station.up.y > 0.8 && car.vehicle().air_time() == 0.0;
        let speed_margin = (self.limit - speed).min(if may_slow {
            (1.0 - 9.0 * overload.max(0.0)).max(-1.3)
        } else {
            1.0
        });
        // A drift cannot turn less than its least pull, so it waits until more than that is needed.
        let least = car.spec().drift().pull[0];
        if self.drift != 0.0 && sliding == self.drift && pull * sliding > 0.3 * least {
            return PilotCommand {
                steer: drift_steer(car, sliding, pull),
                speed_margin,
                drift: true,
                most_pedals: [1.0; 2],
            };
        }
        let steer = if car.vehicle().is_sliding() {
            pull / UNWINDING_PULL
        } else {
            steer_for(car, curvature, &gains)
        };
        if self.drift != 0.0
            && sliding == 0.0
            && pull * self.drift > 1.3 * least
            && !car.vehicle().is_sliding()
        {
            return PilotCommand {
                steer: self.drift * (steer * self.drift).max(0.25),
                speed_margin,
                drift: true,
                most_pedals: [1.0; 2],
            };
        }
        // Power or brakes would only make a slide worse, unless it is a drift that is unwinding.
        let loose = ramp(0.05, 0.14, car.body().slip_angle().abs())
            * ramp(6.0, 10.0, speed)
            * f32::from(!car.vehicle().is_sliding());
        let mut most_pedals = most_pedals(car, &envelope, curvature);
        // A car that is running out of lock would only go straighter for being braked hard.
        if steer.abs() > 0.75 && speed < self.limit + 1.0 {
            most_pedals[1] = most_pedals[1].min(envelope.ploughing_brake(place.station.surface));
        }
        PilotCommand {
            steer,
            speed_margin: speed_margin.clamp(-2.0 + 1.5 * loose, 1.0 - loose),
            drift: false,
            most_pedals,
        }
    }

    /// Metres to the left of the centre line at which its path passes a distance.
    pub(crate) fn lane(&self, race: &Race, distance: f64) -> Option<f32> {
        Some(self.path?.offset(&race.line_by(self.fork).at(distance)))
    }

    #[inline(never)]
    fn replan(
        &mut self,
        race: &Race,
        car: &Car,
        style: &Style,
        plan: &impl Fn(&Corner) -> Plan,
        path: Path,
        reach: f32,
    ) {
        let (road, place, speed) = (race.route(car).road, car.place(), car.body().speed());
        let ahead = place.distance + f64::from(reach);
        let opening = traffic::opening(race, car, path, style.separation);
        let answer = duel::answer(race, car, path, self.wanted, style.gives_way);
        let usual = answer.unwrap_or(style.shift);
        let within = |shift: f32| match opening.room {
            [right, left] if right <= left => shift.clamp(right, left),
            [right, left] => right.midpoint(left),
        };
        // While the path moves from one shift to another, the one further from the line sets the
        // speed.
        let speeds_for = |shift: f32| {
            speed_range(
                race,
                car,
                path.shifted(if shift.abs() > path.shift.abs() {
                    shift
                } else {
                    path.shift
                }),
                style.limits,
                plan,
            )
        };

        // Off the line is slower. A pass is tried only if it can be held from here, and is still
        // quicker than following.
        let pass = opening
            .pass
            .filter(|_| answer.is_none())
            .map(|(shift, theirs)| (within(shift), speeds_for(within(shift)), theirs));
        let is_under_way = |shift: f32| (shift - self.wanted).abs() < 0.25;
        let pass = pass.filter(|(shift, speeds, theirs)| {
            speeds.most > theirs + 1.0 && (speeds.most > speed - 0.5 || is_under_way(*shift))
        });
        let (wanted, speeds) = pass.map_or_else(
            || (within(usual), speeds_for(within(usual))),
            |pass| (pass.0, pass.1),
        );
        (self.wanted, self.edges) = (wanted, lanes_ahead(race, car, reach));
        let is_backwards = car.body().forward().dot(place.station.forward) < 0.3;
        self.limit = speeds
            .most
            .min(opening.speed.min(style.most_speed).max(speeds.least))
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
            .point(path.offset(&race.route(car).line.at(ahead)), 0.0);
    }

    /// Drives a finished car out of the way: on round a circuit at its edge, or to a parking place
    /// at the end of an open road.
    pub(crate) fn cool_down(&mut self, race: &Race, id: usize) -> Controls {
        let (road, car, position) = (race.road(), &race.cars()[id], race.position(id));
        let side = if road.is_closed() || position.is_multiple_of(2) {
            -1.0
        } else {
            1.0
        };
        let style = Style {
            look_ahead: 5.0,
            look_time: 0.3,
            shift: side * (0.3 + 0.6 * ramp(32.0, 24.0, car.body().speed())),
            correction: 2.0,
            separation: 1.0,
            is_running_wide: false,
            most_speed: f32::MAX,
            gives_way: false,
            limits: DrivingLimits {
                cornering: 0.6,
                braking: 0.5,
                jumping: 1.0,
                may_run_wide: false,
            },
        };
        let mut command = self.command(race, car, &style, &|_| Plan::gripping(0.6));
        let cruise = match road.is_closed() {
            true => 22.0,
            false => {
                let parking = road.end() - 8.0 - 4.0 * position as f64;
                (12.0 * (parking - car.progress()).max(0.0)).sqrt() as f32
            }
        };
        let road_taken = race.route(car).road;
        let is_stunt_near = road_taken
            .stunts()
            .iter()
            .filter_map(|stunt| stunt.metres_to(road_taken, car.place().distance))
            .any(|ahead| ahead < 120.0);
        if !is_stunt_near {
            command.speed_margin = command
                .speed_margin
                .min((cruise - car.body().speed()).max(if road.is_closed() { -1.2 } else { -2.0 }));
        }
        if cruise < 2.0 {
            Controls::new(0.0, 1.0, command.steer)
        } else {
            command.controls(|throttle| throttle)
        }
    }
}

/// The most throttle and the most brake, in the turn that a car is in or the one that it is asked for.
#[inline(always)]
fn most_pedals(car: &Car, envelope: &Envelope, curvature: f32) -> [f32; 2] {
    let (body, station, wheels) = (car.body(), &car.place().station, car.vehicle().wheels());
    let speed = body.speed();
    if car.vehicle().is_sliding() || speed < 5.0 {
        return [1.0; 2];
    }
    let turns = [speed * curvature, body.spin.dot(body.up())];
    let [asked, own] = turns.map(|rate| (speed * rate + GRAVITY * station.left().y).abs());
    let resting = 2.0 * car.spec().corner_masses[1] * GRAVITY;
    let load = ((wheels[2].load + wheels[3].load) / resting).min(3.0);
    [
        envelope.throttle(station.surface, speed, asked.max(own), load),
        envelope.brake(station.surface, asked.max(own), load),
    ]
}

/// The offsets, right then left, that the road allows from here to the steering target.
fn lanes_ahead(race: &Race, car: &Car, reach: f32) -> [f32; 2] {
    let (mut right, mut left) = (f32::MIN, f32::MAX);
    for (_, station) in race
        .route(car)
        .road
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
    let road = race.route(car).road;
    if !road.hazards().is_empty() {
        let clear = road.clear_lane(car.place().distance, reach + DODGING * car.body().speed());
        let inset = car.spec().body().size[0] / 2.0 + 0.8;
        (right, left) = (right.max(clear[0] + inset), left.min(clear[1] - inset));
    }
    let middle = right.midpoint(left);
    [right.min(middle), left.max(middle)]
}

/// How many times as briskly as usual the path moves over: more to pull out for a pass, as far as
/// the bend leaves grip for that.
#[inline(always)]
fn urgency(race: &Race, car: &Car) -> f32 {
    if !car.is_attacking() {
        return 1.0;
    }
    let bend = race.route(car).line.at(car.place().distance).curvature;
    1.0 + PULLING_OUT * ramp(0.6, 0.2, pull_for(car, bend).abs())
}
