//! The road that builds itself in front of the leader.

use crate::road::spawn_parts;
use crate::{PieceSetAsset, Race, RaceState, ToBevy};
use bevy::prelude::*;
use std::collections::BTreeMap;
use switchback_model::Part;
use switchback_sim::Goal;
use switchback_track::{Fork, PlacedPiece};

/// A road that is laid in front of its race's leader, in place of a [`Road`](crate::Road). It must have no parent,
/// and appears once a car is [`InRace`](crate::InRace).
#[derive(Component, Clone)]
#[require(Transform, Race, Laid)]
#[cfg_attr(feature = "render", require(Visibility))]
#[non_exhaustive]
pub struct RoadStreamer {
    /// The pieces that it is made of.
    pub pieces: Handle<PieceSetAsset>,
    /// What picks them. The same seed and kind of goal give the same road.
    pub seed: u64,
    /// What decides the race. In a Survival the road has no end, and falls away behind.
    pub goal: Goal,
}

impl RoadStreamer {
    /// A road of some pieces.
    pub fn new(pieces: Handle<PieceSetAsset>, seed: u64, goal: Goal) -> Self {
        Self { pieces, seed, goal }
    }
}

/// On the child of a [`RoadStreamer`] for each piece that is in play. Give it children to dress the piece.
#[derive(Component)]
pub struct LivePiece {
    placed: PlacedPiece,
    /// Its parts in its own space, if a shortcut has taken some of its barriers away.
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub(crate) opened: Option<Vec<Part>>,
}

impl LivePiece {
    /// Which piece it is, and where along the road.
    pub fn placed(&self) -> &PlacedPiece {
        &self.placed
    }
}

/// On the child of a [`RoadStreamer`] for each shortcut.
#[derive(Component)]
#[cfg_attr(
    not(any(feature = "avian", feature = "rapier", feature = "render")),
    expect(dead_code)
)]
pub(crate) struct Shortcut(pub Fork);

/// The children that a streamer has.
#[derive(Component, Default)]
pub(crate) struct Laid {
    /// By each piece's index in the road: its entity, and how many shortcuts open it.
    pieces: BTreeMap<usize, (Entity, usize)>,
    shortcuts: Vec<Entity>,
}

/// Keeps each streamer's children in step with its race's road.
pub(crate) fn lay(
    mut commands: Commands,
    mut streamers: Query<(Entity, Ref<RaceState>, &mut Laid), With<RoadStreamer>>,
) {
    for (entity, race, mut laid) in &mut streamers {
        let (Some(streamer), road) = (race.streamer(), race.road()) else {
            continue;
        };
        let openings = |placed: &PlacedPiece| {
            road.forks()
                .iter()
                .filter(|fork| placed.is_opened_by(fork))
                .count()
        };
        let first = streamer.live().next().map_or(0, PlacedPiece::index);
        let is_gone = |index: &usize, _: &mut _| race.is_added() || *index < first;
        for (_, (piece, _)) in laid.pieces.extract_if(.., is_gone) {
            commands.entity(piece).try_despawn();
        }
        for shortcut in laid.shortcuts.extract_if(.., |_| race.is_added()) {
            commands.entity(shortcut).try_despawn();
        }

        let has_new_shortcut = laid.shortcuts.len() < road.forks().len();
        for placed in streamer.live() {
            match laid.pieces.get(&placed.index()) {
                Some(&(old, known)) if has_new_shortcut && known != openings(placed) => {
                    commands.entity(old).try_despawn()
                }
                Some(_) => continue,
                None => {}
            }
            let openings = openings(placed);
            let opened = (openings > 0).then(|| {
                let to_own = |part: Part| Part {
                    mesh: part.mesh.transformed(placed.transform().inverse()),
                    ..part
                };
                placed.parts(road).into_iter().map(to_own).collect()
            });
            let mut piece = spawn_parts(&mut commands, entity, placed.transform().to_bevy());
            piece.insert(LivePiece {
                placed: placed.clone(),
                opened,
            });
            laid.pieces.insert(placed.index(), (piece.id(), openings));
        }
        for fork in road.forks().iter().skip(laid.shortcuts.len()) {
            let mut shortcut = spawn_parts(&mut commands, entity, Transform::IDENTITY);
            laid.shortcuts
                .push(shortcut.insert(Shortcut(fork.clone())).id());
        }
    }
}

pub(crate) fn clear(
    removed: On<Remove, RoadStreamer>,
    mut commands: Commands,
    mut streamers: Query<&mut Laid>,
) {
    if let Ok(mut laid) = streamers.get_mut(removed.entity) {
        let Laid { pieces, shortcuts } = std::mem::take(&mut *laid);
        for child in pieces
            .into_values()
            .map(|(piece, _)| piece)
            .chain(shortcuts)
        {
            commands.entity(child).try_despawn();
        }
    }
}
