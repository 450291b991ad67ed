//! A session with its presentation: cameras, effects and the motion between ticks.

mod follower;
mod ghost;
mod islets;
mod piece_animation;
mod player_view;
mod shared_camera;
mod smoothing;

pub use follower::{Answer, News};
pub use ghost::Ghost;
pub use islets::{Islets, THEMES};
pub use piece_animation::moved;
pub use player_view::PlayerView;
pub use shared_camera::SharedCamera;

use super::effects::Effects;
use super::playground::Cone;
use super::roster::{self, Livery};
use crate::input::Player;
use crate::session::lesson::Lesson;
use crate::session::{Mark, Session};
use follower::Follower;
use glam::Vec3;
use piece_animation::PieceAnimation;
use smoothing::Smoothing;
use switchback_net::Correction;

use crate::session::party::Party;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};
use switchback_cinema::Cast;
use switchback_content::career::StarGoal;
use switchback_content::saves::Stars;
use switchback_content::scenery::{Land, Setting};
use switchback_content::{CarModel, Medal, Medals, PaceLap, Replay};
use switchback_sim::{Body, CarSpec, Controls, Pacer, Race, TICK};

/// Ticks of the drive that sets the medal times, for each tick of the player's race.
const MEDAL_TICKS: usize = 9;

/// A race that is on screen. Everything here follows the session, and nothing changes its outcome.
#[derive(Clone)]
pub struct PresentedRace {
    pub session: Session,
    pub setting: Arc<Setting>,
    /// The seconds of the lap with which the track's maker proved it, in a time trial.
    pub author_time: Option<f64>,
    /// The drives that set the medal times, in a mode that has medals.
    pub medal_drive: Option<PaceLap>,
    /// The result to beat, which came in a link.
    pub mark: Option<Mark>,
    /// What the race teaches to a player who has one button.
    pub lesson: Option<Lesson>,
    /// The field of view does not widen with speed.
    pub is_steady: bool,
    /// By car, the livery that it has if it is a rival.
    pub liveries: Vec<Livery>,
    /// The livery of each person's car, where that is not the usual one.
    pub people: BTreeMap<usize, Livery>,
    /// The goals of the career's event, and which of them have been met before.
    pub goals: Option<([StarGoal; 3], Stars)>,
    /// The player's slot is driven by its own rival, who is watched.
    pub is_rivals_trial: bool,
    /// The outfits in the grandstands, unless they are the built-in ones.
    pub stand_cast: Option<Arc<Cast>>,
    pacer: Pacer,
    /// The last tick whose events were shown. A tick that is run again is not shown twice.
    shown_tick: usize,
    /// One for each seat, or one for the car that is watched.
    followers: Vec<Follower>,
    shared_camera: Option<SharedCamera>,
    smoothing: Smoothing,
    /// By car.
    models: Vec<Arc<CarModel>>,
    ghost: Option<Ghost>,
    effects: Effects,
    /// Only the playground has any.
    cones: Vec<Cone>,
    pieces: PieceAnimation,
    islets: Islets,
    /// It is shaped when it is first seen.
    land: Arc<OnceLock<Land>>,
}

impl PresentedRace {
    pub fn new(session: Session, models: Vec<Arc<CarModel>>, setting: Setting) -> Self {
        let race = session.race();
        Self {
            smoothing: Smoothing::new(race),
            pieces: race.streamer().map(PieceAnimation::new).unwrap_or_default(),
            islets: Islets::new(race),
            land: Arc::default(),
            effects: Effects::new(models.len()),
            followers: vec![Follower::of(session.player_car())],
            shown_tick: session.ticks(),
            session,
            setting: Arc::new(setting),
            author_time: None,
            medal_drive: None,
            mark: None,
            lesson: None,
            is_steady: false,
            liveries: roster::rivals(models.len(), &[]),
            people: BTreeMap::new(),
            goals: None,
            is_rivals_trial: false,
            stand_cast: None,
            pacer: Pacer::default(),
            shared_camera: None,
            models,
            ghost: None,
            cones: Vec::new(),
        }
    }

    /// Makes it practice rather than a race. The road must be the playground's.
    pub fn in_playground(mut self) -> Self {
        self.cones = Cone::all(self.race().road());
        self
    }

    /// Gives all the players one camera, in place of a view each.
    pub fn share_camera(&mut self) {
        self.shared_camera = Some(SharedCamera::default());
    }

