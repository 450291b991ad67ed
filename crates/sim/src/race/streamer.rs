//! The road that is laid in front of the leader, and in Survival taken away behind.

use super::Goal;
use super::edge::Edge;
use crate::physics::{Physics, StaticCollider};
use glam::Vec3;
use std::collections::VecDeque;
use std::sync::Arc;
use switchback_track::{Generator, Place, PlacedPiece, Region, Road, Shortcuts, Side, Stunt};

/// Steps of the search in each tick, which spreads its cost.
const STEPS: usize = 2;

/// Lays pieces of road in front of the leader, and in Survival takes them away behind.
#[derive(Clone)]
pub struct RoadStreamer {
    goal: Goal,
    /// Snapshots share it until one of them plans or lays a piece.
    generator: Arc<Generator>,
    live: VecDeque<(PlacedPiece, StaticCollider)>,
    /// Only a Sprint has any.
    shortcuts: Shortcuts,
    /// Only a Survival has one.
    pub(super) edge: Option<Edge>,
}

impl RoadStreamer {
    /// Metres of road before the start line, unless the field is too large for that.
    pub const START_LINE: f64 = 56.0;
    /// Metres of plain road after a Sprint's finish, for the cars to park on.
    pub const RUN_OFF: f64 = 110.0;
    /// Metres of road that are kept live ahead of the leader.
    pub const LEAD: f64 = 260.0;
    /// The most metres that Survival's edge is behind the leader of a usual grid, at the green light.
    pub const TAIL: f64 = Edge::FIRST_TAIL;

    /// A streamer with its first piece laid, and the road of that piece.
    pub(super) fn new(generator: Generator, goal: Goal, physics: &mut Physics) -> (Self, Road) {
        if let Some(solver) = &mut physics.solver {
            let pieces = generator.set().pieces().iter();
            solver.set_pieces(&Vec::from_iter(pieces.map(|piece| piece.collision_mesh())));
        }
        let mut streamer = Self {
            goal,
            generator: Arc::new(generator),
            live: VecDeque::new(),
            edge: None,
            shortcuts: Shortcuts::default(),
        };
        let mut road = Road::from_piece(streamer.take(physics));
        road.reserve(
            4000 + if let Goal::Sprint(length) = goal {
                length as usize
            } else {
                0
            },
        );
        (streamer, road)
    }

    /// What decides the race.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The pieces that are in play, in order. None is ever taken back.
    pub fn live(&self) -> impl DoubleEndedIterator<Item = &PlacedPiece> + Clone {
        self.live.iter().map(|live| &live.0)
    }

    /// The generator, with the pieces that it plans.
    pub fn generator(&self) -> &Generator {
        &self.generator
    }

    /// In Survival, the distance of the edge at which the road falls away. A piece falls when the
    /// edge reaches its end.
    pub fn edge(&self) -> Option<f64> {
        self.edge.map(|edge| edge.distance)
    }

    /// The least distance at which a car that has fallen is put back, so that it has a chance.
    pub(super) fn least_rescue_distance(&self) -> Option<f64> {
        self.edge.map(|edge| edge.rejoin_distance())
    }

    /// Lays all the road that a race starts with, and draws its start line.
    pub(super) fn open(&mut self, road: &mut Road, physics: &mut Physics, start_line: f64) {
        road.set_lines(start_line, f64::INFINITY);
        self.edge = (self.goal == Goal::Survival).then(|| Edge::new(start_line - Self::START_LINE));
        while self.lay(road, physics, start_line) {}
        while !self.generator.is_ahead() {
            Arc::make_mut(&mut self.generator).step();
        }
    }

    /// Finds a Sprint's shortcuts once its start line is settled, and lays the road that the first needs.
    /// `fresh` is the generator as it was before it laid anything.
    pub(super) fn find_shortcuts(
        &mut self,
        fresh: Generator,
        road: &mut Road,
        physics: &mut Physics,
    ) {
        if let Goal::Sprint(length) = self.goal {
            let start_line = road.start_line();
            self.shortcuts = Shortcuts::find(fresh, [start_line, start_line + length]);
            self.shortcuts.announce(road);
            while self.lay(road, physics, start_line) {}
        }
    }

    /// Takes away the road behind the edge, and lays or plans a piece. `leader` is the distance of
    /// the front car.
    pub(super) fn step(&mut self, road: &mut Arc<Road>, physics: &mut Physics, leader: f64) {
        // Snapshots share the road, so it is copied only on a tick that changes it.
        if let Some(edge) = self.edge()
            && self.live.len() > 1
            && self.live[0].0.end() <= edge
        {
            self.clear_to(Arc::make_mut(road), physics, edge);
        }
        let front = leader.max(self.least_rescue_distance().unwrap_or(leader));
        if !(self.has_work(road, front) && self.lay(Arc::make_mut(road), physics, front)) {
            for _ in 0..STEPS {
                if !self.generator.is_ahead() {
                    Arc::make_mut(&mut self.generator).step();
                }
            }
        }
    }

