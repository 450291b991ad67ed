//! Cuts away the part of a slab that pavements stand on, so that what is left has the road's shape.

use super::facets::{self, Triangle};
use glam::{Vec3, Vec3Swizzles};
use std::ops::Range;

/// The height of a pavement, as a fraction of the size of its slab. Paint is lower.
const KERB: Range<f32> = 0.004..0.03;
/// The fraction of a slab that pavements cover.
const COVERED: Range<f32> = 0.1..0.85;
/// The most triangles in a slab, in its pavements, and in what is left.
const MOST: usize = 400;

/// A convex polygon, anticlockwise from above.
type Polygon = Vec<Vec3>;

/// Trims the largest level surface, and returns whether pavements covered it.
pub(super) fn trim_slab(facets: &mut Vec<Triangle>) -> bool {
    let level: Vec<usize> = (0..facets.len())
        .filter(|&own| facets[own].normal.y > 0.9999)
        .collect();
    let size = |patch: &[usize]| patch.iter().map(|&own| facets[own].area).sum::<f32>();
    let patches = facets::patches(facets, &level);
    let Some(slab) = patches.iter().max_by(|a, b| size(a).total_cmp(&size(b))) else {
        return false;
    };
    let (whole, height) = (size(slab), facets[slab[0]].corners[0].y);
    let is_pavement =
        |own: &&Triangle| KERB.contains(&((own.corners[0].y - height) / whole.sqrt()));
    let pavements: Vec<&Triangle> = level
        .iter()
        .map(|&own| &facets[own])
        .filter(is_pavement)
        .collect();
    let (least, greatest) = facets::bounds(facets.iter().flat_map(|facet| facet.corners));
    let is_whole_tile = whole > 0.6 * (greatest - least).xz().element_product();
    if !is_whole_tile || slab.len().max(pavements.len()) > MOST {
        return false;
    }
    let mut kept = Vec::new();
    for facet in slab.iter().map(|&own| facets[own]) {
        let mut parts = vec![facet.corners.to_vec()];
        for pavement in &pavements {
            parts = parts
                .into_iter()
                .flat_map(|part| without(part, pavement, 1e-6 * whole))
                .collect();
            if kept.len() + parts.len() > MOST {
                return false;
            }
        }
        let fans = parts.iter().flat_map(|part| fan(part));
        let triangles = fans.map(|corners| Triangle {
            corners,
            area: area(&corners),
            ..facet
        });
        kept.extend(triangles.filter(|own| own.area > 1e-7 * whole));
    }
    let is_covered =
        COVERED.contains(&(1.0 - kept.iter().map(|own| own.area).sum::<f32>() / whole));
    if is_covered {
        let others = (0..facets.len()).filter(|own| slab.binary_search(own).is_err());
        *facets = others.map(|own| facets[own]).chain(kept).collect();
    }
    is_covered
}

fn fan(polygon: &[Vec3]) -> impl Iterator<Item = [Vec3; 3]> {
    polygon
        .windows(2)
        .skip(1)
        .map(|pair| [polygon[0], pair[0], pair[1]])
}

fn area(polygon: &[Vec3]) -> f32 {
    fan(polygon)
        .map(|[a, b, c]| (b - a).cross(c - a).y / 2.0)
        .sum()
}

/// The parts of a polygon that a triangle does not cover, of those over some area.
fn without(polygon: Polygon, cover: &Triangle, least: f32) -> Vec<Polygon> {
    let (mut inside, mut outside) = (polygon.clone(), Vec::new());
    for edge in 0..3 {
        let (from, to) = (cover.corners[edge], cover.corners[(edge + 1) % 3]);
        outside.push(clipped(&inside, to, from));
        inside = clipped(&inside, from, to);
    }
    if area(&inside) <= least {
        return vec![polygon];
    }
    outside.retain(|part| area(part) > least);
    outside
}

/// The part of a polygon that is to the left of a line in plan, by Sutherland and Hodgman's method.
fn clipped(polygon: &[Vec3], from: Vec3, to: Vec3) -> Polygon {
    let depth = |point: Vec3| (point - from).xz().perp_dot((to - from).xz());
    let mut kept = Vec::new();
    for (&a, &b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        kept.extend((depth(a) >= 0.0).then_some(a));
        kept.extend(
            (depth(a) * depth(b) < 0.0).then(|| a.lerp(b, depth(a) / (depth(a) - depth(b)))),
        );
    }
    kept
}
