//! Whether two pieces overlap, judged with no use of the generator's cells: the deck and a car's
//! height over it are cut into short boxes, and boxes are tested by separating axes.

use switchback_model::glam::Vec3;
use switchback_track::{PlacedPiece, Side, Station};

/// The length of a box, in metres.
const LENGTH: f64 = 2.0;
/// The height of a box over the road, in metres.
const HEADROOM: f32 = 3.5;
/// The metres by which two boxes must cut into each other to count as overlapping.
const SLACK: f32 = 0.05;
/// The metres of road that must lie between two boxes for them to be tested. Near a joint, the
/// straight boxes of a tight bend or a kink stand proud of their piece.
const JOINT: f64 = 16.0;
/// The same along either edge. Inside a corner that pivots on a point, much road lies between boxes
/// that meet there.
const PIVOT: f64 = 2.5 * LENGTH;

struct Block {
    distance: f64,
    /// The distance along the road's left and right edges.
    edges: [f64; 2],
    centre: Vec3,
    axes: [Vec3; 3],
    half: Vec3,
}

/// The boxes of one piece.
pub struct Hull {
    blocks: Vec<Block>,
    least: Vec3,
    greatest: Vec3,
    /// The distance along each edge at which the piece ends.
    edges: [f64; 2],
}

impl Hull {
    pub fn new(laid: &PlacedPiece, before: Option<&Self>) -> Self {
        let (road, place) = (laid.piece().road(), laid.transform());
        let count = (road.length() / LENGTH).ceil();
        let mut edges = before.map_or([0.0; 2], |before| before.edges);
        let block = |step: u32| {
            let index = if laid.is_reversed() {
                count as u32 - 1 - step
            } else {
                step
            };
            let along = road.length() * (f64::from(index) + 0.5) / count;
            let station = road.at(along);
            let [left, right] =
                Side::BOTH.map(|side| station.reach(side) + Station::BARRIER_THICKNESS);
            let mut stretch = [-left, right].map(|out| (1.0 + out * station.curvature).max(0.0));
            stretch.rotate_left(laid.is_reversed().into());
            let steps = stretch.map(|factor| f64::from(factor) * road.length() / count);
            edges = [0, 1].map(|side| edges[side] + steps[side]);
            Block {
                edges: [0, 1].map(|side| edges[side] - steps[side] / 2.0),
                distance: if laid.is_reversed() {
                    laid.end() - along
                } else {
                    laid.start() + along
                },
                centre: place.transform_point3(station.point(
                    (left - right) / 2.0,
                    (HEADROOM - Station::DECK_THICKNESS) / 2.0,
                )),
                axes: [station.left(), station.up, station.forward]
                    .map(|axis| place.transform_vector3(axis)),
                half: Vec3::new(
                    left + right,
                    HEADROOM + Station::DECK_THICKNESS,
                    (road.length() / count) as f32,
                ) / 2.0,
            }
        };
        let blocks: Vec<Block> = (0..count as u32).map(block).collect();
        let (least, greatest) = blocks.iter().fold((Vec3::MAX, Vec3::MIN), |(a, b), block| {
            (
                a.min(block.centre - block.extent()),
                b.max(block.centre + block.extent()),
            )
        });
        Self {
            blocks,
            least,
            greatest,
            edges,
        }
    }

    pub fn meets(&self, other: &Self) -> bool {
        let touches = |least: Vec3, greatest: Vec3| {
            least.cmplt(other.greatest).all() && other.least.cmplt(greatest).all()
        };
        touches(self.least, self.greatest)
            && self
                .blocks
                .iter()
                .filter(|block| {
                    touches(block.centre - block.extent(), block.centre + block.extent())
                })
                .any(|block| other.blocks.iter().any(|theirs| block.meets(theirs)))
    }
}

impl Block {
    fn extent(&self) -> Vec3 {
        (0..3)
            .map(|index| self.axes[index].abs() * self.half[index])
            .sum()
    }

    fn reach(&self, axis: Vec3) -> f32 {
        (0..3)
            .map(|index| self.axes[index].dot(axis).abs() * self.half[index])
            .sum()
    }

    fn meets(&self, other: &Self) -> bool {
        let apart = other.centre - self.centre;
        let edges = self.axes.iter().flat_map(|a| {
            other
                .axes
                .iter()
                .filter_map(|b| a.cross(*b).try_normalize())
        });
        let mut axes = self.axes.into_iter().chain(other.axes).chain(edges);
        (self.distance - other.distance).abs() > JOINT
            && (0..2).all(|side| (self.edges[side] - other.edges[side]).abs() > PIVOT)
            && axes.all(|axis| apart.dot(axis).abs() + SLACK < self.reach(axis) + other.reach(axis))
    }
}

#[test]
fn roads_from_two_seeds_overlap_where_they_start_and_not_one_piece_apart() {
    use switchback_track::{Generator, Region};
    let hulls = |seed| {
        let mut generator =
            Generator::new(switchback_content::built_in_pieces(), seed, Region::Growing);
        [(); 2].map(|()| Hull::new(&generator.take(), None))
    };
    let (ours, mut theirs) = (hulls(1), hulls(2));
    for block in theirs.iter_mut().flat_map(|hull| &mut hull.blocks) {
        block.distance += 1000.0;
        block.edges = [1000.0; 2];
    }
    assert!(ours[0].meets(&theirs[0]) && !ours[0].meets(&theirs[1]));
}
