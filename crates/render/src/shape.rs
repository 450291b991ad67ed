//! Meshes on the GPU.

use crate::Renderer;
use crate::pipelines::Pass;
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3};
use std::sync::Arc;
use switchback_model::{Color, Material, Mesh, Texture};
use wgpu::util::{BufferInitDescriptor, DeviceExt};

/// How a mesh is shaded: a material, and what each [`crate::Draw`] may change of it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Finish {
    /// Its colour, texture, roughness and glow.
    pub material: Material,
    /// It takes the draw's paint instead of the material's colour.
    pub painted: bool,
    /// It shines with the draw's lamps.
    pub lamp: bool,
}

impl Finish {
    /// A material that no draw changes.
    pub fn new(material: Material) -> Self {
        Self {
            material,
            ..Self::default()
        }
    }

    /// The same with another [`Finish::painted`].
    pub fn with_painted(self, painted: bool) -> Self {
        Self { painted, ..self }
    }

    /// The same with another [`Finish::lamp`].
    pub fn with_lamp(self, lamp: bool) -> Self {
        Self { lamp, ..self }
    }
}

/// Meshes that are drawn together, in one draw call for each pair of a colour map and a normal map.
pub struct Shape {
    pub(crate) batches: Vec<Batch>,
    bounds: Bounds,
    /// Of the vertices that each joint moves, if it is skinned.
    reaches: Vec<Option<Bounds>>,
}

type Bounds = (Vec3, Vec3);

