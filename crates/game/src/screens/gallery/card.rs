//! A published track's picture, with its maker, its length and its likes.

use crate::i18n::{format, names};
use crate::ui::Canvas;
use crate::ui::picture::{TrackPreview, picture};
use crate::ui::style::{GLASS, INK, MIST, WHITE};
use eframe::egui::{Align2, Rect, vec2};
use switchback_net::api::Listing;
use switchback_track::Code;

/// The height of the line under its name.
const CAPTION: f32 = 24.0;

pub struct Card {
    pub listing: Listing,
    /// There is none until its road has been built, and then none if it is too new for this release.
    preview: Option<Option<TrackPreview>>,
}

/// The picture of the track in a code, under the name that the gallery has for it.
pub fn preview(code: &str, name: &str) -> Option<TrackPreview> {
    let Ok(Code::Track(track)) = code.parse() else {
        return None;
    };
    let mut preview = TrackPreview::new(track);
    preview.name = names::strangers(name);
    Some(preview)
}

impl Card {
    pub fn new(listing: Listing) -> Self {
        Self {
            listing,
            preview: None,
        }
    }

    /// Builds its road, and returns whether that was still to do.
    pub fn build(&mut self) -> bool {
        let is_new = self.preview.is_none();
        self.preview
            .get_or_insert_with(|| preview(&self.listing.code, &self.listing.name));
        is_new
    }

    fn caption(&self) -> String {
        let Listing {
            maker,
            length,
            likes,
            ..
        } = &self.listing;
        t!(
            "gallery-caption",
            maker = names::strangers(&maker.name),
            length = format::kilometres(f64::from(*length), 1),
            likes = *likes
        )
    }

    pub fn label(&self) -> String {
        t!(
            "menu-value",
            caption = names::strangers(&self.listing.name),
            value = self.caption()
        )
    }

    pub fn draw(&self, canvas: &Canvas, place: Rect) {
        let (top, line) = place.split_top_bottom_at_y(place.bottom() - CAPTION);
        match self.preview.as_ref().and_then(Option::as_ref) {
            Some(preview) => picture(canvas, top, preview),
            None => {
                canvas.block(top, GLASS);
                canvas.fitted(
                    top.center(),
                    Align2::CENTER_CENTER,
                    &names::strangers(&self.listing.name),
                    17.0,
                    top.width() - 14.0,
                    WHITE,
                );
            }
        }
        canvas.block(line, INK);
        canvas.fitted(
            line.center() - vec2(0.0, 2.0),
            Align2::CENTER_CENTER,
            &self.caption(),
            15.0,
            line.width() - 12.0,
            MIST,
        );
    }
}
