//! Camera shots, each a function of where the car is and of the time.

use crate::smoothstep;
use glam::{DVec3, Quat, Vec3};
use serde::Deserialize;

/// Metres from the bottom of the picture to its top, at the car, when a lens zooms to hold it.
const HELD: f32 = 9.0;
/// The same for a person.
const HELD_PERSON: f32 = 3.5;

/// How a camera moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CameraRig {
    /// The camera travels with the car.
    Chase,
    /// The camera stands still, and pans and zooms.
    Trackside,
    /// The camera circles the car.
    Orbit,
    /// The camera rises or sinks where it stands, and pans.
    Crane,
}

impl CameraRig {
    /// Every rig.
    pub const ALL: &[Self] = &[Self::Chase, Self::Trackside, Self::Orbit, Self::Crane];

    /// The rig's name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Chase => "chase",
            Self::Trackside => "trackside",
            Self::Orbit => "orbit",
            Self::Crane => "crane",
        }
    }

    /// Whether the camera stands at a place of its own, rather than following the car.
    pub fn is_placed(self) -> bool {
        matches!(self, Self::Trackside | Self::Crane)
    }
}

/// What a shot looks at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Aim {
    /// The car.
    #[default]
    Car,
    /// A place, in the track's own coordinates.
    Point(DVec3),
    /// One of the crowd, counted from 0.
    Person(usize),
}

/// One camera, from a time until the next shot.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shot {
    /// The time at which the shot starts, in seconds.
    pub time: f64,
    /// How the camera moves.
    pub rig: CameraRig,
    /// Where a trackside camera or a crane starts, in the track's own coordinates.
    pub at: DVec3,
    /// Metres by which a crane rises.
    pub rise: f64,
    /// Where a chase or an orbit starts: degrees round from behind the car to its right.
    pub angle: f64,
    /// Metres from the car.
    pub distance: f64,
    /// Metres above the car.
    pub height: f64,
    /// Degrees by which an orbit goes round.
    pub sweep: f64,
    /// The zoom factor. Over 1, the lens is longer than usual.
    pub zoom: f64,
    /// What it looks at. A chase or an orbit keeps its distance from that.
    pub aim: Aim,
}

/// What is filmed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Subject {
    /// The middle of the subject.
    pub position: Vec3,
    /// The direction in which the subject is going.
    pub forward: Vec3,
    /// The road's up.
    pub up: Vec3,
}

impl Subject {
    /// Something at a place, going one way.
    pub fn new(position: Vec3, forward: Vec3, up: Vec3) -> Self {
        Self {
            position,
            forward,
            up,
        }
    }
}

/// A camera at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Framing {
    /// The camera's position.
    pub eye: Vec3,
    /// Turns −Z to the way that it looks, and +Y to the top of the picture.
    pub rotation: Quat,
    /// Radians from the bottom of a wide picture to its top.
    pub field_of_view: f32,
}

impl Shot {
    /// A shot with the usual values, whose camera is at the origin.
    pub fn new(time: f64, rig: CameraRig) -> Self {
        Self {
            time,
            rig,
            at: DVec3::ZERO,
            rise: 10.0,
            angle: 0.0,
            distance: 8.0,
            height: 2.0,
            sweep: 90.0,
            zoom: 1.0,
            aim: Aim::Car,
        }
    }

    /// The camera `fraction` of the way through the shot. `origin` is that of the subject's road.
    pub fn frame(&self, subject: &Subject, fraction: f64, origin: DVec3) -> Framing {
        let round = |degrees: f64| {
            let behind = -subject
                .forward
                .reject_from_normalized(subject.up)
                .normalize_or(Vec3::Z);
            let way = Quat::from_axis_angle(subject.up, degrees.to_radians() as f32) * behind;
            subject.position + way * self.distance as f32 + subject.up * self.height as f32
        };
        let (eye, up) = match self.rig {
            CameraRig::Chase => (round(self.angle), subject.up),
            CameraRig::Orbit => (round(self.angle + self.sweep * fraction), subject.up),
            CameraRig::Trackside => ((self.at - origin).as_vec3(), Vec3::Y),
            CameraRig::Crane => (
                (self.at - origin + DVec3::Y * self.rise * smoothstep(0.0, 1.0, fraction))
                    .as_vec3(),
                Vec3::Y,
            ),
        };
        let held = if matches!(self.aim, Aim::Person(_)) {
            HELD_PERSON
        } else {
            HELD
        };
        let half = match self.rig {
            CameraRig::Trackside => (0.5 * held / eye.distance(subject.position)).clamp(0.08, 0.55),
            _ => 0.46,
        };
        let back = (eye - subject.position - 0.4 * up).normalize_or(Vec3::Z);
        let right = up.cross(back).normalize_or(back.any_orthonormal_vector());
        Framing {
            eye,
            rotation: Quat::from_mat3(&glam::Mat3::from_cols(right, back.cross(right), back))
                .normalize(),
            field_of_view: 2.0 * libm::atanf(half / self.zoom as f32),
        }
    }
}

/// The shot that is on at a time, and the fraction of it that has run. The shots are in order, and
/// the last ends at `end`.
pub(crate) fn running(shots: &[Shot], time: f64, end: f64) -> (Shot, f64) {
    let next = shots.partition_point(|shot| shot.time <= time).max(1);
    let shot = shots
        .get(next - 1)
        .copied()
        .unwrap_or(Shot::new(0.0, CameraRig::Chase));
    let until = shots.get(next).map_or(end, |next| next.time.min(end));
    (
        shot,
        ((time - shot.time) / (until - shot.time).max(1e-6)).clamp(0.0, 1.0),
    )
}

/// Each shot that is ever on, with the times at which it starts and ends. The shots are in order.
pub(crate) fn spans(shots: &[Shot], end: f64) -> Vec<(Shot, f64, f64)> {
    let cuts = shots.iter().skip(1).map(|shot| shot.time);
    let mut times = Vec::from_iter(
        [0.0]
            .into_iter()
            .chain(cuts.filter(|&cut| cut < end))
            .chain([end]),
    );
    times.dedup();
    let span = |pair: &[f64]| (running(shots, pair[0], end).0, pair[0], pair[1]);
    times.windows(2).map(span).collect()
}
