//! There is always a way on and a way back.

use super::*;
use switchback_content::rules::Cup;
use switchback_content::saves::Progress;
use switchback_content::saves::Record;

fn director(player: &Player) -> &DirectorScreen {
    player.screen().unwrap()
}

#[test]
fn back_goes_one_screen_back_by_the_browsers_button_and_by_the_screens_own() {
    let check = |way: &dyn Fn(&mut Player), button: &str, beneath: &str| {
        for is_browsers in [true, false] {
            let mut player = Player::new(&Rc::default());
            way(&mut player);
            if is_browsers {
                player.back()
            } else {
                player.press(button)
            }
            assert_eq!(player.screen_name(), beneath, "{button}");
        }
    };
    check(
        &|player| player.press_all(&["More", "Director"]),
        "Back",
        "More",
    );
    check(
        &|player| player.press_all(&["More", "Director", "A new scene, row 1"]),
        "Exit",
        "SceneList",
    );
    check(
        &|player| player.press_all(&["More", "Director", "A new scene, row 1", "Scenes"]),
        "Back",
        "DirectorScreen",
    );
    check(
        &|player| {
            player.press_all(&["Editor", "Tracks"]);
            player.drop_file("lap.csv", AMBIGUOUS_CSV);
        },
        "Back",
        "TrackList",
    );
    check(
        &|player| player.race_party([0, 1], [0, 0]),
        "Back to party",
        "PartyLobby",
    );

    let mut player = Player::new(&Rc::default());
    player.press_all(&["Garage", "Playground"]);
    player.back();
    assert!(player.is::<GarageScreen>());
    player.back();
    player.race("Quick race");
    for name in ["Pause", "Venues", "Title", "Title"] {
        player.back();
        assert_eq!(player.screen_name(), name);
    }
}

#[test]
fn a_cup_under_way_shows_its_points_and_can_be_started_again() {
    let files = Rc::<Memory>::default();
    let mut player = Player::new(&files);
    player.press_all(&["Career", "Sunday Cup. Easy rivals"]);
    player.drive();
    let run = || Progress::load(&*files).unwrap().run(&Cup::ALL[0]);
    let points = t!("cup-points", points = run().points(0, run().player()));

    let mut player = Player::new(&files);
    player.press("Career");
    player.expect(&format!("Sunday Cup. {points}, "));
    player.press("Sunday Cup: Standings");
    player.expect(&format!("You, {points}"));
    player.press_all(&["Start again", "Cancel"]);
    assert_eq!(run().round(), 1);
    let mut other_tab = Player::new(&files);
    other_tab.press_all(&["Career", "Sunday Cup: Standings"]);
    player.press_all(&["Start again", "Give them up"]);
    assert_eq!(run().round(), 0);
    other_tab.press("Next race");
    assert!(other_tab.play().race().road() == player.play().race().road());
    player.skip_flyover();
    player.drive();
    assert_eq!(run().round(), 1);
}

#[test]
fn a_player_who_stops_touching_is_paused_and_not_scored() {
    let files = Rc::<Memory>::default();
    let mut player = Player::new(&files);
    player.press_all(&["Career", "Sunday Cup. Easy rivals"]);
    player.rest(0, [900.0, 400.0], 150);
    player.0.run_steps(4000);
    assert!(player.is::<Pause>());
    assert_eq!(
        Progress::load(&*files).unwrap().run(&Cup::ALL[0]).round(),
        0
    );
    player.press("Resume");
    player.drive();
}

#[test]
fn cars_scenes_sets_and_replays_are_renamed_deleted_and_brought_back() {
    let files = with_own_set();
    let mut player = Player::new(&files);
    player.race("Time trial");
    player.drive();
    player.go_home();
    player.press_all(&["Garage", "Playground", "Body mass up", "Save"]);
    player.go_home();
    player.press_all(&["More", "Director", "A copy of the finale, row 2", "Save"]);
    player.go_home();
    player.press_all(&["Sprint", "Pieces: Built in", "Back"]);

    for (way, shown) in [
        (&["Garage", "Your cars"][..], "Car: Treasure"),
        (&["Sprint", "Your sets"], "Pieces: Treasure"),
        (&["Replays", "Rename or delete"], "Treasure, row 1"),
        (
            &["More", "Director", "Scenes", "Rename or delete"],
            "Treasure, row 3",
        ),
    ] {
        let mut player = Player::new(&files);
        player.press_all(way);
        let row = player
            .labels()
            .into_iter()
            .find(|label| label.ends_with(", row 1") && !label.starts_with("On "));
        player.press(&row.unwrap());
        player.type_name("Treasure");
        player.press_all(&["Rename", "Back"]);
        player.expect(shown);

        let mut player = Player::new(&files);
        player.press_all(&way[..way.len() - 1]);
        player.expect(shown);
        player.press_all(&[way[way.len() - 1], "Treasure, row 1", "Delete"]);
        player.expect("You have none of your own");
        player.press("Back");
        assert!(!player.sees("Treasure"), "{way:?}");
        player.press_all(&[way[way.len() - 1], "Deleted", "Treasure, row 1"]);
        assert!(
            player.is::<Belongings>() && player.sees("Treasure, row 1"),
            "{way:?}"
        );
    }
}

#[test]
fn damaged_settings_are_reset_from_the_notice_or_the_settings_and_are_not_lost() {
    const DAMAGED: &[u8] = b"version = 1\nghost = maybe";
    for way in [
        &["Reset settings", "Settings"][..],
        &["Settings", "Reset settings"],
    ] {
        let files = Rc::<Memory>::default();
        files.write("settings.toml".as_ref(), DAMAGED).unwrap();
        let mut player = Player::new(&files);
        player.press_all(way);
        player.press("Ghost: On");
        assert!(!player.sees("Reset") && !Player::new(&files).cx().settings.ghost);
        let aside = files.saved("replaced");
        assert_eq!(files.read(&aside[0]).unwrap(), DAMAGED);
    }
}

#[test]
fn the_director_hides_its_tools_shows_a_new_shot_and_strands_none() {
    let mut player = Player::on_phone(&Rc::default());
    player.press_all(&[
        "More",
        "Director",
        "A copy of the finale, row 2",
        "Lens",
        "Watch",
    ]);
    assert_eq!(
        player
            .labels()
            .into_iter()
            .filter(|label| label != "Scene")
            .collect::<Vec<_>>(),
        ["Show the tools"]
    );
    player.0.run_steps(130);
    player.rest(0, [400.0, 200.0], 0);
    if player.sees("Pause") {
        player.press("Pause");
    }

    let eye = |player: &Player| player.game().viewports(1.8)[0].camera.eye;
    let before = eye(&player);
    player.press("Crane");
    assert!(eye(&player).distance(before) > 1.0);

    player.press("Done");
    let shots = director(&player).director.scene().shots.len();
    player.rest(0, player.find("Length down"), 40);
    let scene = director(&player).director.scene();
    assert!(
        scene.seconds < 6.0 && scene.shots.len() == shots,
        "{}",
        scene.seconds
    );
    assert!(scene.shots.iter().all(|shot| shot.time < scene.seconds));
    assert!(scene.keys.iter().all(|key| key.time <= scene.seconds));
}
