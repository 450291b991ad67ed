//! Parses a document, with the checks that the `gltf` crate leaves out, without which a damaged
//! file makes it panic.

use super::extensions::{aside, is_read};
use super::invalid;
use super::mend::mended;
use crate::{Model, ModelError};
use gltf::json::validation::{Checked, Error, Validate};
use gltf::json::{Path, Root};
use gltf::{Document, Glb};
use std::borrow::Cow;

/// The most values in a document's JSON, in millions, as counted by its commas.
const MAX_MILLIONS: usize = 12;

/// The binary chunk of a GLB that has one.
type Chunk<'a> = Option<Cow<'a, [u8]>>;

/// The checked document, and what follows it.
pub(super) fn parse<'a>(
    bytes: &'a [u8],
    model: &mut Model,
) -> Result<(Document, Chunk<'a>), ModelError> {
    let (text, binary) = if bytes.starts_with(b"glTF") {
        let declared = bytes.get(8..).and_then(<[u8]>::first_chunk);
        let declared = declared.map_or(0, |&word| u32::from_le_bytes(word) as usize);
        if declared < 20 || declared > bytes.len() {
            return Err(invalid("the file is cut short"));
        }
        let glb = Glb::from_slice(&bytes[..declared]).map_err(invalid)?;
        (glb.json, glb.bin)
    } else {
        (
            bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).into(),
            None,
        )
    };
    if text.iter().filter(|&&byte| byte == b',').count() > MAX_MILLIONS * 1_000_000 {
        return Err(ModelError::TooMany(
            MAX_MILLIONS,
            "million values in its JSON",
        ));
    }
    let text = mended(&text, model).map_err(invalid)?;
    let mut root = Root::from_slice(&text).map_err(invalid)?;
    let is_unknown = |name: &String| !is_read(name) && aside(name).is_none();
    if let Some(name) = root.extensions_required.drain(..).find(is_unknown) {
        return Err(ModelError::Extension(name));
    }
    check(&root)?;
    Ok((Document::from_json_without_validation(root), binary))
}

fn check(root: &Root) -> Result<(), ModelError> {
    let primitives = root.meshes.iter().flat_map(|mesh| &mesh.primitives);
    let mut attributes = primitives.flat_map(|primitive| primitive.attributes.values());
    if attributes.any(|index| index.value() >= root.accessors.len()) {
        return Err(invalid("a mesh names an accessor that does not exist"));
    }
    let mut channels = root
        .animations
        .iter()
        .flat_map(|animation| &animation.channels);
    if channels.any(|channel| {
        channel.target.node.value() >= root.nodes.len() || channel.target.path == Checked::Invalid
    }) {
        return Err(invalid("an animation moves something that does not exist"));
    }
    let mut first = None;
    root.validate(root, Path::new, &mut |path, error| {
        // What the crate takes to be missing, glTF lets a file leave out: an accessor's data, a
        // texture's image, a primitive's positions.
        if error != Error::Missing && first.is_none() {
            first = Some(invalid(format!("{}: {error}", path())));
        }
    });
    first.map_or(Ok(()), Err)
}
