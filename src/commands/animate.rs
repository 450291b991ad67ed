//! `switchback animate`

use crate::output::guard::{Inputs, Kind};
use crate::output::{self, rounded};
use anyhow::{Context, Result, anyhow, ensure};
use serde_json::json;
use std::path::PathBuf;
use switchback_cinema::{Drive, Key, Take};
use switchback_content::{Disk, Files, car_names, load_car, load_scene, load_track};
use switchback_model::glam::Mat4;
use switchback_track::{MeshOptions, Terrain};

/// The speed along a track when none is given, in m/s.
const SPEED: f64 = 20.0;

#[derive(clap::Args)]
pub struct Args {
    /// A track, to drive once along; or `finale`, a scene file or one of your own scenes
    track: String,
    /// A built-in name or a car file
    #[arg(long, default_value = car_names()[0])]
    car: String,
    /// A steady speed, in place of a scene's own. Negative is in reverse [default for a track: 20]
    #[arg(long, value_name = "M/S", allow_negative_numbers = true)]
    speed: Option<f64>,
    /// The file to write; its extension picks the format
    #[arg(long, value_name = "FILE.glb|.csv")]
    out: PathBuf,
    /// Put the road in a .glb too
    #[arg(long)]
    road: bool,
    /// Print JSON instead of a sentence
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let format = output::format(&args.out, &["glb", "csv"])?;
    if let Some(speed) = args.speed {
        ensure!(
            speed != 0.0 && speed.abs() <= Key::MAX_SPEED,
            "--speed is {speed}; it must be within {} m/s of 0, and not 0",
            Key::MAX_SPEED
        );
    }
    let inputs = Inputs::default();
    let car = load_car(&inputs, &args.car)?;
    inputs.note_model(&car);
    let (road, drive, take) = match load_scene(&inputs, &args.track)? {
        Some(mut scene) => {
            inputs.allow_out(&args.out, Kind::Export)?;
            if let Some(speed) = args.speed {
                scene.keys = vec![Key::new(0.0, speed)];
            }
            let take = Take::new(&scene, car.spec())
                .map_err(|cause| anyhow!("{}: {cause}", args.track))?;
            (take.road().clone(), take.drive().clone(), Some(take))
        }
        None => {
            let road = load_track(&inputs, &args.track)?.road().clone();
            inputs.allow_out(&args.out, Kind::Export)?;
            let speed = args.speed.unwrap_or(SPEED);
            let drive = Drive::along(&road, car.spec(), speed);
            (
                road,
                drive.with_context(|| format!("--speed is {speed}"))?,
                None,
            )
        }
    };
    let bytes = if format == "csv" {
        drive.to_csv(road.origin()).into_bytes()
    } else {
        let meshes = car.model(&Disk)?;
        for warning in &meshes.notes {
            output::note(format_args!("warning: {warning}"));
        }
        let parts = meshes.parts();
        let mut model = take.map_or_else(
            || drive.to_model(parts, road.origin()),
            |take| take.to_model(parts),
        );
        if args.road {
            let place = Mat4::from_translation(road.origin().as_vec3());
            model.attach(
                &road.model(&Terrain::new(&road), &MeshOptions::default()),
                "road",
                place,
            );
        }
        model.to_glb()
    };
    Disk.write(&args.out, &bytes)?;

    let [wheelbase, track_width] = [car.spec().wheelbase(), car.spec().track_width()].map(rounded);
    match args.json {
        true => output::print(
            json!({ "wheelbase": wheelbase, "track_width": track_width, "seconds": rounded(drive.seconds()) }),
        ),
        false => output::print(format_args!(
            "Wrote {}: {:.1} s, with a wheelbase of {wheelbase} m and a track of {track_width} m.",
            args.out.display(),
            drive.seconds()
        )),
    }
}
