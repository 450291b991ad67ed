//! Lays a road that never ends, and never meets itself.
//!
//! This is a search with backtracking, made safe by *anchors*. An anchor is a piece from which the
//! set's escape, such as one straight after another, is known to lead clear of all the road so
//! far. Nothing up to an anchor ever has to be taken back, however deep a pocket the search wanders
//! into after it, so only those pieces are handed out.

use super::features::BEFORE_STUNT;
use super::grid::Grid;
use super::set::OrientedPiece;
use super::{PieceSet, PlacedPiece, Region};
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
/// Metres of plain road before a stunt whose ends almost touch.
const APPROACH: f64 = 30.0;
/// The most pieces in a run-up.
const LONGEST_RUN_UP: usize = 60;
/// The most pieces that are laid to prove that an escape gets clear.
const LONGEST_ESCAPE: usize = 400;

/// What one step of the search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// The search laid a piece, with any run-up.
    Placed,
    /// The piece that the search picked did not fit.
    Blocked,
    /// No piece fitted, so the search took some back.
    TookBack,
}

/// A place in the plan where a piece is picked, and to which the search can backtrack.
#[derive(Clone, Debug)]
struct ChoicePoint {
    /// How many pieces come before this place.
    after: usize,
    /// The pieces that have not been tried here, by their index in the set. Its figures follow them.
    untried: Vec<u16>,
}

/// The pieces of one road. They follow from the set, the seed and the region alone: when it is
/// stepped, and when they are taken, changes nothing.
#[derive(Clone, Debug)]
pub struct Generator {
    set: Arc<PieceSet>,
    region: Region,
    random: Pcg32,
    placed: VecDeque<PlacedPiece>,
    /// The pieces that a growing region has handed out. A bounded one has too few to need it.
    grid: Grid,
    /// The places where pieces were picked, from the anchor to the end of the plan.
    choice_points: Vec<ChoicePoint>,
    /// How many pieces have been handed out.
    taken: usize,
    backtracks: u64,
    /// How many backtracks there have been since the anchor.
    setbacks: u32,
    /// Pieces that are handed out in place of the search's own.
    script: VecDeque<PlacedPiece>,
}

impl Generator {
    /// The revision of the built-in set, which a seed's code names. The search itself never changes:
    /// what is new in a revision is in its set's [`Features`](super::Features).
    pub const VERSION: u32 = crate::share::GENERATOR_VERSION;

    /// A road that starts at the origin, heading along +Z.
    pub fn new(set: Arc<PieceSet>, seed: u64, region: Region) -> Self {
        let mut generator = Self {
            set,
            region,
            random: Pcg32::seed_from_u64(seed),
            placed: VecDeque::new(),
            grid: Grid::default(),
            choice_points: Vec::new(),
            taken: 0,
            backtracks: 0,
            setbacks: 0,
            script: VecDeque::new(),
        };
        while generator.placed.back().is_none_or(|last| last.end() < GRID) {
            generator.escape();
        }
        generator
    }

    /// Hands out a road that is known, as a replay does: each piece by its index in the set, and
    /// whether it is reversed. After those it repeats the set's plainest. `None` if the set cannot
    /// lay one of them.
    pub fn scripted(set: Arc<PieceSet>, pieces: &[(usize, bool)]) -> Option<Self> {
        let mut script = VecDeque::new();
        for &(index, reversed) in pieces {
            let oriented = OrientedPiece::all(set.pieces().get(index)?)
                .find(|oriented| oriented.reversed == reversed)?;
            script.push_back(PlacedPiece::after(script.back(), &oriented, true));
        }
        Some(Self {
            script,
            ..Self::new(set, 0, Region::Bounded)
        })
    }

    /// The set that pieces are picked from.
    pub fn set(&self) -> &Arc<PieceSet> {
        &self.set
    }

    /// How often the search has taken pieces back.
    pub fn backtracks(&self) -> u64 {
        self.backtracks
    }

    /// The pieces that are laid but not handed out. Any of them may yet be taken back.
    pub fn planned(&self) -> impl Iterator<Item = &PlacedPiece> {
        self.placed.range(self.taken - self.placed[0].index..)
    }

    /// Whether enough is settled that the next few pieces can be handed out with no search.
    pub fn is_ahead(&self) -> bool {
        let settled = self
            .planned()
            .take(self.choice_points[0].after - self.taken);
        settled
            .map(|placed| placed.end() - placed.start)
            .sum::<f64>()
            >= RESERVE
    }

