//! Avian as the host.

use super::{CAR_LAYER, Engine, Link, ROAD_LAYER, RayFilter, RayHit, Transfer};
use crate::{Hosted, ToBevy};
use avian3d::interpolation::NoTransformEasing;
use avian3d::prelude::*;
use bevy::ecs::system::SystemParamItem;
use bevy::prelude::*;
use switchback_sim::{CarSpec, Hull};

/// Makes every car a rigid body in your Avian world, in place of our physics. Add it after
/// [`SwitchbackPlugin`](crate::SwitchbackPlugin), with Avian's plugins in their default schedule.
pub struct SwitchbackAvianPlugin;

impl Plugin for SwitchbackAvianPlugin {
    fn build(&self, app: &mut App) {
        super::add_systems::<Self>(app);
        let transfer = || (read.in_set(Transfer::Read), write.in_set(Transfer::Write));
        app.add_systems(FixedPreUpdate, transfer())
            .add_systems(FixedLast, transfer())
            .add_systems(FixedFirst, watch_clock);
    }
}

type Kinds<'w, 's> = Query<
    'w,
    's,
    (
        Has<Sensor>,
        Option<&'static CollisionLayers>,
        Option<&'static ColliderOf>,
    ),
>;

impl Engine for SwitchbackAvianPlugin {
    type Rays = (
        SpatialQuery<'static, 'static>,
        Kinds<'static, 'static>,
        Query<'static, 'static, &'static RigidBody>,
    );

    fn cast(
        (space, kinds, bodies): &SystemParamItem<Self::Rays>,
        ray: Ray3d,
        reach: f32,
        filter: RayFilter,
    ) -> Option<RayHit> {
        let accepts = |collider| {
            kinds.get(collider).is_ok_and(|(is_sensor, layers, owner)| {
                let is_dynamic = || {
                    owner.is_some_and(|owner| {
                        bodies.get(owner.body).is_ok_and(RigidBody::is_dynamic)
                    })
                };
                let is_solid =
                    !is_sensor && layers.is_none_or(|layers| layers.filters.0 & CAR_LAYER != 0);
                is_solid && !(filter.is_static_only && is_dynamic()) && (filter.accepts)(collider)
            })
        };
        let hit = space.cast_ray_predicate(
            ray.origin,
            ray.direction,
            reach,
            true,
            &SpatialQueryFilter::from_mask(filter.layers),
            &accepts,
        )?;
        Some(RayHit {
            collider: hit.entity,
            distance: hit.distance,
            normal: hit.normal,
        })
    }

    fn car(spec: &CarSpec) -> impl Bundle + use<> {
        let (hull, mass) = (spec.hull(), spec.mass());
        let size = 2.0 * hull.half_size;
        let cuboid = Collider::cuboid(size.x, size.y, size.z);
        (
            RigidBody::Dynamic,
            Collider::compound(vec![(hull.centre.to_bevy(), Quat::IDENTITY, cuboid)]),
            CollisionLayers::from_bits(CAR_LAYER, 0),
            (
                Mass(mass.total),
                CenterOfMass(mass.centre.to_bevy()),
                AngularInertia::new(mass.inertia.to_bevy()),
            ),
            (NoAutoMass, NoAutoCenterOfMass, NoAutoAngularInertia),
            Friction::new(Hull::FRICTION),
            Restitution::new(Hull::RESTITUTION),
            (GravityScale(0.0), SleepingDisabled, NoTransformEasing),
        )
    }

    fn deck(vertices: Vec<Vec3>, triangles: Vec<[u32; 3]>) -> Option<impl Bundle> {
        let flags = TrimeshFlags::FIX_INTERNAL_EDGES | TrimeshFlags::DELETE_DEGENERATE_TRIANGLES;
        Some((
            RigidBody::Static,
            CollisionLayers::from_bits(ROAD_LAYER, u32::MAX),
            Collider::try_trimesh_with_config(vertices, triangles, flags).ok()?,
        ))
    }
}

fn watch_clock(time: Res<Time<Physics>>, mut hosted: ResMut<Hosted>) {
    // Avian takes one more step after a pause begins, and one for each that the user adds by hand.
    hosted.is_paused = time.is_paused() && time.delta().is_zero();
    if time.relative_speed() != 1.0 {
        error_once!(
            "Switchback's cars need Avian's clock at its usual speed; for slow motion, slow `Time<Virtual>`"
        );
    }
}

fn read(
    mut cars: Query<(
        &mut Link,
        &LinearVelocity,
        &AngularVelocity,
        Has<RigidBodyDisabled>,
    )>,
) {
    for (mut link, linear, angular, is_disabled) in &mut cars {
        (link.velocities, link.is_disabled) = ([linear.0, angular.0], is_disabled);
    }
}

fn write(
    mut commands: Commands,
    mut cars: Query<(
        Entity,
        &Link,
        &mut LinearVelocity,
        &mut AngularVelocity,
        &CollisionLayers,
    )>,
) {
    for (entity, link, mut linear, mut angular, layers) in &mut cars {
        [linear.0, angular.0] = link.velocities;
        if layers.filters.0 != link.filter {
            commands
                .entity(entity)
                .insert(CollisionLayers::from_bits(CAR_LAYER, link.filter));
        }
    }
}
