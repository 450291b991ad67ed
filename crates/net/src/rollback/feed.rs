//! What a client has been sent of a race, within limits, since a link can name any server.

use crate::protocol::End;
use crate::race::{MAX_TICKS, RaceCard};

/// The most bytes of a log, which is above what sixteen people can make in the longest race.
const MAX_LOG: usize = 96 << 20;

/// All that a client has been sent of a race.
#[derive(Clone)]
pub struct Feed {
    /// Who races what.
    pub card: RaceCard,
    pub(crate) starts_at: Option<f64>,
    pub(crate) log: Vec<u8>,
    pub(crate) confirmed: u32,
    /// In the order of their ticks.
    pub(super) hashes: Vec<(u32, u64)>,
    end: Option<End>,
}

impl Feed {
    pub(crate) fn new(card: RaceCard) -> Self {
        Self {
            card,
            starts_at: None,
            log: Vec::new(),
            confirmed: 0,
            hashes: Vec::new(),
            end: None,
        }
    }

    pub(crate) fn extend(&mut self, log: &[u8], confirmed: u32, hashes: Vec<(u32, u64)>) {
        self.log.extend(log.iter().take(MAX_LOG - self.log.len()));
        self.confirmed = confirmed.clamp(self.confirmed, MAX_TICKS);
        for hash in hashes {
            if hash.0 <= MAX_TICKS && self.hashes.last().is_none_or(|last| last.0 < hash.0) {
                self.hashes.push(hash);
            }
        }
    }

    pub(crate) fn finish(&mut self, end: End) {
        self.extend(&[], end.ticks, vec![(end.ticks, end.hash)]);
        self.end = Some(end);
    }

    /// Whether its clock has been started.
    pub fn has_started(&self) -> bool {
        self.starts_at.is_some()
    }

    /// Whether it has ended.
    pub fn has_ended(&self) -> bool {
        self.end.is_some()
    }
}
