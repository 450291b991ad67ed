//! Bloom: what glows is copied to a small texture, blurred, and screened over the picture.

use crate::pipelines::{COLOR_FORMAT, FILTERED_TEXTURE, bind, layout};
use crate::target;
use wgpu::{BindingResource, BlendComponent, BlendFactor, Device, TextureView};

/// How many times narrower than the picture the blurred textures are.
const SHRINK: u32 = 4;

/// The pipelines, one for each pass.
pub(crate) struct Bloom {
    layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    pipelines: [wgpu::RenderPipeline; Bloom::PASSES],
}

/// What the bloom of one picture is worked out in.
pub(crate) struct BloomTarget {
    pub blurred: [TextureView; 2],
    /// What each pass reads, and what it draws into.
    passes: [(wgpu::BindGroup, TextureView); Bloom::PASSES],
}

impl Bloom {
    pub const PASSES: usize = 4;

    pub fn new(device: &Device) -> Self {
        let module = &device.create_shader_module(wgpu::include_wgsl!("bloom.wgsl"));
        let layout = layout(
            device,
            &[
                FILTERED_TEXTURE,
                wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
            ],
        );
        let groups = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: &[Some(&layout)],
            immediate_size: 0,
        });
        let screen = wgpu::BlendState {
            color: BlendComponent {
                src_factor: BlendFactor::One,
                dst_factor: BlendFactor::OneMinusSrc,
                operation: wgpu::BlendOperation::Add,
            },
            alpha: BlendComponent::REPLACE,
        };
        let pipeline = |(entry, blend)| {
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(entry),
                layout: Some(&groups),
                vertex: wgpu::VertexState {
                    module,
                    entry_point: Some("fullscreen_triangle"),
                    compilation_options: Default::default(),
                    buffers: &[],
                },
                fragment: Some(wgpu::FragmentState {
                    module,
                    entry_point: Some(entry),
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState {
                        blend,
                        ..COLOR_FORMAT.into()
                    })],
                }),
                primitive: Default::default(),
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
        };
        Self {
            pipelines: [
                ("extract", None),
                ("blur_across", None),
                ("blur_down", None),
                ("combine", Some(screen)),
            ]
            .map(pipeline),
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
            layout,
        }
    }

    pub fn target(&self, device: &Device, picture: &TextureView) -> BloomTarget {
        let size = [picture.texture().width(), picture.texture().height()]
            .map(|side| side.div_ceil(SHRINK));
        let blurred = [(); 2].map(|()| {
            target::view(
                device,
                size,
                1,
                COLOR_FORMAT,
                wgpu::TextureUsages::TEXTURE_BINDING,
            )
        });
        let [first, second] = &blurred;
        let passes = [
            (picture, first),
            (first, second),
            (second, first),
            (first, picture),
        ]
        .map(|(from, to)| {
            (
                bind(
                    device,
                    &self.layout,
                    [
                        BindingResource::TextureView(from),
                        BindingResource::Sampler(&self.sampler),
                    ],
                ),
                to.clone(),
            )
        });
        BloomTarget { blurred, passes }
    }

    pub fn draw(&self, encoder: &mut wgpu::CommandEncoder, target: &BloomTarget) {
        for (pipeline, (source, view)) in self.pipelines.iter().zip(&target.passes) {
            let ops = wgpu::Operations {
                load: wgpu::LoadOp::Load,
                store: wgpu::StoreOp::Store,
            };
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                    view,
                    depth_slice: None,
                    resolve_target: None,
                    ops,
                })],
                ..Default::default()
            });
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, source, &[]);
            pass.draw(0..3, 0..1);
        }
    }
}
