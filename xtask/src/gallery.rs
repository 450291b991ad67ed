//! The pictures of the game: those in the README and the manual, and those on its own cards of tracks.

use crate::cargo::{self, root};
use anyhow::Result;
use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A field that the player's car, which is last on the grid, has to fight its way through.
const FIELD: &str = "--driver expert,expert,hard,expert,hard,hard,hard,ace";

/// Each picture's name, and the arguments of `play` that give it.
const PICTURES: [(&str, &str); 6] = [
    ("race", "--track meadow --autopilot --at 26.3"),
    ("title", "--screen title --at 5"),
    (
        "survival",
        "--mode survival --seed 1 --cars 3 --driver medium,medium,ace --autopilot --at 20.5",
    ),
    (
        "party",
        "--players 4 --cars 4 --driver ace --track knot --autopilot --at 9",
    ),
    ("editor", "--screen editor --at 6"),
    ("finale", "--screen finale --at 18"),
];

/// The race that the README's moving picture is from, and the arguments of `replay export`.
const CLIP: [&str; 2] = [
    "--track junction --laps 2",
    "--camera chase --seconds 5.5 --size 528x298",
];

/// Each built-in track, and the arguments of `play` that give the picture on its card.
const CARDS: [(&str, &str); 16] = [
    ("meadow", "--at 4"),
    ("dunes", "--at 2.5"),
    ("eight", "--at 3"),
    ("boardwalk", "--at 2"),
    ("loop", "--at 4"),
    ("bowl", "--at 4"),
    ("ridge", "--at 3.5"),
    ("blocks", "--at 5"),
    ("canyon", "--at 4"),
    ("spiral", "--screen flyover --at 1"),
    ("knot", "--screen flyover --at 1"),
    ("coaster", "--at 4.5"),
    ("castle", "--at 4.5"),
    ("junction", "--at 7"),
    ("avalanche", "--at 4.5"),
    ("twister", "--at 5"),
];

/// The race times of each track's views on the contact sheet.
const SHEET_TIMES: [u32; 3] = [4, 14, 24];
/// The size of one of those views.
const VIEW: [u32; 2] = [320, 180];

/// The program, with a data folder of its own.
pub struct Studio {
    program: PathBuf,
    home: PathBuf,
}

impl Studio {
    /// With no program, it builds one.
    pub fn new(program: Option<PathBuf>) -> Result<Self> {
        let home = cargo::target()?.join("gallery");
        // The editor opens the track that its settings name.
        std::fs::create_dir_all(home.join("tracks"))?;
        std::fs::copy(
            root().join("crates/content/assets/tracks/castle.toml"),
            home.join("tracks/castle.toml"),
        )?;
        std::fs::write(
            home.join("settings.toml"),
            "version = 1\nediting = 'castle.toml'\n",
        )?;
        Ok(Self {
            program: program.map_or_else(cargo::program, Ok)?,
            home,
        })
    }

    /// Runs the program with some words, and then some files as they are.
    fn run(&self, words: &str, files: &[&Path]) -> Result<()> {
        cargo::output(
            Command::new(&self.program)
                .env("SWITCHBACK_HOME", &self.home)
                .args(words.split_whitespace())
                .args(files),
        )
        .map(drop)
    }

    fn shoot(&self, arguments: &str, [width, height]: [u32; 2]) -> Result<RgbImage> {
        let shot = self.home.join("shot.png");
        self.run(
            &format!("play {arguments} --size {width}x{height} --screenshot"),
            &[&shot],
        )?;
        Ok(image::open(shot)?.to_rgb8())
    }

    pub fn renew_cards(&self) -> Result<()> {
        for (name, arguments) in CARDS {
            let shot = self.shoot(
                &format!("--track {name} --cars 3 --driver ace --autopilot --no-hud {arguments}"),
                [900, 760],
            )?;
            // A card is wide, and the place is in the upper part of a view.
            let top = imageops::crop_imm(&shot, 30, 70, 840, 392).to_image();
            save(
                &imageops::resize(&top, 270, 126, FilterType::Lanczos3),
                &format!("crates/content/assets/pictures/{name}.jpg"),
                62,
            )?;
        }
        Ok(())
    }

    pub fn renew_manual(&self) -> Result<()> {
        for (name, arguments) in PICTURES {
            let field = if arguments.contains("--autopilot") && !arguments.contains("--driver") {
                FIELD
            } else {
                ""
            };
            save(
                &self.shoot(&format!("{arguments} {field}"), [1120, 630])?,
                &format!("docs/images/{name}.jpg"),
                80,
            )?;
        }
        let replay = self.home.join("clip.replay");
        self.run(&format!("race {} {FIELD} --record", CLIP[0]), &[&replay])?;
        self.run(
            &format!("replay export {} --out", CLIP[1]),
            &[&root().join("docs/images/clip.gif"), &replay],
        )
    }

    /// Three views of each track, two tracks to a row.
    pub fn renew_sheet(&self) -> Result<()> {
        let mut sheet = RgbImage::new(6 * VIEW[0], CARDS.len() as u32 / 2 * VIEW[1]);
        let views = CARDS
            .iter()
            .flat_map(|(name, _)| SHEET_TIMES.map(|time| (name, time)));
        for (index, (name, time)) in (0..).zip(views) {
            let view = self.shoot(
                &format!("--track {name} --autopilot --no-hud --at {time} {FIELD}"),
                VIEW.map(|side| 2 * side),
            )?;
            let view = imageops::resize(&view, VIEW[0], VIEW[1], FilterType::Triangle);
            imageops::replace(
                &mut sheet,
                &view,
                (index % 6 * VIEW[0]).into(),
                (index / 6 * VIEW[1]).into(),
            );
        }
        save(&sheet, "docs/images/tracks.jpg", 78)
    }
}

fn save(picture: &RgbImage, path: &str, quality: u8) -> Result<()> {
    let file = std::io::BufWriter::new(std::fs::File::create(root().join(path))?);
    Ok(picture.write_with_encoder(JpegEncoder::new_with_quality(file, quality))?)
}
