//! The end of a party's night: the winner, and an award for everyone who has earned one.

use super::Evening;
use super::scores::{team_name, team_scores};
use crate::GameError;
use crate::app::{Context, Interface, Next, Screen, Viewport, pop, stay, without_stall};
use crate::audio::Soundscape;
use crate::input::Input;
use crate::ui::menu::{cells, pitch, rows};
use crate::ui::style::{GLASS, WHITE, YELLOW, color};
use crate::ui::{Canvas, Item, Menu};
use crate::view::showroom::{STEPS, Showroom};
use eframe::egui::{Align2, Rect, pos2, vec2};
use switchback_content::party::Award;

/// The height of one award.
const ROW: f32 = 64.0;

#[derive(Clone, Copy)]
pub enum Action {
    Rematch,
    Back,
}

pub struct Awards {
    evening: Evening,
    showroom: Showroom,
    menu: Menu,
}

impl Awards {
    pub(super) fn new(cx: &mut Context, evening: Evening) -> Result<Self, GameError> {
        let mut showroom = Showroom {
            is_still: cx.settings.reduced_motion,
            is_won: true,
            ..Showroom::default()
        };
        for (seat, _) in evening.night.table().into_iter().take(STEPS.len()) {
            for guest in evening
                .night
                .guests()
                .iter()
                .filter(|guest| guest.seat == seat)
            {
                showroom.cars.push(
                    cx.garage
                        .exhibit(&guest.car, cx.settings.seat(seat).livery(seat))?,
                );
            }
        }
        Ok(Self {
            evening,
            showroom,
            menu: Menu::default(),
        })
    }

    fn headline(&self, cx: &Context) -> String {
        let (night, name) = (&self.evening.night, |seat: usize| {
            cx.settings.seat(seat).livery(seat).name
        });
        let winner = match night.teams()[..] {
            [(_, first), (_, second), ..] if first == second => return t!("party-draw"),
            [(team, _), ..] => team_name(team),
            [] => name(night.table()[0].0),
        };
        t!("player-wins", player = winner.to_uppercase())
    }
}

fn words(award: Award, figure: u32) -> String {
    match award {
        Award::Metronome => t!("award-metronome", count = figure),
        Award::Saboteur => t!("award-saboteur", count = figure),
        Award::Bulldozer => t!("award-bulldozer", count = figure),
        Award::Overtaker => t!("award-overtaker", count = figure),
        Award::OnARoll => t!("award-on-a-roll", count = figure),
        Award::Explorer => t!("award-explorer", count = figure),
        Award::Pinball => t!("award-pinball", count = figure),
        Award::Daredevil => t!("award-daredevil", count = figure),
        Award::Rocket => t!("award-rocket", count = figure),
        _ => t!("award-lead-foot", count = figure),
    }
}

impl Interface for Awards {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (size, night, headline) = (canvas.size(), &self.evening.night, self.headline(cx));
        let top = pos2(
            size.x / 2.0,
            if canvas.is_upright() {
                0.08 * size.y
            } else {
                16.0
            },
        );
        canvas.shout(top, Align2::CENTER_TOP, &headline, 64.0, YELLOW);
        canvas.label(
            Rect::from_min_size(top - vec2(220.0, 0.0), vec2(440.0, 76.0)),
            &headline,
        );
        if let Some(teams) = team_scores(night) {
            canvas.shout(
                top + vec2(0.0, 80.0),
                Align2::CENTER_TOP,
                &teams,
                26.0,
                WHITE,
            );
        }
        let (awards, width) = (night.awards(), (size.x - 30.0).min(1300.0));
        let across = awards.len().clamp(1, if size.x > 1100.0 { 4 } else { 2 });
        let (lines, buttons) = (
            awards.len().div_ceil(across).max(1),
            size.y - 12.0 - pitch(canvas),
        );
        let list = Rect::from_center_size(
            pos2(size.x / 2.0, buttons - 4.0 - ROW * lines as f32 / 2.0),
            vec2(width.min(340.0 * across as f32), ROW * lines as f32),
        );
        for ((seat, award, figure), place) in awards.into_iter().zip(cells(list, across, lines)) {
            let (livery, text) = (cx.settings.seat(seat).livery(seat), words(award, figure));
            let (left, room) = (place.left_center() + vec2(32.0, 0.0), place.width() - 44.0);
            canvas.plate(place, GLASS);
            canvas.plate(place.with_max_x(place.left() + 16.0), color(livery.paint));
            canvas.fitted(
                left - vec2(0.0, 13.0),
                Align2::LEFT_CENTER,
                &livery.name,
                21.0,
                room,
                WHITE,
            );
            canvas.fitted(
                left + vec2(-3.0, 13.0),
                Align2::LEFT_CENTER,
                &text,
                19.0,
                room,
                YELLOW,
            );
            canvas.label(
                place,
                &t!("menu-value", caption = livery.name, value = text),
            );
        }
        let items = vec![
            Item::Button(t!("party-rematch"), Action::Rematch),
            Item::Button(t!("back-to-party"), Action::Back),
        ];
        self.menu.show(
            canvas,
            input,
            &rows(canvas, pos2(size.x / 2.0 - 310.0, buttons), 620.0, 2, items),
            Some(Action::Back),
        )
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Rematch => self.evening.rematch(cx),
            Action::Back => pop(),
        }
    }
}

impl Screen for Awards {
    fn update(&mut self, _: &mut Context, _: &mut Input, seconds: f64) -> Next {
        self.showroom.time += without_stall(seconds);
        stay()
    }

    fn viewports<'a>(&'a self, _: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        Viewport::showroom(&self.showroom, aspect)
    }

    fn soundscape(&self, _: &mut Context, beneath: Soundscape) -> Soundscape {
        Soundscape {
            crowd: 1.0,
            ..beneath
        }
    }
}
