//! What is known of the roads that come with the game, without building them.

use super::road_key::RoadKey;
use super::tracks::{built_in_layout, stock_road_names};
use std::sync::LazyLock;
use switchback_track::{Layout, Track};

/// A built-in track, a classic layout, or a mirror image.
pub(crate) struct StockRoad {
    /// What [`load_track`](crate::load_track) knows it by.
    pub name: String,
    pub layout: Layout,
    pub key: RoadKey,
}

static ALL: LazyLock<Vec<StockRoad>> = LazyLock::new(|| {
    let read = |name: String| {
        let layout = built_in_layout(&name)?;
        Some(StockRoad {
            key: RoadKey::of_layout(&layout),
            name,
            layout,
        })
    };
    stock_road_names().into_iter().filter_map(read).collect()
});

impl StockRoad {
    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|road| road.name == name)
    }

    /// The one that a share code names. Links hold these keys, so a road that is reworked stays as a classic.
    pub fn with_key(key: u64) -> Option<&'static Self> {
        ALL.iter().find(|road| road.key.number() == key)
    }

    /// The one that a track is, down to its name and its scenery.
    pub fn of(track: &Track) -> Option<&'static Self> {
        Self::with_key(RoadKey::of_track(track).number())
            .filter(|road| road.track().as_ref() == Some(track))
    }

    pub fn track(&self) -> Option<Track> {
        Track::new(self.layout.clone()).ok()
    }
}

/// The title of the track that comes with the game under a name, such as `meadow`.
pub fn stock_track_title(name: &str) -> Option<&'static str> {
    StockRoad::named(name).map(|road| &*road.layout.name)
}

/// Whether a track is one that comes with the game: built in, classic or mirrored.
pub fn is_stock_track(track: &Track) -> bool {
    StockRoad::of(track).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_has_the_key_of_its_track_and_no_other_has() {
        assert_eq!(ALL.len(), 16 + 12 + 16);
        for road in StockRoad::all() {
            let track = crate::load_track(&crate::Memory::default(), &road.name).unwrap();
            assert_eq!(StockRoad::of(&track).map(|own| &own.name), Some(&road.name));
        }
    }
}
