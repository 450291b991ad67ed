//! Running a server: crashes, failures, moderation and backups.

use super::*;
use crate::rig::boards::crash;
use std::process::Command;
use switchback_content::Replay;
use switchback_content::board::BoardId;
use switchback_net::api::{BoardSummary, Complaint};

fn admin(rig: &Rig, database: &Database, line: &str) -> String {
    rig.run_as(
        "admin",
        &format!("admin {line} --database {}", database.url()),
    )
}

pub fn a_kill_loses_nothing_that_was_acknowledged(database: Database) {
    let outcome = crash(&database, 5);
    assert!(
        outcome.times > 25 && outcome.tracks > 5 && outcome.unanswered == 20,
        "{outcome:?}"
    );
    assert_eq!((outcome.lost, outcome.doubled), (0, 0));
}

pub fn a_lost_database_is_named_and_recovered_from(mut database: Database) {
    let (rig, run) = (database.serve(), meadow_lap("hold", 0));
    rig.write("run.replay", &run);
    let board = rig.ask(player(1).submit(run.clone())).board;
    database.lose();
    assert_refused(
        &rig,
        &format!("board submit run.replay --name Ada --server {}", rig.url()),
        1,
        "cannot reach its database",
    );
    assert_eq!(rig.problem(BoardQuery::default().of(board)), "no-database");
    assert_refused(
        &rig,
        &format!("admin reports --database {}", database.url()),
        1,
        "the database cannot be opened",
    );
    // Rooms go on without it.
    rig.room(2, "");
    database.bring_back();
    assert_eq!(rig.ask(player(2).submit(run)).entrants, 2);
    assert!(
        rig.read("log").contains("the database failed") && !rig.read("log").contains("hunter2")
    );
}

/// A limit on the size of the server's files stands in for a full disk, which only root could make.
#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_named_and_recovered_from() {
    let database = Database::new(Kind::Sqlite);
    let (rig, run) = (database.serve(), meadow_lap("hold", 0));
    let limit = |bytes: &str| {
        assert!(
            Command::new("prlimit")
                .args([
                    "--pid",
                    &rig.server.0.id().to_string(),
                    &format!("--fsize={bytes}:")
                ])
                .status()
                .unwrap()
                .success()
        )
    };
    limit("600000");
    let stored = (1..)
        .take_while(|&number| rig.try_ask(player(number).submit(run.clone())).is_ok())
        .take(500)
        .count();
    assert_eq!(rig.problem(player(900).submit(run.clone())), "disk-full");
    assert_eq!(
        rig.whole_board(board_of(&stock("meadow")), 100).len(),
        stored
    );
    limit("unlimited");
    assert_eq!(
        rig.ask(player(900).submit(run)).entrants as usize,
        stored + 1
    );
}

#[test]
fn the_default_database_is_in_the_data_folder_and_a_flood_is_told_to_wait() {
    let rig = Rig::new("--max-requests-per-address 1");
    assert!(rig.folder.path().join("home/server.sqlite").is_file());
    let refusals = (0..2000).find_map(|_| rig.try_ask(TrackQuery::default().browse()).err());
    assert!(refusals.unwrap().is("busy"));
    assert_eq!(rig.json_as("a", "track browse @"), json!([]));
}

pub fn a_hidden_track_and_a_banned_player_are_out_of_sight_until_that_is_undone(
    database: Database,
) {
    let (rig, track, ada, bob) = (database.serve(), square("Yard", 70.0), player(1), player(2));
    let id = rig.ask(ada.publish(&publication(&track))).id;
    let (best, board) = (
        rig.ask(ada.submit(meadow_lap("ace", 1))).best,
        rig.ask(bob.submit(meadow_lap("hold", 0))).board,
    );
    for _ in 0..2 {
        rig.ask(bob.report(id, Complaint::Offensive));
    }
    let reports: Value = serde_json::from_str(&admin(&rig, &database, "reports --json")).unwrap();
    assert_eq!(
        (&reports[0]["id"], &reports[0]["reports"]),
        (&json!(id), &json!(1))
    );
    let assert_gone = || {
        assert!(rig.track_names(TrackQuery::default()).is_empty());
        assert_eq!(
            [
                rig.get(&format!("/t/{id}"), "").0,
                rig.get(&format!("/api/v1/tracks/{id}/map.png"), "").0
            ],
            [404; 2]
        );
        assert_eq!(
            rig.problem(bob.submit(file(&drive(&lap(&track, "hold", 0))))),
            "unknown-road"
        );
    };
    admin(&rig, &database, &format!("hide {}", id.link(&rig.url())));
    assert_gone();
    assert_eq!(rig.problem(ada.publish(&publication(&track))), "hidden");
    admin(&rig, &database, &format!("unhide {id}"));
    assert_eq!(admin(&rig, &database, "reports --json").trim(), "[]");

    let before = rig.whole_board(board, 9);
    for _ in 0..2 {
        admin(&rig, &database, "ban p1");
    }
    assert_gone();
    assert_eq!(
        Vec::from_iter(
            rig.whole_board(board, 9)
                .iter()
                .map(|time| (time.rank, &*time.player.name))
        ),
        [(1, "P2")]
    );
    assert_eq!(
        [
            rig.problem(ada.submit(meadow_lap("hold", 0))),
            rig.problem(best.replay(board, false))
        ],
        ["banned", "missing"]
    );
    admin(&rig, &database, &format!("unban {}", ada.token.id()));
    assert_eq!(
        (
            rig.whole_board(board, 9),
            rig.track_names(TrackQuery::default())
        ),
        (before, vec!["Yard".into()])
    );

    // Erasing everything is no way round a ban.
    admin(&rig, &database, "ban P1");
    rig.ask(ada.erase());
    assert_eq!(rig.problem(ada.rename()), "banned");
    assert_eq!(rig.whole_board(board, 9).len(), 1);

    // Whoever sent a stolen run first keeps its driver off the board only until they are banned.
    let stolen = meadow_lap("ace", 9);
    rig.ask(player(3).submit(stolen.clone()));
    assert_eq!(rig.problem(player(4).submit(stolen.clone())), "copied");
    admin(&rig, &database, "ban P3");
    rig.ask(player(4).submit(stolen));
}

