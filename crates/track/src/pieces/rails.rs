//! Turns the faceted edges of a road into smooth rails, with a rung between them every metre.

use super::fillet::filleted;
use super::strip::Strip;
use glam::{Vec3, Vec3Swizzles};

/// Metres between points while the rails are being worked on.
const FINE: f32 = 0.25;
/// Radians within which an end is taken to be level.
const LEVEL: f32 = 0.06;

/// A line across the road, from its left edge to its right.
#[derive(Clone, Copy)]
pub(super) struct Rung {
    pub left: Vec3,
    pub right: Vec3,
    /// Whether there is no road from this rung to the next.
    pub gap: bool,
}

impl Rung {
    pub fn middle(&self) -> Vec3 {
        self.left.midpoint(self.right)
    }

    fn lerp(&self, next: &Self, fraction: f32) -> Self {
        Self {
            left: self.left.lerp(next.left, fraction),
            right: self.right.lerp(next.right, fraction),
            gap: self.gap,
        }
    }
}

/// The point and the velocity at `t` of the cubic with a given start, velocity, end and velocity.
pub(super) fn hermite([from, first, to, last]: [Vec3; 4], t: f32) -> (Vec3, Vec3) {
    let (square, cube) = (
        3.0 * (to - from) - 2.0 * first - last,
        2.0 * (from - to) + first + last,
    );
    (
        from + (first + (square + cube * t) * t) * t,
        first + (2.0 * square + 3.0 * cube * t) * t,
    )
}

pub(super) fn length(points: impl Iterator<Item = Vec3> + Clone) -> f32 {
    points
        .clone()
        .zip(points.skip(1))
        .map(|(a, b)| a.distance(b))
        .sum()
}

/// Evenly spaced rungs, as near a metre apart as fits, and the road's tangent at its two ends.
pub(super) fn rungs(strips: &[Strip]) -> (Vec<Rung>, [Vec3; 2]) {
    let mut rungs: Vec<Rung> = Vec::new();
    let mut ends = [tangent(&strips[0], 0); 2];
    for strip in strips {
        let tangents = [0, 1].map(|end| tangent(strip, end));
        let next = smoothed(&spaced(&paired(strip), FINE), tangents, facet_length(strip));
        let next = filleted(next);
        if let Some(lip) = rungs.pop() {
            let span = lip.middle().distance(next[0].middle());
            let steps = (span / FINE).ceil().max(1.0);
            rungs.extend((0..steps as u32).map(|step| {
                let fly = |from, to| {
                    hermite(
                        [from, ends[1] * span, to, tangents[0] * span],
                        step as f32 / steps,
                    )
                    .0
                };
                Rung {
                    left: fly(lip.left, next[0].left),
                    right: fly(lip.right, next[0].right),
                    gap: span > 1.5,
                }
            }));
        }
        rungs.extend(next);
        ends[1] = tangents[1];
    }
    (spaced(&rungs, 1.0), ends)
}

/// The vertices of an edge, without those that lie on a straight line.
fn bends(edge: &[Vec3]) -> Vec<Vec3> {
    let mut kept: Vec<Vec3> = Vec::new();
    for &corner in edge {
        if matches!(kept[..], [.., a, b] if (b - a).normalize_or_zero().distance((corner - b).normalize_or_zero()) < 1e-3)
        {
            kept.pop();
        }
        kept.push(corner);
    }
    kept
}

/// The usual length of a facet where the road bends.
fn facet_length(strip: &Strip) -> f32 {
    let [left, right] = strip
        .edges
        .each_ref()
        .map(|edge| length(edge.iter().copied()));
    let mut lengths: Vec<f32> = bends(&strip.edges[usize::from(right > left)])
        .windows(2)
        .map(|pair| pair[0].distance(pair[1]))
        .collect();
    lengths.sort_by(f32::total_cmp);
    lengths
        .get(lengths.len().saturating_sub(1) / 2)
        .copied()
        .unwrap_or_default()
}

/// The direction of travel at an end. In plan it is square to the cut. A facet has the pitch of the
/// curve at its own middle, so the last two are carried on to the end itself.
fn tangent(strip: &Strip, end: usize) -> Vec3 {
    if strip.steep[end] {
        return steep_tangent(strip, end);
    }
    let pitch = |edge: &Vec<Vec3>| {
        let corners = bends_from(edge, end);
        let facet = |pair: &[Vec3]| {
            (
                libm::atan2f(pair[1].y - pair[0].y, pair[0].xz().distance(pair[1].xz())),
                pair[0].distance(pair[1]),
            )
        };
        let facets: Vec<(f32, f32)> = corners.windows(2).map(facet).collect();
        match facets[..] {
            [(first, a), (second, b), _, ..]
                if first.abs() > 0.005 && (0.4..2.5).contains(&(a / b)) =>
            {
                Some(first - (second - first) * a / (a + b))
            }
            _ => facets.first().map(|facet| facet.0),
        }
    };
    let pitches: Vec<f32> = strip.edges.iter().filter_map(pitch).collect();
    let inwards = pitches.iter().sum::<f32>() / pitches.len().max(1) as f32;
    let (rise, run) = libm::sincosf(if inwards.abs() < LEVEL {
        0.0
    } else {
        inwards * (1.0 - 2.0 * end as f32)
    });
    strip.heading(end) * run + Vec3::Y * rise
}

/// The bends of an edge, in order from one of its ends.
fn bends_from(edge: &[Vec3], end: usize) -> Vec<Vec3> {
    let mut corners = bends(edge);
    if end == 1 {
        corners.reverse();
    }
    corners
}

