//! Setting a race up.

use super::line_profiles::LineProfiles;
use super::order::Order;
use super::{Car, Course, Goal, Race, RaceError, RoadStreamer, grid};
use crate::CarSpec;
use crate::physics::{Deck, Physics};
use std::sync::Arc;
use switchback_track::{Generator, PieceSet, Region, Road, Terrain};

impl Race {
    /// Puts the cars on the grid, the first on pole. An open road is driven once, whatever `laps`.
    pub fn new(road: Arc<Road>, specs: Vec<Arc<CarSpec>>, laps: u32) -> Result<Self, RaceError> {
        Self::check_field(specs.len())?;
        if !(1..=Self::MAX_LAPS).contains(&laps) {
            return Err(RaceError::Laps(laps));
        }
        let slots = grid::slots(&road, &specs)?;
        let terrain = Terrain::new(&road);
        let mut physics = Physics::new();
        physics.add_deck(
            &Deck::new(&road.collision_mesh()),
            glam::Quat::IDENTITY,
            glam::Vec3::ZERO,
        );
        physics.add_terrain(&terrain);
        let laps = if road.is_closed() { laps } else { 1 };
        let race = Self::on_grid(
            Course {
                road,
                laps,
                streamer: None,
                house_rules: Arc::default(),
            },
            physics,
            specs,
            slots,
        );
        Ok(Self {
            terrain: Some(Arc::new(terrain)),
            ..race
        })
    }

    /// Puts the cars on the grid of a road that builds itself. Its pieces follow from the set, the
    /// seed and the kind of goal alone.
    pub fn on_pieces(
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
        Self::generated(Generator::new(set, seed, region), goal, specs)
    }

    pub(super) fn generated(
        generator: Generator,
        goal: Goal,
        specs: Vec<Arc<CarSpec>>,
    ) -> Result<Self, RaceError> {
        Self::check_field(specs.len())?;
        if matches!(goal, Goal::Sprint(length) if !Goal::LENGTHS.contains(&length)) {
            return Err(RaceError::Length);
        }
        let mut physics = Physics::new();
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
