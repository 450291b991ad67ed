//! glTF 2.0, in and out.

mod check;
mod read;
mod read_material;
mod read_mesh;
mod read_rig;
mod write;
mod write_data;
mod write_material;

const LIGHTS: &str = "KHR_lights_punctual";
/// The keys of our own extras: on a material, and on a texture.
const KEEP: &str = "keep";
const MIP_LEVELS: &str = "mipLevels";
