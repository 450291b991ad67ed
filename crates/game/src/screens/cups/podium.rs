//! The best three of a cup, on their steps.

use crate::app::{Context, Interface, Next, Screen, Viewport, pop, replace, stay, without_stall};
use crate::audio::Soundscape;
use crate::i18n::{career, format};
use crate::input::Input;
use crate::screens::finale::Finale;
use crate::ui::menu::{column, pitch};
use crate::ui::style::{INK, WHITE, YELLOW};
use crate::ui::{Canvas, Item, Menu};
use crate::view::race::PresentedRace;

use crate::view::showroom::{ALSO_RAN, Exhibit, STEPS, Showroom};
use eframe::egui::{Align2, Rect, pos2, vec2};
use switchback_content::rules::CupRun;

#[derive(Clone, Copy)]
pub enum Action {
    Continue,
    Back,
}

pub struct Podium {
    run: CupRun,
    /// Of the three on the steps, the winner's first, and then of the player if they have no step.
    names: Vec<String>,
    showroom: Showroom,
    menu: Menu,
}

impl Podium {
    /// `race` is any of the cup's, for its cars, and `car_of` gives each entrant's car in it.
    pub(super) fn new(
        cx: &Context,
        run: CupRun,
        race: &PresentedRace,
        car_of: impl Fn(usize) -> usize,
    ) -> Self {
        let (table, place) = (run.table(), run.place());
        let own = table.get(place - 1).filter(|_| place > STEPS.len());
        let best = Vec::from_iter(
            table
                .iter()
                .take(STEPS.len())
                .chain(own)
                .map(|row| car_of(row.0)),
        );
        let exhibit = |&car: &usize| Exhibit {
            spec: race.race().cars()[car].spec().clone(),
            model: race.models()[car].clone(),
            livery: race.livery(car),
        };
        Self {
            run,
            names: best.iter().map(|&car| race.livery(car).name).collect(),
            showroom: Showroom {
                cars: best.iter().map(exhibit).collect(),
                time: 0.0,
                is_still: cx.settings.reduced_motion,
                is_won: place == 1,
            },
            menu: Menu::default(),
        }
    }
}

impl Interface for Podium {
    type Action = Action;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (size, place) = (canvas.size(), self.run.place());
        let headline = if place == 1 {
            t!("cup-champion")
        } else {
            t!("results-place", place = format::ordinal(place))
        };
        let top = pos2(size.x / 2.0, 0.5 * size.y - 300.0);
        canvas.shout(
            top,
            Align2::CENTER_TOP,
            &headline,
            76.0,
            if place <= 3 { YELLOW } else { WHITE },
        );
        canvas.shout(
            top + vec2(0.0, 94.0),
            Align2::CENTER_TOP,
            &career::cup_in_series(self.run.cup()),
            28.0,
            WHITE,
        );
        canvas.label(
            Rect::from_min_size(top - vec2(220.0, 0.0), vec2(440.0, 128.0)),
            &headline,
        );
        let corner = pos2(size.x / 2.0 - 150.0, size.y - pitch(canvas) - 12.0);
        let table = self.run.table();
        for (index, (name, step)) in self
            .names
            .iter()
            .zip(STEPS.into_iter().chain([ALSO_RAN]))
            .enumerate()
        {
            let rank = if index < STEPS.len() {
                index + 1
            } else {
                place
            };
            if let Some(at) = canvas.project(step.with_y(0.0).with_z(2.9)) {
                let text = format!(
                    "{} {}\n{}",
                    format::ordinal(rank),
                    name,
                    t!("cup-points", points = table[rank - 1].1)
                );
                canvas.paragraph_within(
                    pos2(at.x, (at.y + 16.0).min(corner.y - 66.0)),
                    Align2::CENTER_TOP,
                    &text,
                    160.0,
                    INK,
                );
            }
        }

        let items = column(
            canvas,
            corner,
            300.0,
            vec![Item::Button(t!("continue"), Action::Continue)],
        );
        self.menu.show(canvas, input, &items, Some(Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Continue if self.run.place() == 1 => {
                replace(Finale::for_winner(cx, cx.own_livery(), false)?)
            }
            Action::Continue | Action::Back => pop(),
        }
    }
}

impl Screen for Podium {
    fn update(&mut self, _: &mut Context, _: &mut Input, seconds: f64) -> Next {
        self.showroom.time += without_stall(seconds);
        stay()
    }

    fn viewports<'a>(&'a self, _: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        Viewport::showroom(&self.showroom, aspect)
    }

    fn soundscape(&self, _: &mut Context, beneath: Soundscape) -> Soundscape {
        Soundscape {
            crowd: if self.showroom.is_won { 1.0 } else { 0.4 },
            ..beneath
        }
    }
}
