//! What makes a random circuit a place: its edges, its hills and its props.

use super::Roll;
use crate::edit::{Brush, Review, land};
use crate::{Edge, Hill, Layout, Prop, PropKind, Side, Theme};
use glam::{DVec2, Vec3Swizzles};

/// The barriers that suit a theme.
fn barriers(theme: Theme) -> &'static [Edge] {
    match theme {
        Theme::Alpine | Theme::Glacier => {
            &[Edge::Rail, Edge::Fence, Edge::Rock, Edge::Hay, Edge::Wall]
        }
        Theme::Desert | Theme::Canyon | Theme::Dunes => {
            &[Edge::Rail, Edge::Rock, Edge::Hay, Edge::Rock]
        }
        Theme::Coast | Theme::Autumn => &[Edge::Rail, Edge::Wall, Edge::Fence],
        Theme::Neon | Theme::City => &[Edge::Rail, Edge::Rail, Edge::Wall],
        Theme::Farm | Theme::Forest | Theme::Prairie => &[Edge::Fence, Edge::Hay, Edge::Rail],
    }
}

/// The layout of a review, dressed. No barrier is taken away, so it drives as it did.
pub(super) fn dress(review: &Review, roll: &mut impl Roll) -> Layout {
    let mut layout = review.layout().clone();
    let Some(road) = review.road() else {
        return layout;
    };
    let (kinds, mut edges) = (barriers(layout.theme), [Edge::Rail; 2]);
    for index in 1..layout.points.len() {
        if review.group(index).is_none() {
            if index % 2 == 0 {
                edges = [0; 2].map(|_| roll.pick(kinds));
            }
            layout.points[index].edges = edges;
        }
    }

    let beside = |distance: f64, side: Side, out: f32| {
        let station = road.at(distance);
        let plan = (road.origin()
            + station
                .point(side.sign() * (station.reach(side) + out), 0.0)
                .as_dvec3())
        .xz();
        (plan.round(), station)
    };
    let facing = |way: glam::Vec3| libm::atan2(way.x.into(), way.z.into()).to_degrees();
    for tunnel in road.tunnels() {
        let middle = (road.origin()
            + road
                .at(tunnel.start.midpoint(tunnel.end))
                .position
                .as_dvec3())
        .xz();
        layout.hills.push(Hill::new(
            middle.round(),
            (0.75 * (tunnel.end - tunnel.start))
                .clamp(40.0, 120.0)
                .round(),
            24.0,
        ));
    }
    let is_off_road = |plan: DVec2, metres: f32| {
        let plan = (plan - road.origin().xz()).as_vec2();
        let mut stations = road.with_side_roads().flat_map(|road| road.walk(8));
        stations.all(|(_, station)| station.position.xz().distance(plan) > metres)
    };
    for step in 0..14 {
        let (distance, side) = (
            road.length() * (f64::from(step) + roll(0.0, 1.0)) / 14.0,
            roll.pick(&Side::BOTH),
        );
        let (near, station) = beside(distance, side, 14.0);
        let far = beside(distance, side, 75.0).0;
        match step % 7 {
            0 | 4 if is_off_road(far, 60.0) => {
                layout
                    .hills
                    .push(Hill::new(far, 90.0, roll(18.0, 45.0).round()))
            }
            1 if is_off_road(far, 45.0) => layout.props.push(Prop {
                scale: 1.6,
                ..Prop::new(PropKind::Water, far)
            }),
            2 if is_off_road(near, 20.0) => {
                let kind = roll.pick(&[PropKind::Stand, PropKind::Building]);
                layout.props.push(Prop {
                    turn: facing(station.left() * -side.sign()),
                    ..Prop::new(kind, near)
                });
            }
            3 if station.up.y > 0.97
                && !station.raised
                && !station.tunnel
                && !station.gap
                && distance > 80.0 =>
            {
                let plan = (road.origin() + station.position.as_dvec3()).xz().round();
                layout.props.push(Prop {
                    turn: facing(station.forward),
                    ..Prop::new(PropKind::Arch, plan)
                });
            }
            _ if is_off_road(near, 20.0) => {
                let kind = roll.pick(&[
                    PropKind::Tree,
                    PropKind::Tree,
                    PropKind::Bush,
                    PropKind::Rock,
                ]);
                land::paint(&mut layout, Brush::Scatter(kind), 12.0, &[near, near + 9.0]);
            }
            _ => {}
        }
    }
    let (plan, station) = beside(road.start_line() + 75.0, Side::Left, 7.0);
    let text = format!("{:.1} km", road.length() / 1000.0);
    layout.props.push(Prop {
        turn: facing(-station.forward),
        text,
        ..Prop::new(PropKind::Sign, plan)
    });
    layout
}
