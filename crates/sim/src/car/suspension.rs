//! A spring and a damper on each wheel's ray, and the stop that ends their travel.

use super::ground::{Hits, Rays};
use crate::lanes::{self, Lanes, Vec3x4, by_axle, max, min, splat};
use crate::{AxleSpec, Body, CarSpec, Forces, TICK, Wheel};
use std::f32::consts::TAU;

/// Metres above its mount from which a ray starts, so that it still finds ground that the
/// wheel has sunk into.
const RAY_LIFT: f32 = 0.6;
/// The cosine of the steepest angle between the car and ground that its wheels can push on.
const LEAST_FACING: f32 = 0.35;
/// The most damping, per second, that one tick can follow without overshooting.
const MOST_DAMPING: f32 = 0.35 / TICK;

/// A car's four springs, at their usual values or at their jump values.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Springs {
    /// The top of each, in the car's space.
    mounts: Vec3x4,
    radii: Lanes,
    /// Kilograms on each when the car is at rest.
    masses: Lanes,
    /// The force on each kilogram for a metre of compression, and for 1 m/s.
    stiffness: Lanes,
    damping: Lanes,
    rest: Lanes,
    longest: Lanes,
    /// Metres that a wheel with nothing under it drops in a tick.
    drop: Lanes,
}

impl Springs {
    pub fn new(spec: &CarSpec, jumping: bool) -> Self {
        let each = |usual: fn(&AxleSpec) -> f32, in_jump: fn(&AxleSpec) -> f32| {
            by_axle(spec.axles().map(if jumping { in_jump } else { usual }))
        };
        // The natural frequency, in rad/s.
        let rate = TAU * each(|axle| axle.spring, |axle| axle.jump_spring);
        let ratio = each(|axle| axle.damping, |axle| axle.jump_damping);
        let longest = each(|axle| axle.max_length, |axle| axle.jump_max_length);
        let masses = by_axle(spec.corner_masses);
        // The spring flings a light tyre down faster than a heavy one, which skips over bumps.
        let tyres = by_axle(spec.axles().map(|axle| axle.tyre_mass));
        let drop_speed = 0.5 * rate * longest * (masses / tyres).sqrt();
        Self {
            mounts: Vec3x4::gather(|wheel| (spec.mount(wheel), 0.0)).0,
            radii: by_axle(spec.axles().map(|axle| axle.radius)),
            masses,
            stiffness: rate * rate,
            damping: min(2.0 * ratio * rate, MOST_DAMPING),
            rest: each(|axle| axle.rest_length, |axle| axle.jump_rest_length),
            longest,
            drop: max(drop_speed, 1.0) * TICK,
        }
    }
}

/// The ground that the wheels touch, or could reach within the tick.
pub(super) struct Contacts {
    /// Whether each tyre is on the ground, and whether it is within reach of it.
    pub is_touching: Lanes,
    is_near: Lanes,
    /// The vectors from the centre of mass to the points of contact, and the car's velocity at each.
    pub arms: Vec3x4,
    pub velocities: Vec3x4,
    pub normals: Vec3x4,
    /// Newtons with which each suspension pushes.
    pub loads: Lanes,
    /// Metres along the normal until the suspension has no travel left.
    travel: Lanes,
}

/// Casts the wheels' rays, and sets each one's length, contact, point and load.
#[inline(always)]
pub(super) fn probe(
    spec: &CarSpec,
    body: &Body,
    wheels: &mut [Wheel; 4],
    jumping: bool,
    cast: impl FnOnce(&Rays) -> Hits,
) -> Contacts {
    let springs = &spec.springs[usize::from(jumping)];
    let up = Vec3x4::splat(body.up());
    let mounts = Vec3x4::splat(body.position) + springs.mounts.rotated(body.rotation);
    let centre = Vec3x4::splat(body.position + body.rotation * spec.mass().centre);

    let before = lanes::gather(|index| wheels[index].length);
    let hanging = min(
        max(before, 0.0) + springs.drop,
        max(springs.longest, before - 3.0 * TICK),
    );
    let falling = (-body.velocity.dot(body.up())).max(0.0) * TICK;
    let hits = cast(&Rays {
        origins: mounts + up * splat(RAY_LIFT),
        direction: -body.up(),
        reaches: RAY_LIFT + hanging + springs.radii + falling,
    });
    let facing = hits.normals.dot(up);
    let is_near = hits.is_hit & facing.simd_gt(LEAST_FACING);
    let to_ground = is_near.select(hits.distances - RAY_LIFT - springs.radii, splat(f32::MAX));

    let (lengths, is_touching) = (min(to_ground, hanging), to_ground.simd_le(hanging));
    let points = mounts - up * (lengths + springs.radii);
    let arms = points - centre;
    let velocities = Vec3x4::splat(body.velocity) + Vec3x4::splat(body.spin).cross(arms);
    let damper = springs.damping * velocities.dot(hits.normals);
    let push = max(
        springs.stiffness * (springs.rest - max(lengths, 0.0)) - damper,
        0.0,
    );
    let loads = is_touching & (springs.masses * push);
    for (index, wheel) in wheels.iter_mut().enumerate() {
        wheel.length = lengths.as_array()[index];
        wheel.contact = lanes::is_set(is_touching, index).then(|| hits.get(index));
        wheel.point = points.lane(index);
        wheel.load = loads.as_array()[index];
    }
    Contacts {
        is_touching,
        is_near,
        arms,
        velocities,
        normals: hits.normals,
        loads,
        travel: to_ground * facing,
    }
}

/// Adds whatever force keeps each suspension from running out of travel within the tick. Returns the body with the
/// velocities that all the forces then give it.
///
/// The stop pushes along the ground's normal alone, so a car that bottoms out loses no speed, and
/// even the load of a loop cannot press the body through the road. The wheels are solved together
/// by sequential impulses.
#[inline(always)]
pub(super) fn bump_stops(
    spec: &CarSpec,
    body: &Body,
    contacts: &Contacts,
    forces: &mut Forces,
) -> Body {
    let (mass, travel) = (spec.mass(), contacts.travel);
    let free = body.accelerated(mass, forces);
    let least_parting = travel.simd_gt(0.0).select(
        -travel / TICK,
        min(-0.25 * travel / TICK, 0.15 * body.speed() + 1.0),
    );
    let velocities = Vec3x4::splat(free.velocity) + Vec3x4::splat(free.spin).cross(contacts.arms);
    if (contacts.is_near & least_parting.simd_gt(velocities.dot(contacts.normals))).none() {
        return free;
    }
    let (mut velocity, mut spin, mut impulses) = (free.velocity, free.spin, [0.0; 4]);
    for _ in 0..8 {
        let mut settled = true;
        for (index, total) in impulses.iter_mut().enumerate() {
            let (arm, normal) = (contacts.arms.lane(index), contacts.normals.lane(index));
            let lacking =
                least_parting.as_array()[index] - (velocity + spin.cross(arm)).dot(normal);
            if !lanes::is_set(contacts.is_near, index) || (lacking <= 0.0 && *total == 0.0) {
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
    body.accelerated(mass, forces)
}
