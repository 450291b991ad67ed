//! Online races in real time, on loopback, through a proxy that adds delay, jitter and stalls.

use crate::rig::hostile::Hostile;
use crate::rig::proxy::Line;
use crate::rig::{Process, Rig, agree, own_car};
use crate::{row, seconds};
use serde_json::Value;
use std::time::{Duration, Instant};
use switchback_content::Mode;
use switchback_net::protocol::{Door, Seat, Token};
use switchback_net::simulation::RollbackTrial;
use switchback_net::{Bot, Client};

/// Two of the eight have full controls, whose steering changes on every tick.
const DRIVERS: [&str; 8] = ["ace", "ace", "ace", "tap", "tap", "hold", "hard", "medium"];

pub fn rollback() {
    for mode in [Mode::Circuit, Mode::Sprint, Mode::Survival] {
        let (mut trial, mut times) = (RollbackTrial::new(mode).unwrap(), Vec::new());
        while trial.advance() {
            times.push(1000.0 * seconds(|| trial.roll_back()));
        }
        times.sort_by(f64::total_cmp);
        let [median, high, worst] =
            [0.5, 0.99, 1.0].map(|part| times[(part * times.len() as f64).ceil() as usize - 1]);
        row(
            &format!("A rollback of 300 ms with eight cars, {}", mode.title()),
            format!("{median:.2} ms; 99% within {high:.2}; at worst {worst:.2}"),
            Some(("99% under 2 ms", high < 2.0)),
        );
    }
}

pub fn run() {
    Mode::ALL
        .iter()
        .for_each(|&mode| eight_players(mode, DRIVERS));
    eight_players(Mode::Circuit, ["hard"; 8]);
    alone();
    bad_lines();
    killed();
}

fn most(results: &[Value], figure: impl Fn(&Value) -> Option<f64>) -> f64 {
    results
        .iter()
        .map(|own| figure(own).unwrap())
        .fold(0.0, f64::max)
}

fn eight_players(mode: Mode, drivers: [&str; 8]) {
    let rig = Rig::new("");
    let (room, way) = (
        rig.room(
            8,
            &format!("--mode {} --laps 2 --seed 1", mode.rules().name),
        ),
        Line::USUAL.to(rig.address),
    );
    let results = drivers
        .map(|driver| rig.join(way, room, &format!("--driver {driver}")))
        .map(Process::json);
    let rate = most(&results, |own| {
        Some(own["net"]["bytes_in"].as_f64()? / own["seconds"].as_f64()? / 1000.0)
    });
    let [correction, late] = ["correction_p99_m", "late_inputs"]
        .map(|key| most(&results, |own| own["net"][key].as_f64()));
    let steering = drivers
        .iter()
        .filter(|driver| ["hard", "medium"].contains(driver))
        .count();
    row(
        &format!(
            "Eight at 150 ± 30 ms, {steering} of them steering, {}: the worst of them",
            mode.title()
        ),
        format!("{rate:.2} kB/s; 99% of corrections within {correction:.3} m; {late} late inputs"),
        Some((
            "One hash; 4 kB/s; 0.5 m",
            agree(&results) && rate <= 4.0 && correction < 0.5,
        )),
    );
}

fn alone() {
    let (rig, race) = (Rig::new(""), "--mode time-trial --laps 2");
    let offline = rig.start(&format!("race {race} --driver ace")).json();
    let online = rig
        .join(
            Line::USUAL.to(rig.address),
            rig.room(1, race),
            "--driver ace",
        )
        .json();
    let times = [&online, &offline].map(|own| &own["cars"][0]["time"]);
    row(
        "`ace` alone at 150 ms, and offline",
        format!("{} s and {} s", times[0], times[1]),
        Some(("The same", online["hash"] == offline["hash"])),
    );
}

