//! Meshes, skins and clips, with glTF and OBJ in, and glTF out. [`atlas`] and [`Model::combine`]
//! turn many draws into few.
//!
//! Everything works on bytes and values, never on paths. Space is glTF's: metres, right-handed,
//! Y up, and a model faces +Z.
//!
//! ```
//! use switchback_model::{Color, Mesh, Model, glam::Vec3};
//!
//! let mut model = Model::default();
//! model.add("crate", Mesh::cuboid(Vec3::ZERO, Vec3::ONE, Color::hex(0xc08040)));
//!
//! let read = Model::from_gltf(&model.to_glb(), |_| Err("no other files".into()))?;
//! assert_eq!(read.nodes[0].parts[0].mesh.triangle_count(), 12);
//! # Ok::<(), switchback_model::ModelError>(())
//! ```
//!
//! To bake characters: [`atlas`] their textures, [`Model::attach`] each to one model, and
//! [`Model::combine`] that. [`Model::cost`] tells before from after, and each step returns what it
//! [left out](LeftOut). A [`Pose`] plays clips, and [`Skin::matrices`] gives a shader its joints.
//! [`Model::simplify`] meets a budget of triangles, and [`Model::prune`] drops the joints that move nothing.

mod atlas;
mod clip;
mod color;
mod combine;
mod error;
mod gltf;
mod group;
mod material;
mod mesh;
mod model;
mod obj;
mod pool;
mod pose;
mod prune;
mod report;
mod shapes;
mod simplify;
mod text;
mod texture;

pub use atlas::{AtlasOptions, atlas};
pub use clip::{Channel, Clip, Interpolation, Property};
pub use color::Color;
pub use combine::Attached;
pub use error::ModelError;
pub use glam;
pub use material::{Alpha, Material};
pub use mesh::{Mesh, Morph, Vertex, Weights};
pub use model::{Joint, Model, Node, Omission, Part, Skin};
pub use pool::Pool;
pub use pose::{Pose, Transform};
pub use report::{Cost, LeftOut, Reason};
pub use text::decode_text;
pub use texture::{Texture, Wrap};
