//! A track's points, and the road that is built from them.

mod bridge;
pub(crate) mod detour;
mod edge;
mod error;
mod fork;
mod frames;
pub(crate) mod furnish;
pub(crate) mod grid;
mod hazard;
mod mirror;
mod named;
mod proof;
pub(crate) mod room;
mod scenery;
pub(crate) mod side_road;
pub(crate) mod spline;
mod station;
pub(crate) mod stunt;
pub(crate) mod survey;
mod theme;
pub(crate) mod track;
mod tunnel;

pub use bridge::Crossing;
pub use edge::Edge;
pub(crate) use error::Fault;
pub use error::{Part, RoadFault, TrackError, TrackErrorKind};
pub use fork::{Fork, Junctions, SideRoad};
pub use hazard::{Hazard, HazardKind, HazardSpec};
pub use proof::Proof;
pub use scenery::{Hill, Prop, PropKind};
pub use station::{Side, Station, Surface};
pub use stunt::{Stunt, StuntKind};
pub use theme::{Theme, TimeOfDay, Weather};
pub use track::{Layout, Point, StandCrowd, Track};

use crate::rounding;
use glam::{DVec3, Vec3};

/// The most stations that [`Road::locate`] moves from where it starts.
const SEARCH: usize = 48;

/// A ribbon addressed by distance in metres.
///
/// On a closed road any distance will do, since it wraps round; on an open one it is held
/// between the ends. Positions are relative to [`Road::origin`], so they suit `f32`.
#[derive(Clone, Debug, PartialEq)]
pub struct Road {
    /// The cross-sections, evenly spaced. On a closed road the last repeats the first.
    pub(crate) stations: Vec<Station>,
    pub(crate) crossings: Vec<Crossing>,
    pub(crate) stunts: Vec<Stunt>,
    pub(crate) hazards: Vec<Hazard>,
    pub(crate) forks: Vec<Fork>,
    pub(crate) signs: Vec<f64>,
    pub(crate) throats: Vec<fork::Throat>,
    pub(crate) relief: scenery::Relief,
    /// The distance of the first station.
    pub(crate) start: f64,
    pub(crate) length: f64,
    /// The start line and the finish line, where they do not follow from the length.
    pub(crate) lines: Option<[f64; 2]>,
    pub(crate) knots: Vec<Vec3>,
    per_metre: f64,
    closed: bool,
    origin: DVec3,
}

/// Where a point is, in the road's terms.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Place {
    /// Metres along the road. It carries on from the distance that the search started at, so it
    /// grows lap after lap.
    pub distance: f64,
    /// Metres left of the centre line.
    pub offset: f32,
    /// Metres above the surface.
    pub height: f32,
    /// Metres by which the point lies ahead of the station, or behind it if negative. It is next
    /// to nothing unless the point is past an end of the road, or far from it.
    pub beyond: f32,
    /// The road there.
    pub station: Station,
}

impl Road {
    pub(crate) fn new(stations: Vec<Station>, length: f64, closed: bool, origin: DVec3) -> Self {
        Self {
            per_metre: (stations.len() - 1) as f64 / length,
            stations,
            crossings: Vec::new(),
            stunts: Vec::new(),
            hazards: Vec::new(),
            forks: Vec::new(),
            signs: Vec::new(),
            throats: Vec::new(),
            relief: Default::default(),
            start: 0.0,
            length,
            lines: None,
            knots: Vec::new(),
            closed,
            origin,
        }
    }

    /// Metres along the centre line.
    pub fn length(&self) -> f64 {
        self.length
    }

    /// The distance at which the road begins: 0, unless pieces have been taken from it.
    pub fn start(&self) -> f64 {
        self.start
    }

    /// The distance at which the road ends.
    pub fn end(&self) -> f64 {
        self.start + self.length
    }

    /// Whether the end joins the start.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Add this to a position on the road to get the coordinates of the track's own file.
    pub fn origin(&self) -> DVec3 {
        self.origin
    }

    /// The distance of the start line. An open road keeps room behind it for the grid.
    pub fn start_line(&self) -> f64 {
        if let Some([line, _]) = self.lines {
            line
        } else if self.closed {
            0.0
        } else {
            (self.length * 0.25).min(50.0)
        }
    }

