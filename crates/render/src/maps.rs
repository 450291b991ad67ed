//! Textures on the GPU. A texture that many shapes use is uploaded once.

use crate::Renderer;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use switchback_model::{Material, Texture, Wrap};
use wgpu::util::DeviceExt;
use wgpu::{AddressMode, FilterMode, TextureFormat, TextureView};

#[derive(Default)]
pub(crate) struct Maps(Mutex<Vec<(Weak<Texture>, TextureView)>>);

impl Maps {
    pub fn bytes(&self) -> u64 {
        let known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known
            .iter()
            .map(|(_, view)| crate::target::bytes(view))
            .sum()
    }
}

impl Renderer {
    /// A material's colour map and normal map, with a plain one for any that it lacks.
    pub(crate) fn bind_maps(&self, material: &Material) -> wgpu::BindGroup {
        let [color, normal] = [
            (&material.texture, [255; 4]),
            (&material.normal_map, [128, 128, 255, 255]),
        ]
        .map(|(map, plain)| {
            map.clone().unwrap_or_else(|| {
                Arc::new(Texture::new(1, 1, plain.into()).expect("four bytes are one pixel"))
            })
        });
        let first = if material.texture.is_some() {
            &color
        } else {
            &normal
        };
        let [address_mode_u, address_mode_v] = first.wrap.map(|wrap| match wrap {
            Wrap::Repeat => AddressMode::Repeat,
            Wrap::Mirror => AddressMode::MirrorRepeat,
            Wrap::Clamp => AddressMode::ClampToEdge,
        });
        let sampler = self.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u,
            address_mode_v,
            mag_filter: if first.is_pixelated {
                FilterMode::Nearest
            } else {
                FilterMode::Linear
            },
            min_filter: FilterMode::Linear,
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            ..Default::default()
        });
        let maps = [
            (&color, TextureFormat::Rgba8UnormSrgb),
            (&normal, TextureFormat::Rgba8Unorm),
        ];
        self.pipelines.bind_maps(
            maps.map(|(map, format)| self.map(map, format)).each_ref(),
            &sampler,
        )
    }

    /// A texture on the GPU with its mip levels, shrunk if the device cannot hold it.
    fn map(&self, texture: &Arc<Texture>, format: TextureFormat) -> TextureView {
        let mut known = self.maps.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.retain(|(source, _)| source.strong_count() > 0);
        let is_it = |(source, view): &&(Weak<Texture>, TextureView)| {
            source.as_ptr() == Arc::as_ptr(texture) && view.texture().format() == format
        };
        if let Some((_, view)) = known.iter().find(is_it) {
            return view.clone();
        }
        let mut top = (**texture).clone();
        let limits = self.device.limits();
        // The pixels reach the texture through a buffer, so its limit holds too.
        while top.size().0.max(top.size().1) > limits.max_texture_dimension_2d
            || top.rgba().len() as u64 > limits.max_buffer_size
        {
            top = top.halved();
            top.mip_levels = top.mip_levels.map(|levels| levels.saturating_sub(1));
        }
        let (levels, (width, height)) = (top.mips().collect::<Vec<_>>(), top.size());
        let descriptor = descriptor([width, height], levels.len() as u32, format);
        let bytes = levels
            .iter()
            .map(Texture::rgba)
            .collect::<Vec<_>>()
            .concat();
        let view = self
            .device
            .create_texture_with_data(&self.queue, &descriptor, Default::default(), &bytes)
            .create_view(&Default::default());
        known.push((Arc::downgrade(texture), view.clone()));
        view
    }
}

/// The descriptor of a texture that is written to, and then read by shaders.
pub(crate) fn descriptor(
    [width, height]: [u32; 2],
    mip_level_count: u32,
    format: TextureFormat,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: Some("map"),
        size: wgpu::Extent3d {
            width,
            height,
            depth_or_array_layers: 1,
        },
        mip_level_count,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        view_formats: &[],
    }
}
