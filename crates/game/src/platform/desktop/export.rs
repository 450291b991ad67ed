//! Films a replay with no window.

use crate::app::garage::Garage;
use crate::app::settings::Settings;
use crate::view::camera::View;
use crate::view::clip::Clip;
use crate::view::highlight::best_start;
use crate::view::quality::Quality;
use crate::view::stage::Stage;
use crate::{GameError, ui};
use eframe::egui;
use std::rc::Rc;
use switchback_content::{Disk, Replay};

/// What to film of a replay.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Export {
    /// The race time of the first frame. With none, the best stretch is found.
    pub from: Option<f64>,
    /// How many seconds.
    pub seconds: f64,
    /// The width and the height, in pixels.
    pub size: [u16; 2],
    /// The camera.
    pub view: View,
    /// How much is spent on the picture.
    pub quality: Quality,
    /// Whether it is the first frame alone, as a PNG, rather than a GIF.
    pub is_still: bool,
}

impl Default for Export {
    fn default() -> Self {
        Self {
            from: None,
            seconds: Clip::SECONDS,
            size: Clip::SIZE,
            view: View::Tv,
            quality: Quality::High,
            is_still: false,
        }
    }
}

/// A finished clip or still.
#[non_exhaustive]
pub struct Exported {
    /// The file's contents.
    pub bytes: Vec<u8>,
    /// The race time at which it starts.
    pub from: f64,
    /// The seconds for which it plays.
    pub seconds: f64,
}

/// Films the player's car in a replay. `progress` is told the fraction that is done.
pub fn export(
    replay: &Replay,
    options: Export,
    mut progress: impl FnMut(f32),
) -> Result<Exported, GameError> {
    let graphics = |error: &dyn std::fmt::Display| GameError::Graphics(error.to_string());
    let mut garage = Garage::open(
        Rc::new(Disk),
        &mut replay.entry().clone(),
        &Settings::default(),
        &mut Vec::new(),
    )?;
    let from = options
        .from
        .unwrap_or_else(|| best_start(replay.tape(), replay.player(), options.seconds));
    let mut clip = Clip::new(
        garage.playback(replay)?,
        replay.tape().ticks(),
        options.view,
        [from, options.seconds],
        options.size,
    );

    let (device, queue) = crate::view::headless::device().map_err(|error| graphics(&error))?;
    // Signs may need the fonts, which egui loads in its first pass.
    let fonts = egui::Context::default();
    ui::style::install(&fonts);
    fonts
        .run_ui(Default::default(), |_| {})
        .drop_without_applying_deltas();
    let mut stage = Stage::new(&device, &queue, options.quality, &fonts);
    let target = stage.renderer.target(options.size.map(u32::from));

    while !clip.seek() {}
    while clip.is_rolling() {
        let (subject, camera) = clip.shot(f32::from(options.size[0]) / f32::from(options.size[1]));
        stage.draw(&subject, &camera, &target);
        let picture = stage
            .renderer
            .read(&target)
            .picture()
            .ok_or_else(|| graphics(&"the device was lost"))?;
        if options.is_still {
            return Ok(Exported {
                bytes: picture.to_png(),
                from,
                seconds: 0.0,
            });
        }
        clip.add(&picture);
        progress(clip.progress());
    }
    Ok(Exported {
        from,
        seconds: clip.seconds(),
        bytes: clip.into_gif(),
    })
}
