//! Stars, and what they earn.

use super::*;
use switchback_content::career::{CareerEvent, Duel, Trial};
use switchback_content::rules::Cup;
use switchback_content::saves::{Career, Record};
use switchback_model::Color;

fn stored(files: &Memory) -> Career {
    Career::load(files).unwrap()
}

/// Files with gold on the first tracks, which is three stars each.
fn with_golds(count: usize) -> Rc<Memory> {
    let tracks = switchback_content::track_names().into_iter().take(count);
    with_record(
        "career.toml",
        &format!(
            "[stars]\n{}",
            String::from_iter(tracks.map(|track| format!("time-{track} = [true, true, true]\n")))
        ),
    )
}

#[test]
fn a_trial_restarts_at_once_and_its_stars_earn_a_paint_that_is_then_worn() {
    let files = Rc::<Memory>::default();
    let mut player = Player::new(&files);
    player.press_all(&["Garage", "Style", "Paint: Racing red"]);
    player.expect("Snow is yours at 2 stars");
    assert!(player.cx().settings.players.style.is_empty());
    player.go_home();

    player.press_all(&["Career", "Trials", "Passing trial. At 30 stars"]);
    player.expect("30 more stars open this");
    player.press_all(&["Drift trial. 0 of 3 stars", "Race"]);
    player.0.key_down(Key::K);
    player.0.run_steps(100);
    player.0.key_up(Key::K);
    player.press("Restart");
    assert!(player.play().race().time() < -1.0 && player.sees("Each drift in 80 ms: not earned"));
    player.drive_by_the_cues(0.0);
    player.expect("Each drift in 80 ms: earned");
    player.expect("You have earned: Paint: Snow");
    assert_eq!(
        stored(&files).stars(CareerEvent::Trial(&Trial::ALL[0]))[..2],
        [true; 2]
    );

    let mut player = Player::new(&files);
    player.press_all(&["Garage", "Style", "Paint: Racing red"]);
    let mut player = Player::new(&files);
    player.race("Time trial");
    assert_eq!(player.play().livery(0).paint, Color::hex(0xf4f6fa));
    player.drive();
    let replay = player.outcome().replay.clone().unwrap();
    assert_eq!(
        player
            .cx_mut()
            .garage
            .playback(&replay)
            .unwrap()
            .livery(0)
            .paint,
        Color::hex(0xf4f6fa)
    );
}

#[test]
fn stars_open_the_mirrored_cups_and_a_cup_swaps_a_tuned_car_for_a_stock_one() {
    let mut player = Player::new(&with_golds(7));
    player.press_all(&["Career", "Class: Club", "Sunday Cup. At 24 stars"]);
    assert!(player.is::<CareerScreen>() && player.sees("3 more stars open this"));

    let files = with_golds(8);
    let mut player = Player::new(&files);
    player.press_all(&["Garage", "Car: Comet", "Playground", "Body mass up"]);
    player.go_home();
    player.press_all(&["Career", "Class: Club", "Sunday Cup. Easy rivals"]);
    player.expect("stock cars only, so you have the Pepper");
    player.drive();
    let entry = player.outcome().replay.as_ref().unwrap().entry().clone();
    assert_eq!(
        (entry.track.name(), entry.car(7).stock().unwrap().0),
        ("Clover Meadow Mirrored", "pepper")
    );

    // The next grid is the table, and each name has its own points.
    let finish = Vec::from_iter(
        player
            .play()
            .race()
            .standings()
            .iter()
            .map(|&car| player.play().livery(car).name),
    );
    player.press("Standings");
    player.expect(&format!("{}, 10 points", finish[0]));
    player.press("Next race");
    let run = player.cx().progress.run(&Cup::every()[4]);
    let place = player.play().own().watched();
    assert_eq!(
        (place + 1, &player.play().livery(0).name),
        (run.place(), &finish[0])
    );
}

