//! Many characters in few draws, each still moving on its own.

pub(crate) mod act;
mod cast;
mod character;
pub(crate) mod motion;
mod names;
mod wardrobe;

pub use act::{Act, Activity};
pub use cast::{Cast, CastOptions};
pub(crate) use character::Figure;
pub use character::{Character, CharacterError, CharacterSpec};

use glam::{Mat4, Quat, Vec3};
use motion::Motions;
use std::sync::Arc;
use switchback_model::{Model, ModelError, Pose, Transform};

/// How far a crowd's meshes are merged. Each step includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Merging {
    /// Each part of each character is a draw, with its own texture.
    None,
    /// One atlas, and a draw for each character.
    ByCharacter,
    /// A draw for all who wear one outfit.
    ByOutfit,
    /// As few draws as the limit on joints allows.
    #[default]
    Whole,
}

/// One of a crowd, within the model that holds them.
#[derive(Clone, Debug)]
pub(crate) struct Member {
    /// Which act is theirs.
    pub number: usize,
    /// The node that places them.
    pub root: usize,
    /// The index of the character that their outfit is made from.
    pub character: usize,
    pub motions: Arc<Motions>,
    /// For each of the nodes of `motions`, their own, unless nothing follows it.
    pub targets: Vec<Option<usize>>,
}

/// Characters, as models that each hold some of them.
#[derive(Clone, Debug, Default)]
pub struct Crowd {
    pub(crate) groups: Vec<(Model, Vec<Member>)>,
}

impl Crowd {
    /// `count` characters, who are dealt some models in turn. Each model is made a [`Character`],
    /// and one that has nothing to draw is passed over.
    pub fn new(
        outfits: &[Model],
        count: usize,
        merging: Merging,
        max_joints: usize,
    ) -> Result<Self, ModelError> {
        let character = |model| {
            Character::new(model, &CharacterSpec::default())
                .ok()
                .map(Arc::new)
        };
        let characters = Vec::from_iter(outfits.iter().filter_map(character));
        let cast = Cast::new(&characters, CastOptions::default())?;
        Self::of(&cast, &Vec::from_iter(0..count), merging, max_joints)
    }

    /// A member for each of `wearing`, which are indices of the cast's outfits, and wrap round.
    pub fn of(
        cast: &Cast,
        wearing: &[usize],
        merging: Merging,
        max_joints: usize,
    ) -> Result<Self, ModelError> {
        let kinds = || {
            wearing
                .iter()
                .filter_map(|kind| kind.checked_rem(cast.outfits.len()))
        };
        Cast::check_triangles(
            kinds()
                .map(|kind| cast.outfits[kind].merged.model.cost().triangles)
                .sum(),
        )?;
        let mut groups: Vec<(Model, Vec<Member>)> = Vec::new();
        for (number, kind) in kinds().enumerate() {
            let outfit = &cast.outfits[kind];
            let (group, rigged) = match merging {
                Merging::None => (number, &outfit.loose),
                Merging::ByCharacter => (number, &outfit.merged),
                Merging::ByOutfit => (kind, &outfit.merged),
                Merging::Whole => (0, &outfit.merged),
            };
            groups.resize_with(groups.len().max(group + 1), Default::default);
            let (model, members) = &mut groups[group];
            let name = format!("person-{}", number + 1);
            let root = model.attach(&rigged.model, &name, Mat4::IDENTITY).root;
            members.push(Member {
                number,
                root,
                character: outfit.character,
                motions: outfit.motions.clone(),
                targets: rigged
                    .targets
                    .iter()
                    .map(|&node| Some(root + 1 + node?))
                    .collect(),
            });
        }
        for (model, _) in groups.iter_mut().filter(|_| merging != Merging::None) {
            model.combine(max_joints)?;
        }
        Ok(Self { groups })
    }

    /// The crowd's models. Each part of each is one draw call.
    pub fn models(&self) -> impl Iterator<Item = &Model> {
        self.groups.iter().map(|group| &group.0)
    }

    /// A pose for each model, given an act for each member. A member with no act shrinks to
    /// nothing.
    pub fn poses(&self, acts: &[Act]) -> impl Iterator<Item = Pose<'_>> {
        const GONE: Transform = Transform {
            translation: Vec3::ZERO,
            rotation: Quat::IDENTITY,
            scale: Vec3::ZERO,
        };
        self.groups.iter().map(move |(model, members)| {
            let mut pose = Pose::new(model);
            for member in members {
                let act = acts.get(member.number);
                pose.set(member.root, act.map_or(GONE, |act| act.place));
                let locals = act.into_iter().flat_map(|act| member.motions.pose(act));
                for (target, local) in member.targets.iter().zip(locals) {
                    if let Some(node) = *target {
                        pose.set(node, local);
                    }
                }
            }
            pose
        })
    }
}
