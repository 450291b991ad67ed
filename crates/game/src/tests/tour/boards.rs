//! The part of the tour that needs a server: full boards, the gallery, publishing, and the player's own page.

use super::*;

/// Presses the control whose label starts with some words, and waits for what that asks of the server.
fn choose(tour: &mut Tour, player: &mut Player, start: &str) {
    let label = player
        .labels()
        .into_iter()
        .filter(|label| label.starts_with(start))
        .min_by_key(String::len);
    player.press(&label.unwrap_or_else(|| panic!("no {start}")));
    player.0.run_steps(12);
    tour.look(player);
}

fn follow(tour: &mut Tour, player: &mut Player, starts: &[String]) {
    starts.iter().for_each(|start| choose(tour, player, start));
}

fn type_in(player: &mut Player, caption: &str, text: &str) {
    player.press(caption);
    player.send([Event::Text(text.into())]);
}

pub fn walk(tour: &mut Tour) {
    for number in 1..=11 {
        World::ask(World::stranger(number).submit(World::lap(
            &launch().entry.track,
            "ace",
            number,
        )));
        World::publish(
            &World::stranger(number),
            &format!("Y{number}"),
            60.0 + number as f64,
        );
    }
    World::publish(&World::stranger(11), "Y11", 90.0);
    tour.files = with_server(Rc::default());
    let mut player = tour.open(StartScreen::Race, |launch| {
        launch.entry.mode = Mode::TimeTrial
    });
    player.drive();
    tour.look(&mut player);
    follow(tour, &mut player, &[t!("leaderboard"), t!("agree-heading")]);
    type_in(&mut player, &t!("player-name"), "A1");
    follow(
        tour,
        &mut player,
        &[
            t!("agree"),
            t!("board-view"),
            t!("board-view"),
            t!("board-choose"),
            t!("board-runs"),
            t!("board-rules"),
            t!("done"),
            t!("back"),
        ],
    );

    let mut player = tour.open(StartScreen::Daily, |_| {});
    follow(tour, &mut player, &[t!("race")]);
    player.drive();
    player.0.run_steps(12);
    tour.look(&mut player);

    let mut player = tour.open(StartScreen::Title, |_| {});
    follow(
        tour,
        &mut player,
        &[
            t!("online"),
            t!("gallery"),
            "Y11".into(),
            t!("gallery-report"),
            t!("cancel"),
            t!("share"),
            t!("back"),
            t!("back"),
            t!("back"),
        ],
    );
    follow(
        tour,
        &mut player,
        &[
            t!("player-heading"),
            t!("player-show-code"),
            t!("player-erase"),
            t!("cancel"),
        ],
    );

    let mut player = tour.open(StartScreen::Editor, |_| {});
    tour.press(
        &mut player,
        &[
            t!("editor-surprise"),
            t!("share"),
            t!("back"),
            t!("editor-drive"),
        ],
    );
    player.drive();
    tour.press(&mut player, &[t!("publish")]);
}
