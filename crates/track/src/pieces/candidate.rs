//! The surfaces of a model that might be its road, and how likely each is.
//!
//! Every large, smooth patch of surface is a candidate, and so is each part of one that its colours
//! set apart. A road is a candidate with two matching cuts that have nothing beyond them, where its
//! sides have kerbs, walls or scenery, or curve. A pavement has such cuts too, so a candidate that
//! lies beside a carriageway counts for little.

use super::facets::{self, Triangle};
use super::outline::{Beyond, Cut, Outline, STEEP, Slopes};
use glam::Vec3;
use std::collections::{BTreeMap, BTreeSet};

/// The most candidates that are looked at, the largest first.
const MAX_CANDIDATES: usize = 16;
/// The distance in sRGB within which two colours are one.
const SAME_COLOR: f32 = 0.13;
/// How much more a candidate's area counts when there is no doubt which way it runs.
const CERTAINTY: f32 = 10.0;
/// How much a candidate counts when it lies beside a carriageway.
const ROADSIDE: f32 = 0.01;
/// The height of a kerb, as a fraction of the width of its road.
const KERB: std::ops::Range<f32> = 0.003..0.08;

pub(super) struct Candidate {
    pub patch: Vec<usize>,
    pub outline: Outline,
    pub cuts: Vec<Cut>,
    /// The area that is not under anything.
    pub area: f32,
    /// How much the candidate's entry looks like a road's.
    likeness: f32,
}

impl Candidate {
    /// The cuts with nothing beyond them. A sill that meets such a cut is a low wall along the side.
    pub fn open_cuts(&self) -> Vec<Cut> {
        let is_clear = |cut: &&Cut| cut.beyond == Beyond::Nothing;
        let is_side = |sill: &Cut| {
            self.cuts
                .iter()
                .filter(is_clear)
                .any(|cut| cut.touches(sill))
        };
        let is_open = |cut: &&Cut| is_clear(cut) || cut.beyond == Beyond::Sill && !is_side(cut);
        self.cuts.iter().filter(is_open).copied().collect()
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        other.patch.iter().any(|facet| self.has(*facet))
    }

    fn has(&self, facet: usize) -> bool {
        self.patch.binary_search(&facet).is_ok()
    }

