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
//!
//! Without the feature `models` there are only plain [`Mesh`]es, and no readers of files.

// Some of a mesh's methods serve only the readers.
#![cfg_attr(not(feature = "models"), allow(dead_code))]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "models")]
mod atlas;
#[cfg(feature = "models")]
mod clip;
mod color;
#[cfg(feature = "models")]
mod combine;
#[cfg(feature = "models")]
mod error;
#[cfg(feature = "models")]
mod gltf;
#[cfg(feature = "models")]
mod group;
#[cfg(feature = "models")]
mod material;
mod mesh;
#[cfg(feature = "models")]
mod model;
#[cfg(feature = "models")]
mod obj;
#[cfg(feature = "models")]
mod pool;
#[cfg(feature = "models")]
mod pose;
#[cfg(feature = "models")]
mod prune;
#[cfg(feature = "models")]
mod report;
mod shapes;
#[cfg(feature = "models")]
mod simplify;
#[cfg(feature = "models")]
mod text;
#[cfg(feature = "models")]
mod texture;

#[cfg(feature = "models")]
pub use atlas::{AtlasOptions, atlas};
#[cfg(feature = "models")]
pub use clip::{Channel, Clip, Interpolation, Property};
pub use color::Color;
#[cfg(feature = "models")]
pub use combine::Attached;
#[cfg(feature = "models")]
pub use error::ModelError;
pub use glam;
#[cfg(feature = "models")]
pub use material::{Alpha, Material};
pub use mesh::{Mesh, Morph, Vertex, Weights};
#[cfg(feature = "models")]
pub use model::{Joint, Model, Node, Omission, Part, Skin};
#[cfg(feature = "models")]
pub use pool::Pool;
#[cfg(feature = "models")]
pub use pose::{Pose, Transform};
#[cfg(feature = "models")]
pub use report::{Cost, LeftOut, Reason};
#[cfg(feature = "models")]
#[doc(hidden)]
pub use text::decode_text;
#[cfg(feature = "models")]
pub use texture::{Texture, Wrap};
