//! What is refused, and what must not be.

use super::*;
use crate::rig::boards::tape;
use switchback_content::daily::{Daily, Twist};
use switchback_content::rules::Day;
use switchback_content::{CarFile, Disk, Entry, Mode, Replay};
use switchback_sim::{Controls, Manual, Tape};
use switchback_track::Track;

/// The file of a race that is driven with some controls, and then with the button down.
fn pressed(entry: &Entry, controls: &[Controls]) -> Vec<u8> {
    let mut heat = entry.heat().unwrap();
    heat.drivers_mut()[0] = Box::new(Manual);
    let mut tape = Tape::new(heat.race());
    while !heat.race().is_over() {
        heat.step(&[controls
            .get(tape.ticks())
            .copied()
            .unwrap_or(Controls::button(true))]);
        tape.record(heat.race(), heat.controls());
    }
    tape.finish(heat.race());
    file(&Replay::new(entry, tape))
}

pub fn each_kind_of_cheat_is_refused_with_its_reason(database: Database) {
    let (rig, meadow) = (database.serve(), stock("meadow"));
    let honest = lap(&meadow, "hold", 0);
    let (run, mut tuned, mut layout) = (drive(&honest), honest.clone(), meadow.layout().clone());
    let text = CarFile::built_in(0)
        .text()
        .replace("top_speed = ", "top_speed = 70 #");
    rig.write("tuned.toml", text);
    tuned.own_car = Some(CarFile::read(&Disk, &rig.folder.path().join("tuned.toml")).unwrap());
    layout.points[3].position.x += 2.0;
    let altered = lap(&Track::new(layout).unwrap(), "hold", 0);
    let (mut circuit, mut quicker) = (honest.clone(), (**run.tape()).clone());
    (circuit.mode, circuit.cars) = (Mode::Circuit, 2);
    quicker.cars[0].finish = quicker.cars[0].finish.map(|time| time - 1.0);
    let mut cut = tape(honest.heat().unwrap(), 2000);
    let unfinished = Replay::new(&honest, cut.clone());
    cut.cars[0].finish = Some(20.0);
    // These two say that they are stock, but their tapes are from the other car and the other road.
    let [disguised_car, disguised_road] =
        [&tuned, &altered].map(|entry| Replay::new(&honest, (**drive(entry).tape()).clone()));
    let old = std::fs::read_dir("tests/fixtures/v1/home/ghosts")
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    for (bytes, kind, words) in [
        (file(&drive(&tuned)), "tuned-car", "tuned"),
        (file(&disguised_car), "mismatch", "altered"),
        (file(&drive(&altered)), "altered-road", "road is altered"),
        (file(&disguised_road), "mismatch", "altered"),
        (
            file(&drive(&lap(&square("Yard", 70.0), "hold", 0))),
            "unknown-road",
            "publish",
        ),
        (file(&run.clone().with_slowed(true)), "slowed", "slowed"),
        (file(&run)[..1500].to_vec(), "damaged", "cut short"),
        (file(&unfinished), "unfinished", "cut short"),
        (file(&Replay::new(&honest, cut)), "unfinished", "cut short"),
        (file(&Replay::new(&honest, quicker)), "mismatch", "altered"),
        (file(&drive(&circuit)), "other-race", "time trial"),
        (
            std::fs::read(old).unwrap(),
            "other-rules",
            "version 1 of the rules",
        ),
        (
            b"tick,down\n0,1\n".to_vec(),
            "damaged",
            "not a Switchback replay",
        ),
    ] {
        rig.write("cheat.replay", &bytes);
        assert_eq!(rig.problem(player(1).submit(bytes)), kind);
        assert_refused(
            &rig,
            &format!(
                "board submit cheat.replay --name Eve --json --server {}",
                rig.url()
            ),
            1,
            words,
        );
    }
    assert!(rig.whole_board(board_of(&meadow), 9).is_empty());
    assert_eq!(rig.problem(player(1).profile()), "missing");
}

