//! What is seen in three dimensions: cameras, scenery, effects, and the shapes on the GPU.

pub mod blit;
pub mod camera;
pub mod clip;
pub mod effects;
pub mod free_camera;
pub mod generator;
#[cfg(not(target_arch = "wasm32"))]
pub mod headless;
pub mod highlight;
pub mod markings;
pub mod orbit;
pub mod playground;
pub mod quality;
pub mod race;
pub mod roster;
pub mod scene_player;
pub mod scenery;
pub mod shapes;
pub mod showroom;
pub mod sight;
#[cfg(test)]
mod sight_tests;
pub mod stage;
pub mod window_shader;
