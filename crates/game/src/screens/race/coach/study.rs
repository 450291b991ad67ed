//! What the coach works out, a little in each frame, and its words for that.

use crate::GameError;
use crate::i18n::{self, format, names};
use crate::view::race::PresentedRace;
use std::sync::Arc;
use switchback_content::coach::{self, Advice, Coach, Fault, Loss};
use switchback_content::rules::Logbook;
use switchback_content::{AceDrive, Entry, Medal, PaceLap, Replay};
use switchback_sim::{Gesture, Race};

/// Ticks of the coach's drives that are run in a frame.
const TICKS: usize = 2500;
/// Milliseconds within which a habit is none.
const ON_TIME: i32 = 12;
/// The fewest seconds lost on a stretch that are worth a word.
const LEAST_LOSS: f64 = 0.1;

/// Another drive, and what the player's lost to it.
pub struct Yardstick {
    pub name: String,
    pub losses: Vec<Loss>,
}

/// The one thing to work on, and the distance at which to practise it, unless there is nothing.
pub struct Tip {
    pub text: String,
    pub place: Option<f64>,
}

pub struct Study {
    replay: Arc<Replay>,
    race: Race,
    logbook: Logbook,
    pub best: Option<Yardstick>,
    /// The next medal, or the best of them once that has been earned.
    pub medal: Option<(Medal, Yardstick)>,
    /// The drives that give the medal's ghost, until they are over.
    medal_drives: Option<(PaceLap, AceDrive)>,
    /// It copies one button, so someone who steers has none.
    coach: Option<Coach>,
    is_done: bool,
}

impl Study {
    pub fn new(
        replay: Arc<Replay>,
        best: Option<Arc<Replay>>,
        race: &PresentedRace,
    ) -> Result<Self, GameError> {
        let (entry, own) = (replay.entry(), race.own());
        let logbook = own.logbook().cloned().unwrap_or_default();
        let pace = race
            .medal_drive
            .clone()
            .map_or_else(|| PaceLap::of(entry), Ok)?;
        let mut study = Self {
            coach: own
                .has_one_button()
                .then(|| Coach::new(entry, race.race(), &logbook))
                .transpose()?,
            medal_drives: Some((pace, AceDrive::new(entry)?)),
            race: race.race().clone(),
            best: None,
            medal: None,
            is_done: false,
            replay,
            logbook,
        };
        study.best = best.map(|best| study.against(t!("your-best"), &best));
        Ok(study)
    }

    fn against(&self, name: String, other: &Replay) -> Yardstick {
        Yardstick {
            name,
            losses: coach::losses(&self.race, self.replay.recording(), other.recording()),
        }
    }

    pub fn entry(&self) -> &Entry {
        self.replay.entry()
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    /// Does a frame's work. Returns whether it is all done.
    pub fn advance(&mut self) -> bool {
        if self.medal_drives.is_none() {
            self.is_done = self.coach.as_mut().is_none_or(|coach| coach.run(TICKS));
        } else if let Some((pace, ace)) = self
            .medal_drives
            .take_if(|(pace, ace)| pace.run(TICKS / 2) && ace.run(TICKS))
        {
            let laps = self.race.laps();
            let next = pace.medals().map(|medals| {
                medals
                    .next(laps, self.replay.recording().finish)
                    .unwrap_or(medals.times(laps)[0])
            });
            self.medal = next.and_then(|(medal, seconds)| {
                let name = t!("goal-medal", medal = i18n::term("medal", medal.name()));
                Some((medal, self.against(name, &ace.ghost(seconds)?)))
            });
        }
        self.is_done
    }

    /// The distance of the first mark for a drift, or else of the start.
    pub fn first_corner(&self) -> f64 {
        let first = self
            .logbook
            .presses
            .iter()
            .find(|press| press.gesture == Gesture::Drift);
        first.map_or(self.race.road().start_line(), |press| press.progress)
    }

    /// Whether the player is early or late, in words.
    pub fn habit(&self) -> String {
        match coach::habit(&self.logbook).map(milliseconds) {
            None => t!("coach-habit-unknown"),
            Some(late @ ON_TIME..) => t!("coach-habit-late", milliseconds = late),
            Some(early) if early <= -ON_TIME => t!("coach-habit-early", milliseconds = -early),
            Some(error) => t!("coach-habit-none", error = format::milliseconds(error)),
        }
    }

    /// The one thing to work on, once that is known. With no advice, it is the stretch that lost the most.
    pub fn tip(&self, yardstick: Option<&Yardstick>) -> Option<Tip> {
        let losses = yardstick
            .into_iter()
            .flat_map(|own| &own.losses)
            .filter(|loss| loss.seconds >= LEAST_LOSS);
        let worst = losses.max_by(|a, b| a.seconds.total_cmp(&b.seconds));
        self.is_done.then(
            || match (self.coach.as_ref().and_then(Coach::advice), worst) {
                (Some(advice), _) => Tip {
                    text: self.words(advice),
                    place: Some(advice.place),
                },
                (None, Some(loss)) => Tip {
                    text: t!("coach-worst-stretch", time = format::seconds(loss.seconds)),
                    place: Some(loss.stretch.start),
                },
                (None, None) => Tip {
                    text: t!("coach-nothing"),
                    place: None,
                },
            },
        )
    }

    fn words(&self, advice: Advice) -> String {
        let change = match advice.fault {
            Fault::Habit(late) if late > 0.0 => {
                t!("coach-sooner", milliseconds = milliseconds(late))
            }
            Fault::Habit(late) => t!("coach-later", milliseconds = milliseconds(-late)),
            Fault::Skips(Gesture::Launch) => t!("coach-skips-launch"),
            Fault::Skips(Gesture::Drift) => t!("coach-skips-drift"),
            Fault::Skips(Gesture::Gear) => t!("coach-skips-gear"),
            Fault::Skips(_) => t!("coach-skips-landing"),
            Fault::Mark(gesture, _) => t!("coach-mark", gesture = names::gesture(gesture)),
            Fault::Hoards => t!("coach-hoards"),
            Fault::Hasty => t!("coach-hasty"),
            Fault::Hazards => t!("coach-hazards"),
            _ => t!("coach-side-road"),
        };
        let time = t!("unit-seconds", value = format::decimal(advice.gain, 1));
        match self.race.cars().len() {
            1 => t!("coach-worth", change = change, time = time),
            _ => t!("coach-worth-alone", change = change, time = time),
        }
    }
}

fn milliseconds(seconds: f32) -> i32 {
    (1000.0 * seconds).round() as i32
}
