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
/// The most ticks by which a whole run may have been moved.
const MOST_SHIFT: i32 = 4;
/// The most bits of a lift that agrees but for one tick at one end. With one such, three lifts are just enough.
const NEAR_BITS: f64 = 1.1;
/// The bits that a lift which does not agree takes away, besides those that it takes to say which one it is.
const CHANGED_BITS: f64 = 4.0;
/// The ticks within which two lifts are of one length.
const SAME_LENGTH: i32 = 2;
/// The ticks within which another run's lift is taken to be for the same mark.
const SAME_MARK: i32 = 40;
/// The ticks within which half the lifts of a run that is alike fall.
const ALIKE: i32 = 12;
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

    /// Whether it has a lift whose ends are each within some ticks of those of another's.
    fn has(&self, [start, end]: Lift, ticks: i32) -> bool {
        self.0[self.0.partition_point(|own| own[0] < start - ticks)..]
            .iter()
            .take_while(|own| own[0] <= start + ticks)
            .any(|own| (own[1] - end).abs() <= ticks)
    }

    /// Whether it has another's lift, but for one tick at one end.
    fn nearly_has(&self, [start, end]: Lift) -> bool {
        [-1, 1].into_iter().any(|by| match start == end {
            true => self.has([start + by; 2], 0),
            false => self.has([start + by, end], 0) || self.has([start, end + by], 0),
        })
    }

    /// Whether it is a copy of one of some other players' runs, which are a sample of `population`.
    pub fn is_copy(&self, others: &[Self], population: usize) -> bool {
        let is_alike = |other: &&Self| {
            2 * self
                .0
                .iter()
                .filter(|&&lift| other.has(lift, ALIKE))
                .count()
                >= self.0.len()
        };
        let alike = Vec::from_iter(others.iter().filter(is_alike));
        let crowd = alike.len() as f64 * (population as f64 / others.len().max(1) as f64).max(1.0);
        let needed = LEAST_BITS + 2.0 * libm::log2(crowd.max(1.0));
        let oddities = Vec::from_iter(self.0.iter().map(|&lift| oddity(lift, &alike)));
        self.bits_if_same(&alike) > needed
            || self.bits_if_nudged(&alike, &oddities) > needed
            || (-MOST_SHIFT..=MOST_SHIFT)
                .any(|shift| self.bits_if_moved(&alike, &oddities, shift) > needed)
    }

    /// The evidence that it is one of some runs, unchanged.
    fn bits_if_same(&self, alike: &[&Self]) -> f64 {
        match alike.contains(&self) {
            true => self
                .0
                .iter()
                .map(|&lift| surprise(lift, alike, 0, f64::MAX))
                .sum(),
            false => 0.0,
        }
    }

    /// The evidence that it is one of some runs with every press and lift nudged by up to a tick.
    fn bits_if_nudged(&self, alike: &[&Self], oddities: &[f64]) -> f64 {
        match alike
            .iter()
            .any(|other| self.0.iter().all(|&lift| other.has(lift, 1)))
        {
            true => self
                .0
                .iter()
                .zip(oddities)
                .map(|(&lift, &oddity)| surprise(lift, alike, 1, oddity))
                .sum(),
            false => 0.0,
        }
    }

    /// The most evidence that it is one of some runs, moved as a whole by `shift` ticks and changed in a few places.
    fn bits_if_moved(&self, alike: &[&Self], oddities: &[f64], shift: i32) -> f64 {
        let moved = self.0.iter().map(|lift| lift.map(|tick| tick + shift));
        let lifts = Vec::from_iter(
            moved
                .zip(oddities)
                .map(|(lift, &oddity)| (lift, surprise(lift, alike, 0, oddity))),
        );
        // Each way to differ is one more way to coincide, and costs the bits that it takes to name it.
        let changed = CHANGED_BITS + libm::log2(lifts.len() as f64);
        let bits = |other: &&Self| {
            let of_lift = |&(lift, bits): &(Lift, f64)| {
                if other.has(lift, 0) {
                    bits
                } else if other.has(lift, 1) && other.nearly_has(lift) {
                    bits.min(NEAR_BITS)
                } else {
                    -changed
                }
            };
            lifts.iter().map(of_lift).sum()
        };
        alike.iter().map(bits).fold(f64::MIN, f64::max) - libm::log2(f64::from(1 + 2 * shift.abs()))
    }
}

