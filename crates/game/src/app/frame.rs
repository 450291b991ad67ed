//! Runs each frame: reads the clock and the pads, advances the game, and draws and sounds it.

#![allow(
    clippy::disallowed_types,
    reason = "this is the one place that reads the clock"
)]

use crate::app::shell::Shell;
use crate::input::{Ages, Edge, Pads};
use crate::ui::canvas::part;
use crate::view::blit::{self, Blit};
use crate::view::quality::{Governor, Quality};
use crate::view::stage::Stage;
use eframe::egui::{self, Rect};
use eframe::egui_wgpu::{RenderState, WgpuSetup, WgpuSetupCreateNew};
use std::time::Duration;
use switchback_render::{Readback, Renderer, Stats, Target, wgpu};
use web_time::{Instant, UNIX_EPOCH};

/// What one viewport is drawn into, and what copies that to the window.
struct Surface {
    size: [u32; 2],
    target: Target,
    blit: Blit,
}

/// When a key, a mouse button or a finger went down or up, as the platform tells it.
pub struct Stamp {
    edge: Edge,
    noted: Instant,
    /// Seconds by which the event came before it was noted.
    age: f64,
}

impl Stamp {
    #[cfg(target_arch = "wasm32")]
    pub fn new(edge: Edge, age: f64) -> Self {
        Self {
            edge,
            noted: Instant::now(),
            age,
        }
    }
}

pub struct App {
    pub shell: Shell,
    pub governor: Governor,
    /// A benchmark ignores presses, and runs on when its window loses the keyboard.
    pub is_benchmark: bool,
    /// Those of the next frame's events. A desktop window gives none.
    pub stamps: Vec<Stamp>,
    /// The stage is made when a frame is drawn, and again whenever the quality changes.
    stage: Option<Stage>,
    pads: Pads,
    gpu: RenderState,
    blitter: wgpu::RenderPipeline,
    surfaces: Vec<Surface>,
    last_frame: Option<Instant>,
    /// The picture that the top screen asked for, on its way back from the GPU.
    readback: Option<Readback>,
    /// Whether the interface is drawn over the scene.
    pub has_interface: bool,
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

    pub fn new(shell: Shell, gpu: RenderState) -> Self {
        let mut governor = Governor::default();
        // Without a GPU, anti-aliasing would cost a player half the frame rate.
        if gpu.adapter.get_info().device_type == wgpu::DeviceType::Cpu {
            governor.level = Quality::Medium;
        }
        Self {
            shell,
            governor,
            is_benchmark: false,
            stamps: Vec::new(),
            stage: None,
            pads: Pads::new(),
            blitter: blit::pipeline(&gpu),
            gpu,
            surfaces: Vec::new(),
            last_frame: None,
            readback: None,
            has_interface: true,
        }
    }

    /// Draws each viewport into its part of `area`, and returns the renderer's statistics for each.
    fn draw_scene(&mut self, ui: &egui::Ui, area: Rect) -> Vec<Stats> {
        let game = &self.shell.game;
        let fixed = game.cx.settings.fixed_quality();
        let viewports = game.viewports(area.aspect_ratio());
        let quality = fixed.unwrap_or(self.governor.level);
        let scale = ui
            .pixels_per_point()
            .min(quality.lines() / area.size().min_elem())
            * fixed.map_or(self.governor.resolution_scale(), |_| 1.0);
        // A dark line parts the views.
        let places: Vec<Rect> = viewports
            .iter()
            .map(|viewport| {
                part(area, viewport.area).shrink(if viewports.len() > 1 { 1.0 } else { 0.0 })
            })
            .collect();
        let sizes: Vec<[u32; 2]> = places
            .iter()
            .map(|place| [place.width(), place.height()].map(|side| (side * scale).round() as u32))
            .collect();
        let is_stale = self
            .stage
            .take_if(|stage| stage.quality != quality)
            .is_some();
        let stage = self.stage.get_or_insert_with(|| {
            Stage::new(&self.gpu.device, &self.gpu.queue, quality, ui.ctx())
        });
        if is_stale || !self.surfaces.iter().map(|surface| &surface.size).eq(&sizes) {
            let surface = |size| {
                let target = stage.renderer.target(size);
                let blit = Blit::new(
                    &self.gpu.device,
                    &self.blitter,
                    &target,
                    scale != ui.pixels_per_point(),
                );
                Surface { size, target, blit }
            };
            self.surfaces = sizes.into_iter().map(surface).collect();
        }
        let mut stats = Vec::new();
        for ((viewport, place), surface) in viewports.iter().zip(places).zip(&self.surfaces) {
            surface.blit.show(ui.painter(), place);
            stats.push(stage.draw(&viewport.subject, &viewport.camera, &surface.target));
        }
        stats
    }

