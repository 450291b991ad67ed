//! Cuts a model into islands of connected triangles.

use super::names::Names;
use super::{Bounds, enclosing};
use indexmap::IndexMap;
use std::collections::BTreeMap;
use std::rc::Rc;
use switchback_model::glam::{Mat4, Vec3};
use switchback_model::{Mesh, Model, Part, Pose, Vertex};

/// Connected triangles of one node, in the model's space.
pub(crate) struct Island {
    pub parts: Vec<Part>,
    pub bounds: Bounds,
    /// The joint that moves it, or else its node, and then the nearest of that one's ancestors.
    pub lineage: Vec<usize>,
    pub names: Rc<Names>,
}

impl Island {
    pub fn centre(&self) -> Vec3 {
        self.bounds.0.midpoint(self.bounds.1)
    }

    pub fn size(&self) -> Vec3 {
        self.bounds.1 - self.bounds.0
    }

    pub fn triangles(&self) -> impl Iterator<Item = [Vertex; 3]> {
        self.parts.iter().flat_map(|part| part.mesh.triangles())
    }

    /// The box round a moved copy.
    pub fn bounds_after(&self, transform: Mat4) -> Bounds {
        let vertices = self.parts.iter().flat_map(|part| &part.mesh.vertices);
        let points = vertices.map(|vertex| transform.transform_point3(vertex.position));
        enclosing(points.map(|point| (point, point))).unwrap_or_default()
    }

    pub fn transformed(&self, transform: Mat4) -> Self {
        let moved = |part: &Part| Part {
            mesh: part.mesh.transformed(transform),
            material: part.material.clone(),
        };
        Self {
            parts: self.parts.iter().map(moved).collect(),
            bounds: self.bounds_after(transform),
            lineage: self.lineage.clone(),
            names: self.names.clone(),
        }
    }
}

/// The islands of a model at rest, after moving it by `transform`.
pub(crate) fn islands(model: &Model, transform: Mat4) -> Vec<Island> {
    let lineage =
        |node: usize| std::iter::successors(Some(node), |&node| model.nodes[node].parent).take(4);
    let (mut posed, mut islands) = (Pose::new(model).meshes().into_iter(), Vec::new());
    for (index, node) in model.nodes.iter().enumerate() {
        let meshes: Vec<Mesh> = posed
            .by_ref()
            .take(node.parts.len())
            .map(|mesh| mesh.transformed(transform))
            .collect();
        let mut names = BTreeMap::new();
        for group in connected(&meshes) {
            let Some((&part, corners)) = group.first_key_value() else {
                continue;
            };
            let weights = node.parts[part].mesh.weights.get(corners[0] as usize);
            let joint = node.skin.zip(weights).map(|(skin, weights)| {
                model.skins[skin].joints[usize::from(weights.joints[0])].node
            });
            let names = names.entry(joint).or_insert_with(|| {
                let nodes = joint.into_iter().chain(lineage(index));
                Rc::new(Names::new(nodes.map(|node| &*model.nodes[node].name)))
            });
            let part = |(part, corners): (usize, Vec<u32>)| Part {
                mesh: piece(&meshes[part], &corners),
                material: node.parts[part].material.clone(),
            };
            let parts: Vec<Part> = group.into_iter().map(part).collect();
            islands.push(Island {
                bounds: enclosing(parts.iter().filter_map(|part| part.mesh.bounds()))
                    .unwrap_or_default(),
                parts,
                lineage: lineage(joint.unwrap_or(index)).collect(),
                names: names.clone(),
            });
        }
    }
    islands
}

/// The mesh of some of another's triangles.
fn piece(mesh: &Mesh, corners: &[u32]) -> Mesh {
    let (mut piece, mut places) = (Mesh::default(), IndexMap::new());
    for &corner in corners {
        let place = *places.entry(corner).or_insert_with(|| {
            piece.vertices.push(mesh.vertices[corner as usize]);
            piece.vertices.len() as u32 - 1
        });
        piece.indices.push(place);
    }
    piece
}

/// Groups the triangles that share positions. Each group maps a mesh's index to the corners of that
/// mesh's triangles in it.
fn connected(meshes: &[Mesh]) -> impl Iterator<Item = BTreeMap<usize, Vec<u32>>> {
    let triangles = || {
        let meshes = meshes.iter().enumerate();
        meshes.flat_map(|(part, mesh)| {
            mesh.indices
                .as_chunks::<3>()
                .0
                .iter()
                .map(move |corners| (part, corners))
        })
    };
    // A union-find over triangles, joined through the first triangle seen at each position.
    let mut parents: Vec<usize> = (0..triangles().count()).collect();
    let mut first_at = IndexMap::new();
    for (triangle, (part, corners)) in triangles().enumerate() {
        for &corner in corners {
            let position = (meshes[part].vertices[corner as usize].position + 0.0)
                .to_array()
                .map(f32::to_bits);
            let other = root(&mut parents, *first_at.entry(position).or_insert(triangle));
            let own = root(&mut parents, triangle);
            parents[own] = other;
        }
    }
    let mut groups: BTreeMap<usize, BTreeMap<usize, Vec<u32>>> = BTreeMap::new();
    for (triangle, (part, corners)) in triangles().enumerate() {
        let group = groups.entry(root(&mut parents, triangle)).or_default();
        group.entry(part).or_default().extend(corners);
    }
    groups.into_values()
}

fn root(parents: &mut [usize], mut item: usize) -> usize {
    while parents[item] != item {
        parents[item] = parents[parents[item]];
        item = parents[item];
    }
    item
}
