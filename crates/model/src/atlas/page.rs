//! Paints the pages of a plan.

use super::plan::Plan;
use super::tile::Tile;
use crate::{Material, Texture, Wrap};
use glam::{UVec2, Vec2};
use image::{Rgba, RgbaImage};
use std::sync::Arc;

/// Where a tile has gone, in the UVs of its new material.
pub(super) struct Place {
    pub corner: Vec2,
    pub size: Vec2,
    pub material: Material,
}

/// One of the maps of one page.
struct Layer<'a> {
    plan: &'a Plan,
    page: usize,
    /// The number of each tile on the page, and its own map.
    maps: Vec<(usize, &'a Texture)>,
}

impl Layer<'_> {
    /// By what power of two the map can be smaller than the page, and lose nothing.
    fn reduction(&self) -> u32 {
        let most = |&(tile, own): &(usize, &Texture)| {
            let size = self.plan.sizes[tile];
            let times = (size / UVec2::from(own.size())).min_element();
            // The tile's edges, which are half a cell in, must stay on the edges of texels.
            let whole = (size.x | size.y | (self.plan.cell / 2)).trailing_zeros();
            (own.longest() > 1).then(|| 1 << times.max(1).ilog2().min(whole))
        };
        self.maps
            .iter()
            .filter_map(most)
            .min()
            .unwrap_or(self.plan.cell)
    }

    /// Paints the map, with cells of some pixels a side.
    fn paint(&self, cell: u32) -> RgbaImage {
        let (plan, size) = (self.plan, self.plan.extent(self.page) * cell);
        let mut image = RgbaImage::from_pixel(size.x, size.y, Rgba([128, 128, 128, 255]));
        for &(tile, own) in &self.maps {
            let size = if own.longest() == 1 {
                UVec2::ONE
            } else {
                plan.sizes[tile] * cell / plan.cell
            };
            let (own, from) = (own.resized(size.x, size.y), plan.spots[tile].1 * cell);
            let to = from + plan.cells(tile) * cell;
            for (x, y) in (from.y..to.y).flat_map(|y| (from.x..to.x).map(move |x| (x, y))) {
                let inner = UVec2::new(x, y)
                    .saturating_sub(from + cell / 2)
                    .min(size - 1);
                image[(x, y)] = own.image[(inner.x, inner.y)];
            }
        }
        image
    }
}

/// Paints the atlas, and returns the place of each tile. `shared` says which maps there are.
pub(super) fn paint(plan: &Plan, tiles: &[Tile], shared: &Material) -> Vec<Place> {
    let mut pages = Vec::new();
    for page in (0..).take_while(|&page| plan.on(page).next().is_some()) {
        let is_flat = plan.on(page).all(|tile| plan.sizes[tile] == UVec2::ONE);
        let mut material = shared.clone();
        for (index, map) in material.maps_mut().into_iter().enumerate() {
            let Some(stand_in) = map else { continue };
            let maps = plan
                .on(page)
                .filter_map(|tile| Some((tile, tiles[tile].layers[index].as_ref()?)));
            let layer = Layer {
                plan,
                page,
                maps: maps.collect(),
            };
            let cell = if is_flat {
                plan.cell
            } else {
                plan.cell / layer.reduction()
            };
            *stand_in = Arc::new(Texture {
                wrap: [Wrap::Clamp; 2],
                is_pixelated: stand_in.is_pixelated,
                mip_levels: Some(if is_flat { 1 } else { cell.ilog2() + 1 }),
                ..Texture::of(layer.paint(cell))
            });
        }
        pages.push((material, (plan.extent(page) * plan.cell).as_vec2()));
    }
    let place = |(&(page, cell), &size): (&(usize, UVec2), &UVec2)| {
        let (material, page) = pages[page].clone();
        // All of a flat colour's UVs are at one point, so that any engine reads it from the top
        // level.
        let size = if size == UVec2::ONE {
            Vec2::ZERO
        } else {
            size.as_vec2()
        };
        Place {
            corner: (cell * plan.cell + plan.cell / 2).as_vec2() / page,
            size: size / page,
            material,
        }
    };
    plan.spots.iter().zip(&plan.sizes).map(place).collect()
}