/// One player has a bad line, one a clock that is 1% fast, and two have neither.
fn bad_lines() {
    let rig = Rig::new("");
    let (room, usual) = (
        rig.room(4, "--laps 2 --cars 4"),
        Line::USUAL.to(rig.address),
    );
    let bad = Line {
        ping: 0.4,
        jitter: 0.03,
        stalls_every: Some(6.0),
    }
    .to(rig.address);
    let players = [bad, usual, usual].map(|way| rig.join(way, room, ""));
    let client = Client::new(
        switchback_socket::dial(format!("ws://{usual}/ws/rooms")),
        Token::derive(b"fast", ""),
        vec![Seat::default()],
        Door::Join(room),
    );
    let (mut fast, start, mut green) = (
        Bot::new(client, "ace".parse().unwrap()),
        Instant::now(),
        None,
    );
    while !fast.has_finished() {
        fast.frame(1.01 * start.elapsed().as_secs_f64()).unwrap();
        green = green.or(fast
            .race()
            .filter(|race| race.confirmed().race().ticks() >= 0)
            .map(|_| Instant::now()));
        std::thread::sleep(Duration::from_millis(16));
    }
    let (taken, race) = (green.unwrap().elapsed().as_secs_f64(), fast.race().unwrap());
    let results = players.map(Process::json);
    let late = |own: &Value| own["net"]["late_inputs"].as_f64();
    let (others, pace) = (
        most(&results[1..], late) + f64::from(race.stats().late_inputs),
        race.confirmed().race().time() / taken,
    );
    let is_one_race =
        agree(&results) && results[0]["hash"] == format!("{:016x}", race.confirmed().race().hash());
    let finished = race
        .confirmed()
        .race()
        .cars()
        .iter()
        .filter(|car| car.finish_time().is_some())
        .count();
    row(
        "400 ms with a stall of 1 s in every 6, a clock 1% fast, and two others",
        format!(
            "{finished} of 4 finish, at {:.1}% of real time; {} late inputs on the bad line, and {others} on the rest",
            100.0 * pace,
            most(&results[..1], late)
        ),
        Some((
            "All finish, and nobody is slowed",
            is_one_race && finished == 4 && others == 0.0 && pace > 0.99,
        )),
    );
}

fn killed() {
    let rig = Rig::new("");
    let (room, way) = (
        rig.room(3, "--laps 2 --cars 3"),
        Line::USUAL.to(rig.address),
    );
    let host = rig.join(way, room, "--name Host");
    std::thread::sleep(Duration::from_secs(2));
    let [victim, other] =
        ["--name Back", "--name Other"].map(|options| rig.join(way, room, options));
    rig.await_metric("ticks_total", 1000.0);
    drop((host, victim));
    std::thread::sleep(Duration::from_secs(10));
    let results = [
        rig.join(way, room, "--name Back --record back.replay"),
        other,
    ]
    .map(Process::json);
    let replay = switchback_content::Replay::read(
        &switchback_content::Disk,
        &rig.folder.path().join("back.replay"),
    )
    .unwrap();
    // The rival who stands in steers for itself, and the player has one button.
    let lent = replay
        .recording()
        .controls
        .iter()
        .filter(|controls| !controls.one_button)
        .count() as f64
        / 120.0;
    row(
        "A player who is killed with the host, and starts again 10 s later",
        format!("A rival has the car for {lent:.1} s"),
        Some((
            "They finish the race",
            agree(&results) && own_car(&results[0])["finished"] == true && lent < 13.0,
        )),
    );
}

pub fn beside_hostile_clients() {
    let rig = Rig::new("");
    let (room, address) = (rig.room(2, "--laps 1"), rig.address);
    let way = Line::USUAL.to(address);
    let players = [(); 2].map(|()| rig.join(way, room, ""));
    rig.await_metric("ticks_total", 360.0);
    let attack = || {
        Hostile::ALL
            .map(|hostile| std::thread::spawn(move || hostile.is_dropped(address, room)))
            .map(|thread| thread.join().unwrap())
    };
    let dropped = Vec::from_iter((0..3).flat_map(|_| attack()));
    let results = players.map(Process::json);
    let (count, late) = (
        dropped.iter().filter(|&&is_dropped| is_dropped).count(),
        rig.metric("late_ticks_total"),
    );
    row(
        "Garbage, oversized, flooding and silent clients beside a race",
        format!(
            "{count} of {} dropped; {late} of {} ticks late",
            dropped.len(),
            rig.metric("ticks_total")
        ),
        Some((
            "All dropped; no late tick",
            agree(&results) && count == dropped.len() && late == 0.0,
        )),
    );
}
