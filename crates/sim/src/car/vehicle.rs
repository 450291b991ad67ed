use super::attitude::{self, Slide};
use super::drift::Drift;
use super::ground::{Hits, Rays};
use super::state::{Behaviour, STANDSTILL, Situation};
use super::suspension::{self, Contacts};
use super::tyre::Tyres;
use crate::digest::digest_fields;
use crate::lanes::{self, Lanes, Vec3x4};
use crate::{
    AxleSpec, Body, CarSpec, CarState, Controls, Forces, Ground, TICK, Wheel, ackermann, approach,
    ramp,
};
use glam::{FloatExt, Vec3};
use switchback_track::{GRAVITY, Surface};

/// The fastest that a car reverses, in m/s.
const REVERSE_SPEED: f32 = 11.0;
/// Seconds for which the suspension takes its jump values.
const JUMP_TIME: f32 = 0.25;
/// Seconds from the start of one jump until the next is allowed.
const JUMP_REST: f32 = 0.6;
/// Seconds of boost from a boost pad.
const PAD_BOOST: f32 = 1.0;
/// The fraction of full throttle from which a boost gives its whole push.
const BOOST_THROTTLE: f32 = 0.7;
/// The fraction of its push that a boost gives with no throttle.
const COASTING_BOOST: f32 = 0.1;
/// The fraction of grip with which full steering pulls a car whose drift is unwinding.
pub(crate) const UNWINDING_PULL: f32 = 0.95;
/// The fraction of drag that a full slipstream takes away.
const SLIPSTREAM_DRAG: f32 = 0.5;
/// The fraction of top speed that a full slipstream adds.
const SLIPSTREAM_SPEED: f32 = 0.05;

/// The part of a car that changes each tick, other than its [`Body`].
///
/// It knows nothing of any physics engine: [`Vehicle::step`] turns a body and some rays into
/// forces, and the caller applies them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vehicle {
    state: CarState,
    wheels: [Wheel; 4],
    drift: Drift,
    /// Where the steering has got to, from −1 to 1.
    steer: f32,
    /// Seconds since a wheel touched the ground.
    air_time: f32,
    /// Seconds since the last jump began.
    jump_time: f32,
    /// Whether the car is off the ground, or about to be, by a jump of its own.
    leaping: bool,
    /// How deep the car is in another's slipstream, from 0 to 1.
    slipstream: f32,
    /// The fraction of its boost that the present drift will give.
    drift_reward: f32,
    /// Whether the car is in reverse gear, which lasts until the throttle is pressed.
    reversing: bool,
    finished: bool,
    last: Controls,
}

digest_fields!(Vehicle {
    state,
    wheels,
    drift,
    steer,
    air_time,
    jump_time,
    leaping,
    slipstream,
    drift_reward,
    reversing,
    finished,
    last
});

impl Vehicle {
    /// A vehicle at rest on its springs.
    pub fn new(spec: &CarSpec) -> Self {
        let wheel = |index: usize| Wheel {
            length: spec.axles()[index / 2].ride_length(),
            ..Wheel::default()
        };
        Self {
            state: CarState::Idle,
            wheels: [0, 1, 2, 3].map(wheel),
            drift: Drift::default(),
            steer: 0.0,
            air_time: 0.0,
            jump_time: JUMP_REST,
            leaping: false,
            slipstream: 0.0,
            drift_reward: 1.0,
            reversing: false,
            finished: false,
            // A brake that is down from the start is not a fresh press.
            last: Controls::new(0.0, 1.0, 0.0),
        }
    }

    /// What the car is doing.
    pub fn state(&self) -> CarState {
        self.state
    }

    /// The wheels: front left, front right, rear left, rear right.
    pub fn wheels(&self) -> &[Wheel; 4] {
        &self.wheels
    }

    /// The controls of the last tick.
    pub fn controls(&self) -> Controls {
        self.last
    }

    /// Seconds since a wheel touched the ground; 0 while one does.
    pub fn air_time(&self) -> f32 {
        self.air_time
    }

    /// 1 in a drift to the left, −1 in one to the right, and otherwise 0.
    pub fn drift_side(&self) -> f32 {
        if self.state == CarState::Drifting {
            self.drift.side
        } else {
            0.0
        }
    }

