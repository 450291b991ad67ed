//! Shows whichever screen is open, and acts on what is chosen there.

use super::Game;
use crate::input::{Input, MenuKey};
use crate::sound::Cue;
use crate::ui::{self, Ask, Canvas, Choice, Notice, Request};
use crate::{GameError, Screen, lobby};
use switchback_content::Mode;

impl Game {
    pub fn show(&mut self, canvas: &Canvas, input: &mut Input) {
        if self.is_driving() {
            self.debug.show(canvas, &self.play.own());
        }
        let is_wide = canvas.context().content_rect().width() > 900.0;
        // A window that becomes narrow puts the tuning panel away.
        self.tuning &= is_wide || !self.is_wide;
        self.is_wide = is_wide;
        let (focus, is_race) = (self.menu.focus(), self.is_driving());
        input.spots.retain(|_| is_race);
        // Menus fill the screen already, so they are only ever made smaller.
        let canvas = &canvas.enlarged(if is_race {
            1.0
        } else {
            self.settings.interface_size.clamp(50, 100) as f32 / 100.0
        });
        let choice = self.screen(canvas, input);
        if focus != self.menu.focus() {
            self.listener.cue(Cue::Move);
        }
        if !self.settings.reduced_motion {
            ui::wipe(canvas, self.shown_for);
        }
        if self.screen == Screen::Playground {
            match ui::tuning(canvas.context(), &mut self.tuning, &self.workshop) {
                Some(Request::Set(setting)) => self.workshop.set(&*self.files, &setting),
                Some(Request::Save) => self.workshop.save(&*self.files),
                Some(Request::Revert) => self.workshop.revert(&*self.files),
                None => {}
            }
        }
        let refusal = self
            .workshop
            .refusal()
            .filter(|_| self.screen == Screen::Playground && self.tuning);
        let faults: Vec<&str> = [self.workshop.file_fault(), refusal]
            .into_iter()
            .flatten()
            .collect();
        self.notice.show(canvas, &faults, self.screen);
        match choice {
            Some(Choice::Copy) => self.copy(canvas.context()),
            Some(Choice::FullScreen) => crate::dialog::toggle_full_screen(canvas.context()),
            Some(Choice::Paste) => self.ask_to_paste(canvas.context()),
            Some(choice) => self.act(choice, input),
            None => {}
        }
    }

    /// Each player's view, or the one that they share.
    fn race_screen(&self, canvas: &Canvas, input: &mut Input) -> Option<Choice> {
        let (size, times) = (
            canvas.size(),
            self.settings.interface_size.clamp(50, 200) as f32 / 100.0,
        );
        let (views, mut spots) = (self.views(size.x / size.y), Vec::new());
        let mut choice = None;
        let style = ui::Style {
            settings: &self.settings,
            input,
            autopilot: self.autopilot,
            is_lesson: self.is_lesson(),
        };
        for (view, (share, own)) in views.iter().zip(self.play.cockpits()).enumerate() {
            let canvas = &canvas
                .view(
                    *share,
                    &self.camera(view, size.x / size.y * share.aspect_ratio()),
                )
                .enlarged(times * if views.len() > 2 { 1.3 } else { 1.0 });
            match self.play.pack {
                Some(_) => ui::shared(canvas, &self.play, &mut spots),
                None => spots.extend(ui::hud(canvas, &own, style)),
            }
            if view == 0 {
                choice = ui::buttons(canvas, self.party.is_none());
            }
        }
        input.spots = spots;
        choice
    }

    /// Gives the key that is pressed to the action that is waiting for one.
    fn take_binding(&mut self, input: &mut Input) {
        if let Some((action, source)) = self.binding.zip(input.pressed()) {
            input.consume();
            self.binding = None;
            let stored = self.set(|settings| settings.bindings.bind(action, source));
            self.report(stored);
        }
    }

    /// These screens need a pointer or several keys, so with one switch they can only be left.
    pub(super) fn is_tool(&self) -> bool {
        matches!(
            self.screen,
            Screen::Editor | Screen::Tracks | Screen::Director | Screen::Replay
        )
    }

