//! The points in a cup, between its races.

use super::podium::Podium;
use super::restart::Restart;
use super::{round, title};
use crate::app::{
    Context, Interface, Next, Screen, Transition, Viewport, home, pop, replace, stay,
};
use crate::audio::{Soundscape, ambience};
use crate::i18n::format;
use crate::input::Input;
use crate::ui::menu::{pitch, rows};
use crate::ui::style::{GREEN, WHITE};
use crate::ui::{Canvas, Item, Menu, page, table};
use crate::view::camera::View;
use crate::view::race::PresentedRace;
use crate::view::stage::{Overlay, Subject};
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
    menu: Menu,
}

impl Standings {
    pub(super) fn new(run: CupRun, race: PresentedRace) -> Self {
        Self {
            run,
            race,
            menu: Menu::default(),
        }
    }

    pub fn podium(&self, cx: &Context) -> Podium {
        Podium::new(cx, self.run.clone(), &self.race)
    }
}

impl Interface for Standings {
    type Action = Action;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let run = &self.run;
        let area = page::open(
            canvas,
            &title(run.cup()),
            vec2(580.0, 423.0 + pitch(canvas)),
            "",
        );
        let after = t!("cup-after", number = run.round(), races = Cup::ROUNDS);
        canvas.shout(area.center_top(), Align2::CENTER_TOP, &after, 21.0, WHITE);
        let table = area
            .with_min_y(area.top() + 36.0)
            .with_max_y(area.top() + 420.0);
        let places = table::rows(table, run.table().len());
        for ((index, (car, points)), row) in run.table().into_iter().enumerate().zip(places) {
            let (livery, is_own) = (self.race.livery(car), car == run.player());
            let ink = table::car_row(canvas, row, index + 1, &livery, is_own);
            let at = |x: f32| row.left_center() + vec2(x, 0.0);
            let gained = format!("+{}", run.points(run.round().saturating_sub(1), car));
            canvas.text(
                at(450.0),
                Align2::RIGHT_CENTER,
                &gained,
                19.0,
                if is_own { ink } else { GREEN },
            );
            canvas.text(
                at(556.0),
                Align2::RIGHT_CENTER,
                &points.to_string(),
                27.0,
                ink,
            );
            canvas.label(
                row,
                &t!(
                    "results-row",
                    place = format::ordinal(index + 1),
                    name = livery.name,
                    result = t!("cup-points", points = points)
                ),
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
        let own = self.race.own();
        Viewport::whole(
            Subject::Race(own, Overlay::default()),
            own.camera(View::Chase, aspect),
        )
    }

    fn soundscape(&self, _: &mut Context, _: Soundscape) -> Soundscape {
        ambience(self.race.setting.theme, 0.0)
    }
}