/// The bits of surprise in a lift's length, among some runs' lifts for the same mark. A script's are all of one length.
fn oddity([start, end]: Lift, alike: &[&Fingerprint]) -> f64 {
    let theirs = alike
        .iter()
        .filter_map(|other| other.0.iter().find(|own| (own[1] - end).abs() <= SAME_MARK));
    let lengths = Vec::from_iter(theirs.map(|own| own[1] - own[0]));
    let same = lengths
        .iter()
        .filter(|&&length| (length - (end - start)).abs() <= SAME_LENGTH)
        .count();
    -libm::log2((same + 1) as f64 / (lengths.len() + 1) as f64)
}

/// The bits of surprise that one of some runs has a lift, to within some ticks.
///
/// Two runs that agree so far are at the same place, however far from the crowd that is, and so agree again more easily than the
/// crowd suggests. So the crowd may raise the surprise above what is assumed only by the lift's `oddity`.
fn surprise(lift: Lift, alike: &[&Fingerprint], ticks: i32, oddity: f64) -> f64 {
    let assumed = f64::from(2 * ticks + 1) / SPREAD;
    // The run that agrees is not one of the crowd.
    let agreeing = alike
        .iter()
        .filter(|other| other.has(lift, ticks))
        .count()
        .saturating_sub(1);
    let chance = (agreeing as f64 + PRIOR_RUNS * assumed) / (alike.len() as f64 - 1.0 + PRIOR_RUNS);
    (-libm::log2(chance)).min(oddity - libm::log2(assumed))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Nine lifts, each pressed up to 6 ticks out. A person's lifts vary in length, by up to 15 ticks here, and a script's do not.
    fn run(seed: u64, is_scripted: bool) -> Fingerprint {
        let error = |index: i32, most: i32| {
            let hash = xxhash_rust::xxh64::xxh64(&index.to_le_bytes(), seed);
            (hash % (2 * most + 1) as u64) as i32 - most
        };
        Fingerprint(Vec::from_iter((1..=9).map(|mark| {
            let end = 400 * mark + error(mark, 6);
            [
                end - 54 + error(-mark, if is_scripted { 0 } else { 15 }),
                end,
            ]
        })))
    }

    #[test]
    fn among_ten_thousand_people_a_nudged_copy_is_caught_and_an_honest_run_is_not() {
        let crowd = Vec::from_iter((0..500).map(|seed| run(seed, false)));
        for (seed, original) in (1000..).zip(&crowd[..20]) {
            assert!(!run(seed, false).is_copy(&crowd, 10_000));
            for nudge in [|_| 0, |_| 1, |edge| (edge == 5).into(), |edge| edge % 3 - 1] {
                let mut copy = original.clone();
                (0..)
                    .zip(copy.0.as_flattened_mut())
                    .for_each(|(edge, tick): (i32, _)| *tick += nudge(edge));
                assert!(copy.is_copy(&crowd, 10_000), "{copy:?}");
            }
        }
    }

    #[test]
    fn among_thousands_of_scripts_only_the_very_same_run_is_a_copy() {
        let crowd = Vec::from_iter((0..500).map(|seed| run(seed, true)));
        let mut near = crowd[0].clone();
        assert!(near.is_copy(&crowd, 5_000));
        near.0[4] = near.0[4].map(|tick| tick + 1);
        assert!(!near.is_copy(&crowd, 5_000) && near.is_copy(&crowd[..10], 10));
    }
}
