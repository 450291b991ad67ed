//! Tracks, and the roads that they give.
//!
//! A [`Track`] is what a person writes or imports: a few points with widths and banking. Its
//! [`Road`] is a ribbon addressed by distance in metres, and is all that cars, drivers and
//! cameras know.
//!
//! ```
//! use switchback_track::{MeshOptions, Terrain, Track};
//!
//! let track = Track::from_toml(br#"
//!     version = 1
//!     points = [
//!         { at = [0, 0, 0] },
//!         { at = [120, 0, 0], bank = 8 },
//!         { at = [120, 4, -90] },
//!         { at = [0, 0, -90], width = 16 },
//!     ]
//! "#)?;
//! let road = track.road();
//! let place = road.locate(road.at(50.0).point(3.0, 0.0), 45.0);
//! assert!((place.distance - 50.0).abs() < 0.01 && (place.offset - 3.0).abs() < 0.01);
//!
//! let glb = road.model(&Terrain::new(road), &MeshOptions::default()).to_glb();
//! assert!(glb.starts_with(b"glTF"));
//! # Ok::<(), switchback_track::FileError>(())
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | Make a track from points, a real circuit or a share code | [`Track::new`], [`Track::import`], [`Code`] |
//! | Find a place on the road | [`Road::at`], [`Road::locate`] |
//! | Get triangles to draw, or to collide with | [`Road::model`], [`Road::collision_mesh`]: see the `track_to_mesh` example |
//! | Find the quick way round | [`RacingLine`] |
//! | Lay an endless road from models | [`Piece::from_model`], [`PieceSet`], [`Generator`] |
//!
//! Space is in metres, right-handed, with Y up. A road's positions are from its own [`Road::origin`].

mod bridge;
mod code;
#[doc(hidden)]
pub mod edit;
mod error;
mod file;
mod frames;
mod grid;
mod import;
mod line;
mod mesh;
mod piece;
mod plan;
mod road;
mod room;
mod spline;
mod station;
mod structures;
mod stunt;
mod survey;
mod terrain;
#[doc(hidden)]
pub mod text;
mod theme;
mod track;

pub use bridge::Crossing;
pub use code::{Code, CodeError, SeedCode};
pub use error::{FileError, TrackError};
pub use import::{Format, ImportOptions, Imported};
pub use line::{LinePoint, RacingLine};
pub use mesh::{MeshOptions, Palette};
pub use piece::{
    Generator, Laid, Piece, PieceEnd, PieceError, PieceOptions, PieceSet, Region, Step,
};
pub use road::{Place, Road};
pub use station::{Side, Station, Surface};
pub use stunt::{Stunt, StuntKind};
pub use switchback_model::glam;
pub use terrain::Terrain;
pub use theme::Theme;
pub use track::{Layout, Point, Track};

/// The pull of gravity, in m/s².
pub const GRAVITY: f32 = 9.81;

/// 0 below `from`, 1 above `to`, and a smooth step between.
fn smoothstep(from: f64, to: f64, value: f64) -> f64 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// For a number well within an `i64`. On x86-64, `f64::floor` is a call, and this is on every tick's path.
#[inline]
fn floor(value: f64) -> f64 {
    let whole = value as i64 as f64;
    if whole > value { whole - 1.0 } else { whole }
}
