//! A small forward renderer that stays within the limits of WebGL2, and knows nothing of racing.
//!
//! Upload meshes once as [`Shape`]s. Each frame, list [`Draw`]s in a [`Scene`], and call
//! [`Renderer::render`] for each view, with its own [`Camera`] and [`Target`].
//!
//! ```
//! use switchback_model::glam::{Mat4, Vec3};
//! use switchback_model::{Color, Mesh};
//! use switchback_render::{Camera, Draw, Finish, Renderer, Scene, Shading, Sky, wgpu};
//!
//! let adapter = pollster::block_on(wgpu::Instance::default().request_adapter(&Default::default()))?;
//! let wanted = wgpu::DeviceDescriptor { required_limits: Renderer::limits(&adapter), ..Default::default() };
//! let (device, queue) = pollster::block_on(adapter.request_device(&wanted))?;
//!
//! let mut renderer = Renderer::new(&device, &queue, Shading::Fine);
//! let mesh = Mesh::cuboid(Vec3::ZERO, Vec3::ONE, Color::hex(0xc08040));
//! let shape = renderer.upload(&[(&mesh, Finish::default())]);
//! let draws = [-2.0, 0.0, 2.0].map(|x| Draw::new(&shape, Mat4::from_translation(Vec3::X * x)));
//!
//! let scene = Scene::new(Sky::default(), draws.into(), &[]);
//! let camera = Camera::new(Vec3::Z * -9.0, Vec3::Z, 1.0);
//! let target = renderer.target([320, 180]);
//!
//! // One draw for the three boxes, and one for the sky. The picture is in `target.picture()`.
//! assert_eq!(renderer.render(&scene, &camera, &target).draws, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bloom;
mod camera;
mod geometry;
mod joints;
mod maps;
mod pipelines;
mod readback;
mod renderer;
mod runs;
mod scene;
mod shape;
mod target;
mod warm_up;

pub use camera::Camera;
pub use readback::Readback;
pub use renderer::{Renderer, Shading, Stats};
pub use scene::{Draw, Scene, Sky, Spotlight, TransparentVertex};
pub use shape::{Effect, Finish, Shape};
pub use target::Target;
pub use wgpu;
