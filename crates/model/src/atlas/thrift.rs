//! Keeps an atlas from holding many times the pixels that went into it.
//!
//! That happens when one texture has a tile for each material that tints it, and when one
//! material's normal map, say, gives the whole atlas a normal map.

use super::{Look, looks, material, note};
use crate::group::group_by;
use crate::report::Report;
use crate::{Color, Reason};
use indexmap::IndexSet;

/// Up to this many pixels, waste is not worth a draw call.
const SLIGHT: u64 = 256 * 256;

/// Whether an atlas that stores some pixels for so many of input wastes too much.
fn is_wasteful(stored: u64, input: u64) -> bool {
    stored > input + (input / 2).max(SLIGHT)
}

/// The pixels in the maps of some materials, counting each image once.
fn input(looks: &[Look]) -> u64 {
    let maps: IndexSet<_> = looks
        .iter()
        .flat_map(|look| material(look).textures())
        .collect();
    maps.iter().map(|map| map.pixel_count()).sum()
}

/// The pixels in the maps of some materials, if each has its own copy.
fn copied(looks: &[Look]) -> u64 {
    let maps = looks.iter().flat_map(|look| material(look).textures());
    maps.map(|map| map.pixel_count()).sum()
}

/// Where many materials tint one large texture, moves their colours into their vertices.
pub(super) fn tint_by_vertex(all: Vec<Look>) -> Vec<Look> {
    let mut uses = Vec::new();
    for mut sharers in group_by(all, |look| material(look).texture.clone()) {
        let first = material(&sharers[0]);
        let is_tinted = sharers
            .iter()
            .any(|look| material(look).color != first.color);
        if is_tinted && first.texture.is_some() && is_wasteful(copied(&sharers), input(&sharers)) {
            for own in sharers.iter_mut().flatten() {
                let tint = std::mem::replace(&mut own.part.material.color, Color::WHITE);
                own.part
                    .mesh
                    .vertices
                    .iter_mut()
                    .for_each(|vertex| vertex.color.0 *= tint.0);
            }
        }
        uses.extend(sharers.into_iter().flatten());
    }
    looks(uses)
}

/// Leaves out the materials that share a map, if their copies of it would be too many.
pub(super) fn without_repeats<'a>(group: Vec<Look<'a>>, report: &mut Report) -> Vec<Look<'a>> {
    if !is_wasteful(copied(&group), input(&group)) {
        return group;
    }
    let largest = |look: &Look| {
        material(look)
            .textures()
            .max_by_key(|map| map.pixel_count())
            .cloned()
    };
    let mut kept = Vec::new();
    for sharers in group_by(group, largest) {
        if is_wasteful(copied(&sharers), input(&sharers)) {
            sharers
                .iter()
                .for_each(|look| note(report, look, &Reason::Shared));
        } else {
            kept.extend(sharers);
        }
    }
    kept
}

/// One group for each set of kinds of map, if a single atlas for them all would waste too much.
pub(super) fn split_by_maps<'a>(group: Vec<Look<'a>>, report: &mut Report) -> Vec<Vec<Look<'a>>> {
    let sizes = |look: &Look| {
        material(look)
            .maps()
            .map(|map| map.as_ref().map_or(0, |map| map.pixel_count()))
    };
    let tile = |look: &Look| sizes(look).into_iter().max().unwrap_or(0);
    // All of a page's maps have one layout, and each is as fine as its finest tile needs.
    let fineness = |layer: usize| {
        group
            .iter()
            .map(|look| sizes(look)[layer] as f64 / tile(look).max(1) as f64)
            .fold(0.0, f64::max)
    };
    let stored = group.iter().map(tile).sum::<u64>() as f64 * (0..5).map(fineness).sum::<f64>();
    if !is_wasteful(stored as u64, copied(&group)) {
        return vec![group];
    }
    let kinds = |look: &Look| sizes(look).map(|size| 4 * size > tile(look))[1..].to_vec();
    let mut groups = group_by(group, kinds);
    groups.sort_by_key(|group| kinds(&group[0]).into_iter().filter(|&has| has).count());
    groups
        .iter()
        .skip(1)
        .flatten()
        .for_each(|look| note(report, look, &Reason::Maps));
    groups
}
