//! What each choice leads to.

use super::{Game, Row};
use crate::dialog::Dialog;
use crate::input::{Input, Player, Scheme};
use crate::lobby::Change;
use crate::sound::Cue;
use crate::ui::{Choice, Notice};
use crate::venues::Venue;
use crate::{GameError, Screen};
use switchback_content::{Cup, Entry, Mode, finale, save_replay};

impl Game {
    pub(super) fn act(&mut self, choice: Choice, input: &mut Input) {
        self.notice = Notice::default();
        if !matches!(choice, Choice::Transport(_)) {
            self.listener.cue(Cue::Choose);
        }
        let outcome = self.choose(choice, input);
        self.report(outcome);
    }

    fn choose(&mut self, choice: Choice, input: &mut Input) -> Result<(), GameError> {
        let scheme = self
            .play
            .own()
            .player()
            .map_or(self.settings.controls, |player| player.scheme);
        let now = self.settings.clone();
        match choice {
            Choice::Race if self.play.is_playground() => self.open_playground(scheme)?,
            Choice::Race => self.start_race(),
            Choice::Enter => self.enter()?,
            Choice::Finale => self.screen_scene(&finale(), Screen::More)?,
            Choice::Skip => self.end_film(),
            Choice::Merging => self
                .screening
                .iter_mut()
                .for_each(|(screening, _)| screening.step_merging()),
            Choice::Director => self.open_director()?,
            Choice::Scenes => self.open_scenes(),
            Choice::Save if self.screen == Screen::Director => self.save_scene()?,
            Choice::Playground => self.open_playground(Scheme::Full)?,
            Choice::Pause => {
                self.is_paused = false;
                self.open(Screen::Pause);
            }
            Choice::Resume => self.resume(),
            Choice::Rescue => input.ask_for_rescue(),
            Choice::Title if self.screen == Screen::Editor => self.leave_editor()?,
            Choice::Title => self.open_title(),
            Choice::Quit => self.quitting = true,
            Choice::BackUp => self.back_up()?,
            Choice::Change(change) => {
                self.change(change)?;
                self.start_background();
            }
            Choice::Next if self.raced().mode.has_track() => {
                self.venues = Venue::all(&*self.files);
                let own = self
                    .venues
                    .iter()
                    .position(|venue| venue.track == self.entry.track);
                self.pick_venue(own.map_or(0, |own| (own + 1) % self.venues.len()))?;
            }
            Choice::Next => {
                self.change(Change::RandomSeed)?;
                self.enter()?;
            }
            Choice::Options => {
                self.is_paused |= self.screen == Screen::Pause;
                self.open(Screen::Options);
            }
            Choice::Open(screen) => self.go_to(screen),
            Choice::Mode(mode) => self.pick_mode(mode)?,
            Choice::Daily => {
                self.entry.length = Entry::DEFAULT_LENGTH;
                self.change(Change::DailySeed)?;
                self.pick_mode(Mode::Sprint)?;
            }
            Choice::Venue(index) => self.pick_venue(index)?,
            Choice::Cup(index) => self.race_in(self.progress.run(&Cup::ALL[index]))?,
            Choice::Onward => self.go_onward()?,
            Choice::Turn(knob, step) => {
                // The file gets the value that is shown, whatever the command line put in its place.
                knob.turn(&mut self.settings, step);
                let own = self.settings.clone();
                self.set(|settings| knob.copy(&own, settings))?;
            }
            Choice::Bind(None) => self.set(|settings| settings.bindings = Default::default())?,
            Choice::Bind(action) => self.binding = action,
            Choice::Seat(seat) => self.tap_seat(seat),
            Choice::ClearSeats | Choice::Sharing | Choice::Controls
                if let Some(party) = &mut self.party =>
            {
                party.players.retain(|_| choice != Choice::ClearSeats);
                party.wants_sharing ^= choice == Choice::Sharing;
                party.scheme = if choice == Choice::Controls {
                    party.scheme.other()
                } else {
                    party.scheme
                };
                party.settle();
            }
            Choice::ClearSeats | Choice::Sharing => {}
            Choice::Camera => self.set(|settings| settings.camera = now.camera.next())?,
            Choice::Controls => self.play.seat(
                &[Player {
                    scheme: scheme.other(),
                    device: None,
                }],
                self.autopilot,
            ),
            Choice::Road => self.open(Screen::Road),
            Choice::Think => self.open_thinker(),
            Choice::Cells => self
                .thinker
                .iter_mut()
                .for_each(|thinker| thinker.shows_cells ^= true),
            Choice::Haste => self
                .thinker
                .iter_mut()
                .for_each(|thinker| thinker.is_quick ^= true),
            Choice::Car(step) => {
                let swapped = self.garage.swap(&mut self.workshop, step);
                self.show_car();
                let name = self.workshop.car().spec().name().to_owned();
                swapped.and(self.set(|settings| settings.car.clone_from(&name)))?;
            }
            Choice::Tuning => {
                self.tuning ^= true;
                self.resume();
            }
            Choice::Debug => {
                self.debug.open ^= true;
                self.resume();
            }
            Choice::Editor => self.open_editor(),
            Choice::Save => self.save_track()?,
            Choice::TestDrive => self.start_test_drive()?,
            Choice::Tracks => self.open_shelf(),
            Choice::Shelf(action) => self.use_shelf(action)?,
            Choice::OpenFile => _ = self.dialog.get_or_insert_with(Dialog::open),
            // These need the window, so the screen has already dealt with them.
            Choice::Copy | Choice::Paste | Choice::FullScreen => {}
            Choice::Replays => self.open_replays(),
            Choice::Page(page) if self.screen == Screen::Options => self.page = page,
            Choice::Page(page) => (self.page, self.menu) = (page, Default::default()),
            Choice::Pick(row) => match self.rows[row].1.clone() {
                Row::Open(path) => self.take_file(&path)?,
                Row::Scene(file) => self.direct_file(file)?,
                Row::NewScene(scene) => self.direct(*scene),
                Row::Import(path, options) => self.import(&path, &options)?,
            },
            Choice::Watch => self
                .outcome
                .replay
                .clone()
                .map_or(Ok(()), |replay| self.watch(replay))?,
            Choice::Transport(transport) => self
                .viewer
                .iter_mut()
                .for_each(|(viewer, _)| viewer.ask(transport)),
            Choice::StopWatching | Choice::Challenge | Choice::Keep | Choice::Export => {
                self.use_replay(choice)?
            }
            Choice::Adjust(adjustment) => {
                if let Some(tool) = &mut self.piece_tool {
                    tool.adjust(&*self.files, adjustment)?;
                }
            }
            Choice::AddPiece => {
                let news = self
                    .piece_tool
                    .as_ref()
                    .map(|tool| tool.add(&*self.files))
                    .transpose()?;
                self.open_title();
                self.notice = Notice::news(news.unwrap_or_default());
            }
        }
        Ok(())
    }

    fn use_replay(&mut self, choice: Choice) -> Result<(), GameError> {
        let Some((replay, from)) = self
            .viewer
            .as_ref()
            .map(|(viewer, from)| (viewer.replay.clone(), *from))
        else {
            return Ok(());
        };
        match choice {
            Choice::Challenge => {
                self.take_challenge(replay)?;
                self.start_race();
            }
            Choice::Keep => {
                self.notice = Notice::news(format!(
                    "Kept as {}",
                    save_replay(&*self.files, &replay)?.display()
                ))
            }
            Choice::Export => self.export(&replay)?,
            _ if from == Screen::Replays => self.open_replays(),
            _ if from == Screen::Results => self.open(from),
            _ => self.open_title(),
        }
        Ok(())
    }
}
