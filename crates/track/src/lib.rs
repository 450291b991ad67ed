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
//! | Build an editor, with undo and automatic fixes | [`edit`] |
//!
//! The features `files`, `import`, `models`, `pieces` and `edit` are on by default. Without them there are still
//! tracks from points, their racing lines, and their triangles from [`Road::mesh`].
//!
//! Space is in metres, right-handed, with Y up. A road's positions are from its own [`Road::origin`].

// What only one feature uses is idle without it.
#![cfg_attr(not(feature = "default"), allow(dead_code))]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "edit")]
pub mod edit;
#[cfg(feature = "import")]
mod import;
mod line;
mod mesh;
#[cfg(feature = "pieces")]
mod pieces;
mod road;
mod rounding;
mod share;
#[cfg(feature = "files")]
#[doc(hidden)]
pub mod text;

#[cfg(feature = "import")]
pub use import::{Format, ImportNote, Imported};
pub use line::{LinePoint, RacingLine};
pub use mesh::{MeshOptions, Palette, Terrain};
#[cfg(feature = "pieces")]
pub use pieces::{
    Features, Figure, Generator, Piece, PieceEnd, PieceError, PieceOptions, PieceSet, PlacedPiece,
    Region, Step,
};
pub use road::{
    Crossing, Edge, Fork, Hazard, HazardKind, HazardSpec, Hill, Junctions, Layout, Part, Place,
    Point, Proof, Prop, PropKind, Road, RoadFault, Side, SideRoad, StandCrowd, Station, Stunt,
    StuntKind, Surface, Theme, TimeOfDay, Track, TrackError, TrackErrorKind, Weather,
};
#[cfg(feature = "files")]
pub use share::{Code, CodeError, SeedCode};
pub use switchback_model::glam;
#[cfg(feature = "files")]
#[doc(inline)]
pub use text::{FileError, ImportChoice, ImportOptions, Reading};

// For the kit's other crates and the game's own programs. These are not promised.
#[cfg(feature = "import")]
#[doc(hidden)]
pub use import::{Cell, read_table};
#[cfg(feature = "pieces")]
#[doc(hidden)]
pub use pieces::Shortcuts;

/// The pull of gravity, in m/s².
pub const GRAVITY: f32 = 9.81;

/// 0 below `from`, 1 above `to`, and a smooth step between.
fn smoothstep(from: f64, to: f64, value: f64) -> f64 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
