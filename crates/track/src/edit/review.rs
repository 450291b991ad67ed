//! What a layout comes to: its road, however faulty, and what is wrong with it.

use super::{Flaw, Group, Problem, problem, stunts};
use crate::road::side_road;
use crate::road::survey::survey;
use crate::road::track::{MAX_LENGTH, check_size};
use crate::{Fork, Layout, Point, Road, SideRoad, Track};
use glam::DVec3;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

/// Metres of points under which there is too little to show as a road.
const SHORTEST: f64 = 8.0;

/// A layout with its road built and its problems found.
#[derive(Debug)]
pub struct Review {
    layout: Layout,
    road: Option<Arc<Road>>,
    track: Option<Track>,
    /// Each point's distance along the road.
    distances: Vec<f64>,
    groups: Vec<Group>,
    problems: Vec<Problem>,
    /// Each side road, as an open road whose distances start at 0.
    sides: Vec<Review>,
}

impl Review {
    /// Surveys a layout. Two points of a circuit that is only begun give a straight.
    pub fn new(layout: Layout) -> Self {
        let mut review = Self::unbuilt(layout);
        let Ok(mut sound) = review.layout.clone().rounded() else {
            return review;
        };
        let sources = sound.drop_repeats();
        let is_whole = check_size(&sound).is_ok();
        sound.closed &= sources.len() > 2;
        if !(SHORTEST..=MAX_LENGTH).contains(&sound.chord_length()) {
            return review;
        }

        let survey = survey(&sound);
        let distance = |point: usize| {
            let kept = sources.partition_point(|&source| source <= point) - 1;
            let station =
                survey.parameters[..survey.road.cells()].partition_point(|&at| at < kept as f64);
            station as f64 * survey.road.step()
        };
        review.distances = (0..review.layout.points.len()).map(distance).collect();
        review.groups = stunts::groups(&review.layout, &survey.road, &review.distances);
        if sound.closed == review.layout.closed {
            review.problems = problem::find(&survey.road, &survey.faults, &survey.part_faults);
        }
        for fork in survey.road.forks() {
            review.sides[fork.index].take_road_of(fork);
        }
        let road = Arc::new(survey.road);
        review.track = (is_whole && survey.faults.is_empty() && survey.part_faults.is_empty())
            .then(|| Track {
                layout: Arc::new(sound),
                road: road.clone(),
            });
        review.road = Some(road);
        review
    }

    fn unbuilt(layout: Layout) -> Self {
        let side = |side: &SideRoad| Self::unbuilt(Layout::open(side.points.iter().copied()));
        Self {
            road: None,
            track: None,
            distances: Vec::new(),
            groups: Vec::new(),
            problems: Vec::new(),
            sides: layout.side_roads.iter().map(side).collect(),
            layout,
        }
    }

    fn take_road_of(&mut self, fork: &Fork) {
        let mut road = fork.road().clone();
        road.shift(-road.start());
        self.distances = fork
            .distances
            .iter()
            .map(|distance| distance - fork.own.leaves)
            .collect();
        self.groups = stunts::groups(&self.layout, &road, &self.distances);
        let last = self.distances.len() - 1;
        for group in &mut self.groups {
            group.points.end = group.points.end.min(last);
        }
        self.groups
            .retain(|group| group.points.contains(&group.handle));
        self.road = Some(Arc::new(road));
    }

    /// A side road by its index in the layout, as an open road whose distances start at 0. Its
    /// problems are among this review's.
    pub fn side(&self, index: usize) -> Option<&Self> {
        self.sides.get(index)
    }

    /// The distance of the place on the road that is nearest to a position.
    pub fn nearest(&self, position: DVec3) -> Option<f64> {
        let road = self.road.as_ref()?;
        let (_, place) = side_road::nearest(road, (position - road.origin()).as_vec3(), f32::MAX)?;
        Some(road.wrapped(place.distance))
    }

    /// Some points, with the rest of any stunt that they are part of.
    pub fn whole_stunts(&self, points: &RangeInclusive<usize>) -> Option<Range<usize>> {
        (!points.is_empty() && *points.end() < self.layout.points.len())
            .then(|| self.with(*points.start()).start..self.with(*points.end()).end)
    }

    pub(super) fn has_stunt_among(&self, points: Range<usize>) -> bool {
        self.groups
            .iter()
            .any(|group| group.points.start < points.end && group.points.end > points.start)
    }

    /// The layout that was reviewed.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The road, if there are points enough to show one.
    pub fn road(&self) -> Option<&Arc<Road>> {
        self.road.as_ref()
    }

    /// The track, if the road can be raced at all. It may still have problems.
    pub fn track(&self) -> Option<&Track> {
        self.track.as_ref()
    }

    /// The problems, in order along the road.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Whether the layout is a track, and has no problem.
    pub fn passes(&self) -> bool {
        self.track.is_some() && self.problems.is_empty()
    }

    /// Whether this has a problem that `before` lacks, or cannot be raced though `before` can.
    pub(super) fn is_worse_than(&self, before: &Self) -> bool {
        let is_new = |problem: &Problem| {
            !before
                .problems
                .iter()
                .any(|old| old.flaw == problem.flaw && old.is_beside(problem))
        };
        self.problems.iter().any(is_new) || (self.track.is_none() && before.track.is_some())
    }

