//! The road of a track.

use crate::space::Space;
use crate::{ToBevy, TrackAsset};
use bevy::prelude::*;
use std::sync::Arc;

/// Metres from the world's origin beyond which a track's coordinates are taken for survey data.
const FAR: f64 = 10_000.0;

/// A track's road, which must have no parent. Add a [`Race`](crate::Race) to race on it.
///
/// The track's coordinates are in this entity's space, which may be moved and turned about Y, but not scaled. A track
/// that lies over 10 km from its origin, as survey data does, is centred on the entity.
#[derive(Component, Clone)]
#[require(Transform, RoadStyle)]
#[cfg_attr(feature = "render", require(Visibility))]
pub struct Road(pub Handle<TrackAsset>);

/// What a [`Road`] adds to the world.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RoadStyle {
    /// The road, its barriers and its hazards.
    #[default]
    RoadOnly,
    /// Those, on the game's land, among its scenery.
    Island,
    /// No mesh, and in a host's physics no collider. The road only guides rivals, counts laps and rescues cars, over
    /// ground of your own. That must be within a metre of the road's height. Give its points `Edge::Verge` wherever
    /// your world has no barrier, or the road's unseen ones will hold the cars in.
    Guide,
}

/// On a road whose track has loaded.
#[derive(Component)]
pub(crate) struct LoadedRoad {
    pub asset: TrackAsset,
    pub style: RoadStyle,
    /// Where the origin of the road's own space is, in the entity's.
    pub origin: Vec3,
    /// The child that has the road's meshes and colliders, in the road's own space.
    pub parts: Entity,
}

impl LoadedRoad {
    pub fn road(&self) -> &Arc<switchback_track::Road> {
        self.asset.track().road()
    }

    pub fn space(&self, transform: &Transform) -> Space {
        Space::new(transform, self.origin)
    }
}

/// Spawns a child to hold parts of a road.
pub(crate) fn spawn_parts<'a>(
    commands: &'a mut Commands,
    parent: Entity,
    transform: Transform,
) -> EntityCommands<'a> {
    #[cfg(feature = "render")]
    let transform = (transform, Visibility::default());
    commands.spawn((transform, ChildOf(parent)))
}

/// Builds each road once its track has loaded, and again when that or its style changes.
pub(crate) fn load(
    mut commands: Commands,
    tracks: Res<Assets<TrackAsset>>,
    roads: Query<(Entity, &Road, &RoadStyle, Option<&LoadedRoad>)>,
) {
    for (entity, road, &style, loaded) in &roads {
        let Some(asset) = tracks.get(&road.0) else {
            continue;
        };
        let road = asset.track().road();
        if let Some(loaded) = loaded {
            if Arc::ptr_eq(loaded.road(), road) && loaded.style == style {
                continue;
            }
            commands.entity(loaded.parts).try_despawn();
        }
        let origin = match road.origin().length() < FAR {
            true => road.origin().as_vec3().to_bevy(),
            false => Vec3::ZERO,
        };
        let parts = spawn_parts(&mut commands, entity, Transform::from_translation(origin)).id();
        commands.entity(entity).insert(LoadedRoad {
            asset: asset.clone(),
            style,
            origin,
            parts,
        });
    }
}

pub(crate) fn unload(removed: On<Remove, Road>, mut commands: Commands, roads: Query<&LoadedRoad>) {
    if let Ok(loaded) = roads.get(removed.entity) {
        commands.entity(loaded.parts).try_despawn();
        commands.entity(removed.entity).try_remove::<LoadedRoad>();
    }
}
