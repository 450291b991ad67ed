//! The choices of a road that builds itself: its seed, its length and its pieces.

mod think;

pub use think::Think;

use super::belongings::Belongings;
use super::race::{RaceScreen, RaceSetup};
use super::share::Share;
use crate::app::lobby::Change;
use crate::app::sharing::Enclosure;
use crate::app::{Context, Interface, Next, Screen, pop, push, stay};
use crate::i18n::{format, names};
use crate::input::Input;
use crate::ui::menu::{paired, pitch};
use crate::ui::style::{GLASS, WHITE};
use crate::ui::{Canvas, Item, Menu, page};
use eframe::egui::{Align2, Rect, pos2, vec2};
use switchback_content::link::Link;
use switchback_content::rules::Objective;
use switchback_content::saves::Category;

#[derive(Clone, Copy)]
pub enum Action {
    Race,
    Change(Change),
    Think,
    Copy,
    Sets,
    Back,
}

#[derive(Default)]
pub struct Road {
    menu: Menu,
}

impl Interface for Road {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (size, entry) = (canvas.size(), cx.lobby.entry());
        let steps = |change: fn(isize) -> Change| [-1, 1].map(|step| Action::Change(change(step)));
        let set = entry
            .pieces
            .as_ref()
            .map_or_else(|| t!("built-in"), |set| set.name().to_owned());

        let rivals = Item::Setting(
            t!("rivals"),
            format::rivals(entry.cars),
            steps(Change::Field),
        );
        let mut items = vec![Item::Button(t!("race"), Action::Race)];
        let seed = |seed| Action::Change(Change::Seed(seed));
        items.extend([Item::Number(t!("road-seed"), entry.seed, seed), rivals]);
        if entry.mode.rules().objective == Objective::Length {
            let length = t!(
                "unit-kilometres",
                value = format::number(entry.length.round() / 1000.0)
            );
            items.push(Item::Setting(t!("length"), length, steps(Change::Length)));
        }
        items.extend([
            Item::Setting(t!("road-pieces"), set, steps(Change::Set)),
            Item::Button(t!("road-today"), Action::Change(Change::DailySeed)),
            Item::Button(t!("road-random"), Action::Change(Change::RandomSeed)),
            Item::Button(t!("your-sets"), Action::Sets),
            Item::Button(t!("road-think"), Action::Think),
            Item::Button(t!("road-copy"), Action::Copy),
            Item::Button(t!("back"), Action::Back),
        ]);
        let whole = items.len() % 2;
        let (width, height) = (560.0, pitch(canvas) * items.len().div_ceil(2) as f32);
        let left = if size.x < 900.0 {
            (size.x - width) / 2.0
        } else {
            40.0
        };
        let area = Rect::from_min_size(
            pos2(left, ((size.y - height) / 2.0).max(page::headroom(canvas))),
            vec2(width, height),
        );
        let heading = names::mode(entry.mode).to_uppercase();
        canvas.shout(
            area.min - vec2(0.0, 6.0),
            Align2::LEFT_BOTTOM,
            &heading,
            52.0,
            WHITE,
        );
        canvas.label(
            Rect::from_center_size(area.min - vec2(0.0, 6.0), vec2(1.0, 1.0)),
            &t!("screen-heading", heading = heading),
        );
        if entry.mode.rules().objective == Objective::Survive && entry.cars == 1 {
            canvas.paragraph_within(
                area.center_bottom() + vec2(0.0, 14.0),
                Align2::CENTER_TOP,
                &t!("road-alone"),
                width,
                GLASS,
            );
        }
        self.menu.show(
            canvas,
            input,
            &paired(canvas, area.min, width, whole, items),
            Some(Action::Back),
        )
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Race => {
                let setup = RaceSetup::from_lobby(cx)?;
                return push(RaceScreen::new(cx, setup));
            }
            Action::Think => return push(Think::new(cx)),
            Action::Back => return pop(),
            Action::Change(change) => cx.change_race(change)?,
            Action::Sets => return push(Belongings::of(Category::Sets)),
            Action::Copy => {
                let entry = cx.lobby.entry();
                let (link, set) = (
                    Link::to_race(entry),
                    entry.pieces.clone().map(Enclosure::Set),
                );
                return push(Share::new(cx, link, Vec::new(), set));
            }
        }
        stay()
    }
}

impl Screen for Road {
    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.lobby.refresh_set(&*cx.files)?;
        stay()
    }
}
