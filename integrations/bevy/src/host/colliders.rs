//! Colliders for our roads and our land, so that the user's bodies rest on them as the cars do.

use super::{Engine, GroundSurface};
use crate::road::LoadedRoad;
use crate::streamer::Shortcut;
use crate::{LivePiece, RoadStyle, ToBevy};
use bevy::prelude::*;
use switchback_model::Mesh;
use switchback_track::{Surface, Terrain};

fn add_mesh<E: Engine>(commands: &mut Commands, parent: Entity, mesh: &Mesh) {
    let vertices = mesh.vertices.iter().map(|vertex| vertex.position.to_bevy());
    if let Some(deck) = E::deck(vertices.collect(), mesh.indices.as_chunks().0.to_vec()) {
        commands.spawn((deck, Transform::IDENTITY, ChildOf(parent)));
    }
}

/// The vertices and the triangles of the ground that a race on our own physics has.
fn land(terrain: &Terrain) -> (Vec<Vec3>, Vec<[u32; 3]>) {
    let (columns, rows) = terrain.size();
    let vertex = |index: usize| {
        terrain
            .point(index % columns, index / columns)
            .with_y(terrain.floors()[index])
            .to_bevy()
    };
    let corners =
        (0..rows - 1).flat_map(|row| (0..columns - 1).map(move |column| row * columns + column));
    let triangles = corners.flat_map(|at| {
        [
            [at, at + columns, at + 1],
            [at + 1, at + columns, at + columns + 1],
        ]
    });
    (
        (0..columns * rows).map(vertex).collect(),
        triangles
            .map(|triangle| triangle.map(|index| index as u32))
            .collect(),
    )
}

pub(super) fn add_roads<E: Engine>(
    mut commands: Commands,
    roads: Query<&LoadedRoad, Changed<LoadedRoad>>,
) {
    for loaded in &roads {
        if loaded.style != RoadStyle::Guide {
            add_mesh::<E>(&mut commands, loaded.parts, &loaded.road().collision_mesh());
        }
        if loaded.style == RoadStyle::Island {
            let (vertices, triangles) = land(&Terrain::new(loaded.road()));
            if let Some(deck) = E::deck(vertices, triangles) {
                commands.spawn((
                    deck,
                    GroundSurface(Surface::Grass),
                    Transform::IDENTITY,
                    ChildOf(loaded.parts),
                ));
            }
        }
    }
}

pub(super) fn add_pieces<E: Engine>(
    mut commands: Commands,
    pieces: Query<(Entity, &LivePiece), Added<LivePiece>>,
    shortcuts: Query<(Entity, &Shortcut), Added<Shortcut>>,
) {
    for (entity, piece) in &pieces {
        let mesh = piece.placed().piece().collision_mesh();
        add_mesh::<E>(&mut commands, entity, &mesh);
    }
    for (entity, shortcut) in &shortcuts {
        add_mesh::<E>(&mut commands, entity, &shortcut.0.road().deck_mesh());
    }
}
