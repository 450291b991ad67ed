use crate::Station;
use glam::{DVec2, DVec3, Quat, Vec3, Vec3Swizzles};

/// A turn about the vertical, and then a move. Pieces never tilt, so gravity means the same on
/// each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    /// The rotation about the vertical, as a unit complex number that multiplies (x, z).
    pub turn: DVec2,
    pub position: DVec3,
}

impl Pose {
    /// The pose at a station, with +Z turned to its heading.
    pub fn of(station: &Station) -> Self {
        // Road that is near the vertical, or past it, is still laid square to its width.
        let ahead = if station.up.y < 0.5 && station.left().y.abs() < 0.5 {
            station.left().cross(Vec3::Y)
        } else {
            station.forward
        };
        let heading = ahead.xz().as_dvec2().normalize_or(DVec2::Y);
        Self {
            turn: -heading.perp(),
            position: station.position.as_dvec3(),
        }
    }

    pub fn direction(&self, vector: DVec3) -> DVec3 {
        let plan = self.turn.rotate(vector.xz());
        DVec3::new(plan.x, vector.y, plan.y)
    }

    pub fn point(&self, point: Vec3) -> DVec3 {
        self.position + self.direction(point.as_dvec3())
    }

    /// The pose that applies `inner`, and then this one.
    pub fn after(&self, inner: &Self) -> Self {
        Self {
            turn: self.turn.rotate(inner.turn).normalize(),
            position: self.position + self.direction(inner.position),
        }
    }

    pub fn inverse(&self) -> Self {
        let back = Self {
            turn: DVec2::new(self.turn.x, -self.turn.y),
            position: DVec3::ZERO,
        };
        Self {
            position: -back.direction(self.position),
            ..back
        }
    }

    pub fn rotation(&self) -> Quat {
        Quat::from_rotation_y(-libm::atan2(self.turn.y, self.turn.x) as f32)
    }

    pub fn station(&self, station: &Station) -> Station {
        let [forward, up] =
            [station.forward, station.up].map(|vector| self.direction(vector.as_dvec3()).as_vec3());
        Station {
            position: self.point(station.position).as_vec3(),
            forward,
            up,
            ..*station
        }
    }
}

impl Default for Pose {
    fn default() -> Self {
        Self {
            turn: DVec2::X,
            position: DVec3::ZERO,
        }
    }
}
