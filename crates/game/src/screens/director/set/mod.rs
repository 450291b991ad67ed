//! The director's desks for what stands on the set: the car, the props and the crowd, and the export.

mod crowd_tools;
mod edit;
mod gestures;
mod marks;
mod tools;

pub use edit::{Held, SetEdit, free_place, tidy};
pub use gestures::{Gesture, follow};
pub use marks::marks;
pub use tools::{Ask, hint, tools};

use glam::DVec2;
use switchback_content::film::{FilmOptions, Omitted};

/// A row of tools that takes the timeline's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Desk {
    /// The car, the dressing and the props.
    Set,
    Crowd,
    Export,
}

/// What a press on the ground does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brush {
    /// Picks things up and moves them, or else drags the view.
    #[default]
    Hand,
    Paint,
    Erase,
    /// Stands one person there.
    Person,
    /// Aims the selected shot at what is there.
    Aim,
}

/// The state of the desks. None of it is stored with the scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Desks {
    pub open: Option<Desk>,
    pub held: Option<Held>,
    pub brush: Brush,
    /// The radius of the brush, in metres.
    pub radius: f64,
    /// The index among `Prop::KINDS` of the prop that is added next.
    pub kind: usize,
    /// The cars on offer, as a scene names them. `None` is the player's own.
    pub cars: Vec<Option<String>>,
    pub export: FilmOptions,
    /// What the last export left out, and the index of the line that is shown.
    pub report: Vec<Omitted>,
    pub report_line: usize,
    /// While the thing in hand is dragged, the (x, z) from the pointer to it.
    grip: Option<DVec2>,
}

impl Desks {
    pub fn new(cars: Vec<Option<String>>) -> Self {
        let mut export = FilmOptions::default();
        export.has_road = true;
        Self {
            open: None,
            held: None,
            brush: Brush::Hand,
            radius: 4.0,
            kind: 0,
            cars,
            export,
            report: Vec::new(),
            report_line: 0,
            grip: None,
        }
    }
}

/// A change to the desks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeskChange {
    Open(Option<Desk>),
    Hold(Option<Held>),
    /// Picks up a brush, or puts it down if it is in hand.
    Brush(Brush),
    Radius(f64),
    Kind(usize),
    Export(FilmOptions),
    ReportLine(usize),
}

impl Desks {
    pub fn change(&mut self, change: DeskChange) {
        match change {
            DeskChange::Open(desk) => {
                (self.open, self.held, self.brush) = (desk, None, Brush::Hand);
                self.report.clear();
            }
            DeskChange::Hold(held) => (self.held, self.brush) = (held, Brush::Hand),
            DeskChange::Brush(brush) => {
                self.brush = if self.brush == brush {
                    Brush::Hand
                } else {
                    brush
                }
            }
            DeskChange::Radius(radius) => self.radius = radius,
            DeskChange::Kind(kind) => self.kind = kind,
            DeskChange::Export(options) => self.export = options,
            DeskChange::ReportLine(line) => self.report_line = line,
        }
    }
}
