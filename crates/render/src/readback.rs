//! Copies a finished picture back from the GPU.

use crate::{Renderer, Target};
use std::sync::{Arc, OnceLock};
use switchback_model::Texture;

/// A picture on its way back from the GPU.
pub struct Readback {
    device: wgpu::Device,
    buffer: wgpu::Buffer,
    size: wgpu::Extent3d,
    mapped: Arc<OnceLock<Result<(), wgpu::BufferAsyncError>>>,
}

/// The bytes from one row to the next in a buffer that a texture is copied to.
fn row_bytes(width: u32) -> u32 {
    (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}

impl Renderer {
    /// Starts to read what was last drawn into a target.
    pub fn read(&self, target: &Target) -> Readback {
        let picture = target.picture.texture();
        let size = picture.size();
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("readback"),
            size: u64::from(row_bytes(size.width)) * u64::from(size.height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(row_bytes(size.width)),
            ..Default::default()
        };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            picture.as_image_copy(),
            wgpu::TexelCopyBufferInfo {
                buffer: &buffer,
                layout,
            },
            size,
        );
        self.queue.submit([encoder.finish()]);
        let mapped = Arc::new(OnceLock::new());
        let outcome = mapped.clone();
        buffer.map_async(wgpu::MapMode::Read, .., move |result| {
            _ = outcome.set(result)
        });
        Readback {
            device: self.device.clone(),
            buffer,
            size,
            mapped,
        }
    }
}

impl Readback {
    /// Whether the GPU is done with it. A browser cannot wait, so it asks once a frame.
    pub fn is_ready(&self) -> bool {
        self.device.poll(wgpu::PollType::Poll).is_err() || self.mapped.get().is_some()
    }

    /// The picture, which this waits for unless it [is ready](Self::is_ready). There is none if the
    /// device was lost.
    pub fn picture(self) -> Option<Texture> {
        if self.mapped.get().is_none() {
            self.device.poll(wgpu::PollType::wait_indefinitely()).ok()?;
        }
        self.mapped.get()?.as_ref().ok()?;
        let (bytes, width) = (self.buffer.get_mapped_range(..).ok()?, self.size.width);
        let rows = bytes
            .chunks(row_bytes(width) as usize)
            .map(|row| &row[..4 * width as usize]);
        Texture::new(width, self.size.height, Vec::from_iter(rows).concat())
    }
}
