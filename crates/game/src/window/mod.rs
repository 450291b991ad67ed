//! Opening the window, and what comes of it.

mod app;

use crate::game::Game;
use crate::{Launch, ui};
use app::App;
use eframe::egui;
use eframe::egui_wgpu::{WgpuSetup, WgpuSetupCreateNew};
use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};
use switchback_content::{ContentError, Disk, Files};
use switchback_model::Texture;
use switchback_render::{Renderer, wgpu};
use switchback_sim::{Race, RaceError};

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
    /// Play for this many seconds with no cap on the frame rate, and then close.
    pub benchmark: Option<f64>,
    /// Sees the race after each tick that is played.
    pub observer: Box<dyn FnMut(&Race)>,
}

impl Default for Window {
    fn default() -> Self {
        Self {
            size: [1280, 720],
            screenshot: None,
            benchmark: None,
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

/// How a benchmark went.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Benchmark {
    /// How many frames there were, and the seconds that they took.
    pub frames: u32,
    /// In all.
    pub seconds: f64,
    /// The seconds of the longest.
    pub worst: f64,
    /// The most in the main passes of one frame.
    pub draws: u32,
    /// The same.
    pub triangles: u32,
}

/// Opens the window, and plays until it is closed. Returns the benchmark, if one was asked for.
pub fn run(launch: Launch, window: Window) -> Result<Option<Benchmark>, GameError> {
    let mut game = Game::new(Rc::new(Disk), launch)?;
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

    let benchmark = window
        .benchmark
        .map(|seconds| (seconds, Rc::<Cell<Benchmark>>::default()));
    if benchmark.is_some() {
        options.wgpu_options.surface.present_mode = wgpu::PresentMode::AutoNoVsync;
    }

    let (shared, figures) = (picture.clone(), benchmark.clone());
    let create = move |context: &eframe::CreationContext| {
        let gpu = context
            .wgpu_render_state
            .clone()
            .ok_or("wgpu did not start")?;
        ui::install_fonts(&context.egui_ctx);
        Ok(
            Box::new(App::new(game, gpu, (shared, figures), window.observer))
                as Box<dyn eframe::App>,
        )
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
    Ok(benchmark.map(|(_, figures)| figures.get()))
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
