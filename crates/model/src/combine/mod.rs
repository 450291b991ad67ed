//! Merges a model's parts into one mesh for each material.
//!
//! A vertex is drawn at Σ weight × world(joint) × inverse_bind(joint) × position. A part can join
//! another's skin whenever that product is kept: by renumbering its joints, by moving its vertices
//! into the other's bind space, or by giving it joints of its own.

mod attach;
mod batch;
mod links;
mod rig;

pub use attach::Attached;

use crate::group::group_by;
use crate::report::Report;
use crate::{Alpha, LeftOut, Mesh, Model, ModelError, Node, Part, Reason};
use glam::Mat4;
use rig::Rig;

impl Model {
    /// The joints that one draw of Switchback's renderer can have.
    pub const JOINTS_IN_A_DRAW: usize = 1024;

    /// Merges every part that has the same material, whether it is skinned, carried by a node that
    /// moves, or still. Every vertex stays where it was, in every clip.
    ///
    /// A mesh that would have more than `max_joints` is split; under 12, that counts as 12. Nodes
    /// and clips keep their indices if the model has one root. Returns what was left as it was.
    pub fn combine(&mut self, max_joints: usize) -> Result<Vec<LeftOut>, ModelError> {
        let moves = !self.skins.is_empty() || self.animated().contains(&true);
        if moves {
            Rig::check(self)?;
            self.give_one_root();
        }
        let (mut report, mut taken, world) =
            (Report::default(), Vec::new(), self.world_transforms());
        for (index, node) in self.nodes.iter_mut().enumerate() {
            if node.has_morphs() {
                report.note(&node.name, Reason::Morphs);
                continue;
            }
            node.parts.retain(|part| part.mesh.triangle_count() > 0);
            let solid = node
                .parts
                .extract_if(.., |part| part.material.alpha != Alpha::Blend);
            let scale = libm::cbrt(world[index].as_dmat4().determinant().abs());
            for mut part in solid {
                part.material.scale_thickness(scale);
                taken.push((index, part));
            }
            if !node.parts.is_empty() {
                report.note(&node.name, Reason::Sorted);
            }
        }
        let batches = if moves {
            let mut rig = Rig::new(self);
            let parts: Vec<Part> = taken
                .into_iter()
                .map(|(node, part)| rig.bind(node, part))
                .collect();
            let mut joints = rig.finish();
            let links = links::add(&self.nodes, &parts, &mut joints);
            batch::split(
                parts.into_iter().zip(links).collect(),
                joints,
                max_joints.max(12),
            )
        } else {
            let placed = |(node, mut part): (usize, Part)| {
                part.mesh.transform(world[node]);
                part
            };
            vec![(taken.into_iter().map(placed).collect(), None)]
        };
        for (parts, skin) in batches.into_iter().filter(|batch| !batch.0.is_empty()) {
            let (parts, skin) = (
                merged(parts),
                skin.map(|skin| {
                    self.skins.push(skin);
                    self.skins.len() - 1
                }),
            );
            self.nodes.push(Node {
                parts,
                skin,
                ..Node::new("combined", None, Mat4::IDENTITY)
            });
        }
        self.forget_idle_skins();
        Ok(report.entries)
    }

    pub(crate) fn forget_idle_skins(&mut self) {
        let old = std::mem::take(&mut self.skins);
        let mut places = vec![None; old.len()];
        for node in &mut self.nodes {
            node.skin = node.skin.filter(|_| !node.parts.is_empty()).map(|skin| {
                *places[skin].get_or_insert_with(|| {
                    self.skins.push(old[skin].clone());
                    self.skins.len() - 1
                })
            });
        }
    }
}

/// One part for each material.
fn merged(parts: Vec<Part>) -> Vec<Part> {
    let merge = |mut others: Vec<Part>| {
        let mut first = others.remove(0);
        let total = |count: fn(&Mesh) -> usize| others.iter().map(|part| count(&part.mesh)).sum();
        first
            .mesh
            .vertices
            .reserve_exact(total(|mesh| mesh.vertices.len()));
        first
            .mesh
            .weights
            .reserve_exact(total(|mesh| mesh.weights.len()));
        first
            .mesh
            .indices
            .reserve_exact(total(|mesh| mesh.indices.len()));
        for other in others {
            first.mesh.add(&other.mesh);
        }
        first
    };
    group_by(parts, |part| part.material.look())
        .into_iter()
        .map(merge)
        .collect()
}
