//! The road of a model, as the vertices of its two edges.

use super::PieceError;
use super::candidate::{Candidate, candidates};
use super::facets::{self, Triangle};
use super::outline::{Cut, Outline, STEEP, Slopes};
use glam::{Vec3, Vec3Swizzles};

/// The fraction of the likeliest surface's score past which another puts it in doubt.
const CLOSE_SECOND: f32 = 0.5;

/// Road with no gap, in the model's units.
#[derive(Clone)]
pub(super) struct Strip {
    /// The vertices of the left and the right edge, in the order of travel.
    pub edges: [Vec<Vec3>; 2],
    /// Whether the entry and the exit are on a steep surface.
    pub steep: [bool; 2],
}

/// A model's road.
pub(super) struct Found {
    /// Its strips in order, with a gap to jump between each and the next.
    pub strips: Vec<Strip>,
    /// The corners of other places where it could as well have ended.
    pub other_ends: Vec<[Vec3; 2]>,
}

impl Strip {
    /// The left and the right corner of the entry, for 0, or of the exit, for 1.
    pub fn corners(&self, end: usize) -> [Vec3; 2] {
        self.edges
            .each_ref()
            .map(|edge| edge[end * (edge.len() - 1)])
    }

    pub fn middle(&self, end: usize) -> Vec3 {
        self.corners(end)[0].midpoint(self.corners(end)[1])
    }

    pub fn width(&self, end: usize) -> f32 {
        self.corners(end)[0].distance(self.corners(end)[1])
    }

    /// The level direction of travel, square to an end.
    pub fn heading(&self, end: usize) -> Vec3 {
        (self.corners(end)[0] - self.corners(end)[1])
            .cross(Vec3::Y)
            .normalize_or(Vec3::Z)
    }

    fn reversed(&self) -> Self {
        Self {
            edges: [1, 0].map(|side| self.edges[side].iter().rev().copied().collect()),
            steep: [self.steep[1], self.steep[0]],
        }
    }

    fn between(outline: &Outline, entry: &Cut, exit: &Cut) -> Self {
        let mut left = outline.chain(exit.to, entry.from);
        left.reverse();
        Self {
            edges: [left, outline.chain(entry.to, exit.from)],
            steep: [entry, exit].map(|cut| cut.up.y <= STEEP),
        }
    }
}

impl Candidate {
    /// The candidate's road, starting from the end that is nearer to `near`.
    pub fn strip(&self, near: Vec3) -> Option<Strip> {
        let mut ends = self.ends()?;
        ends.sort_by(|a, b| {
            a.middle()
                .distance(near)
                .total_cmp(&b.middle().distance(near))
        });
        Some(Strip::between(&self.outline, &ends[0], &ends[1]))
    }
}

/// The surfaces that might be a model's road, the likeliest first. Steep ends are looked for only
/// where the gentle ones are not those of a road.
pub(super) fn surfaces(facets: &[Triangle]) -> Vec<Candidate> {
    let ends = |candidates: &[Candidate]| candidates.first()?.ends();
    let is_even = |[a, b]: [Cut; 2]| a.width().min(b.width()) > 0.9 * a.width().max(b.width());
    let gentle = candidates(facets, Slopes::Gentle);
    if ends(&gentle).is_some_and(|[a, b]| !a.touches(&b) || is_even([a, b])) {
        return gentle;
    }
    let any = candidates(facets, Slopes::Any);
    if ends(&any).is_some_and(|[a, b]| !a.touches(&b) && is_even([a, b])) {
        any
    } else {
        gentle
    }
}

/// The road on the first of `candidates`, or between the ends that are marked.
pub(super) fn road(
    facets: &[Triangle],
    candidates: &[Candidate],
    hints: [Option<Vec3>; 2],
) -> Result<Found, PieceError> {
    let best = candidates.first().ok_or(PieceError::NoRoad)?;
    if let [Some(entry), Some(exit)] = hints {
        let mut strips = find(facets, candidates, entry).unwrap_or_default();
        let is_at = |strip: &Strip, end: usize, hint: Vec3| {
            strip.middle(end).distance(hint) < 0.25 * strip.width(end)
        };
        if !matches!((strips.first(), strips.last()), (Some(a), Some(b)) if is_at(a, 0, entry) && is_at(b, 1, exit))
        {
            strips = vec![hinted(candidates, best, [entry, exit])];
        }
        return Ok(Found {
            strips,
            other_ends: Vec::new(),
        });
    }
    let near = hints[0].or(hints[1]).unwrap_or_default();
    let mut strips = find(facets, candidates, near)?;
    let starts_steep = strips[0].steep[0] && !strips[strips.len() - 1].steep[1];
    if hints[1].is_some() || hints[0].is_none() && starts_steep {
        strips = turned_round(&strips);
    }
    Ok(Found {
        other_ends: other_ends(candidates, &strips),
        strips,
    })
}

