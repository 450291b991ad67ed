//! A model as a list of welded triangles, which know their neighbours and can be hit by rays.

use crate::Surface;
use glam::Vec3;
use std::collections::{BTreeMap, BTreeSet};
use switchback_model::{Color, Material, Model, Vertex};

/// The cosine of the sharpest crease within one surface.
const SMOOTH: f32 = 0.83;
/// The most vertices on open edges for which T-junctions are repaired. Any more would take too
/// long.
const MOST_OPEN_VERTICES: usize = 20_000;

#[derive(Clone, Copy)]
pub(super) struct Triangle {
    pub corners: [Vec3; 3],
    pub normal: Vec3,
    pub area: f32,
    /// The triangle's colour in sRGB, from 0 to 1.
    pub color: Vec3,
    pub surface: Surface,
    /// Whether the name of the triangle's material says that it is road.
    pub is_named_road: bool,
    /// Whether the triangle faces the other way in the model.
    pub is_turned: bool,
    /// For each edge, the triangle and its edge that carry the surface on across it. Edge i starts
    /// at vertex i.
    pub neighbours: [Option<(usize, usize)>; 3],
}

impl Triangle {
    /// How far along a ray the triangle is hit, from either side.
    pub fn cast(&self, origin: Vec3, direction: Vec3) -> Option<f32> {
        let distance = (self.corners[0] - origin).dot(self.normal) / direction.dot(self.normal);
        let point = origin + direction * distance;
        let is_inside = |edge: usize| {
            let (from, to) = (self.corners[edge], self.corners[(edge + 1) % 3]);
            (to - from).cross(point - from).dot(self.normal) >= -1e-4 * self.area
        };
        (distance >= 0.0 && (0..3).all(is_inside)).then_some(distance)
    }
}

/// The nearest of some facets that a ray meets within `reach`, and how far off it is.
pub(super) fn cast<'a>(
    facets: impl IntoIterator<Item = &'a Triangle>,
    origin: Vec3,
    direction: Vec3,
    reach: f32,
) -> Option<(f32, &'a Triangle)> {
    let hits = facets
        .into_iter()
        .filter_map(|facet| Some((facet.cast(origin, direction)?, facet)));
    hits.filter(|hit| hit.0 <= reach)
        .min_by(|a, b| a.0.total_cmp(&b.0))
}

pub(super) fn bounds(points: impl IntoIterator<Item = Vec3>) -> (Vec3, Vec3) {
    points
        .into_iter()
        .fold((Vec3::MAX, Vec3::MIN), |(a, b), point| {
            (a.min(point), b.max(point))
        })
}

/// Every triangle of a model that has an area, without duplicates.
pub(super) fn facets(model: &Model) -> Vec<Triangle> {
    let mut loose = Vec::new();
    for (part, place) in model.parts() {
        loose.extend(
            part.mesh
                .transformed(place)
                .triangles()
                .map(|corners| (corners, &part.material)),
        );
    }
    loose.retain(|(corners, _)| corners.iter().all(|corner| corner.position.is_finite()));
    let (least, greatest) = bounds(
        loose
            .iter()
            .flat_map(|(corners, _)| corners.map(|corner| corner.position)),
    );
    // The welding grid's size is an odd fraction, so that round coordinates do not fall on the
    // lines between buckets.
    let bucket = (greatest - least).length() / 61_803.4;

    let (mut welded, mut seen, mut facets) = (BTreeMap::new(), BTreeSet::new(), Vec::new());
    let mut weld = |position: Vec3| {
        let key = ((position - least) / bucket + 0.37).to_array();
        *welded
            .entry(key.map(|value| value as i32))
            .or_insert(position)
    };
    for (vertices, material) in loose {
        let corners = vertices.map(|vertex| weld(vertex.position));
        let twice = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
        let name = [0, 1, 2]
            .map(|first| [0, 1, 2].map(|i| bits(corners[(first + i) % 3])))
            .into_iter()
            .min();
        if let Some(normal) = twice.try_normalize().filter(|_| seen.insert(name)) {
            facets.push(Triangle {
                corners,
                normal,
                area: twice.length() / 2.0,
                color: color(&vertices, material),
                surface: surface(material),
                is_named_road: ["road", "asphalt", "tarmac"]
                    .iter()
                    .any(|name| material.name.to_lowercase().contains(name)),
                is_turned: false,
                neighbours: [None; 3],
            });
        }
    }
    link(&mut facets);
    turn_up(&mut facets);
    split_t_junctions(&mut facets, bucket);
    if super::trim::trim_slab(&mut facets) {
        for corner in facets.iter_mut().flat_map(|facet| &mut facet.corners) {
            *corner = weld(*corner);
        }
        link(&mut facets);
        split_t_junctions(&mut facets, bucket);
    }
    facets
}

