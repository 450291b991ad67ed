//! A piece as it is driven in one direction.

use super::pose::Pose;
use crate::road::stunt;
use crate::{GRAVITY, Road, RoadFault, Station};
use glam::{DVec3, Vec3};

/// The acceleration that even a weak car has, in m/s².
const DRIVE: f32 = 3.0;
/// The cornering that even a weak car has, in m/s².
const CORNERING: f32 = 9.0;
/// The top speed that even a weak car has, in m/s.
pub(super) const TOP_SPEED: f32 = 40.0;
/// How much more than a stunt's least speed its run-up gives.
const SPARE: f32 = 1.12;
/// Metres after a stunt in which a car settles, and can start to brake.
const RUN_OUT: f64 = 36.0;
/// The sine of a slope that a weak car climbs only with a run-up.
const RAMP: f32 = 0.4;
/// The speed that a weak car must have left after a piece that starts or ends on such a slope, in
/// m/s.
const RAMP_SPEED: f32 = 12.0;

#[derive(Clone, Debug)]
pub(super) struct DirectedRoad {
    /// The road, in the piece's own space. Its stations count as a metre apart.
    pub road: Road,
    /// The pose from the piece's space to that of its entry.
    pub placing: Pose,
    /// The pose from the space of the exit to that of the entry.
    pub advance: Pose,
    /// The road's up at the entry and at the exit, in the space of each.
    pub tilts: [Vec3; 2],
    /// The v² that a weak car needs at the entry.
    pub need: f32,
    /// The v² that a weak car gains from the entry to the exit.
    gain: f32,
    /// The most v² that the bends let a weak car have at the exit.
    most: f32,
    /// Metres of plain road that must follow.
    pub run_out: f64,
}

impl DirectedRoad {
    /// Measures the bends of some stations, and finds their stunts. Fails if no car could drive
    /// them.
    pub fn new(mut stations: Vec<Station>) -> Result<Self, RoadFault> {
        let cells = stations.len() - 1;
        let step = stations[0].position.distance(stations[1].position);
        for index in 0..=cells {
            let (from, to) = (index.saturating_sub(2), (index + 2).min(cells));
            let (before, after, span) = (stations[from], stations[to], (to - from) as f32 * step);
            let (bend, station) = (
                (after.forward - before.forward) / span,
                &mut stations[index],
            );
            (station.curvature, station.dip) = (bend.dot(station.left()), bend.dot(station.up));
            station.twist = (after.left() - before.left()).dot(station.up) / span;
        }
        let [entry, exit] = [&stations[0], &stations[cells]]
            .map(|station| (Pose::of(station), station.up.as_dvec3()));
        let mut road = Road::new(stations, cells as f64, false, DVec3::ZERO);
        road.lines = Some([0.0, cells as f64]);
        let mut faults = Vec::new();
        road.stunts = stunt::find(&road, &mut faults);
        // No race starts on a piece whose ends are steep.
        if let Some(fault) = faults
            .iter()
            .find(|fault| fault.cause != RoadFault::UnsafeStart)
        {
            return Err(fault.cause);
        }

        let gain_to = |distance: f64| {
            2.0 * DRIVE * distance as f32
                - 2.0 * GRAVITY * (road.at(distance).position.y - road.at(0.0).position.y)
        };
        let needs = road
            .stunts
            .iter()
            .map(|stunt| (SPARE * stunt.least_speed).min(0.95 * TOP_SPEED))
            .zip(&road.stunts);
        let gain = gain_to(road.length());
        let is_ramp = [0, cells]
            .iter()
            .any(|&end| road.stations[end].forward.y > RAMP);
        let to_climb = if is_ramp {
            RAMP_SPEED * RAMP_SPEED - gain
        } else {
            0.0
        };
        let upright = road.ahead(0.0, 1).filter(|(_, station)| station.up.y > 0.8);
        let limits = upright.map(|(distance, station)| {
            CORNERING / station.curvature.abs() + gain - gain_to(distance.into())
        });
        Ok(Self {
            placing: entry.0.inverse(),
            advance: entry.0.inverse().after(&exit.0),
            tilts: [entry, exit].map(|(pose, up)| pose.inverse().direction(up).as_vec3()),
            need: needs
                .map(|(speed, stunt)| speed * speed - gain_to(stunt.start))
                .fold(to_climb.max(0.0), f32::max),
            gain,
            most: limits.fold(TOP_SPEED * TOP_SPEED, f32::min),
            run_out: road.stunts.last().map_or(0.0, |last| {
                last.start + last.length + RUN_OUT - road.length()
            }),
            road,
        })
    }

    /// The same road from its other end.
    pub fn reversed(&self) -> Result<Self, RoadFault> {
        let stations = &self.road.stations;
        let turned = (0..stations.len()).rev().map(|index| {
            // What holds for a stretch is kept at the station where that starts.
            let (station, stretch) = (stations[index], stations[index.saturating_sub(1)]);
            Station {
                forward: -station.forward,
                widths: [station.widths[1], station.widths[0]],
                reaches: [station.reaches[1], station.reaches[0]],
                edges: [stretch.edges[1], stretch.edges[0]],
                gap: stretch.gap,
                surface: stretch.surface,
                ..station
            }
        });
        Self::new(turned.collect())
    }

    /// A weak car's v² at the exit, given its v² at the entry.
    pub fn carries(&self, squared_speed: f32) -> f32 {
        (squared_speed + self.gain).min(self.most).max(0.0)
    }

    /// Whether this piece can follow one whose exit has the up `tilt`.
    pub fn joins(&self, tilt: Vec3) -> bool {
        self.tilts[0].dot(tilt) > super::Piece::MIN_JOIN_COSINE
    }

    /// Whether an end is too steep for a car to stand on.
    pub fn has_steep_end(&self) -> bool {
        self.tilts.iter().any(|tilt| tilt.y < 0.5)
    }

    /// Radians that the road turns from entry to exit.
    pub fn turn(&self) -> f64 {
        libm::atan2(self.advance.turn.y, self.advance.turn.x)
    }
}
