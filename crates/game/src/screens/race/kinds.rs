//! The races of one player, which can win things, and those of a party.

use super::{Finish, RaceKind, RaceSetup};
use crate::GameError;
use switchback_content::link::Link;
use crate::app::lobby::Change;
use crate::app::race_choices::RaceMenu;
use crate::app::{Context, Transition};
use crate::screens::results::{Outcome, Way};
use crate::session::Mark;
use crate::view::race::PresentedRace;
use std::cell::RefCell;
use std::sync::Arc;
use switchback_content::saves::{BUILT_IN_SET, offer_distance, older_distance};
use switchback_content::{Entry, Mode, Replay, best_ghost, offer_ghost};

pub struct FromMenus(pub RaceMenu);

/// A race that came from a link or a replay. What came with it is lent for this race, and no menu has it.
#[derive(Default)]
pub struct Lent {
    pub mark: Option<Mark>,
    /// The drive to race against, until it has been beaten.
    pub ghost: RefCell<Option<Arc<Replay>>>,
}

/// A party's race, with the mode that it asked for.
pub struct InParty(pub Mode);

/// Race again, and go on in a menu to the next track or a new road.
fn again_or_next(setup: &RaceSetup, menu: RaceMenu) -> Vec<Way> {
    let (party, track) = (setup.party.clone(), setup.entry.track.clone());
    let has_track = setup.entry.mode.has_track();
    let label = if has_track {
        t!("next-track")
    } else {
        t!("new-road")
    };
    let next = Way::new(label, move |cx, _| {
        cx.lobby.open(menu);
        if has_track {
            let mut tracks = cx.lobby.refresh_tracks(&*cx.files);
            let own = tracks.iter().position(|own| own.0 == track);
            let next = own.map_or(0, |own| (own + 1) % tracks.len());
            cx.lobby.set_track(tracks.swap_remove(next).0);
        } else {
            cx.change_race(Change::RandomSeed)?;
        }
        Ok(Transition::Replace(
            RaceSetup::from_lobby(cx, party.clone())?.enter(cx),
        ))
    });
    match menu {
        RaceMenu::Daily => vec![setup.race_again()],
        _ => vec![setup.race_again(), next],
    }
}

fn add_own_ghost(cx: &Context, entry: &Entry, race: &mut PresentedRace) -> Result<(), GameError> {
    if !cx.settings.ghost {
        return Ok(());
    }
    // The maker's ghost is the one to race, until the player's own has beaten it over a lap.
    let own = best_ghost(&*cx.files, entry)?;
    let first_lap = |ghost: &Replay| ghost.recording().laps.first().copied().unwrap_or(f64::MAX);
    let author = Replay::of_proof(entry).filter(|author| {
        own.as_ref()
            .is_none_or(|own| first_lap(own) > first_lap(author))
    });
    if let Some(ghost) = author.or(own) {
        race.set_ghost(Arc::new(ghost));
    }
    Ok(())
}

/// Stores one player's medal, record and ghost.
fn store_alone(cx: &mut Context, finish: &Finish, outcome: &mut Outcome) {
    let (entry, session) = (finish.entry, &finish.race.session);
    let (race, car) = (session.race(), finish.race.own().car());
    outcome.link = Some(Link::challenge(entry, session.mark(car.id())));
    if cx.autopilot {
        return;
    }
    let earned = finish.race.medals().zip(car.finish_time());
    if let Some(medal) = earned.and_then(|(medals, time)| medals.earned(race.laps(), time)) {
        let track = entry.track.clone();
        cx.change_progress(move |progress| progress.note_medal(&track, medal));
    }
    if race.cars().len() == 1 && entry.mode.is_timed() {
        let best = best_ghost(&*cx.files, entry).ok().flatten();
        outcome.is_record_older = best.as_ref().is_some_and(|best| !best.is_current());
        outcome.record = best
            .and_then(|best| best.recording().finish)
            .map(Mark::Time);
    } else if race.cars().len() == 1 {
        let set = entry
            .pieces
            .as_ref()
            .map_or(BUILT_IN_SET, |set| set.name())
            .to_owned();
        let distance = session.metres(car.id());
        let older = older_distance(&*cx.files, &set).ok().flatten();
        let best = cx.store_result(move |files| offer_distance(files, &set, distance));
        // Until there is a record under today's rules, an older one is the mark to beat.
        outcome.is_record_older = best == Some(None) && older.is_some();
        outcome.record = best.map(|best| Mark::Metres(best.or(older).unwrap_or(0)));
    }
    if let Some(replay) = finish.replay.clone() {
        outcome.is_best = cx.store_result(move |files| offer_ghost(files, &replay)) == Some(true);
    }
}

impl RaceKind for FromMenus {
    fn prepare(
        &self,
        cx: &Context,
        entry: &Entry,
        race: &mut PresentedRace,
    ) -> Result<(), GameError> {
        add_own_ghost(cx, entry, race)
    }

    fn store(&self, cx: &mut Context, finish: &Finish, outcome: &mut Outcome) {
        if !cx.autopilot {
            cx.change_progress(|progress| progress.has_raced = true);
        }
        store_alone(cx, finish, outcome);
    }

    fn ways_on(&self, setup: &RaceSetup) -> Vec<Way> {
        again_or_next(setup, self.0)
    }
}

impl RaceKind for Lent {
    fn prepare(
        &self,
        cx: &Context,
        entry: &Entry,
        race: &mut PresentedRace,
    ) -> Result<(), GameError> {
        race.mark = self.mark;
        match self.ghost.borrow().clone() {
            Some(ghost) => race.set_ghost(ghost),
            None => add_own_ghost(cx, entry, race)?,
        }
        Ok(())
    }

    /// It does not count as the player's first race, so the first cup still has its lesson.
    fn store(&self, cx: &mut Context, finish: &Finish, outcome: &mut Outcome) {
        store_alone(cx, finish, outcome);
        let is_beaten = |ghost: &mut Arc<Replay>| {
            finish
                .replay
                .as_ref()
                .is_some_and(|own| own.beats(Some(ghost)))
        };
        self.ghost.borrow_mut().take_if(is_beaten);
    }

    fn ways_on(&self, setup: &RaceSetup) -> Vec<Way> {
        again_or_next(setup, RaceMenu::of(setup.entry.mode))
    }
}

impl RaceKind for InParty {
    /// Its link is to the race of the player who did best.
    fn store(&self, _: &mut Context, finish: &Finish, outcome: &mut Outcome) {
        let (session, mut entry) = (&finish.race.session, finish.entry.clone());
        entry.player_slot = Some(session.best_player());
        if entry.mode == self.0.rules().in_company {
            entry.mode = self.0;
        }
        outcome.link = Some(Link::challenge(&entry, session.mark(session.best_player())));
    }

    fn ways_on(&self, setup: &RaceSetup) -> Vec<Way> {
        again_or_next(setup, RaceMenu::Party)
    }

    fn opener(&self) -> Option<String> {
        Some(t!("back-to-party"))
    }
}
