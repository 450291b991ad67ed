//! The `switchback` program.

mod commands;
mod output;

use clap::{CommandFactory, Parser, Subcommand};
use commands::{
    admin, animate, backup, bake, board, car, daily, generate, link, piece, player, race, replay,
    room, serve, soak, track,
};
#[cfg(feature = "game")]
use commands::{edit, play};
use std::process::ExitCode;

/// An arcade racer that anyone can play with one button.
///
/// With no command, the game opens at its title screen.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

const EXAMPLES: &str = "Examples:
  switchback play --track ridge --controls full
  switchback race --track Suzuka.csv --cars 8 --laps 3 --json
  switchback play --mode survival --seed daily --players 4
  switchback edit eight
  switchback track export eight --out eight.glb
  switchback car new Dart --from flea --out dart.toml
  switchback bake Knight.glb --out knight.glb";

#[derive(Subcommand)]
enum Command {
    /// Race in a window
    #[cfg(feature = "game")]
    Play(play::Args),
    /// Draw a track, or change one
    #[cfg(feature = "game")]
    Edit(edit::Args),
    /// Lay out a scene: a path, speeds and camera shots
    #[cfg(feature = "game")]
    Direct(edit::Direct),
    /// Run a race without a window, and print the results
    Race(race::Args),
    /// Serve the site, online rooms, leaderboards and the gallery
    Serve(serve::Args),
    /// Look after a server's database: reports, bans and backups
    Admin(admin::Args),
    /// Send a time to a leaderboard, or read one
    #[command(subcommand)]
    Board(board::Command),
    /// Move, rename, export or erase who you are on the leaderboards
    #[command(subcommand)]
    Player(player::Command),
    /// Make an online room, or race in one without a window
    #[command(subcommand)]
    Room(room::Command),
    /// Describe, check or film a recorded race
    #[command(subcommand)]
    Replay(replay::Command),
    /// Make or check a challenge: a link that holds a run
    #[command(subcommand)]
    Link(link::Command),
    /// Say what the daily road is
    Daily(daily::Args),
    /// List, measure, import, export, share and publish tracks
    #[command(subcommand)]
    Track(track::Command),
    /// List, make and test cars
    #[command(subcommand)]
    Car(car::Command),
    /// Make, list and change the sets of pieces that roads build themselves from
    #[command(subcommand)]
    Piece(piece::Command),
    /// Lay a road of pieces
    Generate(generate::Args),
    /// Export a scene as a whole film, or move a car along a track with no physics
    Animate(animate::Args),
    /// Merge models' textures and meshes into few draws
    Bake(bake::Args),
    /// Check many generated roads, or many races
    Soak(soak::Args),
    /// Carry your tracks, cars, records and settings to another computer or a browser
    #[command(subcommand)]
    Backup(backup::Command),
    /// Print a script that completes commands and flags in a shell
    #[command(after_help = "Example:\n  source <(switchback completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(command: Option<Command>) -> anyhow::Result<()> {
    match command {
        #[cfg(feature = "game")]
        None => play::title(),
        #[cfg(not(feature = "game"))]
        None => anyhow::bail!("this build has no window; try `switchback --help`"),
        #[cfg(feature = "game")]
        Some(Command::Play(args)) => play::run(args),
        #[cfg(feature = "game")]
        Some(Command::Edit(args)) => edit::run(args),
        #[cfg(feature = "game")]
        Some(Command::Direct(args)) => edit::direct(args),
        Some(Command::Animate(args)) => animate::run(args),
        Some(Command::Bake(args)) => bake::run(args),
        Some(Command::Replay(command)) => replay::run(command),
        Some(Command::Link(command)) => link::run(command),
        Some(Command::Daily(args)) => daily::run(args),
        Some(Command::Race(args)) => race::run(args),
        Some(Command::Serve(args)) => serve::run(args),
        Some(Command::Admin(args)) => admin::run(args),
        Some(Command::Board(command)) => board::run(command),
        Some(Command::Player(command)) => player::run(command),
        Some(Command::Room(command)) => room::run(command),
        Some(Command::Track(command)) => track::run(command),
        Some(Command::Soak(args)) => soak::run(args),
        Some(Command::Piece(command)) => piece::run(command),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Backup(command)) => backup::run(command),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "switchback", &mut script);
            output::print(String::from_utf8_lossy(&script))
        }
        Some(Command::Car(command)) => car::run(command),
    }
}
