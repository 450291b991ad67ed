//! How long before a frame each of its presses was made. egui's events do not say.

use eframe::egui::{Event, TouchPhase};

/// A kind of event that puts something down, or lifts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Key { is_down: bool },
    Mouse { is_down: bool },
    Finger { is_down: bool },
}

impl Edge {
    fn of(event: &Event) -> Option<Self> {
        Some(match *event {
            Event::Key { pressed, .. } => Self::Key { is_down: pressed },
            Event::PointerButton { pressed, .. } => Self::Mouse { is_down: pressed },
            Event::Touch { phase, .. } if phase != TouchPhase::Move => Self::Finger {
                is_down: phase == TouchPhase::Start,
            },
            _ => return None,
        })
    }
}

/// The ages of one frame's events, in seconds.
#[derive(Default)]
pub struct Ages {
    /// Those that the platform knows, in the order of their events.
    pub known: Vec<(Edge, f64)>,
    /// The best guess for any other. With none, such an event counts from the frame's first tick.
    pub guess: Option<f64>,
}

impl Ages {
    /// The age of the frame's next event.
    pub fn take(&mut self, event: &Event) -> Option<f64> {
        let edge = Edge::of(event);
        let index = self.known.iter().position(|known| Some(known.0) == edge);
        index.map(|index| self.known.remove(index).1).or(self.guess)
    }
}
