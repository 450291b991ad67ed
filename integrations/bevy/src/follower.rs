//! A car on a path, with no physics.

use crate::road::LoadedRoad;
use crate::{CarStatus, InRace};
use bevy::prelude::*;
use std::sync::Arc;
use switchback_cinema::{Drive, Speeds};
use switchback_sim::{Body, CarSpec, Stance, TICK};
use switchback_track::Road;

/// Moves a [`Car`](crate::Car) that is in no race along a road's centre line, with its wheels steered and its body
/// on its springs. In a host's physics it pushes other bodies, and nothing moves it.
#[derive(Component, Clone)]
#[non_exhaustive]
pub struct PathFollower {
    /// The entity of the [`Road`](crate::Road).
    pub road: Entity,
    /// Its speed and its slide at each time. A change works the whole drive out again, so give it keys rather than
    /// change it on every frame. Without `seconds` the car keeps its place; with them, it keeps its time.
    pub speeds: Speeds,
    /// The seconds after which it starts again. With none, that is once along the road at its first speed.
    pub seconds: Option<f64>,
    /// The seconds that have been played. Set it to scrub.
    pub time: f64,
}

impl PathFollower {
    /// Follows a road again and again at one speed, in m/s.
    pub fn steady(road: Entity, speed: f64) -> Self {
        Self {
            road,
            speeds: Speeds::steady(speed),
            seconds: None,
            time: 0.0,
        }
    }

    /// Follows a road at changing speeds, and starts again after some seconds.
    pub fn keyed(road: Entity, speeds: Speeds, seconds: f64) -> Self {
        Self {
            road,
            speeds,
            seconds: Some(seconds),
            time: 0.0,
        }
    }
}

/// A follower's whole motion, unless it has none, and what that was worked out from.
#[derive(Component)]
pub(crate) struct Plan {
    drive: Option<Drive>,
    road: Arc<Road>,
    spec: Arc<CarSpec>,
    follower: PathFollower,
}

pub(crate) fn plan(
    mut commands: Commands,
    roads: Query<&LoadedRoad>,
    mut followers: Query<(Entity, &mut PathFollower, &CarStatus, Option<&Plan>)>,
) {
    for (entity, mut follower, status, plan) in &mut followers {
        let Ok(road) = roads.get(follower.road).map(LoadedRoad::road) else {
            continue;
        };
        let is_planned = plan.is_some_and(|plan| {
            let is_same = plan.follower.speeds == follower.speeds
                && plan.follower.seconds == follower.seconds;
            Arc::ptr_eq(&plan.road, road)
                && Arc::ptr_eq(&plan.spec, &status.spec)
                && (is_same || !follower.is_changed())
        });
        if is_planned {
            continue;
        }
        let once_along = road.length() / follower.speeds.at(0.0).0.speed.abs();
        let drive = Drive::new(
            road,
            &status.spec,
            follower.speeds.clone(),
            follower.seconds.unwrap_or(once_along),
        );
        if let (Some(old), Ok(new), None) = (
            plan.and_then(|plan| plan.drive.as_ref()),
            &drive,
            follower.seconds,
        ) {
            follower.time *= new.seconds() / old.seconds();
        }
        commands.entity(entity).insert(Plan {
            drive: drive
                .inspect_err(|error| error!("{entity} cannot follow its path: {error}"))
                .ok(),
            road: road.clone(),
            spec: status.spec.clone(),
            follower: PathFollower::clone(&follower),
        });
    }
}

pub(crate) fn advance(
    roads: Query<(&LoadedRoad, &Transform)>,
    mut followers: Query<(&mut PathFollower, &Plan, &mut CarStatus), Without<InRace>>,
) {
    for (mut follower, plan, mut status) in &mut followers {
        let (Some(drive), Ok((road, transform))) = (&plan.drive, roads.get(follower.road)) else {
            status.stop();
            continue;
        };
        let time = (follower.time + f64::from(TICK)).rem_euclid(drive.seconds());
        follower.time = if time.is_finite() { time } else { 0.0 };

        let pose = drive.at(follower.time);
        let (_, rotation, position) = (pose.ground() * pose.body).to_scale_rotation_translation();
        let body = road
            .space(transform)
            .body(&Body::new(position, rotation, pose.speed as f32));
        let mut stance = Stance::new(&status.spec, &body, &status.vehicle);
        stance.wheels = pose.wheels();
        let to_car = pose.body.inverse();
        for wheel in &mut stance.wheels {
            wheel.hub = to_car.transform_point3(wheel.hub);
        }
        let has_jumped =
            body.position.distance(status.body().position) > 2.0 + 2.0 * body.speed() * TICK;
        if has_jumped {
            status.stances = [stance; 2];
        } else {
            status.advance(stance);
        }
    }
}
