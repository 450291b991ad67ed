//! The tracks that are on offer, each with what its picture needs.

use glam::Vec3;
use switchback_content::{Files, TrackFile, load_track, track_names};
use switchback_track::{Surface, Track};

pub struct Venue {
    pub track: Track,
    /// Points along its road, about its middle, in units of its size.
    pub ribbon: Vec<(Vec3, Option<Surface>)>,
}

impl Venue {
    pub fn new(track: Track) -> Self {
        let (road, (least, most)) = (track.road(), track.road().bounds());
        let (middle, size) = (
            least.midpoint(most).with_y(least.y),
            (most - least).max_element(),
        );
        let point = |distance| {
            let station = road.at(distance);
            (
                (station.position - middle) / size,
                Some(station.surface).filter(|_| !station.gap),
            )
        };
        Self {
            ribbon: road.distances(road.length() / 170.0).map(point).collect(),
            track,
        }
    }

    /// The built-in ones, and then the player's own that can be raced.
    pub fn all(files: &dyn Files) -> Vec<Self> {
        let built_in = track_names()
            .into_iter()
            .filter_map(|name| load_track(files, name).ok());
        let own = |file: TrackFile| {
            Some(
                Track::new(file.open(files).ok()?.saved?)
                    .ok()?
                    .or_named(file.name().trim_end_matches(".toml")),
            )
        };
        built_in
            .chain(TrackFile::all(files).into_iter().filter_map(own))
            .map(Self::new)
            .collect()
    }
}
