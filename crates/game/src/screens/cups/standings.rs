//! The points in a cup, between its races.

use super::podium::Podium;
use super::restart::Restart;
use super::round;
use crate::app::{
    Context, Interface, Next, Screen, Transition, Viewport, home, pop, replace, stay,
};
use crate::audio::{Soundscape, ambience};
use crate::i18n::career;
use crate::input::Input;
use crate::ui::menu::{pitch, rows};
use crate::ui::style::WHITE;
use crate::ui::{Canvas, Item, Menu, page, table};

use crate::view::race::PresentedRace;

use eframe::egui::{Align2, vec2};
use switchback_content::rules::{Cup, CupRun};

#[derive(Clone, Copy)]
pub enum Action {
    GoOn,
    Restart,
    Title,
    Back,
}

#[derive(Clone)]
pub struct Standings {
    pub run: CupRun,
    /// The race that has just ended, which runs on behind.
    race: PresentedRace,
    /// The entrant in each of its cars.
    grid: Vec<usize>,
    menu: Menu,
}

impl Standings {
    pub(super) fn new(grid: Vec<usize>, run: CupRun, race: PresentedRace) -> Self {
        Self {
            grid,
            run,
            race,
            menu: Menu::default(),
        }
    }

    fn car_of(&self, entrant: usize) -> usize {
        self.grid
            .iter()
            .position(|&own| own == entrant)
            .unwrap_or(entrant)
    }

    pub fn podium(&self, cx: &Context) -> Podium {
        Podium::new(cx, self.run.clone(), &self.race, |entrant| {
            self.car_of(entrant)
        })
    }
}

impl Interface for Standings {
    type Action = Action;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let run = &self.run;
        let area = page::open(
            canvas,
            &career::cup_in_series(run.cup()),
            vec2(580.0, 423.0 + pitch(canvas)),
            "",
        );
        let after = t!("cup-after", number = run.round(), races = Cup::ROUNDS);
        canvas.shout(area.center_top(), Align2::CENTER_TOP, &after, 21.0, WHITE);
        let table = area
            .with_min_y(area.top() + 36.0)
            .with_max_y(area.top() + 420.0);
        let places = table::rows(table, run.table().len());
        for ((index, (entrant, points)), row) in run.table().into_iter().enumerate().zip(places) {
            let (livery, gained) = (
                self.race.livery(self.car_of(entrant)),
                run.points(run.round().saturating_sub(1), entrant),
            );
            table::points_row(
                canvas,
                row,
                index + 1,
                &livery,
                entrant == run.player(),
                [gained, points],
            );
        }
        let onward = if run.is_over() {
            t!("cup-podium")
        } else {
            t!("cup-next-race")
        };
        let mut items = vec![Item::Button(onward, Action::GoOn)];
        if !run.is_over() {
            items.push(Item::Button(t!("cup-restart"), Action::Restart));
        }
        items.push(Item::Button(t!("title-screen"), Action::Title));
        let items = rows(
            canvas,
            table.left_bottom() - vec2(20.0, 0.0),
            area.width() + 40.0,
            3,
            items,
        );
        self.menu.show(canvas, input, &items, Some(Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Title => home(),
            Action::Back => pop(),
            Action::Restart => replace(Restart::over(self.clone())),
            Action::GoOn if self.run.is_over() => replace(self.podium(cx)),
            Action::GoOn => {
                // Another tab may have raced on, or started again, while these standings were open.
                if cx.reload_progress() && !cx.autopilot {
                    self.run = cx.progress.sequel(&self.run);
                }
                if self.run.is_over() {
                    return stay();
                }
                Ok(Transition::Replace(round::enter(cx, self.run.clone())?))
            }
        }
    }
}

impl Screen for Standings {
    fn update(&mut self, _: &mut Context, _: &mut Input, seconds: f64) -> Next {
        self.race.run(seconds);
        stay()
    }

    fn viewports<'a>(&'a self, _: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        Viewport::behind_menu(&self.race, aspect)
    }

    fn soundscape(&self, _: &mut Context, _: Soundscape) -> Soundscape {
        ambience(self.race.setting.theme, 0.0)
    }
}
