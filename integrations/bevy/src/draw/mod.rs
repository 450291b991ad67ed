//! The meshes, materials and lights of cars and roads.

mod car;
mod fixtures;
mod gizmos;
mod mesh;
mod road;
mod sky;

pub use car::{OwnModel, Paint};
pub use gizmos::ForceGizmos;
pub use sky::Sky;

use crate::SwitchbackSystems::Present;
use bevy::prelude::*;

pub(crate) fn add_systems(app: &mut App) {
    let build = (
        car::build,
        road::build,
        road::build_pieces,
        fixtures::build,
        sky::build,
    );
    let pose = (car::pose, road::move_scenery, fixtures::pose, sky::add_fog);
    app.add_systems(RunFixedMainLoop, (build, pose).chain().in_set(Present))
        .add_observer(car::clear::<Remove, crate::Car>)
        .add_observer(car::clear::<Add, OwnModel>)
        .add_observer(fixtures::clear)
        .add_observer(sky::clear);
    if app.world().contains_resource::<GizmoConfigStore>() {
        app.add_systems(RunFixedMainLoop, gizmos::draw.in_set(Present));
    }
}
