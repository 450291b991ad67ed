//! The daily road: one road, car and twist for everyone, by the date in UTC.

use crate::rules::{Day, Logbook};
use crate::{
    CarFile, Class, ContentError, Entry, Memory, Mode, car_names, load_track, track_names,
};
use switchback_sim::{Gesture, Heat, MeterRule, OneButton, Race, Verdict};

/// How many seeds are tried for a day. Most pass.
const CANDIDATES: u64 = 100;
/// The revision of the built-in pieces that the daily roads are laid from.
const REVISION: u32 = 2;
/// The metres of a daily road, and of a [`Twist::LongHaul`].
const LENGTHS: [f64; 2] = [2000.0, 3500.0];
/// The fewest corners to drift in each kilometre of a good road.
const LEAST_DRIFTS: f64 = 3.0;
/// The most times that a held button may touch a barrier on a good road.
const MOST_WALL_HITS: u32 = 1;
/// How many parts of the road get a grade.
const PARTS: usize = 8;

/// What makes a day's race unlike the usual one. Each day of the week has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Twist {
    /// The meter fills by itself.
    Turbo,
    /// There are three boosts, and no more.
    Rationed,
    /// Five easy rivals start ahead.
    Traffic,
    /// The car is of the fastest class.
    FlatOut,
    /// The meter empties when a streak ends.
    Tightrope,
    /// Three rivals start ahead, and shoves are heavy.
    Bumpers,
    /// The road is longer.
    LongHaul,
}

impl Twist {
    /// From Monday to Sunday.
    pub const ALL: [Self; 7] = [
        Self::Turbo,
        Self::Rationed,
        Self::Traffic,
        Self::FlatOut,
        Self::Tightrope,
        Self::Bumpers,
        Self::LongHaul,
    ];

    /// A day's twist.
    pub fn of(day: Day) -> Self {
        Self::ALL[day.weekday()]
    }

    /// Its name in the game's catalogue of text, and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Turbo => "turbo",
            Self::Rationed => "rationed",
            Self::Traffic => "traffic",
            Self::FlatOut => "flat-out",
            Self::Tightrope => "tightrope",
            Self::Bumpers => "bumpers",
            Self::LongHaul => "long-haul",
        }
    }

    fn apply(self, entry: &mut Entry) -> Result<(), ContentError> {
        match self {
            Self::Turbo => entry.house_rules.meter = MeterRule::Refilling,
            Self::Rationed => entry.house_rules.meter = MeterRule::Rationed,
            Self::Traffic => (entry.cars, entry.drivers) = (6, vec!["easy".parse()?]),
            Self::FlatOut => entry.class = Class::Pro,
            Self::Tightrope => entry.house_rules.meter = MeterRule::Fragile,
            Self::Bumpers => {
                (entry.cars, entry.drivers) = (4, vec!["medium".parse()?]);
                entry.house_rules.has_heavy_shoves = true;
            }
            Self::LongHaul => entry.length = LENGTHS[1],
        }
        Ok(())
    }
}

/// A day's car, before any twist. Five cars and seven twists meet in every way in 35 days.
pub fn car_of(day: Day) -> CarFile {
    CarFile::built_in(day.number() as usize % car_names().len())
}

/// The day whose road a Sprint's seed could be.
pub(crate) fn day_of_seed(seed: u64) -> Option<Day> {
    let digits = seed / CANDIDATES;
    format!(
        "{}-{}-{}",
        digits / 10_000,
        digits / 100 % 100,
        digits % 100
    )
    .parse()
    .ok()
}

/// A day's class.
pub(crate) fn class_of(day: Day) -> Class {
    if Twist::of(day) == Twist::FlatOut {
        Class::Pro
    } else {
        Class::Club
    }
}

/// One day's race.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Daily {
    /// Its date.
    pub day: Day,
    /// The race.
    pub entry: Entry,
    /// The seconds that holding the button takes.
    pub held_time: f64,
    /// The hash of that drive as it finishes, which is the same on every platform.
    pub held_hash: u64,
}

