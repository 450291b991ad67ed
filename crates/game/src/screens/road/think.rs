//! The generator at work, slowed down to be watched.

use crate::app::{Context, Interface, Next, Screen, Viewport, pop, stay, without_stall};
use crate::input::Input;
use crate::ui::menu::{column, pitch};
use crate::ui::style::{INK, WHITE, YELLOW, color};
use crate::ui::{Canvas, Item, Menu};
use crate::view::generator::GeneratorPreview;
use crate::view::shapes::piece::{LIVE, PLANNED, TAKEN_BACK};
use crate::view::stage::Subject;
use eframe::egui::{Align2, Rect, pos2, vec2};
use switchback_content::built_in_pieces;
use switchback_content::rules::Objective;
use switchback_model::Color;
use switchback_track::Region;

#[derive(Clone, Copy)]
pub enum Action {
    Cells,
    Speed,
    Back,
}

pub struct Think {
    preview: GeneratorPreview,
    menu: Menu,
}

impl Think {
    /// For the road that the menus have set up.
    pub fn new(cx: &Context) -> Self {
        let entry = cx.lobby.entry();
        let region = match entry.mode.rules().objective {
            Objective::Survive => Region::Bounded,
            Objective::Length | Objective::Laps => Region::Growing,
        };
        let set = entry
            .pieces
            .as_ref()
            .map_or_else(built_in_pieces, |file| file.set().clone());
        Self {
            preview: GeneratorPreview::new(set, entry.seed, region),
            menu: Menu::default(),
        }
    }
}

impl Interface for Think {
    type Action = Action;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (size, preview) = (canvas.size(), &self.preview);
        let counts = [
            (LIVE, t!("think-live", count = preview.live().count())),
            (
                PLANNED,
                t!(
                    "think-planned",
                    count = preview.generator().planned().count()
                ),
            ),
            (
                TAKEN_BACK,
                t!("think-taken-back", count = preview.generator().backtracks()),
            ),
        ];
        for (row, (paint, text)) in (0_u8..).zip(counts) {
            let swatch =
                Rect::from_min_size(pos2(34.0, 30.0 + 40.0 * f32::from(row)), vec2(30.0, 24.0));
            canvas.label(swatch.with_max_x(300.0), &text);
            canvas.plate(swatch.expand(3.0), INK);
            canvas.plate(swatch, color(Color::hex(paint)));
            canvas.shout(
                swatch.right_center() + vec2(14.0, 0.0),
                Align2::LEFT_CENTER,
                &text,
                25.0,
                WHITE,
            );
        }
        if !preview.taken_back().0.is_empty() {
            let at = pos2(size.x - 34.0, if size.x < 1000.0 { 156.0 } else { 26.0 });
            canvas.shout(
                at,
                Align2::RIGHT_TOP,
                &t!("think-backing-out"),
                28.0,
                YELLOW,
            );
        }
        let cells = if preview.shows_cells {
            t!("shown")
        } else {
            t!("hidden")
        };
        let speed = if preview.is_quick {
            t!("quick")
        } else {
            t!("slow")
        };
        let items = vec![
            Item::Setting(t!("occupied-cells"), cells, [Action::Cells; 2]),
            Item::Setting(t!("speed"), speed, [Action::Speed; 2]),
            Item::Button(t!("back"), Action::Back),
        ];
        let corner = pos2(36.0, size.y - 20.0 - 3.0 * pitch(canvas));
        self.menu.show(
            canvas,
            input,
            &column(canvas, corner, 250.0, items),
            Some(Action::Back),
        )
    }

    fn act(&mut self, _: &mut Context, action: Action) -> Next {
        match action {
            Action::Cells => self.preview.shows_cells ^= true,
            Action::Speed => self.preview.is_quick ^= true,
            Action::Back => return pop(),
        }
        stay()
    }
}

impl Screen for Think {
    fn update(&mut self, _: &mut Context, _: &mut Input, seconds: f64) -> Next {
        self.preview.advance(without_stall(seconds) as f32);
        stay()
    }

    fn viewports<'a>(&'a self, _: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        Viewport::whole(
            Subject::Generator(&self.preview),
            self.preview.camera(aspect),
        )
    }
}
