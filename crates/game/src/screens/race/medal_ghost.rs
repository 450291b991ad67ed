//! Racing the ghost of a medal.

use crate::GameError;
use crate::app::Context;
use crate::i18n;
use crate::view::race::PresentedRace;
use std::cell::RefCell;
use std::sync::Arc;
use switchback_content::{AceDrive, Entry, Medal, Medals, PaceLap, best_drive};

/// Whose ghost a time trial has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GhostChoice {
    OwnBest,
    /// The first medal that the player's best time has not earned.
    NextMedal,
    Medal(Medal),
}

impl GhostChoice {
    pub fn all() -> Vec<Self> {
        let medals = Medal::ALL.into_iter().rev().map(Self::Medal);
        [Self::OwnBest, Self::NextMedal]
            .into_iter()
            .chain(medals)
            .collect()
    }

    /// Its name in the settings.
    pub fn name(self) -> &'static str {
        match self {
            Self::OwnBest => "best",
            Self::NextMedal => "next",
            Self::Medal(medal) => medal.name(),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::OwnBest => t!("your-best"),
            Self::NextMedal => t!("ghost-next-medal"),
            Self::Medal(medal) => i18n::term("medal", medal.name()),
        }
    }

    /// What has been picked in the menu that is open.
    pub fn in_menu(cx: &Context) -> Self {
        let choices = cx
            .settings
            .races
            .get(cx.lobby.menu().key())
            .filter(|_| cx.lobby.entry().mode.rules().has_medals);
        let is_picked = |own: &Self| {
            choices
                .and_then(|choices| choices.ghost.as_ref())
                .is_some_and(|name| name.trim().eq_ignore_ascii_case(own.name()))
        };
        Self::all()
            .into_iter()
            .find(is_picked)
            .unwrap_or(Self::OwnBest)
    }
}

/// The drives that a medal's ghost is made from. They are kept, so that starting again is instant.
pub struct MedalGhost {
    choice: GhostChoice,
    driven: RefCell<Option<(switchback_content::CarFile, Medals, AceDrive)>>,
}

impl MedalGhost {
    pub fn new(choice: GhostChoice) -> Self {
        Self {
            choice,
            driven: RefCell::default(),
        }
    }

    /// Adds the ghost to a race on its grid, and returns whether there was one to add.
    pub fn add(
        &self,
        cx: &Context,
        entry: &Entry,
        race: &mut PresentedRace,
    ) -> Result<bool, GameError> {
        if self.choice == GhostChoice::OwnBest || race.race().laps() > AceDrive::MAX_LAPS {
            return Ok(false);
        }
        let (mut driven, car, laps) = (
            self.driven.borrow_mut(),
            entry.car(entry.player()),
            race.race().laps(),
        );
        if driven.as_ref().is_none_or(|(own, ..)| *own != car) {
            let (mut pace, mut ace) = (PaceLap::of(entry)?, AceDrive::new(entry)?);
            pace.run(usize::MAX);
            ace.run(usize::MAX);
            *driven = pace.medals().map(|medals| (car, medals, ace));
        }
        let Some((_, medals, ace)) = &*driven else {
            return Ok(false);
        };
        let target = match self.choice {
            GhostChoice::Medal(medal) => medals.times(laps).into_iter().find(|own| own.0 == medal),
            _ => medals.next(
                laps,
                best_drive(&*cx.files, entry).and_then(|best| best.recording().finish),
            ),
        };
        let ghost = target.and_then(|(medal, seconds)| Some((medal, ace.ghost(seconds)?)));
        Ok(ghost
            .map(|(medal, ghost)| race.set_medal_ghost(medal, Arc::new(ghost)))
            .is_some())
    }
}
