//! A side road that leaves the main road and joins it again.

use super::{Point, Road, Side};
use std::ops::Range;

/// A side road as a layout has it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SideRoad {
    /// The points, in the order of travel. The first and the last are on the main road, or near it:
    /// they say where it leaves and joins, and the main road gives the width and the bank there.
    pub points: Vec<Point>,
}

impl SideRoad {
    /// A side road through some points.
    pub fn new(points: impl IntoIterator<Item = Point>) -> Self {
        Self {
            points: points.into_iter().collect(),
        }
    }
}

/// The four distances at which a fork's two roads change their relation, along one of them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Junctions {
    /// Their centre lines begin to diverge.
    pub leaves: f64,
    /// Their decks have parted, and each has its own barriers.
    pub parts: f64,
    /// Their decks touch again.
    pub meets: f64,
    /// Their centre lines are one again.
    pub joins: f64,
}

impl Junctions {
    /// Whether the two roads are apart at a distance.
    #[inline]
    pub fn is_apart(&self, distance: f64) -> bool {
        self.parts < distance && distance < self.meets
    }

    /// The two throats, in which the roads share a deck and a car can steer from one to the other.
    pub fn throats(&self) -> [Range<f64>; 2] {
        [self.leaves..self.parts, self.meets..self.joins]
    }

    /// The distance along `other` that is as far between its junctions as a distance is between these.
    #[inline]
    fn map(&self, distance: f64, other: &Self) -> f64 {
        let [from, to] = [self, other].map(|own| [own.leaves, own.parts, own.meets, own.joins]);
        match from.iter().position(|&junction| distance < junction) {
            Some(0) => distance - from[0] + to[0],
            None => distance - from[3] + to[3],
            Some(next) => {
                let fraction = (distance - from[next - 1]) / (from[next] - from[next - 1]);
                to[next - 1] + fraction * (to[next] - to[next - 1])
            }
        }
    }
}

/// A side road in its place beside a main road.
///
/// Its own distances agree with the main road's first lap up to where it leaves, and from there are
/// metres along itself. [`Fork::progress`] maps them back, so that laps and places need no other
/// rules.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fork {
    /// The distance of the sign, by which a driver must have chosen.
    pub sign: f64,
    /// The side of the main road on which it leaves, and that on which it joins.
    pub sides: [Side; 2],
    /// The junctions, as distances along the main road.
    pub main: Junctions,
    /// The junctions, as distances along the side road.
    pub own: Junctions,
    /// Its index among its layout's side roads.
    pub index: usize,
    pub(super) road: Road,
    pub(super) route: Road,
    /// The distance along it of each of its layout's points.
    pub(crate) distances: Vec<f64>,
}

impl Fork {
    /// Metres before the sign within which a lift of the button chooses the side road.
    pub const ZONE: f64 = 36.0;
    /// The metres past the join that a [`Fork::route`] needs, for a car to go back to the main road in.
    pub const RUN_OUT: f64 = 120.0;

    /// The side road alone, from where it leaves to where it joins.
    pub fn road(&self) -> &Road {
        &self.road
    }

    /// The side road with some of the main road before it and after it, so that a driver can plan
    /// across both junctions as on any other road.
    pub fn route(&self) -> &Road {
        &self.route
    }

    /// The distance along the main road that counts as level with one along the side road.
    #[inline]
    pub fn progress(&self, distance: f64) -> f64 {
        self.own.map(distance, &self.main)
    }

    /// The inverse of [`Fork::progress`].
    #[inline]
    pub fn distance(&self, progress: f64) -> f64 {
        self.main.map(progress, &self.own)
    }

    /// Metres by which the side road is shorter than the main road, or longer if negative.
    pub fn saving(&self) -> f64 {
        self.main.joins - self.own.joins
    }
}

/// Where a road shares its deck with another along one side.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Throat {
    pub side: Side,
    /// The index of the first station.
    pub first: usize,
    /// For each station, the metres outwards from the centre line at which the other road's surface
    /// takes over. They are negative while the other covers the centre line.
    pub limits: Vec<f32>,
}

impl Road {
    /// The side roads, in order.
    pub fn forks(&self) -> &[Fork] {
        &self.forks
    }

    /// This road, and then each of its side roads.
    pub fn with_side_roads(&self) -> impl Iterator<Item = &Road> + Clone {
        std::iter::once(self).chain(self.forks.iter().map(Fork::road))
    }

    /// The distance of each fork's sign. A [`Fork::route`] has those of the main road that it runs on.
    pub fn signs(&self) -> &[f64] {
        &self.signs
    }

    /// Metres outwards from the centre line up to which the road's own surface is drawn on one side.
    pub(crate) fn drawn_to(&self, distance: f64, side: Side) -> f32 {
        let along = (distance - self.start) / self.step();
        let limit = |throat: &Throat| {
            let into = along - throat.first as f64;
            let last = throat.limits.len().checked_sub(1)?;
            (throat.side == side && (-0.01..last as f64 + 0.01).contains(&into)).then(|| {
                let [from, to] = [0, 1].map(|next| throat.limits[(into as usize + next).min(last)]);
                from + (to - from) * into.fract() as f32
            })
        };
        self.throats.iter().find_map(limit).unwrap_or(f32::MAX)
    }
}
