//! The boundary of a patch of surface, and the places on it where a road could end.

use super::facets::{self, Triangle};
use glam::Vec3;

/// The sine of the most by which edges of one cut may differ in plan.
const STRAIGHT: f32 = 0.03;
/// The most straight runs of outline that a connector tab may have.
const TAB_RUNS: usize = 40;
/// The cosine of the slope past which a surface is steep.
pub(super) const STEEP: f32 = 0.6;
/// The most that a sill is high, as a fraction of the road's width.
const SILL: f32 = 0.06;

/// Which surfaces a road may end on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slopes {
    /// Those that face the sky. They are seen from above.
    Gentle,
    /// Steep ones too, such as the top of a quarter loop. Those are seen face on.
    Any,
}

impl Slopes {
    /// The direction from which a surface is seen.
    fn view(self, normal: Vec3) -> Vec3 {
        if self == Self::Any && normal.y <= STEEP {
            normal
        } else {
            Vec3::Y
        }
    }
}

/// What a car would meet at a cut.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Beyond {
    Nothing,
    /// A low face with no thickness, and nothing past it. Modelling programs leave one from kerb
    /// to kerb where they close the end of a tile.
    Sill,
    /// A kerb, a wall or scenery.
    Obstacle,
}

/// The boundary's vertices, anticlockwise from above, each with the normal beside the edge that
/// starts there.
pub(super) struct Outline(Vec<(Vec3, Vec3)>);

/// A place where a road might end: a straight stretch of outline between two sharp corners.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    /// Indices into the outline. Seen driving in, `from` is on the left.
    pub from: usize,
    pub to: usize,
    pub corners: [Vec3; 2],
    /// The direction from which the cut is straight: the vertical, unless the surface is steep.
    pub up: Vec3,
    pub beyond: Beyond,
}

impl Cut {
    pub fn width(&self) -> f32 {
        self.corners[0].distance(self.corners[1])
    }

    pub fn middle(&self) -> Vec3 {
        self.corners[0].midpoint(self.corners[1])
    }

    /// The direction out of the patch, which is level unless the surface is steep.
    pub fn outwards(&self) -> Vec3 {
        (self.corners[1] - self.corners[0])
            .cross(self.up)
            .normalize_or(Vec3::Z)
    }

    pub fn touches(&self, other: &Self) -> bool {
        let near = 0.1 * self.width().min(other.width());
        self.corners
            .iter()
            .any(|a| other.corners.iter().any(|b| a.distance(*b) < near))
    }
}

impl Outline {
    /// The outer boundary of some connected facets, which must be sorted. Holes, such as painted
    /// markings, are ignored.
    pub fn of(facets: &[Triangle], patch: &[usize]) -> Option<Self> {
        let across = |facet: usize, edge: usize| {
            facets[facet].neighbours[edge].filter(|other| patch.binary_search(&other.0).is_ok())
        };
        let edges = patch
            .iter()
            .flat_map(|&facet| (0..3).map(move |edge| (facet, edge)));
        let mut waiting: std::collections::BTreeSet<_> = edges
            .filter(|&(facet, edge)| across(facet, edge).is_none())
            .collect();
        let mut loops = Vec::new();
        while let Some(mut at) = waiting.first().copied() {
            let mut corners = Vec::new();
            while waiting.remove(&at) {
                corners.push((facets[at.0].corners[at.1], facets[at.0].normal));
                // Swing round the edge's end, from facet to facet, to the next edge with none
                // beyond.
                at.1 = (at.1 + 1) % 3;
                while let Some((facet, edge)) = across(at.0, at.1) {
                    at = (facet, (edge + 1) % 3);
                }
            }
            loops.push(Self::without_slits(corners));
        }
        let span = |outline: &Self| {
            let (least, greatest) = facets::bounds(outline.0.iter().map(|corner| corner.0));
            least.distance(greatest)
        };
        loops
            .into_iter()
            .filter(|outline| outline.0.len() > 3)
            .max_by(|a, b| span(a).total_cmp(&span(b)))
    }

    /// Removes the slits of T-junctions, where the boundary runs in and straight back out.
    fn without_slits(mut corners: Vec<(Vec3, Vec3)>) -> Self {
        for _ in 0..2 {
            let mut kept: Vec<(Vec3, Vec3)> = Vec::new();
            for corner in corners {
                while matches!(kept[..], [.., a, b] if (b.0 - a.0).normalize_or_zero().dot((corner.0 - b.0).normalize_or_zero()) < -0.9999)
                {
                    kept.pop();
                }
                kept.pop_if(|last| last.0 == corner.0);
                kept.push(corner);
            }
            corners = kept;
            let half = corners.len() / 2;
            corners.rotate_left(half);
        }
        Self(corners)
    }

    fn at(&self, index: usize) -> Vec3 {
        self.0[index % self.0.len()].0
    }

    fn normal(&self, index: usize) -> Vec3 {
        self.0[index % self.0.len()].1
    }

    /// The direction from one vertex to another, as it is seen from `up`.
    fn heading(&self, from: usize, to: usize, up: Vec3) -> Vec3 {
        let step = self.at(to) - self.at(from);
        step.reject_from_normalized(up).normalize_or_zero()
    }

    /// The boundary's vertices from one index on round to another.
    pub fn chain(&self, from: usize, to: usize) -> Vec<Vec3> {
        let count = self.0.len();
        (0..=(to + 2 * count - from) % count)
            .map(|step| self.at(from + step))
            .collect()
    }