/// The direction of travel at an end that has no plan to speak of: it may be vertical, upside down
/// or on its side.
fn steep_tangent(strip: &Strip, end: usize) -> Vec3 {
    let inwards = |edge: &Vec<Vec3>| {
        let corners = bends_from(edge, end);
        let facet = |pair: &[Vec3]| (pair[1] - pair[0]).normalize_and_length();
        match corners.windows(2).map(facet).collect::<Vec<_>>()[..] {
            [(first, a), (second, b), _, ..] if (0.4..2.5).contains(&(a / b)) => {
                (first - (second - first) * a / (a + b)).normalize_or_zero()
            }
            [(first, _), ..] => first,
            [] => Vec3::ZERO,
        }
    };
    let [left, right] = strip.corners(end);
    let along = strip.edges.iter().map(inwards).sum::<Vec3>() * (1.0 - 2.0 * end as f32);
    let along = along.reject_from(left - right).normalize_or(Vec3::Z);
    if along.y.abs() < LEVEL {
        along.with_y(0.0).normalize()
    } else if along.xz().length() < LEVEL {
        Vec3::Y * along.y.signum()
    } else {
        along
    }
}

/// Pairs the strip's two edges into rungs, by walking up both and taking the step that keeps the
/// rung shorter.
fn paired(strip: &Strip) -> Vec<Rung> {
    let [left, right] = strip.edges.each_ref().map(|edge| {
        let alone: Vec<Rung> = edge
            .iter()
            .map(|&point| Rung {
                left: point,
                right: point,
                gap: false,
            })
            .collect();
        spaced(&alone, FINE)
            .iter()
            .map(Rung::middle)
            .collect::<Vec<_>>()
    });
    let (mut a, mut b) = (0, 0);
    let mut rungs = Vec::new();
    loop {
        rungs.push(Rung {
            left: left[a],
            right: right[b],
            gap: false,
        });
        let span = |a: usize, b: usize| Some((left.get(a)?.distance(*right.get(b)?), a, b));
        // Stepping on both sides at once is preferred, or a straight would be walked in a zigzag.
        let both = span(a + 1, b + 1).map(|(span, a, b)| (span - 1e-3, a, b));
        match [both, span(a + 1, b), span(a, b + 1)]
            .into_iter()
            .flatten()
            .min_by(|x, y| x.0.total_cmp(&y.0))
        {
            Some(step) => (a, b) = (step.1, step.2),
            None => return rungs,
        }
    }
}

/// Resamples rungs so that their middles are evenly spaced, about `step` apart.
pub(super) fn spaced(rungs: &[Rung], step: f32) -> Vec<Rung> {
    let total = length(rungs.iter().map(Rung::middle));
    let count = (total / step).round().max(1.0) as usize;
    let (mut spaced, mut passed) = (vec![rungs[0]], 0.0);
    for pair in rungs.windows(2) {
        let span = pair[0].middle().distance(pair[1].middle());
        while spaced.len() < count && total * spaced.len() as f32 / count as f32 <= passed + span {
            spaced.push(pair[0].lerp(
                &pair[1],
                (total * spaced.len() as f32 / count as f32 - passed) / span,
            ));
        }
        passed += span;
    }
    spaced.push(rungs[rungs.len() - 1]);
    spaced
}

/// Rounds off facets of a given length, and leaves the ends and their tangents as they are.
fn smoothed(rungs: &[Rung], tangents: [Vec3; 2], facet: f32) -> Vec<Rung> {
    let deviation = (0.6 * facet).clamp(2.0, 5.0) / FINE;
    let reach = ((3.0 * deviation) as usize).min(rungs.len() - 1) as isize;
    let weights: Vec<f32> = (-reach..=reach)
        .map(|step| libm::expf(-0.5 * (step * step) as f32 / (deviation * deviation)))
        .collect();
    let (total, last) = (weights.iter().sum::<f32>(), rungs.len() as isize - 1);

    // Beyond each end lies the rail's mirror image, which makes it leave along the tangent.
    let blur = |rail: &[Vec3]| -> Vec<Vec3> {
        let at = |index: isize| {
            let (end, inside) = if index < 0 {
                (0, -index)
            } else {
                (1, last - (last - index).abs())
            };
            let point = rail[inside as usize];
            let beyond = (rail[end * last as usize] - point).dot(tangents[end]);
            if index == inside {
                point
            } else {
                point + tangents[end] * 2.0 * beyond
            }
        };
        (0..=last)
            .map(|middle| {
                (middle - reach..)
                    .zip(&weights)
                    .map(|(index, weight)| (at(index) - at(middle)) * weight)
                    .sum::<Vec3>()
                    / total
                    + at(middle)
            })
            .collect()
    };
    let rail = |side: fn(&Rung) -> Vec3| -> Vec<Vec3> {
        // A blur pulls a bend inwards. Adding back what a second blur takes undoes that.
        let rough: Vec<Vec3> = rungs.iter().map(side).collect();
        let once = blur(&rough);
        let smooth: Vec<Vec3> = once
            .iter()
            .zip(blur(&once))
            .map(|(once, twice)| 2.0 * *once - twice)
            .collect();
        let [first, other] = [0, last as usize].map(|end| rough[end] - smooth[end]);
        let fraction = |index: usize| crate::smoothstep(0.0, last as f64, index as f64) as f32;
        smooth
            .iter()
            .enumerate()
            .map(|(index, point)| point + first.lerp(other, fraction(index)))
            .collect()
    };
    rail(|rung| rung.left)
        .into_iter()
        .zip(rail(|rung| rung.right))
        .map(|(left, right)| Rung {
            left,
            right,
            gap: false,
        })
        .collect()
}