    /// Hands out the next piece, which is then never taken back. Searches for as long as that
    /// takes.
    pub fn take(&mut self) -> PlacedPiece {
        if let Some(placed) = self.script.pop_front() {
            if self.script.is_empty() {
                let plain = &self.set.escape[placed.index % self.set.escape.len()];
                self.script
                    .push_back(PlacedPiece::after(Some(&placed), plain, false));
            }
            return placed;
        }
        while self.taken == self.choice_points[0].after {
            self.step();
        }
        let placed = self.placed[self.taken - self.placed[0].index].clone();
        self.taken += 1;
        if self.region == Region::Growing {
            self.grid.push(placed.bounds);
        }
        while self.region == Region::Bounded && self.placed[0].end() < placed.start - Region::MEMORY
        {
            self.placed.pop_front();
        }
        placed
    }

    /// Tries one piece, or backtracks.
    pub fn step(&mut self) -> Step {
        let Some(piece) = self.pick().filter(|_| self.choice_points.len() < DEEPEST) else {
            return self.back_out();
        };
        if let Some(figure) = piece.checked_sub(self.set.pieces().len()) {
            return self.lay_figure(figure);
        }
        let mut choices: Vec<OrientedPiece> =
            OrientedPiece::all(&self.set.pieces()[piece]).collect();
        // The road is steered only by the end that a piece is laid from, so that the weights stay
        // true.
        let jitter = 0.2 * (self.roll() - 0.5);
        let straying = |oriented: &OrientedPiece| {
            self.region.straying(
                &self.set,
                &PlacedPiece::after(self.placed.back(), oriented, true),
            )
        };
        if matches!(&choices[..], [a, b] if straying(b) + jitter < straying(a)) {
            choices.reverse();
        }
        let before = self.count();
        for oriented in choices {
            if self.lay_with_run_up(&oriented, true) {
                self.add_choice_point();
                return Step::Placed;
            }
            self.cut_to(before);
        }
        Step::Blocked
    }

    /// Lays all of a figure, or none of it. Only its first piece gets a run-up, since the rest must
    /// land where they are meant to.
    fn lay_figure(&mut self, figure: usize) -> Step {
        let (before, set) = (self.count(), self.set.clone());
        let mut pieces = set.figures[figure].0.iter();
        let fits = pieces
            .next()
            .is_some_and(|first| self.lay_with_run_up(first, false))
            && pieces.all(|oriented| {
                let last = &self.placed[self.placed.len() - 1];
                last.squared_speed >= oriented.directed().need && self.lay(oriented, false)
            });
        if fits {
            self.add_choice_point();
            return Step::Placed;
        }
        self.cut_to(before);
        Step::Blocked
    }

    fn count(&self) -> usize {
        self.placed.back().map_or(0, |last| last.index + 1)
    }

    fn cut_to(&mut self, count: usize) {
        self.placed.truncate(count - self.placed[0].index);
    }

    /// The next random number, from 0 to 1.
    fn roll(&mut self) -> f64 {
        f64::from(self.random.next_u32()) / (1_u64 << 32) as f64
    }

    /// One of the pieces not yet tried at the end of the plan, by weight.
    fn pick(&mut self) -> Option<usize> {
        let roll = self.roll();
        let (set, untried) = (&self.set, &mut self.choice_points.last_mut()?.untried);
        let weight = |&choice: &u16| match set.pieces().get(usize::from(choice)) {
            Some(piece) => piece.weight,
            None => set.figures[usize::from(choice) - set.pieces().len()].1,
        };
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
        if self.choice_points.len() > 1 {
            self.backtracks += 1;
            self.choice_points.truncate(if self.setbacks > PATIENCE {
                1
            } else {
                self.choice_points.len() - 1
            });
            self.cut_to(self.choice_points[self.choice_points.len() - 1].after);
            return Step::TookBack;
        }
        self.escape();
        Step::Placed
    }

    /// Lays one cycle of the escape after the anchor. That is known to fit, and to end in an
    /// anchor.
    fn escape(&mut self) {
        for oriented in &self.set.escape {
            self.placed
                .push_back(PlacedPiece::after(self.placed.back(), oriented, false));
        }
        self.choice_points.clear();
        self.add_choice_point();
    }

