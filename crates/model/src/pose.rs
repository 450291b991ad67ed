//! A model at one moment of its clips.

use crate::{Clip, Mesh, Model, Node, Property, Skin};
use glam::{Mat4, Quat, Vec3, Vec4};

/// A transform as the translation, rotation and scale that a clip animates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// The translation, which is applied last.
    pub translation: Vec3,
    /// The rotation, of unit length.
    pub rotation: Quat,
    /// The scale, which is applied first.
    pub scale: Vec3,
}

impl Transform {
    /// Interpolates from this transform, at `fraction` 0, to `other`, at 1, as glTF does between keys.
    pub fn lerp(&self, other: &Self, fraction: f32) -> Self {
        Self {
            translation: self.translation.lerp(other.translation, fraction),
            rotation: self.rotation.slerp(other.rotation, fraction),
            scale: self.scale.lerp(other.scale, fraction),
        }
    }

    /// The transform as a matrix.
    pub fn matrix(&self) -> Mat4 {
        Mat4::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }

    /// The transform that is nearest to a matrix.
    pub fn from_matrix(matrix: Mat4) -> Self {
        let (scale, rotation, translation) = matrix.to_scale_rotation_translation();
        Self {
            translation,
            rotation: unit(rotation.into()),
            scale,
        }
    }
}

pub(crate) fn unit(numbers: Vec4) -> Quat {
    Quat::from_vec4(numbers.normalize_or(Vec4::W))
}

/// Where a model's nodes are. It starts at rest.
#[derive(Clone, Debug)]
pub struct Pose<'a> {
    model: &'a Model,
    /// Each node's local transform, or `None` for one that is at rest.
    moved: Vec<Option<Transform>>,
}

impl<'a> Pose<'a> {
    /// The pose of a model at rest.
    pub fn new(model: &'a Model) -> Self {
        Self {
            model,
            moved: vec![None; model.nodes.len()],
        }
    }

    /// Moves `fraction` of the way to one of the model's clips at a time. Morphs are not played.
    ///
    /// # Panics
    /// If the clip moves a node that the model lacks.
    pub fn play(&mut self, clip: &Clip, time: f32, fraction: f32) {
        for channel in clip
            .channels
            .iter()
            .filter(|channel| channel.property().moves_node())
        {
            let own = self.moved[channel.node]
                .get_or_insert_with(|| self.model.nodes[channel.node].rest());
            let value = channel.at(time);
            match channel.property() {
                Property::Translation => {
                    own.translation = own.translation.lerp(value.truncate(), fraction)
                }
                Property::Rotation => own.rotation = own.rotation.lerp(unit(value), fraction),
                Property::Scale => own.scale = own.scale.lerp(value.truncate(), fraction),
                Property::Morphs | Property::FieldOfView => {}
            }
        }
    }

    /// Puts a node somewhere in its parent's space.
    ///
    /// # Panics
    /// If there is no such node.
    pub fn set(&mut self, node: usize, transform: Transform) {
        self.moved[node] = Some(transform);
    }

    /// Where a node is in its parent's space.
    ///
    /// # Panics
    /// If there is no such node.
    pub fn local(&self, node: usize) -> Transform {
        self.moved[node].unwrap_or_else(|| self.model.nodes[node].rest())
    }

    /// For each node, the transform from its space to the model's.
    pub fn world_transforms(&self) -> Vec<Mat4> {
        let local = |(moved, node): (&Option<Transform>, &Node)| {
            moved.map_or(node.transform, |moved| moved.matrix())
        };
        self.model
            .chained(self.moved.iter().zip(&self.model.nodes).map(local))
    }

    /// Each part as it now stands in the model's space.
    pub fn meshes(&self) -> Vec<Mesh> {
        self.each_mesh().collect()
    }

    /// What [`Pose::meshes`] gives, one at a time.
    pub(crate) fn each_mesh(&self) -> impl Iterator<Item = Mesh> + use<'a> {
        let (model, world) = (self.model, self.world_transforms());
        let skins: Vec<_> = model
            .skins
            .iter()
            .map(|skin| skin.matrices(&world))
            .collect();
        let nodes = model.nodes.iter().zip(world);
        let parts = nodes.flat_map(|(node, place)| {
            node.parts
                .iter()
                .map(move |part| (&part.mesh, node.skin, place))
        });
        parts.map(move |(mesh, skin, place)| match skin {
            Some(skin) => skinned(mesh, &skins[skin]),
            None => mesh.transformed(place),
        })
    }
}

impl Skin {
    /// For each joint, the transform from the meshes' space to the model's, given those of the
    /// nodes.
    ///
    /// # Panics
    /// If `world` lacks a joint's node.
    pub fn matrices(&self, world: &[Mat4]) -> Vec<Mat4> {
        self.joints
            .iter()
            .map(|joint| world[joint.node] * joint.inverse_bind)
            .collect()
    }
}

fn skinned(mesh: &Mesh, joints: &[Mat4]) -> Mesh {
    let mut posed = Mesh {
        vertices: mesh.vertices.clone(),
        indices: mesh.indices.clone(),
        ..Mesh::default()
    };
    for (vertex, weights) in posed.vertices.iter_mut().zip(&mesh.weights) {
        let blend: Mat4 = weights
            .used()
            .map(|(joint, fraction)| joints[joint] * fraction)
            .sum();
        vertex.position = (blend * vertex.position.extend(1.0)).truncate();
        vertex.normal = (blend * vertex.normal.extend(0.0))
            .truncate()
            .normalize_or(Vec3::Y);
    }
    posed
}
