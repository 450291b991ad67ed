use crate::{Clip, Material, Mesh, Transform};
use glam::{Mat4, Vec3};
use serde_json::{Value, json};

/// A tree of named nodes that carry meshes.
///
/// Its parts refer to each other by index, and the readers check every index. If you edit it, keep
/// them in range: what takes a model may panic on one that points at nothing.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Model {
    /// The nodes. Each parent comes before its children.
    pub nodes: Vec<Node>,
    /// The skins, which [`Node::skin`] is an index into.
    pub skins: Vec<Skin>,
    /// The animations.
    pub clips: Vec<Clip>,
    /// Who made it, and on what terms, as its file says.
    pub copyright: String,
    /// What the model's file held that a model has no place for.
    pub omissions: Vec<Omission>,
    /// What could not be read but did not stop the reading, such as a missing texture.
    pub warnings: Vec<String>,
}

/// A place in a [`Model`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Node {
    /// The node's name, which may be empty, and need not be unique.
    pub name: String,
    /// The node's parent, as an index into [`Model::nodes`].
    pub parent: Option<usize>,
    /// The transform from this node's space to its parent's.
    pub transform: Mat4,
    /// What is drawn here.
    pub parts: Vec<Part>,
    /// The skin that places its parts, instead of its own transform.
    pub skin: Option<usize>,
    pub(crate) passthrough: Passthrough,
}

/// What a node passes through unread, from one glTF file to another.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Passthrough {
    /// The node's transform as the file gave it. A matrix forgets which axis was mirrored.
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
    /// The triangles' material.
    pub material: Material,
}

/// The joints that bend some meshes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skin {
    /// The joints, which [`crate::Weights::joints`] are indices into. No node is here twice.
    pub joints: Vec<Joint>,
}

/// A node that moves vertices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    /// The joint's node, as an index into [`Model::nodes`].
    pub node: usize,
    /// The inverse bind matrix, from the meshes' space to the node's.
    pub inverse_bind: Mat4,
}

/// Something in a file that a [`Model`] has no place for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Omission {
    /// What was left out, in a few words.
    pub what: String,
    /// Whether the model's surfaces keep their shape, their colour at rest and their motion without it.
    pub is_harmless: bool,
    /// Whether it is of no use outside the file, as unused tangents are.
    is_idle: bool,
}

impl std::fmt::Display for Omission {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "left out {}", self.what)
    }
}

impl Node {
    /// A node with no parts.
    pub fn new(name: &str, parent: Option<usize>, transform: Mat4) -> Self {
        Self {
            name: name.to_owned(),
            parent,
            transform,
            ..Self::default()
        }
    }

    /// Makes the node a camera that looks along its −Z, with a vertical field of view in radians.
    pub fn set_camera(&mut self, field_of_view: f32) {
        self.passthrough.camera = Some(
            json!({ "type": "perspective", "perspective": { "yfov": field_of_view, "znear": 0.1, "zfar": 5000.0 } }),
        );
    }

    /// Makes the node a sun that shines along its −Z. `lux` is its light in each linear channel.
    pub fn set_sun(&mut self, lux: Vec3) {
        let intensity = lux.max_element().max(1e-6);
        let color = (lux / intensity).clamp(Vec3::ZERO, Vec3::ONE).to_array();
        self.passthrough.light = Some(
            json!({ "name": self.name, "type": "directional", "color": color, "intensity": intensity }),
        );
    }

    /// Gives the node named numbers, which glTF keeps as its extras.
    pub fn set_extras(&mut self, extras: &[(&str, f64)]) {
        self.passthrough.extras = Some(extras.iter().copied().collect());
    }

    /// Puts the node somewhere at rest. Unlike a matrix, this remembers which axis is mirrored.
    pub fn set_rest(&mut self, rest: Transform) {
        (self.transform, self.passthrough.rest) = (rest.matrix(), Some(rest));
    }

    /// The node's transform at rest, as the translation, rotation and scale that a clip animates.
    pub(crate) fn rest(&self) -> Transform {
        let given = self
            .passthrough
            .rest
            .filter(|rest| rest.matrix() == self.transform);
        given.unwrap_or_else(|| Transform::from_matrix(self.transform))
    }

    pub(crate) fn has_morphs(&self) -> bool {
        self.parts.iter().any(|part| !part.mesh.morphs.is_empty())
    }
}

/// The most omissions, and the most warnings, that a model keeps.
const MAX_NOTES: usize = 100;

impl Model {
    /// A sentence for each of its warnings, and for each omission that a maker could miss.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let omissions = self.omissions.iter().filter(|own| !own.is_idle);
        self.warnings
            .iter()
            .cloned()
            .chain(omissions.map(ToString::to_string))
    }

    pub(crate) fn omit(&mut self, what: impl Into<String>, is_harmless: bool) {
        self.add_omission(Omission {
            what: what.into(),
            is_harmless,
            is_idle: false,
        });
    }

    pub(crate) fn omit_idle(&mut self, what: impl Into<String>) {
        self.add_omission(Omission {
            what: what.into(),
            is_harmless: true,
            is_idle: true,
        });
    }

    fn add_omission(&mut self, omission: Omission) {
        // Slight ones must not crowd out one that matters.
        let room = if omission.is_harmless {
            MAX_NOTES / 2
        } else {
            MAX_NOTES
        };
        if self.omissions.len() < room && !self.omissions.contains(&omission) {
            self.omissions.push(omission);
        }
    }

    pub(crate) fn warn(&mut self, warning: String) {
        if self.warnings.len() < MAX_NOTES {
            self.warnings.push(warning);
        }
    }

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

    /// For each node, the transform from its space to the model's, given each node's local
    /// transform.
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
            animated[channel.node()] |= channel.property().moves_node();
        }
        animated
    }
}
