//! Ghosts of the first release, of other rules, and damaged ones.

use crate::{fixture, put, track};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use switchback_content::{
    Entry, Files, Memory, Mode, Replay, best_ghost, load_track, offer_ghost, save_replay,
    saved_replays,
};
use switchback_sim::Tape;
use switchback_track::Track;

pub fn time_trial() -> Entry {
    let mut entry = Entry::new(Track::new(track("A", 0)).unwrap());
    (entry.mode, entry.laps) = (Mode::TimeTrial, 1);
    entry
}

/// A drive by a rival of some level. The harder is the quicker.
pub fn drive(entry: &Entry, level: &str) -> Replay {
    let mut entry = entry.clone();
    entry.drivers = vec![level.parse().unwrap()];
    let mut heat = entry.heat().unwrap();
    let mut tape = Tape::new(heat.race());
    while !heat.race().is_over() {
        heat.step(&[]);
        tape.record(heat.race(), heat.controls());
    }
    tape.finish(heat.race());
    Replay::new(&entry, tape)
}

/// A replay's file, marked as recorded under version 0 of the physics.
fn under_older_rules(replay: &Replay) -> Vec<u8> {
    let bytes = replay.to_bytes(&Memory::default()).unwrap();
    let length = u32::from_le_bytes(bytes[16..20].try_into().unwrap()) as usize;
    let mut header = decompress_to_vec(&bytes[20..][..length]).unwrap();
    let after_title = 1 + usize::from(header[0]);
    header[after_title] = 0;
    let header = compress_to_vec(&header, 1);
    let body = [
        &(header.len() as u32).to_le_bytes(),
        &header[..],
        &bytes[20 + length..],
    ]
    .concat();
    [&bytes[..12], &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

/// The final hash of the race's ghost, and whether that is of today's rules.
pub fn best(files: &dyn Files, entry: &Entry) -> (u64, bool) {
    let ghost = best_ghost(files, entry).unwrap().unwrap();
    (ghost.tape().hash, ghost.is_current())
}

#[test]
fn a_ghost_named_by_the_first_release_is_found_and_gives_way_only_to_a_better() {
    let mut meadow = time_trial();
    meadow.track = load_track(&Memory::default(), "meadow-classic").unwrap();
    let mut sprint = time_trial();
    let code = String::from_utf8(fixture("seed.code")).unwrap();
    sprint
        .take_code(&Memory::default(), code.parse().unwrap())
        .unwrap();
    sprint.cars = 1;
    let sprint_key = format!(
        "{:016x}",
        xxhash_rust::xxh64::xxh64(code.trim().as_bytes(), 0)
    );
    for (entry, name) in [(meadow, "b70e2e521eaffc99-2"), (sprint, &sprint_key)] {
        let [easy, medium, hard] = ["easy", "medium", "hard"].map(|level| drive(&entry, level));
        let files = Memory::default();
        medium
            .write(&files, format!("ghosts/{name}.replay").as_ref())
            .unwrap();
        assert!(!offer_ghost(&files, &easy).unwrap());
        assert_eq!(best(&files, &entry), (medium.tape().hash, true));
        assert!(offer_ghost(&files, &hard).unwrap());
        assert_eq!(best(&files, &entry), (hard.tape().hash, true));
        let names = files.saved("ghosts");
        assert!(names.len() == 1 && names[0].to_string_lossy().contains("road-"));
    }
}

#[test]
fn a_ghost_of_older_rules_is_offered_until_there_is_one_of_todays_and_is_never_lost() {
    let (files, entry) = (Memory::default(), time_trial());
    let [easy, medium, hard] = ["easy", "medium", "hard"].map(|level| drive(&entry, level));
    for (replay, is_new) in [(&hard, true), (&medium, true), (&hard, false)] {
        put(&files, "old.replay", under_older_rules(replay));
        let old = Replay::read(&files, "old.replay".as_ref()).unwrap();
        assert_eq!(offer_ghost(&files, &old).unwrap(), is_new);
    }
    assert_eq!(best(&files, &entry), (hard.tape().hash, false));
    for replay in [&easy, &hard] {
        assert!(offer_ghost(&files, replay).unwrap());
        assert_eq!(best(&files, &entry), (replay.tape().hash, true));
    }
    save_replay(&files, &easy).unwrap();
    let listed = saved_replays(&files);
    let kinds: Vec<bool> = listed.iter().map(|replay| replay.is_best).collect();
    assert_eq!(kinds, [false, true, true, true]);
}

#[test]
fn a_damaged_ghost_is_reported_and_kept_and_hides_no_good_one() {
    let (files, entry) = (Memory::default(), time_trial());
    let replay = drive(&entry, "easy");
    offer_ghost(&files, &replay).unwrap();
    let path = files.saved("ghosts").remove(0);
    files.write(&path, b"SBREPLAY").unwrap();
    assert!(
        best_ghost(&files, &entry)
            .unwrap_err()
            .to_string()
            .contains("damaged")
    );
    assert!(offer_ghost(&files, &replay).unwrap());
    assert_eq!(best(&files, &entry), (replay.tape().hash, true));
    assert_eq!(files.read(&path).unwrap(), b"SBREPLAY");
}
