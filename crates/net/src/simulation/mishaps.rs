//! One seeded race in which lines are slow, stall, drop and go dead, and clients sleep, restart and miscompute.

use super::Network;
use crate::protocol::{Door, Plan};
use crate::{Bot, Report, RoomRules};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use switchback_content::{Mode, Skill, track_names};
use switchback_sim::EventKind;

/// Seconds of a frame.
const FRAME: f64 = 1.0 / 60.0;
/// The mean seconds between two mishaps of one client.
const MISHAP_GAP: f64 = 20.0;
/// Seconds after which a race is taken never to end.
const PATIENCE: f64 = 1200.0;
const DRIVERS: [&str; 5] = ["ace", "ace", "tap", "hold", "hard"];

/// What a race that everyone agreed on went through.
#[derive(Clone, Copy, Debug, Default)]
#[expect(missing_docs, reason = "each is a count of what it names")]
pub struct Tally {
    pub ticks: u32,
    pub bumps: u32,
    pub rollbacks: u32,
    pub late_inputs: u32,
    pub hashes_checked: u32,
    pub handovers: u32,
    pub reconnects: u32,
    pub restarts: u32,
    pub desyncs_mended: u32,
}

struct Machine {
    bot: Bot,
    skill: Skill,
    /// Its clock is the server's times this rate, plus this offset.
    rate: f64,
    offset: f64,
    asleep_until: f64,
    is_corrupted: bool,
}

fn plan(seed: u64, people: usize, random: &mut Pcg32) -> Plan {
    let mut plan = Plan::default();
    let (terms, tracks) = (&mut plan.terms, track_names());
    (terms.mode, terms.seed, terms.laps) = (Mode::ALL[seed as usize % Mode::ALL.len()], seed, 1);
    (terms.cars, terms.length) = (
        people + random.random_range(0..3_usize),
        random.random_range(400.0..900.0),
    );
    terms.set_track(tracks[random.random_range(..tracks.len())]);
    plan
}

/// Races two to four clients and a latecomer. It fails unless each ends with the server's hash, and with the replay that
/// the server's log gives.
pub fn race_with_mishaps(seed: u64) -> Result<Tally, String> {
    let mut random = Pcg32::seed_from_u64(seed);
    let network = Network::new(
        seed,
        RoomRules {
            hash_every: 15,
            ..RoomRules::default()
        },
    );
    let people = random.random_range(2..=4_usize);
    let mut door = Door::Create {
        plan: Box::new(plan(seed, people, &mut random)),
        wanted: Some(people as u8),
    };
    let (mut machines, mut tally) = (Vec::<Machine>::new(), Tally::default());
    let latecomer_at = random.random_range(5.0..12.0);
    let has_ended = |machine: &Machine| machine.bot.race().is_some_and(|race| race.has_ended());
    let mut record = None;
    while record.is_none() || !machines.iter().all(has_ended) {
        network.advance(FRAME);
        let (now, code) = (
            network.now(),
            machines.first().and_then(|first| first.bot.client.code()),
        );
        if now > PATIENCE {
            return Err("the race never ended for everyone".into());
        }
        door = code.map_or(door, Door::Join);
        record = record.or_else(|| network.record(code?));
        if machines.is_empty()
            || (code.is_some()
                && machines.len() < people + usize::from(now > latecomer_at && record.is_none()))
        {
            let skill: Skill = DRIVERS
                .choose(&mut random)
                .and_then(|name| name.parse().ok())
                .ok_or("a driver is missing")?;
            network.set_conditions(machines.len(), |own| {
                own.delay = random.random_range(0.0..0.22);
                own.jitter = own.delay * random.random_range(0.0..0.6);
            });
            let bot = network.bot(machines.len(), door.clone(), skill.clone());
            machines.push(Machine {
                bot,
                skill,
                rate: random.random_range(0.99..1.01),
                offset: random.random_range(-1e4..1e4),
                asleep_until: 0.0,
                is_corrupted: false,
            });
        }
        for (number, machine) in machines
            .iter_mut()
            .enumerate()
            .filter(|(_, machine)| now >= machine.asleep_until && !has_ended(machine))
        {
            machine
                .bot
                .frame(now * machine.rate + machine.offset)
                .map_err(|error| error.to_string())?;
            if let Some(ending) = machine.bot.client.ending() {
                return Err(format!("client {number}: {ending}"));
            }
            if number == 0 {
                tally.bumps += machine
                    .bot
                    .events()
                    .iter()
                    .filter(|event| matches!(event.kind, EventKind::Bump(_)))
                    .count() as u32;
            }
            // A client that restarts after the end has no race to come back to, so restarts come early.
            let Some(is_early) = machine
                .bot
                .race()
                .filter(|race| race.tick() > 0 && !race.has_ended())
                .map(|_| now < 12.0)
            else {
                continue;
            };
            if !random.random_bool(FRAME / MISHAP_GAP) {
                continue;
            }
            match random.random_range(0..7) {
                0 => network.cut(number, true),
                1 => network.cut(number, false),
                2 => machine.asleep_until = now + random.random_range(0.1..8.0),
                3 | 4 if is_early => {
                    network.cut(number, random.random());
                    (machine.bot, machine.is_corrupted) = (
                        network.bot(number, door.clone(), machine.skill.clone()),
                        false,
                    );
                    machine.asleep_until = now + random.random_range(0.0..4.0);
                    tally.restarts += 1;
                }
                5 if !machine.is_corrupted
                    && let Some(race) = machine.bot.race_mut() =>
                {
                    race.corrupt();
                    machine.is_corrupted = true;
                }
                _ => network.set_conditions(number, |own| {
                    own.stalled_until = now + random.random_range(0.1..2.0)
                }),
            }
        }
    }
    let replay = record
        .ok_or("the server has no record")?
        .replay()
        .map_err(|error| error.to_string())?;
    let reports = network.reports();
    tally.ticks = replay.tape().ticks() as u32;
    if !reports.contains(&Report::RaceEnded(tally.ticks, replay.tape().hash)) {
        return Err("the server's log gives another race than the server ran".into());
    }
    tally.handovers = reports
        .iter()
        .filter(|report| matches!(report, Report::Handover(_)))
        .count() as u32;
    for (number, machine) in machines.iter().enumerate() {
        let (Some(race), Some((.., own))) = (machine.bot.race(), machine.bot.result()) else {
            return Err(format!("client {number} has no result"));
        };
        let stats = race.stats();
        if own.tape() != replay.tape() {
            return Err(format!(
                "client {number} ended with another race than the server, after {stats:?}"
            ));
        }
        if stats.desyncs > u32::from(machine.is_corrupted) {
            return Err(format!("client {number} had {} desyncs", stats.desyncs));
        }
        tally.rollbacks += stats.rollbacks;
        tally.late_inputs += stats.late_inputs;
        tally.hashes_checked += stats.checks;
        tally.desyncs_mended += stats.desyncs;
        tally.reconnects += machine.bot.client.traffic().reconnects;
    }
    Ok(tally)
}
