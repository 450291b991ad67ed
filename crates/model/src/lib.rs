//! Meshes and models, with glTF and OBJ in, and glTF out.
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

mod color;
mod gltf_check;
mod gltf_in;
mod gltf_out;
mod mesh;
mod model;
mod obj_in;
mod shapes;

pub use color::Color;
pub use glam;
pub use gltf_in::ModelError;
pub use mesh::{Mesh, Vertex};
pub use model::{Material, Model, Node, Part, Texture};
