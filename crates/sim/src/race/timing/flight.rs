//! Whether a car's landing is a gesture, and when it is due.

use super::{Cue, Gesture};
use crate::digest::Digest;
use xxhash_rust::xxh64::Xxh64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::race) enum Flight {
    Grounded,
    /// Its landing is a gesture, due in some seconds at some distance along the road.
    Due(f32, f64),
    /// It is too short, or its landing has been tried.
    Unjudged,
}

impl Digest for Flight {
    fn digest(&self, hash: &mut Xxh64) {
        (*self == Self::Grounded).digest(hash);
        self.cue().map(|cue| cue.seconds).digest(hash);
    }
}

impl Flight {
    pub fn cue(self) -> Option<Cue> {
        let Self::Due(seconds, distance) = self else {
            return None;
        };
        Some(Cue {
            gesture: Gesture::Landing,
            seconds,
            distance,
        })
    }
}
