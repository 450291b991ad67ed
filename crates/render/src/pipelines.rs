//! The GPU's fixed set-up: layouts, shaders and pipelines.

use crate::Veil;
use crate::renderer::Instance;
use crate::shape::Vertex;
use switchback_model::Texture;
use wgpu::util::DeviceExt;
use wgpu::{BindGroup, BindGroupLayout, BindingResource, BindingType, Device, RenderPipeline};

pub(crate) const COLOR_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub(crate) const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

const VERTEX: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Snorm8x4, 2 => Float32x2, 3 => Unorm8x4, 4 => Unorm8x4],
};
const INSTANCE: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Instance>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x3, 9 => Float32x3],
};
const VEIL: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Veil>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Unorm8x4],
};

pub(crate) struct Pipelines {
    pub shadow: RenderPipeline,
    pub plain: RenderPipeline,
    pub textured: RenderPipeline,
    /// Depth alone, and then colour.
    pub sheer: [RenderPipeline; 2],
    pub sky: RenderPipeline,
    pub veil: RenderPipeline,
    pub view: BindGroup,
    pub shadow_map: BindGroup,
    texture_layout: BindGroupLayout,
}

impl Pipelines {
    pub fn new(
        device: &Device,
        samples: u32,
        view: &wgpu::Buffer,
        shadow_map: &wgpu::TextureView,
    ) -> Self {
        let texture = |sample_type| BindingType::Texture {
            sample_type,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let layouts = [
            layout(device, &[uniform]),
            layout(
                device,
                &[
                    texture(wgpu::TextureSampleType::Depth),
                    BindingType::Sampler(wgpu::SamplerBindingType::Comparison),
                ],
            ),
            layout(
                device,
                &[
                    texture(wgpu::TextureSampleType::Float { filterable: true }),
                    BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
                ],
            ),
        ];
        let comparison = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            compare: Some(wgpu::CompareFunction::LessEqual),
            ..Default::default()
        });

        let shader = device.create_shader_module(wgpu::include_wgsl!("shader.wgsl"));
        let make = |pass| pipeline(device, &shader, &layouts, samples, pass);
        Self {
            shadow: make(Pass::Shadow),
            plain: make(Pass::Plain),
            textured: make(Pass::Textured),
            sheer: [Pass::Depth, Pass::Sheer].map(make),
            sky: make(Pass::Sky),
            veil: make(Pass::Veil),
            view: bind(device, &layouts[0], [view.as_entire_binding()]),
            shadow_map: bind(
                device,
                &layouts[1],
                [
                    BindingResource::TextureView(shadow_map),
                    BindingResource::Sampler(&comparison),
                ],
            ),
            texture_layout: layouts[2].clone(),
        }
    }

    /// Uploads a texture with all its mip levels, shrunk if the device cannot hold it.
    pub fn bind_texture(
        &self,
        device: &Device,
        queue: &wgpu::Queue,
        texture: &Texture,
    ) -> BindGroup {
        let longest = |texture: &Texture| texture.size().0.max(texture.size().1);
        let levels = std::iter::successors(Some(texture.clone()), |level| {
            (longest(level) > 1).then(|| level.halved())
        });
        let largest = device.limits().max_texture_dimension_2d;
        let levels: Vec<Texture> = levels.filter(|level| longest(level) <= largest).collect();
        let (width, height) = levels[0].size();
        let descriptor = wgpu::TextureDescriptor {
            label: Some("colour map"),
            size: wgpu::Extent3d {
                width,
                height,
                depth_or_array_layers: 1,
            },
            mip_level_count: levels.len() as u32,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::Rgba8UnormSrgb,
            usage: wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        };
        let bytes = levels
            .iter()
            .map(Texture::rgba)
            .collect::<Vec<_>>()
            .concat();
        let texture =
            device.create_texture_with_data(queue, &descriptor, Default::default(), &bytes);
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u: wgpu::AddressMode::Repeat,
            address_mode_v: wgpu::AddressMode::Repeat,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            ..Default::default()
        });
        let view = texture.create_view(&Default::default());
        bind(
            device,
            &self.texture_layout,
            [
                BindingResource::TextureView(&view),
                BindingResource::Sampler(&sampler),
            ],
        )
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Shadow,
    Plain,
    Textured,
    Depth,
    Sheer,
    Sky,
    Veil,
}

fn pipeline(
    device: &Device,
    module: &wgpu::ShaderModule,
    layouts: &[BindGroupLayout],
    samples: u32,
    pass: Pass,
) -> RenderPipeline {
    let solid = &[Some(VERTEX), Some(INSTANCE)][..];
    let (vertex, fragment, buffers, groups) = match pass {
        Pass::Shadow => ("shadow_vertex", None, solid, 1),
        Pass::Plain | Pass::Depth | Pass::Sheer => {
            ("solid_vertex", Some("plain_fragment"), solid, 2)
        }
        Pass::Textured => ("solid_vertex", Some("textured_fragment"), solid, 3),
        Pass::Sky => ("sky_vertex", Some("sky_fragment"), &[][..], 1),
        Pass::Veil => ("veil_vertex", Some("veil_fragment"), &[Some(VEIL)][..], 1),
    };
    let is_solid = buffers.len() == solid.len();
    let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        label: None,
        bind_group_layouts: &layouts[..groups].iter().map(Some).collect::<Vec<_>>(),
        immediate_size: 0,
    });
    let targets = [Some(wgpu::ColorTargetState {
        format: COLOR_FORMAT,
        blend: matches!(pass, Pass::Veil | Pass::Sheer).then_some(wgpu::BlendState::ALPHA_BLENDING),
        write_mask: if pass == Pass::Depth {
            wgpu::ColorWrites::empty()
        } else {
            wgpu::ColorWrites::ALL
        },
    })];
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(vertex),
        layout: Some(&layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(vertex),
            compilation_options: Default::default(),
            buffers,
        },
        fragment: fragment.map(|entry| wgpu::FragmentState {
            module,
            entry_point: Some(entry),
            compilation_options: Default::default(),
            targets: &targets,
        }),
        primitive: wgpu::PrimitiveState {
            cull_mode: is_solid.then_some(wgpu::Face::Back),
            ..Default::default()
        },
        depth_stencil: Some(wgpu::DepthStencilState {
            format: DEPTH_FORMAT,
            depth_write_enabled: Some(is_solid),
            depth_compare: Some(wgpu::CompareFunction::LessEqual),
            stencil: Default::default(),
            bias: wgpu::DepthBiasState {
                slope_scale: if pass == Pass::Shadow { 2.0 } else { 0.0 },
                ..Default::default()
            },
        }),
        multisample: wgpu::MultisampleState {
            count: if pass == Pass::Shadow { 1 } else { samples },
            ..Default::default()
        },
        multiview_mask: None,
        cache: None,
    })
}

fn layout(device: &Device, types: &[BindingType]) -> BindGroupLayout {
    let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
        ty,
        count: None,
    };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    })
}

fn bind<const N: usize>(
    device: &Device,
    layout: &BindGroupLayout,
    resources: [BindingResource; N],
) -> BindGroup {
    let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
    let entries: Vec<_> = (0..).zip(resources).map(entry).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout,
        entries: &entries,
    })
}
