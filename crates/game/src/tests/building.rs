//! Forks, hazards, scenery, stretches and an author's time, by the editor's tools.

use super::*;
use switchback_content::proof_of;
use switchback_track::{Layout, Part, PropKind, Weather};

fn layout(player: &Player) -> &Layout {
    player.editor().draft().layout()
}

fn drawn() -> Player {
    let mut player = Player::new(&Rc::default());
    player.draw();
    player
}

#[test]
fn a_few_taps_add_a_fork_a_hazard_a_tunnel_and_a_sign_and_each_is_one_step() {
    let mut player = drawn();
    let plain = layout(&player).clone();
    player.tap(TAPS[0]);
    player.press_all(&["Tunnel", "Done"]);
    player.tap(TAPS[2]);
    player.press_all(&["Fork", "Dirt", "Done"]);
    player.tap(TAPS[0]);
    player.press_all(&["Hazard", "Cones", "Done", "Scenery", "Sign"]);
    player.tap([640.0, 400.0]);
    player.press("Text");
    player.send([Event::Text("<b>Slow</b>".into())]);
    player.press_all(&["Done", "Done"]);

    let road = player.editor().review().road().unwrap();
    assert_eq!(player.editor().review().problems(), []);
    assert_eq!(
        [
            road.forks().len(),
            layout(&player).hazards.len(),
            road.tunnels().len()
        ],
        [1; 3]
    );
    let sign = &layout(&player).props[0];
    assert_eq!((sign.kind, &*sign.text), (PropKind::Sign, "<b>Slow</b>"));
    player.0.run_steps(10);
    assert!(player.editor().is_settled());

    player.press_all(&["Undo"; 5]);
    assert_eq!(*layout(&player), plain);
}

#[test]
fn brushes_raise_the_land_and_plant_it_and_the_weather_steps_on() {
    let mut player = drawn();
    player.press_all(&["Land, sky", "Clear", "Raise"]);
    player.swipe([560.0, 400.0], [720.0, 400.0]);
    player.press_all(&["Done", "Scenery", "Tree"]);
    player.swipe([560.0, 400.0], [720.0, 400.0]);
    let dressed = layout(&player).clone();
    assert!(
        dressed.weather == Weather::Rain && !dressed.hills.is_empty() && dressed.props.len() > 3
    );
    player.press("Undo");
    assert!(layout(&player).props.is_empty() && layout(&player).hills == dressed.hills);
}

#[test]
fn a_stretch_is_raised_whole_and_a_try_from_a_point_comes_straight_back() {
    let mut player = drawn();
    player.tap(TAPS[2]);
    player.press_all(&["More", "Select"]);
    player.tap(TAPS[3]);
    player.press_all(&["Height up", "Done"]);
    let heights = layout(&player).points.iter().map(|point| point.position.y);
    assert_eq!(Vec::from_iter(heights), [0.0, 0.0, 1.0, 1.0, 0.0]);

    player.tap(TAPS[3]);
    let distance = player.editor().review().distance(3).unwrap();
    player.press_all(&["More", "From here"]);
    player.0.key_down(Key::J);
    player.0.run_steps(4);
    player.0.key_up(Key::J);
    let car = player.play().own().car();
    assert!(
        (distance - 80.0..distance).contains(&car.progress()) && car.body().speed() > 10.0,
        "{} of {distance} at {}",
        car.progress(),
        car.body().speed()
    );
    player.click(Source::Key(Key::Escape));
    assert!(player.is::<EditorScreen>() && player.editor().hand.held == Some(Part::Point(3)));
}

#[test]
fn a_signed_lap_travels_in_the_link_as_a_time_and_a_ghost_until_the_road_changes() {
    let mut player = drawn();
    player.press_all(&["Author", "Your name"]);
    player.send([Event::Text("Zoë".into())]);
    player.type_name("Signed");
    assert_eq!(layout(&player).author, "Zoë");
    player.press("Prove it");
    let time = player.drive();
    player.press("Back to editor");
    let code = player.copy("Share");
    let Ok(switchback_track::Code::Track(shared)) = code.parse() else {
        panic!("{code}");
    };
    assert!((proof_of(&shared).unwrap().seconds - time).abs() < 0.001);
    let mut entry = Entry::new(shared);
    entry.mode = switchback_content::Mode::TimeTrial;
    let ghost = switchback_content::Replay::of_proof(&entry).unwrap();
    let short = entry.track.road().length() - ghost.recording().progress(time);
    assert!(short.abs() < 5.0, "{short}");

    player.press_all(&["Done", "Alpine"]);
    assert!(layout(&player).proof.is_some());
    player.press("Reverse");
    assert!(layout(&player).proof.is_none() && layout(&player).author == "Zoë");
}

#[test]
fn four_tracks_make_a_cup_that_is_raced_and_remembered() {
    let files = Rc::default();
    let mut player = Player::new(&files);
    player.press_all(&[
        "Career",
        "Your cups",
        "New cup",
        "Track 2: Dune Rollers",
        "Save",
    ]);
    assert!(player.is::<CupMaker>());
    player.press_all(&[
        "Track 1: Clover Meadow",
        "Track 5: Loop Island",
        "Track 9: Canyon Leap",
        "Save",
    ]);

    let mut player = Player::new(&files);
    player.press_all(&["Career", "Your cups"]);
    player.click(Source::Key(Key::Enter));
    player.skip_flyover();
    player.drive();
    let cup = &player.cx().progress.own_cups()[0];
    assert_eq!(
        (&*cup.title, player.cx().progress.run(cup).round()),
        ("My cup", 1)
    );
    assert!((player.play().race().road().length() - 764.0).abs() < 1.0);
}
