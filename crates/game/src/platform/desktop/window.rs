//! One window and its graphics device, from opening to closing.

use super::benchmark::BenchmarkRun;
use super::gpu_loss::{Ending, GpuProbe, outlast};
use super::software_ui::SoftwareUi;
use crate::app::frame::App;
use crate::app::shell::Shell;
use crate::view::quality::Quality;
use crate::{GameError, ui};
use eframe::egui::{self, ViewportCommand};
use std::sync::{Arc, OnceLock};
use switchback_render::wgpu;

/// Frames that are drawn before a screenshot or a benchmark, so that the window has its size and its fonts.
const WARM_UP: u32 = 3;
/// Frames after which a graphics device is taken to work.
const PROOF_OF_GPU: u32 = 600;
/// Frames in a row that a window is not asked for, after which it is taken to be hidden. eframe waits 250 ms for each.
const MISSED_FRAMES: u32 = 2;

/// A screenshot's pixels, which are set once the GPU has read them back.
pub type Picture = Arc<OnceLock<Arc<egui::ColorImage>>>;

/// What outlasts a window: the game, and the screenshot or the benchmark that it may be running for.
pub struct Sitting {
    /// The window has it while it is open.
    pub shell: Option<Shell>,
    pub size: egui::Vec2,
    pub is_full_screen: bool,
    pub has_interface: bool,
    pub picture: Option<Picture>,
    pub benchmark: Option<BenchmarkRun>,
    /// How many graphics devices have been lost since one last worked.
    pub losses: u32,
}

/// Opens a window, and returns when it has closed.
pub fn show(sitting: &mut Sitting) -> Result<Ending, GameError> {
    let mut options = eframe::NativeOptions {
        viewport: egui::ViewportBuilder::default()
            .with_inner_size(sitting.size)
            .with_fullscreen(sitting.is_full_screen),
        dithering: false,
        ..Default::default()
    };
    options.wgpu_options.wgpu_setup = App::gpu_setup();
    if sitting.benchmark.is_some() {
        options.wgpu_options.surface.present_mode = wgpu::PresentMode::AutoNoVsync;
    }
    // winit takes no dropped files on Wayland, but it does through XWayland. It cannot try the one and then the other, so
    // XWayland is tried here. The connection is kept, since a server may stop when its last client has gone.
    #[cfg(target_os = "linux")]
    let xwayland = std::env::var_os("WAYLAND_DISPLAY").and_then(|_| x11rb::connect(None).ok());
    #[cfg(target_os = "linux")]
    if xwayland.is_some() {
        use winit::platform::x11::EventLoopBuilderExtX11;
        options.event_loop_builder = Some(Box::new(|builder| _ = builder.with_x11()));
    }
    let create: eframe::AppCreator = Box::new(move |context| {
        let gpu = context
            .wgpu_render_state
            .clone()
            .ok_or("wgpu did not start")?;
        if sitting.picture.is_some() {
            // egui-wgpu reads a screenshot on a thread that holds the device and is never joined.
            // If that thread freed the device, it could unload the graphics driver while the
            // process exits, which is a segmentation fault. So the device is never freed.
            std::mem::forget(gpu.device.clone());
        }
        ui::style::install(&context.egui_ctx);
        if let Some(plugin) = SoftwareUi::new(&gpu) {
            context.egui_ctx.add_plugin(plugin);
        }
        let probe = GpuProbe::new(&gpu);
        let mut app = App::new(sitting.shell.take().ok_or("the game has ended")?, gpu);
        if sitting.picture.is_some() {
            app.governor.level = Quality::High;
        }
        app.is_benchmark = sitting.benchmark.is_some();
        app.has_interface = sitting.has_interface;
        Ok(Box::new(Desktop {
            app: Some(app),
            probe,
            frames: 0,
            unshown: 0,
            sitting,
        }))
    });
    outlast(|| eframe::run_native("Switchback", options, create)).map_err(explain)
}

fn explain(error: eframe::Error) -> GameError {
    let text = error.to_string();
    // winit puts the place in its own source before the cause.
    let cause = text
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "));
    let cause = cause
        .map_or(text.as_str(), |(_, cause)| cause)
        .trim_end_matches('.')
        .to_owned();
    match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => GameError::Display(cause),
        _ => GameError::Graphics(cause),
    }
}

struct Desktop<'a> {
    /// It has gone once the graphics device has.
    app: Option<App>,
    probe: GpuProbe,
    frames: u32,
    /// How often `logic` has been called since `ui` was.
    unshown: u32,
    sitting: &'a mut Sitting,
}

impl Desktop<'_> {
    /// Hands the game back for another window, with its race paused, if the graphics device has been lost.
    fn check_gpu(&mut self, window: &egui::Context) {
        let Some(mut app) = self.app.take_if(|_| self.probe.is_lost()) else {
            return;
        };
        app.hide();
        let sitting = &mut *self.sitting;
        sitting.shell = Some(app.shell);
        sitting.size = window.content_rect().size();
        sitting.is_full_screen = window.input(|input| input.viewport().fullscreen == Some(true));
        sitting.losses = 1 + if self.frames > PROOF_OF_GPU {
            0
        } else {
            sitting.losses
        };
        window.request_repaint();
    }
}

impl eframe::App for Desktop<'_> {
    /// This is all that eframe calls while the window is minimised or covered.
    fn logic(&mut self, window: &egui::Context, _: &mut eframe::Frame) {
        self.check_gpu(window);
        self.unshown = self.unshown.saturating_add(1);
        // Wayland does not tell a window that it is hidden. It only stops asking for frames.
        let is_hidden = self.unshown > MISSED_FRAMES
            || window.input(|input| input.viewport().visible() == Some(false));
        match &mut self.app {
            None => window.send_viewport_cmd(ViewportCommand::Close),
            Some(app) if is_hidden => app.hide(),
            Some(_) => window.request_repaint(),
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let (Some(app), sitting) = (&mut self.app, &mut *self.sitting) else {
            return;
        };
        (self.frames, self.unshown) = (self.frames.saturating_add(1), 0);
        let (seconds, views) = app.frame(ui, sitting.picture.is_none());
        if let Some(picture) = sitting.picture.clone().filter(|_| self.frames == WARM_UP) {
            ui.ctx()
                .request_screenshot(move |image| _ = picture.get_or_init(|| image));
        }
        let has_picture = sitting
            .picture
            .as_ref()
            .is_some_and(|picture| picture.get().is_some());
        let benchmark = sitting.benchmark.as_mut().filter(|_| self.frames > WARM_UP);
        let is_measured = benchmark.is_some_and(|run| run.measure(seconds, &views));
        if is_measured || has_picture || app.shell.game.cx.is_quitting {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
    }

    #[cfg(windows)]
    fn raw_input_hook(&mut self, _: &egui::Context, _: &mut egui::RawInput) {
        use winsafe::{GetAsyncKeyState, co::VK};
        if let Some(app) = &mut self.app {
            let are_up = [VK::LSHIFT, VK::RSHIFT].map(|key| !GetAsyncKeyState(key));
            app.shell.input.release_shifts(are_up);
        }
    }

    fn output_hook(&mut self, window: &egui::Context, output: &mut egui::FullOutput) {
        self.check_gpu(window);
        if self.app.is_none() {
            output.shapes.clear();
        }
    }
}