    /// The distance at which the first lap ends. An open road keeps room beyond it to stop in,
    /// but has no jump or loop there.
    pub fn finish_line(&self) -> f64 {
        if let Some([_, line]) = self.lines {
            return line;
        } else if self.closed {
            return self.length;
        }
        let last_stunt = self
            .stunts
            .iter()
            .rfind(|stunt| stunt.kind != StuntKind::WallRide)
            .map_or(0.0, |stunt| stunt.start + stunt.length);
        let clear = (last_stunt + 15.0).min(last_stunt.midpoint(self.length));
        (self.length - (self.length * 0.2).min(90.0)).max(clear)
    }

    /// The points that its spline was drawn through, in order. A road of pieces has none.
    pub fn knots(&self) -> &[Vec3] {
        &self.knots
    }

    /// Where the road passes over itself.
    pub fn crossings(&self) -> &[Crossing] {
        &self.crossings
    }

    /// The jumps, loops, corkscrews and wall rides, in order.
    pub fn stunts(&self) -> &[Stunt] {
        &self.stunts
    }

    /// The radius of the tightest turn in metres, unless the road is straight.
    pub fn min_radius(&self) -> Option<f32> {
        let sharpest = self
            .stations
            .iter()
            .map(|s| s.curvature.abs())
            .fold(0.0, f32::max);
        (sharpest > 1e-6).then(|| 1.0 / sharpest)
    }

    /// The cross-section at a distance.
    #[inline(always)]
    pub fn at(&self, distance: f64) -> Station {
        let (_, along) = self.split(distance);
        let cell = rounding::index(along).min(self.cells() - 1);
        self.stations[cell].blend(
            &self.stations[cell + 1],
            (along - rounding::float(cell)) as f32,
        )
    }

    /// Stored cross-sections about `spacing` metres apart, each with the metres to it, from
    /// `distance` on for a lap or to the end. They stay put as `distance` grows, and cost far less
    /// than [`Road::at`].
    #[inline]
    pub fn ahead(&self, distance: f64, spacing: usize) -> impl Iterator<Item = (f32, &Station)> {
        let (_, along) = self.split(distance);
        let (cells, spacing) = (self.cells(), spacing.max(1));
        let first = rounding::index(along) / spacing * spacing;
        let last = if self.closed {
            first + cells
        } else {
            cells + 1
        };
        let step = self.step() as f32;
        let start = (rounding::float(first) - along) as f32 * step;
        (first..last).step_by(spacing).map(move |index| {
            let station = &self.stations[if index > cells { index - cells } else { index }];
            (start + (index - first) as f32 * step, station)
        })
    }

    /// Every `spacing`th stored cross-section from the start to the end, each with its distance.
    pub fn walk(&self, spacing: usize) -> impl Iterator<Item = (f64, &Station)> + Clone {
        let stations = &self.stations[..self.stations.len() - usize::from(self.closed)];
        let indexed = stations.iter().enumerate().step_by(spacing.max(1));
        indexed.map(|(index, station)| (self.start + index as f64 * self.step(), station))
    }

    /// Adds some metres to every distance along an open road.
    pub(crate) fn shift(&mut self, metres: f64) {
        self.start += metres;
        for stunt in &mut self.stunts {
            stunt.start += metres;
        }
        for hazard in &mut self.hazards {
            hazard.distance += metres;
        }
        for crossing in &mut self.crossings {
            crossing.under += metres;
            crossing.over += metres;
        }
    }

    /// The place of `point`, found by walking along the road from the distance `from`.
    ///
    /// The walk is short, so a bridge is never taken for the road beneath it. Pass the distance
    /// at which the point was last seen.
    #[inline(always)]
    pub fn locate(&self, point: Vec3, from: f64) -> Place {
        let (lap, cell, [behind, ahead]) = self.walk_to(point, from);
        let fraction = (behind / (behind - ahead).max(1e-6)).clamp(0.0, 1.0);
        let station = self.stations[cell].blend(&self.stations[cell + 1], fraction);
        let relative = point - station.position;
        Place {
            distance: self.start
                + lap * self.length
                + (rounding::float(cell) + f64::from(fraction)) * self.step(),
            offset: relative.dot(station.left()),
            height: relative.dot(station.up),
            beyond: relative.dot(station.forward),
            station,
        }
    }

