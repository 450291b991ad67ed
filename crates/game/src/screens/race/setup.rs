//! What is to be raced, by whom, and for what.

use super::kinds::{FromMenus, InParty, Lent};
use super::{Flyover, RaceScreen};
use crate::GameError;
use crate::app::race_choices::RaceMenu;
use crate::app::{Context, Screen, replace};
use crate::screens::results::{Outcome, Way};
use crate::session::Mark;
use crate::session::party::Party;
use crate::view::race::PresentedRace;
use std::rc::Rc;
use std::sync::Arc;
use switchback_content::{Entry, PaceLap, Replay};
use switchback_track::Road;

/// A race on the tick that the last of its players finished.
pub struct Finish<'a> {
    pub entry: &'a Entry,
    pub race: &'a PresentedRace,
    /// There is none if a car was changed on the way.
    pub replay: Option<Arc<Replay>>,
}

/// Why a race is being driven: from the menus, in a party, in a cup or from the editor. The screen
/// that starts it says what is stored of it, and where it leads.
pub trait RaceKind {
    /// Adds what the race needs before its first tick, such as a ghost.
    fn prepare(
        &self,
        _cx: &Context,
        _entry: &Entry,
        _race: &mut PresentedRace,
    ) -> Result<(), GameError> {
        Ok(())
    }

    /// Stores what has been won, at the moment that it is won.
    fn store(&self, _cx: &mut Context, _finish: &Finish, _outcome: &mut Outcome) {}

    /// Brings what was stored up to date, as the results open.
    fn amend(&self, _cx: &mut Context, _race: &PresentedRace) {}

    /// The first buttons of the results.
    fn ways_on(&self, setup: &RaceSetup) -> Vec<Way>;

    /// The label of the way back to the screen that opened it. With none, leaving goes to the title.
    fn opener(&self) -> Option<String> {
        None
    }

    /// Whether it may be started again once its result has been stored.
    fn is_repeatable(&self) -> bool {
        true
    }

    /// Whether it is only a look at part of a road. It starts rolling at the first press, and pausing or
    /// finishing goes straight back.
    fn is_glance(&self) -> bool {
        false
    }

    /// Whether it gives the next lesson that the player has not had.
    fn teaches(&self) -> bool {
        false
    }
}

#[derive(Clone)]
pub struct RaceSetup {
    pub entry: Entry,
    /// The entry on its grid, kept so that starting again is instant.
    pub(super) grid: PresentedRace,
    /// With none, one player has every device.
    pub(super) party: Option<Party>,
    pub(super) kind: Rc<dyn RaceKind>,
    /// The entry's car came with a link or a replay, and the garage's does not replace it.
    pub(super) is_car_lent: bool,
}

/// The road that was last flown over.
struct Flown(Arc<Road>);

impl RaceSetup {
    /// A race for one player, in their present car unless the entry lends them one.
    pub fn new(
        cx: &mut Context,
        mut entry: Entry,
        kind: impl RaceKind + 'static,
    ) -> Result<Self, GameError> {
        let is_car_lent = entry.own_car.is_some();
        entry.own_car.get_or_insert_with(|| cx.garage.car().clone());
        Ok(Self {
            grid: cx.garage.grid(&entry)?,
            entry,
            party: None,
            kind: Rc::new(kind),
            is_car_lent,
        })
    }

    /// A link's race, with any result to beat.
    pub fn from_link(
        cx: &mut Context,
        entry: Entry,
        mark: Option<Mark>,
    ) -> Result<Self, GameError> {
        // An older link has a time for a Survival too, where it is nothing to beat.
        let mark = mark.filter(|mark| matches!(mark, Mark::Time(_)) == entry.mode.is_timed());
        Self::new(
            cx,
            entry,
            Lent {
                mark,
                ..Lent::default()
            },
        )
    }

    /// A race against a replay's ghost, on its road and in its car.
    pub fn against(cx: &mut Context, replay: Arc<Replay>) -> Result<Self, GameError> {
        let mut entry = replay.entry().clone();
        (entry.own_car, entry.garage) = (Some(entry.car(entry.player())), Vec::new());
        // A replay does not say who its rivals were.
        entry
            .drivers
            .clone_from(&cx.lobby.entry_of(RaceMenu::of(entry.mode)).drivers);
        if !replay.is_for(&entry) {
            return Err(GameError::Refused(t!("challenge-other-road")));
        }
        Self::new(
            cx,
            entry,
            Lent {
                mark: None,
                ghost: Some(replay).into(),
            },
        )
    }

    /// The race that the open menu has set up, for one player or for a party.
    pub fn from_lobby(cx: &mut Context, party: Option<Party>) -> Result<Self, GameError> {
        cx.lobby.refresh_set(&*cx.files)?;
        if let Some(party) = party {
            return Self::for_party(cx, &cx.lobby.entry().clone(), party);
        }
        Ok(Self {
            grid: cx.lobby.grid(&mut cx.garage)?,
            entry: cx.lobby.entry().clone(),
            party: None,
            kind: Rc::new(FromMenus(cx.lobby.menu())),
            is_car_lent: false,
        })
    }

    /// A party's race, as like the one that is `asked` for as it can be.
    pub fn for_party(cx: &mut Context, asked: &Entry, party: Party) -> Result<Self, GameError> {
        if party.players.is_empty() {
            return Err(GameError::Refused(t!("party-empty")));
        }
        let car = cx.garage.car().clone();
        let entry = party.entry(asked, &car);
        let mut grid = cx.garage.grid(&entry)?;
        if party.shares_camera() {
            grid.share_camera();
        } else if asked.mode.rules().has_medals {
            grid.medal_drive = Some(PaceLap::new(&entry.track, &car)?);
        }
        Ok(Self {
            entry,
            grid,
            party: Some(party),
            kind: Rc::new(InParty(asked.mode)),
            is_car_lent: false,
        })
    }

    /// Lays the grid out again if any car or rival has changed, since a replay must start from the
    /// grid that its cars give.
    pub(super) fn in_present_car(mut self, cx: &mut Context) -> Result<Self, GameError> {
        let has_own_car =
            self.is_car_lent || self.entry.car(self.entry.player()) == *cx.garage.car();
        if !self.entry.reload(&*cx.files).0 && has_own_car {
            return Ok(self);
        } else if self.party.is_some() {
            return Self::from_lobby(cx, self.party);
        }
        if !has_own_car {
            self.entry.own_car = Some(cx.garage.car().clone());
        }
        self.grid = cx.garage.grid(&self.entry)?;
        Ok(self)
    }

    /// The race, after a fly-over if its track is not the one that was last flown over. A player's
    /// very first race has none.
    pub fn enter(self, cx: &mut Context) -> Box<dyn Screen> {
        let may_fly =
            self.entry.mode.has_track() && cx.progress.has_raced && !cx.settings.reduced_motion;
        let road = self.entry.track.road().clone();
        let race = RaceScreen::new(cx, self);
        if !may_fly {
            return Box::new(race);
        }
        let is_new = cx.unstash::<Flown>().is_none_or(|flown| flown.0 != road);
        cx.stash(Flown(road));
        if is_new {
            Box::new(Flyover::before(race))
        } else {
            Box::new(race)
        }
    }

    /// The button that drives this race again.
    pub fn race_again(&self) -> Way {
        let setup = self.clone();
        Way::new(t!("race-again"), move |cx, _| {
            let setup = setup.clone().in_present_car(cx)?;
            replace(RaceScreen::new(cx, setup))
        })
    }
}
