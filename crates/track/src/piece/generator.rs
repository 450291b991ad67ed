//! Lays a road that never ends, and never meets itself.
//!
//! This is a search with backtracking, made safe by *anchors*. An anchor is a piece from which the
//! set's escape, such as one straight after another, is known to lead clear of all the road so
//! far. Nothing up to an anchor ever has to be taken back, however deep a pocket the search wanders
//! into after it, so only those pieces are handed out.

use super::set::Move;
use super::{Laid, PieceSet, Region};
use glam::Vec3;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use std::collections::VecDeque;
use std::sync::Arc;

/// Metres of plain road at the start, for the grid.
const GRID: f64 = 70.0;
/// Metres of settled road that [`Generator::is_ahead`] wants in hand.
const RESERVE: f64 = 400.0;
/// Backtracks, and picks with no way out, after which the search goes back to its anchor.
const PATIENCE: u32 = 10;
const DEEPEST: usize = 14;
/// Metres.
const APPROACH: f64 = 30.0;
/// The most pieces in a run-up, and in the proof of an escape.
const LONGEST_RUN_UP: usize = 60;
const LONGEST_ESCAPE: usize = 400;

/// What one step of the search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// It laid a piece, with any run-up.
    Laid,
    /// The piece that it picked did not fit.
    Blocked,
    /// No piece fitted, so it took some back.
    TookBack,
}

/// A place where a piece is picked.
#[derive(Clone, Debug)]
struct Fork {
    /// How many pieces come before it.
    after: usize,
    /// The pieces that have not been tried here, by their index in the set.
    untried: Vec<u16>,
}

/// The pieces of one road. They follow from the set, the seed and the region alone: when it is
/// stepped, and when they are taken, changes nothing.
#[derive(Clone, Debug)]
pub struct Generator {
    set: Arc<PieceSet>,
    region: Region,
    random: Pcg32,
    laid: VecDeque<Laid>,
    /// From the anchor to the end of the plan.
    forks: Vec<Fork>,
    /// How many pieces have been handed out.
    taken: usize,
    backtracks: u64,
    /// Those since the anchor.
    setbacks: u32,
    /// Pieces that are handed out in place of the search's own.
    script: VecDeque<Laid>,
}

impl Generator {
    /// Rises whenever a seed would give another road, by a change here or to the built-in set.
    pub const VERSION: u32 = 1;

    /// A road that starts at the origin, heading along +Z.
    pub fn new(set: Arc<PieceSet>, seed: u64, region: Region) -> Self {
        let mut generator = Self {
            set,
            region,
            random: Pcg32::seed_from_u64(seed),
            laid: VecDeque::new(),
            forks: Vec::new(),
            taken: 0,
            backtracks: 0,
            setbacks: 0,
            script: VecDeque::new(),
        };
        while generator.laid.back().is_none_or(|last| last.end() < GRID) {
            generator.escape();
        }
        generator
    }

    /// Hands out a road that is known, as a replay does: each piece by its index in the set, and
    /// whether it is reversed. After those it repeats the set's plainest. `None` if the set cannot
    /// lay one of them.
    #[doc(hidden)]
    pub fn scripted(set: Arc<PieceSet>, pieces: &[(usize, bool)]) -> Option<Self> {
        let mut script = VecDeque::new();
        for &(index, reversed) in pieces {
            let how = Move::all(set.pieces().get(index)?).find(|how| how.reversed == reversed)?;
            script.push_back(Laid::after(script.back(), &how, true));
        }
        Some(Self {
            script,
            ..Self::new(set, 0, Region::Bounded)
        })
    }

    /// The set.
    pub fn set(&self) -> &Arc<PieceSet> {
        &self.set
    }

    /// How often the search has taken pieces back.
    pub fn backtracks(&self) -> u64 {
        self.backtracks
    }

    /// The pieces that are laid but not handed out. Any of them may yet be taken back.
    pub fn planned(&self) -> impl Iterator<Item = &Laid> {
        self.laid.range(self.taken - self.laid[0].index..)
    }

    /// Whether enough is settled that the next few pieces can be handed out with no search.
    pub fn is_ahead(&self) -> bool {
        let settled = self.planned().take(self.forks[0].after - self.taken);
        settled.map(|laid| laid.end() - laid.start).sum::<f64>() >= RESERVE
    }

    /// Hands out the next piece, which is then never taken back. Searches for as long as that takes.
    pub fn take(&mut self) -> Laid {
        if let Some(laid) = self.script.pop_front() {
            if self.script.is_empty() {
                let plain = &self.set.escape[laid.index % self.set.escape.len()];
                self.script
                    .push_back(Laid::after(Some(&laid), plain, false));
            }
            return laid;
        }
        while self.taken == self.forks[0].after {
            self.step();
        }
        let laid = self.laid[self.taken - self.laid[0].index].clone();
        self.taken += 1;
        while self.region == Region::Bounded && self.laid[0].end() < laid.start - Region::MEMORY {
            self.laid.pop_front();
        }
        laid
    }

    /// Tries one piece, or backtracks.
    pub fn step(&mut self) -> Step {
        let Some(piece) = self.pick().filter(|_| self.forks.len() < DEEPEST) else {
            return self.back_out();
        };
        let mut moves: Vec<Move> = Move::all(&self.set.pieces()[piece]).collect();
        // Only the end that it is laid from steers the road, so the weights stay true.
        let luck = 0.2 * (self.roll() - 0.5);
        let straying = |how: &Move| {
            self.region
                .straying(&self.set, &Laid::after(self.laid.back(), how, true))
        };
        if matches!(&moves[..], [a, b] if straying(b) + luck < straying(a)) {
            moves.reverse();
        }
        let before = self.count();
        for how in moves {
            if self.lay_with_run_up(&how) {
                self.fork();
                return Step::Laid;
            }
            self.cut_to(before);
        }
        Step::Blocked
    }

