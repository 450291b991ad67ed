//! Picking the paint, the livery, the horn and the trail that stars have earned.

use crate::app::lobby::stepped;
use crate::app::{Context, Interface, Next, Screen, Viewport, pop, stay, without_stall};
use crate::audio::Cue;
use crate::i18n::{self, career};
use crate::input::Input;
use crate::ui::menu::{pitch, rows};
use crate::ui::style::{GLASS, WHITE};
use crate::ui::{Canvas, Item, Menu};
use crate::view::effects::trail_color;
use crate::view::showroom::Showroom;
use eframe::egui::{Align2, Color32, Rect, pos2, vec2};
use switchback_content::career::{Cosmetic, CosmeticKind};

#[derive(Clone, Copy)]
pub enum Action {
    Step(CosmeticKind, isize),
    Back,
}

#[derive(Default)]
pub struct Wardrobe {
    /// One that has not been earned, which is tried on and not kept.
    tried: Option<&'static Cosmetic>,
    showroom: Showroom,
    menu: Menu,
}

impl Wardrobe {
    fn shown(&self, cx: &Context, kind: CosmeticKind) -> &'static Cosmetic {
        self.tried
            .filter(|own| own.kind == kind)
            .unwrap_or_else(|| cx.worn(kind))
    }

    fn dress(&mut self, cx: &mut Context) -> Next {
        let (car, livery) = (
            cx.garage.car().clone(),
            self.tried
                .into_iter()
                .fold(cx.own_livery(), |own, tried| own.wearing(tried)),
        );
        self.showroom = Showroom {
            time: self.showroom.time,
            ..Showroom::of(cx.garage.exhibit(&car, livery)?, cx.settings.reduced_motion)
        };
        stay()
    }
}

impl Interface for Wardrobe {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let setting = |kind: CosmeticKind| {
            Item::Setting(
                i18n::term("cosmetic-kind", kind.name()),
                career::cosmetic(self.shown(cx, kind)),
                [-1, 1].map(|step| Action::Step(kind, step)),
            )
        };
        let mut items = Vec::from(CosmeticKind::ALL.map(setting));
        items.push(Item::Button(t!("back"), Action::Back));
        let (size, stars) = (canvas.size(), cx.career.total());
        let (width, across) = if size.x > 1100.0 {
            (size.x.min(1280.0) - 40.0, 5)
        } else {
            (630.0, if canvas.is_upright() { 2 } else { 3 })
        };
        let corner = pos2(
            (size.x - width) / 2.0,
            size.y - 12.0 - pitch(canvas) * items.len().div_ceil(across) as f32,
        );
        let top = pos2(
            size.x / 2.0,
            if canvas.is_upright() {
                0.12 * size.y
            } else {
                14.0
            },
        );
        let heading = t!("wardrobe").to_uppercase();
        canvas.shout(top, Align2::CENTER_TOP, &heading, 56.0, WHITE);
        canvas.label(
            Rect::from_center_size(top, vec2(1.0, 1.0)),
            &t!("screen-heading", heading = &heading),
        );
        let about = match self.tried {
            Some(tried) => t!(
                "wardrobe-locked",
                name = career::cosmetic(tried),
                count = tried.stars,
                stars = stars
            ),
            None => career::next_reward(stars).unwrap_or_else(|| t!("wardrobe-complete")),
        };
        canvas.paragraph(top + vec2(0.0, 84.0), Align2::CENTER_TOP, &about, GLASS);
        // A parked car leaves no trail, so a ribbon over the buttons shows it.
        for step in 0..40_u8 {
            let [red, green, blue] = trail_color(
                self.shown(cx, CosmeticKind::Trail).value,
                f64::from(step) / 120.0,
            );
            let at = corner + vec2(width * f32::from(step) / 40.0, -16.0);
            canvas.block(
                Rect::from_min_size(at, vec2(width / 40.0 + 0.5, 2.0 + f32::from(step) / 4.0)),
                Color32::from_rgb(red, green, blue),
            );
        }
        self.menu.show(
            canvas,
            input,
            &rows(canvas, corner, width, across, items),
            Some(Action::Back),
        )
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        let Action::Step(kind, step) = action else {
            return pop();
        };
        let next = stepped(&Vec::from_iter(kind.all()), &self.shown(cx, kind), step);
        self.tried = Some(next).filter(|own| own.stars > cx.career.total());
        if kind == CosmeticKind::Horn {
            cx.listener.cue(Cue::Horn(next.value));
        }
        if self.tried.is_none() {
            let stored = cx.change_settings(|settings| {
                drop(
                    settings
                        .players
                        .style
                        .insert(kind.name().into(), next.name.into()),
                )
            });
            cx.report(stored);
        }
        self.dress(cx)
    }
}

impl Screen for Wardrobe {
    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.reload_progress();
        self.dress(cx)
    }

    fn update(&mut self, _: &mut Context, _: &mut Input, seconds: f64) -> Next {
        self.showroom.time += without_stall(seconds);
        stay()
    }

    fn viewports<'a>(&'a self, _: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        Viewport::showroom(&self.showroom, aspect)
    }
}
