//! Cuts a model down to a budget of triangles, by meshoptimizer's quadric edge collapse.

use crate::{Color, Mesh, Model, Part};
use indexmap::IndexMap;
use optimesh::simplifier::{
    Attributes, SIMPLIFY_PERMISSIVE, SIMPLIFY_PRUNE, SIMPLIFY_VERTEX_PROTECT, SimplifyTarget,
    VertexData, simplify_sloppy, simplify_with_attributes,
};

/// How much the three numbers of a normal, and then those of a colour, count against a position.
const WEIGHTS: [f32; 6] = [0.2, 0.2, 0.2, 1.0, 1.0, 1.0];
/// How many times the error is accepted, to keep the seams of a texture where they are.
const FOR_SEAMS: f32 = 1.5;

impl Model {
    /// Leaves at most some triangles, shared among its parts as they are now. The vertices that
    /// remain keep their places and their joints, so it moves as it did.
    pub fn simplify(&mut self, triangles: usize) {
        let total = self.cost().triangles as u64;
        if total <= triangles as u64 {
            return;
        }
        for node in &mut self.nodes {
            for part in &mut node.parts {
                let share = part.mesh.triangle_count() as u64 * triangles as u64 / total;
                part.mesh = simplified(part, share as usize);
            }
            node.parts.retain(|part| part.mesh.triangle_count() > 0);
        }
    }
}

/// For each thing, the first one that has the same numbers.
fn firsts<const N: usize>(things: impl Iterator<Item = [f32; N]>) -> Vec<u32> {
    let mut known = IndexMap::new();
    let first = |(numbers, index): ([f32; N], u32)| {
        *known
            .entry(numbers.map(|number| (number + 0.0).to_bits()))
            .or_insert(index)
    };
    things.zip(0..).map(first).collect()
}

/// For each vertex, a number that it shares with all in one unbroken patch of the texture.
fn islands(mesh: &Mesh) -> Vec<u32> {
    fn root(parents: &mut [u32], mut vertex: u32) -> u32 {
        while parents[vertex as usize] != vertex {
            parents[vertex as usize] = parents[parents[vertex as usize] as usize];
            vertex = parents[vertex as usize];
        }
        vertex
    }
    let places = mesh.vertices.iter();
    let mut parents =
        firsts(places.map(|v| [v.position.x, v.position.y, v.position.z, v.uv.x, v.uv.y]));
    for &[first, second, third] in mesh.indices.as_chunks().0 {
        for other in [second, third] {
            let [own, other] = [first, other].map(|vertex| root(&mut parents, vertex));
            parents[other as usize] = own;
        }
    }
    (0..parents.len() as u32)
        .map(|vertex| root(&mut parents, vertex))
        .collect()
}

fn simplified(Part { mesh, material }: &Part, triangles: usize) -> Mesh {
    let positions = Vec::from_iter(
        mesh.vertices
            .iter()
            .map(|vertex| vertex.position.to_array()),
    );
    let looks = Vec::from_iter(mesh.vertices.iter().map(|vertex| {
        let texel = material
            .texture
            .as_ref()
            .map_or([255; 4], |map| map.pixel(vertex.uv));
        // The root is near enough to how different two colours look.
        let color =
            (Color::from_srgb([texel[0], texel[1], texel[2]]).0 * vertex.color.0).map(f32::sqrt);
        [vertex.normal.to_array(), color.to_array()]
    }));
    // A file may give each triangle vertices of its own, and then no edge would be shared.
    let twins = firsts(
        mesh.vertices
            .iter()
            .zip(&looks)
            .map(|(vertex, [normal, color])| {
                let ([x, y, z], [a, b, c], [red, green, blue]) =
                    (vertex.position.to_array(), *normal, *color);
                [x, y, z, a, b, c, red, green, blue, vertex.uv.x, vertex.uv.y]
            }),
    );
    let indices = Vec::from_iter(mesh.indices.iter().map(|&index| twins[index as usize]));
    let islands = material
        .textures()
        .next()
        .map_or_else(|| vec![0; twins.len()], |_| islands(mesh));
    let mut seams = vec![0; islands.len()];
    for (vertex, first) in firsts(positions.iter().copied()).into_iter().enumerate() {
        if islands[vertex] != islands[first as usize] {
            seams[vertex] = SIMPLIFY_VERTEX_PROTECT;
            seams[first as usize] = SIMPLIFY_VERTEX_PROTECT;
        }
    }

    let vertices = VertexData {
        positions: positions.as_flattened(),
        count: positions.len(),
        stride: size_of::<[f32; 3]>(),
    };
    let attributes = Attributes {
        data: looks.as_flattened().as_flattened(),
        stride: size_of_val(&WEIGHTS),
        weights: &WEIGHTS,
        count: WEIGHTS.len(),
    };
    let collapse = |locks: Option<&[u8]>, options| {
        let target = SimplifyTarget {
            target_index_count: 3 * triangles,
            target_error: 1.0,
            options,
        };
        let mut kept = vec![0; indices.len()];
        let (count, error) =
            simplify_with_attributes(&mut kept, &indices, &vertices, &attributes, locks, &target);
        kept.truncate(count);
        // Pruning can take away far more than it was asked to.
        (count <= 3 * triangles && 2 * count >= 3 * triangles).then_some((kept, error))
    };
    let clustered = || {
        let mut kept = vec![0; indices.len()];
        let (count, _) = simplify_sloppy(&mut kept, &indices, &vertices, None, 3 * triangles, 1.0);
        kept.truncate(count.min(3 * triangles));
        kept
    };
    let free = collapse(None, SIMPLIFY_PERMISSIVE)
        .or_else(|| collapse(None, SIMPLIFY_PERMISSIVE | SIMPLIFY_PRUNE));
    let most = free
        .as_ref()
        .map_or(f32::MAX, |(_, error)| FOR_SEAMS * error);
    let careful = collapse(Some(&seams), SIMPLIFY_PERMISSIVE).filter(|(_, error)| *error <= most);
    let kept = careful.or(free).map_or_else(clustered, |(kept, _)| kept);
    rebuilt(mesh, &kept, &islands)
}

/// A mesh of some triangles between another's vertices. One that now reaches from one island of the
/// texture to another would show all that lies between them, so its stray corners borrow a UV.
fn rebuilt(mesh: &Mesh, indices: &[u32], islands: &[u32]) -> Mesh {
    // Each new vertex is an old one, with the UV of an old one.
    let mut sources: IndexMap<(u32, u32), ()> = IndexMap::new();
    let mut triangles = Vec::with_capacity(indices.len());
    for &[a, b, c] in indices.as_chunks().0 {
        let island = |vertex: u32| islands[vertex as usize];
        let home = if island(b) == island(c) { b } else { a };
        for vertex in [a, b, c] {
            let lender = if island(vertex) == island(home) {
                vertex
            } else {
                home
            };
            triangles.push(sources.insert_full((vertex, lender), ()).0 as u32);
        }
    }
    let mut new = mesh.picked(&Vec::from_iter(sources.keys().map(|source| source.0)));
    for (vertex, &(_, lender)) in new.vertices.iter_mut().zip(sources.keys()) {
        let lender = mesh.vertices[lender as usize];
        (vertex.uv, vertex.color) = (lender.uv, lender.color);
    }
    new.indices = triangles;
    new
}
