//! The screens, driven through egui with no window.

mod access;
mod cinema;
mod cups;
mod editor;
mod party;
mod replays;

use super::Game;
use crate::input::Source;
use crate::shell::Shell;
use crate::{Launch, Screen, ui};
use eframe::egui::{self, Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use switchback_content::{Entry, Files, Memory, load_track};

/// Seconds.
const FRAME: f32 = 0.05;

struct Player(Harness<'static, Shell>);

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("the game reads files through its store".into())
    }
}

impl Player {
    /// At the title screen.
    fn new(files: &Rc<Memory>) -> Self {
        let mut launch = Launch::new(Entry::new(load_track(&**files, "meadow").unwrap()));
        (launch.screen, launch.entry.laps) = (Screen::Title, 1);
        let frame = |ui: &mut egui::Ui, shell: &mut Shell| {
            shell.listen(ui.ctx());
            shell
                .game
                .advance(FRAME.into(), &mut shell.input, &mut |_| {});
            shell.show(ui);
        };
        let builder = Harness::builder()
            .with_size([1280.0, 720.0])
            .with_step_dt(FRAME)
            .with_context_setup(ui::install_style);
        Self(builder.build_ui_state(frame, Shell::new(Game::new(files.clone(), launch).unwrap())))
    }

    fn game(&self) -> &Game {
        &self.0.state().game
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.0.event(event));
        self.0.run_steps(2);
    }

    fn press(&mut self, label: &str) {
        self.0.get_by_label(label).click();
        self.0.run_steps(2);
    }

    /// From the title, on the first track, past any fly-over.
    fn race(&mut self, mode: &str) {
        self.press(mode);
        self.press("Track 1: Clover Meadow");
        self.skip_flyover();
    }

    fn skip_flyover(&mut self) {
        if self.game().screen == Screen::Flyover {
            self.0.run_steps(5);
            self.press("Skip");
        }
    }

    /// Presses and lets go of a key or a pad's button.
    fn click(&mut self, source: Source) {
        for amount in [1.0, 0.0] {
            self.0.state_mut().input.set(source, amount);
            self.0.step();
        }
    }

    fn sees(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    fn drag(&mut self, path: &[[f32; 2]]) {
        let button = |pos: [f32; 2], pressed| Event::PointerButton {
            pos: pos.into(),
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let moves = path.iter().map(|&at| Event::PointerMoved(Pos2::from(at)));
        self.send(
            moves
                .clone()
                .take(1)
                .chain([button(path[0], true)])
                .chain(moves)
                .chain([button(path[path.len() - 1], false)]),
        );
    }

    fn tap(&mut self, at: [f32; 2]) {
        self.drag(&[at]);
    }

    fn drop_file(&mut self, path: &str, bytes: &[u8]) {
        self.game().files.write(path.as_ref(), bytes).unwrap();
        self.0
            .input_mut()
            .dropped_files
            .push(Arc::new(Dropped(path.into())));
        self.0.run_steps(2);
    }

    /// Presses a button that copies, and returns what it put on the clipboard.
    fn copy(&mut self, label: &str) -> String {
        self.0.get_by_label(label).click();
        self.0.step();
        match &self.0.output().platform_output.commands[..] {
            [egui::OutputCommand::CopyText(text)] => text.clone(),
            other => panic!("{other:?}"),
        }
    }

    /// Holds one key until the results, and returns the time.
    fn drive(&mut self) -> f64 {
        assert_eq!(self.game().screen, Screen::Race);
        self.0.key_down(Key::J);
        while self.game().screen == Screen::Race {
            self.0.step();
        }
        self.0.key_up(Key::J);
        self.0.run_steps(2);
        self.game().play.own().car().finish_time().unwrap()
    }
}
