//! The work of a rollback, for benchmarks that time it natively and in WebAssembly.

use switchback_content::{Mode, Terms, TermsError};
use switchback_sim::Heat;

/// Ticks of a rollback: 300 ms.
const DEPTH: usize = 36;

/// Eight cars, half of them on one button, at a confirmed tick.
pub struct RollbackTrial(Heat);

impl RollbackTrial {
    /// The usual race of a mode, at its green light.
    pub fn new(mode: Mode) -> Result<Self, TermsError> {
        let mut entry = Terms::default().entry()?;
        (entry.mode, entry.seed, entry.drivers) = (mode, 1, vec!["ace".parse()?, "hard".parse()?]);
        let mut heat = entry.heat()?;
        while heat.race().ticks() < 0 {
            heat.step(&[]);
        }
        Ok(Self(heat))
    }

    /// Moves on by the depth of a rollback. Returns whether the race is still going.
    pub fn advance(&mut self) -> bool {
        (0..DEPTH).for_each(|_| self.0.step(&[]));
        !self.0.race().is_over()
    }

    /// Takes a snapshot and runs it on, as a client does. Returns the tick that it gets to.
    pub fn roll_back(&self) -> i64 {
        let mut shown = self.0.clone();
        (0..DEPTH).for_each(|_| shown.step(&[]));
        std::hint::black_box(shown).race().ticks()
    }
}
