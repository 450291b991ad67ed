//! A spatial hash of the pieces of a road, so that a new one is tested only against those near it.

use glam::{IVec3, Vec3};
use std::collections::BTreeMap;

/// Metres along each axis of a bucket.
const BUCKET: Vec3 = Vec3::new(96.0, 32.0, 96.0);

#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    buckets: BTreeMap<[i32; 3], Vec<usize>>,
    /// The box round all the pieces, if there are any.
    pub bounds: Option<(Vec3, Vec3)>,
    /// How many pieces there are. They are the first of their road.
    pub count: usize,
}

impl Grid {
    /// Adds the next piece, by its box.
    pub fn push(&mut self, (least, greatest): (Vec3, Vec3)) {
        for key in keys((least, greatest)) {
            self.buckets.entry(key).or_default().push(self.count);
        }
        let (a, b) = self.bounds.unwrap_or((least, greatest));
        self.bounds = Some((a.min(least), b.max(greatest)));
        self.count += 1;
    }

    /// The index of each piece that may touch a box.
    pub fn near(&self, bounds: (Vec3, Vec3)) -> Vec<usize> {
        let buckets = keys(bounds).filter_map(|key| self.buckets.get(&key));
        let mut near: Vec<usize> = buckets.flatten().copied().collect();
        near.sort_unstable();
        near.dedup();
        near
    }
}

fn keys((least, greatest): (Vec3, Vec3)) -> impl Iterator<Item = [i32; 3]> {
    let [from, to]: [IVec3; 2] =
        [least, greatest].map(|corner| (corner / BUCKET).floor().as_ivec3());
    let columns = (from.x..=to.x).flat_map(move |x| (from.z..=to.z).map(move |z| (x, z)));
    columns.flat_map(move |(x, z)| (from.y..=to.y).map(move |y| [x, y, z]))
}
