//! Unpacks a primitive that `KHR_draco_mesh_compression` has compressed.

use super::buffers::Buffers;
use super::extensions::DRACO;
use super::invalid;
use crate::ModelError;
use draco_core::{DecodeLimits, DecoderBuffer, ErrorKind, Mesh, MeshDecoder};
use gltf::{Document, Primitive, Semantic};
use serde_json::Value;

/// The most bytes of attributes for each vertex: room for several sets of UVs, colours and weights.
const VERTEX_BYTES: u64 = 256;

pub(super) struct Draco {
    mesh: Mesh,
    /// The id of each attribute, by its glTF name.
    ids: Value,
}

impl Draco {
    /// Unpacks a primitive, if it is compressed. It may have `room` indices, and as many vertices.
    pub fn of(
        primitive: &Primitive,
        document: &Document,
        buffers: &Buffers,
        room: usize,
    ) -> Result<Option<Self>, ModelError> {
        let Some(values) = primitive.extension_value(DRACO) else {
            return Ok(None);
        };
        let view = values["bufferView"]
            .as_u64()
            .and_then(|index| document.views().nth(index.try_into().ok()?));
        let view = view.ok_or_else(|| invalid("a mesh names Draco data that does not exist"))?;
        let limits = DecodeLimits::default()
            .with_max_points(room as u64)
            .with_max_faces(room as u64 / 3)
            .with_max_decoded_bytes((room as u64 * VERTEX_BYTES).min(500 << 20));
        let (mut stream, mut mesh) = (
            DecoderBuffer::new(buffers.view(&view)?).with_limits(limits),
            Mesh::new(),
        );
        MeshDecoder::new()
            .decode(&mut stream, &mut mesh)
            .map_err(|error| match error.kind() {
                ErrorKind::LimitExceeded => ModelError::TooLarge,
                _ => invalid("its Draco data is damaged; export it again"),
            })?;
        Ok(Some(Self {
            mesh,
            ids: values["attributes"].clone(),
        }))
    }

    /// An attribute's components as they are stored, if it is among those that were compressed.
    pub fn stored(&self, semantic: &Semantic, width: usize) -> Option<Vec<f32>> {
        let id = self.ids[semantic.to_string()].as_u64()?.try_into().ok()?;
        Some(
            self.mesh
                .attribute_by_unique_id(id)?
                .read_f32s(self.mesh.num_points(), width),
        )
    }

    pub fn indices(&self) -> Vec<u32> {
        self.mesh
            .faces()
            .iter()
            .flatten()
            .map(|point| point.0)
            .collect()
    }
}
