//! A place to try a car, and to tune it while it is driven.

use super::tuning::{Request, Sheet, TuningPanel};
use crate::GameError;
use crate::app::car_tuner::CarTuner;
use crate::app::notices::Notice;
use crate::app::{Context, Interface, Next, Pasting, Role, Screen, Viewport, pop, push, stay};
use crate::audio::Soundscape;
use crate::i18n::names;
use crate::input::{self, Input, Player};
use crate::screens::race::{Driving, Order, Prompts};
use crate::ui::Canvas;
use crate::view::effects::Rumble;
use switchback_content::{Entry, playground};
use switchback_sim::Race;

/// The points of width from which the tuning panel is open from the start.
const WIDE: f32 = 900.0;

pub enum Action {
    Drive(input::Action),
    Tune(Request),
}

pub struct Playground {
    driving: Driving,
    panel: TuningPanel,
    /// Whether the panel is open, once the window's size is known.
    is_tuning: Option<bool>,
}

fn driving(cx: &mut Context) -> Result<Driving, GameError> {
    let mut entry = Entry::new(playground());
    (entry.cars, entry.laps, entry.own_car) = (1, Race::MAX_LAPS, Some(cx.garage.car().clone()));
    let mut race = cx.garage.grid(&entry)?.in_playground();
    race.people
        .insert(race.session.player_car(), cx.own_livery());
    race.seat(&[Player::alone(cx.settings.controls)], cx.autopilot);
    race.run_to(0.0);
    Ok(Driving::new(race))
}

fn sheet(tuner: &CarTuner) -> Sheet {
    Sheet {
        title: names::name(tuner.driven().spec().name()),
        choices: Vec::new(),
        settings: tuner.car().settings(),
        saved: tuner.saved().settings(),
        has_changes: tuner.has_changes(),
        help: match tuner.car().path() {
            None => t!("tuning-built-in"),
            Some(_) => t!("tuning-help"),
        },
    }
}

impl Playground {
    pub fn new(cx: &mut Context) -> Result<Self, GameError> {
        Ok(Self {
            driving: driving(cx)?,
            panel: TuningPanel::default(),
            is_tuning: None,
        })
    }

    #[cfg(test)]
    pub fn race(&self) -> &crate::view::race::PresentedRace {
        &self.driving.race
    }

    fn drive(&mut self, cx: &mut Context, action: input::Action) -> Next {
        match action {
            input::Action::Pause => {
                return push(
                    self.driving
                        .pause(Some(t!("back-to-garage")), self.back_steps()),
                );
            }
            input::Action::Restart => self.driving = driving(cx)?,
            // The two panels have one place, so opening this one closes the other.
            input::Action::Tuning => {
                let was_covered = std::mem::take(&mut cx.shows_debug);
                self.is_tuning = Some(was_covered || self.is_tuning != Some(true));
            }
            action => return self.driving.act(cx, action),
        }
        stay()
    }
}

impl Interface for Playground {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let is_wide = canvas.context().content_rect().width() > WIDE;
        let (is_tuning, mut tuned) = (*self.is_tuning.get_or_insert(is_wide), None);
        let driven = self.driving.show(
            cx,
            canvas,
            input,
            Prompts {
                is_tuning,
                ..Prompts::default()
            },
            |canvas, place| {
                if is_tuning {
                    tuned = self.panel.show(canvas, place, &sheet(&cx.garage.tuner));
                }
            },
        );
        tuned.map(Action::Tune).or(driven.map(Action::Drive))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Drive(action) => return self.drive(cx, action),
            Action::Tune(Request::Set(setting)) => {
                cx.notices.clear();
                cx.garage.tuner.set(&*cx.files, &setting)?;
            }
            Action::Tune(Request::NotANumber) => cx.tell(t!("tuning-not-a-number")),
            Action::Tune(Request::Revert) => cx.garage.tuner.revert(&*cx.files)?,
            Action::Tune(Request::Choose(_)) => {}
            Action::Tune(Request::Save) => cx.save_car()?,
            Action::Tune(Request::Close) => self.is_tuning = Some(false),
        }
        stay()
    }

    fn is_quiet(action: &Action) -> bool {
        matches!(action, Action::Tune(Request::Set(_)))
    }
}

impl Screen for Playground {
    fn activate(&mut self, cx: &mut Context) -> Next {
        match self.driving.resume(cx) {
            Some(Order::Leave | Order::Back) => pop(),
            order => order
                .and_then(Order::action)
                .map_or_else(stay, |action| self.drive(cx, action)),
        }
    }

    /// It runs on without the keyboard, while the car's file is edited in another window.
    fn update(&mut self, cx: &mut Context, input: &mut Input, seconds: f64) -> Next {
        self.driving.refit(cx);
        match self.driving.run(cx, input, seconds) {
            Some(action) => self.drive(cx, action),
            None => stay(),
        }
    }

    fn update_behind(&mut self, cx: &mut Context, _: &mut Input, _: f64) {
        self.driving.refit(cx);
    }

    fn leave(self: Box<Self>, cx: &mut Context) {
        if cx.garage.tuner.has_changes() && cx.notices.shown().is_none() {
            let question = t!("car-unsaved", name = cx.garage.car().spec().name());
            cx.notices
                .show(Notice::news(question).offering(t!("car-keep"), Context::save_car));
        }
    }

    fn viewports<'a>(&'a self, cx: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        self.driving.viewports(cx, aspect)
    }

    fn soundscape(&self, cx: &mut Context, _: Soundscape) -> Soundscape {
        self.driving.soundscape(cx)
    }

    fn rumble(&self, pad: usize) -> Rumble {
        self.driving.rumble(pad)
    }

    fn role(&self) -> Role {
        Role::Driving
    }

    fn pasting(&self) -> Pasting {
        Pasting::Ignore
    }

    fn skip_to(&mut self, _: &mut Context, time: f64) -> Next {
        self.driving.race.run_to(time);
        stay()
    }
}
