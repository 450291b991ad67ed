//! The outfits that a crowd is dealt, with one atlas for them all.

use super::character::{Character, Figure};
use super::motion::Motions;
use super::wardrobe::{dress, tint};
use std::sync::Arc;
use switchback_model::{AtlasOptions, LeftOut, Model, ModelError, atlas};

/// How many outfits to make, and what each may cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CastOptions {
    /// How many outfits there are. With none, each character is one.
    pub outfits: Option<u32>,
    /// The most triangles in one outfit.
    pub triangles: Option<u32>,
    /// The longest side of the atlas, in pixels. With none it is [`CastOptions::ATLAS`].
    pub atlas: Option<u32>,
}

impl CastOptions {
    /// The longest side of the atlas by default, which every device that has WebGL2 can hold.
    pub const ATLAS: u32 = 2048;
    /// The most outfits, and the most characters that they are made from.
    pub const MAX_OUTFITS: u32 = switchback_track::StandCrowd::MAX_OUTFITS;
}

/// A model, and which of its nodes the character's motions move.
#[derive(Clone, Debug)]
pub(crate) struct Rigged {
    pub model: Model,
    /// For each of [`Motions::nodes`], its node here, unless nothing follows it.
    pub targets: Vec<Option<usize>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Outfit {
    /// The index of the character that it is made from.
    pub character: usize,
    pub motions: Arc<Motions>,
    pub figure: Figure,
    /// It as one skinned mesh on the atlas, within its budget.
    pub merged: Rigged,
    /// It with its own parts and textures.
    pub loose: Rigged,
}

/// Outfits made from some characters.
#[derive(Clone, Debug, Default)]
pub struct Cast {
    pub(crate) outfits: Vec<Outfit>,
    left_out: Vec<LeftOut>,
}

impl Cast {
    /// The most triangles in all the outfits, or in all of a crowd, in millions.
    pub const MAX_MILLIONS: usize = 10;

    pub(super) fn check_triangles(triangles: usize) -> Result<(), ModelError> {
        match triangles > Self::MAX_MILLIONS * 1_000_000 {
            true => Err(ModelError::TooMany(Self::MAX_MILLIONS, "million triangles")),
            false => Ok(()),
        }
    }

    /// Deals the characters out in turn. Each one's first outfit is as it was made, and its later
    /// ones have other parts and tints.
    pub fn new(characters: &[Arc<Character>], options: CastOptions) -> Result<Self, ModelError> {
        let count = options
            .outfits
            .map_or(characters.len(), |count| count as usize);
        let dealt = || characters.iter().enumerate().cycle().take(count);
        Self::check_triangles(dealt().map(|(_, own)| own.model.cost().triangles).sum())?;
        let dressed = |(number, (index, character)): (usize, (usize, &Arc<Character>))| {
            let (mut model, variant) = (character.model.clone(), number / characters.len());
            dress(&mut model, &character.choices, variant);
            tint(&mut model, &character.choices, variant, index);
            model
        };
        let loose = Vec::from_iter(dealt().enumerate().map(dressed));

        let (mut merged, mut packing) = (loose.clone(), AtlasOptions::default());
        let side = options.atlas.unwrap_or(CastOptions::ATLAS);
        (
            packing.max_size,
            packing.max_texture,
            packing.evens_extensions,
        ) = (Some(side), side, true);
        let mut cast = Self {
            left_out: atlas(&mut merged, &packing),
            outfits: Vec::new(),
        };
        for ((mut merged, loose), (index, character)) in merged.into_iter().zip(loose).zip(dealt())
        {
            merged.combine(usize::MAX)?;
            merged.simplify(options.triangles.map_or(usize::MAX, |most| most as usize));
            let rigged = |mut model: Model| {
                model.clips.clear();
                let places = model.prune();
                let targets = character
                    .motions
                    .nodes
                    .iter()
                    .map(|&node| places[node])
                    .collect();
                Rigged { model, targets }
            };
            cast.outfits.push(Outfit {
                character: index,
                motions: character.motions.clone(),
                figure: character.figure,
                merged: rigged(merged),
                loose: rigged(loose),
            });
        }
        Ok(cast)
    }

    /// Each outfit, standing at the origin.
    pub fn outfits(&self) -> impl ExactSizeIterator<Item = &Model> {
        self.outfits.iter().map(|outfit| &outfit.merged.model)
    }

    /// The materials that could not go in the atlas, each of which takes draws of its own.
    pub fn left_out(&self) -> &[LeftOut] {
        &self.left_out
    }
}
