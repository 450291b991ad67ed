//! How fast one car can go along a racing line, and where its corners are.

mod corners;
pub(crate) mod grip;
mod marks;

pub use corners::Corner;

use crate::CarSpec;
use grip::Grip;
use marks::Mark;
use switchback_track::{GRAVITY, RacingLine, Road, StuntKind};

/// Metres at the end of a growing line that are worked out again.
const REFIT_LENGTH: f64 = 210.0;

/// The speeds of a car that is driven at its limit, with no drift or boost.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SpeedProfile {
    speeds: Vec<f32>,
    /// The most speed at each node from which the car could still brake for what comes, in m/s.
    ceilings: Vec<f32>,
    /// The distance along the road of the first speed.
    start: f64,
    corners: Vec<Corner>,
    marks: Vec<Mark>,
}

impl SpeedProfile {
    /// Works the speeds out from a car's grip, brakes and power, and the road's bank, crests,
    /// surfaces, jumps and loops.
    pub fn new(road: &Road, line: &RacingLine, spec: &CarSpec) -> Self {
        Self::entered_at(0.0, road, line, spec)
    }

    /// The same for an open road that a car comes onto at some m/s.
    pub(crate) fn entered_at(speed: f32, road: &Road, line: &RacingLine, spec: &CarSpec) -> Self {
        let mut profile = Self {
            speeds: vec![speed],
            start: line.distance(0),
            ..Self::default()
        };
        profile.follow(road, line, spec);
        profile
    }

    /// The speed at each node of the line, in m/s.
    pub fn speeds(&self) -> &[f32] {
        &self.speeds
    }

    pub(crate) fn ceilings(&self) -> &[f32] {
        &self.ceilings
    }

    /// The corners, in the order of their entries.
    pub fn corners(&self) -> &[Corner] {
        &self.corners
    }

    /// The corner that a distance is in, and those to come, for a lap or to the end.
    #[inline(always)]
    pub fn corners_from(
        &self,
        road: &Road,
        distance: f64,
    ) -> impl Iterator<Item = &Corner> + Clone {
        let lap = if road.is_closed() { road.length() } else { 0.0 };
        let mut along = road.wrapped(distance);
        // The last corner of a lap may run on over the line.
        if self
            .corners
            .last()
            .is_some_and(|last| road.is_closed() && along + lap < last.entry + last.length)
        {
            along += lap;
        }
        let (past, coming) = self.corners.split_at(
            self.corners
                .partition_point(|corner| corner.entry + corner.length <= along),
        );
        coming
            .iter()
            .chain(&past[..if road.is_closed() { past.len() } else { 0 }])
    }

    /// Catches up with a line that has grown or shrunk.
    pub fn follow(&mut self, road: &Road, line: &RacingLine, spec: &CarSpec) {
        let gone = ((line.distance(0) - self.start) / line.step()).round() as usize;
        self.speeds.drain(..gone.min(self.speeds.len()));
        self.ceilings.drain(..gone.min(self.ceilings.len()));
        self.start = line.distance(0);
        let mut first = self
            .speeds
            .len()
            .saturating_sub((REFIT_LENGTH / line.step()) as usize);
        while let Some(corner) = self
            .corners
            .pop_if(|corner| corner.entry + corner.length >= line.distance(first))
        {
            first = first.min(line.node_at(corner.entry + 0.1).0.saturating_sub(1));
        }
        let passed = self
            .corners
            .partition_point(|corner| corner.entry + corner.length < self.start);
        self.corners.drain(..passed);

        let [squares, ceilings] = squared_speeds(
            road,
            line,
            spec,
            first,
            self.speeds.get(first).copied().unwrap_or(0.0),
        );
        self.speeds.truncate(first);
        self.speeds.extend(squares.into_iter().map(f32::sqrt));
        self.ceilings.truncate(first);
        self.ceilings.extend(ceilings.into_iter().map(f32::sqrt));
        self.find_corners(road, line, spec, first);
        self.place_marks(road, line, first);
    }
}

/// The squared speed at each node from `first` on, and the squared ceiling. On an open road it starts from `speed`.
fn squared_speeds(
    road: &Road,
    line: &RacingLine,
    spec: &CarSpec,
    first: usize,
    speed: f32,
) -> [Vec<f32>; 2] {
    let (grip, nodes, top_speed) = (
        Grip::new(spec),
        &line.nodes()[first..],
        spec.body().top_speed,
    );
    let fastest = spec.boosts()[1].fastest;
    let limit = |node @ (point, station): &(switchback_track::LinePoint, _)| {
        grip.corner(node, point.curvature, 1.0)
            .min(grip.crest(station, grip::is_unguarded(station)))
            .min(fastest * fastest)
    };
    let mut squares: Vec<f32> = nodes.iter().map(limit).collect();
    for stunt in road.stunts() {
        if let Some(square) = line
            .node_at(stunt.start)
            .0
            .checked_sub(first)
            .map(|node| &mut squares[node])
        {
            let least = (grip::STUNT_MARGIN * stunt.least_speed).min(top_speed);
            let most = if stunt.kind == StuntKind::Jump {
                grip::fastest_jump(stunt.least_speed)
            } else {
                fastest
            };
            *square = square.min(most * most).max(least * least);
        }
    }
    let mut ceilings = squares.clone();
    for square in &mut squares {
        *square = square.min(top_speed * top_speed);
    }
    if !road.is_closed() {
        squares[0] = speed * speed;
    }

    // A circuit is swept twice, so that the speed at its end carries into its start.
    let count = nodes.len();
    let steps = (0..if road.is_closed() {
        2 * count
    } else {
        count - 1
    })
        .map(|step| (step % count, (step + 1) % count));
    let span = |node: usize| 2.0 * line.step() as f32 * nodes[node].0.stretch;
    for (from, to) in steps.clone() {
        let station = &nodes[from].1;
        let drive = if station.gap {
            0.0
        } else {
            spec.acceleration(station.surface, squares[from].sqrt())
        };
        squares[to] = squares[to]
            .min((squares[from] + span(from) * (drive - GRAVITY * station.forward.y)).max(1.0));
    }
    for (from, to) in steps.rev() {
        let station = &nodes[from].1;
        for squares in [&mut squares, &mut ceilings] {
            let slowing = Grip::slowing(station, spec.braking(station.surface), squares[to]);
            squares[from] = squares[from].min(squares[to] + span(from) * slowing);
        }
    }
    [squares, ceilings]
}
