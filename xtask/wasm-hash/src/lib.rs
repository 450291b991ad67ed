//! The pinned races and the work of a rollback as a WebAssembly module, for scripts to call from Node.

use std::cell::RefCell;
use switchback_content::Mode;
use switchback_net::simulation::RollbackTrial;
use switchback_sim::scenario;

thread_local! {
    static TRIAL: RefCell<Option<RollbackTrial>> = const { RefCell::new(None) };
}

/// A pinned race's name, what runs it, and the hash that it must give.
type Pinned = (&'static str, fn() -> scenario::PinnedOutcome, u64);

const PINNED: [Pinned; 2] = [
    ("race", scenario::pinned_race, scenario::PINNED_HASH),
    ("heat", scenario::pinned_heat, scenario::PINNED_HEAT_HASH),
];

/// The hash that one of the pinned races gives here.
#[unsafe(no_mangle)]
pub extern "C" fn actual(index: usize) -> u64 {
    PINNED[index].1().hash
}

/// The hash that it must give.
#[unsafe(no_mangle)]
pub extern "C" fn expected(index: usize) -> u64 {
    PINNED[index].2
}

/// Starts a race to roll back, in the mode with an index.
#[unsafe(no_mangle)]
pub extern "C" fn start_trial(mode: usize) {
    TRIAL.set(
        Mode::ALL
            .get(mode)
            .and_then(|&mode| RollbackTrial::new(mode).ok()),
    );
}

/// See [`RollbackTrial::advance`].
#[unsafe(no_mangle)]
pub extern "C" fn advance_trial() -> bool {
    TRIAL.with_borrow_mut(|trial| trial.as_mut().is_some_and(RollbackTrial::advance))
}

/// See [`RollbackTrial::roll_back`].
#[unsafe(no_mangle)]
pub extern "C" fn roll_back() -> i64 {
    TRIAL.with_borrow(|trial| trial.as_ref().map_or(0, RollbackTrial::roll_back))
}