    /// Hands over a picture that has come back from the GPU, and draws the next that is asked for.
    fn capture(&mut self) {
        let game = &mut self.shell.game;
        self.readback.take_if(|_| game.top().capture().is_none());
        if let Some(readback) = self.readback.take_if(|readback| readback.is_ready()) {
            game.captured(readback.picture());
        }
        if let (Some(capture), Some(stage), None) =
            (game.top().capture(), &mut self.stage, &self.readback)
        {
            let target = stage.renderer.target(capture.size);
            stage.draw(&capture.subject, &capture.camera, &target);
            self.readback = Some(stage.renderer.read(&target));
        }
    }

    fn play(&mut self, context: &egui::Context, now: Instant, seconds: f64) {
        let age = |stamp: Stamp| (stamp.edge, (now - stamp.noted).as_secs_f64() + stamp.age);
        let ages = Ages {
            known: self.stamps.drain(..).map(age).collect(),
            guess: Some(seconds / 2.0),
        };
        self.shell.listen(context, seconds, ages);
        let Shell { game, input, .. } = &mut self.shell;
        // The system's clock can be set, so an age that is longer than the frame is not believed.
        let clock = UNIX_EPOCH.elapsed().unwrap_or_default();
        self.pads.poll(input, |time: Duration| {
            clock.saturating_sub(time).as_secs_f64().min(seconds)
        });
        if self.is_benchmark {
            input.end_frame();
        }
        game.advance(seconds, input);
        if let Some(pad) = self.pads.in_hand() {
            let rumble = game.rumble(pad);
            self.pads.rumble(rumble.strong, rumble.weak);
            game.cx.host.rumble(rumble);
        }
        let (soundscape, cues) = (game.soundscape(), game.cx.listener.take_cues());
        game.cx.host.play(soundscape, cues);
        // A window that is in the background may be given few frames, however quick they are. A frame
        // that films a clip draws twice.
        if context.input(|input| input.focused)
            && game.cx.settings.fixed_quality().is_none()
            && self.readback.is_none()
        {
            self.governor.note_frame(seconds);
        }
    }

    /// Falls silent and still, and pauses a race, for a window that gets no more frames.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn hide(&mut self) {
        self.pads.rumble(0.0, 0.0);
        self.shell.input.lose_focus();
        self.shell.game.hide();
    }

    /// Advances the game if it `is_running`, and draws a frame. Returns the seconds since the last
    /// frame, and the renderer's statistics for each viewport.
    pub fn frame(&mut self, ui: &egui::Ui, is_running: bool) -> (f64, Vec<Stats>) {
        let now = Instant::now();
        let seconds = self
            .last_frame
            .replace(now)
            .map_or(0.0, |last| (now - last).as_secs_f64());
        if is_running {
            self.play(ui.ctx(), now, seconds);
        }
        self.capture();
        let area = ui.max_rect();
        let views = if area.is_positive() {
            self.draw_scene(ui, area)
        } else {
            Vec::new()
        };
        self.shell.game.cx.stats = views.first().copied().unwrap_or_default();
        if self.has_interface {
            self.shell.show(ui);
        }
        ui.ctx().request_repaint();
        (seconds, views)
    }
}
