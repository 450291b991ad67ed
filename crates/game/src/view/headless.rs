//! A graphics device with no window.

use switchback_render::{Renderer, wgpu};

/// The default adapter's device and queue, or why there is none.
pub fn device() -> Result<(wgpu::Device, wgpu::Queue), Box<dyn std::error::Error>> {
    let adapter =
        pollster::block_on(wgpu::Instance::default().request_adapter(&Default::default()))?;
    let wanted = wgpu::DeviceDescriptor {
        required_limits: Renderer::limits(&adapter),
        ..Default::default()
    };
    Ok(pollster::block_on(adapter.request_device(&wanted))?)
}
