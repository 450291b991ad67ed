//! Pictures drawn on whatever device there is, and read back.

mod limits;
mod materials;

use switchback_model::glam::{Mat4, Vec3};
use switchback_model::{Material, Mesh};
use switchback_render::{Camera, Draw, Finish, Renderer, Scene, Shading, Sky, Stats, wgpu};

/// The side of the picture, in pixels.
const SIDE: u32 = 64;
/// The limit on buffers of WebGL2.
const USUAL: u64 = 256 << 20;

/// Draws a mesh on a device whose buffers are at most `max_buffer_size`, and reads the pixels back.
fn draw(
    mesh: &Mesh,
    material: &Material,
    joints: &[Mat4],
    max_buffer_size: u64,
) -> (Stats, Vec<u8>) {
    let instance = wgpu::Instance::default();
    let adapter = pollster::block_on(instance.request_adapter(&Default::default())).unwrap();
    let wanted = wgpu::DeviceDescriptor {
        required_limits: wgpu::Limits {
            max_buffer_size,
            ..Renderer::limits(&adapter)
        },
        ..Default::default()
    };
    let (device, queue) = pollster::block_on(adapter.request_device(&wanted)).unwrap();
    let mut renderer = Renderer::new(&device, &queue, Shading::Coarse);
    let shape = renderer.upload(&[(mesh, Finish::new(material.clone()))]);
    let mut draw = Draw::new(&shape, Mat4::IDENTITY);
    draw.joints = joints;
    let target = renderer.target([SIDE; 2]);
    let camera = Camera::new(Vec3::Z * -9.0, Vec3::Z, 1.0);
    let stats = renderer.render(
        &Scene::new(Sky::default(), vec![draw], &[]),
        &camera,
        &target,
    );

    (
        stats,
        renderer.read(&target).picture().unwrap().rgba().to_vec(),
    )
}
