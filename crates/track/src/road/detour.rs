//! Finds where a side road could go: across a bend, or between two stretches that come near each
//! other.
//!
//! Many simple curves between two places on the main road are tried, and a point mass is timed along
//! each. That is cheap beside building them, which only the few that are picked need.

use super::{Point, Road, Side, SideRoad, Surface};
use glam::{Vec3, Vec3Swizzles};
use std::ops::{Range, RangeInclusive};

/// Metres between the places at which a side road may leave or join.
const STEP: f64 = 12.0;
/// How many chords a curve is measured by.
const CHORDS: usize = 20;
/// The point mass's cornering, drive and braking in m/s², and its top speed in m/s.
const CORNERING: f32 = 14.0;
const DRIVE: f32 = 6.0;
const BRAKING: f32 = 11.0;
const TOP_SPEED: f32 = 48.0;
/// The least radius of a side road's turns, in metres.
const LEAST_RADIUS: f32 = 24.0;
/// The sine of its steepest climb or descent.
const STEEPEST: f32 = 0.2;
/// Metres of ground that it leaves between its middle and any other road's barrier.
const ELBOW_ROOM: f32 = 9.0;
/// The metres by which the middle of a curve is bowed to the left.
const BOWS: [f32; 7] = [0.0, 14.0, -14.0, 28.0, -28.0, 45.0, -45.0];

/// What is asked of a side road.
pub(crate) struct Wanted {
    /// The distances at which it may leave.
    pub leaves: Range<f64>,
    /// The metres of main road that it may bypass.
    pub bypass: RangeInclusive<f64>,
    pub width: f64,
    pub surface: Surface,
}

/// A curve from the main road back to it.
pub(crate) struct Detour {
    pub leaves: f64,
    pub joins: f64,
    /// An estimate of the seconds that it saves.
    pub saving: f32,
    /// The ends, and the two points that shape it, as a cubic Bézier curve has them.
    controls: [Vec3; 4],
    bow: Vec3,
}

impl Detour {
    fn at(&self, t: f32) -> Vec3 {
        let ([a, b, c, d], u) = (self.controls, 1.0 - t);
        a * u * u * u
            + (b * u + c * t) * 3.0 * u * t
            + d * t * t * t
            + self.bow * 16.0 * u * u * t * t
    }

    /// The points of a side road along it.
    pub fn side_road(&self, main: &Road, wanted: &Wanted) -> SideRoad {
        SideRoad::new([0.0, 0.18, 0.38, 0.62, 0.82, 1.0].map(|t| {
            let position = (main.origin() + self.at(t).as_dvec3())
                .map(|metres| super::track::round(metres, 2.0));
            Point {
                position,
                surface: wanted.surface,
                ..Point::new(0.0, 0.0, 0.0).with_width(wanted.width)
            }
        }))
    }

    /// Whether its middle keeps clear of the main road, or passes well over or under it.
    pub fn is_clear_of(&self, main: &Road) -> bool {
        [0.4, 0.5, 0.6].map(|t| self.at(t)).iter().all(|point| {
            main.walk(6).all(|(_, station)| {
                let away = *point - station.position;
                away.y.abs() > 6.5 || away.xz().length() > station.reach(Side::Left) + ELBOW_ROOM
            })
        })
    }
}

/// Lowers some squared speeds to those that the point mass can reach and brake from, and returns the
/// seconds at each. Each has the metres on to the next.
fn drive(squares: &mut [(f32, f32)], drive: f32) -> impl Iterator<Item = f32> {
    for index in 1..squares.len() {
        let (square, metres) = squares[index - 1];
        squares[index].0 = squares[index].0.min(square + 2.0 * drive * metres);
    }
    for index in (1..squares.len()).rev() {
        let (next, own) = (squares[index].0, &mut squares[index - 1]);
        own.0 = own.0.min(next + 2.0 * BRAKING * own.1);
    }
    squares
        .iter()
        .map(|(square, metres)| metres / square.sqrt())
}