    /// A [`Flaw::Trap`] at the distance where a rival had to be rescued.
    pub fn trap(&self, distance: f64) -> Option<Problem> {
        let road = self.road.as_ref()?;
        Some(Problem::new(
            road,
            Flaw::Trap,
            distance.rem_euclid(road.length()),
        ))
    }

    /// The stunt that a point is part of.
    pub fn group(&self, point: usize) -> Option<&Group> {
        self.groups
            .iter()
            .find(|group| group.points.contains(&point))
    }

    pub(super) fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// The points that move with `point`: all of its stunt, or else itself alone.
    pub(super) fn with(&self, point: usize) -> Range<usize> {
        self.group(point)
            .map_or(point..point + 1, |group| group.points.clone())
    }

    /// The height of a point, or of the foot of its stunt.
    pub fn base(&self, point: usize) -> f64 {
        let heights = self.layout.points[self.with(point)]
            .iter()
            .map(|point| point.position.y);
        heights.fold(f64::MAX, f64::min)
    }

    /// The points that can be taken hold of: one for each stunt, and all the rest.
    pub fn handles(&self) -> impl Iterator<Item = usize> {
        (0..self.layout.points.len()).filter(|&point| self.handle(point) == point)
    }

    /// The handle that moves a point: that of its stunt, or else the point itself.
    pub fn handle(&self, point: usize) -> usize {
        self.group(point).map_or(point, |group| group.handle)
    }

    /// Where a point is, lifted by any bridge that it is on.
    pub fn position(&self, point: usize) -> DVec3 {
        let own = self.layout.points[point].position;
        let lifted = self
            .distance(point)
            .and_then(|distance| self.on_road(distance));
        own.with_y(lifted.map_or(own.y, |lifted| lifted.y))
    }

    /// The centre line at a distance, in the layout's own coordinates.
    pub fn on_road(&self, distance: f64) -> Option<DVec3> {
        let road = self.road.as_ref()?;
        Some(road.origin() + road.at(distance).position.as_dvec3())
    }

    /// How far along the road a point is.
    pub fn distance(&self, point: usize) -> Option<f64> {
        self.distances.get(point).copied()
    }

    /// The distances between which a point's surface holds, or those of its stunt.
    pub fn stretch(&self, point: usize) -> Option<Range<f64>> {
        let (first, last) = self.group(point).map_or((point, point + 1), |group| {
            (group.points.start, group.points.end - 1)
        });
        Some(self.distance(first)?..self.distance(last).unwrap_or(self.road.as_ref()?.length()))
    }

    /// The point whose stretch holds a distance.
    pub fn point_before(&self, distance: f64) -> usize {
        self.distances
            .partition_point(|&at| at <= distance)
            .saturating_sub(1)
    }

    /// The points within some metres of a distance, in the order of travel, and at least the
    /// nearest.
    pub(super) fn points_near(&self, distance: f64, metres: f64) -> Vec<usize> {
        let Some(road) = &self.road else {
            return Vec::new();
        };
        let away = |point: &usize| road.between(distance, self.distances[*point]);
        let all = || 0..self.distances.len();
        let least = all()
            .map(|point| away(&point).abs())
            .fold(f64::MAX, f64::min);
        let mut near: Vec<usize> = all()
            .filter(|point| away(point).abs() <= metres.max(least))
            .collect();
        near.sort_by(|a, b| away(a).total_cmp(&away(b)));
        near
    }

    /// The points at the ends of every stretch that lies between two distances, in the order of
    /// travel.
    pub(super) fn points_over(&self, span: [f64; 2]) -> Vec<usize> {
        let count = self.layout.points.len();
        let [first, last] = span.map(|distance| self.point_before(distance));
        let points = (first..=last + 1).filter(|&point| point < count || self.layout.closed);
        points.map(|point| point % count).collect()
    }

    /// A new point on the road at a distance, which leaves the road as it is there.
    pub(super) fn point_at(&self, distance: f64) -> Option<Point> {
        let (points, before) = (&self.layout.points, self.point_before(distance));
        let (from, to) = (points.get(before)?, &points[(before + 1) % points.len()]);
        let (start, end) = (
            self.distance(before)?,
            self.distance(before + 1).unwrap_or(self.road()?.length()),
        );
        let fraction = ((distance - start) / (end - start).max(1.0)).clamp(0.0, 1.0);
        let mix = |a: f64, b: f64| a + (b - a) * fraction;
        let mut position = self.on_road(distance)?;
        // A bridge's height is added when the road is built, so the new point must not take it.
        let is_lifted = self.road()?.crossings().iter().any(|crossing| {
            self.road()
                .is_some_and(|road| road.between(crossing.over, distance).abs() < 220.0)
        });
        if is_lifted {
            position.y = mix(from.position.y, to.position.y);
        }
        Some(Point {
            position: super::snap(position),
            left: (2.0 * mix(from.left, to.left)).round() / 2.0,
            right: (2.0 * mix(from.right, to.right)).round() / 2.0,
            bank: mix(from.bank, to.bank).round(),
            ..*from
        })
    }
}
