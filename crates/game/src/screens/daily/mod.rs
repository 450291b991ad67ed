//! The daily road: one day's twist and result, and the streak.

mod calendar;
mod race;

pub use calendar::Calendar;
pub use race::{claimed_by, daily, set_up};

use super::race::{Lent, RaceScreen};
use super::share::Share;
use crate::app::api::{Course, own_controls};
use crate::app::seeds::today;
use crate::app::{Context, Incoming, Interface, Next, Screen, Transition, online, pop, push, stay};
use crate::i18n::{self, format, names};
use crate::input::Input;
use crate::ui::hud::trial;
use crate::ui::menu::{cells, paired, pitch};
use crate::ui::style::{GLASS, GREEN, MIST, ORANGE, RED, WHITE, YELLOW};
use crate::ui::{Canvas, Item, Menu, page};
use eframe::egui::{Align2, Rect, vec2};
use std::cell::Cell;
use std::rc::Rc;
use switchback_content::Medal;
use switchback_content::best_ghost;
use switchback_content::board::BoardId;
use switchback_content::daily::{Twist, car_of};
use switchback_content::link::{Link, Mark};
use switchback_content::rules::Day;
use switchback_content::saves::DayResult;

/// The height of what is said of the day.
const CARD: f32 = 300.0;

#[derive(Clone, Copy)]
pub enum Action {
    Race,
    Calendar,
    Board,
    Share,
    Back,
}

#[derive(Default)]
pub struct DailyScreen {
    /// The earlier day that has been picked in the calendar. With none it is today, even as midnight passes.
    picked: Rc<Cell<Option<Day>>>,
    menu: Menu,
}

impl DailyScreen {
    fn day(&self) -> Day {
        self.picked.get().unwrap_or_else(today)
    }
}

/// The grades of a drive as bars, each taller for a better grade.
fn bars(canvas: &Canvas, place: Rect, grades: &[u8]) {
    for (cell, &grade) in cells(place, grades.len().clamp(1, 8), 1).zip(grades) {
        let grade = grade.min(3);
        canvas.block(
            cell.with_min_y(cell.bottom() - cell.height() * f32::from(grade + 1) / 4.0),
            [RED, ORANGE, YELLOW, GREEN][usize::from(grade)],
        );
    }
}

/// A day's best time, and the medal to go for next.
fn standing(result: Option<&DayResult>) -> String {
    let Some(result) = result else {
        return t!("daily-unraced");
    };
    let time = format::clock(result.seconds);
    match Medal::ALL
        .into_iter()
        .rfind(|&medal| result.medal.is_none_or(|own| medal < own))
    {
        Some(next) => t!(
            "daily-best-next",
            time = time,
            medal = i18n::term("medal", next.name())
        ),
        None => t!("daily-best", time = time),
    }
}

fn card(canvas: &Canvas, place: Rect, cx: &Context, day: Day) {
    let (twist, result) = (Twist::of(day).name(), cx.dailies.result(day));
    let streak = t!(
        "daily-streak",
        count = cx.dailies.streak(today()),
        best = cx.dailies.best_streak()
    );
    let terms = t!(
        "daily-terms",
        twist = i18n::term("twist", twist),
        car = names::name(car_of(day).spec().name())
    );
    canvas.block(place, GLASS);
    for (text, top, size, color) in [
        (names::day(day), 10.0, 21.0, MIST),
        (terms, 46.0, 36.0, YELLOW),
        (i18n::term("twist-about", twist), 96.0, 20.0, WHITE),
        (standing(result), 150.0, 23.0, WHITE),
        (streak, 256.0, 21.0, MIST),
    ] {
        let line = Rect::from_min_size(
            place.min + vec2(16.0, top),
            vec2(place.width() - 32.0, 1.4 * size),
        );
        canvas.fitted(
            line.center(),
            Align2::CENTER_CENTER,
            &text,
            size,
            line.width(),
            color,
        );
        canvas.label(line, &text);
    }
    if let Some(result) = result {
        let row = Rect::from_center_size(place.center_top() + vec2(0.0, 216.0), vec2(360.0, 56.0));
        bars(canvas, row, &result.grades);
        if let Some(medal) = result.medal {
            trial::badge(canvas, row.right_center() + vec2(34.0, 0.0), medal);
        }
    }
}

impl Interface for DailyScreen {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let has_board = matches!(online::chosen_server(cx), Ok(Some(_)));
        let area = page::open(
            canvas,
            &t!("tile-daily"),
            vec2(
                600.0,
                CARD + 14.0 + pitch(canvas) * if has_board { 3.0 } else { 2.0 },
            ),
            "",
        );
        card(canvas, area.with_max_y(area.top() + CARD), cx, self.day());
        let mut items = vec![
            Item::Button(t!("race"), Action::Race),
            Item::Button(t!("calendar"), Action::Calendar),
            Item::Button(t!("share"), Action::Share),
            Item::Button(t!("back"), Action::Back),
        ];
        if has_board {
            items.insert(1, Item::Button(t!("leaderboard"), Action::Board));
        }
        let items = paired(
            canvas,
            area.min + vec2(0.0, CARD + 14.0),
            area.width(),
            has_board.into(),
            items,
        );
        self.menu.show(canvas, input, &items, Some(Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Race => {
                let daily = race::daily(cx, self.day())?;
                let setup = set_up(cx, &daily, Lent::default())?;
                push(RaceScreen::new(cx, setup))
            }
            Action::Share => {
                let daily = race::daily(cx, self.day())?;
                let result = cx.dailies.result(daily.day);
                let mut link =
                    Link::challenge(&daily.entry, result.map(|own| Mark::Time(own.seconds)));
                if let Ok(Some(best)) = best_ghost(&*cx.files, &daily.entry) {
                    link = link.with_run(&best);
                }
                link.daily = Some(daily.day);
                let message = race::message(cx, daily.day, result);
                push(Share::new(cx, link, vec![message], None))
            }
            Action::Board => {
                let course = Course {
                    server: online::needed_server(cx)?,
                    board: BoardId::of_day(self.day(), own_controls(cx)),
                    track: None,
                };
                Ok(Transition::Open(Incoming::Board(course.into())))
            }
            Action::Calendar => push(Calendar::new(self.day(), self.picked.clone())),
            Action::Back => pop(),
        }
    }
}

impl Screen for DailyScreen {
    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.reload_progress();
        self.menu = Menu::default();
        stay()
    }
}
