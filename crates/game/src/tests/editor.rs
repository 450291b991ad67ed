use super::*;
use switchback_content::list_pieces;
use switchback_track::Layout;

fn layout(player: &Player) -> Layout {
    player.editor().draft().layout().clone()
}

fn drawn(files: &Rc<Memory>) -> Player {
    let mut player = Player::new(files);
    player.draw();
    player
}

#[test]
fn five_taps_are_undone_redone_saved_reopened_and_lapped() {
    let files = Rc::default();
    let mut player = drawn(&files);
    let five = layout(&player);
    assert_eq!(five.points.len(), 5);
    player.press("Undo");
    player.press("Undo");
    assert_eq!(layout(&player).points, five.points[..3]);
    player.press("Redo");
    player.0.key_press_modifiers(Modifiers::COMMAND, Key::Y);
    player.0.run_steps(30);
    assert_eq!(layout(&player), five);
    assert!(player.sees("Gold 0:"), "the rival's lap sets the medals");

    player.type_name("../Fünf <taps>");
    player.press("Save");
    assert_eq!(files.saved("tracks"), [Path::new("tracks/fünf-taps.toml")]);
    assert!(files.saved("drafts").is_empty());

    let mut player = Player::new(&files);
    player.press("Editor");
    player.press("Tracks");
    player.press("New");
    player.press("Tracks");
    player.press("Track 1: ../Fünf <taps>");
    assert_eq!(layout(&player).points, five.points);
    player.drag(&[[640.0, 380.0], [700.0, 400.0]]);
    let view = player.editor().orbit;
    player.press("Drive");
    assert!(player.drive() > 10.0);
    assert_eq!(player.play().own().car().lap_times().len(), 1);
    player.press("Back to editor");
    assert_eq!(player.editor().orbit, view);
    player.press("Exit");
    player.press("Quick race");
    assert!(player.sees("Track 17: ../Fünf <taps>"));
}

#[test]
fn a_draft_survives_a_crash_and_undo_then_goes_back_to_what_was_saved() {
    let files = Rc::default();
    let mut player = drawn(&files);
    let unsaved = layout(&player);
    player = Player::new(&files);
    player.press("Editor");
    assert_eq!(layout(&player), unsaved);

    player.press("Save");
    player.press("Reverse");
    let reversed = layout(&player);
    player = Player::new(&files);
    player.press("Editor");
    assert_eq!(layout(&player), reversed);
    player.press("Undo");
    assert_eq!(layout(&player), unsaved);
}

#[test]
fn a_drag_is_one_step_a_tap_on_the_road_inserts_and_a_problem_has_a_fix() {
    let mut player = drawn(&Rc::default());
    let before = layout(&player);
    player.drag(&[TAPS[2], [1100.0, 300.0], [1250.0, 190.0]]);
    assert!(layout(&player).points[2].position.x > before.points[2].position.x + 100.0);
    player.press("Fix problem 1: Too tight");
    assert!(!player.sees("problem"));
    player.press("Undo");
    player.press("Undo");
    assert_eq!(layout(&player), before);

    player.tap([640.0, 570.0]);
    player.press("Height up");
    player.press("Tarmac");
    let point = layout(&player).points[1];
    assert_eq!((point.position.y, point.surface.name()), (1.0, "dirt"));
    player.press("Delete");
    assert_eq!(layout(&player), before);
}

#[test]
fn one_stroke_draws_a_lap_and_taps_that_make_no_road_still_drive() {
    let mut player = Player::new(&Rc::default());
    player.press("Editor");
    let ring: Vec<[f32; 2]> = (0..=60_u8)
        .map(|step| libm::sincosf(f32::from(step) / 9.6))
        .map(|(x, y)| [640.0 + 300.0 * x, 380.0 + 170.0 * y])
        .collect();
    player.drag(&ring);
    assert!(layout(&player).closed && player.editor().review().passes());
    player.press("Undo");
    [[200.0, 400.0], [640.0, 380.0], [1100.0, 400.0]]
        .into_iter()
        .for_each(|at| player.tap(at));
    assert!(player.screen::<EditorScreen>().unwrap().track().is_err());
    player.press("Drive");
    assert!(player.drive() > 10.0);
}

