//! The pipeline and the bindings of a shader that draws one texture into the window, from an egui paint callback.

use eframe::egui_wgpu::RenderState;
use switchback_render::wgpu;

/// The shader must have only one vertex function. `fragment` names the other.
pub fn pipeline(
    gpu: &RenderState,
    shader: wgpu::ShaderModuleDescriptor,
    fragment: &str,
    buffers: &[Option<wgpu::VertexBufferLayout>],
    blend: Option<wgpu::BlendState>,
) -> wgpu::RenderPipeline {
    let label = shader.label;
    let module = &gpu.device.create_shader_module(shader);
    gpu.device
        .create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    blend,
                    ..gpu.target_format.into()
                })],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
}

/// A pipeline's first group: a texture, and then its sampler.
pub fn bind(
    device: &wgpu::Device,
    pipeline: &wgpu::RenderPipeline,
    texture: &wgpu::TextureView,
    filter: wgpu::FilterMode,
) -> wgpu::BindGroup {
    let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: filter,
        min_filter: filter,
        ..Default::default()
    });
    let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
    device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[
            entry(0, wgpu::BindingResource::TextureView(texture)),
            entry(1, wgpu::BindingResource::Sampler(&sampler)),
        ],
    })
}
