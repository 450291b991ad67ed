//! The boards: verifying runs, reading a large board, crashes, honest runs, and races beside a flood of submissions.

use crate::rig::boards::{ask, board_of, crash, drive, file, lap, player, stock};
use crate::rig::database::{Database, Kind};
use crate::rig::{Process, Rig, program};
use crate::{row, seconds};
use base64::Engine;
use serde_json::{Value, json};
use std::io::{BufWriter, Write};
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use switchback_content::board::{Claim, Referee};
use switchback_content::rules::Day;
use switchback_content::track_names;
use switchback_net::api::{BoardQuery, PlayerId};

type Query = fn(PlayerId) -> BoardQuery;

const KINDS: [Kind; 2] = [Kind::Sqlite, Kind::Postgres];

/// A server that is held to the first core.
fn on_one_core(database: &Database) -> Rig {
    let mut command = Command::new("taskset");
    command.args(["-c", "0", &program()]);
    Rig::with(
        command,
        &format!(
            "--database {} --max-requests-per-address 100000",
            database.url()
        ),
    )
}

/// Shares the numbers below `count` among some threads.
fn in_parallel(threads: usize, count: usize, work: impl Fn(usize) + Sync) {
    let next = AtomicUsize::new(0);
    let numbers = || {
        std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&number| number < count)
    };
    std::thread::scope(|scope| {
        (0..threads).for_each(|_| _ = scope.spawn(|| numbers().for_each(&work)))
    });
}

pub fn verification() {
    let mut rates = Vec::new();
    for name in track_names() {
        let (track, mut referee) = (stock(name), Referee::default());
        let runs = Vec::from_iter((0..20).map(|seed| file(&drive(&lap(&track, "ace", seed)))));
        let mut judge = |run: &Vec<u8>| {
            referee
                .judge(&Claim::read(run).unwrap(), None, Day::of(0))
                .unwrap()
        };
        let lap_seconds = f64::from(judge(&runs[0]).milliseconds) / 1000.0;
        rates.push((
            100.0 / seconds(|| runs.iter().cycle().take(100).for_each(|run| _ = judge(run))),
            name,
            lap_seconds,
        ));
    }
    let (first, mean) = (
        rates[0],
        rates.len() as f64 / rates.iter().map(|own| 1.0 / own.0).sum::<f64>(),
    );
    rates.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (what, (rate, name, lap_seconds)) in
        [("the first track", first), ("the slowest track", rates[0])]
    {
        row(
            &format!("One-lap verifications on a core, {what} (`{name}`, {lap_seconds:.0} s)"),
            format!("{rate:.0} a second"),
            Some(("100", rate >= 100.0)),
        );
    }
    row(
        "The same over all 16 tracks",
        format!("{mean:.0} a second"),
        Some(("100", mean >= 100.0)),
    );

    let (database, meadow) = (Database::new(Kind::Sqlite), stock("meadow"));
    let (server, runs) = (
        on_one_core(&database),
        Vec::from_iter((0..1000).map(|seed| file(&drive(&lap(&meadow, "ace", seed))))),
    );
    let took = seconds(|| {
        in_parallel(4, runs.len(), |number| {
            _ = ask(&server.url(), &player(number).submit(runs[number].clone())).unwrap()
        })
    });
    row(
        "Whole submissions on `meadow`, by HTTP to SQLite, with the server on one core",
        format!("{:.0} a second", runs.len() as f64 / took),
        None,
    );
}

