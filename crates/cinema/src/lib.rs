//! A car that follows a path with no physics, the cameras that film it, and a crowd to watch.
//!
//! Everything is a function of time, so it can be scrubbed, and is the same at any frame rate.
//! Positions are in the road's own space: add [`switchback_track::Road::origin`] for a file's.
//!
//! ```
//! use switchback_cinema::{Drive, Speeds};
//! use switchback_sim::CarSpec;
//! use switchback_track::{Layout, Point, Track};
//!
//! let corners = [(0.0, 0.0), (0.0, 80.0), (80.0, 80.0), (80.0, 0.0)];
//! let track = Track::new(Layout::closed(corners.map(|(x, z)| Point::new(x, 0.0, z))))?;
//! let drive = Drive::new(track.road(), &CarSpec::default(), Speeds::steady(15.0), 20.0)?;
//!
//! // In a left turn the left wheel turns more, and the body leans to the right.
//! let pose = drive.at(5.0);
//! assert!(pose.steer[0] > pose.steer[1] && pose.steer[1] > 0.0 && pose.roll() > 0.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | Export a drive | [`Drive::to_model`], [`Drive::to_csv`] |
//! | Steer the wheels of anything that moves | [`Trail`], [`Turn`] |
//! | Film it | [`Shot`]; or [`Coverage`] and [`Flyover`], which place their own cameras |
//! | Play a scene file | [`Scene::from_toml`], then [`Take`] |
//! | Animate many characters in few draws | [`Crowd`], from a [`Cast`] of [`Character`]s |
//! | Export a whole film | [`Take::to_film`] |

mod coverage;
mod crowd;
mod drive;
mod export;
mod path;
mod scene;
mod shot;
mod speeds;
mod springs;
mod turn;
mod wheels;

pub use coverage::{Coverage, Flyover};
pub use crowd::{
    Act, Activity, Cast, CastOptions, Character, CharacterError, CharacterSpec, Crowd, Merging,
};
pub use drive::{CarPose, Drive, DriveError};
pub use export::{CarParts, FilmParts};
pub use scene::{Audience, Light, Person, Prop, Scene, SceneError, Spot, Take, TakeError};
pub use shot::{Aim, CameraRig, Framing, Shot, Subject};
pub use speeds::{Key, Speeds};
pub use turn::{Trail, Turn};
pub use wheels::Fitting;

/// 0 up to `from`, 1 from `to`, and a smooth step between.
fn smoothstep(from: f64, to: f64, value: f64) -> f64 {
    let t = ((value - from) / (to - from).max(1e-9)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// The nth number of a low-discrepancy sequence, which spreads evenly from 0 to 1 and never
/// repeats. Each `kind` is a different sequence.
fn spread(number: usize, kind: usize) -> f64 {
    (0.5 + number as f64
        * [
            0.618_033_988_75,
            0.754_877_666_25,
            0.569_840_291,
            0.414_213_562_37,
        ][kind])
        .fract()
}
