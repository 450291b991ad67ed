//! Tracks, scenes and settings, under two tabs, double taps and full storage.

use super::*;
use switchback_content::back_up;
use switchback_content::saves::{SceneFile, SimulatedBrowser, SimulatedTab, TrackFile};
use switchback_content::storage::StorageFault;

use switchback_track::{Code, Layout};

/// Each saved track's name and number of points, in order of file.
fn saved(files: &dyn Files) -> Vec<(String, usize)> {
    let read = |mut file: TrackFile| file.open(files).unwrap().saved;
    TrackFile::all(files)
        .into_iter()
        .filter_map(read)
        .map(|layout| (layout.name, layout.points.len()))
        .collect()
}

fn names(files: &dyn Files) -> Vec<String> {
    saved(files).into_iter().map(|track| track.0).collect()
}

/// A built-in track under another name.
fn friends_track(name: &str) -> Layout {
    let mut layout = load_track(&Memory::default(), "eight")
        .unwrap()
        .layout()
        .clone();
    layout.set_name(name);
    layout
}

fn tab(browser: &SimulatedBrowser) -> (Player, SimulatedTab) {
    let tab = browser.open_tab();
    (Player::on(Rc::new(tab.files())), tab)
}

fn sync(player: &mut Player, tab: &SimulatedTab) {
    tab.sync();
    player.0.run_steps(2);
}

#[test]
fn a_blank_editor_claims_no_name_so_a_friends_track_of_that_name_opens_and_stays() {
    let files: Rc<Memory> = Rc::default();
    let mut player = Player::new(&files);
    player.press("Editor");
    player.press("Exit");
    let theirs = friends_track("My track");
    player.send([Event::Paste(
        Code::Track(switchback_track::Track::new(theirs.clone()).unwrap()).to_string(),
    )]);
    player.go_home();
    player.press_all(&["Editor", "Tracks", "Open"]);
    assert_eq!(*player.editor().draft().layout(), theirs);
    for label in ["Tracks", "New"] {
        player.press(label);
    }
    TAPS.into_iter().for_each(|at| player.tap(at));
    player.press("Save");
    let mine = ("My track".to_owned(), 5);
    assert_eq!(
        saved(&*files),
        [mine, ("My track".to_owned(), theirs.points.len())]
    );
}

#[test]
fn a_new_track_and_a_new_scene_in_each_of_two_tabs_are_all_kept() {
    let files: Rc<Memory> = Rc::default();
    let mut tabs = [Player::new(&files), Player::new(&files)];
    tabs.iter_mut().for_each(|player| player.press("Editor"));
    for (player, count) in tabs.iter_mut().zip([4, 5]) {
        TAPS[..count].iter().for_each(|&at| player.tap(at));
        for label in ["Save", "Exit", "More", "Director", "A new scene, row 1"] {
            player.press(label);
        }
    }
    for (player, count) in tabs.iter_mut().zip([3, 4]) {
        TAPS[..count].iter().for_each(|&at| player.tap(at));
        player.press("Save");
    }
    let mut tracks: Vec<usize> = saved(&*files).iter().map(|track| track.1).collect();
    let points = |mut file: SceneFile| {
        file.open(&*files)
            .unwrap()
            .saved
            .unwrap()
            .layout
            .points
            .len()
    };
    let mut scenes: Vec<usize> = SceneFile::all(&*files).into_iter().map(points).collect();
    tracks.sort_unstable();
    scenes.sort_unstable();
    assert_eq!((tracks, scenes), (vec![4, 5], vec![3, 4]));
}

#[test]
fn a_double_tap_deletes_one_track_which_leaves_the_menus_and_can_be_brought_back() {
    let files: Rc<Memory> = Rc::default();
    TrackFile::new()
        .save(&*files, &friends_track("Other"))
        .unwrap();
    let mut player = Player::new(&files);
    player.draw();
    player.press("Save");
    player.press("Tracks");
    let delete = player.0.get_by_label("Delete").rect().center();
    (0..2).for_each(|_| player.tap(delete.into()));
    assert_eq!(names(&*files), ["Other"]);
    player.press("Undo");
    assert_eq!(names(&*files), ["My track", "Other"]);

    for label in ["Delete", "Back", "Exit", "Quick race", "Page: 1 of 3"] {
        player.press(label);
    }
    assert!(player.sees("Track 17: Other") && !player.sees("My track"));
    let mut player = Player::new(&files);
    for label in ["More", "Tracks", "Deleted", "My track, row 1"] {
        player.press(label);
    }
    assert_eq!(saved(&*files)[0], ("My track".to_owned(), 5));
}

