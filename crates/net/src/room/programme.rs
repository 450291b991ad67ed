//! What a room races next, given its host's plan, its cup and the votes, and what its races score.

use super::roster::Roster;
use crate::protocol::{Billing, Plan, Vote, plain_text};
use crate::race::{RaceCard, Racer};
use crate::service::Job;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use switchback_content::rules::{Cup, POINTS};
use switchback_content::{Mode, Terms, TermsError, track_names};
use switchback_sim::Race;

/// The most letters of a track's name in the lobby.
const MAX_TITLE: usize = 60;
/// The laps of a quick match.
const PUBLIC_LAPS: u32 = 2;

pub(super) struct Programme {
    plan: Plan,
    pub is_public: bool,
    /// How many races of the cup have been run.
    round: usize,
    /// Whether the latest card is one of those races. The host may choose another cup while it is being driven.
    is_round: bool,
    /// How many cards have been drawn up.
    cards: u32,
    random: Pcg32,
}

impl Programme {
    pub fn new(seed: u64) -> Self {
        Self {
            plan: Plan::default(),
            is_public: false,
            round: 0,
            is_round: false,
            cards: 0,
            random: Pcg32::seed_from_u64(seed),
        }
    }

    /// Has nobody be in charge, and each race be on a track that is drawn by lot unless there is a vote.
    pub fn make_public(&mut self) {
        (self.is_public, self.plan.terms.laps) = (true, PUBLIC_LAPS);
        self.move_on();
    }

    pub fn set_plan(&mut self, mut plan: Plan) -> Result<(), TermsError> {
        plan.terms.check_size()?;
        plan.terms.title = plain_text(&plan.terms.title, MAX_TITLE);
        plan.cup = plan.cup.filter(|&cup| usize::from(cup) < Cup::ALL.len());
        if plan.cup != self.plan.cup {
            (self.round, self.is_round) = (0, false);
        }
        self.plan = plan;
        Ok(())
    }

    fn terms(&self) -> Terms {
        let mut terms = self.plan.terms.clone();
        if let Some(cup) = self.plan.cup {
            terms.mode = Mode::Circuit;
            terms.set_track(Cup::ALL[usize::from(cup)].tracks()[self.round % Cup::ROUNDS]);
        }
        terms
    }

    pub fn billing(&self) -> Billing {
        let Terms {
            mode,
            title,
            laps,
            length,
            class,
            ..
        } = self.terms();
        Billing {
            mode,
            title,
            laps,
            length,
            class,
            cup: self.plan.cup.map(|cup| (cup, self.round as u8)),
        }
    }

    /// The track with the most votes. Lots settle a tie, and a member who has cast none is for the host's choice
    /// only if that member is the host, or if nobody has voted.
    fn count_votes(&mut self, roster: &Roster) -> Option<Vote> {
        let voters = roster
            .connected()
            .enumerate()
            .filter(|(index, member)| member.vote.is_some() || (*index == 0 && !self.is_public));
        let votes = Vec::from_iter(voters.map(|(_, member)| member.vote));
        let count = |vote: &Option<Vote>| votes.iter().filter(|other| *other == vote).count();
        let most = votes.iter().map(count).max()?;
        let tied = Vec::from_iter(votes.iter().filter(|vote| count(vote) == most));
        *tied[self.random.random_range(..tied.len())]
    }

    /// The next race, for everyone who has a line. The leader on points starts last.
    pub fn draw_up(&mut self, roster: &mut Roster) -> Job {
        let (mut terms, mut gallery_track) = (self.terms(), None);
        if self.plan.cup.is_some() && self.round.is_multiple_of(Cup::ROUNDS) {
            self.round = 0;
            roster
                .members
                .iter_mut()
                .flat_map(|member| &mut member.people)
                .for_each(|person| person.points = 0);
        } else if self.plan.cup.is_none() && terms.mode.has_track() {
            match self.count_votes(roster) {
                Some(Vote::BuiltIn(index)) => terms.set_track(track_names()[usize::from(index)]),
                Some(Vote::Gallery(id)) => gallery_track = Some(id),
                None => {}
            }
        }
        let mut members = Vec::from_iter(roster.connected());
        members.sort_by_key(|member| member.people.iter().map(|person| person.points).max());
        let racers = Vec::from_iter(members.iter().flat_map(|member| {
            member.people.iter().map(|person| Racer {
                member: member.id,
                person: person.clone(),
            })
        }));
        terms.cars = if terms.mode.rules().is_solo {
            racers.len()
        } else {
            terms.cars.max(racers.len())
        };
        (self.cards, self.is_round) = (self.cards + 1, self.plan.cup.is_some());
        Job {
            card: RaceCard {
                number: self.cards,
                terms,
                racers,
            },
            is_public: self.is_public && gallery_track.is_none(),
            gallery_track,
        }
    }

    /// Gives the people of a race their points, among themselves: a rival takes none.
    pub fn score(&mut self, card: &RaceCard, race: &Race, roster: &mut Roster) {
        let mut order = Vec::from_iter(card.people());
        order.sort_by_key(|&(car, _)| race.position(car));
        for ((_, racer), points) in order.into_iter().zip(POINTS) {
            let member = roster
                .members
                .iter_mut()
                .filter(|member| member.id == racer.member);
            if let Some(person) = member
                .flat_map(|member| &mut member.people)
                .find(|person| person.number == racer.person.number)
            {
                person.points += points;
            }
        }
        self.round += usize::from(self.is_round);
        self.move_on();
    }

    fn move_on(&mut self) {
        self.plan.terms.seed = self.random.random_range(1..1_000_000);
        if self.is_public {
            let names = track_names();
            self.plan
                .terms
                .set_track(names[self.random.random_range(..names.len())]);
        }
    }
}
