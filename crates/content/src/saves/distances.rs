//! How far the player has got alone in Survival.

use super::records::Record;
use crate::{ContentError, Files};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use switchback_sim::PHYSICS_VERSION;

/// The name under which the built-in pieces have their record.
pub const BUILT_IN_SET: &str = "Built in";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Distances {
    /// What was stored before records had a version of the rules.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    distance: BySet,
    /// By the version of the rules.
    rules: BTreeMap<String, BySet>,
}

/// Metres, by the name of the set.
type BySet = BTreeMap<String, u32>;

/// Keeps a distance if it is the longest yet, and returns the record as it was before.
fn offer(distances: &mut BySet, set: &str, metres: u32) -> Option<u32> {
    let best = distances.get(set).copied();
    distances.insert(set.to_owned(), metres.max(best.unwrap_or(0)));
    best
}

impl Distances {
    /// Each record: its version of the rules if it has one, its set, and its metres.
    fn all(&self) -> impl Iterator<Item = (Option<&String>, &String, u32)> {
        let tables = self.rules.iter().map(|(rules, table)| (Some(rules), table));
        let tables = tables.chain([(None, &self.distance)]);
        tables
            .flat_map(|(rules, table)| table.iter().map(move |(set, &metres)| (rules, set, metres)))
    }

    fn under(&mut self, rules: Option<&String>) -> &mut BySet {
        match rules {
            Some(rules) => self.rules.entry(rules.clone()).or_default(),
            None => &mut self.distance,
        }
    }
}

/// Keeps a distance if it is the longest yet on a set of pieces under today's rules.
/// Returns the record as it was before. A file that cannot be read is left as it is.
pub fn offer_distance(
    files: &dyn Files,
    set: &str,
    metres: u32,
) -> Result<Option<u32>, ContentError> {
    Distances::save(files, |records: &mut Distances| {
        offer(
            records.under(Some(&PHYSICS_VERSION.to_string())),
            set,
            metres,
        )
    })
}

/// The longest distance on a set of pieces under any rules but today's.
pub fn older_distance(files: &dyn Files, set: &str) -> Result<Option<u32>, ContentError> {
    let records = Distances::load(files)?;
    let today = PHYSICS_VERSION.to_string();
    let older = records
        .all()
        .filter(|record| record.0 != Some(&today) && record.1 == set);
    Ok(older.map(|record| record.2).max())
}

/// Gives a set that has been renamed the record that it had.
pub(super) fn follow_set(files: &dyn Files, old: &str, new: &str) -> Result<(), ContentError> {
    let records = Distances::load(files)?;
    if records.all().all(|record| record.1 != old) {
        return Ok(());
    }
    Distances::save(files, |stored: &mut Distances| {
        for (rules, _, metres) in records.all().filter(|record| record.1 == old) {
            offer(stored.under(rules), new, metres);
        }
    })
}

impl Record for Distances {
    const FILE: &str = "survival.toml";

    fn merge(&mut self, other: Self) {
        for (rules, set, metres) in other.all() {
            offer(self.under(rules), set, metres);
        }
    }
}
