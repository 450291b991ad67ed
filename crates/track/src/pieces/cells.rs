//! The space that a piece occupies, as columns of cells in its own frame.
//!
//! Pieces only ever turn about the vertical, so a column stays a column. Each is one word with a
//! bit for each cell, and two pieces are tested by shifting and masking those words.

use super::facets::{self, Triangle};
use super::pose::Pose;
use crate::{Road, Side, Station};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Metres along each axis of a cell.
pub(super) const SIZE: Vec3 = Vec3::new(1.5, 1.0, 1.5);
/// Metres of air that a car needs over the road.
pub(super) const HEADROOM: f32 = 3.9;
/// Metres between the points that stand for a surface or a volume.
const GRAIN: f32 = 0.45;

#[derive(Clone, Debug)]
pub(super) struct Cells {
    corner: Vec3,
    size: [usize; 2],
    /// The height of the box round the cells, counted in cells.
    height: f32,
    columns: Vec<u128>,
    /// The plan of the middle of each column that is not empty, and its cells.
    filled: Vec<(Vec2, u128)>,
}

impl Cells {
    /// The cells of everything solid, of the headroom over the road, and of the air over each jump.
    pub fn whole(facets: &[Triangle], roads: &[&Road]) -> Self {
        Self::of(|mark| {
            for facet in facets {
                scatter(facet, mark);
            }
            for road in roads {
                for distance in road.distances(GRAIN.into()) {
                    fill(
                        &road.at(distance),
                        0.0,
                        HEADROOM
                            + road
                                .stunts()
                                .iter()
                                .map(|stunt| stunt.flight_at(road, distance))
                                .fold(0.0, f32::max),
                        mark,
                    );
                }
            }
        })
    }

    /// The cells of the middle of the road and its headroom. They stop short of the ends, and so
    /// keep clear of a piece that joins there.
    pub fn core(road: &Road) -> Self {
        let inset = 1.5 * SIZE.x;
        let distances = road
            .distances(GRAIN.into())
            .filter(|&distance| distance.min(road.length() - distance) > inset.into());
        Self::of(|mark| {
            for distance in distances.clone() {
                fill(&road.at(distance), inset, HEADROOM, mark);
            }
        })
    }

    /// The cells that hold some points. `points` is called twice, with a function to call for each
    /// point.
    fn of(points: impl Fn(&mut dyn FnMut(Vec3))) -> Self {
        let mut bounds = None;
        points(&mut |point| {
            bounds = Some(bounds.map_or((point, point), |(a, b): (Vec3, Vec3)| {
                (a.min(point), b.max(point))
            }))
        });
        let (least, greatest) = bounds.unwrap_or_default();
        let corner = ((least / SIZE).floor() - Vec3::new(1.0, 0.0, 1.0)) * SIZE;
        let size = ((greatest - corner) / SIZE)
            .xz()
            .to_array()
            .map(|cells| cells as usize + 2);
        let mut columns = vec![0; size[0] * size[1]];
        points(&mut |point| {
            let cell = (point - corner) / SIZE;
            columns[cell.z as usize * size[0] + cell.x as usize] |= 1 << (cell.y as u32).min(127);
        });
        let middle = |index: usize| {
            corner.xz()
                + (Vec2::new((index % size[0]) as f32, (index / size[0]) as f32) + 0.5) * SIZE.x
        };
        let filled = columns
            .iter()
            .enumerate()
            .filter(|column| *column.1 != 0)
            .map(|(index, &cells)| (middle(index), cells))
            .collect();
        Self {
            height: ((greatest.y - corner.y) / SIZE.y).floor() + 1.0,
            corner,
            size,
            columns,
            filled,
        }
    }

    /// Dilates the cells by one column on each side. Any point of another piece is within a cell of
    /// the middle of its own column, however that is turned, so no overlap is then missed.
    pub fn with_margin(mut self) -> Self {
        for stride in [1, self.size[0]] {
            let before = self.columns.clone();
            for (index, column) in self.columns.iter_mut().enumerate() {
                let beside = [index.wrapping_sub(stride), index + stride]
                    .map(|other| before.get(other).copied().unwrap_or(0));
                *column |= beside[0] | beside[1];
            }
        }
        self
    }

    pub fn count(&self) -> usize {
        self.filled
            .iter()
            .map(|column| column.1.count_ones() as usize)
            .sum()
    }

