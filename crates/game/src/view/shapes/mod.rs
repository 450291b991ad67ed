//! Models as they are uploaded to the GPU.

pub mod car;
pub mod crowd;
pub mod fixtures;

pub mod piece;
pub mod shortcuts;
mod trim;
