//! What a client knows of its room's clock.
//!
//! Each ping gives the room's time of its arrival less the client's time of its sending. That is all that an input's
//! timing needs, and it holds even if the way there is slower than the way back.

use std::collections::VecDeque;

/// How many pings are remembered. Their median passes over a stall of a second, and follows a clock that drifts.
const WINDOW: usize = 9;

#[derive(Clone, Copy)]
struct Sample {
    offset: f64,
    round_trip: f64,
}

#[derive(Default)]
pub(crate) struct RoomClock {
    samples: VecDeque<Sample>,
}

impl RoomClock {
    /// Notes a ping that was `sent` and answered by `now` on the client's clock, and `arrived` on the room's.
    pub fn note(&mut self, sent: f64, arrived: f64, now: f64) {
        if (arrived - sent).is_finite() && now >= sent {
            if self.samples.len() == WINDOW {
                self.samples.pop_front();
            }
            self.samples.push_back(Sample {
                offset: arrived - sent,
                round_trip: now - sent,
            });
        }
    }

    pub fn is_settled(&self) -> bool {
        self.samples.len() == WINDOW
    }

    fn median(&self, of: fn(&Sample) -> f64) -> Option<f64> {
        let mut values = Vec::from_iter(self.samples.iter().map(of));
        values.sort_by(f64::total_cmp);
        values.get(values.len().saturating_sub(1) / 2).copied()
    }

    /// The room's time at which a message that is sent now will arrive.
    pub fn arrival(&self, now: f64) -> Option<f64> {
        Some(now + self.median(|sample| sample.offset)?)
    }

    /// In seconds.
    pub fn round_trip(&self) -> f64 {
        self.median(|sample| sample.round_trip).unwrap_or(0.0)
    }
}
