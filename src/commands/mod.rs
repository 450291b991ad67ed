//! The program's commands, one module each. `options` holds the flags that several share.

pub mod animate;
pub mod backup;
pub mod bake;
pub mod car;
#[cfg(feature = "game")]
pub mod clip;
pub mod daily;
#[cfg(feature = "game")]
pub mod edit;
pub mod generate;
pub mod link;
mod options;
pub mod piece;
#[cfg(feature = "game")]
pub mod play;
pub mod race;
pub mod replay;
pub mod room;
pub mod serve;
pub mod soak;
pub mod track;
