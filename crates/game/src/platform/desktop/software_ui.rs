//! Draws the interface's text and shapes with a shader of our own where there is no GPU. Mesa's software driver runs
//! every branch of egui's, whose unused texture filter divides integers, and that was over a quarter of a race's frame.

use crate::view::window_shader;
use eframe::egui::epaint::{ClippedShape, Primitive, Vertex};
use eframe::egui::{self, Mesh, Pos2, Rect, Shape, TextureId, pos2};
use eframe::egui_wgpu::{self, CallbackResources, RenderState, ScreenDescriptor};
use std::sync::OnceLock;
use switchback_render::wgpu;

/// A callback's viewport, which egui cuts down to the window.
const WHOLE_WINDOW: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1e6, 1e6));

pub struct SoftwareUi {
    gpu: RenderState,
    pipeline: wgpu::RenderPipeline,
    /// The font atlas, and its bindings. It has none once egui is about to replace it, and egui then draws the interface.
    atlas: Option<(wgpu::Texture, Option<wgpu::BindGroup>)>,
}

impl SoftwareUi {
    /// There is none for a GPU, or for a window that encodes sRGB itself.
    pub fn new(gpu: &RenderState) -> Option<Self> {
        let is_software = gpu.adapter.get_info().device_type == wgpu::DeviceType::Cpu;
        (is_software && !gpu.target_format.is_srgb()).then(|| Self::on_any_device(gpu))
    }

    fn on_any_device(gpu: &RenderState) -> Self {
        let vertices = wgpu::VertexBufferLayout {
            array_stride: size_of::<Vertex>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4],
        };
        let shader = wgpu::include_wgsl!("software_ui.wgsl");
        let blend = wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING;
        Self {
            gpu: gpu.clone(),
            pipeline: window_shader::pipeline(gpu, shader, "tint", &[Some(vertices)], Some(blend)),
            atlas: None,
        }
    }

    /// Binds the font atlas, unless this frame's glyphs are in one that has yet to be made.
    fn bind_atlas(&mut self, changes: &egui::TexturesDelta) -> Option<wgpu::BindGroup> {
        let (id, renderer) = (TextureId::default(), self.gpu.renderer.read());
        let atlas = renderer.texture(&id)?.texture.as_ref()?;
        self.atlas.take_if(|(bound, _)| bound != atlas);
        let (_, bindings) = self.atlas.get_or_insert_with(|| {
            let (view, filter) = (
                atlas.create_view(&Default::default()),
                wgpu::FilterMode::Linear,
            );
            let bindings = window_shader::bind(&self.gpu.device, &self.pipeline, &view, filter);
            (atlas.clone(), Some(bindings))
        });
        let mut own = changes.set.get(&id).into_iter().flatten();
        if own.any(|change| change.is_whole()) {
            *bindings = None;
        }
        bindings.clone()
    }
}

impl egui::Plugin for SoftwareUi {
    fn debug_name(&self) -> &'static str {
        "SoftwareUi"
    }

    fn output_hook(&mut self, context: &egui::Context, output: &mut egui::FullOutput) {
        let Some(atlas) = self.bind_atlas(&output.textures_delta) else {
            return;
        };
        let shapes = std::mem::take(&mut output.shapes);
        for clipped in context.tessellate(shapes, output.pixels_per_point) {
            let shape = match clipped.primitive {
                Primitive::Mesh(mesh) if mesh.indices.is_empty() => continue,
                Primitive::Mesh(mesh) if mesh.texture_id == TextureId::default() => {
                    let draw = MeshDraw {
                        pipeline: self.pipeline.clone(),
                        atlas: atlas.clone(),
                        mesh,
                        buffers: OnceLock::new(),
                    };
                    egui_wgpu::Callback::new_paint_callback(WHOLE_WINDOW, draw).into()
                }
                Primitive::Mesh(picture) => Shape::mesh(picture),
                Primitive::Callback(callback) => Shape::Callback(callback),
                Primitive::Clear(place) => Shape::Clear(place),
            };
            let clip_rect = clipped.clip_rect;
            output.shapes.push(ClippedShape::new(clip_rect, shape));
        }
    }
}

struct MeshDraw {
    pipeline: wgpu::RenderPipeline,
    atlas: wgpu::BindGroup,
    mesh: Mesh,
    /// Its vertices, in clip space, and its indices.
    buffers: OnceLock<[wgpu::Buffer; 2]>,
}

