//! The events of the career, and the goals of each.

use super::{Duel, StarGoal, Trial};
use crate::assets::stock_roads::StockRoad;
use crate::rules::{Cup, CupRun, POINTS};
use crate::saves::Career;
use crate::{CarFile, Class, ContentError, Entry, Files, Medal, Mode, load_track, track_names};

/// The laps of a time trial that the career offers. A medal counts whatever its laps.
const TIME_TRIAL_LAPS: u32 = 2;
/// The player's grid slot in a cup's race that is driven by itself.
const MIDFIELD: usize = 3;

/// Something that has three stars to earn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CareerEvent {
    /// A whole cup.
    Cup(&'static Cup),
    /// The race of a cup that has an index, in the cup or by itself.
    Race(&'static Cup, usize),
    /// A time trial on the built-in track that has a name.
    TimeTrial(&'static str),
    /// A short trial of one gesture.
    Trial(&'static Trial),
    /// A duel with a named rival.
    Duel(&'static Duel),
}

impl CareerEvent {
    /// Every event.
    pub fn all() -> impl Iterator<Item = Self> {
        (Cup::every().iter().flat_map(Self::in_cup))
            .chain(Trial::ALL.iter().map(Self::Trial))
            .chain(Duel::ALL.iter().map(Self::Duel))
            .chain(track_names().into_iter().map(Self::TimeTrial))
    }

    /// A cup, and then each of its races.
    pub fn in_cup(cup: &'static Cup) -> impl Iterator<Item = Self> + Clone {
        std::iter::once(Self::Cup(cup))
            .chain((0..Cup::ROUNDS).map(move |round| Self::Race(cup, round)))
    }

    /// The next race of a run, unless its cup is a maker's.
    pub fn next_of(run: &CupRun) -> Option<Self> {
        let cup = Cup::every().iter().find(|cup| cup.name == run.cup().name)?;
        Some(Self::Race(cup, run.round().min(Cup::ROUNDS - 1)))
    }

    /// Its key in the career's file.
    pub fn id(self) -> String {
        match self {
            Self::Cup(cup) => format!("cup-{}", cup.name),
            Self::Race(cup, round) => format!("race-{}-{}", cup.name, round + 1),
            Self::TimeTrial(track) => format!("time-{track}"),
            Self::Trial(trial) => format!("trial-{}", trial.name),
            Self::Duel(duel) => format!("duel-{}", duel.id()),
        }
    }

    /// How many stars open it.
    pub fn stars_needed(self) -> usize {
        match self {
            Self::Cup(cup) | Self::Race(cup, _) => cup.series().stars_needed(),
            Self::TimeTrial(_) => 0,
            Self::Trial(trial) => trial.stars_needed,
            Self::Duel(duel) => duel.stars_needed,
        }
    }

    /// About how many stars a player has when it is worth offering, which spreads each kind among the others.
    pub(super) fn rank(self) -> usize {
        let later = match self {
            Self::Cup(cup) | Self::Race(cup, _) => {
                let index = Cup::in_series(cup.series()).position(|own| own == cup);
                12 * index.unwrap_or(0) + usize::from(matches!(self, Self::Race(..)))
            }
            Self::TimeTrial(track) => {
                10 + 14
                    * track_names()
                        .iter()
                        .position(|&own| own == track)
                        .unwrap_or(0)
            }
            Self::Trial(_) | Self::Duel(_) => 2,
        };
        self.stars_needed() + later
    }

    /// Its goals. Their order is that of the stars that are stored, and so never changes.
    pub fn goals(self) -> [StarGoal; 3] {
        match self {
            Self::Cup(_) => [POINTS.len(), 3, 1].map(StarGoal::Place),
            Self::Race(cup, round) => {
                let series = cup.series();
                [
                    StarGoal::Win,
                    timing_goal(series.class),
                    road_goal(cup.tracks()[round], series.is_mirrored, series.laps()),
                ]
            }
            Self::TimeTrial(_) => [Medal::Bronze, Medal::Silver, Medal::Gold].map(StarGoal::Medal),
            Self::Trial(trial) => trial.goals,
            Self::Duel(duel) => [StarGoal::Win, timing_goal(duel.class), StarGoal::Lead(30)],
        }
    }

    /// Its race, or the first of a cup, in the built-in car that is nearest to `car`. It differs a little with each try.
    pub fn entry(
        self,
        files: &dyn Files,
        career: &Career,
        car: &CarFile,
    ) -> Result<Entry, ContentError> {
        let mut entry = match self {
            Self::Cup(cup) => CupRun::new(cup).entry(files)?,
            Self::Race(cup, round) => {
                let mut grid = Vec::from_iter(0..POINTS.len());
                grid[MIDFIELD..].rotate_right(1);
                cup.entry(files, round, &grid, POINTS.len() - 1)?
            }
            Self::TimeTrial(track) => {
                let mut entry = Entry::new(load_track(files, track)?);
                (entry.mode, entry.laps) = (Mode::TimeTrial, TIME_TRIAL_LAPS);
                entry
            }
            Self::Trial(trial) => trial.entry()?,
            Self::Duel(duel) => duel.entry(files, career.rivalry(duel))?,
        };
        entry.seed = career.tries(self).into();
        entry.own_car.get_or_insert_with(|| car.nearest_stock());
        Ok(entry)
    }
}

/// What a class asks of the player's timing.
fn timing_goal(class: Class) -> StarGoal {
    match class {
        Class::Club => StarGoal::Streak(5),
        Class::Sport => StarGoal::Streak(15),
        Class::Pro => StarGoal::Perfects(75),
    }
}

/// What a track has to teach. One with both a fork and a moving hazard asks for one of them each way round.
fn road_goal(track: &str, is_mirrored: bool, laps: u32) -> StarGoal {
    let layout = StockRoad::named(track).map(|road| &road.layout);
    let has_fork = layout.is_some_and(|own| !own.side_roads.is_empty());
    let has_hazard =
        layout.is_some_and(|own| own.hazards.iter().any(|hazard| hazard.kind.is_moving()));
    match (has_fork, has_hazard) {
        (true, true) if is_mirrored => StarGoal::Hits(0),
        (true, _) => StarGoal::SideRoads(1),
        (false, true) => StarGoal::Hits(0),
        (false, false) => StarGoal::Boosts(3 * laps),
    }
}