pub(crate) struct Batch {
    pub vertices: wgpu::Buffer,
    pub weights: Option<wgpu::Buffer>,
    pub indices: wgpu::Buffer,
    pub index_count: u32,
    pub maps: Option<wgpu::BindGroup>,
    pub pass: Pass,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Weights {
    joints: [u16; 4],
    shares: [f32; 4],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vertex {
    position: [f32; 3],
    /// With a quarter of the normal map's scale.
    normal: [i8; 4],
    uv: [f32; 2],
    /// The square root of the linear colour, which keeps dark shades apart in eight bits.
    color: [u8; 4],
    /// Painted, gloss, glow and lamp.
    finish: [u8; 4],
}

fn joined(a: Bounds, b: Bounds) -> Bounds {
    (a.0.min(b.0), a.1.max(b.1))
}

/// The centre and half the size of the box round a moved box.
fn moved((least, greatest): Bounds, transform: Mat4) -> (Vec3, Vec3) {
    (
        transform.transform_point3(least.midpoint(greatest)),
        transform.abs().transform_vector3((greatest - least) / 2.0),
    )
}

impl Shape {
    /// The centre and half the size of the box round a moved copy. A skinned vertex is a blend of
    /// where its joints would put it, so it stays in the box round all their boxes.
    pub(crate) fn bounds(&self, transform: Mat4, joints: &[Mat4]) -> (Vec3, Vec3) {
        let posed = self
            .reaches
            .iter()
            .zip(joints)
            .filter_map(|(reach, &joint)| Some(moved((*reach)?, joint)));
        let all = posed
            .map(|(centre, half)| (centre - half, centre + half))
            .reduce(joined);
        moved(all.unwrap_or(self.bounds), transform)
    }

    /// Whether there are enough joints to bend it. With too few, it is drawn as it was bound.
    pub(crate) fn is_posed_by(&self, joints: &[Mat4]) -> bool {
        (1..=joints.len()).contains(&self.reaches.len())
    }
}

/// What goes into one draw call.
struct Group<'a> {
    material: &'a Material,
    vertices: Vec<Vertex>,
    weights: Vec<Weights>,
    indices: Vec<u32>,
}

impl Renderer {
    /// Puts meshes on the GPU as one shape. Any that have weights must be of one skin.
    pub fn upload(&self, parts: &[(&Mesh, Finish)]) -> Shape {
        let (mut groups, mut reaches) = (Vec::<Group>::new(), Vec::<Option<Bounds>>::new());
        for (mesh, finish) in parts.iter().filter(|(mesh, _)| mesh.triangle_count() > 0) {
            let (material, weights) = (
                &finish.material,
                if mesh.weights.len() == mesh.vertices.len() {
                    &mesh.weights[..]
                } else {
                    &[]
                },
            );
            // Each buffer stays far below the 256 MB that every device allows.
            let fits = |group: &Group| {
                (&group.material.texture, &group.material.normal_map)
                    == (&material.texture, &material.normal_map)
                    && group.weights.is_empty() == weights.is_empty()
                    && group.vertices.len() < 1 << 20
            };
            let index = groups.iter().position(fits).unwrap_or_else(|| {
                groups.push(Group {
                    material,
                    vertices: Vec::new(),
                    weights: Vec::new(),
                    indices: Vec::new(),
                });
                groups.len() - 1
            });
            let group = &mut groups[index];
            group.indices.extend(
                mesh.indices
                    .iter()
                    .map(|index| index + group.vertices.len() as u32),
            );
            group
                .vertices
                .extend(mesh.vertices.iter().map(|vertex| pack(vertex, finish)));
            group.weights.extend(weights.iter().map(|own| Weights {
                joints: own.joints,
                shares: own.shares,
            }));
            for (vertex, weights) in mesh.vertices.iter().zip(weights) {
                for (joint, _) in weights.used() {
                    reaches.resize(reaches.len().max(joint + 1), None);
                    let own = (vertex.position, vertex.position);
                    reaches[joint] = Some(joined(reaches[joint].unwrap_or(own), own));
                }
            }
        }

        let buffer = |contents: &[u8], usage| {
            self.device.create_buffer_init(&BufferInitDescriptor {
                label: Some("shape"),
                contents,
                usage,
            })
        };
        let batches = groups.iter().map(|group| Batch {
            vertices: buffer(
                bytemuck::cast_slice(&group.vertices),
                wgpu::BufferUsages::VERTEX,
            ),
            weights: (!group.weights.is_empty()).then(|| {
                buffer(
                    bytemuck::cast_slice(&group.weights),
                    wgpu::BufferUsages::VERTEX,
                )
            }),
            indices: buffer(
                bytemuck::cast_slice(&group.indices),
                wgpu::BufferUsages::INDEX,
            ),
            index_count: group.indices.len() as u32,
            maps: self.bind_maps(group.material),
            pass: match (&group.material.texture, &group.material.normal_map) {
                (_, Some(_)) => Pass::Bumpy,
                (Some(_), None) => Pass::Textured,
                (None, None) => Pass::Plain,
            },
        });
        let bounds = parts
            .iter()
            .filter_map(|(mesh, _)| mesh.bounds())
            .reduce(joined);
        Shape {
            batches: batches.collect(),
            bounds: bounds.unwrap_or_default(),
            reaches,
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
    // Gloss and glow are kept by the vertex, which is exact for the flat values in an atlas.
    let share = |map: &Option<Arc<Texture>>, pick: fn([u8; 4]) -> u8| {
        map.as_ref()
            .map_or(1.0, |map| f32::from(pick(map.pixel(vertex.uv))) / 255.0)
    };
    let glow = material.emissive.0.max_element()
        * share(&material.emissive_map, |[red, green, blue, _]| {
            red.max(green).max(blue)
        });
    Vertex {
        position: vertex.position.to_array(),
        normal: (vertex.normal.extend(material.normal_scale / 4.0) * 127.0)
            .round()
            .to_array()
            .map(|c| c as i8),
        uv: vertex.uv.to_array(),
        color: (vertex.color.0 * base.0)
            .extend(1.0)
            .to_array()
            .map(|c| byte(c.sqrt())),
        finish: [
            finish.painted.into(),
            1.0 - material.roughness * share(&material.surface_map, |pixel| pixel[1]),
            glow,
            finish.lamp.into(),
        ]
        .map(byte),
    }
}
