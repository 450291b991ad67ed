//! The two halves of a tick, on either side of the engine's step.

use super::{CAR_LAYER, Engine, GroundSurface, Link, ROAD_LAYER, RayFilter};
use crate::space::{Space, body_at};
use crate::{
    Car, CarControls, CarStatus, ChaseCamera, InRace, PathFollower, RaceState, ToBevy, ToKit,
};
use bevy::ecs::system::{StaticSystemParam, SystemParam};
use bevy::prelude::*;
use switchback_sim::{Body, Ground, Hit, Stance, Vantage, glam};

/// More metres than a car goes in a tick. One that the engine reports further off has been put there.
const JUMP: f32 = 3.0;
/// Metres by which a rescue lifts a car that is in no race.
const LIFT: f32 = 1.0;
/// Metres that a camera keeps from what would hide its car.
const CAMERA_MARGIN: f32 = 0.4;

/// The user's colliders.
#[derive(SystemParam)]
pub(super) struct Colliders<'w, 's, E: Engine> {
    rays: StaticSystemParam<'w, 's, <E as Engine>::Rays>,
    parents: Query<'w, 's, &'static ChildOf>,
    cars: Query<'w, 's, (), With<Car>>,
    surfaces: Query<'w, 's, &'static GroundSurface>,
}

impl<E: Engine> Colliders<'_, '_, E> {
    /// An entity, and then its ancestors.
    fn lineage(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        std::iter::once(entity).chain(self.parents.iter_ancestors(entity))
    }

    /// The first thing along a ray in the world that is no part of a car.
    fn cast(
        &self,
        origin: Vec3,
        direction: Vec3,
        reach: f32,
        layers: u32,
        is_static_only: bool,
    ) -> Option<Hit> {
        let ray = Ray3d::new(
            origin,
            Dir3::new(direction).ok().filter(|_| origin.is_finite())?,
        );
        let accepts = &|collider| !self.lineage(collider).any(|own| self.cars.contains(own));
        let hit = E::cast(
            &self.rays,
            ray,
            reach,
            RayFilter {
                layers,
                is_static_only,
                accepts,
            },
        )?;
        let surface = self
            .lineage(hit.collider)
            .find_map(|own| self.surfaces.get(own).ok());
        Some(Hit::new(
            hit.distance,
            hit.normal.try_normalize()?.to_kit(),
            surface.map(|own| own.0).unwrap_or_default(),
        ))
    }
}

/// The user's colliders, as seen from a road's space.
struct GroundIn<'a, 'w, 's, E: Engine>(&'a Colliders<'w, 's, E>, Space);

impl<E: Engine> Ground for GroundIn<'_, '_, '_, E> {
    fn cast(&self, origin: glam::Vec3, direction: glam::Vec3, reach: f32) -> Option<Hit> {
        self.cast_in(u32::MAX, origin, direction, reach)
    }

    fn cast_past_road(&self, origin: glam::Vec3, direction: glam::Vec3, reach: f32) -> Option<Hit> {
        self.cast_in(!ROAD_LAYER, origin, direction, reach)
    }
}

impl<E: Engine> GroundIn<'_, '_, '_, E> {
    fn cast_in(
        &self,
        layers: u32,
        origin: glam::Vec3,
        direction: glam::Vec3,
        reach: f32,
    ) -> Option<Hit> {
        let Self(colliders, space) = self;
        let mut hit = colliders.cast(
            space.point(origin).to_bevy(),
            (space.rotation * direction).to_bevy(),
            reach,
            layers,
            false,
        )?;
        hit.normal = space.rotation.inverse() * hit.normal;
        Some(hit)
    }
}

impl Link {
    /// Takes a body's velocities for the step.
    fn launch(&mut self, body: &Body, filter: u32) {
        (self.velocities, self.filter) = (velocities(body), filter);
    }

    /// The body that the engine's step left.
    fn body(&self, transform: &Transform) -> Body {
        if self.is_disabled {
            return body_at(transform);
        }
        let [velocity, spin] = self.velocities.map(Vec3::to_kit);
        Body {
            velocity,
            spin,
            ..body_at(transform)
        }
    }
}

fn velocities(body: &Body) -> [Vec3; 2] {
    [body.velocity.to_bevy(), body.spin.to_bevy()]
}

type Free = (Without<InRace>, Without<PathFollower>);

/// Gives each car any velocity that the user has given its rigid body since the last tick.
pub(super) fn take_user_velocities(
    mut cars: Query<(Entity, &Link, &mut CarStatus, Option<&InRace>)>,
    mut races: Query<&mut RaceState>,
) {
    for (entity, link, mut status, race) in &mut cars {
        if link.velocities == link.left || !link.velocities.iter().all(|own| own.is_finite()) {
            continue;
        }
        let body = &mut status.stances[1].body;
        [body.velocity, body.spin] = link.velocities.map(Vec3::to_kit);
        if let Some(mut race) = race.and_then(|race| races.get_mut(race.0).ok())
            && let Some(id) = race.car(entity).map(|car| car.id())
        {
            let in_road = race.space.inverse().body(body);
            race.race_mut()
                .set_velocity(id, in_road.velocity, in_road.spin);
        }
    }
}

