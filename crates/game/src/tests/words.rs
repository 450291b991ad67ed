//! Words and settings that suit a phone.

use super::*;

/// What only a developer or a command line has a use for.
fn jargon(text: &str) -> Option<&str> {
    let is_jargon = |word: &&str| {
        let is_key = word.contains('_') || word.contains('`');
        let is_path = word.contains('\\') || word.starts_with('/') || word.contains("s/");
        word.starts_with("--") || is_key || is_path || word.contains("F3") || word.contains("EOCD")
    };
    let phrase = ["on the window", "folder"]
        .into_iter()
        .find(|phrase| text.contains(phrase));
    phrase.or(text.split_whitespace().find(is_jargon))
}

#[test]
fn no_message_names_a_flag_a_folder_a_key_of_a_file_or_a_debug_key() {
    let messages = include_str!("../../locales/en.ftl")
        .lines()
        .filter(|line| !line.starts_with('#'));
    for line in messages {
        let text = line.split_once(" = ").map_or(line, |(_, text)| text);
        assert_eq!(jargon(text), None, "{line}");
    }

    let stock = switchback_content::load_car(&Memory::default(), "flea").unwrap();
    let car = |from: &str, to: &str| stock.text().replace(from, to).into_bytes();
    let backup = switchback_content::back_up(&*with_own_set()).unwrap();
    for (name, bytes) in [
        ("cut.zip", backup[..backup.len() / 2].to_vec()),
        ("notes.zip", b"Buy milk".to_vec()),
        ("cars/slow.toml", car("top_speed = ", "top_speed = -1 # ")),
        ("typo.toml", car("top_speed = ", "top_sped = ")),
        ("lost.toml", car("\"flea\"", "'arts/body.glb'")),
        ("words.csv", b"name,age\nAnn,3\nBo,4".to_vec()),
        ("empty.gpx", b"<gpx/>".to_vec()),
        (
            "point.geojson",
            br#"{"type":"Point","coordinates":[1,2]}"#.to_vec(),
        ),
        (
            "sliver.obj",
            b"v 0 0 0\nv 1 0 0\nv 0 0 0.01\nf 1 2 3".to_vec(),
        ),
        ("cut.glb", corner_piece()[..200].to_vec()),
        (
            "track.toml",
            b"version = 1\nname = 'A'\npoints = 3".to_vec(),
        ),
        ("cut.replay", b"nothing".to_vec()),
    ] {
        let mut player = Player::new(&Rc::default());
        player.drop_file(&format!("/home/downloads/{name}"), &bytes);
        let notice = player.cx().notices.shown().filter(|notice| notice.is_fault);
        let text = &notice.unwrap_or_else(|| panic!("{name} opens")).text;
        assert_eq!(jargon(text), None, "{text}");
    }
}

#[test]
fn the_finale_shows_its_figures_only_with_the_debug_panel_and_any_tap_skips_it() {
    for at in [[20.0, 20.0], [422.0, 195.0], [60.0, 310.0]] {
        let mut player = Player::on_phone(&Rc::default());
        player.press_all(&["More", "Finale"]);
        player.0.run_steps(10);
        assert_eq!(player.labels(), ["Skip"]);
        player.rest(0, at, 0);
        assert!(player.is::<More>());
    }
    let mut player = Player::on_phone(&Rc::default());
    player.race("Quick race");
    player.press_all(&["Pause", "Debug panel"]);
    player.go_home();
    player.press_all(&["More", "Finale"]);
    for _ in 0..5 {
        player.expect("All draws");
        player.press("Draws");
    }
}

#[test]
fn a_setting_is_explained_untouched_and_an_amount_stops_at_its_ends() {
    let mut player = Player::on_phone(&Rc::default());
    player.press_all(&["Settings", "Access"]);
    player.expect("Slows the whole race");
    player.press("Game speed: 100%");
    player.expect("Game speed: 100%");
    player.press_all(&["Previous Game speed"; 5]);
    player.expect("Game speed: 50%");
    player.press_all(&["Sound", "Engines: 80%", "Engines: 100%"]);
    player.press_all(&["Previous Music"; 5]);
    assert!(player.sees("Engines: 100%") && player.sees("Music: 0%"));
}

#[test]
fn the_cameras_left_arrow_goes_back() {
    let mut player = Player::on_phone(&Rc::default());
    player.race("Quick race");
    player.press_all(&["Pause", "Camera: Chase", "Previous Camera"]);
    player.press_all(&["Settings", "Camera: Chase", "Previous Camera"]);
    assert_eq!(player.cx().settings.camera, View::Chase);
}
