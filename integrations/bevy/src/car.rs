//! The car, and where it is drawn.

use crate::space::{Space, body_at};
use crate::{Blend, CarAsset, Driver, Hosted, InRace, PathFollower, RaceState, ToBevy};
use bevy::prelude::*;
use std::sync::Arc;
use switchback_sim::{Body, CarSpec, Controls, Stance, Vehicle};

/// A raycast car. It faces its own **+Z**, as a glTF model does, and must have no parent.
///
/// It moves if it is [`InRace`], if it is a [`PathFollower`](crate::PathFollower), or if it is a body in a host's
/// physics. The plugin writes its `Transform`; write that yourself to put the car somewhere else, at rest.
#[derive(Component, Clone)]
#[require(Transform, CarControls, Driver)]
#[cfg_attr(feature = "render", require(Visibility))]
pub struct Car(pub Handle<CarAsset>);

/// What a person is pressing for a car. A [`Player`](crate::Player) fills it in. Without one, write it in `Update`
/// or in `FixedFirst`.
#[derive(Component, Clone, Copy, Default, Deref, DerefMut)]
pub struct CarControls(pub Controls);

/// Makes a descendant of a [`Car`] follow one of its wheels: 0 is front left, 1 front right, 2 rear left and 3 rear
/// right. The wheel's hub is its origin, and its axle is X.
#[derive(Component, Clone, Copy)]
#[require(Transform)]
pub struct CarWheel(pub usize);

/// A car as its last tick left it. It is added once the car's asset has loaded.
#[derive(Component)]
pub struct CarStatus {
    pub(crate) spec: Arc<CarSpec>,
    pub(crate) vehicle: Vehicle,
    /// The space that the vehicle's points and forces are in.
    pub(crate) space: Space,
    /// In the world, before the last tick and after it.
    pub(crate) stances: [Stance; 2],
    /// What the plugin last wrote to the car's transform. Any other value is the user's.
    written: Transform,
}

impl CarStatus {
    /// The car's values.
    pub fn spec(&self) -> &CarSpec {
        &self.spec
    }

    /// Where the car is in the world, and how it moves.
    pub fn body(&self) -> &Body {
        &self.stances[1].body
    }

    /// Its drift, its boost and its wheels. In a race, their points and forces are in the road's space.
    pub fn vehicle(&self) -> &Vehicle {
        &self.vehicle
    }

    /// The car in the world, from before its last tick, at `blend` 0, to after it, at 1.
    pub fn stance(&self, blend: f32) -> Stance {
        self.stances[0].blend(&self.stances[1], blend)
    }

    /// Takes the stance that a tick has ended in.
    pub(crate) fn advance(&mut self, stance: Stance) {
        self.stances = [self.stances[1], stance];
    }

    /// Puts the car somewhere, with no motion drawn on the way.
    pub(crate) fn cut_to(&mut self, body: &Body) {
        self.stances = [Stance::new(&self.spec, body, &self.vehicle); 2];
    }

    /// Brings the car to rest where it is.
    pub(crate) fn stop(&mut self) {
        let Body {
            position, rotation, ..
        } = *self.body();
        self.cut_to(&Body::new(position, rotation, 0.0));
    }

    fn write(&mut self, body: &Body, transform: &mut Transform) {
        *transform = body.to_bevy().with_scale(transform.scale);
        self.written = *transform;
    }
}

/// Gives each car its status once its asset has loaded, and its new values when that changes.
pub(crate) fn load(
    mut commands: Commands,
    assets: Res<Assets<CarAsset>>,
    mut cars: Query<(Entity, &Car, &Transform, Option<&mut CarStatus>)>,
) {
    for (entity, car, transform, status) in &mut cars {
        let Some(CarAsset { spec, .. }) = assets.get(&car.0) else {
            continue;
        };
        match status {
            Some(status) if Arc::ptr_eq(&status.spec, spec) => {}
            Some(mut status) => status.spec = spec.clone(),
            None => {
                let vehicle = Vehicle::new(spec);
                commands.entity(entity).insert(CarStatus {
                    spec: spec.clone(),
                    vehicle,
                    space: Space::default(),
                    stances: [Stance::new(spec, &body_at(transform), &vehicle); 2],
                    written: *transform,
                });
            }
        }
    }
}

pub(crate) fn unload(removed: On<Remove, Car>, mut commands: Commands) {
    commands
        .entity(removed.entity)
        .try_remove::<(CarStatus, InRace)>();
}

/// Stops each car that nothing is moving, such as one that waits for its race.
pub(crate) fn rest(
    hosted: Option<Res<Hosted>>,
    races: Query<&RaceState>,
    mut cars: Query<(Entity, &mut CarStatus, Option<&InRace>, Has<PathFollower>)>,
) {
    for (entity, mut status, race, is_follower) in &mut cars {
        let is_moved = match race {
            Some(race) => races
                .get(race.0)
                .is_ok_and(|race| race.car(entity).is_some()),
            None => is_follower || hosted.is_some(),
        };
        if !is_moved {
            status.stop();
        }
    }
}

/// Moves each car whose transform the user has written.
pub(crate) fn notice_moves(
    mut cars: Query<(Entity, &Transform, &mut CarStatus, Option<&InRace>)>,
    mut races: Query<&mut RaceState>,
) {
    for (entity, transform, mut status, race) in &mut cars {
        let pose = |own: &Transform| (own.translation, own.rotation);
        if pose(transform) == pose(&status.written) || !transform.is_finite() {
            continue;
        }
        let body = body_at(transform);
        status.cut_to(&body);
        status.written = *transform;
        if let Some(mut race) = race.and_then(|race| races.get_mut(race.0).ok()) {
            race.place(entity, &body);
        }
    }
}

/// Puts each car where its last tick left it, for the fixed schedules and for a host's physics.
pub(crate) fn place_at_tick(mut cars: Query<(&mut CarStatus, &mut Transform)>) {
    for (mut status, mut transform) in &mut cars {
        let body = *status.body();
        status.write(&body, &mut transform);
    }
}

/// Puts each car and each wheel between the last two ticks.
pub(crate) fn interpolate(
    blend: Res<Blend>,
    mut cars: Query<(&mut CarStatus, &mut Transform)>,
    mut wheels: Query<(Entity, &CarWheel, &mut Transform), Without<CarStatus>>,
    between: Query<&Transform, (Without<CarStatus>, Without<CarWheel>)>,
    parents: Query<&ChildOf>,
) {
    let blend = blend.0;
    for (mut status, mut transform) in &mut cars {
        let body = status.stance(blend).body;
        status.write(&body, &mut transform);
    }
    for (entity, wheel, mut transform) in &mut wheels {
        let ancestors = || parents.iter_ancestors(entity);
        let Some((status, _)) = ancestors().find_map(|own| cars.get(own).ok()) else {
            continue;
        };
        let Some(pose) = status.stance(blend).wheels.get(wheel.0).copied() else {
            continue;
        };
        // In a model's scene, nodes with transforms of their own lie between a wheel and its car.
        let nodes = ancestors().map_while(|own| between.get(own).ok());
        let parent = nodes.fold(GlobalTransform::IDENTITY, |inner, outer| {
            GlobalTransform::from(*outer) * inner
        });
        let local = GlobalTransform::from(pose.transform(0.0).to_bevy()).reparented_to(&parent);
        *transform = local.with_scale(transform.scale);
    }
}
