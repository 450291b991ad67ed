//! What one member of a crowd is doing at a moment.

use crate::spread;
use glam::{Quat, Vec3};
use serde::Deserialize;
use switchback_model::Transform;

/// What a character can do. Each is played by one of its model's clips, which repeats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Activity {
    /// Standing and watching.
    #[default]
    Idle,
    /// Strolling about.
    Walk,
    /// Running from the car.
    Flee,
    /// Cheering.
    Cheer,
}

impl Activity {
    /// Every activity, in the order that arrays of them have.
    pub const ALL: [Self; 4] = [Self::Idle, Self::Walk, Self::Flee, Self::Cheer];

    /// The activity's name in files.
    pub fn name(self) -> &'static str {
        ["idle", "walk", "flee", "cheer"][self as usize]
    }
}

/// What one member of a crowd is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Act {
    /// Where the member stands.
    pub place: Transform,
    /// Which clip the member plays.
    pub activity: Activity,
    /// Seconds into that clip, which repeats both ways.
    pub time: f64,
    pub(crate) fade: Fade,
}

/// How much of another clip is mixed into an act.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fade {
    None,
    /// The act's own clip has this share, and the idle one has the rest.
    Fixed(f32),
    /// The act's clip takes over from another, which was at this frame as it began.
    After(Activity, i64),
}

impl Act {
    /// The act of one member, who is from 0, idle, to 1, `cheering`. Each `number` has its own
    /// size, speed and phase, so that no two move in step. `facing` is radians to the left of +Z.
    pub fn new(number: usize, position: Vec3, facing: f32, time: f64, cheering: f32) -> Self {
        Self {
            place: Transform {
                translation: position,
                rotation: Quat::from_rotation_y(facing),
                scale: Vec3::splat(size(number)),
            },
            activity: Activity::Cheer,
            time: time * pace(number) + phase(number),
            fade: Fade::Fixed(cheering),
        }
    }
}

/// How many times its model's size a member is.
pub(crate) fn size(number: usize) -> f32 {
    0.9 + 0.25 * spread(number, 2) as f32
}

/// How many times as fast as they were made a member plays its clips.
pub(crate) fn pace(number: usize) -> f64 {
    0.8 + 0.4 * spread(number, 1)
}

/// Seconds into its clip at which a member starts.
pub(crate) fn phase(number: usize) -> f64 {
    8.0 * spread(number, 0)
}
