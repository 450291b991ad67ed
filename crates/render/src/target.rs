use crate::bloom::BloomTarget;
use crate::pipelines::{COLOR_FORMAT, DEPTH_FORMAT};
use wgpu::TextureUsages;

/// A picture to draw a view into.
pub struct Target {
    pub(crate) picture: wgpu::TextureView,
    /// Drawn into and then resolved to `picture`, when there is anti-aliasing.
    pub(crate) multisampled: Option<wgpu::TextureView>,
    pub(crate) depth: wgpu::TextureView,
    pub(crate) bloom: Option<BloomTarget>,
}

impl Target {
    pub(crate) fn new(device: &wgpu::Device, size: [u32; 2], samples: u32) -> Self {
        let largest = device.limits().max_texture_dimension_2d;
        let size = size.map(|side| side.clamp(1, largest));
        let attachment = |format| view(device, size, samples, format, TextureUsages::empty());
        Self {
            picture: view(
                device,
                size,
                1,
                COLOR_FORMAT,
                TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_SRC,
            ),
            multisampled: (samples > 1).then(|| attachment(COLOR_FORMAT)),
            depth: attachment(DEPTH_FORMAT),
            bloom: None,
        }
    }

    /// The finished picture: `Rgba8Unorm` that holds sRGB values.
    pub fn picture(&self) -> &wgpu::TextureView {
        &self.picture
    }

    pub(crate) fn aspect(&self) -> f32 {
        let texture = self.picture.texture();
        texture.width() as f32 / texture.height() as f32
    }
}

/// A texture that can be drawn into.
pub(crate) fn view(
    device: &wgpu::Device,
    [width, height]: [u32; 2],
    sample_count: u32,
    format: wgpu::TextureFormat,
    usage: TextureUsages,
) -> wgpu::TextureView {
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: Some("target"),
        size: wgpu::Extent3d {
            width,
            height,
            depth_or_array_layers: 1,
        },
        mip_level_count: 1,
        sample_count,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: usage | TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    });
    texture.create_view(&Default::default())
}

/// The size of a view's texture, with all its levels and samples.
pub(crate) fn bytes(view: &wgpu::TextureView) -> u64 {
    let texture = view.texture();
    let texel = texture.format().block_copy_size(None).unwrap_or(4) * texture.sample_count();
    let side = |side: u32, level: u32| u64::from((side >> level).max(1));
    let texels = (0..texture.mip_level_count())
        .map(|level| side(texture.width(), level) * side(texture.height(), level));
    u64::from(texel) * texels.sum::<u64>()
}
