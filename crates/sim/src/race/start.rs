//! Setting a race up.

use super::line_profiles::LineProfiles;
use super::order::Order;
use super::{Car, Course, Race, RaceError, World, grid};
use crate::CarSpec;
use crate::physics::Physics;
use std::sync::Arc;
use switchback_track::Road;
#[cfg(feature = "pieces")]
use {
    super::{Goal, RoadStreamer},
    switchback_track::{Generator, PieceSet, Region},
};

impl Race {
    /// Puts the cars on the grid, the first on pole, in [`World::Island`]. An open road is driven once,
    /// whatever `laps`.
    #[cfg(feature = "rapier")]
    pub fn new(road: Arc<Road>, specs: Vec<Arc<CarSpec>>, laps: u32) -> Result<Self, RaceError> {
        Self::new_in(World::Island, road, specs, laps)
    }

    /// Puts the cars on the grid, the first on pole, in any world.
    pub fn new_in(
        world: World,
        road: Arc<Road>,
        specs: Vec<Arc<CarSpec>>,
        laps: u32,
    ) -> Result<Self, RaceError> {
        Self::check_field(specs.len())?;
        if !(1..=Self::MAX_LAPS).contains(&laps) {
            return Err(RaceError::Laps(laps));
        }
        let slots = grid::slots(&road, &specs)?;
        let (physics, terrain) = world.build(Some(&road));
        let laps = if road.is_closed() { laps } else { 1 };
        let race = Self::on_grid(
            Course {
                road,
                laps,
                streamer: None,
                world,
                house_rules: Arc::default(),
            },
            physics,
            specs,
            slots,
        );
        Ok(Self {
            terrain: terrain.map(Arc::new),
            ..race
        })
    }

    /// Puts the cars on the grid of a road that builds itself. Its pieces follow from the set, the
    /// seed and the kind of goal alone.
    #[cfg(all(feature = "pieces", feature = "rapier"))]
    pub fn on_pieces(
        set: Arc<PieceSet>,
        seed: u64,
        goal: Goal,
        specs: Vec<Arc<CarSpec>>,
    ) -> Result<Self, RaceError> {
        Self::on_pieces_in(World::RoadOnly, set, seed, goal, specs)
    }

    /// Puts the cars on the grid of a road that builds itself, in any world. A host gives a collider to each
    /// of the [live pieces](RoadStreamer::live), and to each of the road's [forks](Road::forks).
    #[cfg(feature = "pieces")]
    pub fn on_pieces_in(
        world: World,
        set: Arc<PieceSet>,
        seed: u64,
        goal: Goal,
        specs: Vec<Arc<CarSpec>>,
    ) -> Result<Self, RaceError> {
        let region = if goal == Goal::Survival {
            Region::Bounded
        } else {
            Region::Growing
        };
        Self::generated(world, Generator::new(set, seed, region), goal, specs)
    }

    #[cfg(feature = "pieces")]
    pub(super) fn generated(
        world: World,
        generator: Generator,
        goal: Goal,
        specs: Vec<Arc<CarSpec>>,
    ) -> Result<Self, RaceError> {
        Self::check_field(specs.len())?;
        if matches!(goal, Goal::Sprint(length) if !Goal::LENGTHS.contains(&length)) {
            return Err(RaceError::Length);
        }
        let (mut physics, _) = world.build(None);
        let (mut streamer, mut road) = RoadStreamer::new(generator.clone(), goal, &mut physics);
        // A large field moves the start line up the road, so that the road itself stays the same.
        let (mut start_line, furthest) = (
            RoadStreamer::START_LINE,
            if goal == Goal::Survival { 5.0 } else { 40.0 } * RoadStreamer::START_LINE,
        );
        let slots = loop {
            streamer.open(&mut road, &mut physics, start_line);
            match grid::slots(&road, &specs) {
                Err(_) if start_line < furthest => start_line += 20.0,
                slots => break slots?,
            }
        };
        streamer.find_shortcuts(generator, &mut road, &mut physics);
        Ok(Self::on_grid(
            Course {
                road: Arc::new(road),
                laps: 1,
                streamer: Some(streamer),
                world,
                house_rules: Arc::default(),
            },
            physics,
            specs,
            slots,
        ))
    }

    fn check_field(cars: usize) -> Result<(), RaceError> {
        (1..=Self::MAX_CARS)
            .contains(&cars)
            .then_some(())
            .ok_or(RaceError::Cars(cars))
    }

    fn on_grid(
        course: Course,
        mut physics: Physics,
        specs: Vec<Arc<CarSpec>>,
        slots: Vec<grid::Slot>,
    ) -> Self {
        let line_profiles = Arc::new(LineProfiles::new(
            &course.road,
            course.streamer.is_some(),
            &specs,
        ));
        let entries = specs.into_iter().zip(slots).enumerate();
        let cars: Vec<Car> = entries
            .map(|(id, (spec, slot))| Car::new(id, spec, &course, slot))
            .collect();
        for car in &cars {
            physics.add_car(&car.spec, &car.body);
        }
        let events = Vec::with_capacity(4 * cars.len());
        let mut race = Self {
            assists: vec![Default::default(); cars.len()],
            trappers: Vec::new(),
            order: Order::new(&course.road, &cars),
            course,
            terrain: None,
            line_profiles,
            cars,
            physics,
            tick: 0,
            last_headway: 0,
            events,
        };
        race.follow_cues();
        race
    }
}