/// The ends that the likeliest road was preferred to with little reason: those of a side road, the
/// sides of a square, and those of another surface that is nearly as like a road.
fn other_ends(candidates: &[Candidate], strips: &[Strip]) -> Vec<[Vec3; 2]> {
    let best = &candidates[0];
    let Some(ends) = best.ends() else {
        return Vec::new();
    };
    let is_way = |cut: &Cut| {
        let ratio = cut.width() / ends[0].width();
        if ends.iter().any(|end| end.touches(cut)) {
            (0.9..1.1).contains(&ratio)
        } else {
            ratio > 0.3
        }
    };
    let rivals = candidates
        .iter()
        .filter(|other| other.score() > CLOSE_SECOND * best.score() && !other.overlaps(best));
    let is_taken = |cut: &Cut| {
        let is_at =
            |strip: &Strip, end| strip.middle(end).distance(cut.middle()) < 0.1 * cut.width();
        strips
            .iter()
            .any(|strip| is_at(strip, 0) || is_at(strip, 1))
    };
    let others = best.open_cuts().into_iter().filter(is_way);
    others
        .chain(rivals.filter_map(Candidate::ends).take(1).flatten())
        .filter(|cut| !is_taken(cut))
        .map(|cut| cut.corners)
        .collect()
}

fn turned_round(strips: &[Strip]) -> Vec<Strip> {
    strips.iter().rev().map(Strip::reversed).collect()
}

fn find(
    facets: &[Triangle],
    candidates: &[Candidate],
    near: Vec3,
) -> Result<Vec<Strip>, PieceError> {
    let best = &candidates[0];
    let (least, greatest) = facets::bounds(facets.iter().flat_map(|facet| facet.corners));
    let footprint = (greatest - least).xz().element_product();
    let is_large = best.area > 0.02 * footprint.max(facets.iter().map(|facet| facet.area).sum());
    let strip = match (is_large, best.ways_out()) {
        (true, 2) => best.strip(near).ok_or(PieceError::NoRoad)?,
        (true, directions @ 1..) => return Err(PieceError::Ends(directions)),
        _ => return Err(PieceError::NoRoad),
    };
    // The top of a fence or a wall looks like a strip too, but is high above the model's foot.
    if strip.middle(0).y.min(strip.middle(1).y) - least.y > 3.0 * strip.width(0) {
        return Err(PieceError::NoRoad);
    }

    let mut used = best.patch.clone();
    let mut strips = vec![strip];
    for _ in 0..2 {
        while let Some((candidate, next)) = candidates
            .iter()
            .filter(|other| {
                !other
                    .patch
                    .iter()
                    .any(|facet| used.binary_search(facet).is_ok())
            })
            .find_map(|other| Some((other, landing(&strips[strips.len() - 1], other)?)))
        {
            used.extend(&candidate.patch);
            used.sort_unstable();
            strips.push(next);
        }
        strips = turned_round(&strips);
    }
    let is_backwards =
        strips[0].middle(0).distance(near) > strips[strips.len() - 1].middle(1).distance(near);
    Ok(if is_backwards {
        turned_round(&strips)
    } else {
        strips
    })
}

/// A candidate's road, if it starts straight ahead of where a strip ends.
fn landing(strip: &Strip, candidate: &Candidate) -> Option<Strip> {
    let (next, width) = (candidate.strip(strip.middle(1))?, strip.width(1));
    let flight = next.middle(0) - strip.middle(1);
    let ahead = flight.dot(strip.heading(1));
    let is_in_line = next.heading(0).dot(strip.heading(1)) > 0.9
        && (flight.with_y(0.0) - strip.heading(1) * ahead).length() < 0.3 * width;
    (is_in_line
        && !(strip.steep[1] || next.steep[0])
        && (0.0..6.0 * width).contains(&ahead)
        && (0.7..2.0).contains(&(next.width(0) / width)))
    .then_some(next)
}

/// The road between two given points: along the edges of a plain strip whose ends they are on, and
/// otherwise an arc between them, as across a junction.
fn hinted(candidates: &[Candidate], best: &Candidate, hints: [Vec3; 2]) -> Strip {
    let cut_at = |candidate: &Candidate, hint: Vec3| {
        candidate
            .cuts
            .iter()
            .copied()
            .find(|cut| cut.middle().distance(hint) < 0.25 * cut.width())
    };
    let both = |candidate: &Candidate| {
        Some([cut_at(candidate, hints[0])?, cut_at(candidate, hints[1])?])
            .filter(|[a, b]| a.from != b.from)
    };
    let plain = candidates
        .iter()
        .filter(|candidate| candidate.ways_out() <= 2)
        .find_map(|candidate| Some((candidate, both(candidate)?)));
    if let Some((candidate, [entry, exit])) = plain.filter(|(_, [a, b])| !a.touches(b)) {
        return Strip::between(&candidate.outline, &entry, &exit);
    }

    let chord = hints[1] - hints[0];
    let cuts = hints.map(|hint| {
        candidates
            .iter()
            .find_map(|candidate| cut_at(candidate, hint))
    });
    let widths = cuts.iter().flatten().chain(&best.cuts).map(Cut::width);
    let width = widths.fold(best.area.sqrt(), f32::min);
    let [first, last] = [(0, -1.0), (1, 1.0)]
        .map(|(end, sign)| cuts[end].map_or(chord, |cut| cut.outwards() * sign * chord.length()));
    let edge = |side: f32| {
        (0..=16_u8)
            .map(|step| {
                let (point, along) = super::rails::hermite(
                    [hints[0], first, hints[1], last],
                    f32::from(step) / 16.0,
                );
                point + Vec3::Y.cross(along).normalize_or_zero() * side * width / 2.0
            })
            .collect()
    };
    Strip {
        edges: [edge(1.0), edge(-1.0)],
        steep: [false; 2],
    }
}
