//! The camera that follows a car.

use crate::{Blend, CarStatus, InRace, RaceState, ToBevy};
use bevy::prelude::*;
use switchback_sim::{self as sim, TICK, Vantage, glam};

/// The shape of the picture, for a camera that has not yet been told its own.
const ASPECT: f32 = 16.0 / 9.0;

/// Makes a camera that has no parent follow a [`Car`](crate::Car), as the game's does. It sets the camera's transform
/// and its field of view.
#[derive(Component, Clone, Copy)]
#[require(Transform)]
#[cfg_attr(feature = "render", require(Camera3d))]
pub struct ChaseCamera {
    /// The car's entity.
    pub car: Entity,
    /// From where it sees the car.
    pub vantage: Vantage,
    smoothed: sim::ChaseCamera,
}

impl ChaseCamera {
    /// A camera behind a car.
    pub fn new(car: Entity) -> Self {
        Self {
            car,
            vantage: Vantage::Behind,
            smoothed: default(),
        }
    }
}

type Cars<'w, 's> = Query<'w, 's, (&'static CarStatus, Option<&'static InRace>)>;

/// The race that a car is in, and the car as that has it.
fn racing<'a>(
    entity: Entity,
    entry: Option<&InRace>,
    races: &'a Query<&RaceState>,
) -> Option<(&'a RaceState, &'a sim::Car)> {
    let race = races.get(entry?.0).ok()?;
    Some((race, race.car(entity)?))
}

pub(crate) fn follow(mut cameras: Query<&mut ChaseCamera>, cars: Cars, races: Query<&RaceState>) {
    for mut camera in &mut cameras {
        let Ok((status, entry)) = cars.get(camera.car) else {
            continue;
        };
        match racing(camera.car, entry, &races) {
            Some((race, car)) => camera.smoothed.follow(race, car, TICK),
            None if entry.is_some() => camera.smoothed = default(),
            None => camera.smoothed.follow_body(
                status.spec(),
                status.body(),
                status.vehicle(),
                glam::Vec3::Y,
                TICK,
            ),
        }
    }
}

#[cfg(feature = "render")]
type Lens = Option<&'static mut Projection>;
#[cfg(not(feature = "render"))]
type Lens = ();

pub(crate) fn place(
    blend: Res<Blend>,
    mut cameras: Query<(&ChaseCamera, &mut Transform, Lens)>,
    cars: Cars,
    races: Query<&RaceState>,
) {
    let blend = blend.0;
    for (camera, mut transform, _lens) in &mut cameras {
        let Ok((status, entry)) = cars.get(camera.car) else {
            continue;
        };
        #[cfg(feature = "render")]
        let perspective = match _lens.map(Mut::into_inner) {
            Some(Projection::Perspective(perspective)) => Some(perspective),
            _ => None,
        };
        #[cfg(feature = "render")]
        let aspect = perspective.as_ref().map_or(ASPECT, |own| own.aspect_ratio);
        #[cfg(not(feature = "render"))]
        let aspect = ASPECT;

        let mut smoothed = camera.smoothed;
        smoothed.vantage = camera.vantage;
        let (view, space) = match racing(camera.car, entry, &races) {
            Some((race, car)) => (smoothed.view(race, car, blend, aspect), race.space),
            None => (
                smoothed.view_body(status.spec(), &status.stance(blend).body, blend, aspect),
                default(),
            ),
        };
        transform.translation = space.point(view.eye).to_bevy();
        transform.rotation = (space.rotation * view.rotation()).to_bevy();
        #[cfg(feature = "render")]
        if let Some(perspective) = perspective {
            perspective.fov = view.field_of_view;
        }
    }
}
