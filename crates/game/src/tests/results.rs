//! Results are stored when they happen, and against what is stored now.

use super::*;
use switchback_content::rules::Cup;
use switchback_content::saves::Record;
use switchback_content::saves::{Progress, SimulatedBrowser};
use switchback_content::{Medal, Replay};

/// Holds one key until the frame in which the car crosses the line.
fn drive_to_the_line(player: &mut Player) -> f64 {
    player.skip_flyover();
    player.0.key_down(Key::J);
    loop {
        player.0.step();
        if let Some(time) = player.play().own().car().finish_time() {
            player.0.key_up(Key::J);
            assert!(player.is::<RaceScreen>());
            return time;
        }
    }
}

/// A replay's file as an earlier release would have written it, with a physics version of 0. That
/// follows the title in the first section, as `docs/formats.md` lays out.
fn under_rules_0(file: &[u8]) -> Vec<u8> {
    let length = u32::from_le_bytes(file[16..20].try_into().unwrap()) as usize;
    let (header, rest) = file[20..].split_at(length);
    let mut header = miniz_oxide::inflate::decompress_to_vec(header).unwrap();
    let after_title = 1 + usize::from(header[0]);
    header[after_title] = 0;
    let header = miniz_oxide::deflate::compress_to_vec(&header, 1);
    let body = [&(header.len() as u32).to_le_bytes(), &header[..], rest].concat();
    [&file[..12], &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

fn rounds(files: &dyn Files) -> usize {
    Progress::load(files).unwrap().run(&Cup::ALL[0]).round()
}

#[test]
fn a_ghost_and_a_medal_are_stored_on_the_line_whatever_happens_next() {
    let files: Rc<Memory> = Rc::default();
    let mut player = Player::new(&files);
    player.race("Time trial");
    let time = drive_to_the_line(&mut player);
    // The first game is still on FINISH!, and may never run another frame.
    let mut later = Player::new(&files);
    assert_eq!(
        later.cx().progress.medal(&later.cx().lobby.entry().track),
        Some(Medal::Bronze)
    );
    later.race("Time trial");
    let ghost = &later.play().ghost().unwrap().replay;
    assert_eq!(
        (ghost.recording().finish, ghost.verify(|_| {})),
        (Some(time), Ok(()))
    );
}

#[test]
fn a_result_that_a_full_disk_refused_is_stored_once_there_is_room() {
    let disk = Rc::new(SmallDisk::default());
    let mut player = Player::on(disk.clone());
    player.race("Time trial");
    disk.is_full.set(true);
    player.drive();
    assert!(player.sees("not stored yet") && disk.saved("ghosts").is_empty());
    disk.is_full.set(false);
    player.0.run_steps(70);
    let medal = Progress::load(&*disk)
        .unwrap()
        .medal(&player.cx().lobby.entry().track);
    assert_eq!(
        (medal, disk.saved("ghosts").len()),
        (Some(Medal::Bronze), 1)
    );
}

#[test]
fn a_cup_race_counts_once_it_is_over_the_line_and_cannot_then_be_started_again() {
    let files: Rc<Memory> = Rc::default();
    let mut player = Player::new(&files);
    player.press("Career");
    player.press("Sunday Cup. Easy rivals");
    drive_to_the_line(&mut player);
    assert_eq!(rounds(&*files), 1);
    player.click(Source::Key(Key::Backspace));
    assert!(player.is::<Results>());
    assert_eq!(rounds(&*files), 1);
}

#[test]
fn a_tab_left_on_the_title_goes_on_to_race_4_after_three_races_in_another() {
    let browser = SimulatedBrowser::default();
    let tabs = [browser.open_tab(), browser.open_tab()];
    let [mut idle, mut busy] = [0, 1].map(|tab| Player::on(Rc::new(tabs[tab].files())));
    busy.press("Career");
    busy.press("Sunday Cup. Easy rivals");
    for _ in 0..3 {
        busy.skip_flyover();
        busy.drive();
        busy.press("Standings");
        busy.press("Next race");
    }
    tabs[1].sync();
    tabs[0].sync();
    let three = Progress::load(&browser.stored()).unwrap().run(&Cup::ALL[0]);
    idle.press("Career");
    idle.expect("Go on to race 4");
    idle.click(Source::Key(Key::Enter));
    idle.skip_flyover();
    idle.drive();
    idle.press("Standings");
    let run = &idle.screen::<Standings>().unwrap().run;
    assert!(run.is_over() && three.round() == 3);
    assert_eq!(run.results()[..3], *three.results());
}

#[test]
fn a_ghost_of_older_rules_is_raced_from_its_poses_and_is_marked() {
    let files: Rc<Memory> = Rc::default();
    let mut player = Player::new(&files);
    player.race("Time trial");
    let time = player.drive();
    let path = &files.saved("ghosts")[0];
    files
        .write(path, &under_rules_0(&files.read(path).unwrap()))
        .unwrap();
    assert!(!Replay::read(&*files, path).unwrap().is_current());

    let mut player = Player::new(&files);
    player.race("Time trial");
    assert!(player.sees("Ghost of older rules"));
    player.drive();
    assert!(
        player
            .play()
            .own()
            .splits()
            .iter()
            .all(|split| split.gap.is_some())
    );
    assert_eq!(
        files.saved("ghosts").len(),
        2,
        "today's drive is kept beside it"
    );

    let mut friend = Player::new(&Rc::default());
    friend.drop_file("old.replay", &files.read(path).unwrap());
    assert!(friend.sees("(rules 0)"));
    friend.press("Race it");
    assert!(friend.sees("Ghost of older rules"));
    assert_eq!(
        friend.play().ghost().unwrap().replay.recording().finish,
        Some(time)
    );
}