    /// The least and the greatest corner of the box round the cells, once they are moved.
    pub fn bounds(&self, pose: &Pose) -> (Vec3, Vec3) {
        let size = Vec3::new(self.size[0] as f32, self.height, self.size[1] as f32) * SIZE;
        let corners = [Vec3::ZERO, Vec3::X, Vec3::Z, Vec3::ONE]
            .map(|fraction| pose.point(self.corner + size * fraction).as_vec3());
        facets::bounds(corners)
    }

    /// The least and the greatest corner of each unbroken stack of cells.
    pub fn stacks(&self) -> impl Iterator<Item = (Vec3, Vec3)> + '_ {
        self.filled.iter().flat_map(move |&(middle, mut cells)| {
            std::iter::from_fn(move || {
                let bottom = Some(cells.trailing_zeros()).filter(|_| cells != 0)?;
                let top = bottom + (cells >> bottom).trailing_ones();
                cells &= u128::MAX.unbounded_shl(top);
                let corner = |layer: u32, out: f32| {
                    Vec3::new(
                        middle.x + out * SIZE.x,
                        self.corner.y + layer as f32 * SIZE.y,
                        middle.y + out * SIZE.z,
                    )
                };
                Some((corner(bottom, -0.5), corner(top, 0.5)))
            })
        })
    }

    /// Whether these cells, moved by `pose`, meet those of `other`, which stay where they are.
    pub fn meet(&self, pose: &Pose, other: &Self) -> bool {
        let (shift, turn) = (pose.position.as_vec3(), pose.turn.as_vec2());
        let layers = (self.corner.y + shift.y - other.corner.y) / SIZE.y;
        let (lower, upper) = (
            (layers + 0.01).floor() as i32,
            (layers - 0.01).ceil() as i32,
        );
        let raise = |cells: u128, by: i32| {
            if by >= 0 {
                cells.unbounded_shl(by as u32)
            } else {
                cells.unbounded_shr(by.unsigned_abs())
            }
        };
        let (origin, end) = (
            shift.xz() - other.corner.xz(),
            Vec2::new(other.size[0] as f32, other.size[1] as f32),
        );
        self.filled.iter().any(|&(middle, cells)| {
            let at = (turn.rotate(middle) + origin) * (1.0 / SIZE.x);
            at.cmpge(Vec2::ZERO).all() && at.cmplt(end).all() && {
                let theirs = other.columns[at.y as usize * other.size[0] + at.x as usize];
                theirs != 0 && theirs & (raise(cells, lower) | raise(cells, upper)) != 0
            }
        })
    }
}

/// Calls `mark` with points all over a triangle, in rows along its longest edge.
fn scatter(facet: &Triangle, mark: &mut dyn FnMut(Vec3)) {
    let turned = [0, 1, 2].map(|first| [0, 1, 2].map(|i| facet.corners[(first + i) % 3]));
    let base = |[a, b, _]: &[Vec3; 3]| a.distance(*b);
    let [a, b, tip] = turned
        .into_iter()
        .max_by(|x, y| base(x).total_cmp(&base(y)))
        .unwrap_or(facet.corners);
    let rows = (2.0 * facet.area / a.distance(b) / GRAIN).ceil().max(1.0);
    for fraction in (0..=rows as u32).map(|row| row as f32 / rows) {
        line(a.lerp(tip, fraction), b.lerp(tip, fraction), mark);
    }
}

fn line(from: Vec3, to: Vec3, mark: &mut dyn FnMut(Vec3)) {
    let steps = (from.distance(to) / GRAIN).ceil().max(1.0);
    for step in 0..=steps as u32 {
        mark(from.lerp(to, step as f32 / steps));
    }
}

/// Calls `mark` with points over a cross-section up to `height`, and `inset` metres short of the
/// deck's edges.
fn fill(station: &Station, inset: f32, height: f32, mark: &mut dyn FnMut(Vec3)) {
    let [left, right] = Side::BOTH.map(|side| side.sign() * (station.outer(side) - inset).max(0.1));
    let layers = (height / (2.0 * GRAIN)).ceil();
    for above in (0..=layers as u32).map(|layer| 0.01 + height * layer as f32 / layers) {
        line(
            station.point(left, above),
            station.point(right, above),
            mark,
        );
    }
}
