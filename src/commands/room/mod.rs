//! `switchback room`

mod join;
mod seat;

use crate::commands::options::RaceOptions;
use crate::output::{self, guard::Inputs};
use anyhow::{Result, anyhow};
use serde_json::json;
use std::time::Duration;
use switchback_content::Terms;
use switchback_net::protocol::{Door, MAX_PEOPLE, Plan, Token};
use switchback_net::{Channel, Client, Invitation, ServerAddress};

/// How often the line is looked at.
const POLL: Duration = Duration::from_millis(4);

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a room that starts when enough players have joined, and print its link
    New(Box<NewArgs>),
    /// Race in a room in real time, with a scripted driver and no window
    Join(join::Args),
}

#[derive(clap::Args)]
pub struct NewArgs {
    /// The server's address
    #[arg(long, value_name = "URL")]
    server: ServerAddress,
    /// How many people it waits for; any more cars than that are rivals
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u8).range(1..=MAX_PEOPLE as i64))]
    players: u8,
    #[command(flatten)]
    race: RaceOptions,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::New(args) => new(*args),
        Command::Join(args) => join::run(args),
    }
}

/// Seconds since it was started.
#[expect(clippy::disallowed_types, reason = "a room runs in real time")]
fn stopwatch() -> impl Fn() -> f64 {
    let start = std::time::Instant::now();
    move || start.elapsed().as_secs_f64()
}

fn new(args: NewArgs) -> Result<()> {
    let mut entry = args.race.entry(&Inputs::default())?;
    let terms = Terms::of(&entry)?;
    // The server would find these faults only when everyone had joined.
    terms.entry()?;
    (entry.cars, entry.mode) = (
        entry.field().max(args.players.into()),
        entry.mode.rules().in_company,
    );
    entry.race()?;

    let door = Door::Create {
        plan: Box::new(Plan { terms, cup: None }),
        wanted: Some(args.players),
    };
    let dial = switchback_socket::dial(args.server.socket(Channel::Rooms.path()));
    let (mut client, clock) = (
        Client::new(dial, Token::derive(&[], ""), Vec::new(), door),
        stopwatch(),
    );
    let code = loop {
        client.poll(clock());
        match (client.code(), client.ending()) {
            (Some(code), _) => break code,
            (None, Some(ending)) => return Err(anyhow!("{}: {ending}", args.server)),
            (None, None) => std::thread::sleep(POLL),
        }
    };
    let link = Invitation::link(code, &args.server, None);
    match args.json {
        true => output::print(json!({ "code": code.to_string(), "link": link })),
        false => output::print(format!(
            "Room {} waits for {}: {link}",
            code.spoken(),
            output::counted(args.players.into(), "player")
        )),
    }
}
