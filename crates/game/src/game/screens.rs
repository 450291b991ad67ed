//! Shows whichever screen is open, and acts on what is chosen there.

use super::Game;
use crate::input::Input;
use crate::ui::{self, Ask, Canvas, Choice, Notice, Request};
use crate::{GameError, Screen, lobby};

impl Game {
    pub fn show(&mut self, canvas: &Canvas, input: &mut Input) {
        if self.is_driving() {
            self.debug.show(canvas, &self.play);
        }
        let choice = self.screen(canvas, input);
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
        self.notice.show(canvas, &faults);
        match choice {
            Some(Choice::Copy) => self.copy(canvas.context()),
            Some(Choice::Paste) => self.ask_to_paste(canvas.context()),
            Some(choice) => self.act(choice, input),
            None => {}
        }
    }

    fn screen(&mut self, canvas: &Canvas, input: &Input) -> Option<Choice> {
        let is_test = self.test_drive.is_some();
        let entry = self.test_drive.as_ref().map_or(&self.entry, |test| &test.0);
        let (menu, play) = (&mut self.menu, &self.play);
        let rows = || {
            self.rows
                .iter()
                .map(|row| row.0.as_str())
                .collect::<Vec<_>>()
        };
        match self.screen {
            Screen::Title => ui::title(canvas, menu, input, entry, play.car().spec()),
            Screen::Race | Screen::Playground => ui::hud(canvas, play, self.autopilot),
            Screen::Pause => ui::pause(canvas, menu, input, play, (self.settings.camera, is_test)),
            Screen::Results => {
                ui::results(canvas, menu, input, play, (entry, &self.outcome, is_test))
            }
            Screen::Options => {
                let (choice, site) = ui::options(canvas, menu, input, entry, &self.settings);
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
            Screen::Replay => ui::viewer(canvas, input, &self.viewer.as_ref()?.0),
            Screen::Finale => {
                let (screening, then) = self.screening.as_ref()?;
                ui::finale(
                    canvas,
                    input,
                    screening,
                    (self.load, *then == Screen::Results),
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