/// Makes path followers solid, and keeps cars that are waiting for their race out of the way.
pub(super) fn hold(
    mut cars: Query<(&mut Link, Has<InRace>), Or<(With<InRace>, With<PathFollower>)>>,
) {
    for (mut link, is_entered) in &mut cars {
        link.filter = if is_entered { 0 } else { u32::MAX };
    }
}

pub(super) fn begin_races<E: Engine>(
    colliders: Colliders<E>,
    controls: Query<&CarControls>,
    mut races: Query<&mut RaceState>,
    mut links: Query<&mut Link>,
) {
    for mut race in &mut races {
        let (inputs, space) = (race.inputs(&controls), race.space);
        let bodies = Vec::from_iter(race.heat.begin_tick(&inputs, &GroundIn(&colliders, space)));
        for (asked, &entity) in bodies.iter().zip(race.entities()) {
            let unless = |hits: bool, layers: u32| if hits { 0 } else { layers };
            let filter = !(unless(asked.is_solid, u32::MAX)
                | unless(asked.hits_cars, CAR_LAYER)
                | unless(asked.hits_road, ROAD_LAYER));
            if let Ok(mut link) = links.get_mut(entity) {
                link.launch(&space.body(&asked.body), filter);
            }
        }
    }
}

pub(super) fn end_races(
    mut races: Query<&mut RaceState>,
    cars: Query<(&Link, &Transform, &CarStatus)>,
) {
    for mut race in &mut races {
        let mut bodies = Vec::from_iter(race.cars().iter().map(|car| *car.body()));
        for (id, in_road) in bodies.iter_mut().enumerate() {
            let entity = race.entities()[id];
            let Ok((link, transform, status)) = cars.get(entity) else {
                continue;
            };
            let body = link.body(transform);
            if body.position.distance(status.body().position) > JUMP {
                race.place(entity, &body);
            }
            *in_road = race.space.inverse().body(&body);
        }
        race.heat.end_tick(bodies);
    }
}

pub(super) fn begin_free_cars<E: Engine>(
    colliders: Colliders<E>,
    mut cars: Query<(&mut CarStatus, &mut Link, &CarControls), Free>,
) {
    for (mut status, mut link, controls) in &mut cars {
        let (body, status) = (*status.body(), &mut *status);
        status.space = Space::default();
        let ground = GroundIn(&colliders, status.space);
        let was_rescue_held = status.vehicle.controls().rescue;
        let forces = status
            .vehicle
            .step(&status.spec, &body, controls.0, glam::Vec3::Y, &ground);
        link.launch(&body.accelerated(status.spec.mass(), &forces), u32::MAX);
        link.is_rescued = controls.rescue && !was_rescue_held;
    }
}

pub(super) fn end_free_cars(mut cars: Query<(&mut CarStatus, &Link, &Transform), Free>) {
    for (mut status, link, transform) in &mut cars {
        let body = link.body(transform);
        if link.is_rescued {
            // With no road to go back to, the car is put on its wheels where it is.
            let nose = body.forward();
            let upright = glam::Quat::from_rotation_y(nose.x.atan2(nose.z));
            status.cut_to(&Body::new(
                body.position + glam::Vec3::Y * LIFT,
                upright,
                0.0,
            ));
        } else if body.position.distance(status.body().position) > JUMP {
            status.cut_to(&body);
        } else if body.velocity.is_finite() && body.spin.is_finite() && transform.is_finite() {
            let stance = Stance::new(&status.spec, &body, &status.vehicle);
            status.advance(stance);
        }
    }
}

/// Leaves each rigid body with the velocities that the rules gave its car.
pub(super) fn leave(mut cars: Query<(&mut Link, &CarStatus)>) {
    for (mut link, status) in &mut cars {
        link.velocities = velocities(status.body());
        link.left = link.velocities;
    }
}

/// Brings each camera in front of any fixed collider that would hide its car.
pub(super) fn keep_cameras_clear<E: Engine>(
    colliders: Colliders<E>,
    mut cameras: Query<(&ChaseCamera, &mut Transform), Without<CarStatus>>,
    cars: Query<(&CarStatus, &Transform)>,
) {
    for (camera, mut transform) in &mut cameras {
        let Ok((status, car)) = cars.get(camera.car) else {
            continue;
        };
        let roof = car.translation + car.up() * status.spec().body().size[1];
        let (direction, distance) = (transform.translation - roof).normalize_and_length();
        if !matches!(camera.vantage, Vantage::Bonnet(_))
            && let Some(hit) =
                colliders.cast(roof, direction, distance + CAMERA_MARGIN, u32::MAX, true)
        {
            transform.translation = roof + direction * (hit.distance - CAMERA_MARGIN).max(0.0);
        }
    }
}
