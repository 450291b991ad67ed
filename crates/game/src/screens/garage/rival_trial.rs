//! A rival in the playground, tuned while it drives among a few slower cars.

use super::playground::Action;
use super::rival_tuner::RivalTuner;
use super::tuning::{Request, TuningPanel};
use crate::GameError;
use crate::app::car_tuner::WATCH_EVERY;
use crate::app::notices::{Download, Failure, Notice};
use crate::app::{Context, Interface, Next, Pasting, Role, Screen, Viewport, pop, push, stay};
use crate::audio::Soundscape;
use crate::i18n::{errors, names};
use crate::input::{self, Input, Player};
use crate::screens::race::{Driving, FieldWatch, Order, Prompts, show_intent};
use crate::ui::Canvas;
use eframe::egui::{Pos2, Rect, pos2};
use switchback_content::{Entry, RivalFile, Skill, playground};
use switchback_sim::Race;

/// How many cars start ahead of the rival, for it to keep clear of.
const TRAFFIC: usize = 3;

pub struct RivalTrial {
    tuner: RivalTuner,
    driving: Driving,
    field: FieldWatch,
    panel: TuningPanel,
    is_tuning: bool,
    /// Seconds since the rival's file was last read, and why it could not be.
    waited: f64,
    fault: Option<String>,
}

fn entry(rival: &RivalFile) -> Entry {
    let mut entry = Entry::new(playground());
    (entry.cars, entry.laps) = (TRAFFIC + 1, Race::MAX_LAPS);
    entry.drivers = Skill::levels().take(1).collect();
    entry.picks.entry(TRAFFIC).or_default().driver = Some(rival.clone().into());
    entry
}

fn start(cx: &mut Context, rival: &RivalFile) -> Result<(Driving, FieldWatch), GameError> {
    let entry = entry(rival);
    let mut race = cx.garage.grid(&entry)?.in_playground();
    race.is_rivals_trial = true;
    race.seat(&[Player::alone(cx.settings.controls)], true);
    race.run_to(0.0);
    Ok((Driving::new(race), FieldWatch::new(entry)))
}

fn save(cx: &mut Context, tuner: &mut RivalTuner) {
    let download = Download::File {
        name: names::file(tuner.rival.path()),
        bytes: tuner.rival.text().into(),
    };
    let news = Notice::news(t!("rival-saved", name = tuner.rival.spec().name()));
    let written = tuner.save(&*cx.files).map(|()| news);
    cx.report_write(
        written,
        Failure {
            text: t!("not-saved"),
            download,
        },
    );
}

impl RivalTrial {
    pub fn new(cx: &mut Context, rival: RivalFile) -> Result<Self, GameError> {
        let (driving, field) = start(cx, &rival)?;
        Ok(Self {
            tuner: RivalTuner::new(rival),
            driving,
            field,
            panel: TuningPanel::default(),
            is_tuning: true,
            waited: 0.0,
            fault: None,
        })
    }

    #[cfg(test)]
    pub fn race(&self) -> &crate::view::race::PresentedRace {
        &self.driving.race
    }

    /// Puts the rival on the road as it now is.
    fn refit(&mut self, cx: &mut Context) -> Result<(), GameError> {
        self.field
            .change(cx, &mut self.driving.race, entry(&self.tuner.rival))
    }

    fn watch_file(&mut self, cx: &mut Context, seconds: f64) {
        self.waited += seconds;
        if self.waited < WATCH_EVERY {
            return;
        }
        let before = self.tuner.rival.clone();
        let mut outcome = self.tuner.reload(&*cx.files).map_err(GameError::from);
        if self.tuner.rival != before {
            outcome = self.refit(cx);
        }
        let fault = outcome.err().as_ref().map(errors::game);
        match &fault {
            _ if fault == self.fault => {}
            Some(fault) => cx.notices.show(Notice::fault(fault.clone())),
            None => cx.notices.clear(),
        }
        (self.waited, self.fault) = (0.0, fault);
    }

