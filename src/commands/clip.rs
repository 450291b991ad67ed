//! `switchback replay export`

use super::play::{CameraName, QualityName, race_time, size};
use crate::output::guard::{Inputs, Kind, Output};
use crate::output::{self, rounded};
use anyhow::{Result, ensure};
use serde_json::json;
use std::path::PathBuf;
use switchback_content::{Disk, Files, Replay};
use switchback_game::Export;
use switchback_sim::{Race, TICK_RATE};

/// The most pixels along a side. Every graphics device can draw this many.
const MOST_PIXELS: u32 = 2048;
/// The most pixels in a frame, times the seconds of a clip. That is about 400 MB of GIF.
const MOST_PIXEL_SECONDS: f64 = 6e7;

#[derive(clap::Args)]
pub struct Args {
    /// A file from `race --record`, or from the game
    file: PathBuf,
    /// The file to write: a .gif, or a .png of its first frame
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The race time to start at, from the green light [default: that of the best stretch]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = race_time)]
    from: Option<f64>,
    /// How long the clip is [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = length)]
    seconds: Option<f64>,
    /// The picture's size [default: 400x224]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<[u32; 2]>,
    /// The camera
    #[arg(long, default_value = "tv")]
    camera: CameraName,
    /// How much is spent on the picture
    #[arg(long, default_value = "high")]
    quality: QualityName,
    /// Print JSON instead of words
    #[arg(long)]
    json: bool,
}

fn length(text: &str) -> Result<f64, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.1..=120.0).contains(seconds));
    seconds.ok_or("give from 0.1 to 120 seconds".into())
}

pub fn run(args: Args) -> Result<()> {
    let (mut options, inputs) = (Export::default(), Inputs::default());
    options.is_still = output::format(&args.out, &["gif", "png"])? == "png";
    (options.from, options.view, options.quality) =
        (args.from, args.camera.into(), args.quality.into());
    options.seconds = args.seconds.unwrap_or(options.seconds);
    let [width, height] = args.size.unwrap_or(options.size.map(u32::from));
    ensure!(
        width.max(height) <= MOST_PIXELS,
        "--size can be at most {MOST_PIXELS} pixels each way"
    );
    ensure!(
        options.is_still || f64::from(width * height) * options.seconds <= MOST_PIXEL_SECONDS,
        "a clip of {width}x{height} can be at most {:.0} s long; give fewer --seconds or a smaller --size",
        (MOST_PIXEL_SECONDS / f64::from(width * height)).floor()
    );
    options.size = [width, height].map(|side| side as u16);

    let replay = Replay::read(&inputs, &args.file)?;
    inputs.allow(&[Output::new("--out", &*args.out, Kind::Export)])?;
    let end = replay.tape().ticks() as f64 / f64::from(TICK_RATE) - f64::from(Race::COUNTDOWN);
    ensure!(
        args.from.is_none_or(|from| from < end),
        "{}: it ends at {end:.1} s, so --from must be less than that",
        args.file.display()
    );
    for fault in replay.model_faults(&Disk) {
        output::note(format_args!("warning: {}: {fault}", args.file.display()));
    }

    let bar = output::progress("filming", 100)?;
    let clip = switchback_game::export(&replay, options, |done| {
        bar.set_position((100.0 * done) as u64)
    })?;
    bar.finish_and_clear();
    Disk.write(&args.out, &clip.bytes)?;
    match args.json {
        true => output::print(
            json!({ "from": rounded(clip.from), "seconds": rounded(clip.seconds), "width": width, "height": height, "bytes": clip.bytes.len() }),
        ),
        false if options.is_still => output::print(format_args!(
            "Wrote {}: the frame at {:.1} s, {width}x{height}",
            args.out.display(),
            clip.from
        )),
        false => output::print(format_args!(
            "Wrote {}: {:.1} s from {:.1} s, {width}x{height}, {} kB",
            args.out.display(),
            clip.seconds,
            clip.from,
            clip.bytes.len().div_ceil(1000)
        )),
    }
}
