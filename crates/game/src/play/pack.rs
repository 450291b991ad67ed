//! One camera for a whole party: high and behind, and further back as they spread out.

use glam::Vec3;
use std::ops::Range;
use switchback_render::Camera;
use switchback_sim::{Car, TICK};
use switchback_track::Road;

/// The most metres of road that it holds, from the leading player back.
const SPAN: f64 = 70.0;
/// The share of the way that it catches up each second.
const EASE: f64 = 4.0;

#[derive(Clone, Copy, Default)]
pub struct Pack {
    /// The distances of the back and the front of the party, before the last tick and after it.
    spans: Option<[[f64; 2]; 2]>,
}

impl Pack {
    pub fn follow<'a>(&mut self, cars: impl Iterator<Item = &'a Car>) {
        let lead = |car: &Car| car.place().distance + f64::from(car.body().speed()) / EASE;
        let (back, front) = cars
            .map(lead)
            .fold((f64::MAX, f64::MIN), |(back, front), own| {
                (back.min(own), front.max(own))
            });
        let wanted = [back.max(front - SPAN), front];
        let last = self.spans.map_or(wanted, |spans| spans[1]);
        self.spans = Some([
            last,
            [0, 1].map(|end| last[end] + (wanted[end] - last[end]) * EASE * f64::from(TICK)),
        ]);
    }

    /// The stretch that is in view.
    pub fn span(&self) -> Range<f64> {
        self.spans
            .map_or(0.0..0.0, |[_, [back, front]]| back - 25.0..front + 45.0)
    }

    pub fn camera(&self, road: &Road, blend: f32, aspect: f32) -> Camera {
        let [before, now] = self
            .spans
            .unwrap_or([[road.start_line() - 30.0, road.start_line()]; 2]);
        let [back, front] =
            [0, 1].map(|end| before[end] + (now[end] - before[end]) * f64::from(blend));
        // Means over long stretches, so that a hairpin or a loop swings it gently.
        let mean = |from: f64, to: f64| {
            (0..=16)
                .map(|step| {
                    road.at(from + (to - from) * f64::from(step) / 16.0)
                        .position
                })
                .sum::<Vec3>()
                / 17.0
        };
        let (focus, behind) = (
            mean(back - 4.0, front + 18.0),
            mean(back - 110.0, back - 10.0),
        );
        let reach = (0..=8)
            .map(|step| {
                road.at(back + (front - back) * f64::from(step) / 8.0)
                    .position
                    .distance(focus)
            })
            .fold(0.0, f32::max);
        let way = (focus - behind + 8.0 * road.at(back).forward)
            .with_y(0.0)
            .normalize_or(Vec3::Z);
        let eye = focus + (Vec3::Y * 0.72 - way * 0.7) * (13.0 + 1.25 * reach);
        Camera {
            eye,
            forward: (focus - eye).normalize(),
            up: Vec3::Y,
            field_of_view: 2.0 * libm::atanf(0.56 / aspect.min(1.0).sqrt()),
            range: 1.3,
        }
    }
}