#[test]
fn a_rival_greets_the_player_by_how_the_last_duel_went() {
    let files = with_golds(1);
    let mut player = Player::new(&files);
    player.press_all(&["Career", "Duels", "Duel: Magpie. 0 of 3 stars"]);
    player.expect("You 0, Magpie 0");
    player.press("Race");
    assert_eq!(player.play().livery(0).name, "Magpie");
    player.drive_by_the_cues(0.0);
    player.press("Continue");
    player.expect("I have been practising");
    player.expect("You 1, Magpie 0");
    assert_eq!(stored(&files).rivalry(&Duel::ALL[0]).wins, 1);
}

#[test]
fn the_title_offers_a_cup_under_way_then_todays_road_then_the_career() {
    crate::app::seeds::TODAY.set("2027-03-08".parse().ok());
    let won = "has_raced = true\n[cups]\nsunday = 1\n";
    let files = with_record(
        "progress.toml",
        &format!("{won}[[runs]]\ncup = 'midnight'\nresults = [[7, 1]]"),
    );
    let mut player = Player::new(&files);
    assert_eq!(player.focus(), "Next up: Midnight Cup");
    player.press_all(&[
        "Career",
        "Midnight Cup: Standings",
        "Start again",
        "Give them up",
    ]);
    assert_eq!(
        stored(&files).stars(CareerEvent::Race(&Cup::ALL[2], 0)),
        [true, false, false]
    );

    let mut player = Player::new(&files);
    player.press_all(&["Next up: Daily road", "Race"]);
    player.drive();
    player.press("Title screen");
    assert_eq!(player.focus(), "Next up: Sunday Cup, race 1");
}

#[test]
fn a_time_trials_card_shows_the_next_medal_whose_ghost_can_be_raced() {
    let mut player = Player::new(&Rc::default());
    player.press("Time trial");
    player.expect("Clover Meadow: Next: Bronze");
    player.press_all(&["Ghost to race: Your best", "Track 1: Clover Meadow"]);
    let ghost = |player: &Player| {
        player.play().ghost().map(|ghost| {
            (
                ghost.medal.unwrap().name(),
                ghost.replay.recording().finish.unwrap(),
            )
        })
    };
    assert_eq!(ghost(&player).unwrap().0, "bronze");
    player.drive();
    player.expect("A new star");
    player.press("Race again");
    let (medal, seconds) = ghost(&player).unwrap();
    assert_eq!(medal, "silver");
    player.go_home();
    player.press("Time trial");
    let target = format!(
        "Clover Meadow: Silver: {}",
        crate::i18n::format::clock(seconds)
    );
    player.wait_until(|player| player.sees(&target));
}

#[test]
fn a_career_that_cannot_be_read_is_named_and_left_alone() {
    let files = with_record("career.toml", "stars = 7");
    let mut player = Player::new(&files);
    player.expect("career.toml: line 2");
    player.press_all(&["Career", "Trials", "Gear trial. 0 of 3 stars", "Race"]);
    player.drive_by_the_cues(0.0);
    assert!(player.sees("career.toml: line 2") && Career::load(&*files).is_err());
}

#[test]
fn a_damaged_career_is_left_as_it_is_and_a_cup_goes_on() {
    let files = with_record("career.toml", "stars = [");
    let mut player = Player::new(&files);
    player.press("Career");
    player.click(Source::Key(Key::Enter));
    player.skip_flyover();
    player.drive();
    player.go_home();
    assert_eq!(player.cx().progress.run(&Cup::ALL[0]).round(), 1);
    assert!(Career::load(&*files).is_err());
}

#[test]
fn a_trial_has_one_button_whatever_the_settings() {
    let files = Rc::<Memory>::default();
    let mut player = Player::new(&files);
    player.cx_mut().settings.controls = crate::input::Scheme::Full;
    player.press_all(&["Career", "Trials", "Drift trial. 0 of 3 stars", "Race"]);
    player.drive_by_the_cues(0.0);
    player.expect("Each drift in 160 ms: earned");
}
