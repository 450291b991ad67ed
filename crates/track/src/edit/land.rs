//! Raising and lowering the ground, and painting it with props.

use crate::{Hill, Layout, Prop, PropKind};
use glam::{DVec2, Vec3Swizzles};

/// A way of changing the land at each place along a stroke.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    /// Raises the ground by some metres, or lowers it.
    Raise(f64),
    /// Scatters props of a kind.
    Scatter(PropKind),
    /// Takes props away.
    Erase,
    /// Takes hills and hollows away.
    Level,
}

/// Uses a brush of some radius in metres at each (x, z) of a stroke.
pub(super) fn paint(layout: &mut Layout, brush: Brush, radius: f64, stroke: &[DVec2]) {
    for &dab in stroke {
        let is_beyond = |plan: DVec2| plan.distance(dab) > radius;
        match brush {
            Brush::Raise(by) => raise(
                &mut layout.hills,
                Hill::new(dab.round(), radius.round(), by),
            ),
            Brush::Scatter(kind) => scatter(&mut layout.props, kind, dab, radius),
            Brush::Erase => layout.props.retain(|prop| is_beyond(prop.position.xz())),
            Brush::Level => layout.hills.retain(|hill| is_beyond(hill.centre)),
        }
    }
}

/// Adds to a hill that is much the same, so that going over one place again and again takes no more room.
fn raise(hills: &mut Vec<Hill>, new: Hill) {
    let is_like = |hill: &&mut Hill| {
        hill.radius == new.radius && hill.centre.distance(new.centre) < 0.4 * new.radius
    };
    match hills.iter_mut().find(is_like) {
        Some(hill) => {
            hill.height =
                (hill.height + new.height).clamp(*Hill::HEIGHTS.start(), *Hill::HEIGHTS.end())
        }
        None => hills.push(new),
    }
    hills.retain(|hill| hill.height != 0.0);
}

/// Adds a few props within a circle, none too near another. They follow from its place, so that a
/// stroke holds still as it grows.
fn scatter(props: &mut Vec<Prop>, kind: PropKind, centre: DVec2, radius: f64) {
    let spacing = if kind == PropKind::Building {
        16.0
    } else {
        6.0
    };
    let seed = (centre.x.round() as i64 as u64) << 32 ^ centre.y.round() as i64 as u64;
    let mut roll = super::dice(seed);
    for _ in 0..4 {
        let plan = (centre
            + DVec2::from_angle(roll(0.0, std::f64::consts::TAU)) * radius * roll(0.0, 1.0).sqrt())
        .round();
        let (turn, scale) = (45.0 * roll(0.0, 8.0).floor(), 0.2 * roll(4.0, 8.0).floor());
        if props
            .iter()
            .all(|prop| prop.position.xz().distance(plan) > spacing)
        {
            props.push(Prop {
                turn,
                scale,
                ..Prop::new(kind, plan)
            });
        }
    }
}
