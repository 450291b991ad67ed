//! Two servers on one PostgreSQL database.

use super::*;
use crate::rig::{Process, agree};

#[test]
#[ignore = "it needs PostgreSQL"]
fn two_servers_on_postgres_are_one_and_either_serves_on_alone() {
    let database = Database::new(Kind::Postgres);
    // They race each other to make the tables, and then to fill one board.
    let [mut first, second] = std::thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| database.serve()))
            .map(|own| own.join().unwrap())
    });
    let (run, stolen, board) = (
        meadow_lap("hold", 0),
        meadow_lap("ace", 1),
        board_of(&stock("meadow")),
    );
    let send = |rig: &Rig, thief: usize| {
        let is_first = rig.try_ask(player(thief).submit(stolen.clone())).is_ok();
        (0..20).for_each(|number| _ = rig.ask(player(number).submit(run.clone())));
        is_first
    };
    let were_first = std::thread::scope(|scope| {
        [
            scope.spawn(|| send(&first, 50)),
            scope.spawn(|| send(&second, 51)),
        ]
        .map(|own| own.join().unwrap())
    });
    assert_ne!(were_first[0], were_first[1]);
    let times = first.whole_board(board, 7);
    assert!(times.len() == 21 && times == second.whole_board(board, 7));

    let room = first.room(2, crate::SHORT);
    let players = [
        first.join(first.address, room, "--name A"),
        second.join(second.address, room, "--name B"),
    ];
    assert!(agree(&players.map(Process::json)));
    assert_eq!(
        [&first, &second].map(|rig| rig.metric("races_ended_total")),
        [1.0, 0.0]
    );
    let replays = [&first, &second].map(|rig| rig.get(&format!("/rooms/{room}/replay"), ""));
    assert!(replays[0].0 == 200 && replays[0] == replays[1]);

    first.server.0.kill().unwrap();
    assert_eq!(second.whole_board(board, 7), times);
    assert_eq!(second.ask(player(60).submit(run)).entrants, 22);
    assert_refused(
        &second,
        &format!("room join {}#room={room}", second.url()),
        1,
        "no room has that code",
    );
    second.room(2, "");
}
