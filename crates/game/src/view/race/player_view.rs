//! A race from one player's seat: their car, their camera and their times.

use super::{Answer, Follower, News, PresentedRace};
use crate::input::{Player, Scheme};
use crate::session::Seat;
use crate::session::lesson::Lesson;
use crate::session::splits::Split;
use crate::view::camera::{DrawnCar, View};
use crate::view::effects::Rumble;
use crate::view::sight::Sight;
use switchback_content::rules::Logbook;
use switchback_render::Camera;
use switchback_sim::{Car, Cue, Gesture};

/// Seconds for which news is announced.
const NEWS_SHOWN: f64 = 1.5;
/// Metres from Survival's edge within which the player is warned.
const DANGER: f64 = 20.0;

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

    pub fn logbook(&self) -> Option<&'a Logbook> {
        self.own_seat().map(|seat| &seat.logbook)
    }

    pub fn rumble(&self) -> Rumble {
        self.follower().rumble
    }

    pub fn is_pressing(&self) -> bool {
        self.own_seat()
            .is_some_and(|seat| seat.controls.throttle > 0)
    }

    /// What has just happened to the car.
    pub fn news(&self) -> Option<News> {
        let (news, time) = self.follower().news?;
        (self.race().time() < time + NEWS_SHOWN).then_some(news)
    }

    /// What came of the last press, and the seconds since.
    pub fn answer(&self) -> Option<(Answer, f64)> {
        let (answer, time) = self.follower().answer?;
        Some((answer, self.race().time() - time))
    }

    /// In Survival, the metres by which the car is ahead of the edge.
    pub fn edge_margin(&self) -> Option<f64> {
        Some(self.car().progress() - self.race().streamer()?.edge()?)
    }

    /// Whether the car is so near the edge that the player is warned.
    pub fn is_near_edge(&self) -> bool {
        let is_exposed =
            self.car().is_racing() && !self.car().is_ghost() && self.race().time() > 5.0;
        is_exposed && self.edge_margin().is_some_and(|margin| margin < DANGER)
    }

    pub fn has_one_button(&self) -> bool {
        self.player()
            .is_some_and(|player| player.scheme == Scheme::OneButton)
    }

    /// The lesson that this player is being given.
    pub fn lesson(&self) -> Option<Lesson> {
        self.whole.lesson.filter(|_| self.has_one_button())
    }

    /// Whether the player has had a lesson or is having it, so that what it teaches is shown.
    pub fn knows(&self, lesson: Lesson) -> bool {
        self.lesson().is_none_or(|own| lesson <= own)
    }

    /// Whether the player is asked for a gesture. One who steers drifts by hand.
    pub fn is_offered(&self, gesture: Gesture) -> bool {
        self.knows(Lesson::of(gesture)) && (self.has_one_button() || gesture != Gesture::Drift)
    }

    /// Whether the marks of a gesture are shown.
    pub fn shows_marks(&self, gesture: Gesture) -> bool {
        self.car().is_racing() && self.player().is_some() && self.is_offered(gesture)
    }

    /// The next cue as of the moment that is drawn, if it is one that is shown.
    pub fn shown_cue(&self) -> Option<Cue> {
        let mut cue = self
            .car()
            .cue()
            .filter(|cue| self.shows_marks(cue.gesture))?;
        cue.seconds += (self.race().time() - self.drawn_time()) as f32;
        Some(cue)
    }

    /// The line from a camera to the car that this view follows.
    pub fn sight(&self, camera: &Camera) -> Sight {
        let id = self.followed();
        Sight {
            eye: camera.eye,
            car: self.body(id).position,
            up: self.race().cars()[id].place().station.up,
        }
    }

    pub fn camera(&self, view: View, aspect: f32) -> Camera {
        let (race, blend) = (self.race(), self.blend());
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
        view.camera(
            chase,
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
