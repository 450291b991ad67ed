//! The state of the track editor: the draft, the selection, the view, and the rival who laps the
//! road.

mod gestures;

use super::test_rival::TestRival;
use crate::app::seeds;
use crate::view::orbit::Orbit;
use crate::view::stage::DraftView;
use gestures::Drag;
use std::sync::Arc;
use switchback_content::CarFile;
use switchback_track::Layout;
use switchback_track::edit::{Draft, Edit, Problem, Refusal, Review, surprise};

/// The most fixes that are tried on the way to a test drive.
const MAX_FIXES: usize = 16;

/// Something that the editor's tools can ask for.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Edit(Edit),
    /// The name, as it is being typed.
    Type(String),
    Undo,
    Redo,
    Surprise,
    Deselect,
    /// Brings the whole track into view.
    Frame,
    /// Brings the next problem into view.
    NextProblem,
}

pub struct Editor {
    draft: Draft,
    /// The index of the selected point.
    selected: Option<usize>,
    /// Whether the user has only tapped out points so far, in which case the next goes after the
    /// last.
    is_drawing: bool,
    pub orbit: Orbit,
    drag: Option<Drag>,
    pub rival: TestRival,
    /// The whole track is to be brought into view, once the picture's shape is known.
    needs_framing: bool,
    /// How far above the middle of the picture a framed track is put, as a fraction of the
    /// picture's shorter side.
    pub rise: f32,
    /// How many times [`Command::NextProblem`] has shown a problem, which picks the next.
    problems_shown: usize,
}

impl Editor {
    pub fn new(layout: Layout) -> Self {
        let draft = Draft::new(layout);
        Self {
            is_drawing: draft.layout().points.is_empty(),
            draft,
            selected: None,
            orbit: Orbit::default(),
            drag: None,
            rival: TestRival::default(),
            needs_framing: true,
            rise: 0.0,
            problems_shown: 0,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn review(&self) -> &Arc<Review> {
        self.draft.review()
    }

    pub fn view(&self) -> DraftView<'_> {
        DraftView {
            review: self.review(),
            orbit: &self.orbit,
            is_moving: self.is_moving(),
            is_dressed: true,
        }
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub fn is_drawing(&self) -> bool {
        self.is_drawing
    }

    /// Fixes the problems of a road that cannot be raced at all, each as a step that can be undone.
    /// Returns whether any fix was made.
    pub fn mend(&mut self) -> bool {
        let mut has_mended = false;
        for attempt in 0..MAX_FIXES {
            let problems = self.review().problems();
            if self.review().track().is_some() || problems.is_empty() {
                break;
            }
            has_mended |= self
                .run(Command::Edit(Edit::Fix(problems[attempt % problems.len()])))
                .is_ok();
        }
        has_mended
    }

    /// The height of the ground that points are put on.
    pub fn ground(&self) -> f64 {
        let heights = self
            .draft
            .layout()
            .points
            .iter()
            .map(|point| point.position.y);
        heights.reduce(f64::min).unwrap_or(0.0)
    }

    /// Brings the camera to a point, unless it is within some metres of the ground already.
    pub fn close_in(&mut self, point: glam::DVec3, distance: f64) {
        if std::mem::take(&mut self.needs_framing) || self.orbit.distance > 2.0 * distance {
            (self.orbit.focus, self.orbit.distance) = (point, distance);
        }
    }

    /// The road's own problems, or else the place where the rival crashed.
    pub fn problems(&self) -> Vec<Problem> {
        let review = self.review();
        let crash = self.rival.crash().filter(|_| review.problems().is_empty());
        review
            .problems()
            .iter()
            .copied()
            .chain(crash.and_then(|distance| review.trap(distance)))
            .collect()
    }

    pub fn run(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Edit(edit) => {
                let point = self.draft.apply(&edit)?;
                let is_added = matches!(edit, Edit::Add(..));
                self.is_drawing &= is_added
                    || matches!(edit, Edit::Theme(_) | Edit::Close(_) | Edit::Widen(None, _));
                self.selected = point
                    .filter(|_| !is_added || self.selected.is_some())
                    .map(|point| self.review().handle(point));
            }
            Command::Type(name) => _ = self.draft.preview(&Edit::Name(name))?,
            Command::Undo | Command::Redo => {
                let count = self.draft.layout().points.len();
                if command == Command::Undo {
                    self.draft.undo()
                } else {
                    self.draft.redo()
                }
                self.drag = None;
                self.is_drawing |= self.draft.layout().points.is_empty();
                self.selected = self
                    .selected
                    .filter(|_| count == self.draft.layout().points.len());
            }
            Command::Surprise => {
                let mut layout = surprise(seeds::any_seed());
                layout.name.clone_from(&self.draft.layout().name);
                self.run(Command::Edit(Edit::Replace(layout)))?;
                self.needs_framing = true;
            }
            Command::Deselect => self.selected = None,
            Command::Frame => self.needs_framing = true,
            Command::NextProblem => {
                let problems = self.problems();
                if let Some(problem) = problems.get(self.problems_shown % problems.len().max(1)) {
                    self.orbit.focus = problem.position;
                    self.orbit.distance = self.orbit.distance.min(300.0);
                    self.problems_shown += 1;
                }
            }
        }
        Ok(())
    }

    /// Ends any typing or drawing, before a save. A track with no name is given `unnamed`.
    pub fn finish(&mut self, unnamed: String) {
        if self.draft.layout().name.trim().is_empty() {
            let _ = self.draft.apply(&Edit::Name(unnamed));
        }
        self.draft.commit();
        self.is_drawing = false;
    }

    /// Lets the rival drive `car` for `seconds`. It waits while the road is moving.
    pub fn advance(&mut self, seconds: f64, car: &CarFile) {
        let seconds = if self.is_moving() { 0.0 } else { seconds };
        self.rival
            .advance(self.draft.review().track(), car, seconds);
    }

    /// Whether the road is being dragged or drawn.
    pub fn is_moving(&self) -> bool {
        matches!(self.drag, Some(Drag::Point { .. } | Drag::Stroke { .. }))
    }
}
