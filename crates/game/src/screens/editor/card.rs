//! A track in the list, as a card with its map.

use crate::i18n::{errors, format, names};
use crate::ui::Canvas;
use crate::ui::style::{GLASS, INK, MIST, RED, WHITE, YELLOW};
use eframe::egui::{Align2, Rect, vec2};
use glam::{Vec2, Vec3Swizzles};
use std::cell::OnceCell;
use switchback_content::saves::TrackFile;
use switchback_content::{Files, all_track_names, load_track};
use switchback_track::Layout;
use switchback_track::edit::Review;

pub struct Card {
    /// `None` for a built-in track.
    pub file: Option<TrackFile>,
    /// As it was last edited, or why it cannot be read.
    pub layout: Result<Layout, String>,

    /// Its name, with a number if another card has that too.
    pub title: String,
    state: String,
    picture: OnceCell<Picture>,
}

struct Picture {
    /// The centre line in plan, about its own middle.
    line: Vec<Vec2>,
    caption: String,
}

impl Card {
    /// The user's own tracks, and then the built-in ones.
    pub fn all(files: &dyn Files) -> Vec<Self> {
        let card = |file, layout, state| Self {
            file,
            layout,
            title: String::new(),
            state,
            picture: OnceCell::new(),
        };
        let mut cards = Vec::new();
        for mut file in TrackFile::all(files) {
            match file.open(files) {
                Ok(versions) => {
                    let state = match (&versions.saved, &versions.draft) {
                        (_, None) => t!("saved"),
                        (None, _) => t!("track-draft"),
                        _ => t!("track-changed"),
                    };

                    cards.extend(
                        versions
                            .latest()
                            .map(|layout| card(Some(file), Ok(layout), state)),
                    );
                }
                Err(error) => cards.push(card(
                    Some(file),
                    Err(errors::content(&error)),
                    t!("track-unreadable"),
                )),
            }
        }
        let built_in = all_track_names()
            .into_iter()
            .filter_map(|name| load_track(files, name).ok());
        cards.extend(built_in.map(|track| card(None, Ok(track.layout().clone()), t!("built-in"))));
        let named: Vec<_> = cards
            .iter()
            .map(|card| (card.name(), card.file_name()))
            .collect();
        for (title, card) in names::distinct(&named).into_iter().zip(&mut cards) {
            card.title = title;
        }
        cards
    }

    pub fn file_name(&self) -> Option<&str> {
        self.file.as_ref()?.name()
    }

    fn name(&self) -> String {
        match &self.layout {
            Ok(layout) if !layout.name.is_empty() => names::name(&layout.name),
            _ => self.file_name().unwrap_or_default().to_owned(),
        }
    }

    /// The road is surveyed when the card is first seen.
    fn picture(&self) -> &Picture {
        self.picture.get_or_init(|| {
            let review = self.layout.clone().ok().map(Review::new);
            let Some((review, road)) = review
                .as_ref()
                .and_then(|review| Some((review, review.road()?)))
            else {
                return Picture {
                    line: Vec::new(),
                    caption: self.state.clone(),
                };
            };
            let middle = road.bounds().0.midpoint(road.bounds().1);
            let line = road
                .distances(road.length() / 160.0)
                .map(|distance| (road.at(distance).position - middle).xz());
            let size = match review.track() {
                Some(_) => format::kilometres(road.length(), 1),
                None => t!("track-needs-mending"),
            };
            Picture {
                line: line.collect(),
                caption: t!("track-caption", state = &self.state, size = size),
            }
        })
    }

    pub fn draw(&self, canvas: &Canvas, place: Rect, is_picked: bool) {
        let (fill, ink, faint) = if is_picked {
            (YELLOW, INK, INK)
        } else {
            (GLASS, WHITE, MIST)
        };
        canvas.plate(if is_picked { place.expand(3.0) } else { place }, fill);
        let Picture { line, caption } = self.picture();
        let reach = line
            .iter()
            .fold(Vec2::ONE, |reach, point| reach.max(point.abs()));
        let (centre, scale) = (
            place.center() + vec2(4.0, -26.0),
            (72.0 / reach.x).min(52.0 / reach.y),
        );
        canvas.line(
            line.iter()
                .map(|point| centre + vec2(point.x, point.y) * scale),
            4.5,
            ink,
        );
        if self.layout.is_err() {
            canvas.shout(centre, Align2::CENTER_CENTER, "!", 70.0, RED);
        }
        canvas.fitted(
            place.center_bottom() - vec2(9.0, 42.0),
            Align2::CENTER_CENTER,
            &self.title,
            21.0,
            166.0,
            ink,
        );
        canvas.fitted(
            place.center_bottom() - vec2(12.0, 17.0),
            Align2::CENTER_CENTER,
            caption,
            14.0,
            166.0,
            faint,
        );
    }
}
