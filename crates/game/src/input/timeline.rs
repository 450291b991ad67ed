//! What was down on each tick. A frame runs several ticks at once, and each of them gets the presses
//! that had been made by its own moment.

use super::{Held, PRESSED, Source};
use std::collections::VecDeque;

/// Seconds after which a change that no tick has taken is applied anyway.
const STALE: f64 = 0.5;

/// A source that moved, at a time on the timeline's clock.
#[derive(Clone, Copy)]
struct Change {
    held: Held,
    time: f64,
}

#[derive(Default)]
pub(super) struct Timeline {
    /// The sum of the seconds of every frame.
    pub now: f64,
    /// The changes that no tick has reached yet, in order.
    waiting: VecDeque<Change>,
    held: Vec<Held>,
    /// The sources that were pressed and released before any tick saw them. The next tick sees each
    /// once.
    taps: Vec<Source>,
    /// The sources that have gone down since the last tick.
    fresh: Vec<Source>,
    /// The sources that changed before the present tick's moment, each with the seconds since.
    overdue: Vec<(Source, f64)>,
}

impl Timeline {
    pub fn advance(&mut self, seconds: f64) {
        self.now += seconds;
        self.apply_until(self.now - seconds - STALE);
    }

    /// Notes a change. One with no time counts from the next tick.
    pub fn push(&mut self, held: Held, time: Option<f64>) {
        match time.or(self.waiting.back().map(|last| last.time)) {
            Some(time) => self.waiting.push_back(Change { held, time }),
            None => self.apply(held),
        }
    }

    pub fn tap(&mut self, source: Source) {
        self.taps.push(source);
    }

    /// Moves on to the tick whose moment was `ago` seconds before this frame's, and which lasts
    /// `length` seconds.
    pub fn begin_tick(&mut self, ago: f64, length: f64) {
        let moment = self.now - ago;
        let is_due = |change: &&Change| change.time <= moment + length / 2.0;
        let due = self.waiting.iter().take_while(is_due);
        self.overdue
            .extend(due.map(|change| (change.held.source, moment - change.time)));
        self.apply_until(moment + length / 2.0);
    }

    pub fn end_tick(&mut self) {
        self.taps.clear();
        self.fresh.clear();
        self.overdue.clear();
    }

    /// Applies every change, for a screen that runs no ticks.
    pub fn catch_up(&mut self) {
        self.apply_until(f64::INFINITY);
        self.end_tick();
    }

    /// Lets go of the sources that pass a test, at once.
    pub fn release(&mut self, is_gone: impl Fn(Source) -> bool) {
        self.waiting.retain(|change| !is_gone(change.held.source));
        self.held.retain(|held| !is_gone(held.source));
    }

    fn apply_until(&mut self, time: f64) {
        while let Some(change) = self.waiting.pop_front_if(|change| change.time <= time) {
            self.apply(change.held);
        }
    }

    fn apply(&mut self, now: Held) {
        let before = now.replace_in(&mut self.held);
        if before < PRESSED && now.amount >= PRESSED {
            self.fresh.push(now.source);
        } else if now.amount == 0.0 && self.fresh.contains(&now.source) {
            self.taps.push(now.source);
        }
    }

    /// The sources that are down for the next tick.
    pub fn down(&self) -> impl Iterator<Item = Held> {
        let taps = self.taps.iter().map(|&source| Held {
            source,
            amount: 1.0,
        });
        self.held.iter().copied().chain(taps)
    }

    /// The seconds by which the latest change of any of some sources missed its own tick.
    pub fn lateness(&self, is_own: impl Fn(Source) -> bool) -> f64 {
        let latest = self.overdue.iter().rfind(|(source, _)| is_own(*source));
        latest.map_or(0.0, |(_, seconds)| seconds.max(0.0))
    }
}
