//! What is to be raced, by whom, and for what.

use super::kinds::{FromMenus, Lent};
use super::{Flyover, RaceScreen};
use crate::GameError;
use crate::app::race_choices::RaceMenu;
use crate::app::{Context, Screen, replace};
use crate::screens::results::{Outcome, Way};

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

    /// Whether it is short, and is driven again and again. The round arrow starts it again, and a glance that ends
    /// starts again by itself.
    fn is_drill(&self) -> bool {
        false
    }

    /// The progress at which a glance ends, if that is short of the finish.
    fn ends_at(&self) -> f64 {
        f64::INFINITY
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

    /// A race against a replay's ghost, on its road and in its car.
    pub fn against(cx: &mut Context, replay: Arc<Replay>) -> Result<Self, GameError> {
        let mut entry = replay.entry().clone();
        (entry.own_car, entry.garage) = (Some(entry.car(entry.player())), Vec::new());
        entry.class = entry
            .car(entry.player())
            .stock()
            .map(|(_, class)| class)
            .unwrap_or_default();
        // A replay does not say who its rivals were.
        entry
            .drivers
            .clone_from(&cx.lobby.entry_of(RaceMenu::of(entry.mode)).drivers);
        if !replay.is_for(&entry) {
            return Err(GameError::Refused(t!("challenge-other-road")));
        }
        let kind = Lent::new(&entry, None, Some(replay));
        Self::new(cx, entry, kind)
    }

    /// The race that the open menu has set up for one player.
    pub fn from_lobby(cx: &mut Context) -> Result<Self, GameError> {
        cx.lobby.refresh_set(&*cx.files)?;
        Ok(Self {
            grid: cx.lobby.grid(&mut cx.garage)?,
            entry: cx.lobby.entry().clone(),
            party: None,
            kind: Rc::new(FromMenus::new(cx)),
            is_car_lent: false,
        })
    }

    /// A race for a party that has been lined up, in the cars that the entry gives them.
    pub fn for_party(
        cx: &mut Context,
        entry: Entry,
        party: Party,
        kind: impl RaceKind + 'static,
    ) -> Result<Self, GameError> {
        Ok(Self {
            grid: cx.garage.grid(&entry)?,
            entry,
            party: Some(party),
            kind: Rc::new(kind),
            is_car_lent: true,
        })
    }

    /// A race for one player that sets off from where `grid` has got to, in the entry's car.
    pub fn from_grid(entry: Entry, grid: PresentedRace, kind: impl RaceKind + 'static) -> Self {
        Self {
            entry,
            grid,
            party: None,
            kind: Rc::new(kind),
            is_car_lent: true,
        }
    }

    /// The party as it is now seated, if one is racing.
    pub fn party(&self) -> Option<&Party> {
        self.party.as_ref()
    }

    /// The race with medals to go for, or with none, whatever its mode says.
    pub fn with_medals(mut self, has_medals: bool) -> Result<Self, GameError> {
        self.grid.medal_drive = has_medals
            .then(|| PaceLap::among_rivals(&self.entry))
            .transpose()?;
        Ok(self)
    }

    /// Lays the grid out again if any car or rival has changed, since a replay must start from the
    /// grid that its cars give.
    pub(super) fn in_present_car(mut self, cx: &mut Context) -> Result<Self, GameError> {
        let has_own_car =
            self.is_car_lent || self.entry.car(self.entry.player()) == *cx.garage.car();
        if !self.entry.reload(&*cx.files).0 && has_own_car {
            return Ok(self);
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
        let may_fly = self.entry.mode.has_track()
            && !self.kind.is_drill()
            && cx.progress.has_raced
            && !cx.settings.reduced_motion;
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
