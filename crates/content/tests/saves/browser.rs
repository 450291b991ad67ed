//! Tabs that store their changes late, in a database that may refuse them.

use crate::cups::{LAST, SECOND, WIN, place, race, run};
use crate::ghosts::{best, drive, time_trial};
use crate::records::Settings;
use crate::{library, put, saved, text, track};
use switchback_content::saves::{
    CupRace, KeepBoth, SimulatedBrowser, SimulatedTab, TrackFile, Written, load_settings,
    offer_distance, save_settings,
};
use switchback_content::storage::{Outcome, StorageFault, SyncState, WriteBehind};
use switchback_content::{Files, Memory, back_up, offer_ghost, restore};

const FULL: StorageFault = StorageFault::Full;

/// A browser in which `prepare` has stored some files, and two tabs that have loaded them.
fn two_tabs(prepare: impl FnOnce(&dyn Files)) -> (SimulatedBrowser, SimulatedTab, SimulatedTab) {
    let browser = SimulatedBrowser::default();
    let first = browser.open_tab();
    prepare(&first.files());
    first.flush();
    let second = browser.open_tab();
    (browser, first, second)
}

/// What is stored after one tab has done `theirs`, and another has done `ours` without hearing of it.
fn after_conflict(
    prepare: impl FnOnce(&dyn Files),
    theirs: impl FnOnce(&dyn Files),
    ours: impl FnOnce(&dyn Files),
) -> Memory {
    let (browser, first, second) = two_tabs(prepare);
    theirs(&first.files());
    ours(&second.files());
    for tab in [first, second] {
        tab.flush();
        assert_eq!(tab.files().sync_state(), SyncState::Stored);
    }
    browser.stored()
}

fn first_track(files: &dyn Files) -> TrackFile {
    TrackFile::all(files).remove(0)
}

#[test]
fn a_save_that_failed_for_lack_of_room_does_not_overwrite_a_newer_one_when_tried_again() {
    for hears in [true, false] {
        let (browser, first, second) = two_tabs(|files| _ = saved(files, "A", 1));
        let (files, other) = (first.files(), second.files());
        let mut file = first_track(&files);
        browser.set_fault(Some(FULL));
        file.save(&files, &track("A", 2)).unwrap();
        first.sync();
        assert_eq!(files.sync_state(), SyncState::Failed(FULL));

        browser.set_fault(None);
        first_track(&other).save(&other, &track("A", 3)).unwrap();
        second.sync();
        if hears {
            first.hear();
        }
        file.save(&files, &track("A", 2)).unwrap();
        first.flush();
        assert_eq!(library(&browser.stored()), ["a-2 2 -", "a 3 -"]);

        let written = file.save(&files, &track("A", 4)).unwrap();
        assert_eq!(
            written == Written::AsCopy,
            !hears,
            "the player is told once"
        );
        first.flush();
        assert_eq!(library(&browser.stored()), ["a-2 4 -", "a 3 -"]);
    }
}

#[test]
fn nothing_is_called_stored_until_the_database_says_so() {
    let files = WriteBehind::new(Memory::default(), KeepBoth);
    put(&files, "cars/a.toml", "1");
    assert_eq!(files.sync_state(), SyncState::Pending);
    assert_eq!(files.take_batch().unwrap().changes.len(), 1);
    // The file is now as the database last had it, but the batch that is on its way will change that.
    files.remove("cars/a.toml".as_ref()).unwrap();
    assert_eq!(
        (files.sync_state(), files.take_batch()),
        (SyncState::Pending, None)
    );
    files.finish_batch(Outcome::Stored);
    assert_eq!(files.sync_state(), SyncState::Pending);

    let removal = files.take_batch().unwrap();
    assert_eq!(removal.expected[0].bytes.as_deref(), Some(&b"1"[..]));
    files.finish_batch(Outcome::Failed(FULL));
    assert_eq!(
        (files.sync_state(), files.take_batch()),
        (SyncState::Failed(FULL), None)
    );
    files.retry();
    assert_eq!(files.take_batch(), Some(removal));
    files.finish_batch(Outcome::Stored);
    assert_eq!(files.sync_state(), SyncState::Stored);
}

