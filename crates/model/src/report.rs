//! What a model costs to draw, and why some of it could not be made cheaper.

use crate::{Model, Texture};
use indexmap::IndexSet;
use std::fmt;
use std::sync::Arc;

/// What an engine needs to draw a model once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// The draw calls: one for each part.
    pub draws: usize,
    /// The images, however many materials use each.
    pub textures: usize,
    /// The pixels in all the images.
    pub pixels: u64,
    /// The triangles in all the parts.
    pub triangles: usize,
    /// The joints in all the skins.
    pub joints: usize,
}

/// A material or a mesh that was carried over as it was.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LeftOut {
    /// The name of the material or the mesh, which may be empty.
    pub name: String,
    /// Why it was left out.
    pub reason: Reason,
}

/// Why something is kept apart.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// A material has a map whose longer side is this many pixels.
    Large(u32),
    /// A material's UVs reach over the edges of its maps.
    Tiles,
    /// A material is marked to keep its own maps.
    Marked,
    /// A material is see-through, or has holes cut in it.
    Transparent,
    /// A material differs from most in these glTF extensions.
    Extensions(String),
    /// A material has kinds of map that most lack, which would each grow to the atlas's whole size.
    Maps,
    /// A material shares its maps with others that differ in gloss or glow, so the atlas would hold
    /// them many times.
    Shared,
    /// A mesh has morph targets.
    Morphs,
    /// A mesh is see-through, so an engine must sort it by itself.
    Sorted,
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.name.escape_debug();
        match self.reason {
            Reason::Morphs | Reason::Sorted => write!(f, "mesh `{name}` is not merged: ")?,
            Reason::Extensions(_) | Reason::Maps => {
                write!(f, "material `{name}` takes another draw: ")?
            }
            _ => write!(f, "material `{name}` is left out of the atlas: ")?,
        }
        match &self.reason {
            Reason::Large(pixels) => write!(f, "its texture is large, at {pixels} px"),
            Reason::Tiles => f.write_str("its texture tiles (its UVs run outside 0 to 1)"),
            Reason::Marked => f.write_str("it is marked to keep its own maps"),
            Reason::Transparent | Reason::Sorted => f.write_str("it is transparent"),
            Reason::Extensions(names) => write!(f, "it differs from the rest in {names}"),
            Reason::Maps => f.write_str(
                "it has maps that the rest lack, and one atlas for all would multiply the pixels",
            ),
            Reason::Shared => f.write_str(
                "its texture is shared by materials that differ, and would be stored once for each",
            ),
            Reason::Morphs => f.write_str("it has morph targets"),
        }
    }
}

/// What has been left out so far.
#[derive(Default)]
pub(crate) struct Report {
    pub entries: Vec<LeftOut>,
    known: IndexSet<LeftOut>,
}

impl Report {
    /// Adds an entry, unless it is already there.
    pub fn note(&mut self, name: &str, reason: Reason) {
        let entry = LeftOut {
            name: name.to_owned(),
            reason,
        };
        if self.known.insert(entry.clone()) {
            self.entries.push(entry);
        }
    }
}

impl Cost {
    /// What some parts cost to draw, with no joints.
    pub fn of<'a>(parts: impl IntoIterator<Item = &'a crate::Part>) -> Self {
        let parts = Vec::from_iter(
            parts
                .into_iter()
                .filter(|part| part.mesh.triangle_count() > 0),
        );
        let mut textures: Vec<&Arc<Texture>> = parts
            .iter()
            .flat_map(|part| part.material.textures())
            .collect();
        textures.sort_by_key(|texture| Arc::as_ptr(&texture.image));
        textures.dedup_by_key(|texture| Arc::as_ptr(&texture.image));
        Self {
            draws: parts.len(),
            textures: textures.len(),
            pixels: textures.iter().map(|texture| texture.pixel_count()).sum(),
            triangles: parts.iter().map(|part| part.mesh.triangle_count()).sum(),
            joints: 0,
        }
    }
}

impl Model {
    /// What the model costs to draw as it stands.
    pub fn cost(&self) -> Cost {
        Cost {
            joints: self.skins.iter().map(|skin| skin.joints.len()).sum(),
            ..Cost::of(self.nodes.iter().flat_map(|node| &node.parts))
        }
    }

    /// The least and the greatest corner of the box round the model at rest, unless it is empty.
    pub fn bounds(&self) -> Option<(glam::Vec3, glam::Vec3)> {
        let boxes = crate::Pose::new(self)
            .each_mesh()
            .filter_map(|mesh| mesh.bounds());
        boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }
}
