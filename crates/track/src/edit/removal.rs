//! Taking things out of a layout.

use super::Review;
use crate::{Layout, Part};

/// Takes out a side road with its hazards, or a hazard, a prop or a hill. `None` if there is no such
/// thing.
pub(super) fn remove(layout: &mut Layout, review: &Review, part: Part) -> Option<()> {
    fn take<T>(list: &mut Vec<T>, index: usize) -> Option<()> {
        (index < list.len()).then(|| drop(list.remove(index)))
    }
    match part {
        Part::SideRoad(index) | Part::SidePoint(index, _) => {
            let guards = review
                .side(index)?
                .road()
                .map_or(&[][..], |road| road.hazards());
            let mut sources = 0..;
            layout.hazards.retain(|_| {
                sources
                    .next()
                    .is_some_and(|source| guards.iter().all(|guard| guard.index != source))
            });
            take(&mut layout.side_roads, index)
        }
        Part::Hazard(index) => take(&mut layout.hazards, index),
        Part::Prop(index) => take(&mut layout.props, index),
        Part::Hill(index) => take(&mut layout.hills, index),
        Part::Point(_) => None,
    }
}
