//! Rounds a corner that is drawn square, as those of city tiles are.
//!
//! The middle of such a road turns more tightly than half its width, so a ribbon along it would fold
//! over itself on the inside.

use super::rails::{Rung, spaced};
use glam::Vec3;

/// Metres between rungs while a corner is rounded.
const STEP: f32 = 0.5;
/// The distance from the middle of the road, in radii of its turn, past which a ribbon is folded.
pub(super) const FOLDED: f32 = 1.4;
const ROUNDS: usize = 60;
const SWEEPS: usize = 40;

/// The rungs of a strip, with each folded corner opened until its inner edge is about a point.
pub(super) fn filleted(rungs: Vec<Rung>) -> Vec<Rung> {
    let width = |rung: &Rung| rung.left.distance(rung.right);
    let most = width(&rungs[0]).max(width(&rungs[rungs.len() - 1]));
    let fold = |trio: &[Rung]| {
        let [a, b, c] = [0, 1, 2].map(|index| trio[index].middle());
        let across = (trio[1].left - trio[1].right).normalize_or_zero();
        let turn = (c - b).normalize_or_zero() - (b - a).normalize_or_zero();
        turn.dot(across).abs() / a.distance(c) * width(&trio[1]).min(most)
    };
    let mut own = spaced(&rungs, STEP);
    if own.len() < 8 || !own.windows(3).any(|trio| fold(trio) > FOLDED) {
        return rungs;
    }
    for _ in 0..ROUNDS {
        let inner = 2..own.len() - 2;
        for index in (0..SWEEPS).flat_map(|_| inner.clone()) {
            let trio = &own[index - 1..=index + 1];
            let excess = (1.0 - 1.0 / fold(trio)).max(0.0);
            let shift = (trio[0].middle().midpoint(trio[2].middle()) - trio[1].middle()) * excess;
            own[index].left += shift;
            own[index].right += shift;
        }
        own = spaced(&own, STEP);
        for index in 1..own.len() - 1 {
            let forward = own[index + 1].middle() - own[index - 1].middle();
            let (rung, middle) = (own[index], own[index].middle());
            let across = (rung.left - rung.right).reject_from(forward);
            let half = across.normalize_or(Vec3::X) * width(&rung).min(most) / 2.0;
            (own[index].left, own[index].right) = (middle + half, middle - half);
        }
    }
    own
}
