//! Medal times. They follow from two scripted drives, so no track has to store them.

use crate::{CarFile, Entry};
use switchback_sim::{Car, Driver, EventKind, Heat, OneButton, RaceError, Thumb};
use switchback_track::Track;

/// Each medal's time, as a fraction of the way from that of `ace` to that of `hold`.
const FRACTIONS: [(Medal, f64); 4] = [
    (Medal::Ace, 0.03),
    (Medal::Gold, 0.085),
    (Medal::Silver, 0.5),
    (Medal::Bronze, 1.05),
];
/// The least that the way between them counts as, as a fraction of the time, on a road that has
/// little to time.
const LEAST_GAP: f64 = 0.08;

/// The laps that are driven where a moving hazard makes each one differ. Elsewhere two are enough.
const MOST_LAPS: usize = 5;

/// What a time trial can earn. The best is the least.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Medal {
    /// It takes every gesture, each within about 30 ms.
    Ace,
    /// It takes every gesture.
    Gold,
    /// It takes most drifts, and some boosts.
    Silver,
    /// Holding the button earns it.
    Bronze,
}

impl Medal {
    /// Every medal, the best first.
    pub const ALL: [Self; 4] = [Self::Ace, Self::Gold, Self::Silver, Self::Bronze];

    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ace => "ace",
            Self::Gold => "gold",
            Self::Silver => "silver",
            Self::Bronze => "bronze",
        }
    }
}

/// The times that earn medals on one track in one car.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Medals {
    ace: Pace,
    hold: Pace,
}

/// The seconds of the lap from the grid, and of the flying laps that were driven. An open road has
/// none of those.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Pace {
    laps: [f64; MOST_LAPS],
    count: usize,
}

impl Pace {
    fn of(car: &Car) -> Option<Self> {
        let laps = car.finish_time().map(|_| car.lap_times())?;
        Some(Self {
            laps: std::array::from_fn(|lap| laps.get(lap).copied().unwrap_or(0.0)),
            count: laps.len(),
        })
    }

    /// Any laps beyond those that were driven take the mean of the flying ones.
    fn time(self, laps: u32) -> f64 {
        let driven = (laps as usize).clamp(1, self.count);
        let flying = self.laps[1..].iter().sum::<f64>() / (self.count - 1).max(1) as f64;
        self.laps[..driven].iter().sum::<f64>()
            + flying * f64::from(laps.saturating_sub(driven as u32))
    }
}

impl Medals {
    /// The time of `ace` for some laps.
    pub fn par(&self, laps: u32) -> f64 {
        self.ace.time(laps)
    }

    /// Each medal with its time for some laps, the best first, in whole hundredths of a second.
    pub fn times(&self, laps: u32) -> [(Medal, f64); 4] {
        let par = self.par(laps);
        let gap = (self.hold.time(laps) - par).max(LEAST_GAP * par);
        FRACTIONS.map(|(medal, fraction)| (medal, (100.0 * (par + fraction * gap)).ceil() / 100.0))
    }

    /// The next medal to go for with a best time, if there is one, and that medal's time. After the best of them
    /// there is none.
    pub fn next(&self, laps: u32, best: Option<f64>) -> Option<(Medal, f64)> {
        self.times(laps)
            .into_iter()
            .rfind(|medal| best.is_none_or(|best| best > medal.1))
    }

    /// The best medal that a time for some laps earns.
    pub fn earned(&self, laps: u32, seconds: f64) -> Option<Medal> {
        self.times(laps)
            .into_iter()
            .find(|medal| seconds <= medal.1)
            .map(|medal| medal.0)
    }
}

/// The drives of `ace` and `hold` that set the medal times. They can be run a little at a time.
#[derive(Clone)]
pub struct PaceLap {
    /// The drive of `ace`, and then that of `hold`.
    heats: [Heat; 2],
    /// The id of the car that they drive.
    car: usize,
    crash: Option<f64>,
}

impl PaceLap {
    /// On the grid of a track.
    pub fn new(track: &Track, car: &CarFile) -> Result<Self, RaceError> {
        let mut entry = Entry::new(track.clone());
        entry.own_car = Some(car.clone());
        Self::of(&entry)
    }

    /// On the grid of a timed race's road, alone and in the player's car.
    pub fn of(entry: &Entry) -> Result<Self, RaceError> {
        let mut entry = entry.alone();
        let is_timed = entry
            .track
            .layout()
            .hazards
            .iter()
            .any(|hazard| hazard.kind.is_moving());
        entry.laps = if is_timed { MOST_LAPS as u32 } else { 2 };
        let race = entry.race()?;
        let drivers: [Box<dyn Driver>; 2] = [Box::new(Thumb::ace()), Box::new(OneButton::held())];
        Ok(Self {
            heats: drivers.map(|driver| Heat::new(race.clone(), vec![driver])),
            car: 0,
            crash: None,
        })
    }

    /// On the grid of a race that is the same for everyone, among its rivals, who may hold the player up.
    pub fn among_rivals(entry: &Entry) -> Result<Self, RaceError> {
        if entry.field() == 1 {
            return Self::of(entry);
        }
        let (heat, car) = (entry.heat()?, entry.player());
        let drivers: [Box<dyn Driver>; 2] = [Box::new(Thumb::ace()), Box::new(OneButton::held())];
        let heats = drivers.map(|driver| {
            let mut heat = heat.clone();
            heat.drivers_mut()[car] = driver;
            heat
        });
        Ok(Self {
            heats,
            car,
            crash: None,
        })
    }

    /// The drive of `ace` as it stands.
    pub fn heat(&self) -> &Heat {
        &self.heats[0]
    }

    /// Runs each drive for at most some ticks. Returns whether both are over.
    pub fn run(&mut self, ticks: usize) -> bool {
        for heat in &mut self.heats {
            for _ in 0..ticks {
                if heat.race().is_over() {
                    break;
                }
                let progress = heat.race().cars()[self.car].progress();
                heat.step(&[]);
                let mut events = heat.race().events().iter();
                let is_rescued =
                    events.any(|event| (event.car, event.kind) == (self.car, EventKind::Rescue));
                self.crash = self.crash.or(is_rescued.then_some(progress));
            }
        }
        self.heats.iter().all(|heat| heat.race().is_over())
    }

    /// The distance at which a driver first had to be rescued, or came to a stop for good.
    pub fn crash(&self) -> Option<f64> {
        let stranded = self.heats.iter().map(Heat::race).find_map(|race| {
            let car = &race.cars()[self.car];
            (race.is_over() && car.finish_time().is_none()).then(|| car.progress())
        });
        self.crash.or(stranded)
    }

    /// The times, once both have finished.
    pub fn medals(&self) -> Option<Medals> {
        Some(Medals {
            ace: Pace::of(&self.heats[0].race().cars()[self.car])?,
            hold: Pace::of(&self.heats[1].race().cars()[self.car])?,
        })
    }
}
