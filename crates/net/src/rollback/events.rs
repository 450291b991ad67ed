//! Each event is shown once, however many times its tick is run.
//!
//! A rollback may move an event by some ticks, so an event counts as shown if one of its kind was shown for the same car
//! at about the same time, and has not yet been met again since the rollback began.

use std::mem::{Discriminant, discriminant};
use switchback_sim::{Event, EventKind, TICK_RATE};

/// The most ticks by which a rollback is taken to move an event.
const SLACK: u32 = TICK_RATE / 3;

#[derive(Clone)]
struct Shown {
    tick: u32,
    car: usize,
    kind: Discriminant<EventKind>,
    /// Whether the ticks as they now stand have given it.
    is_met: bool,
}

#[derive(Clone, Default)]
pub(super) struct EventFilter {
    shown: Vec<Shown>,
    /// Those that a rollback has turned up, which are shown with the next new tick.
    missed: Vec<Event>,
    /// Those to show for the latest new tick.
    pub fresh: Vec<Event>,
}

impl EventFilter {
    /// The ticks after one are about to be run again.
    pub fn rewind(&mut self, tick: u32) {
        self.shown
            .iter_mut()
            .filter(|shown| shown.tick > tick)
            .for_each(|shown| shown.is_met = false);
    }

    /// Forgets what is too far before a confirmed tick to be met again.
    pub fn settle(&mut self, tick: u32) {
        self.shown.retain(|shown| shown.tick + SLACK >= tick);
    }

    fn is_news(&mut self, tick: u32, event: &Event) -> bool {
        let (car, kind) = (event.car, discriminant(&event.kind));
        let is_it = |shown: &&mut Shown| {
            !shown.is_met
                && (shown.car, shown.kind) == (car, kind)
                && shown.tick.abs_diff(tick) <= SLACK
        };
        let met = Shown {
            tick,
            car,
            kind,
            is_met: true,
        };
        match self.shown.iter_mut().find(is_it) {
            Some(shown) => {
                *shown = met;
                false
            }
            None => {
                self.shown.push(met);
                true
            }
        }
    }

    /// Takes the events of a tick that has been run again.
    pub fn rerun(&mut self, tick: u32, events: &[Event]) {
        for event in events.iter().filter(|event| !is_continuous(event)) {
            if self.is_news(tick, event) {
                self.missed.push(*event);
            }
        }
    }

    /// Takes the events of a tick that has been run for the first time.
    pub fn run(&mut self, tick: u32, events: &[Event]) {
        self.fresh.clear();
        self.fresh.append(&mut self.missed);
        for event in events {
            if is_continuous(event) || self.is_news(tick, event) {
                self.fresh.push(*event);
            }
        }
    }
}

/// Whether an event comes on every tick for as long as something lasts, so that only the present one matters.
fn is_continuous(event: &Event) -> bool {
    matches!(event.kind, EventKind::Wall { .. })
}
