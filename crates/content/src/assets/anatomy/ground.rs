//! Tells a car from the shadow plane, floor or turntable that it was modelled on.

use super::{Island, enclosing};
use switchback_model::Alpha;
use switchback_model::glam::Vec3Swizzles;

const NAMES: [&str; 6] = [
    "shadow",
    "ground",
    "floor",
    "plane",
    "turntable",
    "platform",
];

/// Removes what a car stands on, and returns whether there was any.
pub(crate) fn take_ground(islands: &mut Vec<Island>) -> bool {
    let had_backdrop = take_backdrop(islands);
    let is_slab = |island: &Island| island.size().y < 0.06 * island.size().xz().min_element();
    let others = islands.iter().filter(|island| !is_slab(island));
    let Some((least, greatest)) = enclosing(others.map(|island| island.bounds)) else {
        return false;
    };
    let (size, before) = ((greatest - least).xz(), islands.len());
    islands.retain(|island| {
        let is_under = is_slab(island) && island.bounds.1.y < least.y + 0.01 * size.max_element();
        let is_wider = island.size().xz().cmpgt(1.02 * size).any();
        let is_shadow = island.names.starts(&NAMES)
            || island
                .parts
                .iter()
                .all(|part| part.material.alpha != Alpha::Opaque);
        !(is_under
            && island.size().xz().element_product() > 0.4 * size.element_product()
            && (is_wider || is_shadow))
    });
    had_backdrop || islands.len() < before
}

/// Removes a studio's floor that curves up into a wall: something far wider than all else, which
/// stands on it.
fn take_backdrop(islands: &mut Vec<Island>) -> bool {
    let footprint = |index: &usize| islands[*index].size().xz().element_product();
    let widest = (0..islands.len()).max_by(|a, b| footprint(a).total_cmp(&footprint(b)));
    let backdrop = widest.filter(|&widest| {
        let others = (0..islands.len()).filter(|&index| index != widest);
        let own = &islands[widest];
        enclosing(others.map(|index| islands[index].bounds)).is_some_and(|(least, greatest)| {
            let size = greatest - least;
            own.size().xz().cmpgt(1.5 * size.xz()).all()
                && (least.y - own.bounds.0.y).abs() < 0.01 * size.max_element()
        })
    });
    backdrop.map(|index| islands.remove(index)).is_some()
}
