//! A random circuit to start from.

mod dressing;

use super::{ForkStyle, Review, dice, hazards, placement, raised, with_side_road};
use crate::{HazardKind, HazardSpec, Layout, Point, StuntKind, Surface, Theme, TimeOfDay, Weather};
use glam::{DVec2, Vec3Swizzles};
use std::f64::consts::TAU;

/// Gives a random number between two.
trait Roll: FnMut(f64, f64) -> f64 {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self(0.0, items.len() as f64) as usize]
    }
}

impl<T: FnMut(f64, f64) -> f64> Roll for T {}

/// A nameless closed layout that has no problems, with a stunt, a fork, hazards, a tunnel and scenery.
/// The same seed gives the same one.
pub fn surprise(seed: u64) -> Layout {
    let mut roll = dice(seed);
    loop {
        if let Some(layout) = attempt(&mut roll) {
            return layout;
        }
    }
}

fn attempt(roll: &mut impl Roll) -> Option<Layout> {
    let mut review = Some(Review::new(outline(roll))).filter(is_gentle)?;
    let kinds = [
        StuntKind::Jump,
        StuntKind::Loop,
        StuntKind::WallRide,
        StuntKind::Corkscrew,
    ];
    let kind = roll.pick(&kinds);
    review = anywhere(&review, roll, 8, |middle| {
        Some(placement::lay_at(&review, middle, kind)?.layout)
    })?;
    let style = roll.pick(ForkStyle::ALL);
    review = anywhere(&review, roll, 2, |distance| {
        with_side_road(&review, distance, style).next()
    })?;
    let (moving, still): (Vec<_>, Vec<_>) =
        HazardKind::ALL.iter().partition(|kind| kind.is_moving());
    for kind in [roll.pick(&moving), roll.pick(&still)] {
        let phase = roll(0.0, HazardSpec::DEFAULT_PERIOD);
        review = anywhere(&review, roll, 6, |distance| {
            let hazard = HazardSpec {
                phase,
                ..HazardSpec::new(kind, review.on_road(distance)?)
            };
            hazards::place(&review, hazard, 60.0).ok()
        })?;
    }
    review = anywhere(&review, roll, 8, |distance| {
        let (mut layout, point) = (review.layout().clone(), review.point_before(distance));
        let is_plain =
            point > 0 && point + 1 < layout.points.len() && review.group(point).is_none();
        layout.points[point].tunnel = true;
        (is_plain
            && review
                .stretch(point)
                .is_some_and(|own| own.end - own.start > 60.0))
        .then_some(layout)
    })?;
    let dressed = Review::new(dressing::dress(&review, roll).rounded().ok()?);
    dressed.passes().then(|| dressed.layout().clone())
}

/// The first layout that passes, of those that `change` gives at some random distances.
fn anywhere(
    review: &Review,
    roll: &mut impl Roll,
    tries: usize,
    change: impl Fn(f64) -> Option<Layout>,
) -> Option<Review> {
    let length = review.road()?.length();
    (0..tries)
        .filter_map(|_| change(roll(0.0, length)))
        .map(Review::new)
        .find(is_gentle)
}

fn is_gentle(review: &Review) -> bool {
    review.passes()
        && review
            .road()
            .and_then(|road| road.min_radius())
            .is_some_and(|radius| radius > 13.0)
}

/// A ring or a figure of eight, with its points pushed in and out.
fn outline(roll: &mut impl Roll) -> Layout {
    let (count, is_eight) = (roll(12.0, 17.0) as usize, roll(0.0, 1.0) < 0.35);
    let size = DVec2::new(
        roll(250.0, 320.0),
        roll(165.0, 215.0) * roll(-1.0, 1.0).signum(),
    );
    let (hills, phase, width) = (roll(0.0, 9.0), roll(0.0, TAU), roll(12.0, 15.0).round());
    let point = |index: usize| {
        // The points at the start keep to the plain shape, which leaves a straight for the grid.
        let wildness = f64::from(index > 1 && index + 1 < count);
        let angle = TAU * (index as f64 + wildness * roll(-0.22, 0.22)) / count as f64;
        let shape = match is_eight {
            true => DVec2::new(
                1.15 * libm::sin(angle + 0.5),
                0.8 * libm::sin(2.0 * angle + 1.0),
            ),
            false => DVec2::new(libm::sin(angle), libm::cos(angle)),
        };
        let reach = 1.0 + wildness * roll(if is_eight { -0.25 } else { -0.6 }, 0.2);
        let position = raised(
            shape * size * reach,
            hills * (1.0 + libm::sin(2.0 * angle + phase)),
        )
        .round();
        Point {
            position,
            ..Point::new(0.0, 0.0, 0.0).with_width(width)
        }
    };
    let mut layout = Layout::closed((0..count).map(point));
    for index in 1..count {
        let [a, b, c] =
            [index - 1, index, index + 1].map(|index| layout.points[index % count].position.xz());
        layout.points[index].bank = (-6.0 * (b - a).angle_to(c - b)).round() + 0.0;
    }
    if roll(0.0, 1.0) < 0.4 {
        let first = roll(2.0, count as f64 - 3.0) as usize;
        for point in &mut layout.points[first..first + 2] {
            point.surface = Surface::Dirt;
        }
    }
    layout.theme = roll.pick(Theme::ALL);
    layout.seed = Some(roll(0.0, 1000.0) as u32);
    if roll(0.0, 1.0) < 0.5 {
        layout.time = roll.pick(TimeOfDay::ALL);
    }
    if roll(0.0, 1.0) < 0.35 {
        layout.weather = if matches!(layout.theme, Theme::Alpine | Theme::Glacier) {
            roll.pick(Weather::ALL)
        } else {
            Weather::Rain
        };
    }
    layout
}
