//! Reads a mesh's primitives.

use super::buffers::{Buffers, normalized};
use super::draco::Draco;
use super::extensions::INSTANCING;
use super::invalid;
use super::read::{Reader, accessor, extras};
use super::read_material::{fraction, uv_mapping};
use crate::{Alpha, Color, Mesh, ModelError, Morph, Part, Vertex, Weights};
use glam::{Vec2, Vec3};
use gltf::accessor::Dimensions;
use gltf::mesh::Mode;
use gltf::{Document, Primitive, Semantic};

/// What a part takes up however few triangles it has, in indices.
const LEAST_ROOM: usize = 32;

/// What one use of a mesh counts for against the limit on indices, by its own account.
pub(super) fn room_for(mesh: &gltf::Mesh) -> usize {
    let room = |primitive: Primitive| {
        let vertices = primitive
            .get(&Semantic::Positions)
            .map_or(0, |data| data.count());
        room_of(
            &primitive,
            vertices,
            primitive.indices().map_or(vertices, |data| data.count()),
        )
    };
    mesh.primitives()
        .map(room)
        .fold(0, usize::saturating_add)
        .max(LEAST_ROOM)
}

fn room_of(primitive: &Primitive, vertices: usize, indices: usize) -> usize {
    let indices = match primitive.mode() {
        Mode::Triangles => indices,
        Mode::TriangleStrip | Mode::TriangleFan => indices.saturating_mul(3),
        _ => return LEAST_ROOM,
    };
    // With no normals, each corner becomes a vertex.
    let morphed = if primitive.get(&Semantic::Normals).is_some() {
        vertices
    } else {
        indices.max(vertices)
    };
    let morphs = morphed
        .div_ceil(4)
        .saturating_mul(primitive.morph_targets().len());
    indices.max(vertices).saturating_add(morphs).max(LEAST_ROOM)
}

/// How many copies of its mesh a node draws.
pub(super) fn instance_count(document: &Document, node: &gltf::Node) -> usize {
    let attributes = node
        .extension_value(INSTANCING)
        .and_then(|own| own["attributes"].as_object());
    let counts = attributes
        .into_iter()
        .flatten()
        .filter_map(|(_, index)| accessor(document, index));
    counts.map(|data| data.count()).max().unwrap_or(1)
}

/// Where a primitive's numbers come from.
struct Source<'a> {
    primitive: &'a Primitive<'a>,
    buffers: &'a Buffers<'a>,
    draco: Option<Draco>,
}