/// A server with some times on one board, which are put there by restoring a backup. They have no replays.
fn filled(kind: Kind, count: i64) -> (Rig, Database) {
    let database = Database::new(kind);
    let rig = database.serve();
    ask(
        &rig.url(),
        &player(0).submit(file(&drive(&lap(&stock("meadow"), "hold", 0)))),
    )
    .unwrap();
    let admin = |line: &str, database: &Database| {
        assert!(
            rig.command(&format!("admin {line} --database {}", database.url()))
                .output()
                .unwrap()
                .status
                .success()
        )
    };
    admin("backup --out one.jsonl", &database);
    let text = std::fs::read_to_string(rig.folder.path().join("one.jsonl")).unwrap();
    let lines = Vec::from_iter(
        text.lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()),
    );
    let head = |table: &str| {
        lines
            .iter()
            .position(|line| line["table"] == table)
            .unwrap()
    };
    let mut out =
        BufWriter::new(std::fs::File::create(rig.folder.path().join("many.jsonl")).unwrap());
    let mut write = |line: &Value| writeln!(out, "{line}").unwrap();
    for index in [0, head("boards"), head("boards") + 1, head("players")] {
        write(&lines[index]);
    }
    let hash = json!({ "base64": base64::engine::general_purpose::STANDARD.encode([0; 32]) });
    (0..count).for_each(|number| {
        write(&json!([
            scattered(number),
            hash,
            format!("Player {number}"),
            format!("player {number}"),
            0
        ]))
    });
    write(&lines[head("times")]);
    for number in 0..count {
        // A tenth tie, as those who only hold do, and the rest are spread over ten seconds.
        let milliseconds = if number % 10 == 0 {
            32_000
        } else {
            25_000 + scattered(number).rem_euclid(10_007)
        };
        write(&json!([
            lines[head("boards") + 1][0],
            scattered(number),
            milliseconds,
            number,
            "Comet",
            0,
            1
        ]));
    }
    write(&json!({ "rows": 2 * count + 1 }));
    out.flush().unwrap();
    let full = Database::new(kind);
    admin("restore many.jsonl", &full);
    (full.serve(), full)
}

fn scattered(number: i64) -> i64 {
    number.wrapping_mul(0x2545_f491_4f6c_dd1d)
}

pub fn ranks() {
    let board = board_of(&stock("meadow"));
    for kind in KINDS {
        let servers = [100_000, 1_000_000].map(|count| (filled(kind, count), count));
        let queries: [(&str, Query); 3] = [
            ("The first page of 20", |_| BoardQuery::default()),
            ("The page round a player", |id| BoardQuery {
                around: Some(id),
                ..BoardQuery::default()
            }),
            ("A player's rank", |id| BoardQuery {
                players: Some(id.to_string()),
                ..BoardQuery::default()
            }),
        ];
        for (what, query) in queries {
            let mut times = [Vec::new(), Vec::new()];
            for turn in 0..1000 {
                for (((rig, _), count), times) in servers.iter().zip(&mut times) {
                    let call = query(PlayerId(scattered(turn * 7919 % count))).of(board);
                    times.push(
                        1000.0
                            * seconds(|| {
                                let page = ask(&rig.url(), &call).unwrap();
                                assert!(
                                    i64::from(page.entrants) == *count && !page.items.is_empty()
                                );
                            }),
                    );
                }
            }
            times
                .iter_mut()
                .for_each(|times| times.sort_by(f64::total_cmp));
            let (small, large, high) = (times[0][500], times[1][500], times[1][989]);
            row(
                &format!("{what}, by HTTP, on {kind:?}"),
                format!(
                    "{large:.2} ms at 1,000,000 times, and 99% within {high:.2}; {small:.2} ms at 100,000"
                ),
                Some((
                    "under 20 ms, and at most twice",
                    high < 20.0 && large <= 2.0 * small,
                )),
            );
        }
    }
}

pub fn crashes() {
    for kind in KINDS {
        let own = crash(&Database::new(kind), 50);
        row(
            &format!("50 kills under load, on {kind:?}"),
            format!(
                "{} times and {} tracks, with {} requests cut off; {} lost, and {} counted twice",
                own.times, own.tracks, own.unanswered, own.lost, own.doubled
            ),
            Some(("none", own.lost + own.doubled == 0)),
        );
    }
}

