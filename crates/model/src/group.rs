//! Gathers equal things in time that is linear in their number.

use indexmap::IndexMap;
use std::hash::Hash;

/// The things that have each key. Groups are in the order of their first thing.
pub(crate) fn group_by<T, K: Eq + Hash>(
    things: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<Vec<T>> {
    let (mut places, mut groups) = (IndexMap::new(), Vec::<Vec<T>>::new());
    for thing in things {
        let place = *places.entry(key(&thing)).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(thing);
    }
    groups
}