/// It goes by way of SQLite, so on PostgreSQL it also moves from each kind to the other.
pub fn a_backup_restores_whole_or_not_at_all(database: Database) {
    let (rig, run) = (database.serve(), meadow_lap("ace", 1));
    let id = rig
        .ask(player(1).publish(&publication(&square("Yard \"1\"", 70.0))))
        .id;
    rig.ask(player(2).like(id, true));
    let board = rig.ask(player(1).submit(run.clone())).board;
    rig.ask(player(2).submit(meadow_lap("hold", 0)));
    let seen = |rig: &Rig| {
        let times = rig.whole_board(board, 9);
        (
            rig.ask(times[0].replay(board, false)),
            times,
            rig.ask(id.details(Some(&player(2)))),
            rig.get(&format!("/api/v1/tracks/{id}/map.png"), ""),
            rig.ask(player(1).export()),
        )
    };
    admin(&rig, &database, "backup --out first.jsonl");
    let (between, last, text) = (
        Database::new(Kind::Sqlite),
        Database::new(database.kind),
        rig.read("first.jsonl"),
    );
    rig.write("cut.jsonl", &text[..text.trim_end().rfind('\n').unwrap()]);
    rig.write("newer.jsonl", text.replacen(":1}", ":99}", 1));
    for (line, target, cause) in [
        ("restore cut.jsonl", &last, "cut short"),
        ("restore newer.jsonl", &last, "newer"),
        ("restore log", &last, "not a backup"),
        ("restore first.jsonl", &database, "not empty"),
        ("backup --out first.jsonl", &database, "exists already"),
    ] {
        assert_refused(
            &rig,
            &format!("admin {line} --database {}", target.url()),
            1,
            cause,
        );
    }
    admin(&rig, &between, "restore first.jsonl");
    admin(&rig, &between, "backup --out second.jsonl");
    admin(&rig, &last, "restore second.jsonl");
    let restored = last.serve();
    assert!(seen(&restored) == seen(&rig));
    assert_eq!(restored.problem(player(3).submit(run)), "copied");
}

/// The backup is of the first schema, with a ghost of the first release put on a board of its rules. It must always open.
pub fn the_first_stored_database_opens_with_its_older_boards(database: Database) {
    let restored = Command::new(crate::rig::program())
        .args([
            "admin",
            "restore",
            "tests/fixtures/server-1.jsonl",
            "--database",
            &database.url(),
        ])
        .output();
    assert!(restored.unwrap().status.success());
    let rig = database.serve();
    let older = BoardId {
        rules: 1,
        ..board_of(&stock("meadow-classic"))
    };
    assert_eq!(
        rig.ask(BoardSummary::at(older.venue, None)).items,
        [BoardSummary {
            board: older,
            entrants: 1
        }]
    );
    let shown = rig.json_as(
        "a",
        "board show @ --track meadow-classic --laps 1 --rules 1",
    );
    assert_eq!(
        (&shown[0]["rank"], &shown[0]["name"]),
        (&json!(1), &json!("P1"))
    );
    let ghost =
        Replay::from_bytes(&rig.ask(rig.whole_board(older, 9)[0].replay(older, false))).unwrap();
    assert!(ghost.rules_version() == 1 && ghost.playback().is_ok());
    assert!(
        rig.whole_board(board_of(&stock("meadow-classic")), 9)
            .is_empty()
    );
    assert_eq!(
        (
            rig.ask(player(1).profile()).name,
            rig.track_names(TrackQuery::default())
        ),
        ("P1".into(), vec!["Yard".into()])
    );
}
