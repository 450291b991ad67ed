//! Five weeks of daily roads, to look back on or to catch up on.

use crate::app::seeds::today;
use crate::app::{Context, Interface, Next, Screen, pop, stay};
use crate::i18n::{self, format, names};
use crate::input::Input;
use crate::ui::hud::trial;
use crate::ui::menu::{cells, pitch, rows};
use crate::ui::style::{GLASS, GREEN, INK, MIST, WHITE};
use crate::ui::{Canvas, Item, Menu, icons, page};
use eframe::egui::{Align2, Rect, vec2};
use std::cell::Cell;
use std::rc::Rc;
use switchback_content::rules::Day;
use switchback_content::saves::DayResult;

const WEEKS: usize = 5;
const DAYS: i64 = 7 * WEEKS as i64;

#[derive(Clone, Copy)]
pub enum Action {
    Pick(Day),
    /// Goes back this many more pages.
    Turn(i64),
    Back,
}

pub struct Calendar {
    /// Where the day that is picked goes, unless it is today.
    picked: Rc<Cell<Option<Day>>>,
    /// How many pages before the one that ends with this week.
    page: i64,
    menu: Menu,
}

/// The Monday that a page starts on.
fn first_day(page: i64) -> Day {
    let today = today();
    today.plus(7 - today.weekday() as i64 - DAYS * (page + 1))
}

impl Calendar {
    /// Open at a day.
    pub(super) fn new(day: Day, picked: Rc<Cell<Option<Day>>>) -> Self {
        let page = (first_day(0).number() - day.number() + DAYS - 1).max(0) / DAYS;
        Self {
            picked,
            page,
            menu: Menu::at((day.number() - first_day(page).number()).max(0) as usize),
        }
    }
}

fn label(day: Day, result: Option<&DayResult>) -> String {
    let state = result.map_or_else(|| t!("daily-unraced"), |own| format::clock(own.seconds));
    t!("menu-value", caption = names::day(day), value = state)
}

/// A day that was raced on the day is filled in and ticked. One that was caught up on has only its medal.
fn cell(canvas: &Canvas, place: Rect, day: Day, result: Option<&DayResult>) {
    let is_in_streak = result.is_some_and(|own| own.on_the_day);
    let ink = if is_in_streak { INK } else { WHITE };
    canvas.block(place, if is_in_streak { GREEN } else { GLASS });
    canvas.text(
        place.min + vec2(7.0, 3.0),
        Align2::LEFT_TOP,
        &day.date().2.to_string(),
        23.0,
        ink,
    );
    if is_in_streak {
        icons::draw_at(
            canvas,
            icons::TICK,
            place.right_top() + vec2(-15.0, 15.0),
            1.0,
            INK,
        );
    }
    let corner = place.max - vec2(19.0, 19.0);
    match result.map(|own| own.medal) {
        Some(Some(medal)) => trial::badge(canvas, corner, medal),
        Some(None) => icons::draw_at(canvas, icons::FLAG, corner, 1.2, ink),
        None => {}
    }
}

impl Interface for Calendar {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (first, pitch) = (first_day(self.page), pitch(canvas));
        let days = Vec::from_iter(
            (0..DAYS)
                .map(|offset| first.plus(offset))
                .take_while(|&day| day <= today()),
        );
        let (from, to) = (first.date(), days.last().unwrap_or(&first).date());
        let heading = t!(
            "calendar-months",
            from = names::month(from.1),
            to = names::month(to.1),
            year = to.0.to_string()
        );
        let row = pitch.max(78.0) + 1.0;
        let area = page::open(
            canvas,
            &heading,
            vec2(640.0, 32.0 + row * WEEKS as f32 + pitch + 6.0),
            "",
        );
        for (place, weekday) in cells(area.with_max_y(area.top() + 32.0), 7, 1).zip(1..) {
            let name = i18n::term("weekday-short", &format!("d{weekday}"));
            canvas.shout(place.center(), Align2::CENTER_CENTER, &name, 18.0, MIST);
        }
        let grid = Rect::from_min_size(
            area.min + vec2(0.0, 32.0),
            vec2(area.width(), row * WEEKS as f32),
        );
        let card = |(place, &day): (Rect, &Day)| {
            (
                place,
                Item::Card(label(day, cx.dailies.result(day)), Action::Pick(day)),
            )
        };
        let mut items = Vec::from_iter(cells(grid, 7, WEEKS).zip(&days).map(card));
        let buttons = vec![
            Item::Button(t!("calendar-earlier"), Action::Turn(1)),
            Item::Button(t!("calendar-later"), Action::Turn(-1)),
            Item::Button(t!("back"), Action::Back),
        ];
        items.extend(rows(
            canvas,
            grid.left_bottom() + vec2(0.0, 6.0),
            area.width(),
            3,
            buttons,
        ));
        let chosen = self.menu.show(canvas, input, &items, Some(Action::Back));
        for ((place, _), &day) in items.iter().zip(&days) {
            cell(canvas, *place, day, cx.dailies.result(day));
        }
        chosen
    }

    fn act(&mut self, _: &mut Context, action: Action) -> Next {
        match action {
            Action::Pick(day) => self.picked.set(Some(day).filter(|&day| day != today())),
            Action::Turn(pages) => {
                self.page = (self.page + pages).max(0);
                // The last page has fewer days, so the focus is put back on the button that was pressed.
                let days =
                    (today().number() - first_day(self.page).number() + 1).min(DAYS) as usize;
                self.menu = Menu::at(days + usize::from(pages < 0));
                return stay();
            }
            Action::Back => {}
        }
        pop()
    }
}

impl Screen for Calendar {}
