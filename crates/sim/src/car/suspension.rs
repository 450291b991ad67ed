//! A spring and a damper on a ray, and the stop that ends their travel.

use crate::{AxleSpec, Body, CarSpec, Forces, Ground, TICK, Wheel};
use glam::Vec3;
use std::f32::consts::TAU;

/// Metres above its mount from which a ray starts, so that it still finds ground that the
/// wheel has sunk into.
const RAY_LIFT: f32 = 0.6;
/// The cosine of the steepest angle between the car and ground that its wheels can push on.
const LEAST_FACING: f32 = 0.35;
/// The most damping, per second, that one tick can follow without overshooting.
const MOST_DAMPING: f32 = 0.35 / TICK;

/// One wheel's spring, as it is now: at its usual values, or at its jump values.
pub(super) struct Spring {
    /// The spring's natural frequency, in rad/s.
    rate: f32,
    damping: f32,
    rest: f32,
    longest: f32,
}

impl Spring {
    pub fn new(axle: &AxleSpec, jumping: bool) -> Self {
        let (frequency, damping, rest, longest) = match jumping {
            true => (
                axle.jump_spring,
                axle.jump_damping,
                axle.jump_rest_length,
                axle.jump_max_length,
            ),
            false => (axle.spring, axle.damping, axle.rest_length, axle.max_length),
        };
        Self {
            rate: TAU * frequency,
            damping,
            rest,
            longest,
        }
    }

    /// The spring's and the damper's force for each kilogram on the wheel. `parting` is the speed
    /// away from the ground.
    fn push(&self, length: f32, parting: f32) -> f32 {
        let damper = (2.0 * self.damping * self.rate).min(MOST_DAMPING) * parting;
        (self.rate * self.rate * (self.rest - length.max(0.0)) - damper).max(0.0)
    }
}

/// Ground that a wheel touches, or could reach within the tick.
#[derive(Clone, Copy)]
pub(super) struct GroundContact {
    /// The vector from the centre of mass to the point of contact.
    pub arm: Vec3,
    pub normal: Vec3,
    /// Metres along the normal until the suspension has no travel left.
    travel: f32,
}

/// Casts one wheel's ray, and sets its length, contact, point and load.
#[inline(always)]
pub(super) fn probe(
    spec: &CarSpec,
    body: &Body,
    index: usize,
    wheel: &mut Wheel,
    jumping: bool,
    ground: &impl Ground,
) -> Option<GroundContact> {
    let axle = spec.axles()[index / 2];
    let corner_mass = spec.corner_masses[index / 2];
    let spring = Spring::new(axle, jumping);
    let up = body.up();
    let mount = body.position + body.rotation * spec.mount(index);
    let centre = body.position + body.rotation * spec.mass().centre;

    // The spring flings a light tyre down faster than a heavy one, which skips over bumps.
    let drop_speed = 0.5 * spring.rate * spring.longest * (corner_mass / axle.tyre_mass).sqrt();
    let hanging = (wheel.length.max(0.0) + drop_speed.max(1.0) * TICK)
        .min(spring.longest.max(wheel.length - 3.0 * TICK));

    let falling = (-body.velocity.dot(up)).max(0.0) * TICK;
    let reach = RAY_LIFT + hanging + axle.radius + falling;
    let hit = ground.cast(mount + up * RAY_LIFT, -up, reach);
    let hit = hit.filter(|hit| hit.normal.dot(up) > LEAST_FACING);
    let to_ground = hit.map_or(f32::MAX, |hit| hit.distance - RAY_LIFT - axle.radius);

    wheel.length = to_ground.min(hanging);
    wheel.contact = hit.filter(|_| to_ground <= hanging);
    wheel.point = mount - up * (wheel.length + axle.radius);
    let arm = wheel.point - centre;
    wheel.load = wheel.contact.map_or(0.0, |hit| {
        let parting = (body.velocity + body.spin.cross(arm)).dot(hit.normal);
        corner_mass * spring.push(wheel.length, parting)
    });
    hit.map(|hit| GroundContact {
        arm,
        normal: hit.normal,
        travel: to_ground * hit.normal.dot(up),
    })
}

/// Adds whatever force keeps each suspension from running out of travel within the tick.
///
/// The stop pushes along the ground's normal alone, so a car that bottoms out loses no speed, and
/// even the load of a loop cannot press the body through the road. The wheels are solved together
/// by sequential impulses.
pub(super) fn bump_stops(
    spec: &CarSpec,
    body: &Body,
    contacts: &[Option<GroundContact>; 4],
    forces: &mut Forces,
) {
    let mass = spec.mass();
    let Body {
        mut velocity,
        mut spin,
        ..
    } = body.accelerated(mass, forces);
    let mut impulses = [0.0; 4];
    for _ in 0..8 {
        let mut settled = true;
        for (contact, total) in contacts.iter().zip(&mut impulses) {
            let Some(GroundContact {
                arm,
                normal,
                travel,
            }) = *contact
            else {
                continue;
            };
            let least_parting = match travel > 0.0 {
                true => -travel / TICK,
                false => (-0.25 * travel / TICK).min(0.15 * body.speed() + 1.0),
            };
            let lacking = least_parting - (velocity + spin.cross(arm)).dot(normal);
            if lacking <= 0.0 && *total == 0.0 {
                continue;
            }
            let lever = arm.cross(normal);
            let turn = mass.angular_acceleration(body.rotation, lever);
            let impulse = (lacking / (1.0 / mass.total + turn.dot(lever))).max(-*total);
            *total += impulse;
            velocity += normal * impulse / mass.total;
            spin += turn * impulse;
            forces.add_at(normal * impulse / TICK, arm);
            settled = false;
        }
        if settled {
            break;
        }
    }
}
