//! A party night: several people round one screen, for some races, with running scores.

mod awards;

pub use awards::Award;

use crate::rules::{Logbook, POINTS};
use crate::{CarFile, Entry, Mode};
use awards::Deeds;

use switchback_sim::{CoDriver, Driver, OneButton, Race};

/// A handicap, for one button.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Help {
    /// The player is on their own.
    #[default]
    None,
    /// See [`CoDriver::light`].
    Newcomer,
    /// See [`CoDriver::full`].
    Child,
}

impl Help {
    /// Every handicap, the least first.
    pub const ALL: [Self; 3] = [Self::None, Self::Newcomer, Self::Child];

    /// Its name in the settings.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Newcomer => "newcomer",
            Self::Child => "child",
        }
    }

    /// The driver between the player's button and their car.
    pub fn driver(self, seed: u64) -> Box<dyn Driver> {
        match self {
            Self::None => Box::new(OneButton::new()),
            Self::Newcomer => Box::new(CoDriver::light(seed)),
            Self::Child => Box::new(CoDriver::full(seed)),
        }
    }
}

/// One person of a party.
#[derive(Clone, Debug)]
pub struct Guest {
    /// Their seat, from 0.
    pub seat: usize,
    /// Their car.
    pub car: CarFile,
    /// Their team from 1, or 0 for none.
    pub team: u8,
}

/// The guests, and how their races have gone.
#[derive(Clone, Debug)]
pub struct Night {
    guests: Vec<Guest>,
    /// Draws the lots that settle a grid between guests who are level.
    seed: u64,
    /// The guests' seats in finishing order, for each race so far.
    results: Vec<Vec<usize>>,
    /// By guest.
    deeds: Vec<Deeds>,
    /// The table of the night before, which settles the first grid of a rematch.
    earlier: Vec<usize>,
}

impl Night {
    /// Before the first race.
    pub fn new(guests: Vec<Guest>, seed: u64) -> Self {
        Self {
            deeds: vec![Deeds::default(); guests.len()],
            guests,
            seed,
            results: Vec::new(),
            earlier: Vec::new(),
        }
    }

    /// The same guests with no points, and this night's winner last on the first grid.
    pub fn rematch(&self) -> Self {
        let earlier = self.table().into_iter().map(|row| row.0).collect();
        Self {
            earlier,
            ..Self::new(self.guests.clone(), self.seed.wrapping_add(1))
        }
    }

    /// The guests, in the order that they were given.
    pub fn guests(&self) -> &[Guest] {
        &self.guests
    }

    /// How many races have been run.
    pub fn round(&self) -> usize {
        self.results.len()
    }

    /// A number that differs for each race of each night, and for each `salt`.
    pub fn lot(&self, salt: usize) -> u64 {
        let key = [self.round() as u64, salt as u64].map(u64::to_le_bytes);
        xxhash_rust::xxh64::xxh64(key.as_flattened(), self.seed)
    }

    /// What a seat earned in one race. Only the guests count: a rival takes no points.
    pub fn points(&self, round: usize, seat: usize) -> u32 {
        let place = self
            .results
            .get(round)
            .and_then(|order| order.iter().position(|&own| own == seat));
        place
            .and_then(|place| POINTS.get(place).copied())
            .unwrap_or(0)
    }

    fn total(&self, seat: usize) -> u32 {
        (0..self.round())
            .map(|round| self.points(round, seat))
            .sum()
    }

    /// Each seat and its points, the leader first. The last race settles a tie.
    pub fn table(&self) -> Vec<(usize, u32)> {
        let mut table = Vec::from_iter(
            self.guests
                .iter()
                .map(|guest| (guest.seat, self.total(guest.seat))),
        );
        let last = self.round().saturating_sub(1);
        table.sort_by_key(|&(seat, points)| std::cmp::Reverse((points, self.points(last, seat))));
        table
    }

    /// Each team and the mean points of its guests, the leader first, so that a larger team has no advantage. There
    /// are none unless two teams have guests.
    pub fn teams(&self) -> Vec<(u8, f32)> {
        let mut guests = Vec::from_iter(self.guests.iter().filter(|guest| guest.team > 0));
        guests.sort_by_key(|guest| guest.team);
        let mean = |team: &[&Guest]| {
            let points: u32 = team.iter().map(|guest| self.total(guest.seat)).sum();
            (team[0].team, points as f32 / team.len() as f32)
        };
        let mut teams = Vec::from_iter(guests.chunk_by(|a, b| a.team == b.team).map(mean));
        teams.sort_by(|a, b| b.1.total_cmp(&a.1));
        if teams.len() > 1 { teams } else { Vec::new() }
    }

    /// The guests from the front of the next grid. The leader is last, and lots part those who are level.
    pub fn grid(&self) -> Vec<&Guest> {
        let was = |seat: usize| {
            self.earlier
                .iter()
                .rev()
                .position(|&own| own == seat)
                .filter(|_| self.round() == 0)
        };
        let mut grid = Vec::from_iter(&self.guests);
        grid.sort_by_key(|guest| {
            (
                self.total(guest.seat),
                was(guest.seat),
                self.lot(guest.seat),
            )
        });
        grid
    }

    /// The next race: one like `usual`, with the guests behind some rivals, and under a party's rules.
    pub fn entry(&self, usual: &Entry, rivals: usize, shares_camera: bool) -> Entry {
        let (mut entry, grid) = (usual.clone(), self.grid());
        (entry.mode, entry.cars) = (usual.mode.rules().in_company, rivals + grid.len());
        (entry.player_slot, entry.own_car) = (None, None);
        let cars = (0..rivals)
            .map(|id| entry.car(id))
            .chain(grid.iter().map(|guest| guest.car.clone()));
        entry.garage = cars.collect();
        entry.picks.retain(|&slot, _| slot < rivals);
        let rules = &mut entry.house_rules;
        (rules.has_heavy_shoves, rules.has_tow) = (true, shares_camera && usual.mode.is_timed());
        rules.teams = std::iter::repeat_n(0, rivals)
            .chain(grid.iter().map(|guest| guest.team))
            .collect();
        if usual.mode == Mode::Survival {
            rules.trappers = (rivals..entry.cars).map(|car| car as u8).collect();
        }
        entry
    }

    /// Adds the race of [`Night::entry`], given each guest's car and logbook in the order of [`Night::guests`].
    pub fn score<'a>(
        &mut self,
        race: &Race,
        drives: impl IntoIterator<Item = (usize, &'a Logbook)>,
    ) {
        let mut order = Vec::new();
        for ((guest, deeds), (car, logbook)) in self.guests.iter().zip(&mut self.deeds).zip(drives)
        {
            deeds.add(&race.cars()[car], logbook);
            order.push((race.position(car), guest.seat));
        }
        order.sort_unstable();
        self.results
            .push(order.into_iter().map(|(_, seat)| seat).collect());
    }

    /// At most one award for each seat, with the figure that earned it.
    pub fn awards(&self) -> Vec<(usize, Award, u32)> {
        let given = awards::share_out(&self.deeds).into_iter();
        given
            .map(|(guest, award, figure)| (self.guests[guest].seat, award, figure))
            .collect()
    }
}
