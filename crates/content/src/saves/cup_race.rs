//! Storing the result of one race of a cup, whatever other tabs have raced meanwhile.

use super::{Progress, Record};
use crate::rules::CupRun;
use crate::{ContentError, Files};

/// One race of a cup, from its start until its result is final.
#[derive(Clone, Debug)]
pub struct CupRace {
    /// The run before this race, which gives the cup and the round.
    before: CupRun,
    stored: Option<StoredResult>,
}

/// What a [`CupRace`] wrote, so that it amends nothing else.
#[derive(Clone, Debug)]
struct StoredResult {
    run: CupRun,
    /// The best place in the cup before this race.
    earlier_place: Option<usize>,
}

impl CupRace {
    /// The next race of a run. Get the run from a [`Progress`] that has just been loaded.
    pub fn new(run: &CupRun) -> Self {
        Self {
            before: run.clone(),
            stored: None,
        }
    }

    /// Stores the entrants in finishing order, and returns the run as it now stands.
    ///
    /// If another tab has already raced this round or finished the cup, its results stand. Call this
    /// again once the order is final: the result is amended, if it is still the one that was stored.
    pub fn record(&mut self, files: &dyn Files, order: &[usize]) -> Result<CupRun, ContentError> {
        let (stored, run) = Progress::save(files, |progress| {
            progress.has_raced = true;
            let stored = match &self.stored {
                Some(stored) => self.amend(progress, stored, order),
                None => self.add(progress, order),
            };
            (stored, progress.sequel(&self.before))
        })?;
        self.stored = stored.or(self.stored.take());
        Ok(run)
    }

    /// Whether this race's result has been stored, rather than giving way to another tab's.
    pub fn is_counted(&self) -> bool {
        self.stored.is_some()
    }

    fn add(&self, progress: &mut Progress, order: &[usize]) -> Option<StoredResult> {
        let mut run = self.before.clone();
        let earlier_place = progress.place(run.cup());
        run.score(order);
        let is_added = !self.before.is_over() && progress.extend(&run);
        is_added.then(|| StoredResult {
            run: progress.sequel(&self.before),
            earlier_place,
        })
    }

    fn amend(
        &self,
        progress: &mut Progress,
        stored: &StoredResult,
        order: &[usize],
    ) -> Option<StoredResult> {
        let (round, mut run) = (self.before.round(), progress.sequel(&self.before));
        let is_own = run.attempt == stored.run.attempt
            && run.is_over() == stored.run.is_over()
            && run.results.get(round) == stored.run.results.get(round);
        if !is_own {
            return None;
        }
        // The first order may have given a better place in the cup than the final order does.
        if run.is_over() && progress.place(run.cup()) == Some(run.place()) {
            progress.set_place(run.cup(), stored.earlier_place);
        }
        *run.results.get_mut(round)? = order.to_vec();
        progress.put(run.clone());
        Some(StoredResult { run, ..*stored })
    }
}