#[test]
fn a_name_that_is_being_typed_survives_a_pinch() {
    let files: Rc<Memory> = Rc::default();
    let mut player = Player::new(&files);
    player.draw();
    player.type_name("Ρίο Перевал");
    let (view, fingers) = (player.editor().orbit, [[600.0, 400.0], [700.0, 400.0]]);
    player.send([
        touch(0, TouchPhase::Start, fingers[0]),
        Event::PointerMoved(fingers[0].into()),
        touch(1, TouchPhase::Start, fingers[1]),
    ]);
    player.send([touch(1, TouchPhase::Move, [800.0, 400.0])]);
    player.send([
        touch(1, TouchPhase::End, [800.0, 400.0]),
        touch(0, TouchPhase::End, fingers[0]),
    ]);
    assert!(player.editor().orbit.distance < 0.6 * view.distance);
    player.press("Save");
    assert_eq!(names(&*files), ["Ρίο Перевал"]);
}

#[test]
fn saved_is_said_only_once_it_is_true_and_a_full_store_offers_the_track_as_a_file() {
    let browser = SimulatedBrowser::default();
    let (mut player, tab) = tab(&browser);
    player.draw();
    browser.set_fault(Some(StorageFault::Full));
    player.press("Save");
    assert!(!player.sees("Saved"));
    sync(&mut player, &tab);
    assert!(!player.sees("Saved") && player.sees("Not saved. This device's storage is full."));
    player.press("Download");
    let (name, bytes) = player.1.take().downloads.remove(0);
    assert_eq!(
        (&*name, &Layout::from_toml(&bytes).unwrap()),
        ("my-track.toml", player.editor().draft().layout())
    );

    browser.set_fault(None);
    player.press("Save");
    sync(&mut player, &tab);
    assert!(player.sees("Saved"));
    assert_eq!(names(&browser.stored()), ["My track"]);
}

#[test]
fn a_save_that_failed_and_is_tried_again_keeps_what_another_tab_saved_meanwhile() {
    let browser = SimulatedBrowser::default();
    let (mut first, first_tab) = tab(&browser);
    first.draw();
    first.press("Save");
    sync(&mut first, &first_tab);
    browser.set_fault(Some(StorageFault::Full));
    first.type_name("First");
    first.press("Save");
    sync(&mut first, &first_tab);

    browser.set_fault(None);
    let (mut second, second_tab) = tab(&browser);
    second.press("Editor");
    second.type_name("Second");
    second.press("Save");
    sync(&mut second, &second_tab);
    first.press("Save");
    sync(&mut first, &first_tab);
    let mut kept = names(&browser.stored());
    kept.sort();
    assert_eq!(kept, ["First", "Second"]);
}

#[test]
fn a_draft_that_a_full_disk_refused_is_offered_again_on_leaving_and_written_once_there_is_room() {
    let disk = Rc::new(SmallDisk::default());
    let mut player = Player::on(disk.clone());
    disk.is_full.set(true);
    player.draw();
    player.press("Exit");
    assert!(player.sees("not being kept") && player.sees("Download"));
    disk.is_full.set(false);
    player.press("Editor");
    player.press("Tracks");
    assert!(player.sees("Track 1: My track") && disk.saved("drafts").len() == 1);
}

#[test]
fn an_old_draft_does_not_undo_an_edit_that_was_made_to_its_file_by_hand() {
    let files: Rc<Memory> = Rc::default();
    let mut player = Player::new(&files);
    player.draw();
    player.press("Save");
    player.press("Reverse");
    let unsaved = player.editor().draft().layout().clone();
    drop(player);
    let path = Path::new("tracks/my-track.toml");
    let text = String::from_utf8(files.read(path).unwrap()).unwrap();
    files
        .write(path, text.replace("My track", "By hand").as_bytes())
        .unwrap();

    let mut player = Player::new(&files);
    player.press("Editor");
    assert!(player.sees("Both are kept"));
    player.press("All widths up");
    player.press("Save");
    assert_eq!(names(&*files), ["By hand"]);
    let mut copy = TrackFile::named(&*files, "my-track-2.toml").unwrap();
    assert_eq!(copy.open(&*files).unwrap().draft, Some(unsaved));
    assert!(
        !String::from_utf8(files.read(path).unwrap())
            .unwrap()
            .contains("CRC")
    );
}

#[test]
fn a_track_that_another_tab_has_deleted_leaves_this_ones_menus() {
    let files: Rc<Memory> = Rc::default();
    let mut player = Player::new(&files);
    player.draw();
    player.press("Save");
    player.press("Exit");
    let mut other = Player::new(&files);
    for label in ["More", "Tracks", "Delete"] {
        other.press(label);
    }
    player.press("Quick race");
    assert_eq!(player.focus(), "Track 1: Clover Meadow");
    player.press("Page: 1 of 3");
    player.expect("Track 17: Clover Meadow Classic");
}

/// A backup with a track, and settings in miles.
fn friends_backup() -> Vec<u8> {
    let files = Memory::default();
    TrackFile::new()
        .save(&files, &friends_track("Theirs"))
        .unwrap();
    files
        .write("settings.toml".as_ref(), b"version = 1\nmiles = true\n")
        .unwrap();
    back_up(&files).unwrap()
}