    fn count(&self) -> usize {
        self.laid.back().map_or(0, |last| last.index + 1)
    }

    fn cut_to(&mut self, count: usize) {
        self.laid.truncate(count - self.laid[0].index);
    }

    /// From 0 to 1.
    fn roll(&mut self) -> f64 {
        f64::from(self.random.next_u32()) / (1_u64 << 32) as f64
    }

    /// One of the pieces not yet tried at the end of the plan, by weight.
    fn pick(&mut self) -> Option<usize> {
        let roll = self.roll();
        let (pieces, untried) = (self.set.pieces(), &mut self.forks.last_mut()?.untried);
        let weight = |piece: &u16| pieces[usize::from(*piece)].weight;
        let mut left = roll * untried.iter().map(weight).sum::<f64>();
        let found = untried.iter().position(|piece| {
            left -= weight(piece);
            left < 0.0
        });
        Some(
            untried
                .swap_remove(found.or(untried.len().checked_sub(1))?)
                .into(),
        )
    }

    fn back_out(&mut self) -> Step {
        self.setbacks += 1;
        if self.forks.len() > 1 {
            self.backtracks += 1;
            self.forks.truncate(if self.setbacks > PATIENCE {
                1
            } else {
                self.forks.len() - 1
            });
            self.cut_to(self.forks[self.forks.len() - 1].after);
            return Step::TookBack;
        }
        self.escape();
        Step::Laid
    }

    /// Lays one cycle of the escape after the anchor. That is known to fit, and to end in an anchor.
    fn escape(&mut self) {
        for how in &self.set.escape {
            self.laid
                .push_back(Laid::after(self.laid.back(), how, false));
        }
        self.forks.clear();
        self.fork();
    }

    fn fork(&mut self) {
        if self.forks.is_empty() || self.has_way_out() {
            self.forks.clear();
            self.setbacks = 0;
        }
        self.forks.push(Fork {
            after: self.count(),
            untried: (0..self.set.pieces().len() as u16).collect(),
        });
    }

    /// The pieces that one starting at a distance must keep clear of.
    fn in_the_way(&self, start: f64) -> impl DoubleEndedIterator<Item = &Laid> {
        let is_gone =
            |laid: &Laid| self.region == Region::Bounded && laid.end() < start - Region::MEMORY;
        self.laid.range(self.laid.partition_point(is_gone)..)
    }

    /// Adds a piece, and says whether it fits. If not, it is the caller's to cut off.
    fn lay(&mut self, how: &Move, picked: bool) -> bool {
        let last = &self.laid[self.laid.len() - 1];
        let next = Laid::after(Some(last), how, picked);
        let fits =
            how.way().joins(last.way().tilts[1]) && !next.meets_any(self.in_the_way(next.start));
        self.laid.push_back(next);
        fits
    }

    fn lay_with_run_up(&mut self, how: &Move) -> bool {
        let (set, from) = (self.set.clone(), self.laid[self.laid.len() - 1].exit);
        let plain_until = |this: &mut Self, done: &dyn Fn(&Laid) -> bool| {
            let mut plain = set.escape.iter().cycle().take(LONGEST_RUN_UP);
            while !this.laid.back().is_some_and(done) {
                if !plain.next().is_some_and(|how| this.lay(how, false)) {
                    return false;
                }
            }
            true
        };
        // A loop that comes down beside its own entry has room only for plain road there.
        let is_tight = how.piece.snug && !how.way().road.stunts().is_empty();
        let approach = self.laid[self.laid.len() - 1].end() + if is_tight { APPROACH } else { 0.0 };
        plain_until(self, &|last| {
            last.squared_speed >= how.way().need && last.end() >= approach
        }) && self.lay(how, true)
            && {
                let clear = self.laid[self.laid.len() - 1].end() + how.way().run_out;
                plain_until(self, &|last| last.end() >= clear)
                    && !self
                        .region
                        .bars(&set, &from, &self.laid[self.laid.len() - 1])
            }
    }

    /// Whether the escape, laid from the end of the plan, gets clear of all the road so far.
    fn has_way_out(&mut self) -> bool {
        let (count, set) = (self.count(), self.set.clone());
        let start = self.laid[self.laid.len() - 1].end();
        let (least, greatest) = self
            .in_the_way(start)
            .fold((Vec3::MAX, Vec3::MIN), |(a, b), laid| {
                (a.min(laid.bounds.0), b.max(laid.bounds.1))
            });
        let mut is_out = false;
        while !is_out
            && self.count() < count + LONGEST_ESCAPE
            && set.escape.iter().all(|how| self.lay(how, false))
        {
            // The escape leads away in a line, or up or down a spiral. Once a whole cycle is beyond
            // the box along that line, so is all the rest.
            let mut cycle = self.laid.iter().rev().take(set.escape.len());
            is_out = cycle.all(|laid| {
                let beyond = laid.bounds.0.cmpgt(greatest) | laid.bounds.1.cmplt(least);
                if set.spirals { beyond.y } else { beyond.any() }
            });
        }
        self.cut_to(count);
        is_out
    }
}
