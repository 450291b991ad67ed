//! `bevy_rapier` as the host.

use super::{CAR_LAYER, Engine, Link, ROAD_LAYER, RayFilter, RayHit, Transfer};
use crate::{Hosted, ToBevy};
use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::SystemParamItem;
use bevy::prelude::*;
use bevy_rapier3d::prelude::*;
use switchback_sim::{CarSpec, Hull, TICK};

/// Makes every car a rigid body in your `bevy_rapier` world, in place of our physics. Add it after
/// [`SwitchbackPlugin`](crate::SwitchbackPlugin), with `RapierPhysicsPlugin::in_fixed_schedule`.
///
/// It sets Rapier's `TimestepMode` to one step for each tick, and uses its default context.
pub struct SwitchbackRapierPlugin;

impl Plugin for SwitchbackRapierPlugin {
    fn build(&self, app: &mut App) {
        super::add_systems::<Self>(app);
        let transfer = || (read.in_set(Transfer::Read), write.in_set(Transfer::Write));
        app.insert_resource(TimestepMode::Fixed {
            dt: TICK,
            substeps: 1,
        })
        .add_systems(FixedPreUpdate, transfer())
        .add_systems(FixedLast, transfer())
        .add_systems(FixedFirst, watch_clock);
    }

    fn finish(&self, app: &mut App) {
        let has_step = |label| {
            let schedule = app.get_schedule(label);
            schedule.is_some_and(|schedule| {
                schedule
                    .graph()
                    .system_sets
                    .contains(PhysicsSet::StepSimulation)
            })
        };
        if !has_step(FixedUpdate.intern()) && !has_step(FixedPostUpdate.intern()) {
            error!(
                "Switchback's cars cannot move, since Rapier does not step with each tick; add `RapierPhysicsPlugin` with `.in_fixed_schedule()`"
            );
        }
    }
}

fn groups(filter: u32) -> CollisionGroups {
    CollisionGroups::new(
        Group::from_bits_retain(CAR_LAYER),
        Group::from_bits_retain(filter),
    )
}

impl Engine for SwitchbackRapierPlugin {
    type Rays = ReadRapierContext<'static, 'static>;

    fn cast(
        rays: &SystemParamItem<Self::Rays>,
        ray: Ray3d,
        reach: f32,
        filter: RayFilter,
    ) -> Option<RayHit> {
        let bodies = if filter.is_static_only {
            QueryFilter::exclude_dynamic()
        } else {
            QueryFilter::new()
        };
        let filter = bodies
            .exclude_sensors()
            .groups(groups(filter.layers))
            .predicate(&filter.accepts);
        let (collider, hit) = rays.single().ok()?.cast_ray_and_get_normal(
            ray.origin,
            *ray.direction,
            reach,
            true,
            filter,
        )?;
        Some(RayHit {
            collider,
            distance: hit.time_of_impact,
            normal: hit.normal,
        })
    }

    fn car(spec: &CarSpec) -> impl Bundle + use<> {
        let (hull, mass) = (spec.hull(), spec.mass());
        let cuboid = Collider::cuboid(hull.half_size.x, hull.half_size.y, hull.half_size.z);
        (
            RigidBody::Dynamic,
            Collider::compound(vec![(hull.centre.to_bevy(), Quat::IDENTITY, cuboid)]),
            groups(0),
            ColliderMassProperties::MassProperties(MassProperties {
                local_center_of_mass: mass.centre.to_bevy(),
                mass: mass.total,
                principal_inertia_local_frame: Quat::IDENTITY,
                principal_inertia: mass.inertia.to_bevy(),
            }),
            Friction::coefficient(Hull::FRICTION),
            Restitution::coefficient(Hull::RESTITUTION),
            (GravityScale(0.0), Sleeping::disabled()),
        )
    }

    fn deck(vertices: Vec<Vec3>, triangles: Vec<[u32; 3]>) -> Option<impl Bundle> {
        let flags = TriMeshFlags::FIX_INTERNAL_EDGES | TriMeshFlags::DELETE_DEGENERATE_TRIANGLES;
        let groups = CollisionGroups::new(Group::from_bits_retain(ROAD_LAYER), Group::ALL);
        Some((
            Collider::trimesh_with_flags(vertices, triangles, flags).ok()?,
            groups,
        ))
    }
}

fn watch_clock(
    config: Single<&RapierConfiguration, With<DefaultRapierContext>>,
    mut hosted: ResMut<Hosted>,
) {
    hosted.is_paused = !config.physics_pipeline_active;
}

fn read(mut cars: Query<(&mut Link, &Velocity, Has<RigidBodyDisabled>)>) {
    for (mut link, velocity, is_disabled) in &mut cars {
        (link.velocities, link.is_disabled) = ([velocity.linear, velocity.angular], is_disabled);
    }
}

fn write(
    mut commands: Commands,
    mut cars: Query<(Entity, &Link, Option<&mut Velocity>, &mut CollisionGroups)>,
) {
    for (entity, link, velocity, mut own_groups) in &mut cars {
        let [linear, angular] = link.velocities;
        match velocity {
            Some(mut velocity) => *velocity = Velocity { linear, angular },
            None => _ = commands.entity(entity).insert(Velocity { linear, angular }),
        }
        own_groups.set_if_neq(groups(link.filter));
    }
}
