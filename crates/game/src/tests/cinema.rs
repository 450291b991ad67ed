//! Fly-overs, the finale and the director.

use super::*;
use switchback_cinema::CameraRig;
use switchback_content::{Mode, Skill};

fn screen(player: &Player) -> &DirectorScreen {
    player.screen().unwrap()
}

#[test]
fn a_track_is_flown_over_once_and_the_race_waits_for_it() {
    let mut player = Player::new(&Rc::default());
    player
        .cx_mut()
        .change_progress(|progress| progress.has_raced = true);
    player.press("Quick race");
    player.press("Track 1: Clover Meadow");
    player.0.run_steps(140);
    assert!(player.is::<Flyover>() && player.play().race().time() == -3.0);
    player.0.run_steps(20);
    player.drive();
    player.press("Title screen");
    player.press("Quick race");
    player.press("Track 1: Clover Meadow");
    assert!(player.is::<RaceScreen>());
}

#[test]
fn the_finale_steps_through_its_merging_and_is_skipped_or_ends() {
    let mut player = Player::new(&Rc::default());
    player.press("More");
    player.press("Finale");
    for words in ["Uncombined", "by character", "by outfit", "Fully merged"] {
        player.0.key_press(Key::F3);
        player.0.run_steps(3);
        assert!(player.sees(words), "{words}");
    }
    player.0.key_press(Key::J);
    player.0.run_steps(2);
    assert!(player.is::<More>());
    player.press("Finale");
    player.0.run_steps(390);
    assert!(player.is::<Finale>());
    player.0.run_steps(15);
    assert!(player.is::<More>());
}

#[test]
fn winning_a_survival_plays_the_finale_and_then_the_results() {
    let (files, mut launch) = (Rc::<Memory>::default(), launch());
    // The rival's car is far too slow.
    let comet = switchback_content::load_car(&*files, "comet").unwrap();
    let text = comet.text().replace("top_speed = ", "top_speed = 6 # ");
    files.write("slow.toml".as_ref(), text.as_bytes()).unwrap();
    let entry = &mut launch.entry;
    (entry.mode, entry.cars, entry.drivers) =
        (Mode::Survival, 2, Skill::levels().take(1).collect());
    (entry.garage, entry.own_car) = (
        vec![switchback_content::load_car(&*files, "slow.toml").unwrap()],
        Some(comet),
    );
    let mut player = Player::start(files, launch, [1280.0, 720.0], FRAME);
    player.press("Survival");
    player.press("Race");
    player.drive();
    assert!(player.is::<Finale>());
    player.0.run_steps(5);
    player.press("Skip");
    assert!(player.is::<Results>());
}

#[test]
fn a_scene_is_laid_out_keyed_shot_scrubbed_undone_and_found_again() {
    let files = Rc::<Memory>::default();
    let mut player = Player::new(&files);
    player.press("More");
    player.press("Director");
    player.press("A new scene, row 1");
    for at in [
        [300.0, 450.0],
        [500.0, 300.0],
        [750.0, 420.0],
        [1000.0, 280.0],
    ] {
        player.tap(at);
    }
    player.press("Plan");
    let ruler = player.0.get_by_label("Timeline").rect();
    player.drag(&[
        [100.0, ruler.top() + 10.0],
        [400.0, ruler.top() + 10.0],
        [640.0, ruler.top() + 10.0],
    ]);
    assert!((screen(&player).director.time() - 7.5).abs() < 0.05);

    for label in [
        "Speed",
        "Speed down",
        "Speed down",
        "Done",
        "Crowd",
        "People up",
        "Done",
        "Crane",
        "Rise up",
    ] {
        player.press(label);
    }
    let before = screen(&player).director.scene().clone();
    assert_eq!(
        (
            before.keys[1].time,
            before.keys[1].speed,
            before.audience.count
        ),
        (7.5, 14.0, 10)
    );
    assert_eq!(
        (
            before.shots[1].rig,
            before.shots[1].rise,
            before.layout.points.len()
        ),
        (CameraRig::Crane, 11.0, 4)
    );
    player.tap([700.0, 250.0]);
    assert_ne!(
        screen(&player).director.scene().shots[1].at,
        before.shots[1].at
    );
    let block = player.0.get_by_label("Shot 2: Crane").rect().center();
    player.drag(&[0.0, 20.0, 100.0, 180.0].map(|by| [block.x - by, block.y]));
    assert!(screen(&player).director.scene().shots[1].time < 6.0);
    player.press("Undo");
    player.press("Undo");
    assert_eq!(*screen(&player).director.scene(), before);

    player.press("Lens");
    let take = &screen(&player).director.lens().unwrap().take;
    assert_eq!(
        player.game().viewports(1.8)[0].camera.eye,
        take.frame(screen(&player).director.time()).eye
    );
    player.press("Save");
    player.press("Length up");

    // It is opened again with no goodbye, as after a crash.
    let mut player = Player::new(&files);
    player.press("More");
    player.press("Director");
    assert_eq!(screen(&player).director.scene().seconds, 16.0);
    player.press("Undo");
    assert!(screen(&player).is_saved(player.cx()) && *screen(&player).director.scene() == before);
}
