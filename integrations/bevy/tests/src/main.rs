//! The plugin in an app with no window.

mod assets;
mod changes;
mod host;
mod host_races;
mod races;
mod rig;
