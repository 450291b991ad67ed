//! The races of one player that come from the menus, from a link or from a replay.

use super::medal_ghost::{GhostChoice, MedalGhost};
use super::{Finish, RaceKind, RaceSetup};
use crate::GameError;
use crate::app::race_choices::RaceMenu;
use crate::app::{Context, Transition};
use crate::i18n::format;
use crate::screens::results::{Outcome, Way};
use crate::session::Mark;
use crate::view::race::PresentedRace;
use std::cell::RefCell;
use std::sync::Arc;
use switchback_content::link::Link;
use switchback_content::saves::{BUILT_IN_SET, offer_distance, older_distance};
use switchback_content::{Entry, Replay, best_ghost, offer_ghost};
use switchback_net::ServerAddress;

pub struct FromMenus {
    menu: RaceMenu,
    ghost: MedalGhost,
}

impl FromMenus {
    /// For the menu that is open.
    pub fn new(cx: &Context) -> Self {
        Self {
            menu: cx.lobby.menu(),
            ghost: MedalGhost::new(GhostChoice::in_menu(cx)),
        }
    }
}

/// A race that came from a link or a replay. What came with it is lent for this race, and no menu has it.
#[derive(Default)]
pub struct Lent {
    mark: Option<Mark>,
    /// The drive to race against, until it has been beaten.
    ghost: RefCell<Option<Arc<Replay>>>,
    /// The server of the board or the gallery that it came from, and leads back to.
    server: Option<ServerAddress>,
}

impl Lent {
    pub fn new(entry: &Entry, mark: Option<Mark>, ghost: Option<Arc<Replay>>) -> Self {
        // An older link has a time for a Survival too, where it is nothing to beat.
        let mark = mark.filter(|mark| matches!(mark, Mark::Time(_)) == entry.mode.is_timed());
        Self {
            mark,
            ghost: ghost.into(),
            server: None,
        }
    }

    /// A race for a server's board, which leads back to the screen that opened it.
    pub fn for_board(server: ServerAddress, ghost: Option<Arc<Replay>>) -> Self {
        Self {
            mark: None,
            ghost: ghost.into(),
            server: Some(server),
        }
    }
}

/// Race again, and go on in a menu to the next track or a new road.
fn again_or_next(setup: &RaceSetup, menu: RaceMenu) -> Vec<Way> {
    let last = setup.entry.clone();
    let next = Way::new(Way::onward_label(&last), move |cx, _| {
        cx.move_on(menu, &last)?;
        Ok(Transition::Replace(RaceSetup::from_lobby(cx)?.enter(cx)))
    });
    vec![setup.race_again(), next]
}

pub(super) fn add_own_ghost(
    cx: &Context,
    entry: &Entry,
    race: &mut PresentedRace,
) -> Result<(), GameError> {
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
pub fn store_alone(cx: &mut Context, finish: &Finish, outcome: &mut Outcome) {
    let (entry, session) = (finish.entry, &finish.race.session);
    let (race, car) = (session.race(), finish.race.own().car());
    outcome.link = Some(Link::challenge(entry, session.mark(car.id())));
    if cx.autopilot {
        return;
    }
    let earned = finish
        .race
        .medals()
        .zip(car.finish_time())
        .filter(|_| entry.mode.has_track());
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
        outcome.enter(cx, &replay);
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
        if !self.ghost.add(cx, entry, race)? {
            add_own_ghost(cx, entry, race)?;
        }
        Ok(())
    }

    fn store(&self, cx: &mut Context, finish: &Finish, outcome: &mut Outcome) {
        if !cx.autopilot {
            cx.change_progress(|progress| progress.has_raced = true);
        }
        store_alone(cx, finish, outcome);
    }

    fn ways_on(&self, setup: &RaceSetup) -> Vec<Way> {
        again_or_next(setup, self.menu)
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
        outcome.server.clone_from(&self.server);
        store_alone(cx, finish, outcome);
        let is_beaten = |ghost: &mut Arc<Replay>| {
            finish
                .replay
                .as_ref()
                .is_some_and(|own| own.beats(Some(ghost)))
        };
        self.ghost.borrow_mut().take_if(is_beaten);
        let own = finish.race.session.mark(finish.race.own().watched());
        if let Some((verdict, answer)) = self
            .mark
            .zip(own)
            .and_then(|(theirs, own)| against_link(theirs, own))
        {
            outcome.news.push(verdict);
            outcome.answer = Some(answer);
        }
    }

    fn ways_on(&self, setup: &RaceSetup) -> Vec<Way> {
        match self.server.is_some() {
            true => vec![setup.race_again()],
            false => again_or_next(setup, RaceMenu::of(setup.entry.mode)),
        }
    }

    fn opener(&self) -> Option<String> {
        self.server.is_some().then(|| t!("back"))
    }
}

/// How the player did against a link's result: what they are told, and what their answer says. Times that show as
/// the same are a tie.
fn against_link(theirs: Mark, own: Mark) -> Option<(String, String)> {
    let (lead, gap) = match (theirs, own) {
        (Mark::Time(theirs), Mark::Time(own)) => {
            let lead = format::hundredths(theirs) - format::hundredths(own);
            (lead, format::seconds(lead.abs() as f64 / 100.0))
        }
        (Mark::Metres(theirs), Mark::Metres(own)) => {
            let lead = i64::from(own) - i64::from(theirs);
            (lead, format::metres(lead.abs() as f64))
        }
        _ => return None,
    };
    Some(match lead.signum() {
        1 => (
            t!("results-beat-link", gap = &gap),
            t!("answer-won", gap = &gap),
        ),
        0 => (t!("results-tied-link"), t!("answer-tied")),
        _ => (
            t!("results-short-of-link", gap = &gap),
            t!("answer-lost", gap = &gap),
        ),
    })
}