    /// Seats some players, as [`Session::seat`] does, and gives each a camera.
    pub fn seat(&mut self, players: &[Player], autopilot: bool) {
        self.session.seat(players, autopilot);
        self.follow_seats();
    }

    /// Gives each seat of the session a camera.
    pub fn follow_seats(&mut self) {
        self.followers
            .resize(self.session.seats().len().max(1), Follower::default());
        for (follower, seat) in self.followers.iter_mut().zip(self.session.seats()) {
            follower.car = seat.car;
        }
    }

    /// Has an earlier drive race too, looking like the first player's car.
    pub fn set_ghost(&mut self, replay: Arc<Replay>) {
        let own = self.own();
        let (spec, model) = (own.car().spec().clone(), self.models[own.watched()].clone());
        self.ghost = Some(Ghost::new(replay.clone(), spec, model));
        self.session.ghost = Some(replay);
    }

    /// Has the ghost of a medal race too.
    pub fn set_medal_ghost(&mut self, medal: Medal, replay: Arc<Replay>) {
        self.set_ghost(replay);
        if let Some(ghost) = &mut self.ghost {
            ghost.medal = Some(medal);
        }
    }

    /// Swaps a car for another where it stands, after which the race counts for nothing.
    pub fn set_car(&mut self, id: usize, spec: &Arc<CarSpec>, model: &Arc<CarModel>) {
        self.session.set_car(id, spec.clone());
        (self.medal_drive, self.ghost) = (None, None);
        self.models[id] = model.clone();
    }

    /// Puts the player's car on the main road at a distance, at the green light and already rolling. The
    /// race then counts for nothing.
    pub fn set_off_from(&mut self, distance: f64) {
        self.run_to(0.0);
        self.session.set_off_from(distance);
        (self.medal_drive, self.ghost, self.author_time) = (None, None, None);
        self.smoothing.cut(self.session.race());
        self.followers[0].cut(self.session.race());
    }

    /// How many ticks a frame of `seconds` is due.
    pub fn due(&mut self, seconds: f64) -> u32 {
        let ticks = self.pacer.advance(seconds);
        self.set_blend(self.pacer.blend());
        ticks
    }

    /// Sets [`Self::blend`], for a race that is paced by another clock.
    pub fn set_blend(&mut self, blend: f32) {
        self.smoothing.blend = blend;
    }

    /// Follows what a room's news has done to the session's race.
    pub fn take_correction(&mut self, correction: Correction) {
        match correction {
            Correction::None => {}
            Correction::Rerun(before) => self.smoothing.absorb(&before, self.session.race()),
            Correction::Cut => self.cut(),
        }
    }

    /// Steps the session with what is pressed in each seat, and shows the tick. Returns whether the
    /// tick is new, and so whether its events are still to be heard.
    pub fn step(&mut self, pressed: &[Controls]) -> bool {
        self.smoothing.before_tick(self.session.race());
        self.session.step(pressed);
        let is_new = self.session.ticks() > self.shown_tick;
        if is_new {
            self.shown_tick = self.session.ticks();
            self.show_tick();
        }
        is_new
    }

    /// Lets some seconds pass with nothing pressed.
    pub fn run(&mut self, seconds: f64) {
        for _ in 0..self.due(seconds) {
            self.step(&[]);
        }
    }

    /// Runs on to a race time with nothing pressed, or until the race is over.
    pub fn run_to(&mut self, time: f64) {
        while self.race().time() < time && !self.race().is_over() {
            self.step(&[]);
        }
    }

    fn show_tick(&mut self) {
        let (race, events) = (self.session.race(), self.session.events());
        if let Some(ghost) = &mut self.ghost {
            ghost.tick(race);
        }
        for follower in &mut self.followers {
            follower.tick(race, events);
        }
        if let Some(drive) = &mut self.medal_drive
            && !self.session.seats().is_empty()
        {
            // The medal times must be known on the tick that the player finishes.
            drive.run(self.session.end_time().map_or(MEDAL_TICKS, |_| usize::MAX));
        }
        if let Some(streamer) = race.streamer() {
            self.pieces.follow(streamer, TICK);
            self.islets.follow(race, TICK);
        }
        let followed = self
            .followers
            .iter()
            .map(|follower| &race.cars()[follower.followed(race)]);
        if let Some(camera) = &mut self.shared_camera {
            // The camera waits for those who are still racing.
            let is_anyone_racing = followed.clone().any(|car| car.is_racing());
            camera.follow(
                followed
                    .clone()
                    .filter(|car| car.is_racing() || !is_anyone_racing),
            );
        }
        let positions: Vec<Vec3> = followed.map(|car| car.body().position).collect();
        self.effects.tick(race, events, &positions, |car| {
            self.people.get(&car).map(|own| own.trail)
        });
        for cone in &mut self.cones {
            cone.tick(&race.cars()[self.followers[0].car]);
        }
    }

