//! A car as Rapier knows it: one body with one box, and no wheels.

use super::{CarMotion, CollisionFilter};
use crate::{Body, CarSpec, Hull, TICK};
use glam::{Quat, Vec3};
use rapier3d::prelude::*;

pub(super) const CARS: Group = Group::GROUP_1;
pub(super) const SCENERY: Group = Group::GROUP_2;

fn groups(filter: CollisionFilter) -> InteractionGroups {
    let mut others = Group::NONE;
    others.set(CARS, filter.cars);
    others.set(SCENERY, filter.scenery);
    InteractionGroups::new(CARS, others, InteractionTestMode::And)
}

/// A car's rigid body and box collider. Rapier's copy of the car's motion is brought up to date
/// only for a step that Rapier takes.
#[derive(Clone)]
pub(super) struct CarCollider {
    rigid: RigidBodyHandle,
    collider: ColliderHandle,
}

impl CarCollider {
    pub fn new(world: &mut PhysicsWorld, spec: &CarSpec) -> Self {
        let rigid = RigidBodyBuilder::dynamic()
            .can_sleep(false)
            .gyroscopic_forces_enabled(false);
        let rigid = world.bodies.insert(rigid);
        Self::on(rigid, world, spec)
    }

    /// Replaces the collider and the mass with those of another car.
    pub fn refit(&mut self, world: &mut PhysicsWorld, spec: &CarSpec) {
        world.remove_collider(self.collider);
        *self = Self::on(self.rigid, world, spec);
        // Until the next step, the body would keep the old car's mass.
        world.bodies[self.rigid].recompute_mass_properties_from_colliders(&world.colliders);
    }

    /// Attaches a box collider to a rigid body.
    fn on(rigid: RigidBodyHandle, world: &mut PhysicsWorld, spec: &CarSpec) -> Self {
        let (hull, mass) = (spec.hull(), spec.mass());
        let (centre, half) = (hull.centre, hull.half_size);
        let shape = ColliderBuilder::cuboid(half.x, half.y, half.z)
            .translation(centre)
            .mass_properties(MassProperties::new(
                mass.centre - centre,
                mass.total,
                mass.inertia,
            ))
            .friction(Hull::FRICTION)
            .restitution(Hull::RESTITUTION)
            .collision_groups(groups(CollisionFilter::FULL));
        Self {
            rigid,
            collider: (world.colliders).insert_with_parent(shape, rigid, &mut world.bodies),
        }
    }

    /// Takes the step that Rapier would if the body touched nothing, with the same roundings.
    pub fn coast(&self, motion: &CarMotion, world: &PhysicsWorld) -> Body {
        let mass = &world.bodies[self.rigid].mass_properties().local_mprops;
        let (body, forces) = (motion.body, motion.forces);
        let force = forces.force + world.gravity * mass.mass();
        let velocity = body.velocity + force * mass.inv_mass * TICK;
        let spin = body.spin + mass.world_inv_inertia(&body.rotation) * forces.torque * TICK;
        let turn = Quat::from_vec4((spin * (TICK * 0.5)).extend(1.0));
        let rotation = (turn * body.rotation).normalize();
        let centre = body.position + body.rotation * mass.local_com + velocity * TICK;
        arrive(
            Pose::from_parts(centre + rotation * -mass.local_com, rotation),
            velocity,
            spin,
        )
    }

    /// Sets Rapier's body up for a step.
    pub fn write(&self, motion: &CarMotion, world: &mut PhysicsWorld) {
        let (body, rigid) = (motion.body, &mut world.bodies[self.rigid]);
        rigid.set_position(Pose::from_parts(body.position, body.rotation), false);
        rigid.set_linvel(body.velocity, false);
        rigid.set_angvel(body.spin, false);
        rigid.reset_forces(false);
        rigid.reset_torques(false);
        rigid.add_force(motion.forces.force, false);
        rigid.add_torque(motion.forces.torque, false);
        let groups = groups(motion.filter);
        if world.colliders[self.collider].collision_groups() != groups {
            world.colliders[self.collider].set_collision_groups(groups);
        }
    }

    /// Takes the result of Rapier's step.
    pub fn read(&self, world: &PhysicsWorld) -> Body {
        let rigid = &world.bodies[self.rigid];
        arrive(*rigid.position(), rigid.linvel(), rigid.angvel())
    }
}

fn arrive(pose: Pose, velocity: Vec3, spin: Vec3) -> Body {
    let body = Body {
        position: pose.translation,
        rotation: pose.rotation,
        velocity,
        spin,
    };
    body.limited()
}
