//! Starting races, and keeping what comes of them.

use super::{Game, Row};
use crate::ghost::Ghost;
use crate::input::{Player, Scheme};
use crate::lobby::{self, Change, Lobby};
use crate::thinker::Thinker;
use crate::ui::{self, Notice, Outcome};
use crate::viewer::Viewer;
use crate::workshop::Workshop;
use crate::{GameError, Screen};
use std::sync::Arc;
use switchback_content::{
    Entry, Mode, Replay, best_ghost, built_in_pieces, offer_distance, offer_ghost, playground,
    saved_replays,
};
use switchback_sim::Race;
use switchback_track::Region;

/// Seconds into its race at which the title's background starts.
const TITLE_START: f64 = 4.0;

impl Game {
    pub(super) fn change(&mut self, change: Change) -> Result<(), GameError> {
        let entry = self.lobby.change(&*self.files, &self.entry, change)?;
        (self.grid, self.entry) = (self.garage.grid(&entry)?, entry);
        Ok(())
    }

    /// Makes a race from outside the lobby the one that the title offers.
    pub(super) fn offer(&mut self, entry: Entry) -> Result<(), GameError> {
        (self.grid, self.lobby) = (self.garage.grid(&entry)?, Lobby::new(&entry));
        self.entry = entry;
        Ok(())
    }

    /// Gives the player the workshop's car, if that has changed.
    pub(super) fn refit(&mut self) {
        let (car, model) = (self.workshop.car(), self.workshop.model());
        if self.play.own().car().spec() != car.spec() {
            self.play
                .set_car(self.play.own().watched(), car.spec(), model);
        }
        // A grid is laid out for its cars, and a replay must start from the one that they give.
        if self.entry.car(self.grid.own().watched()) != *car && !self.play.is_playground() {
            let car = car.clone();
            let test = self.special.as_mut().map(|(entry, grid)| (entry, grid));
            for (entry, grid) in [(&mut self.entry, &mut self.grid)].into_iter().chain(test) {
                entry.own_car = Some(car.clone());
                match self.garage.grid(entry) {
                    Ok(laid) => *grid = laid,
                    Err(error) => self.notice = Notice::fault(error.to_string()),
                }
            }
        }
    }

    /// The race that is being driven, or that is about to be.
    pub(super) fn raced(&self) -> &Entry {
        self.special
            .as_ref()
            .map_or(&self.entry, |special| &special.0)
    }

    pub(super) fn start_race(&mut self) {
        self.outcome = Outcome::default();
        self.play = self
            .special
            .as_ref()
            .map_or(&self.grid, |special| &special.1)
            .clone();
        let alone = [Player {
            scheme: self.settings.controls,
            device: None,
        }];
        self.play.seat(
            self.party
                .as_ref()
                .map_or(&alone[..], |party| &party.players),
            self.autopilot,
        );
        self.play.record();
        self.play.target = self
            .target
            .as_ref()
            .and_then(|link| link.time_for(self.raced()));
        self.open(Screen::Race);
        if self.is_test_drive {
            self.skip_to(-1.0);
        } else if self.special.is_none() {
            let found = self.find_ghost();
            self.report(found);
        }
    }

    fn find_ghost(&mut self) -> Result<(), GameError> {
        let challenge = self
            .challenge
            .clone()
            .filter(|replay| replay.is_for(&self.entry));
        let replay = match challenge {
            None if self.settings.ghost => best_ghost(&*self.files, &self.entry)?.map(Arc::new),
            challenge => challenge,
        };
        let (spec, model) = (self.play.own().car().spec(), self.workshop.model());
        self.play.ghost = replay.map(|replay| Ghost::new(replay, spec.clone(), model.clone()));
        Ok(())
    }

    /// Moves to a replay's road and car, to race its ghost.
    pub(super) fn take_challenge(&mut self, replay: Arc<Replay>) -> Result<(), GameError> {
        if !replay.is_current() {
            return Err(GameError::refused(
                "This replay was driven under other physics, so it can be watched but not raced",
            ));
        }
        let mut entry = replay.entry().clone();
        let car = entry.car(entry.field() - 1);
        (entry.garage, entry.own_car) = (Vec::new(), Some(car.clone()));
        entry.drivers.clone_from(&self.entry.drivers);
        if entry.mode == Mode::TimeTrial {
            entry.cars = self.entry.cars;
        }
        if car.spec() == self.workshop.car().spec() {
            entry.own_car = Some(self.workshop.car().clone());
            self.offer(entry)?;
        } else {
            self.offer(entry)?;
            let lent = Workshop::new(car.clone(), self.garage.model(&car)?);
            self.garage
                .put_aside(std::mem::replace(&mut self.workshop, lent));
        }
        self.challenge = Some(replay);
        self.go_solo();
        Ok(())
    }

