//! The checks that the `gltf` crate leaves out, without which a damaged file makes it panic.

use crate::ModelError;
use gltf::accessor::{DataType, Dimensions};
use gltf::{Accessor, Gltf, Semantic};

pub(crate) fn invalid(cause: impl ToString) -> ModelError {
    ModelError::Invalid(cause.to_string())
}

/// Parses and validates the document, but not yet the data that it points at.
pub(crate) fn parse(bytes: &[u8]) -> Result<Gltf, ModelError> {
    if bytes.starts_with(b"glTF") {
        let declared = bytes.get(8..).and_then(<[u8]>::first_chunk);
        let declared = declared.map_or(0, |&word| u32::from_le_bytes(word) as usize);
        if declared < 20 || declared > bytes.len() {
            return Err(invalid("the file is cut short"));
        }
    }
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let Gltf { document, blob } = Gltf::from_slice_without_validation(bytes).map_err(invalid)?;
    let root = document.into_json();

    let primitives = root.meshes.iter().flat_map(|mesh| &mesh.primitives);
    let mut attributes = primitives.flat_map(|primitive| primitive.attributes.values());
    if attributes.any(|index| index.value() >= root.accessors.len()) {
        return Err(invalid("a mesh names an accessor that does not exist"));
    }
    for image in &root.images {
        let embedded = image.buffer_view.is_some();
        if (embedded && image.mime_type.is_none()) || (!embedded && image.uri.is_none()) {
            return Err(invalid("an image has no data, or no type"));
        }
    }
    let known = ["KHR_materials_unlit", "KHR_texture_transform"];
    let mut required = root.extensions_required.iter();
    if let Some(name) = required.find(|name| !known.contains(&name.as_str())) {
        return Err(ModelError::Extension(name.clone()));
    }
    let document = gltf::Document::from_json(root).map_err(invalid)?;
    Ok(Gltf { document, blob })
}

/// Checks that what we read of a primitive has the type that glTF prescribes, and is in bounds.
pub(crate) fn primitive(
    primitive: &gltf::Primitive,
    buffers: &[Vec<u8>],
) -> Result<(), ModelError> {
    use DataType::{F32, U8, U16, U32};
    use Dimensions::{Scalar, Vec2, Vec3, Vec4};

    for (semantic, data) in primitive.attributes() {
        match semantic {
            Semantic::Positions | Semantic::Normals => accessor(&data, &[Vec3], &[F32], buffers)?,
            Semantic::TexCoords(_) => accessor(&data, &[Vec2], &[F32, U8, U16], buffers)?,
            Semantic::Colors(0) => accessor(&data, &[Vec3, Vec4], &[F32, U8, U16], buffers)?,
            _ => {}
        }
    }
    match primitive.indices() {
        Some(data) => accessor(&data, &[Scalar], &[U8, U16, U32], buffers),
        None => Ok(()),
    }
}

fn accessor(
    data: &Accessor,
    shapes: &[Dimensions],
    types: &[DataType],
    buffers: &[Vec<u8>],
) -> Result<(), ModelError> {
    let fault = |what: &str| Err(invalid(format!("accessor {} {what}", data.index())));
    if !shapes.contains(&data.dimensions()) || !types.contains(&data.data_type()) {
        return fault("has the wrong type");
    }
    let (Some(view), None) = (data.view(), data.sparse()) else {
        return fault("is sparse; export the model without sparse accessors");
    };
    let stride = view.stride().unwrap_or(data.size());
    let last = data.count().checked_sub(1);
    let end = last
        .and_then(|last| last.checked_mul(stride))
        .and_then(|start| start.checked_add(data.offset()))
        .and_then(|start| start.checked_add(data.size()));
    let bytes = view_bytes(&view, buffers)?;
    if stride < data.size() || end.is_none_or(|end| end > bytes.len()) {
        return fault("reaches outside its data");
    }
    Ok(())
}

pub(crate) fn view_bytes<'a>(
    view: &gltf::buffer::View,
    buffers: &'a [Vec<u8>],
) -> Result<&'a [u8], ModelError> {
    let rest = buffers[view.buffer().index()].get(view.offset()..);
    rest.and_then(|rest| rest.get(..view.length()))
        .ok_or_else(|| invalid("its binary data is cut short"))
}