#[test]
fn a_write_is_not_judged_by_the_failure_of_an_earlier_one() {
    let files = WriteBehind::new(Memory::default(), KeepBoth);
    put(&files, "cars/a.toml", "1");
    files.take_batch().unwrap();
    files.finish_batch(Outcome::Failed(FULL));
    put(&files, "tracks/a.toml", "1");
    assert_eq!(files.sync_state(), SyncState::Pending);
    assert_eq!(files.take_batch().unwrap().changes.len(), 2);

    put(&files, "tracks/a.toml", "2");
    files.finish_batch(Outcome::Failed(FULL));
    assert_eq!(files.sync_state(), SyncState::Pending);
    assert_eq!(files.take_batch().unwrap().changes.len(), 2);
    files.finish_batch(Outcome::Stored);
    assert_eq!(files.sync_state(), SyncState::Stored);
}

#[test]
fn what_does_not_fit_can_be_backed_up_and_holds_back_nothing_else() {
    let (browser, tab, _) = two_tabs(|_| {});
    browser.set_quota(Some(2000));
    put(&tab.files(), "cars/big.glb", [0; 3000]);
    saved(&tab.files(), "A", 1);
    race(&tab.files(), &[WIN]);
    tab.sync();
    assert_eq!(tab.files().sync_state(), SyncState::Failed(FULL));
    assert_eq!(library(&browser.stored()), ["a 1 -"]);
    assert_eq!(run(&browser.stored()).round(), 1);

    let elsewhere = crate::store_with("in.zip", back_up(&tab.files()).unwrap());
    restore(&elsewhere, "in.zip".as_ref()).unwrap();
    assert_eq!(text(&elsewhere, "cars/big.glb").len(), 3000);
}

#[test]
fn picked_files_are_read_and_never_stored() {
    let files = WriteBehind::new(Memory::default(), KeepBoth);
    put(&files, "opened/1/paint.png", "red");
    put(&files, "opened/2/paint.png", "blue");
    for path in [
        "opened/1/textures/paint.png",
        "opened/1/../art/new/paint.png",
    ] {
        assert_eq!(text(&files, path), "red");
    }
    assert_eq!(
        (files.sync_state(), files.take_batch()),
        (SyncState::Stored, None)
    );
    assert!(files.saved("").is_empty());
}

#[test]
fn a_tab_that_wakes_sees_what_it_missed() {
    let (browser, first, second) = two_tabs(|files| _ = saved(files, "A", 1));
    first_track(&first.files()).delete(&first.files()).unwrap();
    saved(&first.files(), "B", 2);
    first.flush();
    second.files().receive_all(&browser.stored());
    assert_eq!(library(&second.files()), ["b 2 -"]);
}

#[test]
fn a_draft_never_joins_another_tabs_track_of_its_name() {
    let stored = after_conflict(
        |_| {},
        |files| _ = saved(files, "A", 1),
        |files| _ = TrackFile::new().keep_draft(files, Some(&track("A", 2))),
    );
    assert_eq!(library(&stored), ["a-2 - 2", "a 1 -"]);
}

#[test]
fn a_delete_and_a_save_keep_the_saved_track_in_either_order() {
    let save: fn(&dyn Files) = |files| _ = first_track(files).save(files, &track("A", 2));
    let delete: fn(&dyn Files) = |files| _ = first_track(files).delete(files);
    for (theirs, ours) in [(save, delete), (delete, save)] {
        let stored = after_conflict(|files| _ = saved(files, "A", 1), theirs, ours);
        assert_eq!(library(&stored), ["a 2 -"]);
    }
}