    /// Makes a replay of the race that has just ended, and keeps any record that it sets.
    pub(super) fn keep_outcome(&mut self) -> Result<(), GameError> {
        let entry = self
            .special
            .as_ref()
            .map_or(&self.entry, |special| &special.0);
        self.outcome.replay = self
            .play
            .take_tape()
            .map(|tape| Arc::new(Replay::new(entry, tape)));
        if let Some((target, time)) = self.play.target.zip(self.play.own().car().finish_time()) {
            let gap = (time - target).abs();
            self.notice = Notice::news(match time < target {
                true => format!("You beat their time by {gap:.2} s. Share yours!"),
                false => format!("{gap:.2} s short of their time"),
            });
        }
        if self.is_test_drive || self.party.is_some() {
            return Ok(());
        } else if self.autopilot || self.cup.is_some() {
            return self.keep_winnings();
        }
        let (race, car) = (self.play.race(), self.play.own().car());
        if car.lives().is_some() && race.cars().len() == 1 {
            let best = offer_distance(&*self.files, lobby::set_name(entry), ui::metres(race, car))?;
            self.outcome.record = Some(best.unwrap_or(0));
        }
        if let Some(replay) = &self.outcome.replay {
            self.outcome.is_best = offer_ghost(&*self.files, replay)?;
        }
        self.keep_winnings()
    }

    pub(super) fn watch(&mut self, replay: Arc<Replay>) -> Result<(), GameError> {
        let play = self.garage.playback(&replay)?;
        self.viewer = Some((Viewer::new(replay, play), self.screen));
        self.open(Screen::Replay);
        Ok(())
    }

    pub(super) fn open_replays(&mut self) {
        let row = |(path, title): (std::path::PathBuf, Result<String, _>)| {
            let unread = |_| {
                format!(
                    "Cannot be read: {}",
                    path.file_name().unwrap_or_default().display()
                )
            };
            (title.unwrap_or_else(unread), Row::Open(path))
        };
        self.rows = saved_replays(&*self.files).into_iter().map(row).collect();
        self.open(Screen::Replays);
    }

    pub(super) fn open_playground(&mut self, scheme: Scheme) -> Result<(), GameError> {
        let mut entry = Entry::new(playground());
        (entry.cars, entry.laps) = (1, Race::MAX_LAPS);
        entry.own_car = Some(self.workshop.car().clone());
        self.play = self.garage.grid(&entry)?.in_playground();
        self.play.seat(
            &[Player {
                scheme,
                device: None,
            }],
            self.autopilot,
        );
        // On a phone the panel would hide the car, so there it waits to be asked for.
        self.tuning = self.is_wide;
        self.open(Screen::Playground);
        self.skip_to(0.0);
        Ok(())
    }

    /// Leaves any cup, party, test drive or pause.
    pub(super) fn go_solo(&mut self) {
        (self.special, self.cup, self.party) = (None, None, None);
        (self.is_test_drive, self.is_paused) = (false, false);
    }

    pub(super) fn open_title(&mut self) {
        self.go_solo();
        (self.viewer, self.piece_tool) = (None, None);
        self.screening = None;
        self.open(Screen::Title);
        // The race behind the menus runs on from one to the next.
        if self.play.own().player().is_some()
            || self.play.race().time() < 0.0
            || !Arc::ptr_eq(self.play.race().road(), self.grid.race().road())
                && self.entry.mode.has_track()
        {
            self.start_background();
        }
    }

    pub(super) fn start_background(&mut self) {
        self.play = self.grid.clone();
        while self.play.race().time() < TITLE_START {
            self.play.step();
        }
    }

    pub(super) fn open_thinker(&mut self) {
        let entry = &self.entry;
        let region = if entry.mode == Mode::Survival {
            Region::Bounded
        } else {
            Region::Growing
        };
        let set = entry
            .pieces
            .as_ref()
            .map_or_else(built_in_pieces, |file| file.set().clone());
        self.thinker = Some(Thinker::new(set, entry.seed, region));
        self.open(Screen::Think);
    }

    pub(super) fn resume(&mut self) {
        self.open(if self.play.is_playground() {
            Screen::Playground
        } else {
            Screen::Race
        });
    }
}
