//! What brings a player back: the career, the coach, the daily road, challenges and parties.

mod career;
mod challenges;
mod coach;
mod daily;
mod party;
mod records;

use switchback_content::rules::Logbook;
use switchback_content::{Entry, Memory, Mode, Replay, load_track};
use switchback_sim::{Driver, Heat, Tape};

/// A race that has been run until its player's ended.
struct Drive {
    heat: Heat,
    logbook: Logbook,
    replay: Replay,
}

impl Drive {
    fn of(entry: &Entry, driver: impl Driver + 'static) -> Self {
        let (mut heat, id) = (entry.heat().unwrap(), entry.player());
        heat.drivers_mut()[id] = Box::new(driver);
        let (mut logbook, mut tape) = (Logbook::default(), Tape::new(heat.race()));
        while heat.race().cars()[id].is_racing() {
            assert!(!heat.race().is_over(), "{} stalled", entry.venue());
            heat.step(&[]);
            tape.record(heat.race(), heat.controls());
            logbook.tick(heat.race(), &heat.race().cars()[id]);
        }
        tape.finish(heat.race());
        Self {
            heat,
            logbook,
            replay: Replay::new(entry, tape),
        }
    }

    fn time(&self) -> f64 {
        self.replay.recording().finish.unwrap()
    }
}

/// Two laps of a built-in track.
fn two_laps(track: &str, mode: Mode) -> Entry {
    let mut entry = Entry::new(load_track(&Memory::default(), track).unwrap());
    (entry.mode, entry.laps) = (mode, 2);
    entry
}
