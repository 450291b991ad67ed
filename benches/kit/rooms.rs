//! Many rooms on one core. The server is the real program on real sockets. Its clients press, but run no race of their own.

use crate::rig::{Rig, program};
use crate::{memory, row};
use std::process::Command;
use std::time::{Duration, Instant};
use switchback_content::track_names;
use switchback_net::protocol::{
    Door, Hello, Notice, Plan, Request, Seat, Token, Version, decode, encode,
};
use switchback_net::{Change, Input, RoomCode, Transport};
use switchback_sim::Controls;

const ROOMS: usize = 200;
const PLAYERS: usize = 8;
/// Seconds for which the full load is measured.
const MEASURED: f64 = 40.0;
/// Ticks for which a player holds the button, and for which they lift it. `ace` changes it about as often.
const RHYTHM: [u32; 2] = [170, 40];
/// Ticks by which an input is ahead of the last that was confirmed.
const LEAD: u32 = 60;

struct Presser {
    line: Box<dyn Transport>,
    member: u32,
    code: Option<RoomCode>,
    /// The race's number, and the player's car in it.
    race: Option<(u32, u8)>,
    next_change: u32,
    is_down: bool,
    next_ping: f64,
}

impl Presser {
    fn new(rig: &Rig, number: usize, door: Door) -> Self {
        let mut line = switchback_socket::dial(format!("ws://{}/ws/rooms", rig.address))();
        line.send(encode(&Hello {
            version: Version::OWN,
            token: Token::derive(&number.to_le_bytes(), ""),
            visit: None,
            seats: vec![Seat::default()],
            door,
        }));
        Self {
            line,
            member: 0,
            code: None,
            race: None,
            next_change: 300 + (number as u32 * 37) % RHYTHM[0],
            is_down: false,
            next_ping: 0.0,
        }
    }

    fn poll(&mut self, now: f64) {
        while let Some(bytes) = self.line.receive().unwrap() {
            match decode(&bytes).unwrap() {
                Notice::Welcome { code, member, .. } => {
                    (self.code, self.member) = (Some(code), member)
                }
                Notice::Race(card) => {
                    self.race = Some((card.number, card.cars_of(self.member)[0] as u8));
                    self.line.send(encode(&Request::Loaded(card.number, 0)));
                }
                Notice::Frames { confirmed, .. }
                    if confirmed + LEAD >= self.next_change
                        && let Some((race, car)) = self.race =>
                {
                    let tick = self.next_change.max(confirmed + LEAD / 2);
                    (self.is_down, self.next_change) =
                        (!self.is_down, tick + RHYTHM[usize::from(self.is_down)]);
                    self.line.send(encode(&Request::Inputs(
                        race,
                        vec![Change {
                            tick,
                            car,
                            input: Input::Person(Controls::button(self.is_down)),
                        }],
                    )));
                }
                _ => {}
            }
        }
        if now >= self.next_ping {
            self.next_ping = now + 0.5;
            self.line.send(encode(&Request::Ping {
                sent: now,
                milliseconds: 1,
                is_driving: true,
            }));
        }
    }
}

struct Load {
    rig: Rig,
    pressers: Vec<Presser>,
    start: Instant,
}

impl Load {
    fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            let now = self.start.elapsed().as_secs_f64();
            self.pressers
                .iter_mut()
                .for_each(|presser| presser.poll(now));
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    fn run_for(&mut self, seconds: f64) {
        let start = Instant::now();
        self.run_until(|_| start.elapsed().as_secs_f64() > seconds);
    }

    /// Makes each room, on each built-in track in turn, and has its race start.
    fn fill(&mut self) {
        for room in 0..ROOMS {
            let (mut plan, first) = (Plan::default(), self.pressers.len());
            plan.terms.laps = 10;
            plan.terms
                .set_track(track_names()[room % track_names().len()]);
            self.pressers.push(Presser::new(
                &self.rig,
                first,
                Door::Create {
                    plan: Box::new(plan),
                    wanted: Some(PLAYERS as u8),
                },
            ));
            self.run_until(|load| load.pressers[first].code.is_some());
            let door = Door::Join(self.pressers[first].code.unwrap());
            for number in first + 1..first + PLAYERS {
                self.pressers
                    .push(Presser::new(&self.rig, number, door.clone()));
            }
        }
        self.run_until(|load| load.pressers.iter().all(|presser| presser.race.is_some()));
        self.run_for(5.0);
    }

    fn empty(&mut self) {
        self.pressers
            .drain(..)
            .for_each(|mut presser| presser.line.send(encode(&Request::Leave)));
        let start = Instant::now();
        while self.rig.metric("rooms") > 0.0 {
            assert!(start.elapsed().as_secs() < 60, "some rooms stay open");
            std::thread::sleep(Duration::from_millis(500));
        }
    }

    /// The server's seconds of processor time so far.
    fn processor_time(&self) -> f64 {
        let stat =
            std::fs::read_to_string(format!("/proc/{}/stat", self.rig.server.0.id())).unwrap();
        stat.split(' ')
            .skip(13)
            .take(2)
            .map(|ticks| ticks.parse::<f64>().unwrap() / 100.0)
            .sum()
    }
}

pub fn run() {
    // The clients keep off the server's core, from here on.
    let others = format!(
        "1-{}",
        std::thread::available_parallelism().unwrap().get() - 1
    );
    Command::new("taskset")
        .args([
            "--all-tasks",
            "--cpu-list",
            "--pid",
            &others,
            &std::process::id().to_string(),
        ])
        .output()
        .unwrap();
    let mut command = Command::new("taskset");
    command.args(["--cpu-list", "0", &program()]);
    let rig = Rig::with(
        command,
        "--max-rooms-per-address 200 --max-connections-per-address 10000",
    );
    let (mut load, mut sizes) = (
        Load {
            rig,
            pressers: Vec::new(),
            start: Instant::now(),
        },
        Vec::new(),
    );
    for wave in 0..5 {
        load.fill();
        if wave == 0 {
            let read = |load: &Load| {
                [
                    load.rig.metric("ticks_total"),
                    load.rig.metric("late_ticks_total"),
                    load.rig.metric("refused_inputs_total"),
                    load.processor_time(),
                ]
            };
            let before = read(&load);
            load.run_for(MEASURED);
            let after = read(&load);
            let [ticks, late, refused, busy] =
                std::array::from_fn(|index| after[index] - before[index]);
            let (on_time, races) = (100.0 * (1.0 - late / ticks), load.rig.metric("races"));
            row(
                &format!("{races} rooms of {PLAYERS} on one core, for {MEASURED} s"),
                format!(
                    "{on_time:.2}% of {ticks} ticks on time; {refused} inputs refused; {:.0}% of the core",
                    100.0 * busy / MEASURED
                ),
                Some((
                    "200 rooms; 99% within a tick of their time",
                    races == ROOMS as f64 && on_time >= 99.0,
                )),
            );
        }
        sizes.push(memory(load.rig.server.0.id(), "VmRSS").unwrap());
        load.empty();
    }
    let listed = Vec::from_iter(sizes.iter().map(|size| format!("{size:.0}"))).join(", ");
    row(
        "The server's memory with each 200 of 1,000 rooms that are made and ended",
        format!("{listed} MB"),
        Some((
            "The last within 5% of the second",
            sizes[4] < 1.05 * sizes[1],
        )),
    );
}