    fn add_choice_point(&mut self) {
        if self.choice_points.is_empty() || self.has_way_out() {
            self.choice_points.clear();
            self.setbacks = 0;
        }
        self.choice_points.push(ChoicePoint {
            after: self.count(),
            untried: (0..(self.set.pieces().len() + self.set.figures.len()) as u16).collect(),
        });
    }

    /// The pieces that a new piece, starting at the distance `start`, must keep clear of, apart from
    /// those in the grid.
    fn in_the_way(&self, start: f64) -> impl DoubleEndedIterator<Item = &PlacedPiece> {
        let is_gone = |placed: &PlacedPiece| {
            self.region == Region::Bounded && placed.end() < start - Region::MEMORY
        };
        self.placed
            .range(self.placed.partition_point(is_gone).max(self.grid.count)..)
    }

    /// Adds a piece, and returns whether it fits. If it does not, the caller must remove it.
    fn lay(&mut self, oriented: &OrientedPiece, picked: bool) -> bool {
        let last = &self.placed[self.placed.len() - 1];
        let mut next = PlacedPiece::after(Some(last), oriented, picked);
        if picked {
            next.add_hazard(&self.set);
        }
        let meets_older = || {
            let near = self.grid.near(next.bounds);
            near.iter().any(|&index| next.meets(&self.placed[index]))
        };
        let fits = oriented.directed().joins(last.directed().tilts[1])
            && !self
                .in_the_way(next.start)
                .rev()
                .any(|other| next.meets(other))
            && !meets_older();
        self.placed.push_back(next);
        fits
    }

    fn lay_with_run_up(&mut self, oriented: &OrientedPiece, picked: bool) -> bool {
        let (set, from) = (self.set.clone(), self.placed[self.placed.len() - 1].exit);
        let plain_until = |this: &mut Self, done: &dyn Fn(&PlacedPiece) -> bool| {
            let mut plain = set.escape.iter().cycle().take(LONGEST_RUN_UP);
            while !this.placed.back().is_some_and(done) {
                if !plain
                    .next()
                    .is_some_and(|oriented| this.lay(oriented, false))
                {
                    return false;
                }
            }
            true
        };
        // A loop that comes down beside its own entry has room only for plain road there.
        let is_tight =
            oriented.piece.ends_are_close && !oriented.directed().road.stunts().is_empty();
        let approach =
            self.placed[self.placed.len() - 1].end() + if is_tight { APPROACH } else { 0.0 };
        // A car that a hazard has hit needs road in which to get its speed back.
        let hazard = self.placed[self.placed.len() - 1]
            .latest
            .hazard
            .filter(|_| !oriented.directed().road.stunts().is_empty());
        let approach = hazard.map_or(approach, |hazard| approach.max(hazard + BEFORE_STUNT));
        plain_until(self, &|last| {
            last.squared_speed >= oriented.directed().need && last.end() >= approach
        }) && self.lay(oriented, picked)
            && {
                let clear = self.placed[self.placed.len() - 1].end() + oriented.directed().run_out;
                plain_until(self, &|last| last.end() >= clear)
                    && !self
                        .region
                        .forbids(&set, &from, &self.placed[self.placed.len() - 1])
            }
    }

    /// Whether the escape, laid from the end of the plan, gets clear of all the road so far.
    fn has_way_out(&mut self) -> bool {
        let (count, set) = (self.count(), self.set.clone());
        let start = self.placed[self.placed.len() - 1].end();
        let (least, greatest) = self.in_the_way(start).fold(
            self.grid.bounds.unwrap_or((Vec3::MAX, Vec3::MIN)),
            |(a, b), placed| (a.min(placed.bounds.0), b.max(placed.bounds.1)),
        );
        let mut is_out = false;
        while !is_out
            && self.count() < count + LONGEST_ESCAPE
            && set.escape.iter().all(|oriented| self.lay(oriented, false))
        {
            // The escape leads away in a line, or up or down a spiral. Once a whole cycle is beyond
            // the box along that line, so is all the rest.
            let mut cycle = self.placed.iter().rev().take(set.escape.len());
            is_out = cycle.all(|placed| {
                let beyond = placed.bounds.0.cmpgt(greatest) | placed.bounds.1.cmplt(least);
                if set.spirals { beyond.y } else { beyond.any() }
            });
        }
        self.cut_to(count);
        is_out
    }
}
