//! The pinned race and the work of a rollback as a WebAssembly module, for scripts to call from Node.

use std::cell::RefCell;
use switchback_content::Mode;
use switchback_net::simulation::RollbackTrial;
use switchback_sim::scenario;

thread_local! {
    static TRIAL: RefCell<Option<RollbackTrial>> = const { RefCell::new(None) };
}

/// The hash that the race gives here.
#[unsafe(no_mangle)]
pub extern "C" fn actual() -> u64 {
    scenario::pinned_race().hash
}

/// The hash that the race gives natively.
#[unsafe(no_mangle)]
pub extern "C" fn expected() -> u64 {
    scenario::PINNED_HASH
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
