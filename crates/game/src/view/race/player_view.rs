//! A race from one player's seat: their car, their camera and their times.

use super::{Follower, PresentedRace};
use crate::input::{Player, Scheme};
use crate::session::Seat;
use crate::session::splits::Split;
use crate::view::camera::{DrawnCar, View};
use crate::view::effects::Rumble;
use switchback_render::Camera;
use switchback_sim::{Car, Timing};

/// Seconds for which a shortcut is announced.
const SHORTCUT_SHOWN: f64 = 2.0;

#[derive(Clone, Copy)]
pub struct PlayerView<'a> {
    pub(super) whole: &'a PresentedRace,
    /// The index of this view's follower, which is also that of its seat if anyone is seated.
    pub(super) index: usize,
}

impl std::ops::Deref for PlayerView<'_> {
    type Target = PresentedRace;

    fn deref(&self) -> &PresentedRace {
        self.whole
    }
}

impl<'a> PlayerView<'a> {
    fn follower(&self) -> &'a Follower {
        &self.whole.followers[self.index]
    }

    fn own_seat(&self) -> Option<&'a Seat> {
        self.whole.session.seats().get(self.index)
    }

    /// Who is driving, unless the race is only watched.
    pub fn player(&self) -> Option<&'a Player> {
        self.own_seat().map(|seat| &seat.player)
    }

    /// The id of the player's car. In a replay it is the car that the viewer picked.
    pub fn watched(&self) -> usize {
        self.follower().car
    }

    pub fn car(&self) -> &'a Car {
        &self.whole.race().cars()[self.watched()]
    }

    /// The id of the car that the camera follows.
    pub fn followed(&self) -> usize {
        self.follower().followed(self.race())
    }

    pub fn splits(&self) -> &'a [Split] {
        self.own_seat().map_or(&[], |seat| &seat.splits.0)
    }

    pub fn rumble(&self) -> Rumble {
        self.follower().rumble
    }

    pub fn is_pressing(&self) -> bool {
        self.own_seat()
            .is_some_and(|seat| seat.controls.throttle > 0)
    }

    /// Whether the player has been off the throttle within some metres.
    pub fn has_lifted_within(&self, metres: f64) -> bool {
        self.own_seat()
            .is_some_and(|seat| self.car().progress() - seat.last_lift < metres)
    }

    /// The metres that a shortcut has just gained.
    pub fn shortcut(&self) -> Option<f64> {
        let shortcut = self.follower().last_shortcut?;
        (self.race().time() < shortcut.time + SHORTCUT_SHOWN).then_some(shortcut.metres)
    }

    /// Whether the player is racing with one button, and so needs the marks on the road.
    pub fn shows_cues(&self) -> bool {
        let is_racing = self.car().finish_time().is_none() && !self.car().is_out();
        is_racing
            && self
                .player()
                .is_some_and(|player| player.scheme == Scheme::OneButton)
    }

    /// How the player's press at a corner was timed, and the seconds since.
    pub fn verdict(&self) -> Option<(Timing, f64)> {
        let (timing, time) = self.session.driver(self.watched())?.verdict()?;
        Some((timing, self.race().time() - time))
    }

    pub fn camera(&self, view: View, aspect: f32) -> Camera {
        let (race, blend) = (self.race(), self.pacer.blend());
        if let Some(shared) = &self.shared_camera {
            return shared.camera(race.road(), blend, aspect);
        }
        let id = self.followed();
        let (car, mut body) = (&race.cars()[id], self.body(id));
        // A car that is out falls on for ever, and the camera does not go with it.
        body.position.y = body.position.y.max(car.place().station.position.y - 40.0);
        let chase = self.follower().chase;
        let chase = if self.is_steady {
            chase.steadied()
        } else {
            chase
        };
        chase.camera(
            view,
            race,
            DrawnCar {
                car,
                body,
                nose_height: self.models[id].nose,
            },
            blend,
            aspect,
        )
    }
}
