//! A maker's own rivals: in the field, in the playground, and edited while they race.

use super::*;
use switchback_content::{RivalFile, load_car};

const PAT: &str =
    "# Mine\nversion = 1\nname = 'Pat'\nlevel = 'hard'\ncar = 'barge'\ncolour = '#102030'\n";

fn with_pat() -> Rc<Memory> {
    let files = Rc::<Memory>::default();
    let barge = load_car(&*files, "mammoth")
        .unwrap()
        .renamed("Barge")
        .unwrap();
    files
        .write("cars/barge.toml".as_ref(), barge.text().as_bytes())
        .unwrap();
    files
        .write("rivals/pat.toml".as_ref(), PAT.as_bytes())
        .unwrap();
    files
}

fn edit(files: &Memory, path: &str, from: &str, to: &str) {
    let text = String::from_utf8(files.read(path.as_ref()).unwrap()).unwrap();
    files
        .write(path.as_ref(), text.replace(from, to).as_bytes())
        .unwrap();
}

fn entrant(race: &PresentedRace, slot: usize) -> (String, String) {
    (
        race.livery(slot).name,
        race.race().cars()[slot].spec().name().to_owned(),
    )
}

#[test]
fn an_own_rival_joins_the_field_which_is_picked_car_by_car_and_remembered() {
    let files = with_pat();
    let mut player = Player::new(&files);
    player.press_all(&["Quick race", "Field"]);
    assert!(player.sees("1st driver: Pat") && player.sees("1st car: Barge"));
    player.press_all(&["2nd driver: Hornet", "Previous 3rd car", "Back"]);

    let mut player = Player::new(&files);
    player.race("Quick race");
    let grid = [0, 1, 2].map(|slot| entrant(player.play(), slot));
    let wanted = [("Pat", "Barge"), ("Gecko", "Pepper"), ("Gecko 2", "Barge")];
    assert_eq!(
        grid,
        wanted.map(|(name, car)| (name.to_owned(), car.to_owned()))
    );
    assert_eq!(
        player.play().livery(0).paint,
        switchback_model::Color::hex(0x102030)
    );
    player.drive();
    player.press("Watch replay");
    assert_eq!(entrant(player.play(), 0), grid[0]);

    player.go_home();
    player.press_all(&["Quick race", "Field", "Reset"]);
    player.expect("2nd driver: Hornet");
}

#[test]
fn an_edit_to_any_cars_or_rivals_file_reaches_a_running_race() {
    let files = with_pat();
    let mut player = Player::new(&files);
    player.race("Quick race");
    player.0.key_down(Key::J);
    player.0.run_steps(160);
    let reach = |player: &Player| {
        player
            .play()
            .target(0)
            .unwrap()
            .distance(player.play().body(0).position)
    };
    assert!(reach(&player) < 25.0);

    edit(
        &files,
        "rivals/pat.toml",
        "name = 'Pat'",
        "name = 'Sam'\nlook_ahead = 30",
    );
    player.0.run_steps(8);
    assert!(reach(&player) > 30.0 && entrant(player.play(), 0).0 == "Sam");

    edit(&files, "cars/barge.toml", "\"Barge\"", "\"Tug\"");
    player.0.run_steps(8);
    assert_eq!(entrant(player.play(), 0).1, "Tug");

    edit(&files, "rivals/pat.toml", "look_ahead", "look_away");
    player.0.run_steps(8);
    assert!(player.sees("pat.toml") && player.is::<RaceScreen>());
    edit(&files, "rivals/pat.toml", "look_away", "look_ahead");
    player.0.run_steps(8);
    assert!(!player.sees("pat.toml"));

    // A new start has what the files hold now.
    player.0.key_up(Key::J);
    player.press_all(&["Pause", "Restart"]);
    assert_eq!(entrant(player.play(), 0), ("Sam".into(), "Tug".into()));
}

#[test]
fn a_rival_is_tuned_as_it_drives_and_saved_with_edits_from_elsewhere() {
    let files = with_pat();
    let mut player = Player::new(&files);
    player.press_all(&["Garage", "Your rivals", "Pat, row 2"]);
    player.0.run_steps(40);
    let reach = |player: &Player| {
        let race = player.screen::<RivalTrial>().unwrap().race();
        let car = race.own().car();
        race.target(car.id()).unwrap().distance(car.body().position) - 0.36 * car.body().speed()
    };
    let before = reach(&player);
    player.press_all(&["Driving look ahead up"; 4]);
    assert!(
        (reach(&player) - before - 4.0).abs() < 1.5,
        "{before} and {}",
        reach(&player)
    );
    player.press_all(&["Their skill: Hard", "Car: Barge"]);
    assert_eq!(
        entrant(player.screen::<RivalTrial>().unwrap().race(), 3),
        ("Pat".into(), "Comet".into())
    );

    edit(&files, "rivals/pat.toml", "'Pat'", "'Sam'");
    player.press("Save");
    let saved = RivalFile::read(&*files, "rivals/pat.toml".as_ref()).unwrap();
    assert_eq!(
        (
            saved.spec().name(),
            saved.spec().level(),
            saved.spec().values()[0]
        ),
        ("Sam", "expert", ("look_ahead", 9.0))
    );
    assert!(saved.text().starts_with("# Mine"));
}

#[test]
fn a_rival_is_made_in_the_game_or_dropped_on_it_with_its_car() {
    let (files, theirs) = (Rc::<Memory>::default(), with_pat());
    let mut player = Player::new(&files);
    player.press_all(&["Garage", "Your rivals", "A new rival, row 1"]);
    assert!(player.is::<RivalTrial>() && files.exists("rivals/rival-1.toml".as_ref()));
    let (rival, car) = (
        PAT.replace("'barge'", "'barge.toml'"),
        theirs.read("cars/barge.toml".as_ref()).unwrap(),
    );
    for _ in 0..2 {
        player.drop_files(&[
            ("team/pat.toml", rival.as_bytes()),
            ("team/barge.toml", &car),
        ]);
    }
    assert_eq!(files.saved("rivals").len(), 2);
    files.remove("team/barge.toml".as_ref()).unwrap();
    player.go_home();
    player.race("Quick race");
    assert_eq!(entrant(player.play(), 0), ("Pat".into(), "Barge".into()));
}
