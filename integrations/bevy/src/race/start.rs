//! Starts a race when all that it needs has loaded, and again when any of that changes.

use super::{Entrants, Race, RaceState};
use crate::road::LoadedRoad;
use crate::space::Space;
use crate::{
    CarStatus, Driver, Hosted, PieceSetAsset, RaceEvent, RivalAsset, RoadStreamer, RoadStyle,
};
use bevy::prelude::*;
use std::sync::Arc;
use switchback_sim::{self as sim, CarSpec, Goal, Heat, RaceError};
use switchback_track::{PieceSet, Road};

/// What a race was started from.
#[derive(Clone, PartialEq)]
pub(super) struct Setup {
    course: Course,
    world: sim::World,
    pub entrants: Vec<Entity>,
}

#[derive(Clone, PartialEq)]
enum Course {
    Road {
        road: Shared<Road>,
        laps: u32,
    },
    Pieces {
        set: Shared<PieceSet>,
        seed: u64,
        goal: Goal,
    },
}

/// A value that is equal only to itself.
struct Shared<T>(Arc<T>);

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Setup {
    fn race(&self, specs: Vec<Arc<CarSpec>>) -> Result<sim::Race, RaceError> {
        match self.course.clone() {
            Course::Road { road, laps } => sim::Race::new_in(self.world, road.0, specs, laps),
            Course::Pieces { set, seed, goal } => {
                sim::Race::on_pieces_in(self.world, set.0, seed, goal, specs)
            }
        }
    }
}

/// On a race that could not be held, so that it is not tried again until something changes.
#[derive(Component)]
pub(crate) struct Refused(Setup);

#[derive(bevy::ecs::query::QueryData)]
#[query_data(mutable)]
pub(crate) struct Venue {
    entity: Entity,
    race: Option<&'static Race>,
    transform: &'static Transform,
    entrants: Option<&'static Entrants>,
    road: Option<&'static LoadedRoad>,
    streamer: Option<Ref<'static, RoadStreamer>>,
    state: Option<&'static mut RaceState>,
    refused: Option<&'static Refused>,
}

impl VenueItem<'_, '_> {
    /// `None` until it has a race, a road that has loaded, and a car.
    fn setup(&self, sets: &Assets<PieceSetAsset>, is_hosted: bool) -> Option<Setup> {
        let laps = self.race?.laps;
        let course = match &self.streamer {
            Some(streamer) => Course::Pieces {
                set: Shared(sets.get(&streamer.pieces)?.0.clone()),
                seed: streamer.seed,
                goal: streamer.goal,
            },
            None => Course::Road {
                road: Shared(self.road?.road().clone()),
                laps,
            },
        };
        let world = match self.road.map(|road| road.style) {
            Some(RoadStyle::Guide) if is_hosted => sim::World::HostGround,
            _ if is_hosted => sim::World::Host,
            Some(RoadStyle::Island) => sim::World::Island,
            _ => sim::World::RoadOnly,
        };
        Some(Setup {
            course,
            world,
            entrants: self.entrants?.0.clone(),
        })
    }

    /// Whether a setup has been refused already. A length that is not a number is unequal to itself, so only
    /// a change to the streamer counts as another.
    fn was_refused(&self, setup: &Setup) -> bool {
        let is_length_lost = self.streamer.as_ref().is_some_and(|streamer| {
            !streamer.is_changed()
                && matches!(streamer.goal, Goal::Sprint(length) if length.is_nan())
        });
        self.refused
            .is_some_and(|refused| refused.0 == *setup || is_length_lost)
    }
}

pub(crate) fn start(
    mut commands: Commands,
    hosted: Option<Res<Hosted>>,
    (sets, rivals): (Res<Assets<PieceSetAsset>>, Res<Assets<RivalAsset>>),
    mut venues: Query<Venue, Or<(With<Race>, With<RaceState>)>>,
    mut cars: Query<&mut CarStatus>,
    drivers: Query<&Driver>,
    mut events: MessageWriter<RaceEvent>,
) {
    for mut venue in &mut venues {
        let race = venue.entity;
        let setup = venue.setup(&sets, hosted.is_some());
        let origin = venue
            .road
            .filter(|_| venue.streamer.is_none())
            .map(|road| road.origin);
        let space = Space::new(venue.transform, origin.unwrap_or_default());
        // A race goes on until the one that replaces it is ready.
        if let Some(state) = &mut venue.state {
            match &setup {
                Some(setup) if *setup == state.setup => {
                    state.space = space;
                    continue;
                }
                Some(_) => {}
                None => _ = commands.entity(race).remove::<RaceState>(),
            }
        }
        let Some(setup) = setup.filter(|setup| !venue.was_refused(setup)) else {
            continue;
        };
        let seat = |(slot, &entity): (usize, &Entity)| {
            let driver = drivers.get(entity).ok()?;
            let spec = cars.get(entity).ok()?.spec.clone();
            Some((
                spec,
                driver.for_slot(slot, &rivals)?,
                driver.skill(&rivals).cloned(),
            ))
        };
        let seats: Option<(Vec<_>, Vec<_>, Vec<_>)> =
            setup.entrants.iter().enumerate().map(seat).collect();
        let Some((specs, seated, skills)) = seats else {
            continue;
        };
        match setup.race(specs) {
            Ok(started) => {
                let state = RaceState {
                    finished: vec![false; skills.len()],
                    heat: Heat::new(started, seated),
                    was_over: false,
                    setup,
                    space,
                    skills,
                };
                state.show(&mut cars);
                commands
                    .entity(race)
                    .remove::<(Refused, RaceState)>()
                    .insert(state);
            }
            Err(error) => {
                error!("the race of {race} cannot be held: {error}");
                events.write(RaceEvent::Refused { race, error });
                commands
                    .entity(race)
                    .remove::<RaceState>()
                    .insert(Refused(setup));
            }
        }
    }
}
