//! Meshes on the GPU.

use crate::Renderer;
use crate::geometry::{Geometry, Vertex, Weights};
use crate::pipelines::{Faces, Pass};
use glam::{Mat4, Vec3};
use std::sync::Arc;
use switchback_model::{Alpha, Color, Material, Mesh, Texture};
use wgpu::BufferUsages;

/// The largest buffer that is made, even if the device allows more. Several small allocations
/// succeed where one large one may not.
const MAX_BUFFER_BYTES: u64 = 32 << 20;
/// How much of what is behind shows through glass that transmits all light. The rest keeps its shine.
const GLASS: f32 = 0.7;

/// What happens to an untextured mesh beyond its lighting. Some read their amounts from its UVs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Nothing.
    #[default]
    None,
    /// Each vertex sways slowly by u metres, and flutters quickly by v metres. Both are at most 1.
    Wind,
    /// Waves run over it.
    Ripples,
    /// The fraction u of each vertex is hidden by fog, however near or far it is.
    Haze,
}

/// How a mesh is shaded: a material, and what each [`crate::Draw`] may change of it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Finish {
    /// The colour, texture, roughness and glow.
    pub material: Material,
    /// Whether the mesh takes the draw's paint instead of the material's colour.
    pub painted: bool,
    /// Whether the mesh shines with the draw's lamps.
    pub lamp: bool,
    /// How it moves, or fades.
    pub effect: Effect,
}

impl Finish {
    /// A material that no draw changes.
    pub fn new(material: Material) -> Self {
        Self {
            material,
            ..Self::default()
        }
    }

    /// This finish with another [`Finish::painted`].
    pub fn with_painted(self, painted: bool) -> Self {
        Self { painted, ..self }
    }

    /// This finish with another [`Finish::effect`].
    pub fn with_effect(self, effect: Effect) -> Self {
        Self { effect, ..self }
    }

    /// This finish with another [`Finish::lamp`].
    pub fn with_lamp(self, lamp: bool) -> Self {
        Self { lamp, ..self }
    }
}

/// Meshes that are drawn together, in one draw call for each pair of a colour map and a normal map.
/// Cut-out, blended and double-sided materials take draw calls of their own.
pub struct Shape {
    pub(crate) batches: Vec<Batch>,
    bounds: Bounds,
    /// For a skinned shape, the box round the vertices that each joint moves.
    joint_bounds: Vec<Option<Bounds>>,
}

type Bounds = (Vec3, Vec3);

#[derive(Clone)]
pub(crate) struct Batch {
    pub vertices: wgpu::Buffer,
    pub weights: Option<wgpu::Buffer>,
    pub indices: wgpu::Buffer,
    pub index_count: u32,
    pub maps: Option<wgpu::BindGroup>,
    pub pass: Pass,
    pub is_double_sided: bool,
    /// The middle of its vertices, by which see-through batches are sorted.
    pub centre: Vec3,
}

impl Batch {
    pub fn faces(&self) -> Faces {
        if self.is_double_sided {
            Faces::Both
        } else {
            Faces::Front
        }
    }

    /// The draws that it takes when it is blended. The far side of a double-sided shell is behind its near side.
    pub fn sides(&self) -> &'static [Faces] {
        &[Faces::Back, Faces::Front][usize::from(!self.is_double_sided)..]
    }
}

/// The pass in which a material is drawn. Glass that transmits light is drawn as blended.
fn pass(material: &Material) -> Pass {
    match (material.alpha, &material.texture, &material.normal_map) {
        _ if material.alpha == Alpha::Blend || material.transmission() > 0.0 => Pass::Blended,
        (Alpha::Mask(_), ..) => Pass::CutOut,
        (_, _, Some(_)) => Pass::NormalMapped,
        (_, Some(_), None) => Pass::Textured,
        (_, None, None) => Pass::Plain,
    }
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
            .joint_bounds
            .iter()
            .zip(joints)
            .filter_map(|(bounds, &joint)| Some(moved((*bounds)?, joint)));
        let all = posed
            .map(|(centre, half)| (centre - half, centre + half))
            .reduce(joined);
        moved(all.unwrap_or(self.bounds), transform)
    }

    /// Whether there are enough joints to pose the shape. With too few, it is drawn in its bind
    /// pose.
    pub(crate) fn is_posed_by(&self, joints: &[Mat4]) -> bool {
        (1..=joints.len()).contains(&self.joint_bounds.len())
    }
}

/// Meshes that have the same maps and are all skinned or all not, so that they can be drawn
/// together.
struct Group<'a> {
    material: &'a Material,
    geometry: Geometry,
}

