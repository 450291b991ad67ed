//! Meshes on the GPU.

use crate::Renderer;
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3};
use std::sync::Arc;
use switchback_model::{Color, Material, Mesh, Texture};
use wgpu::util::{BufferInitDescriptor, DeviceExt};

/// How a mesh is shaded: a material, and what each [`crate::Draw`] may change of it.
#[derive(Clone, Debug, Default)]
pub struct Finish {
    /// Its colour, texture, roughness and glow.
    pub material: Material,
    /// It takes the draw's paint instead of the material's colour.
    pub painted: bool,
    /// It shines with the draw's lamps.
    pub lamp: bool,
}

/// Meshes that are drawn together, in one draw call for each texture.
pub struct Shape {
    pub(crate) batches: Vec<Batch>,
    bounds: (Vec3, Vec3),
}

pub(crate) struct Batch {
    pub vertices: wgpu::Buffer,
    pub indices: wgpu::Buffer,
    pub index_count: u32,
    pub texture: Option<wgpu::BindGroup>,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vertex {
    position: [f32; 3],
    normal: [i8; 4],
    uv: [f32; 2],
    /// The square root of the linear colour, which keeps dark shades apart in eight bits.
    color: [u8; 4],
    /// Painted, gloss, glow and lamp.
    finish: [u8; 4],
}

impl Shape {
    /// The centre and half the size of the box round a moved copy.
    pub(crate) fn bounds(&self, transform: Mat4) -> (Vec3, Vec3) {
        let (least, greatest) = self.bounds;
        let half = transform.abs().transform_vector3((greatest - least) / 2.0);
        (transform.transform_point3(least.midpoint(greatest)), half)
    }
}

impl Renderer {
    /// Puts meshes on the GPU as one shape.
    pub fn upload(&self, parts: &[(&Mesh, Finish)]) -> Shape {
        type Group<'a> = (Option<&'a Arc<Texture>>, Vec<Vertex>, Vec<u32>);
        let mut groups: Vec<Group> = Vec::new();
        for (mesh, finish) in parts.iter().filter(|(mesh, _)| mesh.triangle_count() > 0) {
            let texture = finish.material.texture.as_ref();
            // Each buffer stays far below the 256 MB that every device allows.
            let fits = |group: &Group| group.0 == texture && group.1.len() < 1 << 20;
            let index = groups.iter().position(fits).unwrap_or_else(|| {
                groups.push((texture, Vec::new(), Vec::new()));
                groups.len() - 1
            });
            let (_, vertices, indices) = &mut groups[index];
            indices.extend(
                mesh.indices
                    .iter()
                    .map(|index| index + vertices.len() as u32),
            );
            vertices.extend(mesh.vertices.iter().map(|vertex| pack(vertex, finish)));
        }

        let buffer = |contents: &[u8], usage| {
            self.device.create_buffer_init(&BufferInitDescriptor {
                label: Some("shape"),
                contents,
                usage,
            })
        };
        let batches = groups.iter().map(|(texture, vertices, indices)| Batch {
            vertices: buffer(bytemuck::cast_slice(vertices), wgpu::BufferUsages::VERTEX),
            indices: buffer(bytemuck::cast_slice(indices), wgpu::BufferUsages::INDEX),
            index_count: indices.len() as u32,
            texture: texture.map(|texture| {
                self.pipelines
                    .bind_texture(&self.device, &self.queue, texture)
            }),
        });
        let boxes = parts.iter().filter_map(|(mesh, _)| mesh.bounds());
        let bounds = boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        Shape {
            batches: batches.collect(),
            bounds: bounds.unwrap_or_default(),
        }
    }
}

fn pack(vertex: &switchback_model::Vertex, finish: &Finish) -> Vertex {
    let material = &finish.material;
    let base = if finish.painted {
        Color::WHITE
    } else {
        material.color
    };
    let byte = |share: f32| (share * 255.0 + 0.5) as u8;
    let glow = material.emissive.0.max_element();
    Vertex {
        position: vertex.position.to_array(),
        normal: (vertex.normal * 127.0)
            .round()
            .extend(0.0)
            .to_array()
            .map(|c| c as i8),
        uv: vertex.uv.to_array(),
        color: (vertex.color.0 * base.0)
            .extend(1.0)
            .to_array()
            .map(|c| byte(c.sqrt())),
        finish: [
            finish.painted.into(),
            1.0 - material.roughness,
            glow,
            finish.lamp.into(),
        ]
        .map(byte),
    }
}