/// Turns over each large surface that faces the ground and has only sky above it. It was modelled
/// back to front, which a program that draws both sides does not show.
fn turn_up(facets: &mut [Triangle]) {
    let mut downward = patches(facets, &(0..facets.len()).collect::<Vec<_>>());
    downward.retain(|patch| patch.iter().all(|&facet| facets[facet].normal.y < -0.6));
    let area = |patch: &Vec<usize>| patch.iter().map(|&facet| facets[facet].area).sum::<f32>();
    downward.sort_by_cached_key(|patch| std::cmp::Reverse(area(patch).to_bits()));
    downward.truncate(8);
    downward.retain(|patch| {
        let is_covered = |&own: &usize| {
            let middle = facets[own].corners.iter().sum::<Vec3>() / 3.0;
            let below = middle - Vec3::Y * 1e-3 * facets[own].area.sqrt();
            let mut others = facets.iter().enumerate();
            others.any(|(other, facet)| other != own && facet.cast(below, Vec3::Y).is_some())
        };
        let sample: Vec<usize> = patch
            .iter()
            .copied()
            .step_by(patch.len().div_ceil(16))
            .collect();
        area(&sample.iter().copied().filter(is_covered).collect()) < 0.5 * area(&sample)
    });
    for &facet in downward.iter().flatten() {
        facets[facet].corners.reverse();
        facets[facet].normal *= -1.0;
        facets[facet].is_turned = true;
    }
    if !downward.is_empty() {
        link(facets);
    }
}

fn bits(corner: Vec3) -> [u32; 3] {
    corner.to_array().map(f32::to_bits)
}

/// Repairs T-junctions: splits each triangle where another's vertex lies on one of its open edges,
/// so that the two can be linked.
fn split_t_junctions(facets: &mut Vec<Triangle>, slack: f32) {
    let loose = facets.iter().flat_map(|facet| {
        (0..3)
            .filter(|&edge| facet.neighbours[edge].is_none())
            .map(|edge| facet.corners[edge])
    });
    let mut corners: Vec<Vec3> = loose.collect();
    corners.sort_by(|a, b| a.x.total_cmp(&b.x).then(bits(*a).cmp(&bits(*b))));
    corners.dedup();
    let corner_on = |from: Vec3, to: Vec3| {
        let (along, length) = (to - from).normalize_and_length();
        let first = corners.partition_point(|corner| corner.x < from.x.min(to.x) - slack);
        let mut between = corners[first..]
            .iter()
            .take_while(|corner| corner.x <= from.x.max(to.x) + slack);
        between.find(|&&corner| {
            (slack..length - slack).contains(&(corner - from).dot(along))
                && (corner - from).cross(along).length() < slack
        })
    };
    let (mut index, most) = (
        0,
        if corners.len() < MOST_OPEN_VERTICES {
            facets.len() + MOST_OPEN_VERTICES
        } else {
            0
        },
    );
    while index < facets.len() && facets.len() < most {
        let facet = facets[index];
        let loose = |edge: &usize| facet.neighbours[*edge].is_none();
        let found = (0..3).filter(loose).find_map(|edge| {
            Some((
                edge,
                *corner_on(facet.corners[edge], facet.corners[(edge + 1) % 3])?,
            ))
        });
        let Some((edge, corner)) = found else {
            index += 1;
            continue;
        };
        let [first, second] = [(edge + 1) % 3, edge].map(|moved| {
            let mut half = facet;
            half.corners[moved] = corner;
            // The edge between the halves is not loose.
            half.neighbours[if moved == edge { (edge + 2) % 3 } else { moved }] =
                Some((index, edge));
            half.area = (half.corners[1] - half.corners[0])
                .cross(half.corners[2] - half.corners[0])
                .length()
                / 2.0;
            half
        });
        facets[index] = first;
        facets.push(second);
    }
    link(facets);
}