impl Source<'_> {
    /// The numbers of an attribute, which are none if the primitive lacks it.
    fn numbers(&self, semantic: Semantic, shapes: &[Dimensions]) -> Result<Vec<f32>, ModelError> {
        let Some(data) = self.primitive.get(&semantic) else {
            return Ok(Vec::new());
        };
        let draco = self
            .draco
            .as_ref()
            .filter(|_| shapes.contains(&data.dimensions()));
        let stored = match draco
            .and_then(|draco| draco.stored(&semantic, data.dimensions().multiplicity()))
        {
            Some(stored) => stored,
            None => self.buffers.stored(&data, shapes)?,
        };
        let is_fraction = match semantic {
            Semantic::Colors(_) | Semantic::Weights(_) => true,
            Semantic::Joints(_) => false,
            _ => data.normalized(),
        };
        Ok(if is_fraction {
            normalized(stored, data.data_type())
        } else {
            stored
        })
    }

    fn indices(&self, vertices: usize) -> Result<Vec<u32>, ModelError> {
        let (order, mode) = match (&self.draco, self.primitive.indices()) {
            (Some(draco), _) => (draco.indices(), Mode::Triangles),
            (None, Some(data)) => (self.buffers.indices(&data)?, self.primitive.mode()),
            (None, None) => ((0..vertices as u32).collect(), self.primitive.mode()),
        };
        match order.iter().any(|&index| index as usize >= vertices) {
            true => Err(invalid("a triangle names a vertex that does not exist")),
            false => Ok(triangle_list(mode, order)),
        }
    }

    /// The vertices, and whether any of their colours is see-through.
    fn vertices(&self) -> Result<(Vec<Vertex>, bool), ModelError> {
        let blank = |position: &[f32]| Vertex {
            position: Vec3::from_slice(position),
            normal: Vec3::Y,
            uv: Vec2::ZERO,
            color: Color::WHITE,
        };
        let mut vertices: Vec<Vertex> = self
            .numbers(Semantic::Positions, &[Dimensions::Vec3])?
            .chunks(3)
            .map(blank)
            .collect();
        if vertices.iter().any(|vertex| !vertex.position.is_finite()) {
            return Err(invalid("a vertex's position is not a number"));
        }
        for (vertex, normal) in vertices.iter_mut().zip(
            self.numbers(Semantic::Normals, &[Dimensions::Vec3])?
                .chunks(3),
        ) {
            vertex.normal = Vec3::from_slice(normal).normalize_or(Vec3::Y);
        }
        let (set, transform) = uv_mapping(&self.primitive.material());
        for (vertex, uv) in vertices.iter_mut().zip(
            self.numbers(Semantic::TexCoords(set), &[Dimensions::Vec2])?
                .chunks(2),
        ) {
            vertex.uv = Some(transform.transform_point2(Vec2::from_slice(uv)))
                .filter(|uv| uv.is_finite())
                .unwrap_or_default();
        }
        let width = self
            .primitive
            .get(&Semantic::Colors(0))
            .map_or(3, |data| data.dimensions().multiplicity());
        let (colors, mut has_alpha) = (
            self.numbers(Semantic::Colors(0), &[Dimensions::Vec3, Dimensions::Vec4])?,
            false,
        );
        for (vertex, color) in vertices.iter_mut().zip(colors.chunks(width)) {
            vertex.color = Color(Vec3::from_slice(color).map(fraction));
            has_alpha |= color.get(3).is_some_and(|&alpha| alpha < 1.0);
        }
        Ok((vertices, has_alpha))
    }

    fn morphs(&self, count: usize) -> Result<Vec<Morph>, ModelError> {
        let changes = |data: Option<gltf::Accessor>| {
            let Some(data) = data else { return Ok(None) };
            let numbers = self.buffers.floats(&data, &[Dimensions::Vec3])?;
            match data.count() == count && numbers.iter().all(|number| number.is_finite()) {
                true => Ok(Some(
                    numbers.chunks(3).map(Vec3::from_slice).collect::<Vec<_>>(),
                )),
                false => Err(invalid("a morph target does not fit its mesh")),
            }
        };
        let morph = |target: gltf::mesh::MorphTarget| {
            Ok(Morph {
                positions: changes(target.positions())?.unwrap_or_else(|| vec![Vec3::ZERO; count]),
                normals: changes(target.normals())?.unwrap_or_default(),
                ..Morph::default()
            })
        };
        self.primitive.morph_targets().map(morph).collect()
    }

    /// The four heaviest joints of each vertex, or nothing if the primitive names none; and whether
    /// any vertex has more.
    fn weights(&self, count: usize, joints: usize) -> Result<(Vec<Weights>, bool), ModelError> {
        let mut sets = Vec::new();
        for set in 0..8 {
            let [joints, fractions] = [Semantic::Joints(set), Semantic::Weights(set)]
                .map(|semantic| self.numbers(semantic, &[Dimensions::Vec4]));
            let (joints, fractions) = (joints?, fractions?);
            match joints.len().min(fractions.len()) {
                0 => break,
                length if length < 4 * count => return Err(invalid("a mesh has too few weights")),
                _ => sets.push((joints, fractions)),
            }
        }
        let (mut all, mut pairs, mut is_cut) = (Vec::new(), Vec::<(u16, f32)>::new(), false);
        for vertex in 0..if sets.is_empty() { 0 } else { count } {
            pairs.clear();
            let slots = sets.iter().flat_map(|set| {
                (4 * vertex..4 * vertex + 4).map(|slot| (set.0[slot] as u16, set.1[slot]))
            });
            for (joint, fraction) in slots.filter(|pair| pair.1.is_normal() && pair.1 > 0.0) {
                match pairs.iter_mut().find(|pair| pair.0 == joint) {
                    Some(pair) => pair.1 += fraction.min(1e6),
                    None => pairs.push((joint, fraction.min(1e6))),
                }
            }
            if pairs.iter().any(|pair| usize::from(pair.0) >= joints) {
                return Err(invalid("a vertex names a joint that does not exist"));
            }
            pairs.sort_by(|a, b| b.1.total_cmp(&a.1));
            is_cut |= pairs.get(4).is_some_and(|fifth| fifth.1 > 1e-4);
            let (mut weights, sum) = (
                Weights::rigid(0),
                pairs.iter().take(4).map(|pair| pair.1).sum::<f32>(),
            );
            for (slot, &(joint, fraction)) in pairs.iter().take(4).enumerate() {
                (weights.joints[slot], weights.fractions[slot]) = (joint, fraction / sum);
            }
            all.push(weights);
        }
        Ok((all, is_cut))
    }
}

