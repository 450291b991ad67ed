//! Telling a copied run from one that is only alike.
//!
//! Two runs that agree to the tick on every lift were not driven apart. How sure that is depends on how many lifts there
//! are, and on how many others drive that way: scripted thumbs differ so little that in a crowd of them two will
//! coincide. So each lift that agrees is worth the bits of surprise that it is among the runs that are alike, and a copy
//! needs more bits than the number of pairs among those could explain.

use switchback_sim::{Controls, Cue, Race, TICK, TICK_RATE};

/// The most lifts that are kept.
const MOST_LIFTS: usize = 128;
/// The first tick that counts. What is pressed earlier in the countdown does nothing.
const FIRST_TICK: usize = (Race::COUNTDOWN * TICK_RATE - TICK_RATE / 2) as usize;
/// The fewest ticks of a lift that counts. A shorter one can be added anywhere, at no cost.
const LEAST_TICKS: usize = (Cue::LEAST_LIFT / TICK) as usize;
/// The steering that counts as a turn, out of 127.
const TURN: i8 = 24;
/// The ticks over which a very good driver's presses for one mark are taken to spread, until a board shows otherwise.
const SPREAD: f64 = 8.0;
/// How many runs that assumption is worth.
const PRIOR_RUNS: f64 = 2.0;
/// The bits that a copy needs beside one other run, which is a chance of 1 in 128.
const LEAST_BITS: f64 = 7.0;
/// The most ticks by which a whole run may have been moved, and by which one end of a lift may be further off than the other.
const MOST_SHIFT: i32 = 4;
const MOST_STRETCH: u32 = 2;
/// The ticks within which half the lifts of a run that is alike fall.
const ALIKE: u32 = 12;
/// How many lifts from each end of a run make a key.
const KEY_LIFTS: usize = 3;

/// The first tick of a lift, and the one after its last.
type Lift = [i32; 2];

/// The stretches of a run in which its driver did something other than hold the throttle. Under one button those
/// are the lifts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fingerprint(Vec<Lift>);

impl Fingerprint {
    /// That of one car's controls, from the start of the countdown.
    pub fn of(controls: &[Controls]) -> Self {
        let plain = (true, 0, false, false);
        let state = |own: &Controls| match own.one_button {
            true => (own.throttle > 0, 0, false, false),
            false => (
                own.throttle > 127,
                (own.steer / TURN).signum(),
                own.brake > 127,
                own.drift,
            ),
        };
        let (mut lifts, mut tick) = (Vec::new(), FIRST_TICK);
        for stretch in controls
            .get(FIRST_TICK..)
            .unwrap_or_default()
            .chunk_by(|a, b| state(a) == state(b))
        {
            if state(&stretch[0]) != plain
                && stretch.len() >= LEAST_TICKS
                && lifts.len() < MOST_LIFTS
            {
                // The launch has only one end, since the button is up from the start.
                let start = if tick == FIRST_TICK {
                    tick + stretch.len()
                } else {
                    tick
                };
                lifts.push([start, tick + stretch.len()].map(|tick| tick as i32));
            }
            tick += stretch.len();
        }
        Self(lifts)
    }

    /// Whether it has enough lifts ever to be called a copy. A run that only holds has not.
    pub fn is_distinctive(&self) -> bool {
        self.0.len() as f64 * libm::log2(SPREAD) > LEAST_BITS
    }

    /// The form in which it is stored.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0
            .as_flattened()
            .iter()
            .flat_map(|tick| tick.to_le_bytes())
            .collect()
    }

    /// The inverse of [`Fingerprint::to_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let ticks = Vec::from_iter(
            bytes
                .as_chunks()
                .0
                .iter()
                .map(|&tick| i32::from_le_bytes(tick)),
        );
        Self(ticks.as_chunks().0.to_vec())
    }

    /// Hashes of the rhythm of its first lifts and of its last. A copy that is moved as a whole, or changed in one place,
    /// keeps one of them, and so can be looked up on a board of any size.
    pub fn keys(&self) -> [u64; 2] {
        let count = KEY_LIFTS.min(self.0.len());
        [&self.0[..count], &self.0[self.0.len() - count..]].map(|lifts| {
            let gaps = lifts
                .as_flattened()
                .windows(2)
                .flat_map(|pair| (pair[1] - pair[0]).to_le_bytes());
            xxhash_rust::xxh64::xxh64(&Vec::from_iter(gaps), 0)
        })
    }

    /// Whether it has a lift with one end within `tolerance` ticks of that of another's, moved by `shift`.
    fn has(&self, lift: Lift, shift: i32, tolerance: u32) -> bool {
        let [start, end] = lift.map(|tick| tick + shift);
        let reach = (tolerance + MOST_STRETCH) as i32;
        let near = self.0[self.0.partition_point(|own| own[0] < start - reach)..]
            .iter()
            .take_while(|own| own[0] <= start + reach);
        near.map(|own| [own[0].abs_diff(start), own[1].abs_diff(end)])
            .any(|[first, last]| first.min(last) <= tolerance && last <= tolerance + MOST_STRETCH)
    }

    /// Whether it is a copy of one of some other players' runs, which are a sample of `population`.
    pub fn is_copy(&self, others: &[Self], population: usize) -> bool {
        let is_alike = |other: &&Self| {
            2 * self
                .0
                .iter()
                .filter(|&&lift| other.has(lift, 0, ALIKE))
                .count()
                >= self.0.len()
        };
        let alike = Vec::from_iter(others.iter().filter(is_alike));
        let crowd = alike.len() as f64 * (population as f64 / others.len().max(1) as f64).max(1.0);
        let needed = LEAST_BITS + 2.0 * libm::log2(crowd.max(1.0));
        (0..=1).any(|tolerance| {
            (-MOST_SHIFT..=MOST_SHIFT)
                .any(|shift| self.most_bits(&alike, shift, tolerance) > needed)
        })
    }

    /// The most evidence that it is any one of some runs, moved by `shift` and with each lift nudged by up to `tolerance`.
    fn most_bits(&self, alike: &[&Self], shift: i32, tolerance: u32) -> f64 {
        let agreements = |other: &&Self| {
            Vec::from_iter(self.0.iter().map(|&lift| other.has(lift, shift, tolerance)))
        };
        let rows = Vec::from_iter(alike.iter().map(agreements));
        let assumed = f64::from(2 * tolerance + 1) / SPREAD;
        let surprise = Vec::from_iter((0..self.0.len()).map(|index| {
            // The run that is being compared is not one of the crowd.
            let agreeing = rows
                .iter()
                .filter(|row| row[index])
                .count()
                .saturating_sub(1) as f64;
            -libm::log2((agreeing + PRIOR_RUNS * assumed) / (rows.len() as f64 - 1.0 + PRIOR_RUNS))
        }));
        // Each way to differ is one more way to coincide, and costs the bits that it takes to name it.
        let changed = 1.0 + libm::log2(self.0.len() as f64);
        let moved = libm::log2(f64::from(1 + 2 * shift.abs()));
        let bits = |row: &Vec<bool>| {
            row.iter()
                .zip(&surprise)
                .map(|(&agrees, &bits)| if agrees { bits } else { -changed })
                .sum::<f64>()
        };
        rows.iter().map(bits).fold(f64::MIN, f64::max) - moved
    }
}
