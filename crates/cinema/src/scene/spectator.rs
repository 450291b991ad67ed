//! One of a scene's crowd: where they are, and what they play, at any time.

use crate::crowd::Figure;
use crate::crowd::act::{self, Fade};
use crate::crowd::motion::{FADE_FRAMES, FRAME_RATE};
use crate::{Act, Activity, Drive, smoothstep, spread};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use std::f64::consts::TAU;
use switchback_model::Transform;

/// Keys a second of where a spectator is and which way they face.
const PLACE_RATE: f64 = 15.0;
/// Seconds for which a spectator runs.
pub(super) const RUN: f64 = 1.5;
/// The fewest seconds that a clip is played for.
const BRIEFEST: f64 = 0.3;

/// Where the car is at each key of the spectators' places.
#[derive(Clone, Debug, Default)]
pub(crate) struct CarTrack {
    pub times: Vec<f64>,
    pub positions: Vec<Vec3>,
}

impl CarTrack {
    pub(super) fn new(drive: &Drive) -> Self {
        let steps = (drive.seconds() * PLACE_RATE).round().max(1.0) as u32;
        let times = Vec::from_iter(
            (0..=steps).map(|key| drive.seconds() * f64::from(key) / f64::from(steps)),
        );
        let positions = times
            .iter()
            .map(|&time| drive.subject(time).position)
            .collect();
        Self { times, positions }
    }

    /// The way from a place to the car, averaged over half a second so that no head snaps round.
    fn seen_from(&self, place: Vec3, key: usize) -> Vec2 {
        let near = [0, 2, 4, 6, 8].map(|by| (key + by).saturating_sub(4).min(self.times.len() - 1));
        near.iter()
            .map(|&key| (self.positions[key] - place).xz().normalize_or_zero())
            .sum()
    }
}

/// One clip, played from one whole frame to another. People whose segments end on the same frames
/// can share one run of keys, whatever their times.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    pub activity: Activity,
    pub fade: Fade,
    /// The times at which it starts and ends.
    pub times: [f64; 2],
    /// Its frames at those times.
    pub frames: [i64; 2],
}

/// How a spectator moves about their place until they cheer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gait {
    Stand,
    /// Round a small ring, facing the car. It is for a character whose only way to wait is a walk.
    Shuffle,
    /// Round a ring, facing along it.
    Stroll,
    /// Away from the car by an offset, from a time.
    Flee(f64, Vec3),
}

