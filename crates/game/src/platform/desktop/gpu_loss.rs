//! Noticing that the graphics device has gone.

use eframe::egui_wgpu::RenderState;
use switchback_render::wgpu;

/// egui-wgpu panics if it is given no staging buffer, as on a lost device. This asks for one first.
pub struct GpuProbe {
    queue: wgpu::Queue,
    buffer: wgpu::Buffer,
}

impl GpuProbe {
    const SIZE: wgpu::BufferSize = wgpu::BufferSize::new(wgpu::COPY_BUFFER_ALIGNMENT).unwrap();

    pub fn new(gpu: &RenderState) -> Self {
        Self {
            queue: gpu.queue.clone(),
            buffer: gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: Some("probe"),
                size: Self::SIZE.get(),
                usage: wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            }),
        }
    }

    pub fn is_lost(&self) -> bool {
        self.queue
            .write_buffer_with(&self.buffer, 0, Self::SIZE)
            .is_none()
    }
}
