//! Chores of the workspace: `cargo xtask --help`.

mod cargo;
mod cars;
mod coachwork;
mod dist;
mod finishes;
mod gallery;
mod hills;
mod paint;
mod pieces;
mod props;
mod roadway;
mod tube;
mod web;
mod zombie;

use anyhow::{Context, Result};
use clap::Parser;
use std::path::PathBuf;

#[derive(Parser)]
enum Task {
    /// Generate the built-in models again
    Models,
    /// Record the pinned race's controls again, from today's drivers
    Record,
    /// Take the game's pictures again. It needs a display, or `xvfb-run`
    Gallery {
        /// Take only these [default: all]
        only: Option<Pictures>,
        /// The program that takes them [default: a release build]
        #[arg(long, value_name = "FILE")]
        program: Option<PathBuf>,
    },
    /// Build the static site into `dist`
    Web {
        /// The server whose rooms it uses [default: wherever the site itself is]
        #[arg(long, value_name = "URL")]
        server: Option<String>,
        /// Then run `switchback serve` on it. `--serve 0.0.0.0:8080` lets the phones on your network in
        #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = "127.0.0.1:8080")]
        serve: Option<String>,
    },
    /// Build the files of a release. `scripts/dist.sh` installs what that needs first
    Dist {
        /// Build only these [default: all]
        only: Vec<dist::Package>,
        /// Where they go [default: `packages` in Cargo's target folder]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
        /// The server whose rooms the site uses [default: wherever the site itself is]
        #[arg(long, value_name = "URL")]
        server: Option<String>,
    },
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Pictures {
    /// Those on the cards of the built-in tracks
    Cards,
    /// Those in the README and the manual
    Manual,
    /// The contact sheet of the built-in tracks
    Sheet,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Models => write_models(),
        Task::Record => record_pinned_race(),
        Task::Gallery { only, program } => {
            let studio = gallery::Studio::new(program)?;
            let all = [Pictures::Cards, Pictures::Manual, Pictures::Sheet].into_iter();
            all.filter(|&own| only.is_none_or(|only| only == own))
                .try_for_each(|pictures| match pictures {
                    Pictures::Cards => studio.renew_cards(),
                    Pictures::Manual => studio.renew_manual(),
                    Pictures::Sheet => studio.renew_sheet(),
                })
        }
        Task::Dist { only, out, server } => {
            let packages = if only.is_empty() {
                &dist::Package::ALL
            } else {
                &only[..]
            };
            dist::build(packages, out, &server.unwrap_or_default())
        }
        Task::Web { server, serve } => {
            web::build(&server.unwrap_or_default())?;
            serve.map_or(Ok(()), |address| web::serve(&address))
        }
    }
}

fn record_pinned_race() -> Result<()> {
    let path = cargo::root().join("crates/sim/data/pinned-controls.bin");
    std::fs::write(&path, switchback_sim::scenario::record_pinned_race())
        .with_context(|| path.display().to_string())
}

fn write_models() -> Result<()> {
    for (path, bytes) in models() {
        path.parent().map(std::fs::create_dir_all).transpose()?;
        std::fs::write(&path, bytes).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

/// Each model's file, and what it should hold.
fn models() -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
    let assets = cargo::root().join("crates/content/assets");
    let cars = cars::all().into_iter().map(|car| ("models", car));
    let pieces = pieces::all().into_iter().map(|piece| ("pieces", piece));
    let outfits = zombie::all().map(|outfit| ("crowd", outfit));
    let set = [
        ("set", ("props", props::all())),
        ("set", ("finishes", finishes::all())),
    ];
    let named = |(folder, (name, model)): (_, (&str, _))| (folder, (name.to_owned(), model));
    cars.chain(pieces)
        .chain(set)
        .map(named)
        .chain(outfits)
        .map(move |(folder, (name, model))| {
            (
                assets.join(folder).join(name).with_extension("glb"),
                model.to_glb(),
            )
        })
        .chain([(
            cargo::root().join("integrations/bevy/assets/hills.glb"),
            hills::model().to_glb(),
        )])
}

#[test]
fn the_committed_models_are_what_the_code_generates() {
    for (path, bytes) in models() {
        assert!(
            std::fs::read(&path).unwrap() == bytes,
            "{path:?} is stale: run `cargo xtask models`"
        );
    }
}
