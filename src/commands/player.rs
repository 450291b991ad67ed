//! `switchback player`

use super::remote::{Remote, own_player, player_name};
use crate::output;
use crate::output::guard::{Inputs, Kind};
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;
use switchback_content::saves::{Identity, Record, clear_outbox, switch_player};
use switchback_content::{Disk, Files};
use switchback_net::api::{Credentials, PlayerCode};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the secret code that makes another device you
    Code,
    /// Become the player with a code, or with none go back to the one before
    Use {
        /// From `player code`, or from the game
        code: Vec<String>,
    },
    /// Change the name that others see
    Rename {
        /// The new name
        name: String,
        #[command(flatten)]
        remote: Remote,
    },
    /// Write all that you have sent to a server
    Export {
        #[command(flatten)]
        remote: Remote,
        /// The file to write
        #[arg(long, value_name = "FILE.json")]
        out: PathBuf,
    },
    /// Erase all that you have sent to a server: times, tracks, likes and reports
    Erase {
        #[command(flatten)]
        remote: Remote,
        /// Do it, though it cannot be undone
        #[arg(long)]
        yes: bool,
    },
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Code => output::print(own_player()?.0),
        Command::Use { code } => switch(&code.join(" ")),
        Command::Rename { name, remote } => {
            let player = Credentials {
                name: player_name(&name)?,
                ..remote.player()?
            };
            remote.ask(&player.rename())?;
            Identity::save(&Disk, |identity| identity.name.clone_from(&player.name))?;
            output::print(format!("You are now {}", player.name))
        }
        Command::Export { remote, out } => {
            output::format(&out, &["json"])?;
            Inputs::default().allow_out(&out, Kind::Export)?;
            Disk.write(&out, &remote.ask(&remote.player()?.export())?)?;
            output::print(format_args!("Wrote {}", out.display()))
        }
        Command::Erase { remote, yes } => {
            ensure!(
                yes,
                "this erases your times and tracks from {} for good; add --yes to do it",
                remote.server
            );
            // Otherwise the game would send again what has just been erased.
            Identity::save(&Disk, |identity| identity.has_agreed = false)?;
            clear_outbox(&Disk)?;
            remote.ask(&remote.player()?.erase())?;
            output::print(format!("Erased all that you had sent to {}", remote.server))
        }
    }
}

fn switch(typed: &str) -> Result<()> {
    let code: PlayerCode = match typed {
        "" => Identity::load(&Disk)?
            .other_codes
            .first()
            .context("this device has been no other player; give a code")?
            .parse()?,
        typed => typed.parse()?,
    };
    switch_player(&Disk, code.to_string())?;
    output::print(
        "This device is now that player. `switchback player use` goes back to any other that it has been",
    )
}