    /// Seconds of hard turning that the present drift has charged.
    pub fn drift_charge(&self) -> f32 {
        self.drift.charge
    }

    /// The tier of boost that the present drift has earned, from 0 to 3.
    pub fn drift_tier(&self, spec: &CarSpec) -> usize {
        self.drift.tier(spec.drift())
    }

    /// Seconds of boost that are left.
    pub fn boost(&self) -> f32 {
        self.drift.boost.max(self.drift.surge)
    }

    /// Turns the wheels for one tick to suit a body that something else moves, as a ghost's is.
    pub fn follow_recording(&mut self, spec: &CarSpec, body: &Body, controls: Controls) {
        /// Radians at which the wheels are shown at full steering.
        const LOCK: f32 = 0.35;
        self.steer = approach(self.steer, controls.steer_fraction(), 6.0 * TICK);
        self.state = if controls.brake > 0 {
            CarState::Braking
        } else {
            CarState::Driving
        };
        for (index, wheel) in self.wheels.iter_mut().enumerate() {
            wheel.steer = LOCK * self.steer * f32::from(index < 2);
            wheel.roll_rate = body.forward_speed() / spec.axles()[index / 2].radius;
            wheel.roll = (wheel.roll + wheel.roll_rate * TICK).rem_euclid(std::f32::consts::TAU);
        }
    }

    /// Puts the car in [`CarState::Finished`] for good.
    pub fn finish(&mut self) {
        self.finished = true;
    }

    /// How deep the car is in another's slipstream, from 0 to 1.
    pub fn slipstream(&self) -> f32 {
        self.slipstream
    }

    /// Sets how deep the car is in a slipstream. At 1 it loses half its drag, and gains 5% of top
    /// speed.
    pub fn set_slipstream(&mut self, slipstream: f32) {
        self.slipstream = slipstream.clamp(0.0, 1.0);
    }

    /// The speed beyond which the engine gives no drive, in the slipstream that the car is in.
    pub(crate) fn top_speed(&self, spec: &CarSpec) -> f32 {
        spec.body().top_speed * (1.0 + SLIPSTREAM_SPEED * self.slipstream)
    }

    /// Adds some seconds of boost to any that are left.
    pub fn add_boost(&mut self, seconds: f32) {
        self.drift.add_boost(seconds.max(0.0));
    }

    /// Adds some seconds of the stronger boost that the meter gives, which pushes on top of any
    /// other.
    pub fn add_surge(&mut self, seconds: f32) {
        self.drift.surge += seconds.max(0.0);
    }

    /// The seconds that are left of the usual boost, and of the meter's.
    pub(crate) fn boosts(&self) -> [f32; 2] {
        [self.drift.boost, self.drift.surge]
    }

    pub(crate) fn set_drift_reward(&mut self, fraction: f32) {
        self.drift_reward = fraction;
    }

    /// Whether the car is in a drift, or still unwinding from one.
    pub(crate) fn is_sliding(&self) -> bool {
        self.drift.blend > 0.0
    }

    pub(crate) fn is_leaping(&self) -> bool {
        self.leaping
    }

    /// Forfeits the charge of a drift, as hitting a wall does.
    pub(crate) fn spoil_drift(&mut self) {
        self.drift.charge = 0.0;
    }

    /// Runs one tick of [`TICK`] seconds, and returns the forces to apply over it.
    ///
    /// Gravity of [`GRAVITY`] along −Y is the caller's to apply. In the air, the car turns its
    /// roof to `road_up`.
    pub fn step(
        &mut self,
        spec: &CarSpec,
        body: &Body,
        controls: Controls,
        road_up: Vec3,
        ground: &impl Ground,
    ) -> Forces {
        let (forces, _) = self.step_on(spec, body, controls, road_up, &|rays| rays.cast(ground));
        forces
    }