    fn drive(&mut self, cx: &mut Context, action: input::Action) -> Next {
        match action {
            input::Action::Pause => {
                return push(
                    self.driving
                        .pause(Some(t!("back-to-rivals")), self.back_steps()),
                );
            }
            input::Action::Restart => (self.driving, self.field) = start(cx, &self.tuner.rival)?,
            input::Action::Tuning => {
                let was_covered = std::mem::take(&mut cx.shows_debug);
                self.is_tuning = was_covered || !self.is_tuning;
            }
            action => return self.driving.act(cx, action),
        }
        stay()
    }
}

impl Interface for RivalTrial {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let camera = self
            .driving
            .viewports(cx, canvas.size().x / canvas.size().y)[0]
            .camera;
        let view = canvas.view(Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), &camera);
        show_intent(
            &view,
            &self.driving.race.own(),
            self.tuner.rival.spec().clearance(),
        );
        let (is_tuning, mut tuned) = (self.is_tuning, None);
        let prompts = Prompts {
            is_tuning,
            ..Prompts::default()
        };
        let driven = self
            .driving
            .show(cx, canvas, input, prompts, |canvas, place| {
                if is_tuning {
                    tuned = self.panel.show(canvas, place, &self.tuner.sheet());
                }
            });
        tuned.map(Action::Tune).or(driven.map(Action::Drive))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        let files = cx.files.clone();
        match action {
            Action::Drive(action) => return self.drive(cx, action),
            Action::Tune(Request::Set(setting)) => {
                cx.notices.clear();
                self.tuner.rival = self
                    .tuner
                    .rival
                    .with(&*files, &setting)
                    .map_err(errors::tuning)?;
            }
            Action::Tune(Request::Choose(index)) => {
                self.tuner.choose(&*files, index, cx.garage.cars())?
            }
            Action::Tune(Request::NotANumber) => cx.tell(t!("tuning-not-a-number")),
            Action::Tune(Request::Revert) => self.tuner.revert(),
            Action::Tune(Request::Save) => save(cx, &mut self.tuner),
            Action::Tune(Request::Close) => self.is_tuning = false,
        }
        self.refit(cx).and_then(|()| stay())
    }

    fn is_quiet(action: &Action) -> bool {
        matches!(action, Action::Tune(Request::Set(_)))
    }
}

impl Screen for RivalTrial {
    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.garage.reload();
        match self.driving.resume(cx) {
            Some(Order::Leave | Order::Back) => pop(),
            order => order
                .and_then(Order::action)
                .map_or_else(stay, |action| self.drive(cx, action)),
        }
    }

    /// It runs on without the keyboard, while the rival's file is edited in another window.
    fn update(&mut self, cx: &mut Context, input: &mut Input, seconds: f64) -> Next {
        self.watch_file(cx, seconds);
        match self.driving.run(cx, input, seconds) {
            Some(action) => self.drive(cx, action),
            None => stay(),
        }
    }

    fn leave(self: Box<Self>, cx: &mut Context) {
        if self.tuner.has_changes() && cx.notices.shown().is_none() {
            let question = t!("car-unsaved", name = self.tuner.rival.spec().name());
            let mut tuner = self.tuner.clone();
            cx.notices
                .show(Notice::news(question).offering(t!("save"), move |cx| {
                    save(cx, &mut tuner);
                    Ok(())
                }));
        }
    }

    fn viewports<'a>(&'a self, cx: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        self.driving.viewports(cx, aspect)
    }

    fn soundscape(&self, cx: &mut Context, _: Soundscape) -> Soundscape {
        self.driving.soundscape(cx)
    }

    fn role(&self) -> Role {
        Role::Driving
    }

    fn pasting(&self) -> Pasting {
        Pasting::Ignore
    }

    fn is_singleton(&self) -> bool {
        true
    }

    fn skip_to(&mut self, _: &mut Context, time: f64) -> Next {
        self.driving.race.run_to(time);
        stay()
    }
}