    /// The cuts that are at least `least` wide.
    pub fn cuts(&self, facets: &[Triangle], least: f32, slopes: Slopes) -> Vec<Cut> {
        let count = self.0.len();
        let view = |index: usize| slopes.view(self.normal(index));
        let bends = |index: &usize| {
            !is_in_line(
                self.heading(index + count - 1, *index, view(*index)),
                self.heading(*index, index + 1, view(*index)),
            )
        };
        let starts: Vec<usize> = (0..count).filter(bends).collect();
        let start = |run: usize| starts[run % starts.len()] + run / starts.len() * count;

        let mut cuts = Vec::new();
        for run in 0..starts.len() {
            let (from, up) = (start(run), view(start(run)));
            let later = run + 1..run + starts.len().min(TAB_RUNS);
            let mut ends = later.filter(|&last| {
                last == run + 1
                    || self.resumes([from, start(run + 1)], [start(last - 1), start(last)], up)
            });
            let corners = |to: usize| [self.at(from), self.at(to)];
            let is_cut = |&to: &usize| {
                corners(to)[0].distance(corners(to)[1]) >= least
                    && [0.1, 1.2]
                        .iter()
                        .any(|fraction| self.is_squared_off(from, to, fraction * least, up))
            };
            if let Some(to) = ends.by_ref().map(start).find(is_cut) {
                cuts.push(Cut {
                    from,
                    to,
                    corners: corners(to),
                    up,
                    beyond: Beyond::Obstacle,
                });
            }
        }
        // The tip of a tab is no cut of its own.
        let is_within = |inner: &Cut, outer: &Cut| {
            [0, count]
                .iter()
                .any(|lap| inner.from + lap > outer.from && inner.to + lap < outer.to)
        };
        let mut cuts: Vec<Cut> = cuts
            .iter()
            .filter(|cut| !cuts.iter().any(|outer| is_within(cut, outer)))
            .copied()
            .collect();
        // Kerbs and walls are in proportion to a road's width, however long its sides are.
        let size = cuts.iter().map(Cut::width).fold(f32::MAX, f32::min);
        for cut in &mut cuts {
            cut.beyond = beyond(
                facets,
                cut,
                &self.chain(cut.from, cut.to),
                self.normal(cut.from),
                size,
            );
        }
        cuts
    }

    /// Whether a later run carries on the line of an earlier one, after a tab or a notch.
    fn resumes(&self, [from, pause]: [usize; 2], [resume, to]: [usize; 2], up: Vec3) -> bool {
        let (heading, width) = (
            self.heading(from, pause, up),
            self.at(from).distance(self.at(to)),
        );
        let out = |index: usize| heading.cross(up).dot(self.at(index) - self.at(from));
        is_in_line(heading, self.heading(resume, to, up))
            && is_in_line(heading, self.heading(from, to, up))
            && (self.at(resume) - self.at(pause)).length() < 0.6 * width
            && (pause..resume).all(|index| (-2.0 * width..0.28 * width).contains(&out(index)))
    }

    /// Whether the surface faces `up` along a run, and the outline turns well inwards at each end.
    /// The turn is judged over `reach`, so that a chamfer does not hide it.
    fn is_squared_off(&self, from: usize, to: usize, reach: f32, up: Vec3) -> bool {
        let count = self.0.len();
        let outwards = self.heading(from, to, up).cross(up);
        let leaves = |corner: usize, stride: usize| {
            let mut others = (1..count).map(|step| corner + step * stride);
            let other = others.find(|&other| self.at(other).distance(self.at(corner)) > reach);
            other.is_some_and(|other| outwards.dot(self.heading(corner, other, up)) < -0.55)
        };
        self.normal(from).dot(up) > STEEP && leaves(from, count - 1) && leaves(to, 1)
    }
}

fn is_in_line(a: Vec3, b: Vec3) -> bool {
    a.dot(b) > 0.0 && a.cross(b).length() < STRAIGHT
}

/// What stands on a cut or just beyond it. `corners` is its stretch of the outline. A connector tab
/// blocks only a few of the probes.
fn beyond(facets: &[Triangle], cut: &Cut, corners: &[Vec3], normal: Vec3, width: f32) -> Beyond {
    // The end of a sloping deck is square to the deck, so its foot juts out in plan.
    let outwards = cut
        .outwards()
        .reject_from_normalized(normal)
        .normalize_or(Vec3::Z);
    let across = (cut.corners[1] - cut.corners[0]).reject_from_normalized(cut.up);
    let along = |corner: Vec3| (corner - cut.corners[0]).dot(across) / across.length_squared();
    let on_cut = |step: u8| {
        // The side of a hill is straight only in plan.
        let fraction = (f32::from(step) + 0.5) / 10.0;
        let pair = corners
            .windows(2)
            .find(|pair| along(pair[1]) >= fraction)
            .unwrap_or(&cut.corners);
        let between = (fraction - along(pair[0])) / (along(pair[1]) - along(pair[0]));
        let straight = cut.corners[0].lerp(cut.corners[1], fraction);
        straight + (pair[0].lerp(pair[1], between) - straight).project_onto_normalized(cut.up)
    };
    let is_clear_at = |height: f32| {
        let is_blocked = |point: &Vec3| {
            let beyond = point + (outwards * 0.012 + normal * 0.1) * width;
            let within = point + normal * height - outwards * 0.12 * width;
            facets::cast(facets, beyond, -normal, 0.13 * width).is_some()
                || facets::cast(facets, within, outwards, 0.132 * width).is_some()
        };
        (0..10).map(on_cut).filter(is_blocked).count() <= 6
    };
    if is_clear_at(0.02 * width) {
        Beyond::Nothing
    } else if is_clear_at(SILL * cut.width()) {
        Beyond::Sill
    } else {
        Beyond::Obstacle
    }
}
