//! `switchback play`, and `switchback` alone.

use crate::commands::options::RaceOptions;
use crate::output::guard::{Inputs, Kind, Output};
use crate::output::{self, telemetry};
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;
use switchback_content::authoring::named_files;
use switchback_content::{Disk, Entry, Files, Replay, load_scene, load_track, track_names};
use switchback_game::{Language, Launch, Quality, Scheme, Screenshot, StartScreen, View, Window};

#[derive(Clone, Copy, clap::ValueEnum)]
enum ControlsName {
    /// Any key is the throttle; the car steers and brakes itself
    OneButton,
    /// Steer, accelerate and brake with keys or a pad
    Full,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ScreenName {
    Title,
    Race,
    Pause,
    Results,
    Playground,
    Road,
    Think,
    Editor,
    Tracks,
    Replays,
    Finale,
    Flyover,
    Director,
    #[value(alias = "career")]
    Cups,
    Daily,
    Standings,
    Podium,
    Venues,
    Party,
    Garage,
    Settings,
    Keys,
    More,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum QualityName {
    Low,
    Medium,
    High,
}

impl From<QualityName> for Quality {
    fn from(name: QualityName) -> Self {
        match name {
            QualityName::Low => Self::Low,
            QualityName::Medium => Self::Medium,
            QualityName::High => Self::High,
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum CameraName {
    Chase,
    Bonnet,
    Overhead,
    Back,
    /// Cameras along the road, for a replay
    Tv,
}

impl From<CameraName> for View {
    fn from(name: CameraName) -> Self {
        match name {
            CameraName::Chase => Self::Chase,
            CameraName::Bonnet => Self::Bonnet,
            CameraName::Overhead => Self::Overhead,
            CameraName::Back => Self::Back,
            CameraName::Tv => Self::Tv,
        }
    }
}

#[derive(clap::Args)]
#[command(mut_arg("mode", |mode| mode.default_value_ifs(["5", "6", "7", "8"].map(|players| ("players", players, "survival")))))]
pub struct Args {
    #[command(flatten)]
    race: RaceOptions,
    /// How the player drives [default: as in your settings; full in the playground]
    #[arg(long)]
    controls: Option<ControlsName>,
    /// How many play. Up to 4 split the screen; more share one camera, in Survival unless a mode is given. Each takes a seat by pressing a key or a pad
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=8))]
    players: u8,
    /// How much is spent on the picture [default: as in your settings]
    #[arg(long)]
    quality: Option<QualityName>,
    /// Race on autopilot for this long with no cap on the frame rate, and print the figures as JSON
    #[arg(long, value_name = "SECONDS", conflicts_with_all = ["screenshot", "print_telemetry"], value_parser = length)]
    benchmark: Option<f64>,
    /// Where the camera starts [default: as in your settings]
    #[arg(long)]
    camera: Option<CameraName>,
    /// Watch a replay
    #[arg(long, value_name = "FILE", conflicts_with_all = ["ghost", "screen"])]
    replay: Option<PathBuf>,
    /// Race the ghost in a replay, on its own road and in its own car
    #[arg(long, value_name = "FILE")]
    ghost: Option<PathBuf>,
    /// Watch a scene file, or one of your own scenes
    #[arg(long, value_name = "SCENE", conflicts_with_all = ["replay", "ghost", "screen"])]
    scene: Option<String>,
    /// Open a file as if it had been dropped on the window
    #[arg(long, value_name = "FILE")]
    open: Option<PathBuf>,
    /// The language: en, de, es, fr, pt, ru, ja or zh; or en-XA, which is 40% longer, to check a layout with [default: as in your settings, or the system's]
    #[arg(long, value_name = "TAG", value_parser = language)]
    language: Option<Language>,
    /// Draw the racing line on the road
    #[arg(long)]
    guide: bool,
    /// Open the debug panel
    #[arg(long)]
    debug: bool,
    /// Let a rival drive the player's car
    #[arg(long)]
    autopilot: bool,
    /// The screen to open
    #[arg(long, value_name = "NAME", default_value = "race")]
    screen: ScreenName,
    /// The window's size
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: [u32; 2],
    /// Print the rows of `race --telemetry` as the race is played
    #[arg(long, conflicts_with = "screenshot")]
    print_telemetry: bool,
    /// Save one frame and exit
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
    /// Leave the HUD and the menus out of the screenshot
    #[arg(long, requires = "screenshot")]
    no_hud: bool,
    /// The race time of the screenshot, from the green light; -3 is the start of the countdown
    #[arg(
        long,
        value_name = "SECONDS",
        default_value_t = 0.0,
        requires = "screenshot"
    )]
    #[arg(allow_negative_numbers = true, value_parser = race_time)]
    at: f64,
}

pub fn title() -> Result<()> {
    let mut launch = Launch::new(Entry::new(load_track(&Disk, track_names()[0])?));
    launch.screen = StartScreen::Title;
    switchback_game::run(launch, Window::default())?;
    Ok(())
}