/// Each run is another player's. After them all, some more are sent and then stolen.
pub fn honest() {
    let tracks = Vec::from_iter(track_names().into_iter().map(stock));
    for (what, spread) in [
        ("all on one board", 1),
        ("over the 16 tracks", tracks.len()),
    ] {
        let (database, refused) = (Database::new(Kind::Sqlite), AtomicUsize::new(0));
        let rig = database.serve();
        in_parallel(3, 10_000, |number| {
            let mut entry = lap(&tracks[number % spread], "ace", number as u64);
            entry.thumb_jitter = [0.02, 0.04, 0.08][number / spread % 3];
            if let Err(failure) = ask(&rig.url(), &player(number).submit(file(&drive(&entry)))) {
                eprintln!("run {number}: {failure}");
                refused.fetch_add(1, Ordering::Relaxed);
            }
        });
        let refused = refused.into_inner();
        row(
            &format!("10,000 players' laps by `ace`, up to 20, 40 or 80 ms out, {what}"),
            format!("{refused} refused"),
            Some(("none", refused == 0)),
        );
        let caught = |jitter: f32| {
            let is_caught = |number: &usize| {
                let mut entry = lap(&tracks[number % spread], "ace", *number as u64);
                entry.thumb_jitter = jitter;
                let run = file(&drive(&entry));
                ask(&rig.url(), &player(*number).submit(run.clone())).is_ok()
                    && ask(&rig.url(), &player(number + 50_000).submit(run))
                        .is_err_and(|failure| failure.is("copied"))
            };
            let first = 20_000 + (10_000.0 * jitter) as usize;
            (first..first + 100).filter(is_caught).count()
        };
        row(
            "Exact copies that are then caught, of 100 laps each at 40, 80 and 160 ms",
            format!("{:?}", [0.04, 0.08, 0.16].map(caught)),
            None,
        );
    }
    honest_and_alike(&tracks);
}

/// Where the runs of a board are most alike: one thumb with one small error, from the board's first run on.
fn honest_and_alike(tracks: &[switchback_track::Track]) {
    for (driver, jitter) in [("ace", 10), ("ace", 20), ("tap", 20), ("tap", 40)] {
        let (database, refused) = (Database::new(Kind::Sqlite), AtomicUsize::new(0));
        let (rig, count) = (database.serve(), 50 * tracks.len());
        in_parallel(3, count, |number| {
            let mut entry = lap(&tracks[number % tracks.len()], driver, number as u64);
            entry.thumb_jitter = jitter as f32 / 1000.0;
            let answer = ask(&rig.url(), &player(number).submit(file(&drive(&entry))));
            refused.fetch_add(answer.is_err().into(), Ordering::Relaxed);
        });
        row(
            &format!("50 laps of each track, all by `{driver}` up to {jitter} ms out"),
            format!("{} of {count} refused", refused.into_inner()),
            None,
        );
    }
}

/// Eight rooms share one core with a verifier whose queue is never empty.
pub fn flood() {
    let database = Database::new(Kind::Sqlite);
    let (rig, run) = (
        on_one_core(&database),
        file(&drive(&lap(&stock("meadow"), "hold", 0))),
    );
    let (is_over, accepted, turned_away) = (
        AtomicBool::new(false),
        AtomicUsize::new(0),
        AtomicUsize::new(0),
    );
    let (server, rooms) = (
        rig.url(),
        Vec::from_iter((0..8).map(|_| rig.room(1, "--laps 1 --cars 8"))),
    );
    std::thread::scope(|scope| {
        for _ in 0..32 {
            scope.spawn(|| {
                while !is_over.load(Ordering::Relaxed) {
                    match ask(
                        &server,
                        &player(accepted.load(Ordering::Relaxed)).submit(run.clone()),
                    ) {
                        Ok(_) => _ = accepted.fetch_add(1, Ordering::Relaxed),
                        Err(failure) => {
                            assert!(failure.is("busy"), "{failure}");
                            turned_away.fetch_add(1, Ordering::Relaxed);
                            std::thread::sleep(std::time::Duration::from_millis(200));
                        }
                    }
                }
            });
        }
        let players = Vec::from_iter(rooms.iter().map(|&room| rig.join(rig.address, room, "")));
        players.into_iter().for_each(|own| _ = Process::json(own));
        is_over.store(true, Ordering::Relaxed);
    });
    let (late, ticks) = (rig.metric("late_ticks_total"), rig.metric("ticks_total"));
    row(
        "Eight races on one core, beside 32 clients that submit without a pause",
        format!(
            "{late} of {ticks} ticks late; {} runs accepted, and {} told to wait",
            accepted.into_inner(),
            turned_away.into_inner()
        ),
        Some(("99% on time", late < 0.01 * ticks)),
    );
}
