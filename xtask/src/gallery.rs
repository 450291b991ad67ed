//! The pictures in the README and the manual.

use crate::cargo::{self, root};
use anyhow::Result;
use image::codecs::jpeg::JpegEncoder;
use std::process::Command;

/// Each picture's name, and the arguments of `play` that give it.
const PICTURES: [(&str, &str); 7] = [
    ("race", "--track loop --autopilot --at 7.6"),
    ("title", "--screen title --at 5"),
    ("desert", "--track dunes --autopilot --at 9"),
    ("survival", "--mode survival --seed 3 --autopilot --at 30"),
    ("party", "--players 4 --track knot --autopilot --at 9"),
    ("editor", "--screen editor --at 6"),
    ("finale", "--screen finale --at 18"),
];

pub fn renew() -> Result<()> {
    let (program, home) = (cargo::program()?, cargo::target()?.join("gallery"));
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
    for (name, arguments) in PICTURES {
        let shot = home.join("shot.png");
        cargo::output(
            Command::new(&program)
                .env("SWITCHBACK_HOME", &home)
                .args(["play", "--size", "1120x630", "--screenshot"])
                .arg(&shot)
                .args(arguments.split(' ')),
        )?;
        let file =
            std::fs::File::create(root().join("docs/images").join(name).with_extension("jpg"))?;
        image::open(shot)?
            .to_rgb8()
            .write_with_encoder(JpegEncoder::new_with_quality(
                std::io::BufWriter::new(file),
                80,
            ))?;
    }
    Ok(())
}
