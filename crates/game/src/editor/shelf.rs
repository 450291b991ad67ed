//! The tracks that the editor can open: the user's own, and then the built-in ones.

use glam::{Vec2, Vec3Swizzles};
use std::cell::OnceCell;
use switchback_content::{Files, TrackFile, load_track, track_names};
use switchback_track::Layout;
use switchback_track::edit::Review;

pub struct Card {
    /// `None` for a built-in track.
    pub file: Option<TrackFile>,
    /// As it was last edited, or why it cannot be read.
    pub layout: Result<Layout, String>,
    state: &'static str,
    picture: OnceCell<(Vec<Vec2>, String)>,
}

#[derive(Default)]
pub struct Shelf {
    pub cards: Vec<Card>,
    pub picked: usize,
}

impl Shelf {
    /// With a file's card picked, if it has one.
    pub fn new(files: &dyn Files, picked: Option<&TrackFile>) -> Self {
        let card = |file, layout, state| Card {
            file,
            layout,
            state,
            picture: OnceCell::new(),
        };
        let own = TrackFile::all(files)
            .into_iter()
            .map(|file| match file.open(files) {
                Ok(shelved) => {
                    let state = match (&shelved.saved, &shelved.draft) {
                        (_, None) => "Saved",
                        (None, _) => "Draft",
                        _ => "Changed",
                    };
                    card(
                        Some(file),
                        shelved.draft.or(shelved.saved).ok_or(String::new()),
                        state,
                    )
                }
                Err(error) => card(Some(file), Err(error.to_string()), "Cannot be read"),
            });
        let built_in = track_names()
            .into_iter()
            .filter_map(|name| load_track(files, name).ok());
        let cards: Vec<Card> = own
            .chain(built_in.map(|track| card(None, Ok(track.layout().clone()), "Built in")))
            .collect();
        let name = picked.map(TrackFile::name);
        let picked = cards
            .iter()
            .position(|card| name.is_some() && card.file.as_ref().map(TrackFile::name) == name);
        Self {
            cards,
            picked: picked.unwrap_or(0),
        }
    }
}

impl Card {
    pub fn name(&self) -> &str {
        let own = self
            .layout
            .as_ref()
            .ok()
            .map(|layout| layout.name.as_str())
            .filter(|name| !name.is_empty());
        own.or(self.file.as_ref().map(TrackFile::name))
            .unwrap_or_default()
    }

    /// Its centre line in plan, about its own middle, and a few words on it. It is surveyed when first seen.
    pub fn picture(&self) -> &(Vec<Vec2>, String) {
        self.picture.get_or_init(|| {
            let review = self.layout.clone().ok().map(Review::new);
            let Some((review, road)) = review
                .as_ref()
                .and_then(|review| Some((review, review.road()?)))
            else {
                return (Vec::new(), self.state.to_owned());
            };
            let middle = road.bounds().0.midpoint(road.bounds().1);
            let line = road
                .distances(road.length() / 160.0)
                .map(|distance| (road.at(distance).position - middle).xz());
            let size = review.track().map_or("needs mending".to_owned(), |_| {
                format!("{:.1} km", road.length() / 1000.0)
            });
            (line.collect(), format!("{}, {size}", self.state))
        })
    }
}
