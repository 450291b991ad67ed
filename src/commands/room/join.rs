//! `switchback room join`

use super::{POLL, seat, stopwatch};
use crate::commands::options::driver;
use crate::output::guard::{Inputs, Kind, Output};
use crate::output::results::{Named, count_bumps, to_json, to_table};
use crate::output::{self, rounded};
use anyhow::{Context, Result, bail, ensure};
use serde_json::json;
use std::path::PathBuf;
use switchback_content::{Disk, Skill, load_driver};
use switchback_net::protocol::{Door, MAX_CAUSE, MAX_NAME, Request, Seat, plain_text};
use switchback_net::{Bot, Channel, Client, Invitation};

/// Seconds of a frame.
const FRAME: f64 = 1.0 / 60.0;

#[derive(clap::Args)]
pub struct Args {
    /// The room's link
    link: String,
    /// Who drives: ace, tap, hold, a level, or a rival's name or file
    #[arg(long, default_value = "ace", value_parser = driver)]
    driver: String,
    /// The name that the others see. Joining again under it gets the same car back, or one of the cars that share it
    #[arg(long, default_value = "", hide_default_value = true)]
    name: String,
    /// Write the replay of the server's input log
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let Invitation { code, server } = args.link.parse()?;
    let server =
        server.context("a code does not say where its room is; give the room's whole link")?;
    let inputs = Inputs::default();
    let (skill, name) = (
        load_driver(&inputs, &args.driver)?,
        plain_text(&args.name, MAX_NAME),
    );
    inputs.allow(&[Output::new(
        "--record",
        args.record.as_deref(),
        Kind::Replay,
    )])?;
    let (token, _claim) = seat::claim(&server, code, &name)?;
    let dial = switchback_socket::dial(server.socket(Channel::Rooms.path()));
    let mut bot = Bot::new(
        Client::new(
            dial,
            token,
            vec![Seat {
                name,
                ..Seat::default()
            }],
            Door::Join(code),
        ),
        skill.clone(),
    );
    let clock = stopwatch();
    race(&mut bot, &clock).with_context(|| server.to_string())?;
    leave(&mut bot.client, &clock);
    report(&bot, &skill, &args)
}

/// Runs frames until a race in which the bot has a car has ended.
fn race(bot: &mut Bot, clock: &impl Fn() -> f64) -> Result<()> {
    let bar = output::progress("racing", 100)?;
    let mut next_frame = 0.0;
    while !bot.has_finished() {
        let now = clock();
        if now < next_frame {
            std::thread::sleep(POLL.min(std::time::Duration::from_secs_f64(next_frame - now)));
            // An answer that waited for the next frame would lengthen the ping.
            bot.client.poll(clock());
            continue;
        }
        next_frame = now.max(next_frame + FRAME);
        bot.frame(now)?;
        if let Some(ending) = bot.client.ending().filter(|_| {
            !bot.client
                .feed()
                .is_some_and(|feed| feed.has_ended() && !bot.client.cars().is_empty())
        }) {
            bail!("{ending}");
        }
        if let Some(fault) = bot.client.lobby().and_then(|lobby| lobby.fault.as_ref()) {
            bail!(
                "the room's race cannot be held: {}",
                plain_text(fault, MAX_CAUSE)
            );
        }
        if let Some(race) = bot.race().map(|own| own.race()) {
            bar.set_position(
                (100.0 * race.cars()[race.standings()[0]].progress() / race.finish_distance())
                    as u64,
            );
        }
    }
    bar.finish_and_clear();
    Ok(())
}

/// Gives up the seat, and waits a moment for the server to hang up, since the end of the program would cut the message short.
fn leave(client: &mut Client, clock: &impl Fn() -> f64) {
    client.send(&Request::Leave);
    let deadline = clock() + 2.0;
    while client.is_connected() && clock() < deadline {
        std::thread::sleep(POLL);
        client.poll(clock());
    }
}

fn report(bot: &Bot, skill: &Skill, args: &Args) -> Result<()> {
    let ((card, entry, replay), own) = bot.result().zip(bot.race()).context("there was no race")?;
    let (race, stats, traffic, car) = (
        own.confirmed().race(),
        own.stats(),
        bot.client.traffic(),
        own.cars()[0],
    );
    ensure!(
        own.agrees(),
        "this machine does not get the server's race from its inputs, even when it runs them again"
    );
    if let Some(path) = &args.record {
        replay.write(&Disk, path)?;
    }
    let mut drivers = Vec::from_iter((0..entry.field()).map(|id| Named::of(&entry.skill(id))));
    for (id, racer) in card.people() {
        drivers[id] = Named {
            level: if id == car {
                skill.level()
            } else {
                Named::REMOTE
            }
            .into(),
            name: plain_text(&racer.name(), MAX_NAME),
        };
    }
    if !args.json {
        return output::print(format!(
            "{}\nYou were car {car}, at a ping of {} ms",
            to_table(entry, &drivers, race),
            bot.client.ping()
        ));
    }
    let (mut playback, mut bumps) = (replay.playback()?, vec![0; entry.field()]);
    while playback.tick() < replay.tape().ticks() {
        playback.step();
        count_bumps(playback.race(), &mut bumps);
    }
    let mut results = to_json(&drivers, race, &bumps);
    results["car"] = car.into();
    results["net"] = json!({
        "rtt_ms": bot.client.ping(),
        "bytes_in": traffic.bytes_in,
        "bytes_out": traffic.bytes_out,
        "rollbacks": stats.rollbacks,
        "late_inputs": stats.late_inputs,
        "desyncs": stats.desyncs,
        "reconnects": traffic.reconnects,
        "correction_p99_m": rounded(bot.correction(0.99)),
    });
    output::print(results)
}
