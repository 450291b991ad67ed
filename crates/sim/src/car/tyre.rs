//! The forces between the four tyres and the ground.

use super::suspension::Contacts;
use crate::arctangent::atan2_of_lanes;
use crate::lanes::{self, Lanes, Vec3x4, by_axle, clamp, lerp, max, min, ramp, splat};
use crate::{CarSpec, Forces, TICK, Wheel};
use glam::Vec3;
use std::f32::consts::TAU;
use switchback_track::GRAVITY;

/// How much of a tyre's grip follows the load on it. The rest is as at rest, which keeps a car
/// steady over crests and under braking.
pub(crate) const LOAD_FRACTION: f32 = 0.6;
/// The most load that adds grip, in multiples of the load at rest.
const MOST_LOAD: f32 = 3.5;
/// How much of the friction that drive and brakes use is taken from sideways grip.
const FRICTION_CIRCLE: f32 = 0.75;
/// The value that `FRICTION_CIRCLE` takes for a tyre that is spinning under too much drive.
const SPINNING_CIRCLE: f32 = 0.88;
/// The fraction of its sliding speed that a sticking tyre takes away in a tick.
const STICKING: f32 = 0.5;

/// The speed, in m/s, from which a surface drags in full.
const FULL_DRAG_SPEED: f32 = 18.0;

/// What is asked of the tyres for one tick.
pub(super) struct Tyres<'a> {
    pub spec: &'a CarSpec,
    pub contacts: &'a Contacts,
    /// Where each wheel points, in the world.
    pub headings: Vec3x4,
    /// The drive force along each heading in newtons, which is negative in reverse.
    pub drive: Lanes,
    /// Newtons that brakes and rolling resistance can oppose motion with.
    pub resistance: Lanes,
    /// How far a drift has taken over, from 0 to 1.
    pub drift: f32,
    /// The fraction of grip with which the drift pulls to the left of the direction of travel.
    pub pull: f32,
}

impl Tyres<'_> {
    /// Sets each wheel's forces and skid, and rolls it. Returns the forces of the tyres and the springs on the body.
    #[inline(always)]
    pub fn grip(&self, wheels: &mut [Wheel; 4]) -> Forces {
        let (spec, [front, rear]) = (self.spec, self.spec.axles());
        let Contacts {
            normals,
            velocities,
            loads,
            is_touching,
            ..
        } = *self.contacts;
        let effect = |index: usize| {
            spec.surface_effect(
                wheels[index]
                    .contact
                    .map(|hit| hit.surface)
                    .unwrap_or_default(),
            )
        };
        let surface_grip = lanes::gather(|index| effect(index).grip);
        let surface_drag = lanes::gather(|index| effect(index).drag);
        let total_load: f32 = loads.as_array().iter().sum();
        let carried_mass = spec.mass().total * (loads + 1.0) / (total_load + 4.0);

        let flat = self.headings - normals * self.headings.dot(normals);
        let forward = flat.normalize_or(Vec3x4::default());
        let left = normals.cross(forward);
        let (rolling, sliding) = (velocities.dot(forward), velocities.dot(left));
        let speed = (rolling * rolling + sliding * sliding).sqrt();

        let resting = by_axle(spec.corner_masses) * GRAVITY;
        let load = lerp(
            resting,
            min(loads, MOST_LOAD * resting),
            splat(LOAD_FRACTION),
        );
        let friction = by_axle([front.grip, rear.grip]) * surface_grip * load;
        // The force that holds a tyre still along a direction, against the slope too.
        let to_hold = |direction: Vec3x4, speed: Lanes| {
            carried_mass * (GRAVITY * direction.y - STICKING * speed / TICK)
        };

        let resisting = clamp(
            to_hold(forward, rolling) - self.drive,
            -self.resistance,
            self.resistance,
        );
        let along = clamp(self.drive + resisting, -friction, friction);
        let spinning = ramp(1.0, 1.4, self.drive.abs() / friction);
        let used =
            lerp(splat(FRICTION_CIRCLE), splat(SPINNING_CIRCLE), spinning) * along / friction;

        // Slip means nothing at a crawl, where a tyre simply sticks.
        let slip = atan2_of_lanes(sliding.abs(), rolling.abs()) * 1.0_f32.to_degrees();
        let traction = max(spec.traction.at(slip), ramp(3.0, 1.0, speed));
        let sideways = friction * traction * (1.0 - used * used).sqrt();
        let across = clamp(to_hold(left, sliding), -sideways, sideways);

        let (mut drive_forces, mut side_forces) = (forward * along, left * across);
        let travel = forward * rolling + left * sliding;
        if self.drift > 0.0 {
            // A drifting tyre's forces follow the direction of travel, not the wheel, so that the
            // slide turns the car without stopping it.
            let (heading, drift) = (travel.normalize_or(forward), splat(self.drift));
            let pulling = normals.cross(heading) * friction * splat(self.pull);
            drive_forces = drive_forces.lerp(heading * along, drift);
            side_forces = side_forces.lerp(pulling, drift);
        }
        if surface_drag.simd_ne(0.0).any() {
            let drag = carried_mass * surface_drag;
            drive_forces = drive_forces - travel * drag / max(speed, FULL_DRAG_SPEED);
        }

        let moving = ramp(2.0, 6.0, speed);
        let locking = ramp(1.0, 1.5, resisting.abs() / friction) * moving;
        let skids = is_touching & max(max(ramp(8.0, 16.0, slip) * moving, spinning), locking);
        // A wheel that is off the ground spins on.
        let roll_rates = is_touching.select(
            (rolling + (6.0 * spinning).copysign(self.drive))
                / by_axle([front.radius, rear.radius]),
            lanes::gather(|index| wheels[index].roll_rate) * (1.0 - 0.5 * TICK),
        );
        let drive_forces = drive_forces.where_set(is_touching, Vec3x4::default());
        let side_forces = side_forces.where_set(is_touching, Vec3x4::default());
        for (index, wheel) in wheels.iter_mut().enumerate() {
            (wheel.drive_force, wheel.side_force) =
                (drive_forces.lane(index), side_forces.lane(index));
            (wheel.skid, wheel.roll_rate) = (skids.as_array()[index], roll_rates.as_array()[index]);
            roll(wheel);
        }
        self.on_body(drive_forces + side_forces)
    }

    /// The sum of the springs' forces and the tyres' `friction`.
    #[inline(always)]
    fn on_body(&self, friction: Vec3x4) -> Forces {
        let Contacts {
            arms,
            normals,
            loads,
            ..
        } = *self.contacts;
        // Tyre forces act part of the way up to the centre of mass, which keeps a car with
        // more grip than any real one from rolling over.
        let raised = arms - normals * arms.dot(normals) * splat(1.0 - self.spec.body().lean);
        let springs = normals * loads;
        let sum = |springs: Vec3x4, tyres: Vec3x4| {
            let wheels = std::iter::zip(springs.rows(), tyres.rows());
            let total = wheels.fold(Lanes::ZERO, |total, (spring, tyre)| total + spring + tyre);
            Vec3::from_slice(total.as_array())
        };
        Forces {
            force: sum(springs, friction),
            torque: sum(arms.cross(springs), raised.cross(friction)),
        }
    }
}

/// Turns a wheel by its rate.
#[inline(always)]
fn roll(wheel: &mut Wheel) {
    let roll = wheel.roll + wheel.roll_rate * TICK;
    wheel.roll = if (0.0..0.999 * TAU).contains(&roll) {
        roll
    } else {
        roll - TAU * (roll / TAU).floor()
    };
}
