//! Laying side roads.

use super::{Refusal, Review, hazards};
use crate::road::detour::{self, Wanted};
use crate::{Edge, HazardKind, HazardSpec, Layout, Part, Surface};

/// Metres before and after the place that is asked for, within which a side road may leave.
const REACH: [f64; 2] = [150.0, 250.0];
/// How many of the likeliest side roads are built and checked.
const TRIES: usize = 24;
/// The seconds of balance that are given up to leave a metre nearer to the place asked for.
const NEARNESS: f32 = 0.004;
/// The metres of gap that are tried on a side road, the widest first.
const GAPS: [f64; 3] = [24.0, 18.0, 13.0];

/// What a side road charges for being shorter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForkStyle {
    /// It is a lane between fences, too narrow to pass in.
    Narrow,
    /// It is dirt.
    Dirt,
    /// A hazard guards it.
    Guarded,
    /// It has a gap to jump.
    Gap,
}

impl ForkStyle {
    /// Every style.
    pub const ALL: &[Self] = &[Self::Narrow, Self::Dirt, Self::Guarded, Self::Gap];

    /// Its width in metres, its surface, its edge, and the seconds that it should save at best.
    fn recipe(self) -> (f64, Surface, Edge, f32) {
        match self {
            Self::Narrow => (7.0, Surface::Tarmac, Edge::Fence, 0.3),
            Self::Dirt => (10.0, Surface::Dirt, Edge::Hay, 0.1),
            Self::Guarded => (9.0, Surface::Tarmac, Edge::Wall, 0.7),
            Self::Gap => (9.0, Surface::Tarmac, Edge::Rail, 0.9),
        }
    }
}

/// The layouts with one more side road that leaves near a distance, and gives no new problem. Those
/// that come first are the best balanced against the main road.
pub fn with_side_road(
    review: &Review,
    distance: f64,
    style: ForkStyle,
) -> impl Iterator<Item = Layout> {
    let (width, surface, edge, saving) = style.recipe();
    let wanted = Wanted {
        leaves: distance - REACH[0]..distance + REACH[1],
        bypass: if style == ForkStyle::Gap {
            200.0
        } else {
            140.0
        }..=480.0,
        width,
        surface,
    };
    let main = review.road();
    let mut detours = main.map_or_else(Vec::new, |main| {
        let mut detours = detour::find(main, &wanted);
        detours
            .retain(|detour| crate::road::side_road::has_room(main, detour.leaves, detour.joins));
        detours
    });
    let cost = |detour: &detour::Detour| {
        (detour.saving - saving).abs() + NEARNESS * (detour.leaves - distance).abs() as f32
    };
    detours.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    let clear = detours
        .into_iter()
        .filter(move |detour| main.is_some_and(|main| detour.is_clear_of(main)));
    clear.take(TRIES).filter_map(move |detour| {
        let mut layout = review.layout().clone();
        let mut side = detour.side_road(main?, &wanted);
        for point in &mut side.points {
            point.edges = [edge; 2];
        }
        let middle = side.points[2].position.midpoint(side.points[3].position);
        layout.side_roads.push(side);
        let after = Some(Review::new(layout)).filter(|after| !after.is_worse_than(review))?;
        match style {
            ForkStyle::Gap => with_jump(&after, review.layout().side_roads.len()).ok(),
            ForkStyle::Guarded => {
                hazards::place(&after, HazardSpec::new(HazardKind::Gate, middle), 20.0).ok()
            }
            ForkStyle::Narrow | ForkStyle::Dirt => Some(after.layout().clone()),
        }
    })
}

/// The layout with a jump in the middle of a side road.
pub(super) fn with_jump(review: &Review, side: usize) -> Result<Layout, Refusal> {
    let with_gap = |gap: f64| {
        let mut layout = review.layout().clone();
        let side = layout.side_roads.get_mut(side)?;
        let is_added = side.points.iter().all(|point| !point.gap) && detour::add_jump(side, gap);
        is_added
            .then(|| Review::new(layout))
            .filter(|after| !after.is_worse_than(review))
    };
    let after = GAPS
        .into_iter()
        .find_map(with_gap)
        .ok_or(Refusal::NoRoomForStunt)?;
    Ok(after.layout().clone())
}

/// The layout with a side road laid afresh, near where it is, in the style that it seems to have.
pub(super) fn relay(review: &Review, index: usize) -> Option<Layout> {
    let mut layout = review.layout().clone();
    let old = layout.side_roads[index].clone();
    super::removal::remove(&mut layout, review, Part::SideRoad(index))?;
    let style = match &old.points {
        points if points.iter().any(|point| point.gap) => ForkStyle::Gap,
        _ if layout.hazards.len() < review.layout().hazards.len() => ForkStyle::Guarded,
        points if points[1].surface == Surface::Dirt => ForkStyle::Dirt,
        _ => ForkStyle::Narrow,
    };
    let without = Review::new(layout);
    let distance = without.nearest(old.points[0].position)?;
    let mut layout = with_side_road(&without, distance, style).next()?;
    layout.side_roads[index..].rotate_right(1);
    Some(layout)
}
