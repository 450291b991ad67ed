//! Vertices and triangles as the GPU takes them, and how they are split to fit its buffers.

use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vertex {
    pub position: [f32; 3],
    /// The normal, and then a quarter of the normal map's scale.
    pub normal: [i8; 4],
    pub uv: [f32; 2],
    /// The square root of the linear colour, which keeps dark shades apart in eight bits.
    pub color: [u8; 4],
    /// Whether it is painted, its gloss, its glow, and whether it is a lamp.
    pub finish: [u8; 4],
    /// The metres that it sways and that it flutters, whether it ripples, and its haze.
    pub effect: [u8; 4],
}

/// The joints that move a skinned vertex, and the fraction that each contributes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Weights {
    pub joints: [u16; 4],
    pub fractions: [f32; 4],
}

// Weights then fit in a buffer whenever their vertices do.
const _: () = assert!(size_of::<Weights>() <= size_of::<Vertex>());

/// The contents of one draw call's buffers.
#[derive(Default)]
pub(crate) struct Geometry {
    pub vertices: Vec<Vertex>,
    /// One for each vertex, or none if the mesh is not skinned.
    pub weights: Vec<Weights>,
    pub indices: Vec<u32>,
}

impl Geometry {
    /// The same triangles in the same order, in parts whose buffers are each at most `max_bytes`.
    /// A vertex is repeated in each part that uses it.
    pub fn split(self, max_bytes: u64) -> Vec<Self> {
        let max_bytes = usize::try_from(max_bytes).unwrap_or(usize::MAX);
        let max_vertices = max_bytes / size_of::<Vertex>();
        let max_indices = max_bytes / size_of::<u32>();
        if self.vertices.len() <= max_vertices && self.indices.len() <= max_indices {
            return vec![self];
        }

        let mut parts = Vec::new();
        let mut part = Self::default();
        // For each vertex, its index in the current part; and the vertices that have one.
        let mut new_indices: Vec<Option<u32>> = vec![None; self.vertices.len()];
        let mut copied: Vec<usize> = Vec::new();
        for triangle in self.indices.as_chunks::<3>().0 {
            let triangle = triangle.map(|index| index as usize);
            if triangle.iter().any(|&index| index >= self.vertices.len()) {
                continue;
            }
            if part.vertices.len() + 3 > max_vertices || part.indices.len() + 3 > max_indices {
                parts.push(std::mem::take(&mut part));
                for index in copied.drain(..) {
                    new_indices[index] = None;
                }
            }
            for index in triangle {
                let new_index = *new_indices[index].get_or_insert_with(|| {
                    copied.push(index);
                    part.vertices.push(self.vertices[index]);
                    part.weights.extend(self.weights.get(index));
                    part.vertices.len() as u32 - 1
                });
                part.indices.push(new_index);
            }
        }
        parts.push(part);
        parts.retain(|part| !part.indices.is_empty());
        parts
    }
}
