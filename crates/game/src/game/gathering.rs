//! Players coming and going, and the screens on the way to a race.

use super::Game;
use crate::input::{Device, Input};
use crate::lobby::Change;
use crate::party::Party;
use crate::play::Pack;
use crate::showroom::{Exhibit, Showroom};
use crate::sound::Cue;
use crate::ui::{self, Menu, Notice};
use crate::venues::Venue;
use crate::{GameError, Screen, roster};
use eframe::egui::Key;
use switchback_content::{Mode, PaceLap};

/// The keys that work the party screen, rather than join.
const MENU_KEYS: [Key; 6] = [
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Enter,
    Key::Tab,
];

impl Game {
    /// Opens a menu, with what it shows made ready.
    pub(super) fn go_to(&mut self, screen: Screen) {
        self.open(screen);
        match screen {
            Screen::Cups | Screen::Venues => {
                self.venues = Venue::all(&*self.files);
                let own = self
                    .venues
                    .iter()
                    .position(|venue| venue.track == self.entry.track);
                self.venues
                    .extend(own.is_none().then(|| Venue::new(self.entry.track.clone())));
                let own = own.unwrap_or(self.venues.len() - 1);
                (self.page, self.menu) = if screen == Screen::Cups {
                    (0, Menu::at(self.next_cup()))
                } else {
                    (own / ui::PAGE, Menu::at(own % ui::PAGE))
                };
            }
            Screen::Party => _ = self.party.get_or_insert_default(),
            Screen::Garage => self.show_car(),
            _ => {}
        }
    }

    pub(super) fn show_car(&mut self) {
        let car = Exhibit {
            spec: self.workshop.car().spec().clone(),
            model: self.workshop.model().clone(),
            paint: roster::livery(0, true).paint,
        };
        self.showroom = Showroom {
            cars: vec![car],
            time: 0.0,
            is_still: self.settings.reduced_motion,
        };
    }

    pub(super) fn pick_mode(&mut self, mode: Mode) -> Result<(), GameError> {
        self.change(Change::Play(mode))?;
        if !mode.has_track() {
            self.start_background();
        }
        self.go_to(if mode.has_track() {
            Screen::Venues
        } else {
            Screen::Road
        });
        Ok(())
    }

    pub(super) fn pick_venue(&mut self, index: usize) -> Result<(), GameError> {
        let mut entry = self.entry.clone();
        entry.track = self.venues[index].track.clone();
        if entry.track != self.entry.track {
            self.offer(entry)?;
        }
        if self.party.is_some() && self.screen == Screen::Venues {
            self.start_background();
            self.go_to(Screen::Party);
            return Ok(());
        }
        self.enter()
    }

    /// Lays out the grid for the party, if there is one.
    pub(super) fn gather(&mut self) -> Result<(), GameError> {
        let Some(party) = &self.party else {
            return Ok(());
        };
        if party.players.is_empty() {
            return Err(GameError::refused("Nobody has joined yet"));
        }
        let entry = party.entry(&self.entry, self.workshop.car());
        let mut grid = self.garage.grid(&entry)?;
        grid.pack = party.shares_camera().then(Pack::default);
        if self.entry.mode == Mode::TimeTrial && entry.mode.has_track() {
            grid.pace = Some(PaceLap::new(&entry.track, self.workshop.car())?);
        }
        self.special = Some((entry, grid));
        Ok(())
    }

    /// Takes a seat by touch, or leaves one that is taken.
    pub(super) fn tap_seat(&mut self, seat: usize) {
        let Some(party) = &mut self.party else { return };
        if seat < party.players.len() {
            party.players.remove(seat);
            party.settle();
        } else {
            (0..Party::MOST).any(|zone| {
                !party
                    .players
                    .iter()
                    .any(|own| own.device == Some(Device::Zone(zone)))
                    && party.admit(Device::Zone(zone), true)
            });
        }
    }

    pub(super) fn attend_party(&mut self, input: &mut Input) {
        let (is_lobby, is_racing) = (
            self.screen == Screen::Party,
            matches!(self.screen, Screen::Race | Screen::Pause),
        );
        let Some(party) = &mut self.party else {
            if is_racing && !input.unplugged.is_empty() {
                self.open(Screen::Pause);
            }
            return;
        };
        let lost: Vec<usize> = input
            .unplugged
            .iter()
            .filter_map(|&pad| party.lose(pad))
            .collect();
        if is_lobby {
            party
                .players
                .retain(|player| player.device != Some(Device::Vacant));
        }
        let is_menu_key = input
            .arrivals(crate::Scheme::OneButton)
            .iter()
            .any(|device| MENU_KEYS.map(Device::Key).contains(device));
        let may_join = (is_lobby || is_racing) && !(is_menu_key && self.screen != Screen::Race);
        if party
            .newcomers(input)
            .into_iter()
            .filter(|&device| may_join && party.admit(device, is_lobby))
            .count()
            > 0
        {
            input.consume();
            self.listener.cue(Cue::Lap);
            self.notice = Notice::default();
        }
        if is_racing {
            self.play.hand_over(&party.players);
        }
        if let Some(seat) = lost.first().filter(|_| is_racing) {
            self.open(Screen::Pause);
            self.notice = Notice::fault(format!(
                "Player {}'s pad has gone. Press any free key or pad to take the seat.",
                seat + 1
            ));
        }
    }
}
