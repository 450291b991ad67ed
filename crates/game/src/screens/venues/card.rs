//! One track among those to pick from, with the player's medal, their times and the next target.

use crate::i18n::{self, format};
use crate::ui::Canvas;
use crate::ui::hud::trial;
use crate::ui::picture::{TrackPreview, picture};
use crate::ui::style::{GLASS, WHITE, YELLOW};
use eframe::egui::{Align2, Rect, vec2};
use std::collections::BTreeMap;
use switchback_content::saves::BestTime;
use switchback_content::{Medal, Medals};

/// A track, and what the player has won on it.
pub struct Venue {
    pub preview: TrackPreview,
    pub medal: Option<Medal>,
    /// By the number of laps.
    pub best_times: BTreeMap<u32, BestTime>,
    /// Its medals' times, once they have been worked out.
    pub medals: Option<Medals>,
}

impl Venue {
    /// The medal to go for next, with its time if that is known.
    fn target(&self, laps: u32) -> Option<String> {
        let next = Medal::ALL
            .into_iter()
            .rfind(|&medal| self.medal.is_none_or(|own| medal < own))?;
        let laps = if self.preview.track.road().is_closed() {
            laps
        } else {
            1
        };
        let time = self
            .medals
            .and_then(|medals| medals.times(laps).into_iter().find(|own| own.0 == next));
        let medal = i18n::term("medal", next.name());
        Some(time.map_or_else(
            || t!("target-medal", medal = &medal),
            |(_, time)| t!("target-time", medal = &medal, time = format::clock(time)),
        ))
    }

    /// Draws its picture, with as many best times as fit. That for `laps` comes first, and stands out. In a mode that
    /// `has_medals`, the target comes next.
    pub fn draw(&self, canvas: &Canvas, place: Rect, laps: u32, has_medals: bool) {
        picture(canvas, place, &self.preview);
        if let Some(medal) = self.medal {
            trial::badge(canvas, place.right_top() + vec2(-20.0, 20.0), medal);
        }
        let mut times = Vec::from_iter(&self.best_times);
        times.sort_by_key(|(own, _)| **own != laps);
        let room = ((place.height() - 30.0) / 22.0) as u8;
        let mut lines = Vec::from_iter(times.into_iter().map(|(&own, time)| {
            let text = t!("best-time", laps = own, time = format::clock(time.seconds));
            let text = if time.is_older {
                t!("under-older-rules", record = text)
            } else {
                text
            };
            (
                t!("best-time-on", name = &self.preview.name, time = &text),
                text,
                if own == laps { YELLOW } else { WHITE },
            )
        }));
        if let Some(target) = self.target(laps).filter(|_| has_medals) {
            let label = t!("menu-value", caption = &self.preview.name, value = &target);
            lines.insert(lines.len().min(1), (label, target, WHITE));
        }
        for (line, (label, text, color)) in (0..room).zip(lines) {
            let width = canvas.measure(&text, 15.0).min(place.width() - 52.0);
            let plate = Rect::from_min_size(
                place.min + vec2(0.0, 22.0 * f32::from(line)),
                vec2(width + 10.0, 22.0),
            );
            canvas.block(plate, GLASS);

            canvas.fitted(
                plate.center(),
                Align2::CENTER_CENTER,
                &text,
                15.0,
                width,
                color,
            );
            canvas.label(plate, &label);
        }
    }
}
