//! The player's times at marks along the road, and the gaps to a ghost there.

use switchback_sim::{Car, Race, Reel, TICK};

/// The marks in a lap, and the metres between those on a road of pieces.
pub const SECTORS: usize = 3;
const SPACING: f64 = 500.0;

#[derive(Clone, Copy, Debug)]
pub struct Split {
    /// The race time.
    pub time: f64,
    /// Seconds behind the ghost, if it got this far.
    pub gap: Option<f64>,
}

#[derive(Clone, Default)]
pub struct Splits(pub Vec<Split>);

impl Splits {
    pub fn tick(&mut self, race: &Race, car: &Car, ghost: Option<&Reel>) {
        let (road, count) = (race.road(), self.0.len() + 1);
        let sector = match race.works() {
            Some(_) => SPACING,
            None => (road.finish_line() - road.start_line()) / SECTORS as f64,
        };
        let mark = road.start_line() + sector * count as f64;
        let finish = road.finish_line() + f64::from(race.laps() - 1) * road.length();
        let (time, theirs) = match car.finish_time().filter(|_| car.lives().is_none()) {
            Some(time) if self.0.last().is_none_or(|last| last.time < time) => {
                (time, ghost.and_then(|reel| reel.finish))
            }
            None if car.progress() >= mark && mark < finish - 1.0 => {
                let late = (car.progress() - mark) / f64::from(car.body().speed());
                (
                    race.time() - late.min(TICK.into()),
                    ghost.and_then(|reel| reel.time_at(mark)),
                )
            }
            _ => return,
        };
        self.0.push(Split {
            time,
            gap: theirs.map(|theirs| time - theirs),
        });
    }
}
