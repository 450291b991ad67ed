//! Runs the game in a desktop window, to be played, photographed or benchmarked.

mod benchmark;
mod export;
mod gpu_loss;
mod host;
mod screen_saver;
mod software_ui;
mod speakers;
mod window;

pub use benchmark::Benchmark;
pub use export::{Export, Exported, export};

use crate::app::Launch;
use crate::app::shell::Shell;
use crate::{GameError, screens};
use benchmark::BenchmarkRun;
use host::DesktopHost;
use speakers::Speakers;
use std::path::PathBuf;
use std::rc::Rc;
use switchback_content::{Disk, Files};
use switchback_model::Texture;
use switchback_sim::Race;
use window::{Picture, Sitting};

/// How many times in a row the graphics device may be lost before it has drawn for long.
const MOST_LOSSES: u32 = 3;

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

/// Opens the window, and plays until it is closed. Returns the benchmark, if one was asked for.
pub fn run(launch: Launch, window: Window) -> Result<Option<Benchmark>, GameError> {
    let speakers = window.screenshot.is_none().then(Speakers::open);
    let mut game = screens::start(Rc::new(Disk), Box::new(DesktopHost::new(speakers)), launch)?;
    let picture = window.screenshot.as_ref().map(|screenshot| {
        game.skip_to(screenshot.at);
        Picture::default()
    });
    (game.cx.observer, game.cx.pauses_when_idle) = (window.observer, window.pauses_when_idle);
    let mut sitting = Sitting {
        shell: Some(Shell::new(game)),
        size: window.size.map(|side| side as f32).into(),
        is_full_screen: false,
        has_interface: window
            .screenshot
            .as_ref()
            .is_none_or(|screenshot| screenshot.has_interface),
        picture,
        benchmark: window.benchmark.map(BenchmarkRun::new),
        losses: 0,
    };
    // A driver that is reset or updated, or a GPU that is unplugged, takes the device away.
    while window::show(&mut sitting)? == gpu_loss::Ending::GpuLost {
        if sitting.losses >= MOST_LOSSES {
            return Err(GameError::Graphics("its driver keeps failing".into()));
        }
    }

    if let Some((screenshot, picture)) = window.screenshot.zip(sitting.picture) {
        let png = picture.get().and_then(|image| {
            let [width, height] = image.resolution().map(|side| side as u32);
            Texture::new(width, height, image.as_raw().to_vec())
        });
        let png = png.ok_or(GameError::Graphics(
            "the window closed before its picture was taken".into(),
        ))?;
        Disk.write(&screenshot.path, &png.to_png())?;
    }
    Ok(sitting.benchmark.map(BenchmarkRun::figures))
}
