//! The generator at work, slowed down to be watched.

use glam::{Quat, Vec3};
use std::collections::VecDeque;
use std::sync::Arc;
use switchback_render::Camera;
use switchback_track::{Generator, Laid, PieceSet, Region, Step};

/// Seconds that each kind of step is shown for.
const LAYING: f32 = 0.3;
const TRYING: f32 = 0.02;
pub const BACKTRACKING: f32 = 1.2;
/// Pieces after which a growing road starts again.
const MOST: usize = 160;

pub struct Thinker {
    generator: Generator,
    seed: u64,
    region: Region,
    live: VecDeque<Laid>,
    /// What the last step took back, and the seconds until the next.
    taken_back: Vec<Laid>,
    wait: f32,
    /// The middle and the radius of what the camera looks at, and how far round it has gone.
    focus: (Vec3, f32),
    bearing: f32,
    pub shows_cells: bool,
    pub is_quick: bool,
}

impl Thinker {
    pub fn new(set: Arc<PieceSet>, seed: u64, region: Region) -> Self {
        Self {
            generator: Generator::new(set, seed, region),
            seed,
            region,
            live: VecDeque::new(),
            taken_back: Vec::new(),
            wait: 0.0,
            focus: (Vec3::ZERO, 120.0),
            bearing: 0.0,
            shows_cells: false,
            is_quick: false,
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.wait -= seconds;
        while self.wait < 0.0 {
            self.wait += self.step();
        }
        let bounds = self
            .live
            .iter()
            .chain(self.generator.planned())
            .map(Laid::bounds);
        let (least, greatest) = bounds
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            .unwrap_or_default();
        let (ease, radius) = (
            1.0 - libm::expf(-seconds),
            (least.distance(greatest) / 2.0).clamp(100.0, 380.0),
        );
        self.focus = (
            self.focus.0.lerp(least.midpoint(greatest), ease),
            self.focus.1 + (radius - self.focus.1) * ease,
        );
        self.bearing += 0.08 * seconds;
    }

    /// Returns the seconds that the step is shown for.
    fn step(&mut self) -> f32 {
        let before: Vec<Laid> = self.generator.planned().cloned().collect();
        let step = self.generator.step();
        self.taken_back = before
            .into_iter()
            .skip(self.generator.planned().count())
            .collect();
        while self.generator.is_ahead() {
            self.live.push_back(self.generator.take());
        }
        // The plan may already use the space of pieces that a race would have dropped.
        let gone = self
            .generator
            .planned()
            .last()
            .filter(|_| self.region == Region::Bounded)
            .map_or(0.0, |last| last.start() - Region::MEMORY);
        self.live.retain(|laid| laid.end() >= gone);
        if self.live.len() > MOST {
            self.seed = self.seed.wrapping_add(1);
            (self.generator, self.live) = (
                Generator::new(self.generator.set().clone(), self.seed, self.region),
                VecDeque::new(),
            );
        }
        let haste = if self.is_quick { 0.15 } else { 1.0 };
        match step {
            Step::TookBack => BACKTRACKING,
            Step::Laid => LAYING * haste,
            _ => TRYING * haste,
        }
    }

    pub fn generator(&self) -> &Generator {
        &self.generator
    }

    pub fn live(&self) -> impl DoubleEndedIterator<Item = &Laid> + Clone {
        self.live.iter()
    }

    /// The pieces that are being taken back, and the share of that time that is left.
    pub fn taken_back(&self) -> (&[Laid], f32) {
        (&self.taken_back, self.wait / BACKTRACKING)
    }

    pub fn camera(&self, aspect: f32) -> Camera {
        let forward = Quat::from_rotation_y(self.bearing) * Vec3::new(0.0, -0.62, 0.78);
        Camera::new(
            self.focus.0 - forward * self.focus.1 * 1.5,
            forward,
            2.0 * libm::atanf(0.62 / aspect.min(1.0)),
        )
    }
}