/// Every smooth detour of a kind, in order of where it leaves.
pub(crate) fn find(main: &Road, wanted: &Wanted) -> Vec<Detour> {
    let last = (wanted.leaves.end + wanted.bypass.end())
        .min(main.finish_line())
        .min(main.end());
    let first = wanted.leaves.start.max(main.start());
    let distance = |index: usize| first + STEP * index as f64;
    let stations = Vec::from_iter(
        (0..)
            .map(distance)
            .take_while(|&at| at < last)
            .map(|at| main.at(at)),
    );
    let most = |curvature: f32, surface: Surface| {
        (CORNERING * surface.grip() / curvature.abs()).min(TOP_SPEED * TOP_SPEED)
    };
    let mut squares = Vec::from_iter(
        stations
            .iter()
            .map(|own| (most(own.curvature, own.surface), STEP as f32)),
    );
    let times = Vec::from_iter(
        drive(&mut squares, DRIVE).scan(0.0, |sum, own| Some(std::mem::replace(sum, *sum + own))),
    );

    let is_plain = |&index: &usize| {
        !stations[index].gap && !stations[index].tunnel && stations[index].up.y > 0.93
    };
    let leavings = (0..stations.len()).take_while(|&index| distance(index) < wanted.leaves.end);
    let mut found = Vec::new();
    for from in leavings.filter(is_plain) {
        let is_wanted = |&to: &usize| wanted.bypass.contains(&(distance(to) - distance(from)));
        for to in (from..stations.len()).filter(is_wanted).filter(is_plain) {
            let (start, end) = (&stations[from], &stations[to]);
            let chord = end.position - start.position;
            let (handle, left) = (
                0.36 * chord.length(),
                Vec3::Y.cross(chord).normalize_or_zero(),
            );
            for bow in BOWS {
                let mut detour = Detour {
                    leaves: distance(from),
                    joins: distance(to),
                    saving: 0.0,
                    controls: [
                        start.position,
                        start.position + start.forward * handle,
                        end.position - end.forward * handle,
                        end.position,
                    ],
                    bow: left * bow,
                };
                let Some(mut own) = measure(&detour, |curvature| most(curvature, wanted.surface))
                else {
                    continue;
                };
                let ends = [(0, from), (CHORDS, to)];
                for (own_end, end) in ends {
                    own[own_end].0 = own[own_end].0.min(squares[end].0);
                }
                let seconds: f32 = drive(
                    &mut own,
                    DRIVE * wanted.surface.grip() - wanted.surface.drag(),
                )
                .sum();
                // A car that is slower at a junction loses time beyond it too.
                let lag = ends
                    .iter()
                    .zip([BRAKING, DRIVE])
                    .map(|(&(own_end, end), rate)| {
                        let (slow, fast) = (own[own_end].0.sqrt(), squares[end].0.sqrt());
                        (fast - slow) * (fast - slow) / (2.0 * rate * fast)
                    });
                detour.saving = times[to] - times[from] - seconds - lag.sum::<f32>();
                found.push(detour);
            }
        }
    }
    found
}

/// The squared speed that `most` allows for the curvature at each point along a detour, with the
/// metres to the next. `None` if it is too tight or too steep.
fn measure(detour: &Detour, most: impl Fn(f32) -> f32) -> Option<[(f32, f32); CHORDS + 1]> {
    let mut squares = [(f32::MAX, 0.0); CHORDS + 1];
    let (mut point, mut before) = (detour.at(0.0), None::<Vec3>);
    for (index, square) in squares.iter_mut().enumerate().take(CHORDS) {
        let next = detour.at((index + 1) as f32 / CHORDS as f32);
        let (direction, metres) = (next - point).normalize_and_length();
        let curvature = before.map_or(0.0, |before| direction.distance(before) / metres);
        if curvature > 1.0 / LEAST_RADIUS || direction.y.abs() > STEEPEST || metres < 2.0 {
            return None;
        }
        (*square, point, before) = ((most(curvature), metres), next, Some(direction));
    }
    Some(squares)
}

/// Puts a ramp and a gap of some metres in the middle of a side road of [`Detour::side_road`]. Returns
/// whether there was room.
pub(crate) fn add_jump(side: &mut SideRoad, gap: f64) -> bool {
    let middle = side.points.len() / 2;
    let (from, to) = (side.points[middle - 1], side.points[middle]);
    let (centre, chord) = (
        from.position.midpoint(to.position),
        to.position - from.position,
    );
    let ahead = chord / chord.xz().length();
    let half = gap / 2.0;
    // Metres ahead of the middle, and up: the ramp's foot and its lip, the air, and the landing.
    let shape = [
        (-half - 22.0, 0.0),
        (-half - 9.0, 0.8),
        (-half, 2.0),
        (0.0, 2.0 + 0.09 * half),
        (half, 1.0),
        (half + 20.0, 0.0),
    ];
    let point = |(index, (along, up)): (usize, (f64, f64))| Point {
        position: (centre + ahead * along + glam::DVec3::Y * up)
            .map(|metres| super::track::round(metres, 10.0)),
        gap: matches!(index, 2 | 3),
        surface: Surface::Tarmac,
        ..from.with_width(from.left + from.right + if index > 3 { 3.0 } else { 0.0 })
    };
    let is_outside = |point: &Point| (point.position - centre).xz().length() > half + 36.0;
    let (before, after) = side.points.split_at(middle);
    let kept =
        [before, after].map(|points| Vec::from_iter(points.iter().copied().filter(is_outside)));
    let has_room = is_outside(&before[0]) && is_outside(&after[after.len() - 1]);
    if has_room {
        let [before, after] = kept;
        side.points = before
            .into_iter()
            .chain(shape.into_iter().enumerate().map(point))
            .chain(after)
            .collect();
    }
    has_room
}
