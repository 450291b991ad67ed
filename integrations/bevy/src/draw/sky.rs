//! The light of a track's theme, time of day and weather.

use crate::road::LoadedRoad;
use crate::{ChaseCamera, ToBevy};
use bevy::light::CascadeShadowConfigBuilder;
use bevy::prelude::*;
use switchback_content::scenery::{Lighting, Setting};

/// Bevy's lux for each unit of the game's sunlight, and its cd/m² for each unit of skylight, at its default exposure.
const SUN: f32 = 4200.0;
const AMBIENT: f32 = 1300.0;
/// Metres from the camera up to which there are shadows.
const SHADOWS: f32 = 150.0;

/// Lights the world as the game would light the road that it is on: a sun, the ambient light, the clear colour, and
/// fog for each [`ChaseCamera`]. On an entity with no [`Road`](crate::Road) it gives a clear day.
#[derive(Component, Clone, Copy, Default)]
#[require(Transform, Visibility)]
pub struct Sky;

/// On a sky: its light, and its sun's entity.
#[derive(Component)]
pub(super) struct Lit(Lighting, Entity);

pub(super) fn build(
    mut commands: Commands,
    skies: Query<
        (Entity, Option<&LoadedRoad>, Option<&Lit>),
        (With<Sky>, Or<(Added<Sky>, Changed<LoadedRoad>)>),
    >,
) {
    for (entity, road, lit) in &skies {
        if let Some(Lit(_, sun)) = lit {
            commands.entity(*sun).try_despawn();
        }
        let light = road
            .map_or_else(
                || Setting::default().colors(),
                |road| road.asset.setting.colors(),
            )
            .sky;
        let sun = commands.spawn((
            DirectionalLight {
                color: light.sunlight.to_bevy(),
                illuminance: SUN,
                shadow_maps_enabled: true,
                ..default()
            },
            CascadeShadowConfigBuilder {
                num_cascades: 2,
                first_cascade_far_bound: 30.0,
                maximum_distance: SHADOWS,
                ..default()
            }
            .build(),
            Transform::IDENTITY.looking_to(-light.to_sun.to_bevy(), Vec3::Y),
            ChildOf(entity),
        ));
        let sun = sun.id();
        commands.entity(entity).insert(Lit(light, sun));
        commands.insert_resource(ClearColor(haze(&light)));
        commands.insert_resource(GlobalAmbientLight {
            color: light.skylight.to_bevy(),
            brightness: AMBIENT,
            ..default()
        });
    }
}

/// One colour for the whole sky, which the fog must match.
fn haze(light: &Lighting) -> Color {
    light.horizon.mix(light.zenith, 0.4).to_bevy()
}

pub(super) fn add_fog(
    mut commands: Commands,
    skies: Query<Ref<Lit>>,
    cameras: Query<(Entity, Ref<ChaseCamera>)>,
) {
    let Some(lit) = skies.iter().next() else {
        return;
    };
    for (entity, _) in cameras
        .iter()
        .filter(|(_, camera)| camera.is_added() || lit.is_changed())
    {
        let end = lit.0.fog_distance;
        let falloff = FogFalloff::Linear {
            start: 0.15 * end,
            end,
        };
        commands.entity(entity).insert(DistanceFog {
            color: haze(&lit.0),
            falloff,
            ..default()
        });
    }
}

pub(super) fn clear(
    removed: On<Remove, Sky>,
    mut commands: Commands,
    skies: Query<&Lit>,
    cameras: Query<Entity, With<ChaseCamera>>,
) {
    if let Ok(Lit(_, sun)) = skies.get(removed.entity) {
        commands.entity(*sun).try_despawn();
        commands.entity(removed.entity).try_remove::<Lit>();
        for camera in &cameras {
            commands.entity(camera).try_remove::<DistanceFog>();
        }
    }
}