impl Reader<'_> {
    /// The parts of a mesh, with the skin and the morph weights that a node gives it.
    pub(super) fn parts(
        &mut self,
        source: &gltf::Mesh,
        node: Option<&gltf::Node>,
    ) -> Result<Vec<Part>, ModelError> {
        let names = extras(source.extras()).unwrap_or_default();
        let weights = node
            .and_then(|node| node.weights())
            .or(source.weights())
            .unwrap_or_default();
        let joints = node
            .and_then(|node| node.skin())
            .map(|skin| skin.joints().len());
        let mut parts: Vec<Part> = Vec::new();
        for primitive in source.primitives() {
            if !matches!(
                primitive.mode(),
                Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan
            ) {
                self.model.omit("its points and lines", false);
                continue;
            } else if primitive.get(&Semantic::Positions).is_none() {
                continue;
            }
            let mut part = self.part(&primitive, joints)?;
            for (index, morph) in part.mesh.morphs.iter_mut().enumerate() {
                morph.name = names["targetNames"][index]
                    .as_str()
                    .unwrap_or_default()
                    .to_owned();
                morph.weight = weights
                    .get(index)
                    .copied()
                    .filter(|weight| weight.is_finite())
                    .unwrap_or(0.0);
            }
            if parts
                .first()
                .is_some_and(|first| first.mesh.morphs.len() != part.mesh.morphs.len())
            {
                return Err(invalid(
                    "the parts of a mesh differ in their number of morph targets",
                ));
            }
            self.note_attributes(&primitive, part.material.normal_map.is_some());
            parts.push(part);
        }
        Ok(parts)
    }

    fn note_attributes(&mut self, primitive: &Primitive, has_normal_map: bool) {
        for (semantic, _) in primitive.attributes() {
            match semantic {
                Semantic::Tangents if has_normal_map => self
                    .model
                    .omit_idle("its tangents, which engines work out again"),
                Semantic::TexCoords(set) if set == uv_mapping(&primitive.material()).0 => {}
                Semantic::Tangents
                | Semantic::TexCoords(_)
                | Semantic::Colors(1..)
                | Semantic::Extras(_) => self.model.omit_idle(format!(
                    "{}, which no material uses",
                    semantic.to_string().escape_debug()
                )),
                _ => {}
            }
        }
    }

    /// Reads one primitive of triangles. `joints` is the length of its skin, if it has one.
    fn part(&mut self, primitive: &Primitive, joints: Option<usize>) -> Result<Part, ModelError> {
        let draco = Draco::of(primitive, self.document, self.buffers, self.room)?;
        // An attribute that is longer than the positions is still read to its end.
        let longest = primitive.attributes().map(|(_, data)| data.count()).max();
        let source = Source {
            primitive,
            buffers: self.buffers,
            draco,
        };
        let (vertices, has_alpha) = source.vertices()?;
        let (count, indices) = (vertices.len(), source.indices(vertices.len())?);
        // Draco data may hold more than its accessors say.
        let listed = if primitive.mode() == Mode::Triangles {
            indices.len()
        } else {
            indices.len() / 3
        };
        self.spend(room_of(primitive, count.max(longest.unwrap_or(0)), listed))?;
        let (weights, is_cut) = joints
            .map(|joints| source.weights(count, joints))
            .transpose()?
            .unwrap_or_default();
        if is_cut {
            self.model
                .omit("weights beyond the four heaviest on a vertex", false);
        }
        let mut mesh = Mesh {
            morphs: source.morphs(count)?,
            vertices,
            indices,
            weights,
        };
        if primitive.get(&Semantic::Normals).is_none() {
            mesh = mesh.flat_shaded();
        }

        let mut material = self.material(&primitive.material())?;
        if material.alpha != Alpha::Opaque && has_alpha {
            self.model.omit("the alpha of its vertex colours", false);
        } else if material.opacity == 1.0
            && material.texture.as_ref().is_none_or(|map| map.is_opaque())
        {
            // Some exporters mark every material as blended, even an opaque one.
            material.alpha = Alpha::Opaque;
        }
        Ok(Part { mesh, material })
    }

    fn spend(&mut self, indices: usize) -> Result<(), ModelError> {
        self.room = self.room.checked_sub(indices).ok_or(ModelError::TooLarge)?;
        Ok(())
    }
}

fn triangle_list(mode: Mode, mut order: Vec<u32>) -> Vec<u32> {
    let lasts = 2..order.len();
    match mode {
        Mode::TriangleStrip => lasts
            .flat_map(|i| [order[i - 2 + i % 2], order[i - 1 - i % 2], order[i]])
            .collect(),
        Mode::TriangleFan => lasts
            .flat_map(|i| [order[0], order[i - 1], order[i]])
            .collect(),
        _ => {
            order.truncate(order.len() / 3 * 3);
            order
        }
    }
}
