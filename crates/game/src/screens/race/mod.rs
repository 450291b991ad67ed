//! A race that is being driven, from its countdown until its results.

mod coach;
mod debug;
mod driving;
mod field_watch;
mod flyover;
mod kinds;
mod medal_ghost;
mod pause;
mod setup;
mod stars;

#[cfg(test)]
pub use coach::CoachScreen;
pub use debug::show_intent;
pub use driving::{Driving, Prompts};
pub use field_watch::FieldWatch;
pub use flyover::Flyover;
pub use kinds::{Lent, store_alone};
pub use medal_ghost::{GhostChoice, MedalGhost};
pub use pause::{Order, Pause};
pub use setup::{Finish, RaceKind, RaceSetup};
pub use stars::{say_if_stock, show_goals, store_stars};

use super::results::{Outcome, Results};
use crate::app::notices::Notice;
use crate::app::{
    Context, Interface, Next, Pasting, Role, Screen, Viewport, home, pop, push, replace, stay,
};
use crate::audio::{self, Soundscape};
use crate::i18n::names;
use crate::input::{Action, Input, Player, Scheme};
use crate::session::lesson::Lesson;
use crate::ui::Canvas;
use crate::ui::hud::Prompt;
use crate::view::effects::Rumble;
use crate::view::race::{PlayerView, PresentedRace};
use std::sync::Arc;
use switchback_content::{Replay, RivalLivery, best_drive};
use switchback_sim::Cue;

/// Seconds from the player's finish to the results, so that a last press does not skip them.
const RESULTS_DELAY: f64 = 2.5;
/// The same after a drill, which is driven again and again.
const DRILL_DELAY: f64 = 0.8;
/// How fast a race runs while its lesson has something to ask, and for how many seconds.
const LESSON_SPEED: f64 = 0.3;
const LESSON_TIME: f64 = 25.0;
/// Seconds of a race with nothing pressed, after which it pauses rather than be lost.
const IDLE: f64 = 6.0;

pub struct RaceScreen {
    setup: RaceSetup,
    driving: Driving,
    field: FieldWatch,
    /// What the race won. It is stored on the tick that the last of the players finishes.
    outcome: Option<Outcome>,
    /// The countdown does not begin until something is pressed.
    is_waiting: bool,
    /// Seconds for which it has waited.
    waited: f64,
    /// The race time at which anyone last pressed anything, or the race was last resumed.
    last_press: f64,
}

impl RaceScreen {
    /// The race on its grid, with its players seated.
    pub fn new(cx: &mut Context, setup: RaceSetup) -> Self {
        let mut race = setup.grid.clone();
        // A trial times the one button's gestures, and full controls are not offered all of those.
        let is_trial = setup.kind.is_drill() && !setup.kind.is_glance();
        let alone = [Player::alone(if is_trial {
            Scheme::OneButton
        } else {
            cx.settings.controls
        })];
        if let Some(party) = &setup.party {
            race.session.line_up(party.line_up.clone());
        } else {
            race.people.insert(setup.entry.player(), cx.own_livery());
        }
        race.seat(
            setup
                .party
                .as_ref()
                .map_or(&alone[..], |party| &party.players),
            cx.autopilot,
        );
        if !setup.kind.is_glance() {
            race.session.record();
        }
        let prepared = setup.kind.prepare(cx, &setup.entry, &mut race);
        cx.report(prepared);
        if let Some(fault) = cx
            .garage
            .stand_cast(&setup.entry)
            .err()
            .or(cx.garage.setting(&setup.entry).1)
        {
            cx.notices.show(Notice::fault(fault));
        }
        race.lesson = Lesson::next(&cx.progress).filter(|_| setup.kind.teaches() && !cx.autopilot);
        let last_press = race.race().time().max(0.0);
        let mut driving = Driving::new(race);
        driving.keeps_scheme = is_trial;
        Self {
            driving,
            field: FieldWatch::new(setup.entry.clone()),
            is_waiting: setup.kind.is_glance() && !cx.autopilot,
            waited: 0.0,
            setup,
            outcome: None,
            last_press,
        }
    }

    /// Has the grid wait for a first press, for a player who has only just arrived.
    pub fn waiting(self) -> Self {
        Self {
            is_waiting: true,
            ..self
        }
    }