pub fn run(args: Args) -> Result<()> {
    let mut window = Window::default();
    window.size = args.size;
    if let Some(path) = args.screenshot {
        output::format(&path, &["png"])?;
        window.screenshot = Some(Screenshot {
            path,
            at: args.at,
            has_interface: !args.no_hud,
        });
    }
    let inputs = Inputs::default();
    let track = args.race.track.clone();
    let mut launch = Launch::new(args.race.entry(&inputs)?);
    if matches!(args.screen, ScreenName::Editor | ScreenName::Director) {
        launch.edit = track;
    }
    let read = |path: Option<PathBuf>| path.map(|path| Replay::read(&inputs, &path)).transpose();
    (launch.replay, launch.ghost) = (read(args.replay)?, read(args.ghost)?);
    if let Some(name) = &args.scene {
        let (mut scene, folder) = load_scene(&inputs, name)?.with_context(|| {
            format!("{name}: this is not a scene; make one with `switchback direct`")
        })?;
        scene.car.take_if(|_| !launch.entry.garage.is_empty());
        for path in named_files(&Disk, scene.to_toml().as_bytes(), &folder) {
            // Reading a file notes that it is not to be overwritten. The game says if it is missing.
            let _ = inputs.read(&path);
        }
        (launch.scene, launch.scene_folder) = (Some(scene), folder);
    }
    let screenshot = window
        .screenshot
        .as_ref()
        .map(|screenshot| &*screenshot.path);
    inputs.allow(&[Output::new("--screenshot", screenshot, Kind::Export)])?;
    launch.file = args.open;
    launch.language = args.language;
    if args.print_telemetry {
        output::print(telemetry::HEADER)?;
        window.pauses_when_idle = false;
        // The game goes on even if nobody reads.
        window.observer =
            Box::new(|race| telemetry::rows(race).for_each(|row| drop(output::print(row))));
    }
    window.benchmark = args.benchmark;
    (launch.autopilot, launch.players) = (
        args.autopilot || args.benchmark.is_some(),
        args.players.into(),
    );
    launch.quality = args.quality.map(Quality::from);
    (launch.guide, launch.debug) = (args.guide, args.debug);
    launch.scheme = match (args.controls, args.screen) {
        (Some(ControlsName::Full), _) | (None, ScreenName::Playground) => Some(Scheme::Full),
        (Some(ControlsName::OneButton), _) => Some(Scheme::OneButton),
        (None, _) => None,
    };
    launch.view = args.camera.map(View::from);
    launch.screen = match args.screen {
        ScreenName::Title => StartScreen::Title,
        ScreenName::Race => StartScreen::Race,
        ScreenName::Pause => StartScreen::Pause,
        ScreenName::Results => StartScreen::Results,
        ScreenName::Playground => StartScreen::Playground,
        ScreenName::Road => StartScreen::Road,
        ScreenName::Think => StartScreen::Think,
        ScreenName::Settings => StartScreen::Settings,
        ScreenName::Cups => StartScreen::Cups,
        ScreenName::Daily => StartScreen::Daily,
        ScreenName::Standings => StartScreen::Standings,
        ScreenName::Podium => StartScreen::Podium,
        ScreenName::Venues => StartScreen::Venues,
        ScreenName::Party => StartScreen::Party,
        ScreenName::Garage => StartScreen::Garage,
        ScreenName::Keys => StartScreen::Keys,
        ScreenName::More => StartScreen::More,

        ScreenName::Editor => StartScreen::Editor,
        ScreenName::Tracks => StartScreen::Tracks,
        ScreenName::Replays => StartScreen::Replays,
        ScreenName::Finale => StartScreen::Finale,
        ScreenName::Flyover => StartScreen::Flyover,
        ScreenName::Director => StartScreen::Director,
    };
    let Some(figures) = switchback_game::run(launch, window)? else {
        return Ok(());
    };
    ensure!(
        figures.frames > 0,
        "the window closed before a frame was measured"
    );
    let [fps, median, worst] = [
        f64::from(figures.frames) / figures.seconds,
        1000.0 * figures.median,
        1000.0 * figures.worst,
    ]
    .map(output::rounded);
    output::print(
        serde_json::json!({ "fps": fps, "median_ms": median, "worst_ms": worst, "draws": figures.draws, "triangles": figures.triangles, "texture_bytes": figures.texture_bytes }),
    )
}

fn language(text: &str) -> Result<Language, String> {
    let tags = Language::ALL.map(Language::tag).join(", ");
    Language::from_tag(text).ok_or(format!("give one of {tags} or en-XA"))
}

fn length(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|seconds| (0.1..=3600.0).contains(seconds))
        .ok_or("give from 0.1 to 3600 seconds".into())
}

pub fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| (64..=8192).contains(side))
    };
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(w, h)| Some([side(w)?, side(h)?]));
    sides.ok_or("give a width and a height from 64 to 8192, as in 1280x720".to_owned())
}

pub fn race_time(text: &str) -> Result<f64, String> {
    let time = text
        .parse()
        .ok()
        .filter(|time| (-3.0..=36_000.0).contains(time));
    time.ok_or("give a number of seconds from -3 to 36000".to_owned())
}
