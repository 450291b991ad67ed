//! The plugin in an app with no window.

mod assets;
mod host;
mod host_races;
mod races;
mod rig;
