//! Cuts the land away where it would close a tunnel.
//!
//! A height field has no holes. So a facet that crosses a bore is split into small ones, and those
//! inside are left out. The tunnel's thick lining hides the ragged edge.

use super::Terrain;
use super::edges::LINING;
use crate::{Side, Station};
use glam::{Vec3, Vec3Swizzles};

/// Metres from the middle of a facet to its corners under which it is split no further.
const GRAIN: f32 = 0.45 * LINING;

impl Terrain {
    /// Calls `keep` with a facet of the land, or with those parts of it that are in no tunnel.
    pub fn outside_tunnels(&self, facet: [Vec3; 3], keep: &mut impl FnMut([Vec3; 3])) {
        let (middle, radius) = ball(facet);
        let is_covering = facet
            .iter()
            .any(|corner| self.floor(corner.xz()) < corner.y - 0.01);
        let tunnels = if is_covering { &self.tunnels[..] } else { &[] };
        let near: Vec<&Station> = tunnels
            .iter()
            .filter(|station| {
                station.position.distance(middle) < radius + station.half_span() + 10.0
            })
            .collect();
        split(facet, &near, keep);
    }
}

fn ball(facet: [Vec3; 3]) -> (Vec3, f32) {
    let middle = facet.iter().sum::<Vec3>() / 3.0;
    (
        middle,
        facet
            .iter()
            .map(|corner| corner.distance(middle))
            .fold(0.0, f32::max),
    )
}

/// About how many metres a point is outside the middle of the lining round one station.
fn outside(station: &Station, point: Vec3) -> f32 {
    let away = point - station.position;
    let (offset, height) = (away.dot(station.left()), away.dot(station.up));
    (offset.abs() - station.reach(Side::of(offset)) - LINING / 2.0)
        .max(0.8 * (height - station.roof(offset) - LINING / 2.0))
        .max(-0.3 - height)
        .max(away.dot(station.forward).abs() - 2.0)
}

fn split(facet: [Vec3; 3], near: &[&Station], keep: &mut dyn FnMut([Vec3; 3])) {
    let (middle, radius) = ball(facet);
    let is_reached = |station: &&Station| {
        outside(station, middle) < radius
            && facet
                .iter()
                .any(|corner| (*corner - station.position).dot(station.up) > -0.3)
    };
    let near: Vec<&Station> = near.iter().copied().filter(is_reached).collect();
    if near.is_empty() || radius < GRAIN {
        if near.iter().all(|station| outside(station, middle) > 0.0) {
            keep(facet);
        }
        return;
    }
    let [a, b, c] = facet;
    let [ab, bc, ca] = [a.midpoint(b), b.midpoint(c), c.midpoint(a)];
    let mut kept = Vec::new();
    for part in [[a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca]] {
        split(part, &near, &mut |own| kept.push(own));
    }
    // Four parts that are all kept whole are one facet again.
    if kept.len() == 4
        && kept[0][0] == a
        && kept[1][1] == b
        && kept[2][2] == c
        && kept[3] == [ab, bc, ca]
    {
        return keep(facet);
    }
    kept.into_iter().for_each(keep);
}
