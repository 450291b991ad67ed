//! The tools that have no room on the title.

use super::{Tile, tile_grid};
use crate::app::{Context, Interface, Next, Screen, pop};
use crate::input::Input;
use crate::ui::{Canvas, Menu, page};
use eframe::egui::vec2;

pub struct More {
    tiles: Vec<Tile>,
    menu: Menu,
}

impl More {
    pub fn new(tiles: Vec<Tile>) -> Self {
        Self {
            tiles,
            menu: Menu::default(),
        }
    }
}

impl Interface for More {
    /// The index of a tile, or one past the last for Escape.
    type Action = usize;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<usize> {
        let area = page::open(
            canvas,
            &t!("more"),
            vec2(600.0, 340.0),
            &self.tiles[self.menu.focus()].about,
        );
        self.menu.show(
            canvas,
            input,
            &tile_grid(area, &self.tiles, 0),
            Some(self.tiles.len()),
        )
    }

    fn act(&mut self, cx: &mut Context, tile: usize) -> Next {
        self.tiles
            .get(tile)
            .map_or_else(pop, |tile| (tile.open)(cx))
    }
}

impl Screen for More {}
