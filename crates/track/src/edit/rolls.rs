//! The shapes of the stunts in which the road rolls: a corkscrew, and a wall ride.

use super::placement::Placement;
use super::{Review, snap};
use crate::{Edge, Point, Side, Surface, smoothstep};
use glam::{DQuat, DVec3};
use std::f64::consts::TAU;

/// The radius of a corkscrew's helix, and the metres that it advances for each radian.
const RADIUS: f64 = 7.0;
const PITCH: f64 = 15.0;
/// How many stretches make its one turn.
const STRETCHES: u8 = 12;
/// Metres of straight before the helix and after it, at each of the points there.
const LEADS: [f64; 3] = [10.0, 32.0, 42.0];
/// Metres from the middle of a corkscrew to each of its ends.
pub(super) const CORKSCREW_HALF: f64 = 85.0;

/// The bank of a wall ride, in degrees.
const WALL_BANK: f64 = 70.0;
/// Metres over which the road rolls up to that, and the metres between its points.
const WALL_RAMP: f64 = 48.0;
const WALL_STEP: f64 = 16.0;
/// The least and the most metres of a wall ride, with its ramps.
const WALL_LENGTHS: [f64; 2] = [130.0, 240.0];
/// The widest turn that a wall ride is made of, as a radius in metres.
const WIDEST_TURN: f32 = 160.0;

/// The points of a corkscrew that heads along +Z, about its middle.
///
/// It is one turn of a helix, whose road faces the axis. That is a geodesic of its cylinder, so a car
/// follows it with no steering. The axis is turned so that the road goes in and comes out along +Z.
pub(super) fn corkscrew(width: f64) -> Vec<Point> {
    let skew = DQuat::from_rotation_y(-libm::atan2(RADIUS, PITCH));
    let on_helix = |step: u8| {
        let angle = TAU * f64::from(step) / f64::from(STRETCHES);
        let (sine, cosine) = libm::sincos(angle);
        let forward = DVec3::new(RADIUS * cosine, RADIUS * sine, PITCH).normalize();
        let (level, up) = (
            DVec3::Y.reject_from_normalized(forward).normalize(),
            DVec3::new(-sine, cosine, 0.0),
        );
        Point {
            position: skew
                * DVec3::new(
                    RADIUS * sine,
                    RADIUS * (1.0 - cosine),
                    PITCH * (angle - TAU / 2.0),
                ),
            bank: -libm::atan2(level.cross(up).dot(forward), level.dot(up))
                .to_degrees()
                .round(),
            roll: true,
            ..Point::new(0.0, 0.0, 0.0).with_width(9.0)
        }
    };
    let lead = |end: u8, metres: f64| Point {
        position: on_helix(end).position + DVec3::Z * metres,
        roll: metres == -LEADS[0],
        surface: if metres == -LEADS[2] {
            Surface::Boost
        } else {
            Surface::Tarmac
        },
        ..Point::new(0.0, 0.0, 0.0).with_width(if metres.abs() > LEADS[0] { width } else { 9.0 })
    };
    let before = LEADS.iter().rev().map(|metres| lead(0, -metres));
    let after = [LEADS[0], LEADS[2]].map(|metres| lead(STRETCHES, metres));
    before
        .chain((0..=STRETCHES).map(on_helix))
        .chain(after)
        .collect()
}

/// Banks the turn round a distance into a wall, whatever problems that gives. Its inner edge stays
/// where it was. `None` if the road is straight there, or a stunt or the start is in the way.
pub(super) fn wall_ride(review: &Review, middle: f64) -> Option<Placement> {
    let road = review.road()?;
    let side = Side::of(road.at(middle).curvature);
    let turning = |way: f64| {
        let turns = |metres: &f64| {
            road.at(middle + way * metres).curvature * side.sign() > 1.0 / WIDEST_TURN
        };
        (0..120).map(f64::from).take_while(turns).last()
    };
    let [from, to] = [middle - turning(-1.0)?, middle + turning(1.0)?];
    let length = (to - from + WALL_RAMP).clamp(WALL_LENGTHS[0], WALL_LENGTHS[1]);
    let (start, count) = (
        from.midpoint(to) - length / 2.0,
        (length / WALL_STEP).round() as usize,
    );
    let [first, end] =
        [start - WALL_STEP, start + length + WALL_STEP].map(|at| review.point_before(at) + 1);
    if start < road.start_line() + 70.0
        || start + length > road.finish_line() - 60.0
        || review.has_stunt_among(first..end)
    {
        return None;
    }
    let point = |index: usize| {
        let along = length * index as f64 / count as f64;
        let bank = WALL_BANK * smoothstep(0.0, WALL_RAMP, along.min(length - along));
        let mut point = review.point_at(start + along)?;
        let inner = if side == Side::Left {
            point.left
        } else {
            point.right
        };
        point.position =
            snap(point.position + DVec3::Y * (inner + 1.5) * libm::sin(bank.to_radians()));
        Some(Point {
            bank: bank.round() * f64::from(side.sign()),
            roll: index < count,
            surface: Surface::Tarmac,
            tunnel: false,
            edges: [Edge::Rail; 2],
            ..point
        })
    };
    let mut layout = review.layout().clone();
    layout.points.splice(
        first..end,
        (0..=count).map(point).collect::<Option<Vec<_>>>()?,
    );
    Some(Placement {
        layout,
        handle: first + count / 2,
    })
}
