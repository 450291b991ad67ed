//! How fast a car can take one place on a road.

use crate::car::LOAD_FRACTION;
use crate::{CarSpec, ramp};
use switchback_track::{GRAVITY, LinePoint, Side, Station};

/// The most that a crest may throw a car upwards, in multiples of gravity. Over 1 it flies a
/// little.
const CREST: f32 = 1.4;
/// The greatest fraction of its grip, or of its weight on a crest, that a driver asks of a car
/// where there is no barrier to catch it.
pub(crate) const UNGUARDED: f32 = 0.85;
/// How much more than a stunt's least speed a driver aims for.
pub(crate) const STUNT_MARGIN: f32 = 1.25;

pub(crate) fn is_unguarded(station: &Station) -> bool {
    Side::BOTH
        .iter()
        .any(|&side| !station.edge(side).is_barrier() && !station.is_joined(side))
}

/// The speed at the lip of a jump above which a car would fly past its landing, in m/s.
pub(crate) fn fastest_jump(least_speed: f32) -> f32 {
    (1.3 * STUNT_MARGIN * least_speed).max(30.0)
}

pub(crate) struct Grip<'a> {
    spec: &'a CarSpec,
    friction: f32,
    /// Downforce for each (m/s)², as an acceleration.
    downforce: f32,
}

impl<'a> Grip<'a> {
    pub fn new(spec: &'a CarSpec) -> Self {
        let body = spec.body();
        Self {
            spec,
            friction: spec.cornering_grip,
            downforce: body.downforce * GRAVITY / (body.top_speed * body.top_speed),
        }
    }

    /// The greatest v² round a bend at a node of the line, with some fraction of the tyres' grip.
    ///
    /// The turn asks for v²·κ, less what the bank gives. The tyres give μ times the load, which is
    /// gravity's part plus v² times the dip and the downforce.
    pub fn corner(
        &self,
        (point, station): &(LinePoint, Station),
        curvature: f32,
        fraction: f32,
    ) -> f32 {
        if station.gap || station.up.y < 0.7 {
            return f32::MAX;
        }
        let grip = self.friction * self.spec.surface_effect(station.surface).grip * fraction;
        let bank = -station.left().y * curvature.signum();
        let given =
            GRAVITY * (grip * (1.0 - LOAD_FRACTION + LOAD_FRACTION * station.up.y) + bank).max(0.1);
        let dip = station.dip.min(point.dip);
        let dip = dip
            * if dip < 0.0 {
                ramp(0.0, 0.004, curvature.abs())
            } else {
                0.3
            };
        given / (curvature.abs() - grip * (dip + LOAD_FRACTION * self.downforce)).max(1e-6)
    }

    /// The greatest v² over a crest.
    pub fn crest(&self, station: &Station, unguarded: bool) -> f32 {
        let lift = if unguarded { UNGUARDED } else { CREST };
        if station.gap || station.up.y < 0.7 {
            f32::MAX
        } else {
            lift * GRAVITY / (-station.dip - self.downforce).max(1e-6)
        }
    }

    /// The deceleration in m/s² at some v², given the deceleration that the brakes give on level
    /// road.
    pub fn slowing(station: &Station, brakes: f32, squared_speed: f32) -> f32 {
        let lightness = (1.0 + squared_speed * station.dip / GRAVITY).clamp(0.2, 1.0);
        if station.gap {
            0.0
        } else {
            (brakes * lightness + GRAVITY * station.forward.y).max(0.5)
        }
    }
}
