//! Builds a model whose one clip moves all of it.

use glam::{DVec3, Mat4, Quat, Vec3, Vec4};
use switchback_model::{Channel, Interpolation, Model, Node, Part, Property, Transform};

/// Builds a model with one animation clip.
pub(super) struct ClipBuilder {
    pub model: Model,
    /// The times of the keys that are added next.
    pub times: Vec<f64>,
    /// The offset that is added to positions in the road's space.
    pub shift: DVec3,
}

impl ClipBuilder {
    pub fn add(&mut self, name: &str, parent: usize, place: Vec3, parts: &[Part]) -> usize {
        let mut node = Node::new(name, Some(parent), Mat4::from_translation(place));
        for part in parts {
            match node
                .parts
                .iter_mut()
                .find(|known| known.material == part.material)
            {
                Some(known) => known.mesh.add(&part.mesh),
                None => node.parts.push(part.clone()),
            }
        }
        self.model.nodes.push(node);
        self.model.nodes.len() - 1
    }

    /// Adds a channel of keys for a node, and leaves the node at rest where the first key puts it.
    pub fn key(&mut self, node: usize, property: Property, values: Vec<f32>) {
        let mut rest = Transform::from_matrix(self.model.nodes[node].transform);
        match property {
            Property::Rotation => rest.rotation = Quat::from_slice(&values),
            Property::Translation => rest.translation = Vec3::from_slice(&values),
            _ => {}
        }
        self.model.nodes[node].transform = rest.matrix();
        let times = self.times.iter().map(|&time| stored(time)).collect();
        self.model.clips[0].channels.extend(Channel::new(
            node,
            property,
            Interpolation::Linear,
            times,
            values,
        ));
    }

    pub fn shift(&mut self, node: usize, places: impl Iterator<Item = Vec3>) {
        self.key(
            node,
            Property::Translation,
            places.flat_map(|place| place.to_array()).collect(),
        );
    }

    pub fn turn(&mut self, node: usize, rotations: impl Iterator<Item = Quat>) {
        self.key(node, Property::Rotation, unbroken(rotations));
    }
}

/// The numbers of some rotations. Each quaternion is kept on the same side as the last, since not
/// every player takes the short way between q and −q.
pub(super) fn unbroken(rotations: impl Iterator<Item = Quat>) -> Vec<f32> {
    let near = rotations.scan(Vec4::W, |last, rotation| {
        *last = Vec4::from(rotation) * last.dot(rotation.into()).signum();
        Some(last.to_array())
    });
    near.flatten().collect()
}

/// A time as a key stores it. It is never rounded up, so that a frame at a cut shows the new shot.
pub(super) fn stored(time: f64) -> f32 {
    let nearest = time as f32;
    if f64::from(nearest) > time {
        nearest.next_down()
    } else {
        nearest
    }
}
