//! Has every pipeline that a shape may need compiled in the first frame after it is uploaded, and not in the frame in
//! which it first comes into view or fades. Some drivers compile only when they are given a draw, so one is made out of sight.

use crate::shape::Batch;
use std::sync::{Mutex, PoisonError};

#[derive(Default)]
pub(crate) struct WarmUp(Mutex<Samples>);

#[derive(Default)]
struct Samples {
    /// Each kind of batch that has been uploaded: its pass, and whether it is skinned and double-sided.
    known: Vec<(u8, bool, bool)>,
    /// One triangle of each kind that has not yet been drawn.
    fresh: Vec<Batch>,
}

impl WarmUp {
    pub fn note(&self, batch: &Batch) {
        let mut samples = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let kind = (
            batch.pass as u8,
            batch.weights.is_some(),
            batch.is_double_sided,
        );
        if batch.index_count >= 3 && !samples.known.contains(&kind) {
            samples.known.push(kind);
            samples.fresh.push(Batch {
                index_count: 3,
                ..batch.clone()
            });
        }
    }

    pub fn take(&mut self) -> Vec<Batch> {
        std::mem::take(
            &mut self
                .0
                .get_mut()
                .unwrap_or_else(PoisonError::into_inner)
                .fresh,
        )
    }
}