    /// Where a Sprint's finish line is, given the road that has been laid.
    fn finish_line(&self, road: &Road) -> Option<f64> {
        let Goal::Sprint(length) = self.goal else {
            return None;
        };
        // A finish line in the air or in a loop could be crossed by a car that then falls.
        let past = |line: f64, stunt: &Stunt| {
            let clear = stunt.start + stunt.length + 12.0;
            if (stunt.start..clear).contains(&line) {
                clear
            } else {
                line
            }
        };
        Some(road.stunts().iter().fold(road.start_line() + length, past))
    }

    /// Whether a Sprint's road reaches to the end of its run-off.
    fn is_done(&self, road: &Road) -> bool {
        let stunts_end = road
            .stunts()
            .last()
            .map_or(0.0, |stunt| stunt.start + stunt.length);
        self.finish_line(road)
            .is_some_and(|line| road.end() > stunts_end.max(line) + Self::RUN_OFF)
    }

    fn is_piece_due(&self, road: &Road, front: f64) -> bool {
        road.end() < self.shortcuts.needed_end(front + Self::LEAD) && !self.is_done(road)
    }

    /// Whether [`Self::lay`] would change the road.
    fn has_work(&self, road: &Road, front: f64) -> bool {
        self.finish_line(road)
            .is_some_and(|line| line != road.finish_line())
            || self.shortcuts.is_due(road, self.is_done(road))
            || self.is_piece_due(road, front)
    }

    /// Lays a piece or a shortcut if one is due, and returns whether it did.
    fn lay(&mut self, road: &mut Road, physics: &mut Physics, front: f64) -> bool {
        if let Some(line) = self.finish_line(road) {
            road.set_lines(road.start_line(), line);
        }
        let is_done = self.is_done(road);
        if let Some(fork) = self.shortcuts.open(road, is_done) {
            if let Some(solver) = &mut physics.solver {
                solver.add_deck(&fork.road().deck_mesh());
            }
            return true;
        }
        let is_due = self.is_piece_due(road, front);
        if is_due {
            let placed = self.take(physics);
            let reusable = placed.start() - Region::MEMORY;
            road.extend(placed);
            if self.goal == Goal::Survival {
                self.clear_to(road, physics, reusable);
            }
        }
        is_due
    }

    fn take(&mut self, physics: &mut Physics) -> &PlacedPiece {
        let placed = Arc::make_mut(&mut self.generator).take();
        let kind = self.generator.set().index_of(&placed);
        let (rotation, position) = placed.placement();
        let collider = match &mut physics.solver {
            Some(solver) => solver.add_piece(kind, rotation, position),
            None => StaticCollider::default(),
        };
        self.live.push_back((placed, collider));
        &self.live[self.live.len() - 1].0
    }

    fn clear_to(&mut self, road: &mut Road, physics: &mut Physics, distance: f64) {
        while self.live.len() > 1
            && let Some((placed, collider)) =
                self.live.pop_front_if(|live| live.0.end() <= distance)
        {
            if let Some(solver) = &mut physics.solver {
                solver.remove(collider);
            }
            road.trim(placed.end());
        }
    }

    /// The place of a point that is on live road beyond a distance, or just over it.
    pub(super) fn landing(&self, road: &Road, point: Vec3, beyond: f64) -> Option<Place> {
        let later = self.live().rev().take_while(|placed| placed.end() > beyond);
        let around = later.filter(|placed| {
            point.cmpge(placed.bounds().0).all() && point.cmple(placed.bounds().1).all()
        });
        let guesses = around.flat_map(|placed| {
            (placed.start() as u64..placed.end() as u64)
                .step_by(8)
                .map(|distance| distance as f64)
        });
        let near = guesses.filter(|&distance| {
            road.at(distance).position.distance(point)
                < 6.0
                    + road
                        .at(distance)
                        .reach(Side::Left)
                        .max(road.at(distance).reach(Side::Right))
        });
        near.map(|distance| road.locate(point, distance))
            .find(|place| {
                place.distance > beyond
                    && (-0.6..1.5).contains(&place.height)
                    && place.beyond.abs() < 0.5
                    && place.offset.abs() < place.station.reach(Side::of(place.offset))
                    && !place.station.gap
            })
    }
}
