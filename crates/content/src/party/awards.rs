//! The awards at the end of a party night, which are shared out so that as many as can be get one.

use crate::rules::Logbook;
use switchback_sim::Car;

/// The fewest timed presses for which a mean error counts.
const LEAST_PRESSES: u32 = 5;

/// What a guest did most of, or best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Award {
    /// The least mean error, in milliseconds.
    Metronome,
    /// The most hazards worked.
    Saboteur,
    /// The most shoves given.
    Bulldozer,
    /// The most places gained.
    Overtaker,
    /// The longest streak.
    OnARoll,
    /// The most side roads.
    Explorer,
    /// The most shoves taken.
    Pinball,
    /// The most hits by hazards.
    Daredevil,
    /// The most boosts spent.
    Rocket,
    /// The most marks that were driven straight past.
    LeadFoot,
}

impl Award {
    /// Every award, in the order in which they are given.
    pub const ALL: [Self; 10] = [
        Self::Metronome,
        Self::Saboteur,
        Self::Bulldozer,
        Self::Overtaker,
        Self::OnARoll,
        Self::Explorer,
        Self::Pinball,
        Self::Daredevil,
        Self::Rocket,
        Self::LeadFoot,
    ];
}

/// What one guest has done over the night.
#[derive(Clone, Debug, Default)]
pub(super) struct Deeds {
    /// By award, but for the first.
    counts: [u32; Award::ALL.len()],
    presses: u32,
    /// The sum of the errors of those, in seconds.
    error: f32,
}

impl Deeds {
    pub fn add(&mut self, car: &Car, logbook: &Logbook) {
        let (tally, tried) = (car.tally(), logbook.errors(None).count());
        self.presses += tried as u32;
        self.error += logbook.errors(None).map(f32::abs).sum::<f32>();
        for (award, count) in Award::ALL.into_iter().zip(&mut self.counts) {
            *count += match award {
                Award::Metronome => 0,
                Award::Saboteur => logbook.traps,
                Award::Bulldozer => logbook.shoves,
                Award::Overtaker => tally.overtakes,
                Award::OnARoll => logbook.longest_streak.saturating_sub(*count),
                Award::Explorer => tally.side_roads,
                Award::Pinball => logbook.shoved,
                Award::Daredevil => tally.hazard_hits,
                Award::Rocket => tally.boosts,
                Award::LeadFoot => (logbook.presses.len() - tried) as u32,
            };
        }
    }

    /// Their figure for an award, if it counts, and a score that is higher for a better figure.
    fn claim(&self, award: Award) -> Option<(u32, i64)> {
        if award == Award::Metronome {
            let milliseconds = (1000.0 * self.error / self.presses.max(1) as f32).round() as u32;
            return (self.presses >= LEAST_PRESSES)
                .then_some((milliseconds, -i64::from(milliseconds)));
        }
        let count = self.counts[award as usize];
        (count > 0).then_some((count, count.into()))
    }
}

/// The index of a guest, their award and its figure. Each award goes first to whoever leads in it. Those that are
/// left over then go to the best of the guests who still have none.
pub(super) fn share_out(all: &[Deeds]) -> Vec<(usize, Award, u32)> {
    let mut given: Vec<(usize, Award, u32)> = Vec::new();
    for leaders_only in [true, false] {
        for award in Award::ALL {
            let claims =
                || (0..all.len()).filter_map(|guest| Some((guest, all[guest].claim(award)?)));
            let best = claims().map(|(_, (_, score))| score).max();
            let free = claims()
                .filter(|(guest, _)| given.iter().all(|own| own.0 != *guest && own.1 != award));
            let winner = free.max_by_key(|(_, (_, score))| *score);
            if let Some((guest, (figure, _))) =
                winner.filter(|(_, (_, score))| !leaders_only || Some(*score) == best)
            {
                given.push((guest, award, figure));
            }
        }
    }
    given
}
