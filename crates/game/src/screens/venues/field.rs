//! Picking the field of a Quick race: a driver and a car for each place on the grid.

use crate::app::field::Entrants;
use crate::app::lobby::stepped;
use crate::app::race_choices::{RaceChoices, RaceMenu};
use crate::app::{Context, Interface, Next, Screen, pop, push, stay};
use crate::i18n::{self, format, names};
use crate::input::Input;
use crate::screens::garage::RivalList;
use crate::ui::list::{pager, rows_that_fit};
use crate::ui::menu::{pitch, rows};
use crate::ui::{Canvas, Item, Menu, page};
use eframe::egui::vec2;

#[derive(Clone, Copy)]
pub enum Action {
    /// Steps the driver of a grid slot some places through those on offer.
    Driver(usize, isize),
    Car(usize, isize),
    Page(usize),
    Reset,
    Rivals,
    Back,
}

#[derive(Default)]
pub struct Field {
    entrants: Entrants,
    page: usize,
    menu: Menu,
}

/// The name of what is `step` places on from `now` among some entrants.
fn next<T>(all: &[(String, T)], is_now: impl Fn(&T) -> bool, step: isize) -> String {
    let now = all.iter().position(|own| is_now(&own.1)).unwrap_or(0);
    all[stepped(&Vec::from_iter(0..all.len()), &now, step)]
        .0
        .clone()
}

fn set(names: &mut Vec<String>, slot: usize, name: &str) {
    names.resize(names.len().max(slot + 1), String::new());
    names[slot] = name.to_owned();
}

impl Field {
    fn change(&self, cx: &mut Context, change: impl Fn(&mut RaceChoices)) -> Next {
        let key = RaceMenu::QuickRace.key();
        let stored = cx
            .change_settings(|settings| change(settings.races.entry(key.to_owned()).or_default()));
        self.entrants.enter(cx);
        stored.and_then(|()| stay())
    }
}

impl Interface for Field {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (entry, room) = (cx.lobby.entry(), rows_that_fit(canvas));
        let pages = entry.player().div_ceil(room).max(1);
        self.page = self.page.min(pages - 1);
        let mut slots = Vec::new();
        for slot in (0..entry.player()).skip(self.page * room).take(room) {
            let (skill, place) = (entry.skill(slot), format::ordinal(slot + 1));
            let driver = match skill.is_named() {
                true => names::name(skill.name()),
                false => i18n::term("level", skill.level()),
            };
            let car = names::name(entry.car(slot).spec().name());
            slots.extend([
                Item::Setting(
                    t!("field-driver", place = &place),
                    driver,
                    [-1, 1].map(|step| Action::Driver(slot, step)),
                ),
                Item::Setting(
                    t!("field-car", place = &place),
                    car,
                    [-1, 1].map(|step| Action::Car(slot, step)),
                ),
            ]);
        }
        let mut buttons = Vec::from_iter(pager(self.page, pages, Action::Page));
        buttons.extend([
            Item::Button(t!("your-rivals"), Action::Rivals),
            Item::Button(t!("field-reset"), Action::Reset),
            Item::Button(t!("back"), Action::Back),
        ]);
        let across = if canvas.is_upright() {
            2
        } else {
            buttons.len()
        };
        let [height, below] = [slots.len() / 2, buttons.len().div_ceil(across)]
            .map(|rows| pitch(canvas) * rows as f32);
        let size = vec2((canvas.size().x - 50.0).min(820.0), height + below);
        let area = page::open(canvas, &t!("field"), size, &t!("field-about"));
        let mut items = rows(canvas, area.min, size.x, 2, slots);
        items.extend(rows(
            canvas,
            area.min + vec2(0.0, height),
            size.x,
            across,
            buttons,
        ));
        self.menu.show(canvas, input, &items, Some(Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        let entry = cx.lobby.entry();
        match action {
            Action::Driver(slot, step) => {
                let name = next(
                    &self.entrants.drivers,
                    |own| *own == entry.skill(slot),
                    step,
                );
                self.change(cx, |choices| set(&mut choices.field_drivers, slot, &name))
            }
            Action::Car(slot, step) => {
                let name = next(&self.entrants.cars, |own| *own == entry.car(slot), step);
                self.change(cx, |choices| set(&mut choices.field_cars, slot, &name))
            }
            Action::Reset => self.change(cx, |choices| {
                (choices.field_drivers, choices.field_cars) = Default::default()
            }),
            Action::Page(page) => {
                (self.page, self.menu) = (page, Menu::default());
                stay()
            }
            Action::Rivals => push(RivalList::default()),
            Action::Back => pop(),
        }
    }
}

impl Screen for Field {
    fn activate(&mut self, cx: &mut Context) -> Next {
        self.entrants = Entrants::read(cx);
        self.entrants.enter(cx);
        stay()
    }
}
