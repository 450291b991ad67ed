//! A party's races, one after another, with the scores running on.

use super::scores::Scores;
use crate::GameError;
use crate::app::race_choices::RaceMenu;
use crate::app::seeds::any_seed;
use crate::app::{Context, Next, Transition, replace};
use crate::screens::race::{Finish, RaceKind, RaceSetup};
use crate::screens::results::{Outcome, Way};
use crate::session::party::Party;
use crate::view::race::PresentedRace;
use std::cell::RefCell;
use switchback_content::link::Link;
use switchback_content::party::{Guest, Night};
use switchback_content::rules::Cup;
use switchback_content::{Entry, PaceLap};

#[derive(Clone)]
pub struct Evening {
    party: Party,
    pub night: Night,
    /// What the first race was asked to be, and what the latest was.
    opening: Entry,
    asked: Entry,
    /// It is a cup, which ends. Otherwise it goes on for as long as the party likes.
    pub is_cup: bool,
}

/// One race of an evening, which has this race's points once it has been finished.
struct Round(RefCell<Evening>);

impl Evening {
    /// Before a first race, which is as like the one that is `asked` for as it can be.
    pub fn new(cx: &Context, party: Party, asked: Entry) -> Result<Self, GameError> {
        if party.players.is_empty() {
            return Err(GameError::Refused(t!("party-empty")));
        }
        let guest = |seat: usize| {
            let profile = cx.settings.seat(seat);
            Guest {
                seat,
                car: profile.car(&cx.garage).clone(),
                team: profile.team(),
            }
        };
        let night = Night::new(
            party
                .players
                .iter()
                .map(|player| guest(player.seat))
                .collect(),
            any_seed(),
        );
        Ok(Self {
            party,
            night,
            opening: asked.clone(),
            asked,
            is_cup: cx.settings.players.party_cup,
        })
    }

    pub fn is_over(&self) -> bool {
        self.is_cup && self.night.round() >= Cup::ROUNDS
    }

    /// The next race, where the latest was.
    pub fn set_up(&self, cx: &mut Context) -> Result<RaceSetup, GameError> {
        let mut party = self.party.clone();
        party.line_up = self
            .night
            .grid()
            .iter()
            .map(|guest| (guest.seat, cx.settings.seat(guest.seat).help()))
            .collect();
        let entry = self.night.entry(
            &self.asked,
            party.rivals(&self.asked),
            party.shares_camera(),
        );
        RaceSetup::for_party(cx, entry, party, Round(self.clone().into()))
    }

    fn race(&self, cx: &mut Context) -> Next {
        Ok(Transition::Replace(self.set_up(cx)?.enter(cx)))
    }

    /// The race on the next track whose grid has room for everyone, or on a new road.
    pub fn set_up_next(&self, cx: &mut Context) -> Result<RaceSetup, GameError> {
        let (mut next, mut passed) = (self.clone(), Vec::new());
        loop {
            cx.move_on(RaceMenu::Party, &next.asked)?;
            let lobby = cx.lobby.entry();
            (next.asked.track, next.asked.seed, next.asked.revision) =
                (lobby.track.clone(), lobby.seed, lobby.revision);
            let setup = next.set_up(cx);
            if setup.is_ok() || passed.contains(&next.asked.track) {
                return setup;
            }
            passed.push(next.asked.track.clone());
        }
    }

    pub fn race_on(&self, cx: &mut Context) -> Next {
        Ok(Transition::Replace(self.set_up_next(cx)?.enter(cx)))
    }

    /// Whether it is an unfinished cup of a party's seats.
    pub fn can_resume(&self, party: &Party) -> bool {
        let seats = |party: &Party| Vec::from_iter(party.players.iter().map(|player| player.seat));
        self.is_cup && !self.is_over() && seats(party) == seats(&self.party)
    }

    /// The same, with a party's present keys and pads.
    pub fn with_party(&self, party: Party) -> Self {
        Self {
            party,
            ..self.clone()
        }
    }

    /// Begins again from the first race with no points, and the winner last.
    pub fn rematch(&self, cx: &mut Context) -> Next {
        Self {
            night: self.night.rematch(),
            asked: self.opening.clone(),
            ..self.clone()
        }
        .race(cx)
    }
}

impl RaceKind for Round {
    fn prepare(
        &self,
        cx: &Context,
        entry: &Entry,
        race: &mut PresentedRace,
    ) -> Result<(), GameError> {
        let evening = self.0.borrow();
        for seat in race.session.seats() {
            race.people.insert(
                seat.car,
                cx.settings.seat(seat.player.seat).livery(seat.player.seat),
            );
        }
        if evening.party.shares_camera() {
            race.share_camera();
        } else if evening.asked.mode.rules().has_medals
            && entry.garage.iter().all(|car| *car == entry.garage[0])
        {
            race.medal_drive = Some(PaceLap::of(entry)?);
        }
        Ok(())
    }

    /// Its link is to the race of the player who did best.
    fn store(&self, cx: &mut Context, finish: &Finish, outcome: &mut Outcome) {
        let (session, mut entry, mut evening) = (
            &finish.race.session,
            finish.entry.clone(),
            self.0.borrow_mut(),
        );
        evening.night.score(
            session.race(),
            session.seats().iter().map(|seat| (seat.car, &seat.logbook)),
        );
        cx.stash(evening.clone());
        (entry.player_slot, entry.mode) = (Some(session.best_player()), evening.asked.mode);
        entry.own_car = Some(finish.entry.car(session.best_player()));
        outcome.link = Some(Link::challenge(&entry, session.mark(session.best_player())));
    }

    fn ways_on(&self, setup: &RaceSetup) -> Vec<Way> {
        let mut evening = self.0.borrow().clone();
        // A pad may have been replaced during the race.
        evening.party = setup.party().cloned().unwrap_or(evening.party);
        let way = |label: String, go: fn(&Evening, &mut Context, &PresentedRace) -> Next| {
            let evening = evening.clone();
            Way::new(label, move |cx, race| go(&evening, cx, race))
        };
        let scores = way(t!("party-scores"), |evening, _, race| {
            replace(Scores::new(evening.clone(), race.clone()))
        });
        match evening.is_cup {
            true => vec![scores],
            false => vec![
                way(t!("party-rematch"), |evening, cx, _| evening.race(cx)),
                way(Way::onward_label(&setup.entry), |evening, cx, _| {
                    evening.race_on(cx)
                }),
                scores,
            ],
        }
    }

    fn opener(&self) -> Option<String> {
        Some(t!("back-to-party"))
    }

    fn is_repeatable(&self) -> bool {
        false
    }
}
