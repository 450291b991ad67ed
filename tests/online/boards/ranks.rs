//! Reading boards.

use super::*;
use switchback_content::{CarFile, Replay};

pub fn pages_ranks_and_ties_agree_with_a_sort(database: Database) {
    let (rig, meadow) = (database.serve(), stock("meadow"));
    // Each car's held lap is a time that several players tie on.
    let held = Vec::from_iter((0..5).map(|car| {
        let mut entry = lap(&meadow, "hold", 0);
        entry.own_car = Some(CarFile::built_in(car));
        file(&drive(&entry))
    }));
    let mut best = [f64::MAX; 24];
    for turn in 0..60 {
        let (number, run) = (
            turn * 7 % 24,
            if turn % 6 == 0 {
                meadow_lap("ace", turn as u64)
            } else {
                held[turn % 5].clone()
            },
        );
        let receipt = rig.ask(player(number).submit(run));
        best[number] = best[number].min(receipt.time);
        let rank = 1 + best.iter().filter(|&&other| other < best[number]).count() as u32;
        assert_eq!((receipt.best.rank, receipt.best.time), (rank, best[number]));
    }
    let (board, whole) = (board_of(&meadow), rig.whole_board(board_of(&meadow), 100));
    best.sort_by(f64::total_cmp);
    let expected = best.map(|own| {
        (
            1 + best.iter().filter(|&&other| other < own).count() as u32,
            own,
        )
    });
    assert_eq!(
        Vec::from_iter(whole.iter().map(|time| (time.rank, time.time))),
        expected
    );
    assert!(whole.windows(3).any(|three| three[0].rank == three[2].rank));
    for page in [1, 2, 5] {
        assert_eq!(rig.whole_board(board, page), whole);
    }

    let around = |index: usize| {
        rig.ask(
            BoardQuery {
                around: Some(whole[index].player.id),
                limit: Some(5),
                ..BoardQuery::default()
            }
            .of(board),
        )
        .items
    };
    assert_eq!(
        [around(0), around(12), around(23)],
        [&whole[..5], &whole[10..15], &whole[19..]]
    );
    let friends = format!(
        "{},{},{}",
        whole[20].player.id,
        player(99).token.id(),
        whole[1].player.id
    );
    assert_eq!(
        rig.ask(
            BoardQuery {
                players: Some(friends),
                ..BoardQuery::default()
            }
            .of(board)
        )
        .items,
        [whole[1].clone(), whole[20].clone()]
    );
    let record = Replay::from_bytes(&rig.ask(whole[0].replay(board, false))).unwrap();
    record.verify(|_| {}).unwrap();
    assert!((record.recording().finish.unwrap() - whole[0].time).abs() < 0.0006);
}

pub fn the_commands_submit_and_show_each_board(database: Database) {
    let rig = database.serve();
    let races = [
        "--laps 1",
        "--laps 2",
        "--laps 1 --class pro",
        "--laps 1 --track eight",
    ];
    for (race, driver, controls) in races.map(|race| (race, "ace", "")).into_iter().chain([(
        races[0],
        "hard",
        "--controls full",
    )]) {
        let raced = rig.json_as(
            "ada",
            &format!("race --mode time-trial {race} --driver {driver} --record run.replay"),
        );
        let sent = rig.json_as("ada", "board submit run.replay @ --name Ada");
        assert_eq!(
            (&sent["rank"], &sent["time"]),
            (&json!(1), &raced["cars"][0]["time"])
        );
        let shown = rig.json_as("bob", &format!("board show @ {race} {controls}"));
        assert_eq!(shown.as_array().unwrap().len(), 1);
        assert_eq!(
            (&shown[0]["name"], &shown[0]["time"], &shown[0]["live"]),
            (&json!("Ada"), &sent["time"], &json!(false))
        );
    }
    rig.write("held.replay", meadow_lap("hold", 0));
    assert!(
        rig.run_as("ada", "board submit held.replay @")
            .contains("Your best")
    );
    assert_eq!(
        rig.json_as("bob", "board submit held.replay @ --name Bob")["rank"],
        2
    );
    let table = rig.run_as("bob", "board show @ --laps 1");
    assert!(
        table.contains("2 players") && table.lines().last().unwrap().ends_with("Bob"),
        "{table}"
    );
    assert_refused(
        &rig,
        &format!("board show --mode sprint --server {}", rig.url()),
        1,
        "only a track or a daily road",
    );
    assert_refused(
        &rig,
        &format!(
            "board submit held.replay --server {} --name {}",
            rig.url(),
            "x".repeat(41)
        ),
        1,
        "40 letters",
    );
}

pub fn only_a_run_on_the_servers_clock_is_live(database: Database) {
    let (rig, track) = (database.serve(), square("Yard", 60.0));
    let (code, board) = (
        rig.ask(player(1).publish(&publication(&track))).code,
        board_of(&track),
    );
    let room = rig.room(1, &format!("--mode time-trial --laps 1 --track {code}"));
    rig.join(rig.address, room, "--driver hold --record live.replay")
        .json();
    rig.write("offline.replay", file(&drive(&lap(&track, "ace", 0))));
    assert_eq!(
        rig.json_as("ada", "board submit offline.replay @ --name Ada")["live"],
        false
    );
    let live = rig.json_as("ada", "board submit live.replay @");
    assert!(
        live["live"] == true && live["best"].as_f64() < live["time"].as_f64(),
        "{live}"
    );

    // The room saw one drive, so the mark goes to one player.
    assert_eq!(
        rig.json_as("eve", "board submit live.replay @ --name Eve")["live"],
        false
    );

    // Her quicker run is on the board of all, and her live one on the other.
    assert!(!rig.whole_board(board, 9)[0].live);
    let shown = rig.json_as(
        "ada",
        &format!("board show @ --laps 1 --live --track {code}"),
    );
    assert_eq!(
        (
            shown.as_array().unwrap().len(),
            &shown[0]["time"],
            &shown[0]["live"]
        ),
        (1, &live["time"], &json!(true))
    );
}
