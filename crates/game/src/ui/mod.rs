//! Widgets and parts of the HUD. None of them knows a screen: each takes the type of its choices.

pub mod canvas;
pub mod form;
pub mod hud;
pub mod icons;
pub mod letterbox;
pub mod list;
pub mod menu;
pub mod notice;
pub mod page;
pub mod panel;
pub mod picture;
pub mod qr;
pub mod stars;
pub mod style;
pub mod table;
pub mod texture;
pub mod toolbar;

pub use canvas::Canvas;
pub use menu::{Item, Menu};
