//! The GPU's fixed set-up: layouts, shaders and pipelines.

use crate::TransparentVertex;
use crate::geometry::{Vertex, Weights};
use crate::runs::Instance;
use std::sync::OnceLock;
use wgpu::{BindGroup, BindGroupLayout, BindingResource, BindingType, Device, RenderPipeline};

pub(crate) const COLOR_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub(crate) const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

pub(crate) const SHADOW_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth16Unorm;
pub(crate) const FILTERED_TEXTURE: BindingType =
    texture(wgpu::TextureSampleType::Float { filterable: true });
/// The vertices of the grid over which the sky's colours are interpolated. The shader has its size.
pub(crate) const SKY_VERTICES: u32 = 6 * 8 * 14;

const fn texture(sample_type: wgpu::TextureSampleType) -> BindingType {
    BindingType::Texture {
        sample_type,
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    }
}

const VERTEX: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Snorm8x4, 2 => Float32x2, 3 => Unorm8x4, 4 => Unorm8x4, 12 => Unorm8x4],
};
const INSTANCE: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Instance>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x3, 9 => Float32x4],
};
const WEIGHTS: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Weights>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![10 => Uint16x4, 11 => Float32x4],
};
const TRANSPARENT_VERTEX: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<TransparentVertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Unorm8x4, 2 => Snorm8x4],
};

pub(crate) struct Pipelines {
    device: Device,
    shader: wgpu::ShaderModule,
    /// Samples for each pixel.
    samples: u32,
    /// Whether lighting is worked out at each vertex, rather than at each pixel.
    is_coarse: bool,
    /// The bind group layouts of the view, the shadow maps, and a material's maps.
    layouts: [BindGroupLayout; 3],
    /// The pipelines by pass, by whether they are skinned, and by which faces they draw. Each is
    /// made when it is first wanted.
    made: [[[OnceLock<RenderPipeline>; 3]; 2]; 11],
    pub shadow_map: BindGroup,
}

impl Pipelines {
    pub fn new(
        device: &Device,
        samples: u32,
        is_coarse: bool,
        [near, far]: &[wgpu::TextureView; 2],
    ) -> Self {
        let (exact, filtered) = (
            texture(wgpu::TextureSampleType::Float { filterable: false }),
            FILTERED_TEXTURE,
        );
        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let layouts = [
            layout(device, &[uniform, exact]),
            layout(
                device,
                &[
                    texture(wgpu::TextureSampleType::Depth),
                    BindingType::Sampler(wgpu::SamplerBindingType::Comparison),
                    texture(wgpu::TextureSampleType::Depth),
                ],
            ),
            layout(
                device,
                &[
                    filtered,
                    BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
                    filtered,
                ],
            ),
        ];
        let comparison = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            compare: Some(wgpu::CompareFunction::LessEqual),
            ..Default::default()
        });
        Self {
            device: device.clone(),
            shader: device.create_shader_module(wgpu::include_wgsl!("shader.wgsl")),
            samples,
            is_coarse,
            shadow_map: bind(
                device,
                &layouts[1],
                [
                    BindingResource::TextureView(near),
                    BindingResource::Sampler(&comparison),
                    BindingResource::TextureView(far),
                ],
            ),
            layouts,
            made: Default::default(),
        }
    }

    pub fn get(&self, pass: Pass, is_skinned: bool, faces: Faces) -> &RenderPipeline {
        let made = &self.made[pass as usize][usize::from(is_skinned)][faces as usize];
        made.get_or_init(|| pipeline(self, pass, is_skinned, faces))
    }

    pub fn bind_view(&self, view: &wgpu::Buffer, joints: &wgpu::TextureView) -> BindGroup {
        bind(
            &self.device,
            &self.layouts[0],
            [
                view.as_entire_binding(),
                BindingResource::TextureView(joints),
            ],
        )
    }

    pub fn bind_maps(
        &self,
        [color, normal]: [&wgpu::TextureView; 2],
        sampler: &wgpu::Sampler,
    ) -> BindGroup {
        bind(
            &self.device,
            &self.layouts[2],
            [
                BindingResource::TextureView(color),
                BindingResource::Sampler(sampler),
                BindingResource::TextureView(normal),
            ],
        )
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pass {
    Shadow,
    CutOutShadow,
    Plain,
    Textured,
    /// Opaque geometry with a colour map and a normal map.
    NormalMapped,
    /// Geometry that shows only where its colour map is solid enough.
    CutOut,
    /// Geometry that is blended with what is behind it.
    Blended,
    /// The depth pre-pass of translucent shapes, whose colour follows in `Translucent`.
    Depth,
    Translucent,
    Sky,
    Transparent,
}

/// Which sides of triangles are drawn.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Faces {
    Front,
    Back,
    Both,
}

