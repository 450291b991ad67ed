//! What stands on a road and is part of its race: hazards, and the signs of forks.

use super::mesh::{Finish, Uploader, spawn_all};
use crate::road::{LoadedRoad, spawn_parts};
use crate::{Blend, RaceState, RoadStreamer, RoadStyle, ToBevy};
use bevy::prelude::*;
use switchback_content::scenery::{HazardModel, Setting, fork_sign};
use switchback_model::glam;
use switchback_sim::TICK;
use switchback_track::{Hazard, Road, Side};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Hazard(Hazard),
    /// With the side of its side road, and the metres that the road reaches each way.
    Sign(Side, f32),
}

/// A fixture, and its place in its road's space.
type Fixture = (Kind, glam::Mat4);

/// On a road: the fixtures that are drawn, and the entity that they are children of.
#[derive(Component)]
pub(super) struct Shown(Vec<(Fixture, Entity)>, Entity);

/// The part of a hazard that moves, or its lamps, and the entity of its road.
#[derive(Component)]
pub(super) struct Timed {
    hazard: Hazard,
    is_lamps: bool,
    road: Entity,
}

fn fixtures(main: &Road) -> Vec<Fixture> {
    let hazards = main.with_side_roads().flat_map(|road| {
        road.hazards().iter().map(|hazard| {
            let aside = glam::Mat4::from_translation(glam::Vec3::X * hazard.offset);
            (
                Kind::Hazard(*hazard),
                road.at(hazard.distance).frame() * aside,
            )
        })
    });
    let signs = main.forks().iter().map(|fork| {
        let station = main.at(fork.sign);
        let reach = station.reach(Side::Left).max(station.reach(Side::Right));
        (Kind::Sign(fork.sides[0], reach), station.frame())
    });
    hazards.chain(signs).collect()
}

/// Keeps each road's fixtures in step with it, since a road of pieces gains and loses them.
pub(super) fn build(
    mut commands: Commands,
    mut uploader: Uploader,
    mut roads: Query<
        (
            Entity,
            Option<&LoadedRoad>,
            Option<&RaceState>,
            Option<&mut Shown>,
        ),
        Or<(Changed<LoadedRoad>, With<RoadStreamer>)>,
    >,
) {
    for (entity, loaded, race, shown) in &mut roads {
        let (wanted, parent) = match (loaded, race) {
            (Some(loaded), _) if loaded.style == RoadStyle::Guide => continue,
            (Some(loaded), _) => (fixtures(loaded.road()), loaded.parts),
            (None, race) => (
                race.map(|race| fixtures(race.road())).unwrap_or_default(),
                entity,
            ),
        };
        let mut kept = shown
            .filter(|shown| shown.1 == parent)
            .map(|mut shown| std::mem::take(&mut shown.0))
            .unwrap_or_default();
        for (_, gone) in kept.extract_if(.., |known| !wanted.contains(&known.0)) {
            commands.entity(gone).try_despawn();
        }
        for fixture in wanted {
            if kept.iter().all(|known| known.0 != fixture) {
                let theme = loaded.map_or_else(
                    || Setting::default().colors(),
                    |loaded| loaded.asset.setting.colors(),
                );
                let holder = spawn_parts(&mut commands, parent, fixture.1.to_bevy()).id();
                match fixture.0 {
                    Kind::Hazard(hazard) => {
                        let model = HazardModel::new(&hazard, &theme);
                        spawn_all(
                            &mut commands,
                            holder,
                            uploader.coloured(&model.fixed, Finish::Matt),
                        );
                        for (mesh, finish, is_lamps) in [
                            (&model.moving, Finish::Matt, false),
                            (&model.lamps, Finish::Glowing, true),
                        ] {
                            let timed = Timed {
                                hazard,
                                is_lamps,
                                road: entity,
                            };
                            spawn_all(
                                &mut commands,
                                holder,
                                uploader.coloured(mesh, finish).map(|own| (own, timed)),
                            );
                        }
                    }
                    Kind::Sign(side, reach) => {
                        let [frame, arrows] = fork_sign(side, reach, &theme);
                        spawn_all(
                            &mut commands,
                            holder,
                            uploader.coloured(&frame, Finish::Matt),
                        );
                        spawn_all(
                            &mut commands,
                            holder,
                            uploader.coloured(&arrows, Finish::Glowing),
                        );
                    }
                }
                kept.push((fixture, holder));
            }
        }
        commands.entity(entity).insert(Shown(kept, parent));
    }
}

pub(super) fn pose(
    (clock, blend): (Res<Time<Fixed>>, Res<Blend>),
    races: Query<&RaceState>,
    mut parts: Query<(&Timed, &mut Transform, &mut Visibility)>,
) {
    let behind = f64::from((1.0 - blend.0) * TICK);
    for (timed, mut transform, mut visibility) in &mut parts {
        let time = races
            .get(timed.road)
            .map_or(clock.elapsed_secs_f64(), |race| race.time())
            - behind;
        let pose = match timed.is_lamps {
            true => (HazardModel::glow(&timed.hazard, time) > 0.5).then_some(glam::Mat4::IDENTITY),
            false => HazardModel::pose(&timed.hazard, time),
        };
        visibility.set_if_neq(if pose.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(pose) = pose {
            *transform = pose.to_bevy();
        }
    }
}

/// A streamer's fixtures are its own children, so they do not go with a road's parts.
pub(super) fn clear(
    removed: On<Remove, RoadStreamer>,
    mut commands: Commands,
    mut roads: Query<&mut Shown>,
) {
    if let Ok(mut shown) = roads.get_mut(removed.entity) {
        for (_, fixture) in shown.0.drain(..) {
            commands.entity(fixture).try_despawn();
        }
    }
}
