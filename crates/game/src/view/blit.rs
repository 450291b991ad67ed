//! Copies a view's picture into the window. With no GPU, egui's own shader would take longer over this
//! than the scene takes to draw.

use super::window_shader;
use eframe::egui::{self, Rect};
use eframe::egui_wgpu::{self, CallbackResources, RenderState};
use switchback_render::{Target, wgpu};

#[derive(Clone)]
pub struct Blit {
    pipeline: wgpu::RenderPipeline,
    picture: wgpu::BindGroup,
}

pub fn pipeline(gpu: &RenderState) -> wgpu::RenderPipeline {
    let fragment = if gpu.target_format.is_srgb() {
        "decode"
    } else {
        "copy"
    };
    window_shader::pipeline(gpu, wgpu::include_wgsl!("blit.wgsl"), fragment, &[], None)
}

impl Blit {
    /// Prepares to copy `target`. Its picture is filtered if it `is_stretched`, and otherwise has
    /// one pixel for each of the window's.
    pub fn new(
        device: &wgpu::Device,
        pipeline: &wgpu::RenderPipeline,
        target: &Target,
        is_stretched: bool,
    ) -> Self {
        let filter = if is_stretched {
            wgpu::FilterMode::Linear
        } else {
            wgpu::FilterMode::Nearest
        };
        Self {
            pipeline: pipeline.clone(),
            picture: window_shader::bind(device, pipeline, target.picture(), filter),
        }
    }

    pub fn show(&self, painter: &egui::Painter, place: Rect) {
        painter.add(egui_wgpu::Callback::new_paint_callback(place, self.clone()));
    }
}

impl egui_wgpu::CallbackTrait for Blit {
    fn paint(
        &self,
        _: egui::PaintCallbackInfo,
        pass: &mut wgpu::RenderPass<'static>,
        _: &CallbackResources,
    ) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.picture, &[]);
        pass.draw(0..3, 0..1);
    }
}