impl Gait {
    /// The radius of its ring, in metres.
    pub fn roam(self) -> f32 {
        match self {
            Self::Stand | Self::Flee(..) => 0.0,
            Self::Shuffle => 0.55,
            Self::Stroll => 0.9,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Spectator {
    pub number: usize,
    pub(super) outfit: usize,
    pub(super) figure: Figure,
    pub(super) home: Vec3,
    /// The ground's rise for each metre along x, and along z.
    pub(super) slope: Vec2,
    /// Radians to the left of +Z, for one who does not watch the car.
    pub(super) facing: Option<f32>,
    pub(super) gait: Gait,
    /// The time at which they stop to cheer.
    pub(super) cheer: f64,
    pub segments: Vec<Segment>,
}

impl Spectator {
    /// Lays out their clips over a scene of some seconds. `phase` is seconds into the first.
    pub(super) fn rehearse(&mut self, seconds: f64, phase: Option<f64>) {
        let waiting = if self.gait == Gait::Stroll {
            Activity::Walk
        } else {
            Activity::Idle
        };
        let mut wanted = Vec::new();
        if let Gait::Flee(start, _) = self.gait {
            wanted.extend([(start, Activity::Flee), (start + RUN, waiting)]);
            self.cheer = self.cheer.max(start + RUN);
        }
        wanted.push((self.cheer, Activity::Cheer));
        let mut changes = vec![(0.0, waiting)];
        for (time, activity) in wanted
            .into_iter()
            .filter(|change| change.0 < seconds - BRIEFEST)
        {
            match changes.last_mut() {
                Some(last) if time < last.0 + BRIEFEST => last.1 = activity,
                _ => changes.push((time, activity)),
            }
        }

        let mut fade = Fade::None;
        for (index, &(start, activity)) in changes.iter().enumerate() {
            let (next, is_first) = (changes.get(index + 1), index == 0);
            let end = next.map_or(seconds, |next| next.0);
            let whole =
                |seconds: f64, step: f64| ((seconds * FRAME_RATE / step).round() * step) as i64;
            let count = whole((end - start) * act::pace(self.number), 1.0).max(1);
            let frames = match (is_first, phase, next) {
                // Counting back from a change makes it the same change for everyone.
                (true, None, Some(_)) => [-count, 0],
                (true, ..) => {
                    let first = whole(phase.unwrap_or(act::phase(self.number)), 1.0);
                    [first, first + count]
                }
                (false, _, Some(_)) => [0, whole(end - start, FRAME_RATE / 2.0).max(FADE_FRAMES)],
                (false, _, None) => [0, count],
            };
            self.segments.push(Segment {
                activity,
                fade,
                times: [start, end],
                frames,
            });
            fade = Fade::After(activity, frames[1]);
        }
    }

    /// How many times its model's size they are.
    pub(super) fn size(&self) -> f32 {
        act::size(self.number)
    }

    /// Radians round their ring at a time, and the way that they go round it.
    fn round(&self, time: f64) -> (f32, f32) {
        let own = |kind| spread(self.number, kind);
        let way = if own(1) < 0.5 { 1.0 } else { -1.0 };
        let rate = if self.gait == Gait::Stroll {
            act::pace(self.number)
        } else {
            0.5 + 0.4 * own(3)
        };
        (
            ((TAU * own(2) + way * rate * time.min(self.cheer)) % TAU) as f32,
            way as f32,
        )
    }

    /// Where their feet are at a time.
    pub(super) fn position(&self, time: f64) -> Vec3 {
        if let Gait::Flee(start, escape) = self.gait {
            let run = ((time - start) / RUN).clamp(0.0, 1.0);
            return self.home + escape * run.midpoint(smoothstep(0.0, 1.0, run)) as f32;
        }
        let ring = self.gait.roam() * Vec2::from_angle(self.round(time).0);
        self.home + Vec3::new(ring.x, self.slope.dot(ring), ring.y)
    }

    /// Where they stand and face at one of the keys of the car's track.
    pub fn place_at_key(&self, car: &CarTrack, key: usize) -> Transform {
        let (time, yaw) = (car.times[key], |way: Vec2| libm::atan2f(way.x, way.y));
        let (translation, (angle, way)) = (self.position(time), self.round(time));
        let watching = self
            .facing
            .unwrap_or_else(|| yaw(car.seen_from(translation, key)));
        let waiting = 1.0 - smoothstep(self.cheer, self.cheer + 0.5, time);
        let (heading, share) = match self.gait {
            Gait::Stand => (watching, 0.0),
            Gait::Shuffle => (watching + 0.6 * libm::cosf(angle), waiting),
            Gait::Stroll => (yaw(Vec2::from_angle(angle).perp() * way), waiting),
            Gait::Flee(start, escape) => (
                yaw(escape.xz()),
                smoothstep(start - 0.2, start + 0.2, time)
                    - smoothstep(start + RUN, start + RUN + 0.6, time),
            ),
        };
        let [watching, heading] = [watching, heading].map(Quat::from_rotation_y);
        Transform {
            translation,
            rotation: watching.slerp(heading, share as f32).normalize(),
            scale: Vec3::splat(self.size()),
        }
    }

    pub fn act(&self, car: &CarTrack, time: f64) -> Act {
        let last = car.times.len() - 1;
        let time = time.max(0.0).min(car.times[last]);
        let along = time / car.times[last] * last as f64;
        let key = (along as usize).min(last - 1);
        let [from, to] = [key, key + 1].map(|key| self.place_at_key(car, key));
        let segment = &self.segments[self.segments.partition_point(|own| own.times[0] <= time) - 1];
        let ([start, end], [first, last]) =
            (segment.times, segment.frames.map(|frame| frame as f64));
        Act {
            place: from.lerp(&to, (along - key as f64) as f32),
            activity: segment.activity,
            time: (first + (last - first) * (time - start) / (end - start)) / FRAME_RATE,
            fade: segment.fade,
        }
    }
}