    /// The two stored cross-sections that [`Road::locate`] would find a point between.
    #[doc(hidden)]
    pub fn pair_round(&self, point: Vec3, from: f64) -> &[Station; 2] {
        self.pair(self.walk_to(point, from).1)
    }

    /// The two stored cross-sections round each of four places, which are some metres on from a distance. None
    /// is looked for beyond the end of a lap.
    #[doc(hidden)]
    #[inline(always)]
    pub fn pairs_near(&self, distance: f64, metres: [f32; 4]) -> [&[Station; 2]; 4] {
        let (along, last) = (self.split(distance).1, self.cells() - 1);
        let pair = |metres: f32| {
            self.pair(rounding::index(along + f64::from(metres) * self.per_metre).min(last))
        };
        [
            pair(metres[0]),
            pair(metres[1]),
            pair(metres[2]),
            pair(metres[3]),
        ]
    }

    #[inline(always)]
    fn pair(&self, cell: usize) -> &[Station; 2] {
        self.stations[cell..]
            .first_chunk()
            .expect("a cell has two ends")
    }

    /// The lap and the cell that a point is in, and the metres by which it is past each end of that cell.
    #[inline(always)]
    fn walk_to(&self, point: Vec3, from: f64) -> (f64, usize, [f32; 2]) {
        let cells = self.cells();
        let (mut lap, along) = self.split(from);
        let mut cell = rounding::index(along).min(cells - 1);
        let past = |index: usize| {
            let station = &self.stations[index];
            (point - station.position).dot(station.forward)
        };

        let (mut behind, mut ahead) = (past(cell), past(cell + 1));
        for _ in 0..SEARCH {
            if ahead > 0.0 && behind >= 0.0 && (self.closed || cell + 1 < cells) {
                (lap, cell) = if cell + 1 < cells {
                    (lap, cell + 1)
                } else {
                    (lap + 1.0, 0)
                };
                (behind, ahead) = (ahead, past(cell + 1));
            } else if behind < 0.0 && ahead <= 0.0 && (self.closed || cell > 0) {
                (lap, cell) = if cell > 0 {
                    (lap, cell - 1)
                } else {
                    (lap - 1.0, cells - 1)
                };
                (behind, ahead) = (past(cell), behind);
            } else {
                break;
            }
        }
        (lap, cell, [behind, ahead])
    }

    /// Metres from one distance forward to another. On a closed road it is the shorter way
    /// round, and negative if that is backwards.
    #[inline]
    pub fn between(&self, from: f64, to: f64) -> f64 {
        let apart = to - from;
        if !self.closed || apart.abs() < 0.499 * self.length {
            return apart;
        }
        apart - rounding::round(apart / self.length) * self.length
    }

    /// The least and the greatest corner of the box round the centre line, with any side roads.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        let stations = self.with_side_roads().flat_map(|road| &road.stations);
        let positions = stations.map(|station| station.position);
        positions.fold((Vec3::MAX, Vec3::MIN), |(a, b), p| (a.min(p), b.max(p)))
    }

    /// Evenly spaced distances from start to end, both included, at most `step` metres apart.
    pub fn distances(&self, step: f64) -> impl ExactSizeIterator<Item = f64> + Clone + use<> {
        let (start, length) = (self.start, self.length);
        let count = (length / step.max(0.05)).ceil().max(4.0) as usize;
        (0..count + 1).map(move |index| start + length * index as f64 / count as f64)
    }

    /// How many stretches there are between stations.
    #[inline]
    pub(crate) fn cells(&self) -> usize {
        self.stations.len() - 1
    }

    /// Metres between stations.
    #[inline]
    pub(crate) fn step(&self) -> f64 {
        self.length / rounding::float(self.cells())
    }

    /// A distance, or on a closed road the same place in the first lap.
    #[inline]
    pub fn wrapped(&self, distance: f64) -> f64 {
        distance - self.split(distance).0 * self.length
    }

    /// A distance as whole laps, and stations into the lap.
    #[inline]
    fn split(&self, distance: f64) -> (f64, f64) {
        let lap = if self.closed {
            rounding::whole_times(distance, self.length)
        } else {
            0.0
        };
        let along = (distance - self.start - lap * self.length) * self.per_metre;
        (lap, along.clamp(0.0, rounding::float(self.cells())))
    }
}
