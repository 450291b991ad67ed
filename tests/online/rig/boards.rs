//! Runs, tracks and players for a server's boards, and a trial of what outlasts a crash.

use super::Rig;
use super::database::Database;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use switchback_content::board::{BoardId, ControlKind};
use switchback_content::{Entry, Memory, Mode, Replay, load_track};
use switchback_net::ServerAddress;
use switchback_net::api::{
    BoardQuery, Call, Credentials, Failure, MAX_PAGE, PlayerToken, Publication, RankedTime,
    TrackQuery,
};
use switchback_sim::{Heat, Tape};
use switchback_track::{Code, Layout, Point, Track};

pub fn player(number: usize) -> Credentials {
    Credentials {
        token: PlayerToken::parse(&format!("{number:064x}")).unwrap(),
        name: format!("P{number}"),
    }
}

pub fn stock(name: &str) -> Track {
    load_track(&Memory::default(), name).unwrap()
}

/// A small circuit. Each `size` is another road.
pub fn square(name: &str, size: f64) -> Track {
    let mut layout = Layout::closed(
        [(0.0, 0.0), (size, 0.0), (size, size), (0.0, size)].map(|(x, z)| Point::new(x, 0.0, z)),
    );
    layout.set_name(name);
    Track::new(layout).unwrap()
}

/// One lap alone. A scripted thumb is up to 40 ms out, in a way that the seed picks.
pub fn lap(track: &Track, driver: &str, seed: u64) -> Entry {
    let mut entry = Entry::new(track.clone());
    (entry.mode, entry.laps, entry.drivers, entry.seed) =
        (Mode::TimeTrial, 1, vec![driver.parse().unwrap()], seed);
    entry.thumb_jitter = 0.04;
    entry
}

/// The tape of a heat, to its end or for at most some ticks.
pub fn tape(mut heat: Heat, ticks: usize) -> Tape {
    let mut tape = Tape::new(heat.race());
    while !heat.race().is_over() && tape.ticks() < ticks {
        heat.step(&[]);
        tape.record(heat.race(), heat.controls());
    }
    tape.finish(heat.race());
    tape
}

pub fn drive(entry: &Entry) -> Replay {
    Replay::new(entry, tape(entry.heat().unwrap(), usize::MAX))
}

pub fn file(replay: &Replay) -> Vec<u8> {
    replay.to_bytes(&Memory::default()).unwrap()
}

pub fn publication(track: &Track) -> Publication {
    Publication::new(
        Code::Track(track.clone()).to_string(),
        &file(&drive(&lap(track, "hold", 0))),
        None,
    )
}

pub fn board_of(track: &Track) -> BoardId {
    BoardId::of_track(&lap(track, "hold", 0), ControlKind::OneButton)
}

pub fn ask<T>(server: &ServerAddress, call: &Call<T>) -> Result<T, Failure> {
    call.read(switchback_socket::fetch(call.request(server)?))
}

impl Rig {
    pub fn url(&self) -> ServerAddress {
        self.address.to_string().parse().unwrap()
    }

    /// Every time on a board, read in pages of some size.
    pub fn whole_board(&self, board: BoardId, page: u32) -> Vec<RankedTime> {
        let (mut query, mut times) = (
            BoardQuery {
                limit: Some(page),
                ..BoardQuery::default()
            },
            Vec::new(),
        );
        loop {
            let page = ask(&self.url(), &query.of(board)).unwrap();
            times.extend(page.items);
            query.after = page.next;
            if query.after.is_none() {
                assert_eq!(times.len(), page.entrants as usize);
                return times;
            }
        }
    }
}

/// What came of [`crash`].
#[derive(Debug, Default)]
pub struct Crashes {
    /// Times and tracks that a server acknowledged, and requests that a kill left unanswered.
    pub times: usize,
    pub tracks: usize,
    pub unanswered: usize,
    /// Of those acknowledged, how many were not there after the next start.
    pub lost: usize,
    /// How many rows there were too many, after everything had been sent again.
    pub doubled: usize,
}

/// Kills a server some times, as four clients send it times and tracks. Each new server is checked for all that was
/// acknowledged, and is then sent again what was not answered, with one thing that was.
pub fn crash(database: &Database, kills: usize) -> Crashes {
    let (meadow, track) = (stock("meadow"), square("Yard", 70.0));
    let (run, publication, board) = (
        file(&drive(&lap(&meadow, "hold", 0))),
        publication(&track),
        board_of(&meadow),
    );
    // Each number is a player. Every fourth publishes, and the rest set a time.
    let send = |server: &ServerAddress, number: usize| match number % 4 {
        0 => ask(server, &player(number).publish(&publication)).map(drop),
        _ => ask(server, &player(number).submit(run.clone())).map(drop),
    };
    let (next, mut outcome) = (AtomicUsize::new(1), Crashes::default());
    let (mut acknowledged, mut unanswered): (Vec<usize>, Vec<usize>) = Default::default();
    for round in 0..=kills {
        let mut rig = database.serve();
        let (server, stored) = (rig.url(), names_on(&rig, board));
        outcome.lost += acknowledged
            .iter()
            .filter(|&&number| !stored.contains_key(&player(number).name))
            .count();
        unanswered
            .iter()
            .chain(acknowledged.last())
            .for_each(|&number| send(&server, number).unwrap());
        acknowledged.append(&mut unanswered);
        if round == kills {
            outcome.doubled = names_on(&rig, board)
                .values()
                .sum::<usize>()
                .abs_diff(acknowledged.len());
            break;
        }
        std::thread::scope(|scope| {
            let client = || {
                let mut done = Vec::new();
                loop {
                    let number = next.fetch_add(1, Ordering::Relaxed);
                    match send(&server, number) {
                        Ok(()) => done.push(number),
                        Err(Failure::Unreachable(_)) => return (done, number),
                        Err(other) => panic!("{other}"),
                    }
                }
            };
            let (first, clients) = (
                next.load(Ordering::Relaxed),
                [(); 4].map(|()| scope.spawn(client)),
            );
            while next.load(Ordering::Relaxed) < first + 12
                && !clients.iter().any(|client| client.is_finished())
            {
                std::thread::sleep(Duration::from_millis(1));
            }
            std::thread::sleep(Duration::from_millis(37 * round as u64 % 200));
            rig.server.0.kill().unwrap();
            for (done, cut_off) in clients.map(|client| client.join().unwrap()) {
                acknowledged.extend(done);
                unanswered.push(cut_off);
                outcome.unanswered += 1;
            }
        });
    }
    outcome.tracks = acknowledged
        .iter()
        .filter(|&number| number % 4 == 0)
        .count();
    Crashes {
        times: acknowledged.len() - outcome.tracks,
        ..outcome
    }
}

/// How often each name is on a board or in the gallery. A track counts once for each version.
fn names_on(rig: &Rig, board: BoardId) -> BTreeMap<String, usize> {
    let (mut names, mut query) = (
        BTreeMap::new(),
        TrackQuery {
            limit: Some(MAX_PAGE),
            ..TrackQuery::default()
        },
    );
    for time in rig.whole_board(board, MAX_PAGE) {
        *names.entry(time.player.name).or_default() += 1;
    }
    loop {
        let page = ask(&rig.url(), &query.browse()).unwrap();
        for track in page.items {
            *names.entry(track.maker.name).or_default() += track.version as usize;
        }
        query.after = page.next;
        if query.after.is_none() {
            return names;
        }
    }
}