impl Renderer {
    /// Puts meshes on the GPU as one shape. Any that have weights must be of one skin.
    ///
    /// A mesh that is too large for one of the device's buffers is split into several draw calls.
    pub fn upload(&self, parts: &[(&Mesh, Finish)]) -> Shape {
        let mut groups: Vec<Group> = Vec::new();
        let mut joint_bounds: Vec<Option<Bounds>> = Vec::new();
        let shows = |material: &Material| !matches!(material.alpha, Alpha::Mask(cutoff) if material.opacity < cutoff);
        for (mesh, finish) in parts
            .iter()
            .filter(|(mesh, finish)| mesh.triangle_count() > 0 && shows(&finish.material))
        {
            let material = &finish.material;
            let is_skinned = mesh.weights.len() == mesh.vertices.len();
            let weights = if is_skinned { &mesh.weights[..] } else { &[] };
            let fits = |group: &Group| {
                group.material.texture == material.texture
                    && pass(group.material) == pass(material)
                    && group.material.is_double_sided == material.is_double_sided
                    && group.material.normal_map == material.normal_map
                    && group.geometry.weights.is_empty() == weights.is_empty()
            };
            let index = groups.iter().position(fits).unwrap_or_else(|| {
                let geometry = Geometry::default();
                groups.push(Group { material, geometry });
                groups.len() - 1
            });
            let geometry = &mut groups[index].geometry;
            let first = geometry.vertices.len() as u32;
            geometry
                .indices
                .extend(mesh.indices.iter().map(|index| index + first));
            geometry
                .vertices
                .extend(mesh.vertices.iter().map(|vertex| pack(vertex, finish)));
            geometry.weights.extend(weights.iter().map(|own| Weights {
                joints: own.joints,
                fractions: own.fractions,
            }));
            for (vertex, weights) in mesh.vertices.iter().zip(weights) {
                for (joint, _) in weights.used() {
                    joint_bounds.resize(joint_bounds.len().max(joint + 1), None);
                    let own = (vertex.position, vertex.position);
                    joint_bounds[joint] = Some(joined(joint_bounds[joint].unwrap_or(own), own));
                }
            }
        }

        let max_bytes = self.device.limits().max_buffer_size.min(MAX_BUFFER_BYTES);
        let mut batches = Vec::new();
        for Group { material, geometry } in groups {
            for part in geometry.split(max_bytes) {
                batches.push(self.batch(material, &part));
            }
        }
        let bounds = parts
            .iter()
            .filter_map(|(mesh, _)| mesh.bounds())
            .reduce(joined);
        Shape {
            batches,
            bounds: bounds.unwrap_or_default(),
            joint_bounds,
        }
    }

    fn batch(&self, material: &Material, geometry: &Geometry) -> Batch {
        // `create_buffer_init` would panic if the device had been lost.
        let buffer = |contents: &[u8], usage: wgpu::BufferUsages| {
            let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
                label: Some("shape"),
                size: contents.len() as u64,
                usage: usage | wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            });
            self.queue.write_buffer(&buffer, 0, contents);
            buffer
        };
        let Geometry {
            vertices,
            weights,
            indices,
        } = geometry;
        let batch = Batch {
            vertices: buffer(bytemuck::cast_slice(vertices), BufferUsages::VERTEX),
            weights: (!weights.is_empty())
                .then(|| buffer(bytemuck::cast_slice(weights), BufferUsages::VERTEX)),
            indices: buffer(bytemuck::cast_slice(indices), BufferUsages::INDEX),
            index_count: indices.len() as u32,
            maps: (pass(material) != Pass::Plain).then(|| self.bind_maps(material)),
            pass: pass(material),
            is_double_sided: material.is_double_sided,
            centre: vertices
                .iter()
                .map(|vertex| Vec3::from(vertex.position))
                .sum::<Vec3>()
                / vertices.len() as f32,
        };
        self.warm_up.note(&batch);
        batch
    }
}

fn pack(vertex: &switchback_model::Vertex, finish: &Finish) -> Vertex {
    let material = &finish.material;
    let base = if finish.painted {
        Color::WHITE
    } else {
        material.color
    };
    let byte = |fraction: f32| (fraction * 255.0 + 0.5) as u8;
    // Gloss and glow are kept by the vertex, which is exact for the flat values in an atlas.
    let fraction = |map: &Option<Arc<Texture>>, pick: fn([u8; 4]) -> u8| {
        map.as_ref()
            .map_or(1.0, |map| f32::from(pick(map.pixel(vertex.uv))) / 255.0)
    };
    let glow = material.emissive.0.max_element()
        * fraction(&material.emissive_map, |[red, green, blue, _]| {
            red.max(green).max(blue)
        });
    let alpha = match material.alpha {
        // A cut-out keeps the least alpha of its map that shows.
        Alpha::Mask(cutoff) if pass(material) == Pass::CutOut => {
            cutoff / material.opacity.max(1e-6)
        }
        Alpha::Blend => material.opacity * (1.0 - GLASS * material.transmission()),
        _ => 1.0 - GLASS * material.transmission(),
    };
    Vertex {
        position: vertex.position.to_array(),
        normal: (vertex.normal.extend(material.normal_scale / 4.0) * 127.0)
            .round()
            .to_array()
            .map(|c| c as i8),
        uv: vertex.uv.to_array(),
        color: (vertex.color.0 * base.0)
            .map(f32::sqrt)
            .extend(alpha)
            .to_array()
            .map(byte),
        finish: [
            finish.painted.into(),
            1.0 - material.roughness * fraction(&material.surface_map, |pixel| pixel[1]),
            glow,
            finish.lamp.into(),
        ]
        .map(byte),
        effect: match finish.effect {
            Effect::None => [0.0; 4],
            Effect::Wind => [vertex.uv.x, vertex.uv.y, 0.0, 0.0],
            Effect::Ripples => [0.0, 0.0, 1.0, 0.0],
            // The shader takes a haze of 0 for none, and would then use the distance.
            Effect::Haze => [0.0, 0.0, 0.0, vertex.uv.x.max(0.004)],
        }
        .map(byte),
    }
}