#[test]
fn cars_sets_and_replays_of_one_name_are_both_kept_whole() {
    let car = "[model]\nfile = \"a.glb\"\n";
    let write = |whose: &'static str| {
        move |files: &dyn Files| {
            put(files, "cars/a.toml", car);
            put(files, &format!("pieces/set/{whose}.glb"), whose);
            for path in ["cars/a.glb", "pieces/set/pieces.toml", "replays/a.replay"] {
                put(files, path, whose);
            }
        }
    };
    let stored = after_conflict(|_| {}, write("theirs"), write("ours"));
    for (suffix, whose) in [("", "theirs"), ("-2", "ours")] {
        for path in [
            "cars/a*.glb",
            "pieces/set*/pieces.toml",
            "replays/a*.replay",
        ] {
            assert_eq!(text(&stored, &path.replace('*', suffix)), whose);
        }
        assert_eq!(stored.saved(&format!("pieces/set{suffix}")).len(), 2);
        let own = car.replace("a.glb", &format!("a{suffix}.glb"));
        assert_eq!(text(&stored, &format!("cars/a{suffix}.toml")), own);
    }
}

#[test]
fn settings_merge_by_key_and_are_put_aside_beside_those_of_a_newer_version() {
    let prepare = |files: &dyn Files| put(files, "settings.toml", "version = 1\nvolume = 1\n");
    let change = |key: &'static str, change: fn(&mut Settings)| {
        move |files: &dyn Files| {
            save_settings(files, |settings: &mut Settings| {
                settings.bindings.keys.insert(key.into(), "X".into());
                change(settings);
            })
            .unwrap();
        }
    };
    let ours = change("horn", |settings| settings.miles = true);
    let stored = after_conflict(
        prepare,
        change("drift", |settings| settings.volume = 2),
        ours,
    );
    let merged: Settings = load_settings(&stored).unwrap();
    assert_eq!(
        (merged.volume, merged.miles, merged.bindings.keys.len()),
        (2, true, 2)
    );

    let stored = after_conflict(
        prepare,
        |files| put(files, "settings.toml", "version = 9"),
        ours,
    );
    assert_eq!(text(&stored, "settings.toml"), "version = 9");
    assert!(text(&stored, "replaced/settings.toml").contains("horn"));
}

#[test]
fn records_and_ghosts_merge_to_the_better_in_either_order() {
    let entry = time_trial();
    let results = [(drive(&entry, "easy"), 100), (drive(&entry, "hard"), 200)];
    let achieve = |index: usize| {
        let (replay, metres) = &results[index];
        move |files: &dyn Files| {
            offer_ghost(files, replay).unwrap();
            offer_distance(files, "Built in", *metres).unwrap();
            race(files, &[[LAST, WIN][index]; 4]);
        }
    };
    for first in [0, 1] {
        let stored = after_conflict(|_| {}, achieve(first), achieve(1 - first));
        assert_eq!(best(&stored, &entry).0, results[1].0.tape().hash);
        assert_eq!(stored.saved("ghosts").len(), 1);
        assert_eq!(offer_distance(&stored, "Built in", 0).unwrap(), Some(200));
        assert_eq!(place(&stored), Some(1));
    }
}

#[test]
fn stored_cup_results_stand_and_further_ones_are_added() {
    let merged = |theirs: &[[usize; 8]], ours: &[[usize; 8]]| {
        run(&after_conflict(
            |_| {},
            |files| race(files, theirs),
            |files| race(files, ours),
        ))
    };
    assert_eq!(merged(&[WIN; 3], &[LAST]).results(), [WIN; 3]);
    assert_eq!(merged(&[WIN], &[LAST, SECOND]).results(), [WIN, SECOND]);
    assert_eq!(merged(&[WIN; 4], &[LAST]).round(), 0);
}

#[test]
fn an_amended_result_survives_another_tabs_change_to_another_cup() {
    let (browser, first, second) = two_tabs(|_| {});
    let mut own = CupRace::new(&run(&first.files()));
    own.record(&first.files(), &WIN).unwrap();
    first.sync();
    second.sync();
    let other = switchback_content::rules::CupRun::new(&switchback_content::rules::Cup::ALL[1]);
    CupRace::new(&other).record(&second.files(), &LAST).unwrap();
    second.sync();
    own.record(&first.files(), &SECOND).unwrap();
    first.flush();
    assert_eq!(run(&browser.stored()).results(), [SECOND]);
}
