//! How time passes in the game.

use super::Game;
use crate::input::{Input, Player};
use crate::stage::Subject;
use crate::ui::{self, Choice, Notice};
use crate::{Screen, knobs::Knob};
use switchback_content::finale;
use switchback_sim::Race;

/// Seconds from the player's finish to the results, so that a last press does not skip them.
const RESULTS_DELAY: f64 = 2.5;
/// Seconds for which a player with one switch lets the car stand, to pause.
const STANDING: f64 = 4.0;
/// The pace of a first race at its first corners, while its lesson has something to ask.
const LESSON_PACE: f64 = 0.3;

impl Game {
    /// Runs what is on show on to `time` with nothing pressed, or until nothing more can happen.
    pub fn skip_to(&mut self, time: f64) {
        let mut input = Input::default();
        if let Some((viewer, _)) = self
            .viewer
            .as_mut()
            .filter(|_| self.screen == Screen::Replay)
        {
            while viewer.play.race().time() < time
                && viewer.play.ticks() < viewer.replay.tape().ticks()
            {
                viewer.play.tick(&mut input);
            }
        } else if let Some((screening, _)) = &mut self.screening {
            screening.advance(time.max(0.0));
        } else if self.screen == Screen::Flyover || !matches!(self.subject(0), Subject::Race(..)) {
            (0..(time * 20.0) as u32).for_each(|_| self.advance(0.05, &mut input, &mut |_| {}));
        } else {
            while self.play.race().time() < time
                && (self.screen == Screen::Race || !self.play.race().is_over())
            {
                self.tick(&mut input);
            }
        }
        self.shown_for = 2.0;
    }

    /// Lets `seconds` pass. `observe` sees the player's race after each tick.
    pub fn advance(&mut self, seconds: f64, input: &mut Input, observe: &mut dyn FnMut(&Race)) {
        self.notice.age(seconds);
        self.load.seconds += 0.1 * (seconds - self.load.seconds);
        self.wait_for_dialog(seconds);
        self.workshop.watch(&*self.files, seconds);
        self.refit();
        self.shown_for += seconds.min(0.05);
        self.attend(seconds, input);
        (self.play.toggles_throttle, self.play.is_steady) =
            (self.settings.toggle_throttle, self.settings.reduced_motion);
        match self.screen {
            Screen::Pause | Screen::Piece => {}
            _ if self.is_paused => {}
            Screen::Garage | Screen::Podium => self.showroom.time += seconds.min(0.25),
            Screen::Finale | Screen::Flyover => self.roll_film(seconds),
            Screen::Director => self
                .director
                .iter_mut()
                .for_each(|director| director.advance(seconds.min(0.25))),
            Screen::Think => self
                .thinker
                .iter_mut()
                .for_each(|thinker| thinker.advance(seconds.min(0.25) as f32)),
            Screen::Editor | Screen::Tracks if let Some(editor) = &mut self.editor => {
                editor.advance(seconds, self.workshop.car())
            }
            Screen::Replay => self
                .viewer
                .iter_mut()
                .for_each(|(viewer, _)| viewer.advance(seconds)),
            _ => return self.run_race(seconds, input, observe),
        }
        input.end_tick();
    }

    fn run_race(&mut self, seconds: f64, input: &mut Input, observe: &mut dyn FnMut(&Race)) {
        let own = self.play.own();
        let is_taught = self.is_lesson()
            && ui::prompt(&own)
                .is_some_and(|(word, is_down)| word != "HOLD" && (!is_down || !own.is_pressing()));
        let pace = match self.is_driving() {
            true => {
                self.settings.pace()
                    * if is_taught && own.race().time() < 25.0 {
                        LESSON_PACE
                    } else {
                        1.0
                    }
            }
            false => 1.0,
        };
        for _ in 0..self.play.due(seconds * pace) {
            self.tick(input);
            if self.play.own().player().is_some() {
                observe(self.play.race());
            }
        }
        if self.play.own().player().is_none() && self.play.race().is_over() {
            self.start_background();
        }
    }

    fn tick(&mut self, input: &mut Input) {
        self.play.tick(input);
        let race = self.play.race();
        let is_done = self
            .play
            .end_time()
            .map_or(race.is_over(), |time| race.time() > time + RESULTS_DELAY);
        if self.is_driving() {
            self.listener.tick(&self.play);
        }
        if self.screen == Screen::Race && is_done {
            self.open(Screen::Results);
            let kept = self.keep_outcome();
            self.report(kept);
            let race = self.play.race();
            let is_won = self
                .play
                .cockpits()
                .any(|own| own.car().lives().is_some() && own.car().finish_time().is_some());
            if is_won && race.cars().len() > 1 && !self.autopilot {
                let paint = self.play.livery(race.standings()[0]).paint;
                let shown = self.screen_scene(&finale(), Screen::Results);
                self.screening
                    .iter_mut()
                    .for_each(|(screening, _)| screening.paint = paint);
                self.report(shown);
            }
        }
    }

    /// Scanning, and the keys that act during a race.
    fn attend(&mut self, seconds: f64, input: &mut Input) {
        input.bindings.clone_from(&self.settings.bindings);
        // In these, a key is held down for reasons of its own.
        let is_held_anyway =
            self.settings.scan == 0 && (self.is_tool() || self.screen == Screen::Party);
        let is_menu = !self.is_driving() && self.binding.is_none() && !is_held_anyway;
        if input.wait(
            seconds.min(0.25),
            is_menu.then_some(f64::from(self.settings.scan) / 10.0),
        ) && self.settings.scan == 0
        {
            let stored = self.set(|settings| (0..2).for_each(|_| Knob::Scan.turn(settings, 1)));
            self.notice = Notice::news(
                "Scanning is on: press when the highlight is on what you want. Settings turns it off.",
            );
            self.report(stored);
        }
        self.attend_party(input);
        self.looking_back.clear();
        let players: Vec<Player> = self
            .play
            .cockpits()
            .filter_map(|own| own.player().cloned())
            .collect();
        let Some(first) = players.first().filter(|_| self.is_driving()) else {
            return;
        };
        self.looking_back
            .extend(players.iter().map(|player| input.looks_back(player)));
        let is_idle = self.play.race().time() > 0.0
            && self
                .play
                .cockpits()
                .all(|own| !own.is_pressing() && own.car().body().speed() < 1.0);
        self.idle_for = if is_idle && self.settings.scan > 0 {
            self.idle_for + seconds
        } else {
            0.0
        };
        // The playground runs on while its car's file is edited in another window.
        let is_left =
            (input.has_lost_focus() && self.screen == Screen::Race) || self.idle_for > STANDING;
        for choice in input
            .shortcuts(first)
            .into_iter()
            .chain(is_left.then_some(Choice::Pause))
        {
            self.act(choice, input);
            input.consume();
        }
    }

    pub(super) fn is_lesson(&self) -> bool {
        !self.progress.has_raced
            && self.cup.is_some()
            && !self.autopilot
            && self.play.own().shows_cues()
    }
}
