//! The window, the clock and the GPU.

#![expect(
    clippy::disallowed_types,
    reason = "this is the one place that reads the clock"
)]

use crate::Launch;
use crate::game::Game;
use crate::input::Pads;
use crate::shell::Shell;
use crate::stage::Stage;
use crate::ui;
use eframe::egui::{self, Color32, Rect, TextureId, ViewportCommand, pos2};
use eframe::egui_wgpu::{RenderState, WgpuSetup, WgpuSetupCreateNew};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use switchback_content::{ContentError, Disk, Files};
use switchback_model::Texture;
use switchback_render::{Renderer, Target, wgpu};
use switchback_sim::{Race, RaceError};
use web_time::Instant;

/// Frames that are drawn before a screenshot, so that the window has its size and its fonts.
const WARM_UP: u32 = 3;

/// Why the game could not run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// A file could not be read or written.
    #[error(transparent)]
    Content(#[from] ContentError),
    /// The race cannot be held.
    #[error(transparent)]
    Race(#[from] RaceError),
    /// What was asked for cannot be done, for the reason given.
    #[error("{0}")]
    Refused(String),
    /// There is nowhere to open a window.
    #[error(
        "cannot open a window: there is no display ({0}).\nRun the game from a desktop, or under \
         `xvfb-run`. `switchback race` needs no display."
    )]
    Display(String),
    /// There is nothing to draw with.
    #[error(
        "there is no usable graphics adapter ({0}).\nInstall a Vulkan, Metal, DirectX 12 or OpenGL \
         driver. On Debian, `mesa-vulkan-drivers` works even without a GPU."
    )]
    Graphics(String),
}

impl GameError {
    pub(crate) fn refused(why: impl ToString) -> Self {
        Self::Refused(why.to_string())
    }
}

/// The window, and what it is for.
#[non_exhaustive]
pub struct Window {
    /// Width and height.
    pub size: [u32; 2],
    /// Save one frame and close, instead of playing.
    pub screenshot: Option<Screenshot>,
    /// Sees the race after each tick that is played.
    pub observer: Box<dyn FnMut(&Race)>,
}

impl Default for Window {
    fn default() -> Self {
        Self {
            size: [1280, 720],
            screenshot: None,
            observer: Box::new(|_| {}),
        }
    }
}

/// A frame to save.
#[derive(Clone, Debug)]
pub struct Screenshot {
    /// The PNG file.
    pub path: PathBuf,
    /// The race time, in seconds from the green light.
    pub at: f64,
}

/// Opens the window, and plays until it is closed.
pub fn run(launch: Launch, window: Window) -> Result<(), GameError> {
    let mut game = Game::new(std::rc::Rc::new(Disk), launch)?;
    let picture = window.screenshot.as_ref().map(|screenshot| {
        game.skip_to(screenshot.at);
        Picture::default()
    });

    let mut setup = WgpuSetupCreateNew::without_display_handle();
    // Asking for no more than WebGL2 has means that wgpu refuses anything a browser would.
    setup.device_descriptor = Arc::new(|adapter| wgpu::DeviceDescriptor {
        required_limits: Renderer::limits(adapter),
        ..Default::default()
    });
    let mut options = eframe::NativeOptions {
        viewport: egui::ViewportBuilder::default()
            .with_inner_size(window.size.map(|side| side as f32)),
        dithering: false,
        ..Default::default()
    };
    options.wgpu_options.wgpu_setup = WgpuSetup::CreateNew(setup);

    let shared = picture.clone();
    let create = move |context: &eframe::CreationContext| {
        let gpu = context
            .wgpu_render_state
            .clone()
            .ok_or("wgpu did not start")?;
        ui::install_fonts(&context.egui_ctx);
        Ok(Box::new(App::new(game, gpu, shared, window.observer)) as Box<dyn eframe::App>)
    };
    eframe::run_native("Switchback", options, Box::new(create)).map_err(explain)?;

    if let Some((screenshot, picture)) = window.screenshot.zip(picture) {
        let png = picture.get().and_then(|image| {
            let [width, height] = image.resolution().map(|side| side as u32);
            Texture::new(width, height, image.as_raw().to_vec())
        });
        let png = png.ok_or(GameError::Graphics(
            "the window closed before its picture was taken".into(),
        ))?;
        Disk.write(&screenshot.path, &png.to_png())?;
    }
    Ok(())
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

/// Filled by the GPU when a screenshot is ready.
type Picture = Arc<OnceLock<Arc<egui::ColorImage>>>;

struct App {
    shell: Shell,
    stage: Stage,
    pads: Pads,
    gpu: RenderState,
    /// The size that the view was made for, the view, and its name in egui.
    view: Option<([u32; 2], Target, TextureId)>,
    last_frame: Option<Instant>,
    frames: u32,
    picture: Option<Picture>,
    observer: Box<dyn FnMut(&Race)>,
}

impl App {
    fn new(
        game: Game,
        gpu: RenderState,
        picture: Option<Picture>,
        observer: Box<dyn FnMut(&Race)>,
    ) -> Self {
        // Without a GPU, anti-aliasing would cost a player half the frame rate.
        let has_gpu = gpu.adapter.get_info().device_type != wgpu::DeviceType::Cpu;
        let renderer = Renderer::new(&gpu.device, &gpu.queue, has_gpu || picture.is_some());
        Self {
            shell: Shell::new(game),
            stage: Stage::new(renderer),
            pads: Pads::new(),
            gpu,
            view: None,
            last_frame: None,
            frames: 0,
            picture,
            observer,
        }
    }

    fn draw_scene(&mut self, ui: &egui::Ui, area: Rect) {
        let size = (area.size() * ui.pixels_per_point()).round();
        let size = [size.x as u32, size.y as u32];
        if let Some((_, _, old)) = self.view.take_if(|view| view.0 != size) {
            self.gpu.renderer.write().free_texture(&old);
        }
        let (_, target, texture) = self.view.get_or_insert_with(|| {
            let target = self.stage.renderer.target(size);
            let mut egui = self.gpu.renderer.write();
            let texture = egui.register_native_texture(
                &self.gpu.device,
                target.picture(),
                wgpu::FilterMode::Linear,
            );
            (size, target, texture)
        });
        let game = &mut self.shell.game;
        game.load.stats =
            self.stage
                .draw(&game.subject(), &game.camera(area.aspect_ratio()), target);
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter().image(*texture, area, whole, Color32::WHITE);
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let context = ui.ctx().clone();
        let now = Instant::now();
        let seconds = self
            .last_frame
            .replace(now)
            .map_or(0.0, |last| (now - last).as_secs_f64());
        self.frames = self.frames.saturating_add(1);

        match self.picture.clone() {
            None => {
                self.shell.listen(&context);
                let Shell { game, input, .. } = &mut self.shell;
                self.pads.poll(input);
                game.advance(seconds, input, &mut self.observer);
                self.pads.rumble(game.rumble());
            }
            Some(picture) if self.frames == WARM_UP => context.request_screenshot(move |image| {
                picture.get_or_init(|| image);
            }),
            Some(_) => {}
        }

        let area = ui.max_rect();
        if area.is_positive() {
            self.draw_scene(ui, area);
        }
        self.shell.show(ui);

        if self.shell.game.is_quitting()
            || self
                .picture
                .as_ref()
                .is_some_and(|picture| picture.get().is_some())
        {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
        context.request_repaint();
    }
}