#[test]
fn two_fingers_pinch_and_twist_and_move_no_point() {
    let mut player = drawn(&Rc::default());
    let (before, view) = (layout(&player), player.editor().orbit);

    // The first finger is the pointer too, and starts to drag a point.
    let pointer = |pressed| Event::PointerButton {
        pos: TAPS[3].into(),
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    player.send([
        touch(0, TouchPhase::Start, TAPS[3]),
        Event::PointerMoved(TAPS[3].into()),
        pointer(true),
        touch(0, TouchPhase::Move, [640.0, 260.0]),
        Event::PointerMoved([640.0, 260.0].into()),
    ]);
    assert_ne!(layout(&player), before);
    player.send([
        touch(0, TouchPhase::Move, TAPS[3]),
        Event::PointerMoved(TAPS[3].into()),
    ]);
    player.send([touch(1, TouchPhase::Start, [740.0, 230.0])]);
    player.send([touch(1, TouchPhase::Move, [760.0, 390.0])]);
    player.send([
        touch(1, TouchPhase::End, [760.0, 390.0]),
        touch(0, TouchPhase::End, TAPS[3]),
        pointer(false),
    ]);
    let now = player.editor().orbit;
    assert!(
        (view.distance / now.distance - 2.0).abs() < 0.05 && now.yaw > 0.5,
        "{now:?}"
    );
    assert_eq!(layout(&player), before);
}

#[test]
fn tracks_are_copied_and_deleted_and_a_damaged_one_is_named_and_left_alone() {
    let files: Rc<Memory> = Rc::default();
    files
        .write("tracks/my-track.toml".as_ref(), b"version = 9")
        .unwrap();
    let mut player = drawn(&files);
    player.press("Save");
    player.press("Tracks");
    player.press("Copy");
    assert_eq!(files.saved("tracks").len(), 3);
    player.press("Delete");
    assert_eq!(files.saved("deleted"), [Path::new("deleted/my-track-copy")]);
    player.press("Track 2: my-track.toml");
    player.press("Open");
    assert!(player.sees("my-track.toml: line 1: this is format version 9"));
    assert_eq!(
        files.read("tracks/my-track.toml".as_ref()).unwrap(),
        b"version = 9"
    );
}

#[test]
fn a_link_is_copied_and_a_friend_who_pastes_it_gets_the_track_or_the_road() {
    let files: Rc<Memory> = Rc::default();
    files
        .write(
            "settings.toml".as_ref(),
            b"version = 1\nsite = 'example.org/play/' # mine\n",
        )
        .unwrap();
    let mut maker = drawn(&files);
    let link = maker.copy("Share");
    assert!(link.starts_with("https://example.org/play/#sb2"));
    assert!(
        String::from_utf8(files.read("settings.toml".as_ref()).unwrap())
            .unwrap()
            .contains("# mine")
    );

    let mut friend = Player::new(&Rc::default());
    friend.send([Event::Paste(format!(
        " {}\r\n {}\n",
        &link[..50],
        &link[50..]
    ))]);
    let track = maker.screen::<EditorScreen>().unwrap().track().unwrap();
    assert!(friend.play().race().road() == track.road());
    friend.go_home();
    friend.send([Event::Paste(link[..60].into())]);
    assert!(friend.sees("damaged or cut short"));

    maker.press("Exit");
    maker.press("Survival");
    friend.send([Event::Paste(maker.copy("Copy code"))]);
    maker.press("Race");
    assert!(friend.play().own().car().lives().is_some());
    assert!(friend.play().race().road() == maker.play().race().road());
}

#[test]
fn a_shared_result_opens_on_a_friends_grid_with_its_time_to_beat() {
    let mut player = Player::new(&Rc::default());
    player.race("Time trial");
    let time = player.drive();
    let link = player.copy("Share");

    let files: Rc<Memory> = Rc::default();
    let mut friend = Player::new(&files);
    friend
        .cx_mut()
        .change_race(crate::app::lobby::Change::Laps(2))
        .unwrap();
    friend.follow(&link);
    assert!(matches!(friend.play().mark, Some(Mark::Time(mark)) if (mark - time).abs() < 0.001));
    assert!((friend.drive() - time).abs() < 0.2 && friend.sees("them"));
    assert!(
        files.saved("tracks").is_empty(),
        "a built-in track is not copied"
    );
    friend.press("Next track");
    assert_eq!(friend.play().mark, None);
}

#[test]
fn a_dropped_car_joins_the_garage_once_with_its_model() {
    let files: Rc<Memory> = Rc::default();
    let car = switchback_content::load_car(&*files, "flea").unwrap();
    let text = car
        .text()
        .replace("\"Flea\"", "'Gnat'")
        .replace("\"flea\"", "'art/body.glb'");
    files
        .write(
            "art/body.glb".as_ref(),
            &std::fs::read("../content/assets/models/flea.glb").unwrap(),
        )
        .unwrap();
    let mut player = Player::new(&files);
    (0..2).for_each(|_| player.drop_file("mine.toml", text.as_bytes()));
    assert!(player.sees("Car: Gnat"));
    assert_eq!(
        files.saved("cars"),
        ["cars/gnat.glb", "cars/gnat.toml"].map(Path::new)
    );
}

#[test]
fn a_dropped_circuit_that_is_ambiguous_is_asked_about_and_a_dropped_model_joins_a_set() {
    let files: Rc<Memory> = Rc::default();
    let mut player = Player::new(&files);
    player.drop_file("lap.csv", AMBIGUOUS_CSV);
    player.press("Latitude, then longitude, row 2");
    // At 60° north a degree of longitude is 55.8 km, and one of latitude 111.4 km.
    let length = player
        .screen::<EditorScreen>()
        .unwrap()
        .track()
        .unwrap()
        .road()
        .length();
    assert!(
        (length / (2.0 * (446.4 + 222.8)) - 1.0).abs() < 0.015,
        "{length}"
    );

    player.drop_file("bend.glb", &corner_piece());
    assert!(files.saved("pieces").is_empty(), "a preview writes nothing");
    player.press("Weight: 1");
    player.press("Add to set");
    let pieces = list_pieces(&*files, "pieces/my-set-1".as_ref()).unwrap();
    assert_eq!((pieces[0].name(), pieces[0].weight()), ("bend", 2.0));
}