    /// Runs one tick on ground that answers four rays at once. Returns the forces, and the body with the
    /// velocities that they give it.
    pub(crate) fn step_on(
        &mut self,
        spec: &CarSpec,
        body: &Body,
        controls: Controls,
        road_up: Vec3,
        cast: &dyn Fn(&Rays) -> Hits,
    ) -> (Forces, Body) {
        self.jump_time = (self.jump_time + TICK).min(JUMP_REST);
        let jumping = self.jump_time < JUMP_TIME;
        let contacts = suspension::probe(spec, body, &mut self.wheels, jumping, cast);
        let touching = contacts.is_touching.to_bitmask().count_ones();
        self.air_time = if touching == 0 {
            self.air_time + TICK
        } else {
            0.0
        };

        let behaviour = self.decide(spec, body, controls);
        if behaviour.may_jump
            && controls.jump
            && !self.last.jump
            && touching > 2
            && self.jump_time >= JUMP_REST
        {
            self.jump_time = 0.0;
        }
        self.leaping = self.jump_time < JUMP_TIME || (self.leaping && touching == 0);
        let slip = body.slip_angle();
        self.turn_wheels(spec, body, controls.steer_fraction(), slip);

        let mut forces = self.wheel_forces(spec, body, &behaviour, &contacts);
        // How fast the direction of travel turns left.
        let across = body.up().cross(body.velocity) / body.velocity.length_squared().max(1.0);
        let turn = (forces.force / spec.mass().total - Vec3::Y * GRAVITY).dot(across);
        self.drift.step(behaviour.drifts, self.steer, turn);

        let turning = match touching {
            0 => attitude::righting(spec.air(), body, road_up, controls),
            _ => {
                let slide = Slide {
                    angle: slip,
                    rate: body.spin.dot(body.up()) - turn,
                };
                body.up() * self.yaw_assist(spec, body, &slide, &forces)
            }
        };
        forces.torque += spec.mass().torque_for(body.rotation, turning);
        forces.force += self.push(spec, body, controls, touching > 0) * spec.mass().total;
        let accelerated = suspension::bump_stops(spec, body, &contacts, &mut forces);
        self.last = controls;
        (forces, accelerated)
    }

    /// Moves to the next state, and says how that state treats the controls.
    fn decide(&mut self, spec: &CarSpec, body: &Body, controls: Controls) -> Behaviour {
        let now = Situation {
            controls,
            forward_speed: body.forward_speed(),
            speed: body.speed(),
            air_time: self.air_time,
            finished: self.finished,
        };
        let next = self.state.next(&now);
        if next != self.state {
            self.leave(spec, &now);
            self.state = next;
            self.enter(&now);
        }
        if controls.throttle > controls.brake || now.forward_speed > STANDSTILL {
            self.reversing = false;
        }
        self.state.behaviour(&now, self.reversing)
    }

    fn leave(&mut self, spec: &CarSpec, now: &Situation) {
        // Only releasing the button earns the boost. A drift that is lost, by stalling or in the
        // air, does not.
        if self.state == CarState::Drifting {
            let reward = self.drift_reward * f32::from(!now.controls.drift);
            self.drift.end(spec.drift(), reward);
        }
    }

    fn enter(&mut self, now: &Situation) {
        match self.state {
            CarState::Drifting => self.drift.start(now.controls.steer_fraction().signum()),
            CarState::Braking => self.reversing |= self.last.brake == 0 && now.speed < STANDSTILL,
            CarState::Finished => (self.drift.boost, self.drift.surge) = (0.0, 0.0),
            CarState::Idle => self.reversing = false,
            CarState::Driving | CarState::Airborne => {}
        }
    }

    fn turn_wheels(&mut self, spec: &CarSpec, body: &Body, wanted: f32, slip: f32) {
        let returning = (wanted - self.steer) * self.steer < 0.0;
        let rate = spec.steering().rate * if returning { 2.0 } else { 1.0 };
        self.steer = approach(self.steer, wanted, rate * TICK);

        let lock = spec.steering().lock.at(body.speed()).to_radians();
        // In a drift the front wheels keep pointing the way that the car goes: opposite lock.
        let angle = (self.steer * lock - slip * self.drift.blend).clamp(-1.05, 1.05);
        let curvature = libm::tanf(angle) / spec.wheelbase();
        let [left, right] = ackermann(spec.wheelbase(), spec.track_width(), curvature);
        (self.wheels[0].steer, self.wheels[1].steer) = (left, right);
    }

