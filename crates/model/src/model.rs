use crate::{Clip, Material, Mesh, Transform};
use glam::Mat4;
use serde_json::{Value, json};

/// A tree of named nodes that carry meshes.
///
/// Its parts refer to each other by index, and the readers check every index. If you edit it, keep
/// them in range: what takes a model may panic on one that points at nothing.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Model {
    /// Each parent comes before its children.
    pub nodes: Vec<Node>,
    /// What [`Node::skin`] is an index into.
    pub skins: Vec<Skin>,
    /// Its animations.
    pub clips: Vec<Clip>,
    /// Who made it, and on what terms, as its file says.
    pub copyright: String,
    /// What else its file held.
    pub omissions: Vec<Omission>,
    /// What could not be read but did not stop the reading, such as a missing texture.
    pub warnings: Vec<String>,
}

/// A place in a [`Model`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Node {
    /// May be empty, and need not be unique.
    pub name: String,
    /// An index into [`Model::nodes`].
    pub parent: Option<usize>,
    /// From this node's space to its parent's.
    pub transform: Mat4,
    /// What is drawn here.
    pub parts: Vec<Part>,
    /// The skin that places its parts, instead of its own transform.
    pub skin: Option<usize>,
    pub(crate) carried: Carried,
}

/// What a node brings from one glTF file to another.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Carried {
    /// Its transform as the file gave it. A matrix forgets which axis was mirrored.
    pub rest: Option<Transform>,
    pub camera: Option<Value>,
    pub light: Option<Value>,
    pub extras: Option<Value>,
}

/// Triangles of one material.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Part {
    /// The triangles.
    pub mesh: Mesh,
    /// Their look.
    pub material: Material,
}

/// The joints that bend some meshes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skin {
    /// What [`crate::Weights::joints`] are indices into. No node is in it twice.
    pub joints: Vec<Joint>,
}

/// A node that moves vertices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    /// An index into [`Model::nodes`].
    pub node: usize,
    /// From the meshes' space to that node's.
    pub inverse_bind: Mat4,
}

/// Something in a file that a [`Model`] has no place for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Omission {
    /// In a few words.
    pub what: String,
    /// The model looks and moves the same without it.
    pub is_harmless: bool,
}

impl Node {
    /// With nothing on it.
    pub fn new(name: &str, parent: Option<usize>, transform: Mat4) -> Self {
        Self {
            name: name.to_owned(),
            parent,
            transform,
            ..Self::default()
        }
    }

    /// Makes it a camera that looks along its −Z, with some radians from the bottom of its view to the top.
    pub fn set_camera(&mut self, field_of_view: f32) {
        self.carried.camera = Some(
            json!({ "type": "perspective", "perspective": { "yfov": field_of_view, "znear": 0.1, "zfar": 5000.0 } }),
        );
    }

    /// `transform` in the parts that a clip moves.
    pub(crate) fn rest(&self) -> Transform {
        let given = self
            .carried
            .rest
            .filter(|rest| rest.matrix() == self.transform);
        given.unwrap_or_else(|| Transform::from_matrix(self.transform))
    }

    pub(crate) fn has_morphs(&self) -> bool {
        self.parts.iter().any(|part| !part.mesh.morphs.is_empty())
    }
}

impl Model {
    /// Adds a root node with one matt mesh that is coloured by its vertices.
    pub fn add(&mut self, name: &str, mesh: Mesh) {
        let material = Material::default();
        self.add_node(name, Mat4::IDENTITY, vec![Part { mesh, material }]);
    }

    /// Adds a root node.
    pub fn add_node(&mut self, name: &str, transform: Mat4, parts: Vec<Part>) {
        self.nodes.push(Node {
            parts,
            ..Node::new(name, None, transform)
        });
    }

    /// Every part, with the transform from its node's space to the model's. Skins play no part.
    pub fn parts(&self) -> impl Iterator<Item = (&Part, Mat4)> {
        let placed = self.nodes.iter().zip(self.world_transforms());
        placed.flat_map(|(node, place)| node.parts.iter().map(move |part| (part, place)))
    }

    /// For each node, the transform from its space to the model's.
    pub fn world_transforms(&self) -> Vec<Mat4> {
        self.chained(self.nodes.iter().map(|node| node.transform))
    }

    /// The same, given each node's own transform.
    pub(crate) fn chained(&self, locals: impl Iterator<Item = Mat4>) -> Vec<Mat4> {
        let mut world: Vec<Mat4> = Vec::with_capacity(self.nodes.len());
        for (node, local) in self.nodes.iter().zip(locals) {
            let parent = node.parent.and_then(|parent| world.get(parent));
            world.push(parent.map_or(local, |parent| *parent * local));
        }
        world
    }

    /// For each node, whether any clip moves it against its parent.
    pub(crate) fn animated(&self) -> Vec<bool> {
        let mut animated = vec![false; self.nodes.len()];
        for channel in self.clips.iter().flat_map(|clip| &clip.channels) {
            animated[channel.node()] |= channel.property() != crate::Property::Morphs;
        }
        animated
    }
}
