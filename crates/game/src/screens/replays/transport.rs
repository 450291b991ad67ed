//! The playback controls of a replay: its position, speed and camera.

use crate::view::camera::View;
use crate::view::free_camera::FreeCamera;
use crate::view::race::PresentedRace;
use std::ops::Range;
use std::sync::Arc;
use switchback_content::Replay;
use switchback_render::Camera;
use switchback_sim::{CarRecording, TICK_RATE};

const SPEEDS: [f64; 6] = [1.0, 0.5, 0.25, 0.1, 4.0, 2.0];
/// The most ticks, counted over all cars, that one frame runs on its way to a far place.
const SEEK_BUDGET: usize = 12_000;

/// Something that can be asked of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    PlayOrPause,
    NextSpeed,
    /// Goes to a tick of the replay.
    Seek(usize),
    /// Skips by some seconds, backwards if they are negative.
    Skip(isize),
    NextCar,
    NextCamera,
}

pub struct Transport {
    pub replay: Arc<Replay>,
    pub play: PresentedRace,
    pub is_paused: bool,
    pub view: View,
    /// It stands in for `view` while it is in use.
    pub free: Option<FreeCamera>,
    /// The ticks over which the watched car had its button up.
    lifts: Vec<Range<usize>>,
    /// An index in [`SPEEDS`].
    speed: usize,
    /// The tick that a seek is on its way to. A long seek takes several frames.
    target: Option<usize>,
}

fn lifts(recording: &CarRecording) -> Vec<Range<usize>> {
    let mut end = 0;
    let runs = recording
        .controls
        .chunk_by(|a, b| (a.throttle == 0) == (b.throttle == 0));
    runs.filter_map(|run| {
        end += run.len();
        (run[0].throttle == 0).then_some(end - run.len()..end)
    })
    .collect()
}

impl Transport {
    pub fn new(replay: Arc<Replay>, play: PresentedRace) -> Self {
        Self {
            lifts: lifts(&replay.tape().cars[play.own().watched()]),
            free: None,
            replay,
            play,
            is_paused: false,
            view: View::Tv,
            speed: 0,
            target: None,
        }
    }

    pub fn lifts(&self) -> &[Range<usize>] {
        &self.lifts
    }

    pub fn camera(&self, aspect: f32) -> Camera {
        let own = self.play.own();
        self.free.map_or_else(
            || own.camera(self.view, aspect),
            |free| free.camera(&own, aspect),
        )
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    /// The tick that the replay is at, or that it is seeking.
    pub fn tick(&self) -> usize {
        self.target.unwrap_or(self.play.session.ticks())
    }

    pub fn ask(&mut self, command: Command) {
        let end = self.replay.tape().ticks();
        match command {
            Command::PlayOrPause if self.tick() >= end => {
                self.target = Some(0);
                self.is_paused = false;
            }
            Command::PlayOrPause => self.is_paused = !self.is_paused,
            Command::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Command::Seek(tick) => self.target = Some(tick.min(end)),
            Command::Skip(seconds) => self.ask(Command::Seek(
                self.tick()
                    .saturating_add_signed(seconds * TICK_RATE as isize),
            )),
            Command::NextCamera if self.free.is_some() => self.free = None,
            Command::NextCamera if self.view == View::Overhead => {
                (self.view, self.free) = (View::Tv, Some(FreeCamera::new(&self.play.own())))
            }
            Command::NextCamera => self.view = self.view.next(),
            Command::NextCar => {
                self.play.watch_next();
                self.lifts = lifts(&self.replay.tape().cars[self.play.own().watched()]);
            }
        }
    }

    pub fn advance(&mut self, seconds: f64) {
        if let Some(tick) = self.target {
            let most = SEEK_BUDGET / self.play.race().cars().len();
            self.target = (!self.play.seek(tick, most)).then_some(tick);
        } else if !self.is_paused {
            let left = self.replay.tape().ticks() - self.play.session.ticks();
            let due = self.play.due(seconds * self.speed()) as usize;
            for _ in 0..due.min(left) {
                self.play.step(&[]);
            }
            self.is_paused = due >= left;
        }
    }
}