    /// Whether everyone has left the race to itself, before any of them has a result.
    fn is_abandoned(&self) -> bool {
        let is_racing = |own: PlayerView| own.car().finish_time().is_none() && !own.car().is_out();
        self.race().race().time() > self.last_press + IDLE
            && self.race().player_views().all(is_racing)
    }

    pub fn race(&self) -> &PresentedRace {
        &self.driving.race
    }

    pub fn pause(&mut self) -> Pause {
        self.driving
            .pause(self.setup.kind.opener(), self.back_steps())
    }

    fn restart(&mut self, cx: &mut Context) -> Next {
        if self.outcome.is_some() && !self.setup.kind.is_repeatable() {
            return self.results(cx);
        }

        let setup = self.setup.clone().in_present_car(cx)?;
        *self = Self::new(cx, setup);

        stay()
    }

    fn replay(&self) -> Option<Arc<Replay>> {
        let (race, is_party) = (self.race(), self.setup.party.is_some());
        let people = race.people.iter().map(|(&slot, livery)| RivalLivery {
            slot,
            name: if is_party {
                livery.name.clone()
            } else {
                String::new()
            },
            colour: Some(livery.colour()),
        });
        Some(Arc::new(
            race.session
                .replay(&self.setup.entry)?
                .with_liveries(people)
                .with_slowed(self.driving.is_slowed),
        ))
    }

    /// Runs one tick, and stores the result if it comes on that tick. Returns whether it is time for
    /// the results.
    fn tick(&mut self, cx: &mut Context, input: &mut Input) -> bool {
        self.driving.tick(cx, input);
        let seats = self.race().session.seats();
        if cx.autopilot || seats.iter().any(|seat| seat.is_pressing()) {
            self.last_press = self.race().race().time().max(0.0);
        }
        let (race, end) = (self.race().race(), self.race().session.end_time());
        let delay = if self.setup.kind.is_drill() {
            DRILL_DELAY
        } else {
            RESULTS_DELAY
        };
        let is_done = end.map_or(race.is_over(), |end| race.time() > end + delay)
            || self.race().own().car().progress() >= self.setup.kind.ends_at();
        if self.outcome.is_none() && (end.is_some() || is_done) {
            let stars = cx.career.total();
            let best_before = self
                .has_coach()
                .then(|| best_drive(&*cx.files, &self.setup.entry))
                .flatten();
            let mut outcome = Outcome {
                best_before: best_before.map(Arc::new),
                ..Outcome::default()
            };
            let finish = Finish {
                entry: &self.setup.entry,
                race: self.race(),
                replay: self.replay(),
            };
            self.setup.kind.store(cx, &finish, &mut outcome);
            outcome.news.extend(stars::news(stars, cx.career.total()));
            self.outcome = Some(outcome);
            let lesson = self
                .race()
                .own()
                .lesson()
                .filter(|&own| own > Lesson::Drift);
            if let Some(lesson) = lesson {
                cx.change_progress(move |progress| lesson.note(progress));
            }
        }
        is_done
    }

    /// Whether the player has finished a race of their own that the coach can study.
    fn has_coach(&self) -> bool {
        self.setup.party.is_none()
            && !self.setup.kind.is_glance()
            && !self.setup.kind.is_drill()
            && coach::can_study(self.race())
    }

    fn results(&mut self, cx: &mut Context) -> Next {
        match (self.setup.kind.is_glance(), self.setup.kind.is_drill()) {
            (true, true) => return self.restart(cx),
            (true, false) => return pop(),
            (false, _) => {}
        }
        self.setup.kind.amend(cx, self.race());
        let mut outcome = Outcome {
            replay: self.replay(),
            ways: self.setup.kind.ways_on(&self.setup),
            opener: self.setup.kind.opener(),
            ..self.outcome.take().unwrap_or_default()
        };
        if let Some(replay) = outcome.replay.clone().filter(|_| self.has_coach()) {
            outcome.ways.push(coach::way(
                self.setup.kind.clone(),
                replay,
                outcome.best_before.take(),
            ));
        }
        replace(Results::new(
            cx,
            self.setup.entry.clone(),
            self.race().clone(),
            outcome,
        ))
    }

