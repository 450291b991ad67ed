//! Moving, mirroring and copying a run of points, with the hazards and the side roads on it.

use super::{Refusal, Review, raised, snap};
use crate::{HazardSpec, Layout, Point, SideRoad};
use glam::{DVec2, DVec3, Vec3Swizzles};
use std::ops::{Range, RangeInclusive};

/// Metres past the end of a pasted stretch that are cleared of points.
const CLEARING: f64 = 30.0;

/// What can be done to a stretch where it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reshape {
    /// Moves it by some metres.
    Move(DVec3),
    /// Turns it about its middle by some degrees.
    Turn(f64),
    /// Reflects it in the line between its ends, so that its left turns become right turns.
    Mirror,
}

/// A copy of a stretch, which can be pasted into any layout.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    points: Vec<Point>,
    side_roads: Vec<SideRoad>,
    hazards: Vec<HazardSpec>,
}

/// The indices of all that belongs to a stretch.
struct Members {
    points: Range<usize>,
    side_roads: Vec<usize>,
    hazards: Vec<usize>,
}

impl Members {
    fn of(review: &Review, points: &RangeInclusive<usize>) -> Result<Self, Refusal> {
        let points = review.whole_stunts(points).ok_or(Refusal::NoSuchPoint)?;
        let road = review.road().ok_or(Refusal::NoRoad)?;
        let [from, to] =
            [points.start, points.end - 1].map(|point| review.distance(point).unwrap_or(0.0));
        let forks = road
            .forks()
            .iter()
            .filter(|fork| from <= fork.main.leaves && fork.main.joins <= to);
        let own = road
            .hazards()
            .iter()
            .filter(|hazard| (from..=to).contains(&hazard.distance));
        let hazards = own.chain(forks.clone().flat_map(|fork| fork.road().hazards()));
        Ok(Self {
            points,
            side_roads: forks.map(|fork| fork.index).collect(),
            hazards: hazards.map(|hazard| hazard.index).collect(),
        })
    }

    fn copy(&self, layout: &Layout) -> Clip {
        Clip {
            points: layout.points[self.points.clone()].to_vec(),
            side_roads: self
                .side_roads
                .iter()
                .map(|&index| layout.side_roads[index].clone())
                .collect(),
            hazards: self
                .hazards
                .iter()
                .map(|&index| layout.hazards[index])
                .collect(),
        }
    }
}

impl Clip {
    /// A copy of the stretch between two points. A stunt is taken whole.
    pub fn of(review: &Review, points: &RangeInclusive<usize>) -> Result<Self, Refusal> {
        Ok(Members::of(review, points)?.copy(review.layout()))
    }

    fn ends(&self) -> [DVec3; 2] {
        [0, self.points.len() - 1].map(|end| self.points[end].position)
    }

    fn each_point(&mut self) -> impl Iterator<Item = &mut Point> {
        let side_points = self.side_roads.iter_mut().flat_map(|side| &mut side.points);
        self.points.iter_mut().chain(side_points)
    }

    fn transform(&mut self, change: impl Fn(DVec3) -> DVec3) {
        for point in self.each_point() {
            point.position = change(point.position);
        }
        for hazard in &mut self.hazards {
            hazard.position = change(hazard.position);
        }
    }

    /// Turns it about one position, which is then moved to another. `turn` has unit length.
    fn turn(&mut self, from: DVec3, turn: DVec2, to: DVec3) {
        self.transform(|own| snap(to + raised(turn.rotate((own - from).xz()), own.y - from.y)));
    }
}

pub(super) fn reshape(
    layout: &mut Layout,
    review: &Review,
    points: &RangeInclusive<usize>,
    how: Reshape,
) -> Result<(), Refusal> {
    let members = Members::of(review, points)?;
    let mut clip = members.copy(layout);
    let [first, last] = clip.ends();
    match how {
        Reshape::Move(by) => clip.transform(|own| own + snap(by)),
        Reshape::Turn(degrees) => {
            let middle = first.midpoint(last);
            clip.turn(middle, DVec2::from_angle(degrees.to_radians()), middle);
        }
        Reshape::Mirror => {
            let across = (last - first)
                .xz()
                .try_normalize()
                .ok_or(Refusal::TooShortStretch)?
                .perp();
            clip.transform(|own| {
                snap(own - raised(2.0 * across * across.dot((own - first).xz()), 0.0))
            });
            for point in clip.each_point() {
                point.swap_sides();
            }
        }
    }
    layout.points.splice(members.points, clip.points);
    for (index, side) in members.side_roads.into_iter().zip(clip.side_roads) {
        layout.side_roads[index] = side;
    }
    for (index, hazard) in members.hazards.into_iter().zip(clip.hazards) {
        layout.hazards[index] = hazard;
    }
    Ok(())
}

/// Lays a clip from a point onwards, in place of as much road as it spans. At the end of an open road
/// it carries straight on. Returns the index of its last point.
pub(super) fn paste(
    layout: &mut Layout,
    review: &Review,
    point: usize,
    clip: &Clip,
) -> Result<usize, Refusal> {
    let (mut clip, point) = (clip.clone(), review.with(point).end - 1);
    let ([first, last], start) = (clip.ends(), layout.points[point].position);
    let span = (last - first).xz().length();
    let is_covered = |index: &usize| {
        review.group(*index).is_none()
            && layout.points[*index].position.xz().distance(start.xz()) < span + CLEARING
    };
    let end = point
        + 1
        + (point + 1..layout.points.len())
            .take_while(is_covered)
            .count();
    let target = layout
        .points
        .get(end)
        .or(layout.points.first().filter(|_| layout.closed));
    let (own, wanted) = match target {
        Some(target) => (last - first, target.position - start),
        None => {
            let road = review
                .road()
                .zip(review.distance(point))
                .ok_or(Refusal::NoRoad)?;
            let second = clip.points.get(1).map_or(first, |second| second.position);
            (second - first, road.0.at(road.1).forward.as_dvec3())
        }
    };
    let [Some(own), Some(wanted)] = [own, wanted].map(|way| way.xz().try_normalize()) else {
        return Err(Refusal::TooShortStretch);
    };
    clip.turn(
        first,
        DVec2::new(own.dot(wanted), own.perp_dot(wanted)),
        start,
    );
    let count = clip.points.len();
    layout.points.splice(point..end, clip.points);
    layout.side_roads.extend(clip.side_roads);
    layout.hazards.extend(clip.hazards);
    Ok(point + count - 1)
}