#[test]
fn a_restore_into_full_storage_is_not_called_restored() {
    let browser = SimulatedBrowser::default();
    let (mut player, tab) = tab(&browser);
    browser.set_fault(Some(StorageFault::Full));
    player.drop_file("opened/backup.zip", &friends_backup());
    assert!(!player.sees("Restored"));
    sync(&mut player, &tab);
    assert!(!player.sees("Restored") && player.sees("was not restored") && player.sees("Download"));
}

#[test]
fn a_friends_backup_brings_their_tracks_and_their_settings_only_when_asked() {
    let files: Rc<Memory> = Rc::default();
    let mut player = Player::new(&files);
    for label in ["Settings", "Ghost: On", "Back"] {
        player.press(label);
    }
    player.drop_file("backup.zip", &friends_backup());
    let settings = |files: &Rc<Memory>| {
        let settings = Player::new(files).cx().settings.clone();
        (settings.ghost, settings.miles)
    };
    assert!(player.sees("1 added") && player.sees("Your own settings were kept"));
    assert_eq!(settings(&files), (false, false));
    player.press("Use its settings");
    assert!(player.cx().settings.miles);
    assert_eq!(
        (settings(&files), names(&*files)),
        ((true, true), vec!["Theirs".to_owned()])
    );
}

#[test]
fn comments_in_a_track_and_unknown_keys_in_the_settings_outlast_an_edit() {
    let files: Rc<Memory> = Rc::default();
    let track = format!("# By Ada\n{}# The end\n", friends_track("Noted").to_toml());
    let settings = "version = 1\nediting = 'noted.toml'\n\n[bindings]\nwheel = 'G29' # later\n";
    files
        .write("tracks/noted.toml".as_ref(), track.as_bytes())
        .unwrap();
    files
        .write("settings.toml".as_ref(), settings.as_bytes())
        .unwrap();
    let mut player = Player::new(&files);
    for label in [
        "Editor",
        "All widths up",
        "Save",
        "Exit",
        "Settings",
        "Keys",
        "Drift: X",
    ] {
        player.press(label);
    }
    player.click(Source::Key(Key::N));
    let text = |path: &str| String::from_utf8(files.read(path.as_ref()).unwrap()).unwrap();
    let (edited, settings) = (text("tracks/noted.toml"), text("settings.toml"));
    assert!(
        edited != track && edited.starts_with("# By Ada\n") && edited.ends_with("# The end\n"),
        "{edited}"
    );
    assert!(
        settings.contains("wheel = 'G29' # later") && settings.contains("drift = \"N\""),
        "{settings}"
    );
}

#[test]
fn a_car_whose_model_is_lost_fails_the_export_and_the_rest_is_offered() {
    let files: Rc<Memory> = Rc::default();
    let car = switchback_content::load_car(&*files, "flea").unwrap();
    files
        .write(
            "cars/a.toml".as_ref(),
            car.text().replace("\"flea\"", "'lost.glb'").as_bytes(),
        )
        .unwrap();
    TrackFile::new()
        .save(&*files, &friends_track("Mine"))
        .unwrap();
    let mut player = Player::new(&files);
    player.press("More");
    player.press("Export all");
    assert!(player.sees("lost.glb") && player.1.borrow().downloads.is_empty());
    player.press("Export the rest");
    let other: Rc<Memory> = Rc::default();
    Player::new(&other).drop_file("backup.zip", &player.1.take().downloads[0].1);
    assert_eq!(names(&*other), ["Mine"]);
}

#[test]
fn no_stored_file_stops_the_game_from_starting() {
    let car = switchback_content::load_car(&Memory::default(), "flea").unwrap();
    let car = car
        .text()
        .replace("\"Flea\"", "'Gnat'")
        .replace("\"flea\"", "'gnat.glb'");
    let files: Rc<Memory> = Rc::default();
    let settings = "version = 1\ncar = 'Gnat'\nediting = 'a.toml'\ndirecting = 'a.toml'\n";
    files
        .write("settings.toml".as_ref(), settings.as_bytes())
        .unwrap();
    files
        .write("cars/gnat.toml".as_ref(), car.as_bytes())
        .unwrap();
    for path in [
        "cars/gnat.glb",
        "tracks/a.toml",
        "scenes/a.toml",
        "records/progress.toml",
        "ghosts/a.replay",
        "replays/a.replay",
        "pieces/a/pieces.toml",
        "deleted/a.toml",
    ] {
        files.write(path.as_ref(), b"\xff\0 not this").unwrap();
    }
    let mut player = Player::new(&files);
    assert!(player.sees("gnat.glb"));
    for label in [
        "Replays", "Back", "Editor", "Tracks", "Deleted", "Back", "Back", "Exit", "More",
        "Director", "Back", "Back",
    ] {
        player.press(label);
    }
    player.race("Quick race");
    assert_eq!(player.play().own().car().spec().name(), "Comet");
}