impl egui_wgpu::CallbackTrait for MeshDraw {
    fn prepare(
        &self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        screen: &ScreenDescriptor,
        _: &mut wgpu::CommandEncoder,
        _: &mut CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        let [x, y] =
            (screen.size_in_pixels).map(|side| 2.0 * screen.pixels_per_point / side as f32);
        let vertices = Vec::from_iter(self.mesh.vertices.iter().map(|vertex| Vertex {
            pos: pos2(vertex.pos.x * x - 1.0, 1.0 - vertex.pos.y * y),
            ..*vertex
        }));
        // `create_buffer_init` would panic if the device had been lost.
        let buffer = |bytes: &[u8], usage| {
            let buffer = device.create_buffer(&wgpu::BufferDescriptor {
                label: Some("interface"),
                size: bytes.len() as u64,
                usage: wgpu::BufferUsages::COPY_DST | usage,
                mapped_at_creation: false,
            });
            queue.write_buffer(&buffer, 0, bytes);
            buffer
        };
        self.buffers.get_or_init(|| {
            [
                buffer(bytemuck::cast_slice(&vertices), wgpu::BufferUsages::VERTEX),
                buffer(
                    bytemuck::cast_slice(&self.mesh.indices),
                    wgpu::BufferUsages::INDEX,
                ),
            ]
        });
        Vec::new()
    }

    fn paint(
        &self,
        _: egui::PaintCallbackInfo,
        pass: &mut wgpu::RenderPass<'static>,
        _: &CallbackResources,
    ) {
        if let Some([vertices, indices]) = self.buffers.get() {
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, &self.atlas, &[]);
            pass.set_vertex_buffer(0, vertices.slice(..));
            pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
            pass.draw_indexed(0..self.mesh.indices.len() as u32, 0, 0..1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use egui::{Align2, Color32, FontId};
    use egui_kittest::Harness;
    use egui_kittest::wgpu::{WgpuTestRenderer, create_render_state, default_wgpu_setup};

    /// The pixels of some frames, in which text grows until the atlas has to, and whether we drew each.
    fn frames(is_ours: bool) -> Vec<(Vec<u8>, bool)> {
        let options = egui_wgpu::RendererOptions {
            dithering: false,
            ..Default::default()
        };
        let gpu = create_render_state(default_wgpu_setup(), options);
        let paint = |ui: &mut egui::Ui, size: &mut f32| {
            let (middle, painter) = (pos2(60.0, 40.0), ui.painter());
            painter.circle_filled(middle, 30.0, Color32::RED.gamma_multiply(0.5));
            painter
                .with_clip_rect(Rect::from_min_max(Pos2::ZERO, pos2(90.0, 70.0)))
                .text(
                    middle,
                    Align2::CENTER_CENTER,
                    "Switchback",
                    FontId::proportional(*size),
                    Color32::YELLOW,
                );
        };
        let mut harness = Harness::builder()
            .with_size([120.0, 80.0])
            .with_pixels_per_point(1.5)
            .renderer(WgpuTestRenderer::from_render_state(gpu.clone()))
            .build_ui_state(paint, 14.0);
        if is_ours {
            harness.ctx.add_plugin(SoftwareUi::on_any_device(&gpu));
        }
        Vec::from([14.0, 15.0, 300.0, 300.0].map(|size| {
            *harness.state_mut() = size;
            harness.step();
            let shapes = &harness.output().shapes;
            let was_ours = shapes
                .iter()
                .all(|own| matches!(own.shape, Shape::Callback(_)));
            (harness.render().unwrap().into_raw(), was_ours)
        }))
    }

    #[test]
    fn it_draws_what_egui_does_and_leaves_it_the_frame_that_replaces_the_atlas() {
        let (ours, theirs) = (frames(true), frames(false));
        let drawn = Vec::from_iter(ours.iter().map(|frame| frame.1));
        assert_eq!(drawn, [true, true, false, true]);
        for (ours, theirs) in ours.iter().zip(&theirs) {
            let differences = ours.0.iter().zip(&theirs.0).map(|(a, b)| a.abs_diff(*b));
            let most = differences.max().unwrap();
            assert!(most <= 2, "a channel differs by {most}");
        }
    }
}
