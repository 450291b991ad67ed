//! glTF 2.0, in and out.

mod buffers;
mod draco;
mod extensions;
mod mend;
mod meshopt;
mod parse;
mod read;
mod read_material;
mod read_mesh;
mod read_rig;
mod read_texture;
mod write;
mod write_data;
mod write_material;

/// The keys of our own extras: on a material, and on a texture.
const KEEP: &str = "keep";
const MIP_LEVELS: &str = "mipLevels";

fn invalid(cause: impl ToString) -> crate::ModelError {
    crate::ModelError::Invalid(cause.to_string())
}
