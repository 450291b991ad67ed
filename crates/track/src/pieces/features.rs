//! What a set adds to the roads that are laid from it, beyond its pieces.

use super::directed::DirectedRoad;
use super::{PieceSet, PlacedPiece};
use crate::{Hazard, HazardKind, HazardSpec, Road, Side, StuntKind, Surface};
use glam::{DVec3, Vec3, Vec3Swizzles};

/// Metres from one hazard to the next, at the least.
const HAZARD_SPACING: f64 = 380.0;
/// Metres from a stunt to a hazard after it, and from a hazard to a stunt after it.
const AFTER_STUNT: f64 = 90.0;
pub(super) const BEFORE_STUNT: f64 = 130.0;
/// The fewest metres of straight piece that can hold a hazard, and the narrowest half-width.
const ROOM: (f64, f32) = (36.0, 5.0);
/// Metres round a moving hazard that other road keeps out of: in plan, below it, and above it.
const CLEARANCE: Vec3 = Vec3::new(20.0, 7.0, 15.0);

/// The features of a set's roads. With none, a set gives the same roads in every release.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Features {
    /// Runs of pieces that are picked as one.
    pub figures: Vec<Figure>,
    /// The kinds of hazard that stand on its straights.
    pub hazards: Vec<HazardKind>,
    /// Whether a Sprint has [`Shortcuts`](super::Shortcuts) where its road comes back near itself.
    pub has_shortcuts: bool,
}

/// A run of pieces that is picked as one, such as a loop and the turns that lead back through it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// Each piece's name, and whether it is laid from its exit.
    pub pieces: Vec<(String, bool)>,
    /// How often it is picked, against the set's pieces.
    pub weight: f64,
}

impl Figure {
    /// The most pieces in a figure, and the most figures in a set.
    pub const MAX: usize = 100;

    /// A run of pieces with a weight.
    pub fn new(pieces: Vec<(String, bool)>, weight: f64) -> Self {
        Self { pieces, weight }
    }
}

/// The distances of the last hazard and of the end of the last stunt, up to the end of a piece.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Latest {
    pub hazard: Option<f64>,
    pub stunt: f64,
}

fn can_hold_hazard(directed: &DirectedRoad) -> bool {
    let road = &directed.road;
    let is_plain = |station: &crate::Station| {
        station.curvature.abs() < 0.002
            && station.dip.abs() < 0.009
            && station.up.y > 0.97
            && station.surface == Surface::Tarmac
            && Side::BOTH
                .iter()
                .all(|&side| station.has_barrier(side) && station.width(side) > ROOM.1)
    };
    road.length() >= ROOM.0 && road.stunts().is_empty() && road.stations.iter().all(is_plain)
}

impl PlacedPiece {
    /// Stands one of a set's hazards in the middle of the piece, if one is due and the piece suits it.
    /// Its kind and its rhythm follow from where it is, so that it takes no random number.
    pub(super) fn add_hazard(&mut self, set: &PieceSet) {
        let (kinds, road) = (&set.features.hazards, &self.oriented.directed().road);
        let distance = self.start + road.length() / 2.0;
        let is_due = distance > self.latest.hazard.unwrap_or(0.0) + HAZARD_SPACING
            && distance > self.latest.stunt + AFTER_STUNT;
        if kinds.is_empty() || !is_due || !can_hold_hazard(self.directed()) {
            return;
        }
        let position = self.pose.point(road.at(road.length() / 2.0).position);
        let chance = (position.round().dot(DVec3::new(7.0, 3.0, 13.0)).abs() as usize / 6)
            .wrapping_add(self.index);
        let spec = HazardSpec {
            phase: (chance % 30) as f64 / 10.0,
            ..HazardSpec::new(kinds[chance % kinds.len()], position)
        };
        let offset = if (chance / kinds.len()).is_multiple_of(2) {
            f32::MAX
        } else {
            f32::MIN
        };
        let hazard = Hazard {
            distance,
            ..Hazard::on(road, &spec, self.index, road.length() / 2.0, offset)
        };
        if hazard.kind.is_moving() {
            let (middle, [plan, below, above]) = (position.as_vec3(), CLEARANCE.to_array());
            self.bounds.0 = self.bounds.0.min(middle - Vec3::new(plan, below, plan));
            self.bounds.1 = self.bounds.1.max(middle + Vec3::new(plan, above, plan));
        }
        (self.hazard, self.latest.hazard) = (Some(hazard), Some(distance));
    }

    /// Whether another piece's road passes through this one's moving hazard.
    pub(super) fn hazard_meets(&self, other: &Self) -> bool {
        let road = &self.directed().road;
        self.hazard.is_some_and(|hazard| hazard.kind.is_moving())
            && self.index.abs_diff(other.index) > 1
            && {
                let middle = self.pose.point(road.at(road.length() / 2.0).position);
                other
                    .path()
                    .step_by(3)
                    .any(|point| is_in_clearance((point - middle).as_vec3()))
            }
    }

    /// The hazard that stands on the piece, with its distance along the whole road.
    pub fn hazard(&self) -> Option<&Hazard> {
        self.hazard.as_ref()
    }
}

/// Whether road that is some metres from a moving hazard would pass through its model.
pub(super) fn is_in_clearance(away: Vec3) -> bool {
    away.xz().length() < CLEARANCE.x && (-CLEARANCE.y..CLEARANCE.z).contains(&away.y)
}

impl Road {
    /// How many of its loops have other road passing through them.
    pub fn threaded_loops(&self) -> usize {
        let is_threaded = |stunt: &&crate::Stunt| {
            let [foot, top] =
                [0.0, 0.5].map(|fraction| self.at(stunt.start + fraction * stunt.length));
            let radius = (top.position.y - foot.position.y) / 2.0;
            let (centre, axis) = (
                top.position - Vec3::Y * radius,
                foot.left().with_y(0.0).normalize_or_zero(),
            );
            self.walk(1).any(|(distance, station)| {
                let away = station.position - centre;
                away.length() < radius - 2.0
                    && away.dot(axis).abs() < 1.0
                    && stunt.metres_to(self, distance) != Some(0.0)
            })
        };
        self.stunts()
            .iter()
            .filter(|stunt| stunt.kind == StuntKind::Loop)
            .filter(is_threaded)
            .count()
    }
}
