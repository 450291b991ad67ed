//! The road on which a piece has its test drive.

use super::Piece;
use super::directed::DirectedRoad;
use crate::{Road, Station};
use glam::{DVec3, Quat, Vec3};

/// Metres of road before the piece, and after it.
const STRAIGHT: u16 = 260;
/// The radius, in metres, at which the road comes level from a tilted end: through a dip, and
/// otherwise.
const DIP: f32 = 25.0;
const CREST: f32 = 60.0;
/// Metres short of a steep exit at which the drive ends.
const SHORT: f64 = 2.0;

impl Piece {
    /// Roads for a test drive: the piece between two long straights, once for each end that it can
    /// be laid from. They curve to meet an end that is tilted, and the finish is at an exit that is
    /// too steep to drive on from.
    pub fn test_roads(&self) -> Vec<Road> {
        self.directions.iter().map(test_road).collect()
    }
}

fn test_road(directed: &DirectedRoad) -> Road {
    let own = &directed.road;
    let mut before = away_from(own.at(0.0), -1.0);
    before.reverse();
    let mut road = Road::new(before, STRAIGHT.into(), false, DVec3::ZERO);
    road.join(own.stations.iter().copied(), own.stunts());
    let exit = road.end();
    road.join(away_from(own.at(own.length()), 1.0).into_iter(), &[]);
    if directed.tilts[1].y < 0.5 {
        road.set_lines(road.start_line(), exit - SHORT);
    }
    road
}

/// A station for each metre from an end of a piece: onwards if `sign` is 1, and back if it is -1.
fn away_from(end: Station, sign: f32) -> Vec<Station> {
    let mut station = Station {
        curvature: 0.0,
        surface: Default::default(),
        tunnel: false,
        edges: Default::default(),
        joined: [false; 2],
        ..end
    };
    if end.up.y > Piece::MIN_JOIN_COSINE {
        (station.forward, station.up) = (end.forward.with_y(0.0).normalize(), Vec3::Y);
    }
    let next = |_| {
        let is_dip = station.forward.y * sign < 0.0;
        let most = 1.0 / if is_dip { DIP } else { CREST };
        let axis = station.up.cross(Vec3::Y).normalize_or(station.left());
        let tilt = libm::acosf(station.up.y.clamp(-1.0, 1.0));
        let turn = Quat::from_axis_angle(axis, tilt.min(most));
        let (forward, up) = (turn * station.forward, turn * station.up);
        station.dip = sign * (forward - station.forward).dot(station.up);
        station.twist = sign * (turn * station.left()).dot(station.up);
        let here = station;
        station.position += sign * station.forward.midpoint(forward);
        (station.forward, station.up) = (forward, up);
        here
    };
    (0..=STRAIGHT).map(next).collect()
}