    fn wheel_forces(
        &mut self,
        spec: &CarSpec,
        body: &Body,
        behaviour: &Behaviour,
        contacts: &Contacts,
    ) -> Forces {
        let (mass, tuning) = (spec.mass().total, spec.body());
        // A drifting tyre drives along the way that it travels, even if that is backwards.
        let speed = body.speed().copysign(if behaviour.drifts {
            1.0
        } else {
            body.forward_speed()
        });
        let governor = match behaviour.drive >= 0.0 {
            true => ramp(0.2, -0.3, speed - self.top_speed(spec)),
            false => ramp(REVERSE_SPEED, REVERSE_SPEED - 2.0, -speed),
        };
        // While a drift unwinds, its tyres pull as the driver steers. Left to their own slip, they
        // would kick the car on round the turn.
        let (drift, pull) = match behaviour.drifts {
            true => (self.drift.blend, self.drift.pull(spec.drift())),
            false => (
                ramp(0.0, 0.4, self.drift.blend),
                self.steer * UNWINDING_PULL,
            ),
        };
        let [front, rear] = spec.axles();
        let power = |axle: &AxleSpec| match axle.powered {
            true => axle.drive * axle.torque.at(speed.abs() / tuning.top_speed),
            false => 0.0,
        };
        let brakes = lanes::by_axle([front.brake, rear.brake]);
        // Only the front wheels steer.
        let (left, right) = (
            libm::sincosf(self.wheels[0].steer),
            libm::sincosf(self.wheels[1].steer),
        );
        let (sines, cosines) = ([left.0, right.0, 0.0, 0.0], [left.1, right.1, 1.0, 1.0]);
        let tyres = Tyres {
            spec,
            contacts,
            headings: Vec3x4::splat(body.forward()) * Lanes::from_array(cosines)
                + Vec3x4::splat(body.left()) * Lanes::from_array(sines),
            drive: mass * behaviour.drive * governor * lanes::by_axle([power(front), power(rear)])
                / 2.0,
            resistance: mass * (behaviour.brake * brakes / 2.0 + tuning.rolling_resistance / 4.0),
            drift,
            pull,
        };
        let is_on_pad = |wheel: &Wheel| {
            wheel
                .contact
                .is_some_and(|hit| hit.surface == Surface::Boost)
        };
        if !self.finished && self.wheels.iter().any(is_on_pad) {
            self.drift.boost = self.drift.boost.max(PAD_BOOST);
        }
        tyres.grip(&mut self.wheels)
    }

    /// Yaw acceleration to add to what the tyres give.
    fn yaw_assist(&self, spec: &CarSpec, body: &Body, slide: &Slide, tyres: &Forces) -> f32 {
        let correction =
            slide.correction(spec.body().stability) * ramp(4.0, 10.0, body.forward_speed());
        if self.drift.blend == 0.0 {
            return correction;
        }
        let angle = if self.state == CarState::Drifting {
            self.drift.angle(spec.drift())
        } else {
            0.0
        };
        let from_tyres = spec
            .mass()
            .angular_acceleration(body.rotation, tyres.torque)
            .dot(body.up());
        correction.lerp(slide.held_at(angle) - from_tyres, self.drift.blend)
    }

    /// The acceleration from the air, a drift's scrub and a boost. None acts in flight.
    fn push(&self, spec: &CarSpec, body: &Body, controls: Controls, grounded: bool) -> Vec3 {
        if !grounded {
            return Vec3::ZERO;
        }
        let (tuning, drift) = (spec.body(), spec.drift());
        let speed = body.speed();
        let speed_fraction = speed / tuning.top_speed;
        let heading = body.velocity.normalize_or_zero();
        let mut push = -(heading * tuning.drag * (1.0 - SLIPSTREAM_DRAG * self.slipstream)
            + body.up() * tuning.downforce * GRAVITY)
            * speed_fraction
            * speed_fraction;
        if self.state == CarState::Drifting {
            push -= body.velocity * drift.scrub;
        }
        if self.boost() > 0.0 && controls.brake <= controls.throttle {
            // The throttle meters a boost, so that a driver can hold a speed through a bend.
            let open =
                COASTING_BOOST.lerp(1.0, ramp(0.0, BOOST_THROTTLE, controls.throttle_fraction()));
            for (seconds, boost) in self.boosts().into_iter().zip(spec.boosts()) {
                let headroom = ramp(boost.fastest + 0.3, boost.fastest - 0.3, speed);
                let fraction = open * headroom * f32::from(seconds > 0.0);
                push += body.forward() * boost.push * fraction;
            }
        }
        push
    }
}