    /// Takes a replay towards a tick, running at most `most`, and cuts to it. Returns whether it is
    /// there.
    pub fn seek(&mut self, tick: usize, most: usize) -> bool {
        if self.session.ticks() == tick {
            return true;
        }
        let has_arrived = self.session.seek(tick, most);
        self.cut();
        has_arrived
    }

    /// Shows the session as it now stands, with nothing left of what came before.
    pub fn cut(&mut self) {
        self.shown_tick = self.session.ticks();
        self.pieces = self
            .race()
            .streamer()
            .map(PieceAnimation::new)
            .unwrap_or_default();
        self.islets = Islets::new(self.race());
        self.effects = Effects::new(self.models.len());
        self.smoothing.cut(self.session.race());
        self.followers
            .iter_mut()
            .for_each(|follower| follower.cut(self.session.race()));
    }

    /// Puts the camera on the next car.
    pub fn watch_next(&mut self) {
        let follower = &mut self.followers[0];
        follower.car = (follower.car + 1) % self.models.len();
        follower.cut(self.session.race());
    }

    /// The fraction of a tick that has passed since the last one was run.
    pub fn blend(&self) -> f32 {
        self.smoothing.blend
    }

    /// The race time that is drawn, which lies within the last tick.
    pub fn drawn_time(&self) -> f64 {
        self.race().time() - f64::from((1.0 - self.blend()) * TICK)
    }

    /// Where a car is drawn.
    pub fn body(&self, car: usize) -> Body {
        self.smoothing.body(car, self.race())
    }

    pub fn race(&self) -> &Race {
        self.session.race()
    }

    /// The medal times, once they are known.
    pub fn medals(&self) -> Option<Medals> {
        self.medal_drive.as_ref()?.medals()
    }

    pub fn models(&self) -> &[Arc<CarModel>] {
        &self.models
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    pub fn effects(&self) -> &Effects {
        &self.effects
    }

    pub fn piece_animation(&self) -> &PieceAnimation {
        &self.pieces
    }

    pub fn islets(&self) -> &Islets {
        &self.islets
    }

    /// The land as it is seen, unless the road is made of pieces.
    pub fn land(&self) -> Option<&Land> {
        let (road, terrain) = (self.race().road(), self.race().terrain()?);
        Some(
            self.land
                .get_or_init(|| Land::new(road, terrain, &self.setting)),
        )
    }

    pub fn shared_camera(&self) -> Option<SharedCamera> {
        self.shared_camera
    }

    pub fn cones(&self) -> &[Cone] {
        &self.cones
    }

    pub fn is_playground(&self) -> bool {
        !self.cones.is_empty()
    }

    /// The point that a car's driver steers for.
    pub fn target(&self, car: usize) -> Option<Vec3> {
        let own = self.session.driver(car).and_then(|driver| driver.target());
        self.race().cars()[car].target().or(own)
    }

    pub fn livery(&self, car: usize) -> Livery {
        match self.session.party_seat(car) {
            _ if let Some(own) = self.people.get(&car) => own.clone(),
            Some(seat) => roster::player(seat),
            // Among several players rivals are grey, and their numbers come after the seats', so that no player has a double.
            None if self.session.is_party() || self.people.len() > 1 => {
                let mut livery = Livery {
                    paint: roster::GREY,
                    ..self.liveries[car].clone()
                };
                livery.decal.number += Party::MOST.max(self.people.len());
                livery
            }
            _ if car == self.session.player_car() && !self.is_rivals_trial => roster::you(),
            _ => self.liveries[car].clone(),
        }
    }

    /// The race as each player sees it. A race that is only watched has one view too.
    pub fn player_views(&self) -> impl ExactSizeIterator<Item = PlayerView<'_>> {
        (0..self.followers.len()).map(|index| PlayerView { whole: self, index })
    }

    /// The first player's view.
    pub fn own(&self) -> PlayerView<'_> {
        PlayerView {
            whole: self,
            index: 0,
        }
    }
}
