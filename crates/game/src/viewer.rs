//! Watching a replay: where in it, and how fast.

use crate::View;
use crate::play::Play;
use std::sync::Arc;
use switchback_content::Replay;
use switchback_sim::TICK_RATE;

const SPEEDS: [f64; 6] = [1.0, 0.5, 0.25, 0.1, 4.0, 2.0];
/// The most ticks, counted over all cars, that one frame runs on its way to a far place.
const SEEK_BUDGET: usize = 12_000;

/// Something that can be asked of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    PlayOrPause,
    NextSpeed,
    /// To a tick.
    Seek(usize),
    /// By some seconds.
    Skip(isize),
    NextCar,
    NextCamera,
}

pub struct Viewer {
    pub replay: Arc<Replay>,
    pub play: Play,
    pub is_paused: bool,
    pub view: View,
    speed: usize,
    /// The tick that it is on its way to.
    target: Option<usize>,
}

impl Viewer {
    pub fn new(replay: Arc<Replay>, play: Play) -> Self {
        Self {
            replay,
            play,
            is_paused: false,
            view: View::Tv,
            speed: 0,
            target: None,
        }
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    /// Where it is, or is about to be.
    pub fn tick(&self) -> usize {
        self.target.unwrap_or(self.play.ticks())
    }

    pub fn ask(&mut self, transport: Transport) {
        let end = self.replay.tape().ticks();
        match transport {
            Transport::PlayOrPause if self.tick() >= end => {
                (self.target, self.is_paused) = (Some(0), false)
            }
            Transport::PlayOrPause => self.is_paused ^= true,
            Transport::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Transport::Seek(tick) => self.target = Some(tick.min(end)),
            Transport::Skip(seconds) => self.ask(Transport::Seek(
                self.tick()
                    .saturating_add_signed(seconds * TICK_RATE as isize),
            )),
            Transport::NextCamera if self.view == View::Overhead => self.view = View::Tv,
            Transport::NextCamera => self.view = self.view.next(),
            Transport::NextCar => self.play.watch_next(),
        }
    }

    pub fn advance(&mut self, seconds: f64) {
        if let Some(tick) = self.target {
            let most = SEEK_BUDGET / self.play.race().cars().len();
            self.target = (!self.play.seek(tick, most)).then_some(tick);
        } else if !self.is_paused {
            let left = self.replay.tape().ticks() - self.play.ticks();
            let due = self.play.due(seconds * self.speed()) as usize;
            (0..due.min(left)).for_each(|_| self.play.step());
            self.is_paused = due >= left;
        }
    }
}
