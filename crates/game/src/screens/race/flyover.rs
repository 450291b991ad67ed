//! A look over the track, while its race waits on the grid.

use super::RaceScreen;
use crate::app::{Context, Interface, Next, Screen, Viewport, replace, stay, without_stall};
use crate::audio::{Soundscape, ambience};
use crate::i18n::{format, names};
use crate::input::Input;
use crate::ui::Canvas;
use crate::ui::letterbox::{self, BAR};
use crate::ui::style::{INK, WHITE, YELLOW};
use crate::view::camera::filmed;
use crate::view::stage::{Overlay, Subject};
use eframe::egui::{Align2, Rect, pos2, vec2};
use switchback_cinema::{Coverage, Flyover as Flight};

pub struct Skip;

pub struct Flyover {
    /// It is handed to the stack when the flight ends.
    race: Option<RaceScreen>,
    flight: Flight,
    time: f64,
}

impl Flyover {
    pub fn before(race: RaceScreen) -> Self {
        Self {
            flight: Flight::new(race.race().race().road()),
            race: Some(race),
            time: 0.0,
        }
    }

    #[cfg(test)]
    pub fn race(&self) -> &crate::view::race::PresentedRace {
        self.race.as_ref().unwrap().race()
    }

    fn end(&mut self) -> Next {
        self.race.take().map_or_else(stay, replace)
    }
}

impl Interface for Flyover {
    type Action = Skip;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Skip> {
        let is_skipped = letterbox::show(canvas, input, self.time);
        let entry = &self.race.as_ref()?.setup.entry;
        let (size, road) = (canvas.size(), entry.track.road());
        let length = format::kilometres(road.length(), 1);
        let about = if road.is_closed() {
            t!("flyover-laps", length = length, laps = entry.laps)
        } else {
            t!("flyover-open", length = length)
        };
        let name = names::venue(entry).to_uppercase();
        let left = 36.0 - 300.0 * (1.0 - 3.0 * self.time as f32).max(0.0);
        let width = canvas.measure(&name, 46.0).min(size.x - 130.0);
        let plate = Rect::from_min_size(pos2(left, size.y - BAR - 132.0), vec2(width + 50.0, 66.0));
        canvas.plate(plate, YELLOW);
        canvas.fitted(
            plate.center(),
            Align2::CENTER_CENTER,
            &name,
            46.0,
            width,
            INK,
        );
        canvas.shout(
            plate.left_bottom() + vec2(10.0, 8.0),
            Align2::LEFT_TOP,
            &about,
            24.0,
            WHITE,
        );
        is_skipped.then_some(Skip)
    }

    fn act(&mut self, _: &mut Context, _: Skip) -> Next {
        self.end()
    }
}

impl Screen for Flyover {
    fn update(&mut self, _: &mut Context, _: &mut Input, seconds: f64) -> Next {
        // A slow frame, as when the scenery is built, does not eat into it.
        self.time += without_stall(seconds);
        if self.time > Flight::SECONDS {
            self.end()
        } else {
            stay()
        }
    }

    fn viewports<'a>(&'a self, _: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        let Some(own) = self.race.as_ref().map(|race| race.race().own()) else {
            return Vec::new();
        };
        let coverage = Coverage::new(own.race().road(), own.land().map(|land| &land.terrain));
        let camera = filmed(self.flight.frame(coverage, self.time), aspect);
        let height = camera.eye.y - own.car().body().position.y;
        Viewport::whole(
            Subject::Race(own, Overlay::default()),
            camera.with_range((height / 22.0).clamp(1.0, 8.0)),
        )
    }

    fn soundscape(&self, _: &mut Context, beneath: Soundscape) -> Soundscape {
        self.race
            .as_ref()
            .map_or(beneath, |race| ambience(race.race().setting.theme, 0.4))
    }
}
