//! A cup's results, stored from two tabs.

use crate::records::PROGRESS;
use crate::{fixture, store_with};
use switchback_content::rules::{Cup, CupRun};
use switchback_content::saves::Record;
use switchback_content::saves::{CupRace, Progress};
use switchback_content::{Files, Memory};

pub const CUP: &Cup = &Cup::ALL[0];
pub const WIN: [usize; 8] = [7, 0, 1, 2, 3, 4, 5, 6];
pub const SECOND: [usize; 8] = [0, 7, 1, 2, 3, 4, 5, 6];
pub const LAST: [usize; 8] = [0, 1, 2, 3, 4, 5, 6, 7];

pub fn run(files: &dyn Files) -> CupRun {
    Progress::load(files).unwrap().run(CUP)
}

pub fn place(files: &dyn Files) -> Option<usize> {
    Progress::load(files).unwrap().place(CUP)
}

pub fn race(files: &dyn Files, orders: &[[usize; 8]]) {
    for order in orders {
        CupRace::new(&run(files)).record(files, order).unwrap();
    }
}

#[test]
fn a_tab_that_missed_three_races_goes_on_to_the_fourth() {
    let files = Memory::default();
    let mut stale = CupRace::new(&run(&files));
    race(&files, &[WIN; 3]);
    for order in [LAST, SECOND] {
        assert_eq!(stale.record(&files, &order).unwrap().results(), [WIN; 3]);
    }
    assert!(!stale.is_counted());
    assert_eq!(run(&files).results(), [WIN; 3]);
}

#[test]
fn a_cup_that_another_tab_finished_stays_finished_and_its_next_run_is_left_alone() {
    let files = Memory::default();
    let mut first_round = CupRace::new(&run(&files));
    race(&files, &[WIN]);
    let mut second_round = CupRace::new(&run(&files));
    race(&files, &[WIN; 3]);
    assert_eq!(
        first_round.record(&files, &LAST).unwrap().results(),
        [WIN; 4]
    );
    assert_eq!((run(&files).round(), place(&files)), (0, Some(1)));

    race(&files, &[SECOND]);
    assert_eq!(
        second_round.record(&files, &LAST).unwrap().results(),
        [SECOND]
    );
}

#[test]
fn a_result_is_amended_only_while_it_is_the_one_that_was_stored() {
    let files = Memory::default();
    let mut own = CupRace::new(&run(&files));
    own.record(&files, &WIN).unwrap();
    race(&files, &[LAST]);
    assert_eq!(
        own.record(&files, &SECOND).unwrap().results(),
        [SECOND, LAST]
    );

    race(&files, &[LAST; 2]);
    assert_eq!(own.record(&files, &WIN).unwrap().results()[0], SECOND);
    race(&files, &[SECOND]);
    assert_eq!(own.record(&files, &WIN).unwrap().results(), [SECOND]);
}

#[test]
fn amending_the_last_race_corrects_the_place_in_the_cup_and_keeps_an_earlier_best() {
    // The player is fourth in the last race, so car 0 takes the cup by winning it, and not otherwise.
    let (at_the_line, at_the_end) = ([1, 2, 3, 7, 4, 5, 6, 0], [0, 2, 3, 7, 4, 5, 6, 1]);
    for (earlier, best) in [(&[][..], 2), (&[LAST; 4], 2), (&[WIN; 4], 1)] {
        let files = Memory::default();
        race(&files, earlier);
        race(&files, &[WIN, SECOND, WIN]);
        let mut last = CupRace::new(&run(&files));
        assert_eq!(last.record(&files, &at_the_line).unwrap().place(), 1);
        assert_eq!(place(&files), Some(1));
        assert_eq!(last.record(&files, &at_the_end).unwrap().place(), 2);
        assert_eq!((place(&files), run(&files).round()), (Some(best), 0));
    }
}

#[test]
fn a_round_that_could_not_be_stored_is_stored_with_the_next() {
    let files = Memory::default();
    let mut unstored = run(&files);
    unstored.score(&WIN);
    CupRace::new(&unstored).record(&files, &LAST).unwrap();
    assert_eq!(run(&files).results(), [WIN, LAST]);
}

#[test]
fn the_players_slot_is_stored_and_is_the_last_in_a_run_of_the_first_release() {
    let files = store_with(PROGRESS, fixture(PROGRESS));
    let old = Progress::load(&files).unwrap().run(&Cup::ALL[1]);
    assert_eq!((old.round(), old.player(), old.place()), (1, 7, 2));

    CupRace::new(&run(&files).with_player(2))
        .record(&files, &LAST)
        .unwrap();
    let stored = run(&files);
    assert_eq!((stored.player(), stored.place()), (2, 3));
    assert_eq!(stored.entry(&files).unwrap().player(), 2);
}
