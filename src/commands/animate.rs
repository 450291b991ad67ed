//! `switchback animate`

use crate::output::guard::{Inputs, Kind};
use crate::output::{self, counted, rounded};
use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Value, json};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use switchback_cinema::{Drive, Key, Scene, Take};
use switchback_content::film::{Film, FilmOptions, SceneAssets};
use switchback_content::{Disk, Files, car_names, load_car, load_scene, load_track};
use switchback_model::glam::Mat4;
use switchback_track::{MeshOptions, Terrain};

/// The speed along a track when none is given, in m/s.
const SPEED: f64 = 20.0;

#[derive(clap::Args)]
pub struct Args {
    /// A track, to drive once along; or `finale`, a scene file or one of your own scenes
    track: String,
    /// A built-in name or a car file [default: the scene's, or comet]
    #[arg(long)]
    car: Option<String>,
    /// A steady speed, in place of a scene's own. Negative is in reverse [default for a track: 20]
    #[arg(long, value_name = "M/S", allow_negative_numbers = true)]
    speed: Option<f64>,
    /// The file to write; its extension picks the format
    #[arg(long, value_name = "FILE.glb|.csv")]
    out: PathBuf,
    /// Put the road in a .glb too, and with a scene its land and lights
    #[arg(long)]
    road: bool,
    /// The most joints in one of the crowd's draws, for an engine that has a limit
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_joints: Option<u32>,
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
    let is_table = format == "csv";
    let (bytes, drive, film) = match load_scene(&inputs, &args.track)? {
        Some((scene, folder)) => of_scene(&args, &inputs, (scene, &folder), is_table)?,
        None => of_track(&args, &inputs, is_table)?,
    };
    Disk.write(&args.out, &bytes)?;
    for warning in film.iter().flat_map(|film| &film.warnings) {
        output::note(format_args!("warning: {warning}"));
    }
    match args.json {
        true => output::print(to_json(&drive, film.as_ref())),
        false => output::print(to_text(&args.out, &drive, film.as_ref())),
    }
}

/// The bytes of the output, the car's motion, and the film if they are of one.
type Animation = (Vec<u8>, Drive, Option<Film>);

fn of_scene(
    args: &Args,
    inputs: &Inputs,
    (mut scene, folder): (Scene, &Path),
    is_table: bool,
) -> Result<Animation> {
    let given = args
        .car
        .as_deref()
        .map(|name| load_car(inputs, name))
        .transpose()?;
    scene.car.take_if(|_| given.is_some());
    if let Some(speed) = args.speed {
        scene.keys = vec![Key::new(0.0, speed)];
    }
    let assets = SceneAssets::load(inputs, folder, &scene).with_context(|| args.track.clone())?;
    let own = assets.car().map(|(car, _)| car.clone());
    let car = given
        .or(own)
        .map_or_else(|| load_car(inputs, car_names()[0]), Ok)?;
    inputs.note_model(&car);
    inputs.allow_out(&args.out, Kind::Export)?;
    let fault = |cause: &dyn Display| anyhow!("{}: {cause}", args.track);
    let take = assets.suited(Take::new(&scene, car.spec()).map_err(|cause| fault(&cause))?);
    if is_table {
        return Ok((
            take.drive().to_csv(take.road().origin()).into_bytes(),
            take.drive().clone(),
            None,
        ));
    }
    let mut options = FilmOptions::default();
    (options.has_road, options.max_joints) = (args.road, args.max_joints.map(|most| most as usize));
    let film =
        Film::new(&take, &assets, &car.model(&Disk)?, options).map_err(|cause| fault(&cause))?;
    Ok((film.model.to_glb(), take.drive().clone(), Some(film)))
}

fn of_track(args: &Args, inputs: &Inputs, is_table: bool) -> Result<Animation> {
    let car = load_car(inputs, args.car.as_deref().unwrap_or(car_names()[0]))?;
    inputs.note_model(&car);
    let road = load_track(inputs, &args.track)?.road().clone();
    inputs.allow_out(&args.out, Kind::Export)?;
    let speed = args.speed.unwrap_or(SPEED);
    let drive =
        Drive::along(&road, car.spec(), speed).with_context(|| format!("--speed is {speed}"))?;
    if is_table {
        return Ok((drive.to_csv(road.origin()).into_bytes(), drive, None));
    }
    let meshes = car.model(&Disk)?;
    for warning in &meshes.notes {
        output::note(format_args!("warning: {warning}"));
    }
    let mut model = drive.to_model(meshes.parts(), road.origin());
    if args.road {
        let place = Mat4::from_translation(road.origin().as_vec3());
        model.attach(
            &road.model(&Terrain::new(&road), &MeshOptions::default()),
            "road",
            place,
        );
    }
    Ok((model.to_glb(), drive, None))
}

fn to_json(drive: &Drive, film: Option<&Film>) -> Value {
    let count = |of: fn(&Film) -> usize| film.map_or(0, of);
    let mut report = json!({
        "wheelbase": rounded(drive.car().wheelbase()),
        "track_width": rounded(drive.car().track_width()),
        "seconds": rounded(drive.seconds()),
        "draws": count(|film| film.crowd_draws),
        "people": count(|film| film.people),
        "outfits": count(|film| film.outfits),
    });
    if let Some(film) = film {
        let cost = film.model.cost();
        report["whole"] = json!({ "draws": cost.draws, "triangles": cost.triangles, "joints": cost.joints, "textures": cost.textures, "pixels": cost.pixels });
        report["left_out"] = film.left_out.iter().map(ToString::to_string).collect();
    }
    report
}

fn to_text(out: &Path, drive: &Drive, film: Option<&Film>) -> String {
    let [wheelbase, track_width] =
        [drive.car().wheelbase(), drive.car().track_width()].map(rounded);
    let mut text = format!(
        "Wrote {}: {:.1} s, with a wheelbase of {wheelbase} m and a track of {track_width} m.",
        out.display(),
        drive.seconds()
    );
    let Some(film) = film else { return text };
    if film.people > 0 {
        let (outfits, draws) = (
            counted(film.outfits, "outfit"),
            counted(film.crowd_draws, "draw"),
        );
        text += &format!(
            "\nIts crowd of {} has {outfits}, and takes {draws}.",
            film.people
        );
    }
    let cost = film.model.cost();
    text += &format!(
        "\nIn all: {} draws, {} triangles and {} joints.\nLeft out:",
        cost.draws, cost.triangles, cost.joints
    );
    film.left_out
        .iter()
        .fold(text, |text, line| format!("{text}\n  {line}"))
}
