//! A player's secret, and what only its holder can do.

use super::*;
use switchback_net::api::{Complaint, PlayerCode};

pub fn a_player_moves_renames_exports_and_erases_and_nobody_else_can(database: Database) {
    let (rig, board, eve) = (database.serve(), board_of(&stock("meadow")), player(9));
    let names = || {
        Vec::from_iter(
            rig.whole_board(board, 9)
                .into_iter()
                .map(|time| time.player.name),
        )
    };
    rig.write("run.replay", meadow_lap("ace", 1));
    rig.write("yard.toml", square("Yard", 70.0).to_toml());
    rig.run_as("laptop", "board submit run.replay @ --name Ada");
    let id = rig.json_as("laptop", "track publish yard.toml @")["id"]
        .as_str()
        .unwrap()
        .parse()
        .unwrap();

    let code = rig.run_as("laptop", "player code");
    rig.run_as(
        "phone",
        &format!("player use {}", code.to_lowercase().replace('-', " ")),
    );
    rig.run_as("phone", "player rename Grace @");
    assert_eq!(names(), ["Grace"]);
    rig.run_as("laptop", "backup export --out all.zip");
    rig.run_as("tablet", "backup import all.zip");
    assert_eq!(rig.run_as("tablet", "player code"), code);
    #[cfg(unix)]
    for device in ["laptop", "phone", "tablet"] {
        use std::os::unix::fs::MetadataExt;
        let secret = rig.folder.path().join(device).join("records/player.toml");
        assert_eq!(secret.metadata().unwrap().mode() & 0o077, 0, "{device}");
    }
    // A device that is already someone stays so, and can switch.
    let other = rig.run_as("desk", "player code");
    rig.run_as("desk", "backup import all.zip");
    for expected in [&other, &code, &other] {
        assert_eq!(&rig.run_as("desk", "player code"), expected);
        rig.run_as("desk", "player use");
    }

    // Someone who takes her name and her track's name gets nothing of hers.
    let namesake = Credentials {
        name: "Grace".into(),
        ..eve.clone()
    };
    rig.ask(namesake.submit(meadow_lap("hold", 0)));
    let theirs = rig.ask(namesake.publish(&publication(&square("Yard", 80.0))));
    assert_eq!(rig.problem(eve.withdraw(id)), "not-yours");
    let hers = Credentials {
        token: code.parse::<PlayerCode>().unwrap().token(&rig.url()),
        name: String::new(),
    };
    rig.ask(hers.like(theirs.id, true));
    rig.ask(hers.report(theirs.id, Complaint::Stolen));
    assert_eq!(rig.ask(eve.like(theirs.id, false)).track.likes, 1);
    assert_eq!(rig.ask(id.details(None)).track.version, 1);
    rig.ask(eve.rename());
    assert_eq!(names(), ["Grace", "P9"]);

    rig.run_as("tablet", "player export @ --out mine.json");
    let export: Value = serde_json::from_str(&rig.read("mine.json")).unwrap();
    assert_eq!(
        ["times", "tracks", "likes", "reports"].map(|key| export[key].as_array().unwrap().len()),
        [1; 4]
    );
    let dump = |name: &str| {
        rig.run_as(
            "admin",
            &format!("admin backup --database {} --out {name}", database.url()),
        );
        rig.read(name)
    };
    let before = dump("before.jsonl") + &rig.read("log");
    let own_id = hers.token.id().0.to_string();
    assert!(
        before.contains(&own_id)
            && !before.contains(code.trim())
            && !before.contains(&hers.token.to_string())
    );

    assert_refused(
        &rig,
        &format!("player erase --server {}", rig.url()),
        1,
        "--yes",
    );
    rig.run_as("phone", "player erase @ --yes");
    let after = dump("after.jsonl");
    assert!(
        !after.contains(&own_id) && !after.contains("Grace") && !after.contains(&id.to_string())
    );
    assert_eq!(
        (names(), rig.whole_board(board, 9)[0].rank),
        (vec!["P9".into()], 1)
    );
    let left = rig.ask(TrackQuery::default().browse()).items;
    assert_eq!(
        Vec::from_iter(left.iter().map(|track| (track.id, track.likes))),
        [(theirs.id, 0)]
    );
}
