//! Roads, the land round them, and pieces.

use super::mesh::{Drawable, Finish, Uploader, spawn_all};
use crate::road::{LoadedRoad, spawn_parts};
use crate::streamer::Shortcut;
use crate::{LivePiece, RoadStyle, ToBevy};
use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use std::sync::{Arc, Weak};
use switchback_content::scenery::{Land, Landscape, Layer, Mover};
use switchback_model::glam;
use switchback_track::{MeshOptions, Piece, Terrain};

/// Metres under a road's lowest point at which its banks end, when it has no land.
const BANK: f32 = 0.3;

/// One of the copies of a piece of scenery that moves, such as a bird or a windmill's sails.
#[derive(Component)]
pub(super) struct Moving(Arc<Mover>, usize);

pub(super) fn build(
    mut commands: Commands,
    mut uploader: Uploader,
    roads: Query<&LoadedRoad, Changed<LoadedRoad>>,
) {
    for loaded in &roads {
        match loaded.style {
            RoadStyle::Island => add_island(&mut commands, &mut uploader, loaded),
            RoadStyle::RoadOnly => {
                let (road, mut options) = (loaded.road(), MeshOptions::default());
                options.palette = loaded.asset.setting.colors().road;
                let model = road.model(&Terrain::level(road.bounds().0.y - BANK), &options);
                spawn_all(&mut commands, loaded.parts, uploader.model(&model));
            }
            RoadStyle::Guide => {}
        }
    }
}

fn add_island(commands: &mut Commands, uploader: &mut Uploader, loaded: &LoadedRoad) {
    let (road, setting, parts) = (loaded.road(), &loaded.asset.setting, loaded.parts);
    let land = Land::new(road, &Terrain::new(road), setting);
    let mut landscape = Landscape::new(road, &land, &setting.colors(), &default(), setting);
    landscape.merge_road();
    let chunks = [&landscape.chunks, &landscape.canopy]
        .into_iter()
        .flat_map(|chunks| chunks.meshes());
    for (layer, mesh) in chunks.flat_map(|chunk| chunk.layers()) {
        let finish = match layer {
            Layer::Emissive => Finish::Glowing,
            Layer::Water => Finish::Water,
            _ => Finish::Matt,
        };
        spawn_all(commands, parts, uploader.coloured(mesh, finish));
    }
    let finish = if landscape.has_sea {
        Finish::Water
    } else {
        Finish::Matt
    };
    let level = Transform::from_xyz(0.0, landscape.sea_level, 0.0);
    spawn_all(
        commands,
        parts,
        uploader
            .coloured(&landscape.sea, finish)
            .map(|sea| (sea, level, NotShadowCaster)),
    );

    for (path, model) in &setting.models {
        let drawables = uploader.model(model);
        for (_, place) in landscape.models.iter().filter(|own| own.0 == *path) {
            spawn_all(
                commands,
                parts,
                drawables.iter().map(|own| (own.clone(), place.to_bevy())),
            );
        }
    }
    // Steam and spray are left out, since they are solid without the game's own blending.
    for mover in landscape
        .movers
        .into_iter()
        .filter(|mover| mover.opacity >= 1.0)
        .map(Arc::new)
    {
        let figure = [
            (&mover.figure.lit, Finish::Matt),
            (&mover.figure.emissive, Finish::Glowing),
        ];
        let drawables = figure.map(|(mesh, finish)| uploader.coloured(mesh, finish));
        for (index, place) in mover.transforms(0.0).enumerate() {
            let copy = spawn_parts(commands, parts, place.to_bevy())
                .insert(Moving(mover.clone(), index))
                .id();
            spawn_all(commands, copy, drawables.iter().flatten().cloned());
        }
    }
}

pub(super) fn move_scenery(time: Res<Time>, mut movers: Query<(&Moving, &mut Transform)>) {
    for (Moving(mover, index), mut transform) in &mut movers {
        let place = mover.transforms(time.elapsed_secs_f64()).nth(*index);
        *transform = place.unwrap_or(glam::Mat4::IDENTITY).to_bevy();
    }
}

pub(super) fn build_pieces(
    mut commands: Commands,
    mut uploader: Uploader,
    mut uploaded: Local<Vec<(Weak<Piece>, Vec<Drawable>)>>,
    pieces: Query<(Entity, &LivePiece), Added<LivePiece>>,
    shortcuts: Query<(Entity, &Shortcut), Added<Shortcut>>,
) {
    uploaded.retain(|known| known.0.strong_count() > 0);
    for (entity, live) in &pieces {
        let piece = live.placed().piece();
        let known = uploaded
            .iter()
            .find(|known| known.0.as_ptr() == Arc::as_ptr(piece));
        let drawables = match (&live.opened, known) {
            (Some(parts), _) => parts
                .iter()
                .filter_map(|part| uploader.part(part))
                .collect(),
            (None, Some(known)) => known.1.clone(),
            (None, None) => {
                let drawables = uploader.model(piece.model());
                uploaded.push((Arc::downgrade(piece), drawables.clone()));
                drawables
            }
        };
        spawn_all(&mut commands, entity, drawables);
    }
    for (entity, shortcut) in &shortcuts {
        spawn_all(
            &mut commands,
            entity,
            uploader.coloured(&shortcut.0.mesh(&default()), Finish::Matt),
        );
    }
}
