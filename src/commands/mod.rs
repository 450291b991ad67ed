//! The program's commands, one module each. `options` and `remote` hold what several share.

pub mod admin;
pub mod animate;
pub mod backup;
pub mod bake;
pub mod board;
pub mod car;
#[cfg(feature = "game")]
pub mod clip;
pub mod daily;
#[cfg(feature = "game")]
pub mod edit;
mod gallery;
pub mod generate;
pub mod link;
mod options;
pub mod piece;
#[cfg(feature = "game")]
pub mod play;
pub mod player;
pub mod race;
mod remote;
pub mod replay;
pub mod room;
pub mod serve;
pub mod soak;
pub mod track;
