//! Lines for the forces on a car.

use crate::{Blend, CarStatus, ToBevy};
use bevy::color::palettes::css::{DODGER_BLUE, LIME, RED, YELLOW};
use bevy::prelude::*;
use switchback_track::GRAVITY;

/// Seconds of travel that the arrow for velocity shows.
const TRAVEL: f32 = 0.25;

/// Draws the forces at each of a car's tyres: its load in green, its drive and braking in blue, and its sideways grip in
/// red. A yellow arrow shows the car's velocity.
#[derive(Component, Clone, Copy)]
pub struct ForceGizmos {
    /// Metres of arrow for a force that is the car's whole weight.
    pub scale: f32,
}

impl Default for ForceGizmos {
    fn default() -> Self {
        Self { scale: 6.0 }
    }
}

pub(super) fn draw(mut gizmos: Gizmos, blend: Res<Blend>, cars: Query<(&ForceGizmos, &CarStatus)>) {
    for (settings, status) in &cars {
        let (spec, stance) = (status.spec(), status.stance(blend.0));
        let metres_per_newton = settings.scale / (spec.mass().total * GRAVITY);
        for (index, wheel) in status.vehicle().wheels().iter().enumerate() {
            let Some(ground) = wheel.contact else {
                continue;
            };
            // The arrows start just outside the tyre, where the body does not hide them.
            let mut foot = stance.wheels[index].hub;
            foot.x += 0.3_f32.copysign(foot.x);
            foot.y -= 0.8 * spec.axles()[index / 2].radius;
            let foot = stance.body.transform().transform_point3(foot);
            for (force, colour) in [
                (ground.normal * wheel.load, LIME),
                (wheel.drive_force, DODGER_BLUE),
                (wheel.side_force, RED),
            ] {
                let tip = foot + status.space.rotation * force * metres_per_newton;
                gizmos.arrow(foot.to_bevy(), tip.to_bevy(), colour);
            }
        }
        let roof = stance.body.position + stance.body.up() * (spec.body().size[1] + 0.3);
        gizmos.arrow(
            roof.to_bevy(),
            (roof + stance.body.velocity * TRAVEL).to_bevy(),
            YELLOW,
        );
    }
}
