//! How fast a car goes along its path at each moment.

use crate::smoothstep;
use crate::springs::STEP;
use serde::Deserialize;

/// The car at one moment. Between keys its speed changes evenly.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Key {
    /// The key's time, in seconds.
    pub time: f64,
    /// The speed in m/s, which is negative in reverse.
    pub speed: f64,
    /// Degrees by which the nose points left of the path, as the tail swings out.
    #[serde(default)]
    pub slide: f64,
}

impl Key {
    /// The greatest speed, either way, in m/s.
    pub const MAX_SPEED: f64 = 200.0;

    /// A key with no slide.
    pub fn new(time: f64, speed: f64) -> Self {
        Self {
            time,
            speed,
            slide: 0.0,
        }
    }
}

/// Keys in order of time. Before the first and after the last, they hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Speeds {
    /// Each key, with the metres covered by its time.
    keys: Vec<(Key, f64)>,
    /// The length of an open path, and at each step the metres that its ends have stopped the car
    /// from going.
    held: Option<(f64, Vec<f64>)>,
}

impl Speeds {
    /// One speed throughout.
    pub fn steady(speed: f64) -> Self {
        Self::keyed([Key::new(0.0, speed)])
    }

    /// The keys may come in any order. With none, the car stands still.
    pub fn keyed(keys: impl IntoIterator<Item = Key>) -> Self {
        let mut keys: Vec<Key> = keys.into_iter().collect();
        keys.sort_by(|a, b| a.time.total_cmp(&b.time));
        let first = keys.first().copied().unwrap_or(Key::new(0.0, 0.0));
        let mut all = vec![(Key { time: 0.0, ..first }, 0.0)];
        for key in keys {
            let (last, metres) = all[all.len() - 1];
            all.push((
                key,
                metres + last.speed.midpoint(key.speed) * (key.time - last.time),
            ));
        }
        Self {
            keys: all,
            held: None,
        }
    }

    /// These speeds on a path that ends after `end` metres, if it does end. The car stands at an
    /// end until its keys turn it round.
    pub(crate) fn within(self, end: Option<f64>, seconds: f64) -> Self {
        let Some(end) = end else { return self };
        let start = if self.keys.iter().all(|key| key.0.speed <= 0.0) && self.fastest() > 0.0 {
            end
        } else {
            0.0
        };
        let lost = (0..=(seconds / STEP) as u32 + 8).scan(-start, |lost, step| {
            let metres = self.at(f64::from(step) * STEP).1;
            *lost = lost.clamp(metres - end, metres);
            Some(*lost)
        });
        Self {
            held: Some((end, lost.collect())),
            ..self
        }
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.keys.iter().all(|(key, metres)| {
            key.speed.abs() <= Key::MAX_SPEED && key.time >= 0.0 && (metres + key.slide).is_finite()
        })
    }

    pub(crate) fn fastest(&self) -> f64 {
        self.keys
            .iter()
            .map(|(key, _)| key.speed.abs())
            .fold(0.0, f64::max)
    }

    /// What a key would be at a time, and the metres covered since time 0.
    pub fn at(&self, time: f64) -> (Key, f64) {
        let after = self.keys.partition_point(|(key, _)| key.time <= time);
        let (from, metres) = self.keys[after.saturating_sub(1)];
        let to = self.keys[after.min(self.keys.len() - 1)].0;
        let fraction = ((time - from.time) / (to.time - from.time).max(1e-9)).clamp(0.0, 1.0);
        let speed = from.speed + (to.speed - from.speed) * fraction;
        let slide = from.slide + (to.slide - from.slide) * smoothstep(0.0, 1.0, fraction);
        let (key, metres) = (
            Key { time, speed, slide },
            metres + from.speed.midpoint(speed) * (time - from.time),
        );
        let Some((end, lost)) = &self.held else {
            return (key, metres);
        };
        let [now, earlier] = [0, 2].map(|back| {
            lost[((time / STEP) as usize)
                .saturating_sub(back)
                .min(lost.len() - 1)]
        });
        (
            Key {
                speed: if (now - earlier).abs() < 1e-9 {
                    speed
                } else {
                    0.0
                },
                ..key
            },
            (metres - now).clamp(0.0, *end),
        )
    }
}