fn link(facets: &mut [Triangle]) {
    let mut edges = Vec::new();
    for (index, facet) in facets.iter_mut().enumerate() {
        facet.neighbours = [None; 3];
        edges.extend((0..3).map(|edge| {
            (
                [edge, (edge + 1) % 3].map(|corner| bits(facet.corners[corner])),
                index,
                edge,
            )
        }));
    }
    edges.sort_unstable();
    for &([from, to], facet, edge) in &edges {
        let opposite = edges[edges.partition_point(|other| other.0 < [to, from])..].iter();
        let flatness = |other: usize| facets[other].normal.dot(facets[facet].normal);
        let free = opposite
            .take_while(|other| other.0 == [to, from])
            .take(8)
            .filter(|other| facets[other.1].neighbours[other.2].is_none());
        let flattest = free.max_by(|a, b| flatness(a.1).total_cmp(&flatness(b.1)));
        if let Some(&(_, other, across)) = flattest
            .filter(|other| flatness(other.1) > SMOOTH && facets[facet].neighbours[edge].is_none())
        {
            facets[facet].neighbours[edge] = Some((other, across));
            facets[other].neighbours[across] = Some((facet, edge));
        }
    }
}

/// The groups into which smooth edges join some facets.
pub(super) fn patches(facets: &[Triangle], members: &[usize]) -> Vec<Vec<usize>> {
    let mut waiting: BTreeSet<usize> = members.iter().copied().collect();
    let mut patches = Vec::new();
    while let Some(first) = waiting.pop_first() {
        let (mut patch, mut done) = (vec![first], 0);
        while let Some(&facet) = patch.get(done) {
            let neighbours = facets[facet].neighbours.iter().flatten();
            patch.extend(
                neighbours
                    .map(|neighbour| neighbour.0)
                    .filter(|other| waiting.remove(other)),
            );
            done += 1;
        }
        patch.sort_unstable();
        patches.push(patch);
    }
    patches
}

fn color(vertices: &[Vertex; 3], material: &Material) -> Vec3 {
    let uv = ((vertices[0].uv + vertices[1].uv + vertices[2].uv) / 3.0).fract_gl();
    let texel = material.texture.as_ref().map_or(Color::WHITE, |texture| {
        let (width, height) = texture.size();
        let (x, y) = (
            ((uv.x * width as f32) as u32).min(width - 1),
            ((uv.y * height as f32) as u32).min(height - 1),
        );
        let first = 4 * (y * width + x) as usize;
        Color::from_srgb([0, 1, 2].map(|channel| texture.rgba()[first + channel]))
    });
    Vec3::from_array(
        Color(texel.0 * material.color.0 * vertices[0].color.0)
            .to_srgb()
            .map(f32::from),
    ) / 255.0
}

fn surface(material: &Material) -> Surface {
    let named = [Surface::Dirt, Surface::Grass, Surface::Ice, Surface::Boost];
    named
        .into_iter()
        .find(|surface| material.name.eq_ignore_ascii_case(surface.name()))
        .unwrap_or_default()
}