    /// The candidate's entry and exit: the narrowest of the pairs of cuts that match.
    pub fn ends(&self) -> Option<[Cut; 2]> {
        let open = self.open_cuts();
        let pairs = open
            .iter()
            .enumerate()
            .flat_map(|(index, a)| open[..index].iter().map(|b| [*a, *b]));
        let likeness = |[a, b]: &[Cut; 2]| a.width().min(b.width()) / a.width().max(b.width());
        let cost = |pair: &[Cut; 2]| {
            (pair[0].width() + pair[1].width()) * (1.0 - 0.001 * pair[0].outwards().z.abs())
                / likeness(pair)
        };
        let fits = pairs
            .filter(|pair| likeness(pair) > 0.4 && (open.len() == 2 || !pair[0].touches(&pair[1])));
        fits.min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    /// How many ways out the candidate has. Sides that are open share a corner with an end, and do
    /// not count.
    pub fn ways_out(&self) -> usize {
        let Some(ends) = self.ends() else {
            return self.open_cuts().len().min(1);
        };
        let is_another = |cut: &&Cut| {
            (0.6..1.7).contains(&(cut.width() / ends[0].width()))
                && !ends.iter().any(|end| end.touches(cut))
        };
        2 + self.open_cuts().iter().filter(is_another).count()
    }

    pub fn score(&self) -> f32 {
        self.likeness
            * match self.ways_out() {
                0 => 0.0,
                1 => 0.5 * self.area,
                ways if ways == self.open_cuts().len() => CERTAINTY * self.area,
                _ => self.area,
            }
    }
}

/// The surfaces that might be the road, the likeliest first.
pub(super) fn candidates(facets: &[Triangle], slopes: Slopes) -> Vec<Candidate> {
    let area = |patch: &[usize]| patch.iter().map(|&facet| facets[facet].area).sum::<f32>();
    let largest = |mut patches: Vec<Vec<usize>>| {
        patches.retain(|patch| patch.iter().any(|&facet| facets[facet].normal.y > 0.7));
        patches.sort_by_cached_key(|patch| (std::cmp::Reverse(area(patch).to_bits()), patch[0]));
        patches.dedup();
        patches.truncate(MAX_CANDIDATES);
        patches
    };
    let all: Vec<usize> = (0..facets.len()).collect();
    // Rounded edges join a slab's top to its underside, so the upward faces are tried alone too.
    let upward: Vec<usize> = all
        .iter()
        .copied()
        .filter(|&facet| facets[facet].normal.y > STEEP)
        .collect();
    let whole = largest(
        [all, upward]
            .iter()
            .flat_map(|members| facets::patches(facets, members))
            .collect(),
    );
    let parts: Vec<_> = whole
        .iter()
        .take(MAX_CANDIDATES / 2)
        .flat_map(|patch| by_color(facets, patch))
        .collect();

    let candidate = |patch: Vec<usize>| {
        let outline = Outline::of(facets, &patch)?;
        let size = area(&patch).sqrt();
        let cuts = outline.cuts(facets, 0.08 * size, slopes);
        let mut candidate = Candidate {
            area: area(&patch) * uncovered(facets, &patch, 0.1 * size),
            patch,
            outline,
            cuts,
            likeness: 1.0,
        };
        let is_named = candidate
            .patch
            .iter()
            .all(|&facet| facets[facet].is_named_road);
        candidate.likeness = candidate
            .ends()
            .map_or(1.0, |ends| likeness(facets, &ends[0]) * uprightness(ends))
            * if is_named { 3.0 } else { 1.0 };
        Some(candidate)
    };
    let mut candidates: Vec<Candidate> = largest([whole, parts].concat())
        .into_iter()
        .filter_map(candidate)
        .collect();
    for index in roadside(facets, &candidates) {
        candidates[index].likeness *= ROADSIDE;
    }
    candidates.sort_by(|a, b| b.score().total_cmp(&a.score()));
    candidates
}

/// The candidates that lie beside a carriageway: one whose material is named as road where theirs
/// is not, or one that is sunk between kerbs, of which they are the tops.
fn roadside(facets: &[Triangle], candidates: &[Candidate]) -> BTreeSet<usize> {
    let named = |candidate: &Candidate| {
        let own = candidate.patch.iter().map(|&facet| &facets[facet]);
        let (named, all) = own.fold((0.0, 0.0), |(named, all), facet| {
            (
                named + facet.area * f32::from(facet.is_named_road),
                all + facet.area,
            )
        });
        named / all
    };
    let named: Vec<f32> = candidates.iter().map(named).collect();
    let mut beside = BTreeSet::new();
    for (road, &road_named) in candidates.iter().zip(&named) {
        let cuts = road.open_cuts();
        let kerbs: Vec<usize> = cuts
            .iter()
            .filter_map(|cut| kerbs(facets, cut))
            .flatten()
            .collect();
        let is_beside = |&index: &usize| {
            let other = &candidates[index];
            let by_name = road_named > 0.5 && named[index] == 0.0 && !cuts.is_empty();
            let by_kerb = named[index] <= road_named && kerbs.iter().any(|&kerb| other.has(kerb));
            (by_name || by_kerb) && road.area > 0.25 * other.area && !road.overlaps(other)
        };
        beside.extend((0..candidates.len()).filter(is_beside));
    }
    beside
}

/// The facets that top the kerbs at both corners of a cut, if it has them.
fn kerbs(facets: &[Triangle], cut: &Cut) -> Option<[usize; 2]> {
    let (width, across) = (cut.width(), cut.corners[1] - cut.corners[0]);
    let [left, right] = [(0, -0.04), (1, 0.04)].map(|(corner, out)| {
        let above = cut.corners[corner] + across * out + (cut.up - cut.outwards() * 0.03) * width;
        let hits = facets.iter().enumerate();
        let hits = hits.filter_map(|(index, facet)| Some((facet.cast(above, -cut.up)?, index)));
        let (down, facet) = hits.min_by(|a, b| a.0.total_cmp(&b.0))?;
        KERB.contains(&(1.0 - down / width)).then_some(facet)
    });
    Some([left?, right?])
}

/// For each of a patch's main colours, the parts that have it, joined across the lines between
/// them.
fn by_color(facets: &[Triangle], patch: &[usize]) -> Vec<Vec<usize>> {
    let mut colors: Vec<(Vec3, f32)> = Vec::new();
    for facet in patch.iter().map(|&facet| &facets[facet]) {
        match colors
            .iter_mut()
            .find(|known| known.0.distance(facet.color) < SAME_COLOR)
        {
            Some(known) => known.1 += facet.area,
            None => colors.push((facet.color, facet.area)),
        }
    }
    colors.sort_by(|a, b| b.1.total_cmp(&a.1));

    let mut parts = Vec::new();
    for (color, _) in colors.iter().take(3).filter(|_| colors.len() > 1) {
        let (mut members, others): (Vec<usize>, Vec<usize>) = patch
            .iter()
            .partition(|&&facet| facets[facet].color.distance(*color) < SAME_COLOR);
        let lanes = facets::patches(facets, &members);
        let lane_of: BTreeMap<usize, usize> = lanes
            .iter()
            .enumerate()
            .flat_map(|(lane, patch)| patch.iter().map(move |&facet| (facet, lane)))
            .collect();
        for line in facets::patches(facets, &others) {
            let mut beside = line
                .iter()
                .flat_map(|&facet| facets[facet].neighbours)
                .filter_map(|other| lane_of.get(&other?.0));
            let first = beside.next();
            if beside.any(|lane| Some(lane) != first) {
                members.extend(line);
            }
        }
        parts.extend(facets::patches(facets, &members));
    }
    parts
}

/// The outside of a half loop faces the sky at its top, but unlike the road it starts upside down.
fn uprightness([a, b]: [Cut; 2]) -> f32 {
    let foot = if a.middle().y < b.middle().y { a } else { b };
    if foot.up.y < -STEEP { ROADSIDE } else { 1.0 }
}

/// A road is alike on its two sides, which tells it from one that has lost or gained a strip. And
/// it lies between things that are no lower than it, which tells it from a kerb or a run-off.
fn likeness(facets: &[Triangle], cut: &Cut) -> f32 {
    let (width, across) = (cut.width(), cut.corners[1] - cut.corners[0]);
    let is_flanked = |side: f32| {
        let edge = cut.middle() + across * side * 0.5 - cut.outwards() * 0.01 * width;
        facets::cast(
            facets,
            edge + across * side * 0.02 + cut.up * 0.2 * width,
            -cut.up,
            0.21 * width,
        )
        .is_some()
            || facets::cast(
                facets,
                edge - across * side * 0.12 + cut.up * 0.02 * width,
                across * side / width,
                0.14 * width,
            )
            .is_some()
    };
    let alike = symmetry(facets, cut) * symmetry(facets, cut);
    (0.2 + alike * alike)
        * if is_flanked(-1.0) && is_flanked(1.0) {
            1.0
        } else {
            0.35
        }
}

/// The fraction of places across a cut that match their mirror image.
fn symmetry(facets: &[Triangle], cut: &Cut) -> f32 {
    let (width, across) = (cut.width(), cut.corners[1] - cut.corners[0]);
    let above = cut.middle() + (cut.up * 0.3 - cut.outwards() * 0.01) * width;
    let matches = |step: &u8| {
        let fraction = 0.0147 * (f32::from(*step) + 10.5);
        match [-fraction, fraction]
            .map(|fraction| facets::cast(facets, above + across * fraction, -cut.up, 0.5 * width))
        {
            [Some(a), Some(b)] => {
                (a.0 - b.0).abs() < 0.01 * width && a.1.color.distance(b.1.color) < SAME_COLOR
            }
            [a, b] => a.is_none() && b.is_none(),
        }
    };
    (0..24).filter(matches).count() as f32 / 24.0
}

/// The fraction of a patch that has `height` of air over it, and is not the wrong side of a doubled
/// face.
fn uncovered(facets: &[Triangle], patch: &[usize], height: f32) -> f32 {
    let samples = patch
        .iter()
        .step_by(patch.len().div_ceil(24))
        .map(|&facet| &facets[facet]);
    let (free, all) = samples.fold((0.0, 0.0), |(free, all), facet| {
        let middle = facet.corners.iter().sum::<Vec3>() / 3.0 + facet.normal * 0.01 * height;
        let points = facet
            .corners
            .into_iter()
            .map(|corner| middle.midpoint(corner))
            .chain([middle]);
        let open =
            points.filter(|&point| facets::cast(facets, point, facet.normal, height).is_none());
        (
            free + open.count() as f32 / 4.0 * facet.area,
            all + facet.area,
        )
    });
    // Paint that floats just over a road may hide the few samples, so it never counts for nothing.
    (free / all).max(0.01)
}
