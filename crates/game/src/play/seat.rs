//! One player's part in a race: their car, their camera, and what they press.

use super::Play;
use crate::camera::{Chase, View};
use crate::effects::Rumble;
use crate::input::{Input, Player, Scheme};
use crate::splits::Splits;
use switchback_render::Camera;
use switchback_sim::{Car, Controls, EventKind, Race, Reel, TICK, Timing};

/// Seconds for which the camera stays on a car that is out.
const LAST_LOOK: f64 = 1.5;

#[derive(Clone, Default)]
pub(super) struct Seat {
    pub car: usize,
    /// `None` for a race that is only watched.
    pub player: Option<Player>,
    pub controls: Controls,
    /// Whether the throttle was down in the last tick, and whether a press has left it on.
    pub latch: (bool, bool),
    pub chase: Chase,
    pub splits: Splits,
    pub rumble: Rumble,
    /// The race time and the metres of the last shortcut.
    pub shortcut: Option<(f64, f64)>,
}

impl Seat {
    pub fn listen(&mut self, input: &Input, toggles_throttle: bool) {
        self.controls = self
            .player
            .as_ref()
            .map(|player| input.controls(player))
            .unwrap_or_default();
        if toggles_throttle {
            let is_down = self.controls.throttle > 127;
            self.latch = (is_down, self.latch.1 ^ (is_down && !self.latch.0));
            self.controls.throttle = if self.latch.1 && self.controls.brake == 0 {
                u8::MAX
            } else {
                0
            };
        }
    }

    /// Its own car, or the leader once that has fallen away.
    pub fn followed(&self, race: &Race) -> usize {
        let is_gone = race.cars()[self.car]
            .out_time()
            .is_some_and(|time| race.time() > time + LAST_LOOK);
        if is_gone {
            race.standings()[0]
        } else {
            self.car
        }
    }

    /// Answers one tick.
    pub fn follow(&mut self, race: &Race, ghost: Option<&Reel>) {
        if self.player.is_some() {
            self.splits.tick(race, &race.cars()[self.car], ghost);
        }
        let car = &race.cars()[self.followed(race)];
        for event in race.events().iter().filter(|event| event.car == car.id()) {
            if let EventKind::Shortcut(metres) = event.kind {
                self.shortcut = Some((race.time(), metres));
            }
        }
        self.chase.follow(race.road(), car, TICK);
        self.rumble.tick(race, car.id());
    }

    /// Puts the camera where it would have settled.
    pub fn cut(&mut self, race: &Race) {
        let car = &race.cars()[self.followed(race)];
        (self.chase, self.shortcut) = (Chase::default(), None);
        (0..2).for_each(|_| self.chase.follow(race.road(), car, 10.0));
    }
}

/// A race, from one seat.
#[derive(Clone, Copy)]
pub struct Cockpit<'a> {
    pub(super) play: &'a Play,
    pub(super) seat: &'a Seat,
}

impl std::ops::Deref for Cockpit<'_> {
    type Target = Play;

    fn deref(&self) -> &Play {
        self.play
    }
}

impl<'a> Cockpit<'a> {
    pub fn player(&self) -> Option<&'a Player> {
        self.seat.player.as_ref()
    }

    /// The id of the player's car, or in a replay of the one that was picked.
    pub fn watched(&self) -> usize {
        self.seat.car
    }

    pub fn car(&self) -> &'a Car {
        &self.play.race().cars()[self.seat.car]
    }

    /// The id of the car that the camera follows.
    pub fn followed(&self) -> usize {
        self.seat.followed(self.race())
    }

    pub fn splits(&self) -> &'a Splits {
        &self.seat.splits
    }

    pub fn rumble(&self) -> Rumble {
        self.seat.rumble
    }

    pub fn is_pressing(&self) -> bool {
        self.seat.controls.throttle > 0
    }

    /// The metres that a shortcut has just gained.
    pub fn shortcut(&self) -> Option<f64> {
        self.seat
            .shortcut
            .filter(|(time, _)| self.race().time() < time + 2.0)
            .map(|(_, metres)| metres)
    }

    /// Whether the player is racing with one button, and so needs its marks.
    pub fn shows_cues(&self) -> bool {
        let is_racing = self.car().finish_time().is_none() && !self.car().is_out();
        is_racing
            && self
                .player()
                .is_some_and(|player| player.scheme == Scheme::OneButton)
    }

    /// How the player's press at a corner was timed, and the seconds since.
    pub fn verdict(&self) -> Option<(Timing, f64)> {
        self.driver(self.seat.car)?
            .verdict()
            .map(|(timing, time)| (timing, self.race().time() - time))
    }

    pub fn camera(&self, view: View, aspect: f32) -> Camera {
        if let Some(pack) = &self.pack {
            return pack.camera(self.race().road(), self.pacer.blend(), aspect);
        }
        let (id, race) = (self.followed(), self.race());
        let mut body = self.body(id);
        // A car that is out falls on for ever, and the camera does not go with it.
        body.position.y = body
            .position
            .y
            .max(race.cars()[id].place().station.position.y - 40.0);
        let chase = if self.is_steady {
            self.seat.chase.steadied()
        } else {
            self.seat.chase
        };
        chase.camera(
            view,
            race,
            (&race.cars()[id], &body, self.models[id].nose),
            self.pacer.blend(),
            aspect,
        )
    }
}