    fn screen(&mut self, canvas: &Canvas, input: &mut Input) -> Option<Choice> {
        self.binding.take_if(|_| self.screen != Screen::Keys);
        self.take_binding(input);
        if self.is_tool()
            && self.settings.scan > 0
            && input.menu_keys().any(|key| key == MenuKey::Confirm)
        {
            return Some(if self.screen == Screen::Replay {
                Choice::StopWatching
            } else {
                Choice::Title
            });
        }
        let is_test = self.is_test_drive;
        let entry = self
            .special
            .as_ref()
            .map_or(&self.entry, |special| &special.0);
        let (menu, play) = (&mut self.menu, &self.play.own());
        let rows = || {
            self.rows
                .iter()
                .map(|row| row.0.as_str())
                .collect::<Vec<_>>()
        };
        match self.screen {
            Screen::Title => ui::title(canvas, menu, input),
            Screen::More => ui::more(canvas, menu, input),
            Screen::Cups => ui::cups(canvas, menu, input, (&self.venues, &self.progress)),
            Screen::Standings => ui::standings(canvas, menu, input, (self.cup.as_ref()?, play)),
            Screen::Podium => ui::podium(canvas, menu, input, (self.cup.as_ref()?, play)),
            Screen::Venues => {
                let back = self
                    .party
                    .as_ref()
                    .map_or(Choice::Title, |_| Choice::Open(Screen::Party));
                ui::venues(
                    canvas,
                    menu,
                    input,
                    (&self.venues, self.page),
                    (&self.entry, &self.progress, back),
                )
            }
            Screen::Party => ui::party(canvas, menu, input, (self.party.as_ref()?, &self.entry)),
            Screen::Garage => ui::garage(canvas, menu, input, self.workshop.car().spec()),
            Screen::Keys => ui::keys(canvas, menu, input, &self.settings.bindings, self.binding),
            Screen::Race | Screen::Playground => self.race_screen(canvas, input),
            Screen::Pause => ui::pause(canvas, menu, input, play, (self.settings.camera, is_test)),
            Screen::Results => {
                let chosen =
                    ui::results(canvas, menu, input, play, (entry, &self.outcome, is_test));
                let has_won = play.race().cars().len() > 1
                    && play
                        .cockpits()
                        .any(|own| own.watched() == play.race().standings()[0]);
                if (has_won || self.outcome.is_best && entry.mode == Mode::TimeTrial)
                    && !self.settings.reduced_motion
                {
                    ui::confetti(canvas, self.shown_for - 1.0);
                }
                chosen
            }
            Screen::Options => {
                let back = if self.is_paused {
                    Choice::Pause
                } else {
                    Choice::Title
                };
                let (choice, site) =
                    ui::options(canvas, menu, input, &self.settings, (self.page, back));
                if let Some(site) = site {
                    let stored = self.set(|settings| settings.site.clone_from(&site));
                    self.report(stored);
                }
                choice
            }
            Screen::Road => ui::road(canvas, menu, input, entry, lobby::set_name(entry)),
            Screen::Think => ui::think(canvas, menu, input, self.thinker.as_ref()?),
            Screen::Editor => self.editor_screen(canvas, input),
            Screen::Tracks => ui::shelf(canvas, input, &self.shelf),
            Screen::Replays => ui::replays(canvas, menu, input, &rows(), self.page),
            Screen::Question => ui::question(canvas, menu, input, &rows(), self.page),
            Screen::Replay => {
                ui::viewer(canvas, input, &self.viewer.as_ref()?.0, self.settings.miles)
            }
            Screen::Finale => {
                let (screening, then) = self.screening.as_ref()?;
                ui::finale(
                    canvas,
                    input,
                    screening,
                    (self.load, matches!(then, Screen::Results | Screen::Cups)),
                )
            }
            Screen::Flyover => ui::flyover(canvas, input, entry, self.flyover.as_ref()?.1),
            Screen::Director => self.director_screen(canvas, input),
            Screen::Scenes => ui::scenes(canvas, menu, input, &rows(), self.page),
            Screen::Piece => ui::piece(canvas, menu, input, self.piece_tool.as_mut()?),
        }
    }

    fn editor_screen(&mut self, canvas: &Canvas, input: &Input) -> Option<Choice> {
        let editor = self.editor.as_mut()?;
        let mut outcome = editor.handle(canvas);
        let mut choice = None;
        match ui::editor(canvas, input, editor) {
            Some(Ask::Editor(command)) => outcome = editor.run(command),
            Some(Ask::Game(chosen)) => choice = Some(chosen),
            None => {}
        }
        if let Err(refusal) = outcome {
            self.notice = Notice::news(refusal);
        }
        let kept: Result<(), GameError> = self.keep_draft();
        self.report(kept);
        choice
    }
}
