//! A handicap: a scripted thumb that shares the one button with a child or a newcomer.

use crate::digest::{digest_fields, hash_of};
use crate::{Controls, Cue, Driver, Race, TICK, Thumb};

/// Seconds for which a lift is passed over, so that drumming on the button does no harm.
const FORGIVEN: f32 = 0.7;
/// Ticks for which the button is lifted to spend a boost.
const BLIP_TICKS: u32 = 6;

/// One-button controls with help. While the person holds the button, the co-driver makes the gestures.
/// A quick lift of their own spends a boost, and a long one stops the car.
///
/// It has only the button, so its car gets no force that the others lack.
#[derive(Clone, Debug)]
pub struct CoDriver {
    thumb: Thumb,
    /// Whether a person who lifts for a cue gets to time it.
    yields: bool,
    /// The distance of the cue that the person has taken over.
    yielded: Option<f64>,
    /// Seconds for which the person's button has been up.
    lifted: f32,
    /// Ticks that are left of a blip.
    blipping: u32,
}

impl CoDriver {
    /// For a newcomer: it makes, rather late, each gesture that the person does not try.
    pub fn light(seed: u64) -> Self {
        Self::new(Thumb::ace().with_error(0.13, 0.04, seed), true)
    }

    /// For a child: it makes every gesture, about as well as a practised player.
    pub fn full(seed: u64) -> Self {
        Self::new(Thumb::ace().with_error(0.0, 0.11, seed), false)
    }

    fn new(thumb: Thumb, yields: bool) -> Self {
        Self {
            thumb,
            yields,
            yielded: None,
            lifted: 0.0,
            blipping: 0,
        }
    }
}

digest_fields!(CoDriver {
    thumb,
    yields,
    yielded,
    lifted,
    blipping
});

impl Driver for CoDriver {
    fn state_hash(&self) -> u64 {
        hash_of(self)
    }

    fn drive(&mut self, race: &Race, id: usize, input: Controls) -> Controls {
        let (car, is_down) = (&race.cars()[id], input.throttle > 0);
        let scripted = self.thumb.drive(race, id, input).throttle > 0;
        let near = car
            .cue()
            .filter(|cue| cue.seconds < Cue::EARLIEST)
            .map(|cue| cue.distance);
        if self.yields && !is_down {
            self.yielded = near;
        }
        if is_down && self.lifted > 0.0 && near.is_none() && car.meter().level() >= 1.0 {
            self.blipping = BLIP_TICKS;
        }
        self.lifted = if is_down { 0.0 } else { self.lifted + TICK };
        if !car.is_racing() || (near.is_some() && near == self.yielded) {
            return input.with_only_button(is_down);
        }
        let is_blipping = self.blipping > 0;
        self.blipping = self.blipping.saturating_sub(1);
        // The thumb sees the race itself, so the screen's delay is none of its own.
        input
            .with_only_button(scripted && self.lifted < FORGIVEN && !is_blipping)
            .with_lag(0)
    }
}