    /// Empties the seat of a pad that has gone, and gives empty seats to whatever is pressed.
    /// Returns whether a pad has gone.
    fn attend_seats(&mut self, cx: &mut Context, input: &mut Input, is_paused: bool) -> bool {
        let Some(party) = &mut self.setup.party else {
            return !input.unplugged.is_empty();
        };
        let lost = party.lose_pads(input);
        if party.admit_newcomers(input, false, is_paused) {
            cx.listener.cue(audio::Cue::Lap);
            cx.notices.clear();
        }
        self.driving.race.session.hand_over(&party.players);
        cx.online
            .dress_phones(party, |seat| cx.settings.seat(seat).livery(seat));
        if let Some(seat) = lost {
            cx.notices
                .show(Notice::fault(t!("pad-gone", number = seat + 1)));
        }
        lost.is_some()
    }

    /// How fast time runs. A lesson slows down until the player does what it asks.
    fn speed(&self) -> f64 {
        let own = self.race().own();
        let is_asking = match Prompt::of(&own).filter(|_| own.race().time() < LESSON_TIME) {
            Some(Prompt::LetGo) => own
                .shown_cue()
                .is_some_and(|cue| cue.seconds < Cue::EARLIEST),
            Some(Prompt::Press) => !own.is_pressing(),
            Some(Prompt::Hold | Prompt::Blip) | None => false,
        };
        if is_asking { LESSON_SPEED } else { 1.0 }
    }
}

impl Interface for RaceScreen {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let venue = self.is_waiting.then(|| names::venue(&self.setup.entry));
        let prompts = Prompts {
            waits_at: venue.as_deref(),
            is_tuning: false,
            restarts: self.setup.kind.is_drill(),
        };
        self.driving.show(cx, canvas, input, prompts, |_, _| {})
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Pause if self.setup.kind.is_glance() => pop(),
            Action::Pause => push(self.pause()),
            Action::Restart => self.restart(cx),
            action => self.driving.act(cx, action),
        }
    }
}

impl Screen for RaceScreen {
    fn activate(&mut self, cx: &mut Context) -> Next {
        self.last_press = self.race().race().time().max(0.0);
        match self.driving.resume(cx) {
            Some(Order::Restart) => self.restart(cx),
            Some(Order::Leave) if self.setup.kind.opener().is_some() => pop(),
            Some(Order::Leave) => home(),
            Some(Order::Back) => pop(),
            Some(Order::StayPaused) => push(self.pause()),
            _ => stay(),
        }
    }

    fn update(&mut self, cx: &mut Context, input: &mut Input, seconds: f64) -> Next {
        if !self.setup.is_car_lent {
            self.driving.refit(cx);
        }
        self.field.follow(cx, &mut self.driving.race, seconds);
        if self.attend_seats(cx, input, false) || input.has_lost_focus() {
            return push(self.pause());
        }
        if let Some(action) = self.driving.shortcut(cx, input, seconds) {
            return self.act(cx, action);
        }
        self.is_waiting &= !input.is_anything_pressed();
        if self.is_waiting {
            self.waited += seconds;
            // One switch has no other way out of a stretch that starts again by itself.
            let has_left =
                self.setup.kind.is_glance() && cx.settings.scan > 0 && self.waited > IDLE;
            return if has_left { pop() } else { stay() };
        }
        for _ in 0..self.driving.due(cx, seconds, self.speed()) {
            if self.tick(cx, input) {
                return self.results(cx);
            }
        }
        if cx.pauses_when_idle && self.is_abandoned() {
            cx.tell(t!("paused-idle"));
            return push(self.pause());
        }
        stay()
    }

    fn update_behind(&mut self, cx: &mut Context, input: &mut Input, _: f64) {
        self.attend_seats(cx, input, true);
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

    /// It pauses first, so that one slip of a thumb loses no race.
    fn back(&mut self, _: &mut Context) -> Next {
        if self.setup.kind.is_glance() {
            pop()
        } else {
            push(self.pause())
        }
    }

    fn back_steps(&self) -> isize {
        if self.setup.kind.is_glance() { 1 } else { 2 }
    }

    fn skip_to(&mut self, cx: &mut Context, time: f64) -> Next {
        self.is_waiting = false;
        while self.race().race().time() < time {
            if self.tick(cx, &mut Input::default()) {
                return self.results(cx);
            }
        }
        stay()
    }
}
