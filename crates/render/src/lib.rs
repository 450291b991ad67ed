//! A small forward renderer that stays within the limits of WebGL2, and knows nothing of racing.
//!
//! Upload meshes once as [`Shape`]s. Each frame, list [`Draw`]s in a [`Scene`], and call
//! [`Renderer::render`] for each view, with its own [`Camera`] and [`Target`].

mod camera;
mod joints;
mod maps;
mod pipelines;
mod renderer;
mod scene;
mod shape;
mod target;

pub use camera::Camera;
pub use renderer::{Renderer, Stats};
pub use scene::{Draw, Scene, Sky, Veil};
pub use shape::{Finish, Shape};
pub use target::Target;
pub use wgpu;