fn pipeline(pipelines: &Pipelines, pass: Pass, is_skinned: bool, faces: Faces) -> RenderPipeline {
    let Pipelines {
        device,
        shader: module,
        layouts,
        ..
    } = pipelines;
    // Light at the vertices cannot tell which side is seen.
    let is_coarse = pipelines.is_coarse && faces == Faces::Front;
    let is_shadow = matches!(pass, Pass::Shadow | Pass::CutOutShadow);
    let (solid, [shadow, cut_shadow, lit, coarse, coarse_textured]) = match is_skinned {
        true => (
            &[Some(VERTEX), Some(INSTANCE), Some(WEIGHTS)][..],
            [
                "skinned_shadow_vertex",
                "skinned_cut_out_shadow_vertex",
                "skinned_vertex",
                "skinned_coarse_vertex",
                "skinned_coarse_textured_vertex",
            ],
        ),
        false => (
            &[Some(VERTEX), Some(INSTANCE)][..],
            [
                "shadow_vertex",
                "cut_out_shadow_vertex",
                "solid_vertex",
                "coarse_vertex",
                "coarse_textured_vertex",
            ],
        ),
    };
    let (vertex, fragment, buffers, groups) = match pass {
        Pass::Shadow => (shadow, None, solid, 1),
        Pass::CutOutShadow => (cut_shadow, Some("cut_out_shadow_fragment"), solid, 3),
        Pass::CutOut => (lit, Some("cut_out_fragment"), solid, 3),
        Pass::Blended if is_coarse => (coarse_textured, Some("coarse_blended_fragment"), solid, 3),
        Pass::Blended => (lit, Some("blended_fragment"), solid, 3),
        Pass::Plain | Pass::Depth | Pass::Translucent
            if pipelines.is_coarse && (is_coarse || pass != Pass::Plain) =>
        {
            (coarse, Some("coarse_fragment"), solid, 2)
        }
        Pass::Textured | Pass::NormalMapped if is_coarse => {
            (coarse_textured, Some("coarse_textured_fragment"), solid, 3)
        }

        Pass::Plain | Pass::Depth | Pass::Translucent => (lit, Some("plain_fragment"), solid, 2),
        Pass::Textured => (lit, Some("textured_fragment"), solid, 3),
        Pass::NormalMapped => (lit, Some("bumpy_fragment"), solid, 3),
        Pass::Sky => ("sky_vertex", Some("sky_fragment"), &[][..], 1),
        Pass::Transparent => (
            "transparent_vertex",
            Some("transparent_fragment"),
            &[Some(TRANSPARENT_VERTEX)][..],
            1,
        ),
    };
    let is_solid = buffers.len() == solid.len();
    // The shadow map cannot be bound while it is drawn.
    let groups = (0..groups).map(|group| (group != 1 || !is_shadow).then_some(&layouts[group]));
    let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        label: None,
        bind_group_layouts: &groups.collect::<Vec<_>>(),
        immediate_size: 0,
    });
    let targets = [Some(wgpu::ColorTargetState {
        format: COLOR_FORMAT,
        blend: match pass {
            Pass::Transparent => Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            Pass::Translucent | Pass::Blended => Some(wgpu::BlendState::ALPHA_BLENDING),
            _ => None,
        },
        // Where there is bloom, the alpha holds the glow of what is opaque until the bloom is drawn.
        write_mask: match pass {
            Pass::Depth => wgpu::ColorWrites::empty(),
            Pass::Transparent | Pass::Translucent | Pass::Blended => wgpu::ColorWrites::COLOR,
            _ => wgpu::ColorWrites::ALL,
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
            targets: if is_shadow { &[] } else { &targets },
        }),
        primitive: wgpu::PrimitiveState {
            cull_mode: match faces {
                Faces::Front => Some(wgpu::Face::Back),
                Faces::Back => Some(wgpu::Face::Front),
                Faces::Both => None,
            },
            ..Default::default()
        },
        depth_stencil: Some(wgpu::DepthStencilState {
            format: if is_shadow {
                SHADOW_FORMAT
            } else {
                DEPTH_FORMAT
            },
            depth_write_enabled: Some(is_solid && pass != Pass::Blended),
            depth_compare: Some(wgpu::CompareFunction::LessEqual),
            stencil: Default::default(),
            bias: wgpu::DepthBiasState {
                slope_scale: if is_shadow { 2.0 } else { 0.0 },
                ..Default::default()
            },
        }),
        multisample: wgpu::MultisampleState {
            count: if is_shadow { 1 } else { pipelines.samples },
            ..Default::default()
        },
        multiview_mask: None,
        cache: None,
    })
}

pub(crate) fn layout(device: &Device, types: &[BindingType]) -> BindGroupLayout {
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

pub(crate) fn bind<const N: usize>(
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