pub fn a_copy_is_refused_however_it_is_nudged_and_honest_runs_are_not(database: Database) {
    let (rig, meadow) = (database.serve(), stock("meadow"));
    let entry = lap(&meadow, "ace", 1);
    let original = drive(&entry);
    rig.ask(player(1).submit(file(&original)));
    let controls = &original.recording().controls;
    let edges =
        Vec::from_iter((1..controls.len()).filter(|&tick| controls[tick] != controls[tick - 1]));
    let nudged = |by: &dyn Fn(usize) -> i32| {
        let mut nudged = controls.clone();
        for (index, &tick) in edges.iter().enumerate() {
            match by(index) {
                1 => nudged[tick] = controls[tick - 1],
                -1 => nudged[tick - 1] = controls[tick],
                _ => {}
            }
        }
        nudged
    };
    let (mut drummed, mut steered) = (controls.clone(), controls.clone());
    (0..200).for_each(|tick| drummed[tick] = Controls::button(tick / 30 % 2 == 0));
    steered[0] = Controls::new(0.0, 0.0, 0.0);
    let mut copies = vec![
        controls.clone(),
        nudged(&|_| 1),
        nudged(&|_| -1),
        nudged(&|index| [1, -1][index % 2]),
        nudged(&|index| [1, 0, -1, 1, -1][index % 5]),
        drummed,
        steered,
    ];
    copies.extend((0..edges.len()).map(|one| nudged(&|index| (index == one).into())));
    for (index, copy) in copies.iter().enumerate() {
        assert_eq!(
            rig.problem(player(2).submit(pressed(&entry, copy))),
            "copied",
            "copy {index}"
        );
    }

    // Its own driver may send it again, and nudge it.
    rig.ask(player(1).submit(pressed(&entry, &copies[1])));
    for number in 3..40 {
        rig.ask(player(number).submit(meadow_lap("ace", number as u64)));
    }
    assert_eq!(rig.problem(player(2).submit(file(&original))), "copied");
    assert_eq!(
        rig.problem(player(2).submit(pressed(&entry, &copies[11]))),
        "copied"
    );
    let [first, second] =
        [50, 51].map(|number| rig.ask(player(number).submit(meadow_lap("hold", 0))).best);
    assert_eq!((first.rank, first.time), (second.rank, second.time));
    rig.ask(player(52).submit(meadow_lap("hard", 0)));
    assert_eq!(
        rig.problem(player(53).submit(meadow_lap("hard", 0))),
        "copied"
    );
}

/// It stays on the live board, where anyone can fetch it, however many of its driver's other runs are better.
pub fn a_live_run_cannot_be_copied_after_many_quicker_ones(database: Database) {
    let (rig, meadow) = (database.serve(), stock("meadow"));
    let room = rig.room(1, "--mode time-trial --laps 1 --track meadow");
    rig.join(rig.address, room, "--driver tap --record live.replay")
        .json();
    let live = std::fs::read(rig.folder.path().join("live.replay")).unwrap();
    let receipt = rig.ask(player(1).submit(live.clone()));
    assert!(receipt.live);
    for seed in 0..30 {
        let quicker = file(&drive(&lap(&meadow, "ace", seed)));
        assert!(rig.ask(player(1).submit(quicker)).time < receipt.time);
    }
    assert_eq!(rig.problem(player(2).submit(live)), "copied");
}

/// While a board is small, it says little of how closely honest runs agree.
pub fn very_good_drivers_who_are_alike_are_all_accepted_on_a_small_board(database: Database) {
    let rig = database.serve();
    for name in ["ridge", "ridge-classic"] {
        let track = stock(name);
        for number in 1..=12 {
            let mut entry = lap(&track, "ace", number as u64);
            entry.thumb_jitter = 0.02;
            rig.ask(player(number).submit(file(&drive(&entry))));
        }
        assert_eq!(rig.whole_board(board_of(&track), 20).len(), 12);
    }
}

pub fn a_daily_road_is_raced_among_the_servers_own_rivals(database: Database) {
    let rig = database.serve();
    let mut days = (0..).map(|days| "2026-01-01".parse::<Day>().unwrap().plus(days));
    let run_on = |day: Day, change: fn(&mut Entry)| {
        let mut entry = Daily::of(day).unwrap().entry;
        change(&mut entry);
        let mut heat = entry.heat().unwrap();
        heat.drivers_mut()[entry.player()] = Box::new(switchback_sim::OneButton::held());
        file(&Replay::new(&entry, tape(heat, usize::MAX)))
    };
    let day = days.find(|&day| Twist::of(day) == Twist::Bumpers).unwrap();
    let receipt = rig.ask(player(1).submit(run_on(day, |_| {})));
    assert!((receipt.time - Daily::of(day).unwrap().held_time).abs() < 0.0006);
    assert_eq!(
        rig.json_as("a", &format!("board show @ --daily {day}"))[0]["time"],
        receipt.time
    );
    assert_eq!(
        rig.problem(
            player(2).submit(run_on(day, |entry| entry.drivers = vec!["easy".parse().unwrap()]))
        ),
        "mismatch"
    );
    assert_eq!(
        rig.problem(player(2).submit(run_on(day, |entry| entry.cars = 1))),
        "other-race"
    );
    assert_eq!(
        rig.problem(player(2).submit(run_on(day, |entry| entry.length = 500.0))),
        "altered-road"
    );
    assert_eq!(
        rig.problem(player(2).submit(run_on("2999-01-01".parse().unwrap(), |_| {}))),
        "early"
    );
}
