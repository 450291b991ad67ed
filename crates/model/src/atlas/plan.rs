//! Places tiles on pages.
//!
//! A page is a grid of cells that are a power of two across. A tile takes whole cells, and is at
//! least half a cell from their edge, with its own edge pixels smeared out to fill them. So down to
//! the mip level at which a cell is one texel, no texel mixes two tiles, and no bilinear sample in
//! a tile reaches another's texel.

use super::tile::Tile;
use glam::UVec2;
use guillotiere::{SimpleAtlasAllocator, size2};

/// The longest side of a page that is given no limit, in pixels.
const PAGE: u32 = 4096;
/// The longest side of a tile, in pixels.
pub(super) const LARGEST_TILE: u32 = PAGE - 64;
/// The side of the smallest cell, in pixels.
const LEAST_CELL: u32 = 8;
/// The pixels of padding that any atlas may have. A larger one may have as many as its tiles hold.
const FREE_PADDING: u64 = 512 * 512;
/// Up to this many tiles, pages of every width are tried, since one gap is much of the whole.
const FEW: usize = 24;

/// A packing of tiles onto pages, at some scale.
pub(super) struct Plan {
    /// The side of a cell, in pixels.
    pub cell: u32,
    /// The size of each tile, in pixels.
    pub sizes: Vec<UVec2>,
    /// The page of each tile, and its first cell there.
    pub spots: Vec<(usize, UVec2)>,
}

impl Plan {
    /// Packs tiles at full size or, with a `max_size`, at the largest scale that takes one page.
    /// `spans` has the pixels on the screen that each tile covers where it is seen smallest.
    pub fn best(tiles: &[Tile], spans: &[f32], max_size: Option<u32>) -> Self {
        let most = max_size.unwrap_or(PAGE).min(4 * PAGE);
        let mut scale = 1.0;
        loop {
            let mut plan = Self::unplaced(tiles, spans, scale, most);
            let (side, is_last) = (
                most / plan.cell,
                max_size.is_none() || plan.sizes.iter().all(|&size| size == UVec2::ONE),
            );
            if is_last {
                plan.place(side);
                return plan;
            }
            if plan.area() <= u64::from(side * side) && plan.place(side) == 1 {
                return plan;
            }
            scale *= 0.95;
        }
    }

    fn unplaced(tiles: &[Tile], spans: &[f32], scale: f32, most: u32) -> Self {
        let size = |tile: &Tile| {
            (UVec2::from(tile.size()).as_vec2() * scale)
                .as_uvec2()
                .max(UVec2::ONE)
        };
        let sizes: Vec<UVec2> = tiles.iter().map(size).collect();
        let longest = sizes
            .iter()
            .map(|size| size.max_element())
            .max()
            .unwrap_or(1);
        // An engine reads the mip level at which a texel covers a pixel of the screen.
        let texels = sizes
            .iter()
            .zip(spans)
            .map(|(size, span)| (size.max_element() as f32 / span).ceil() as u32);
        let cell = texels
            .max()
            .unwrap_or(0)
            .clamp((longest / 8).min(64), (longest / 2).min(256));
        let cell = cell
            .next_power_of_two()
            .max(LEAST_CELL)
            .min(1 << (most / 8).ilog2());
        let mut plan = Self {
            cell,
            sizes,
            spots: Vec::new(),
        };

        let content: u64 = plan
            .sizes
            .iter()
            .map(|size| u64::from(size.element_product()))
            .sum();
        let is_wasteful = |plan: &Self| {
            plan.area() * u64::from(plan.cell * plan.cell) > content + content.max(FREE_PADDING)
        };
        let overhangs =
            |plan: &Self| longest.div_ceil(plan.cell) >= most / plan.cell && longest < most;
        while plan.cell > LEAST_CELL && (is_wasteful(&plan) || overhangs(&plan)) {
            plan.cell /= 2;
        }
        plan
    }

    pub fn cells(&self, tile: usize) -> UVec2 {
        match self.sizes[tile] {
            UVec2::ONE => UVec2::ONE,
            size => size.map(|side| side.div_ceil(self.cell) + 1),
        }
    }

    /// The cells that all the tiles take.
    fn area(&self) -> u64 {
        (0..self.sizes.len())
            .map(|tile| u64::from(self.cells(tile).element_product()))
            .sum()
    }

    /// Puts the tiles on the smallest page that holds them, or on several of `most` cells a side.
    /// Returns what [`Plan::fill`] does.
    fn place(&mut self, most: u32) -> usize {
        let area = self.area();
        let root = (area.isqrt() as u32).clamp(1, most);
        let is_few = self.sizes.len() <= FEW;
        let widths = ((root / 2).max(1)..=(2 * root).min(most)).filter(|_| is_few);
        let mut fitted = |mut page: UVec2, grows: UVec2| {
            while self.fill(page) > 1 && page.y < most {
                page = (page + grows * (1 + page.y / 16)).min(UVec2::splat(most));
            }
            let is_one = self.spots.iter().all(|spot| spot.0 == 0);
            (
                if is_one {
                    self.extent(0).element_product()
                } else {
                    u32::MAX
                },
                page,
            )
        };
        let square = fitted(UVec2::splat(root), UVec2::ONE);
        let oblongs = widths.map(|width| {
            fitted(
                UVec2::new(
                    width,
                    (area / u64::from(width)).clamp(1, most.into()) as u32,
                ),
                UVec2::Y,
            )
        });
        let best = oblongs.fold(
            square,
            |best, other| if other.0 < best.0 { other } else { best },
        );
        self.fill(best.1)
    }

    /// Places the tiles, the largest first, on pages of a size in cells. Returns how many it takes,
    /// or more than any if a tile is too large for one.
    fn fill(&mut self, size: UVec2) -> usize {
        let mut order: Vec<usize> = (0..self.sizes.len()).collect();
        order.sort_by_key(|&tile| {
            std::cmp::Reverse((
                self.cells(tile).max_element(),
                self.cells(tile).min_element(),
            ))
        });
        let mut pages: Vec<SimpleAtlasAllocator> = Vec::new();
        self.spots = vec![(usize::MAX, UVec2::ZERO); order.len()];
        for tile in order {
            let cells = self.cells(tile);
            if cells.cmpgt(size).any() {
                return usize::MAX;
            }
            for page in 0.. {
                if page == pages.len() {
                    pages.push(SimpleAtlasAllocator::new(size2(
                        size.x as i32,
                        size.y as i32,
                    )));
                }
                if let Some(spot) = pages[page].allocate(size2(cells.x as i32, cells.y as i32)) {
                    self.spots[tile] = (page, UVec2::new(spot.min.x as u32, spot.min.y as u32));
                    break;
                }
            }
        }
        pages.len()
    }

    /// The tiles on a page.
    pub fn on(&self, page: usize) -> impl Iterator<Item = usize> {
        (0..self.spots.len()).filter(move |&tile| self.spots[tile].0 == page)
    }

    /// The size of a page, in cells.
    pub fn extent(&self, page: usize) -> UVec2 {
        self.on(page)
            .map(|tile| self.spots[tile].1 + self.cells(tile))
            .fold(UVec2::ONE, UVec2::max)
    }
}
