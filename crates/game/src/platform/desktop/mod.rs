//! Runs the game in a desktop window, to be played, photographed or benchmarked.

mod export;
mod host;
mod speakers;

pub use export::{Export, Exported, export};

use crate::app::Launch;
use crate::app::frame::App;
use crate::app::shell::Shell;
use crate::view::quality::Quality;
use crate::{GameError, screens, ui};
use eframe::egui;
use eframe::egui::ViewportCommand;
use host::DesktopHost;
use speakers::Speakers;
use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};
use switchback_content::{Disk, Files};
use switchback_model::Texture;
use switchback_render::Stats;
use switchback_render::wgpu;
use switchback_sim::Race;

/// The window, and what it is for.
#[non_exhaustive]
pub struct Window {
    /// The width and height, in logical pixels.
    pub size: [u32; 2],
    /// Save one frame and close, instead of playing.
    pub screenshot: Option<Screenshot>,
    /// Play for this many seconds with no cap on the frame rate, and then close.
    pub benchmark: Option<f64>,
    /// Sees the race after each tick that is played.
    pub observer: Box<dyn FnMut(&Race)>,
    /// A race pauses when nobody has pressed anything for a while.
    pub pauses_when_idle: bool,
}

impl Default for Window {
    fn default() -> Self {
        Self {
            size: [1280, 720],
            screenshot: None,
            benchmark: None,
            observer: Box::new(|_| {}),
            pauses_when_idle: true,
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
    /// Whether the HUD and the menus are in it.
    pub has_interface: bool,
}

/// How a benchmark went.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Benchmark {
    /// How many frames there were.
    pub frames: u32,
    /// The seconds that all the frames took.
    pub seconds: f64,
    /// The seconds that the longest frame took.
    pub worst: f64,
    /// The most draws in one frame, shadows and bloom included.
    pub draws: u32,
    /// The most triangles in the main passes of one frame.
    pub triangles: u32,
    /// The most bytes of textures that one view needed.
    pub texture_bytes: u64,
}

/// Opens the window, and plays until it is closed. Returns the benchmark, if one was asked for.
pub fn run(launch: Launch, window: Window) -> Result<Option<Benchmark>, GameError> {
    let speakers = window.screenshot.is_none().then(Speakers::open).flatten();
    let mut game = screens::start(Rc::new(Disk), Box::new(DesktopHost::new(speakers)), launch)?;
    let picture = window.screenshot.as_ref().map(|screenshot| {
        game.skip_to(screenshot.at);
        Picture::default()
    });
    (game.cx.observer, game.cx.pauses_when_idle) = (window.observer, window.pauses_when_idle);

    let mut options = eframe::NativeOptions {
        viewport: egui::ViewportBuilder::default()
            .with_inner_size(window.size.map(|side| side as f32)),
        dithering: false,
        ..Default::default()
    };
    options.wgpu_options.wgpu_setup = App::gpu_setup();

    let benchmark = window.benchmark.map(|seconds| BenchmarkRun {
        seconds,
        figures: Rc::default(),
    });
    if benchmark.is_some() {
        options.wgpu_options.surface.present_mode = wgpu::PresentMode::AutoNoVsync;
    }

    let (shared_picture, shared_benchmark) = (picture.clone(), benchmark.clone());
    let has_interface = window
        .screenshot
        .as_ref()
        .is_none_or(|screenshot| screenshot.has_interface);
    let create = move |context: &eframe::CreationContext| {
        let gpu = context
            .wgpu_render_state
            .clone()
            .ok_or("wgpu did not start")?;
        if shared_picture.is_some() {
            // egui-wgpu reads a screenshot on a thread that holds the device and is never joined.
            // If that thread freed the device, it could unload the graphics driver while the
            // process exits, which is a segmentation fault. So the device is never freed.
            std::mem::forget(gpu.device.clone());
        }
        ui::style::install(&context.egui_ctx);
        let mut app = App::new(Shell::new(game), gpu);
        if shared_picture.is_some() {
            app.governor.level = Quality::High;
        }
        app.is_benchmark = shared_benchmark.is_some();
        app.has_interface = has_interface;
        Ok(Box::new(Desktop {
            app,
            frames: 0,
            picture: shared_picture,
            benchmark: shared_benchmark,
        }) as Box<dyn eframe::App>)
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
    Ok(benchmark.map(|run| run.figures.get()))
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

/// A screenshot's pixels, which are set once the GPU has read them back.
type Picture = Arc<OnceLock<Arc<egui::ColorImage>>>;

/// Frames that are drawn before a screenshot or a benchmark, so that the window has its size and its fonts.
const WARM_UP: u32 = 3;

/// A benchmark that is under way.
#[derive(Clone)]
struct BenchmarkRun {
    /// The seconds for which it is to run.
    seconds: f64,
    /// The figures so far, which [`run`] reads after the window has closed.
    figures: Rc<Cell<Benchmark>>,
}

/// The game, and the screenshot or the benchmark that it may be running for.
struct Desktop {
    app: App,
    frames: u32,
    picture: Option<Picture>,
    benchmark: Option<BenchmarkRun>,
}

impl Desktop {
    /// Adds a frame that took `seconds` to the benchmark, and returns whether the benchmark is
    /// over.
    fn measure(&self, seconds: f64, views: &[Stats]) -> bool {
        let Some(run) = &self.benchmark else {
            return false;
        };
        if self.frames <= WARM_UP {
            return false;
        }
        let draws = views
            .iter()
            .map(|view| view.draws + view.shadow_draws + view.bloom_draws)
            .sum();
        let triangles = views.iter().map(|view| view.triangles).sum();
        let mut figures = run.figures.get();
        figures.frames += 1;
        figures.seconds += seconds;
        figures.worst = figures.worst.max(seconds);
        figures.draws = figures.draws.max(draws);
        figures.triangles = figures.triangles.max(triangles);
        for view in views {
            figures.texture_bytes = figures.texture_bytes.max(view.texture_bytes);
        }
        run.figures.set(figures);
        figures.seconds >= run.seconds
    }
}

impl eframe::App for Desktop {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.frames = self.frames.saturating_add(1);
        let (seconds, views) = self.app.frame(ui, self.picture.is_none());
        if let Some(picture) = self.picture.clone().filter(|_| self.frames == WARM_UP) {
            ui.ctx()
                .request_screenshot(move |image| _ = picture.get_or_init(|| image));
        }
        let has_picture = self
            .picture
            .as_ref()
            .is_some_and(|picture| picture.get().is_some());
        if self.measure(seconds, &views) || has_picture || self.app.shell.game.cx.is_quitting {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
    }
}
