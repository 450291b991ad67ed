//! Pieces on their way into a road and out of it. The race knows nothing of this: to it they are
//! there or gone at once.

use glam::{Mat4, Quat, Vec3};
use std::collections::VecDeque;
use switchback_sim::Works;
use switchback_track::{GRAVITY, Laid};

/// Seconds for a piece to fly in, and to fall out of sight.
const ARRIVAL: f32 = 1.1;
const FALL: f32 = 3.0;
/// Metres before the edge gets to a piece at which it starts to shake.
const TREMOR: f64 = 30.0;

#[derive(Clone, Default)]
pub struct Flying {
    /// Each live piece, and the seconds since it was laid.
    live: VecDeque<(Laid, f32)>,
    /// Each piece that is gone, and the seconds since.
    falling: Vec<(Laid, f32)>,
    edge: Option<f64>,
}

impl Flying {
    /// With the first pieces already in place.
    pub fn new(works: &Works) -> Self {
        Self {
            live: works.live().map(|laid| (laid.clone(), ARRIVAL)).collect(),
            ..Self::default()
        }
    }

    pub fn follow(&mut self, works: &Works, seconds: f32) {
        let first = works.live().next().map_or(0, Laid::index);
        while let Some((laid, _)) = self.live.pop_front_if(|live| live.0.index() < first) {
            self.falling.push((laid, 0.0));
        }
        let known = self.live.len();
        self.live
            .extend(works.live().skip(known).map(|laid| (laid.clone(), 0.0)));
        self.live
            .iter_mut()
            .chain(&mut self.falling)
            .for_each(|piece| piece.1 += seconds);
        self.falling.retain(|piece| piece.1 < FALL);
        self.edge = works.edge();
    }

    /// Each piece, and where it is drawn.
    pub fn pieces(&self) -> impl Iterator<Item = (&Laid, Mat4)> {
        let live = self.live.iter().map(|(laid, age)| {
            let left = (1.0 - age / ARRIVAL).max(0.0);
            let away = left * left * left;
            let doom = self.edge.map_or(0.0, |edge| {
                ((edge + TREMOR - laid.start()) / (laid.end() - laid.start() + TREMOR)).max(0.0)
                    as f32
            });
            let shake = Vec3::from_array([43.0, 59.0, 37.0].map(|rate| libm::sinf(rate * age)))
                * Vec3::new(0.3, 0.07, 0.3)
                * doom;
            (
                laid,
                moved(laid, Vec3::Y * 70.0 * away + shake, 1.2 * away, 1.0 - away),
            )
        });
        let falling = self.falling.iter().map(|(laid, age)| {
            (
                laid,
                moved(
                    laid,
                    Vec3::NEG_Y * GRAVITY * age * age / 2.0,
                    0.12 * age * age,
                    (FALL - age).clamp(0.01, 1.0),
                ),
            )
        });
        live.chain(falling)
    }
}

/// A piece's place, once it is shifted, tipped by some radians and scaled about its own middle.
pub fn moved(laid: &Laid, shift: Vec3, tip: f32, scale: f32) -> Mat4 {
    let middle = laid.bounds().0.midpoint(laid.bounds().1);
    let axis = Quat::from_rotation_y(2.4 * laid.index() as f32) * Vec3::X;
    Mat4::from_scale_rotation_translation(
        Vec3::splat(scale.max(0.01)),
        Quat::from_axis_angle(axis, tip),
        middle + shift,
    ) * Mat4::from_translation(-middle)
        * laid.transform()
}