impl Daily {
    /// Tries a day's seeds in turn, and takes the first whose road is good. That costs a few races of a held button.
    pub fn of(day: Day) -> Result<Self, ContentError> {
        let mut entry = Entry::new(load_track(&Memory::default(), track_names()[0])?);
        (entry.mode, entry.length, entry.revision) = (Mode::Sprint, LENGTHS[0], REVISION);
        (entry.cars, entry.own_car) = (1, Some(car_of(day)));
        Twist::of(day).apply(&mut entry)?;
        for candidate in 0..CANDIDATES {
            entry.seed = day.digits() * CANDIDATES + candidate;
            // Most roads fail without their rivals, who would cost far more to run.
            let alone = hold_on_good_road(&entry.alone());
            let held = if entry.field() == 1 {
                alone
            } else {
                alone.and_then(|_| hold_on_good_road(&entry))
            };
            if let Some((held_time, held_hash)) = held {
                return Ok(Self {
                    day,
                    entry,
                    held_time,
                    held_hash,
                });
            }
        }
        Err(ContentError::Code(format!(
            "no road was good enough for {day}; race another day"
        )))
    }
}

/// The time and the hash of a held button's drive, if the road is a good one: it needs no rescue, keeps off the
/// barriers, has corners to drift, and has a jump, a loop or a shortcut.
fn hold_on_good_road(entry: &Entry) -> Option<(f64, u64)> {
    let (mut heat, id): (Heat, _) = (entry.heat().ok()?, entry.player());
    heat.drivers_mut()[id] = Box::new(OneButton::held());
    let mut logbook = Logbook::default();
    while heat.race().cars()[id].is_racing() {
        heat.step(&[]);
        let car = &heat.race().cars()[id];
        if car.rescues() > 0
            || car.wall_hits() > MOST_WALL_HITS
            || heat.race().is_over() && car.is_racing()
        {
            return None;
        }
        logbook.tick(heat.race(), car);
    }
    let (race, road) = (heat.race(), heat.race().road());
    let has_feature = !road.forks().is_empty()
        || road
            .stunts()
            .iter()
            .any(|stunt| stunt.start < road.finish_line());
    let has_corners = logbook.missed(Gesture::Drift) as f64 >= LEAST_DRIFTS * entry.length / 1000.0;
    (has_feature && has_corners).then_some((race.cars()[id].finish_time()?, race.hash()))
}

/// How well each eighth of a race was timed: 3 for sharp, 2 for good, 1 for loose, and 0 for missed or for a
/// hit by a hazard. A part with nothing to time has 3.
pub fn grades(race: &Race, logbook: &Logbook) -> Vec<u8> {
    let (start, length) = (
        race.road().start_line(),
        race.finish_distance() - race.road().start_line(),
    );
    let part_of =
        |progress: f64| (((progress - start) / length * PARTS as f64) as usize).min(PARTS - 1);
    let grade = |part: usize| {
        let presses = logbook
            .presses
            .iter()
            .filter(|press| part_of(press.progress) == part);
        let qualities =
            Vec::from_iter(presses.map(|press| press.error.map_or(0.0, Verdict::quality_of)));
        let mean = qualities.iter().sum::<f32>() / qualities.len().max(1) as f32;
        match mean {
            _ if logbook.hits.iter().any(|&hit| part_of(hit) == part) => 0,
            _ if qualities.is_empty() => 3,
            0.84.. => 3,
            Verdict::GOOD.. => 2,
            0.25.. => 1,
            _ => 0,
        }
    };
    (0..PARTS).map(grade).collect()
}

/// Some [`grades`] as coloured squares, for a message.
pub fn squares(grades: &[u8]) -> String {
    grades
        .iter()
        .take(PARTS)
        .map(|&grade| ['🟥', '🟧', '🟨', '🟩'][usize::from(grade.min(3))])
        .collect()
}
