//! A car's recorded poses, quantised to whole numbers, and the interpolation between them.

use super::{CarRecording, Tape};
use crate::{Body, Car, Controls, Race, TICK, TICK_RATE};
use glam::{Quat, Vec3, Vec4};

/// Quantisation steps in a metre of position.
const METRE: f32 = 50.0;
/// Quantisation steps in a unit of a quaternion.
const UNIT: f32 = 400.0;
/// Quantisation steps in a metre of progress.
const PROGRESS: f64 = 20.0;
/// Seconds from one pose to the next.
const INTERVAL: f32 = Tape::POSE_TICKS as f32 * TICK;
/// The deceleration that is shown as braking, and the cornering that is shown as full lock, in m/s².
const BRAKING: f32 = 5.0;
const FULL_STEER: f32 = 25.0;

/// A car at one moment: x, y and z in steps of 2 cm; a quaternion's x, y, z and w in 400ths;
/// progress in steps of 5 cm; and lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RecordedPose(pub [i32; 9]);

impl RecordedPose {
    /// A car as a tape would record it now.
    pub fn of(car: &Car) -> Self {
        Self::new(car.body(), car.progress(), car.lives().unwrap_or(0))
    }

    /// A body that has got some metres along the road, with some lives.
    pub fn new(body: &Body, progress: f64, lives: u32) -> Self {
        let [x, y, z] = (body.position * METRE).round().as_ivec3().to_array();
        let [a, b, c, d] = (Vec4::from(body.rotation) * UNIT)
            .round()
            .as_ivec4()
            .to_array();
        Self([
            x,
            y,
            z,
            a,
            b,
            c,
            d,
            (progress * PROGRESS).round() as i32,
            lives as i32,
        ])
    }

    fn position(&self) -> Vec3 {
        Vec3::from_array([0, 1, 2].map(|index| self.0[index] as f32)) / METRE
    }

    fn rotation(&self) -> Quat {
        let numbers = Vec4::from_array([3, 4, 5, 6].map(|index| self.0[index] as f32));
        Quat::from_vec4(numbers.normalize_or(Vec4::W))
    }

    /// Metres along the road, counted on from lap to lap.
    pub fn progress(&self) -> f64 {
        f64::from(self.0[7]) / PROGRESS
    }

    pub(super) fn lives(&self) -> u32 {
        self.0[8].max(0) as u32
    }
}

impl CarRecording {
    /// The four poses round a race time, and how far it is from the second to the third.
    pub(super) fn around(&self, time: f64) -> ([RecordedPose; 4], f32) {
        let at =
            (time + f64::from(Race::COUNTDOWN)) * f64::from(TICK_RATE) / Tape::POSE_TICKS as f64;
        let last = self.poses.len().saturating_sub(1);
        let at = at.clamp(0.0, last as f64);
        let pose = |by: isize| {
            self.poses
                .get((at as usize).saturating_add_signed(by).min(last))
                .copied()
        };
        (
            [-1, 0, 1, 2].map(|by| pose(by).unwrap_or_default()),
            at.fract() as f32,
        )
    }

    /// The car at a race time, on a smooth curve through its poses.
    pub fn body(&self, time: f64) -> Body {
        let (poses, t) = self.around(time);
        let [before, from, to, after] = poses.map(|pose| pose.position());
        let (chord, start, end) = (to - from, (to - before) / 2.0, (after - from) / 2.0);
        // The last pose has no next one to give it a direction.
        let end = if after == to { chord } else { end };
        let (square, cube) = (3.0 * chord - 2.0 * start - end, start + end - 2.0 * chord);
        Body {
            position: from + (start + (square + cube * t) * t) * t,
            rotation: poses[1]
                .rotation()
                .slerp(poses[2].rotation(), t)
                .normalize(),
            velocity: (start + (2.0 * square + 3.0 * cube * t) * t) / INTERVAL,
            spin: Vec3::ZERO,
        }
    }

    /// The pedals and the steering to show at a tick. The tape of a one-button car holds neither, so
    /// they are read from how its poses turn and slow.
    pub fn shown_controls(&self, tick: usize) -> Controls {
        let controls = self.controls.get(tick).copied().unwrap_or_default();
        if !controls.one_button {
            return controls;
        }
        let time = tick as f64 / f64::from(TICK_RATE) - f64::from(Race::COUNTDOWN);
        let [now, next] = [time, time + f64::from(INTERVAL)].map(|time| self.body(time));
        let change = (next.velocity - now.velocity) / INTERVAL;
        let is_braking = change.dot(now.forward()) < -BRAKING;
        Controls::new(
            (!is_braking).into(),
            is_braking.into(),
            change.dot(now.left()) / FULL_STEER,
        )
    }

    /// In a Survival, the progress of the car's last pose up to a race time in which it was still
    /// racing. It does not count the drive on after a win, or the fall after a last life.
    pub fn progress_survived(&self, time: f64) -> f64 {
        let racing = self.poses.iter().enumerate().take_while(|(index, pose)| {
            let at = (index * Tape::POSE_TICKS) as f64 / f64::from(TICK_RATE)
                - f64::from(Race::COUNTDOWN);
            at <= time && pose.lives() > 0 && self.finish.is_none_or(|finish| at < finish)
        });
        racing.last().map_or(0.0, |(_, pose)| pose.progress())
    }

    /// How far along the road the car had got at a race time.
    pub fn progress(&self, time: f64) -> f64 {
        let ([_, from, to, _], fraction) = self.around(time);
        from.progress() + (to.progress() - from.progress()) * f64::from(fraction)
    }
}
