//! One frame after another: the clock, the GPU, the pads and the speakers.

#![allow(
    clippy::disallowed_types,
    reason = "this is the one place that reads the clock"
)]

use crate::blit::{self, Blit};
use crate::input::Pads;
use crate::quality::{Governor, Quality};
use crate::shell::Shell;
use crate::sound::Speakers;
use crate::stage::Stage;
use crate::ui::part;
use eframe::egui::{self, Rect};
use eframe::egui_wgpu::{RenderState, WgpuSetup, WgpuSetupCreateNew};
use switchback_render::{Renderer, Stats, Target, wgpu};
use switchback_sim::Race;
use web_time::Instant;

/// The size that a view was made for, its picture, and what puts that in the window.
type View = ([u32; 2], Target, Blit);

pub struct App {
    pub shell: Shell,
    pub governor: Governor,
    pub speakers: Option<Speakers>,
    /// It runs on whether or not its window has the keyboard.
    pub is_benchmark: bool,
    /// Made for the first frame, when the quality is known.
    stage: Option<Stage>,
    pads: Pads,
    gpu: RenderState,
    blitter: wgpu::RenderPipeline,
    views: Vec<View>,
    last_frame: Option<Instant>,
    observer: Box<dyn FnMut(&Race)>,
}

impl App {
    /// Asks for no more than WebGL2 has, so that wgpu refuses on a desktop whatever a browser would.
    pub fn gpu_setup() -> WgpuSetup {
        let mut setup = WgpuSetupCreateNew::without_display_handle();
        setup.device_descriptor = std::sync::Arc::new(|adapter| wgpu::DeviceDescriptor {
            required_limits: Renderer::limits(adapter),
            ..Default::default()
        });
        WgpuSetup::CreateNew(setup)
    }

    pub fn new(shell: Shell, gpu: RenderState, observer: Box<dyn FnMut(&Race)>) -> Self {
        let mut governor = Governor::default();
        // Without a GPU, anti-aliasing would cost a player half the frame rate.
        if gpu.adapter.get_info().device_type == wgpu::DeviceType::Cpu {
            governor.level = Quality::Medium;
        }
        Self {
            shell,
            governor,
            speakers: None,
            is_benchmark: false,
            stage: None,
            pads: Pads::new(),
            blitter: blit::pipeline(&gpu),
            gpu,
            views: Vec::new(),
            last_frame: None,
            observer,
        }
    }

    /// Returns what each view drew.
    fn draw_scene(&mut self, ui: &egui::Ui, area: Rect) -> Vec<Stats> {
        let game = &self.shell.game;
        let (quality, shares) = (
            game.quality().unwrap_or(self.governor.level),
            game.views(area.aspect_ratio()),
        );
        let scale = ui
            .pixels_per_point()
            .min(quality.lines() / area.size().min_elem())
            * game.quality().map_or(self.governor.sharpness(), |_| 1.0);
        // A dark line parts the views.
        let places: Vec<Rect> = shares
            .iter()
            .map(|&share| part(area, share).shrink(if shares.len() > 1 { 1.0 } else { 0.0 }))
            .collect();
        let sizes: Vec<[u32; 2]> = places
            .iter()
            .map(|place| [place.width(), place.height()].map(|side| (side * scale).round() as u32))
            .collect();
        let is_stale = self
            .stage
            .take_if(|stage| stage.quality != quality)
            .is_some();
        let stage = self
            .stage
            .get_or_insert_with(|| Stage::new(&self.gpu.device, &self.gpu.queue, quality));
        if is_stale || !self.views.iter().map(|view| &view.0).eq(&sizes) {
            let view = |size| {
                let target = stage.renderer.target(size);
                let blit = Blit::new(
                    &self.gpu.device,
                    &self.blitter,
                    &target,
                    scale != ui.pixels_per_point(),
                );
                (size, target, blit)
            };
            self.views = sizes.into_iter().map(view).collect();
        }
        let mut stats = Vec::new();
        for (view, (place, (_, target, blit))) in places.into_iter().zip(&self.views).enumerate() {
            blit.show(ui.painter(), place);
            stats.push(stage.draw(
                &game.subject(view),
                &game.camera(view, place.aspect_ratio()),
                target,
            ));
        }
        stats
    }

    fn play(&mut self, context: &egui::Context, seconds: f64) {
        self.shell.listen(context);
        let Shell { game, input, .. } = &mut self.shell;
        self.pads.poll(input);
        if self.is_benchmark {
            input.end_frame();
        }
        game.advance(seconds, input, &mut self.observer);
        self.pads.rumble(game.rumble(self.pads.in_hand()));
        if let Some(speakers) = &self.speakers {
            speakers.play(game.soundscape(), game.listener.take_cues());
        }
        // A window that is in the background may be given few frames, however quick they are.
        if context.input(|input| input.focused) && game.quality().is_none() {
            self.governor.note_frame(seconds);
        }
    }

    /// Draws a frame, and if it `is_running` lets time pass first. Returns the seconds since the
    /// last, and what each view drew.
    pub fn frame(&mut self, ui: &egui::Ui, is_running: bool) -> (f64, Vec<Stats>) {
        let now = Instant::now();
        let seconds = self
            .last_frame
            .replace(now)
            .map_or(0.0, |last| (now - last).as_secs_f64());
        if is_running {
            self.play(ui.ctx(), seconds);
        }
        let area = ui.max_rect();
        let views = if area.is_positive() {
            self.draw_scene(ui, area)
        } else {
            Vec::new()
        };
        self.shell.game.load.stats = views.first().copied().unwrap_or_default();
        self.shell.show(ui);
        ui.ctx().request_repaint();
        (seconds, views)
    }
}
