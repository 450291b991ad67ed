//! The track editor: a draft, its file, and the rival who laps it.

mod hand;
mod pace;
mod shelf;

pub use shelf::{Card, Shelf};

use crate::orbit::Orbit;
use crate::{GameError, lobby};
use hand::Grip;
use pace::Pace;
use std::sync::Arc;
use switchback_content::{CarFile, ContentError, Files, TrackFile};
use switchback_track::Layout;
use switchback_track::edit::{Draft, Edit, Problem, Refusal, Review, surprise};

/// The name of a track that has been given none.
pub const UNNAMED: &str = "My track";

/// The most fixes that are tried on the way to a test drive.
const MENDS: usize = 16;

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
    /// Bring the whole track into view, or the next problem.
    Frame,
    NextProblem,
}

pub struct Editor {
    draft: Draft,
    file: TrackFile,
    saved: Option<Layout>,
    /// As it was when its draft was last written.
    kept: Option<Arc<Review>>,
    selected: Option<usize>,
    /// Nothing has been done but to tap out points, so the next goes after the last.
    is_drawing: bool,
    pub orbit: Orbit,
    grip: Option<Grip>,
    pub pace: Pace,
    /// The whole track is to be brought into view, once the picture's shape is known.
    needs_framing: bool,
    /// How far above the middle of the picture it is then put, as a share of the shorter side.
    pub rise: f32,
    /// How many problems have been looked at.
    visits: usize,
}

impl Editor {
    /// A track that has no file yet.
    pub fn new(files: &dyn Files, mut layout: Layout) -> Self {
        if layout.name.is_empty() {
            layout.set_name(UNNAMED);
        }
        Self::with(
            TrackFile::new(files, &layout.name),
            None,
            Draft::new(layout),
        )
    }

    /// One that has. Its draft is one step on from what was saved, so that undo goes back to that.
    pub fn open(files: &dyn Files, file: TrackFile) -> Result<Self, GameError> {
        let shelved = file.open(files)?;
        let first = shelved.saved.clone().or(shelved.draft.clone());
        let mut draft = Draft::new(first.ok_or(GameError::Refused(format!(
            "{} is no longer there",
            file.name()
        )))?);
        if let Some(layout) = shelved.draft {
            draft
                .apply(&Edit::Replace(layout))
                .map_err(GameError::refused)?;
        }
        Ok(Self::with(file, shelved.saved, draft))
    }

    fn with(file: TrackFile, saved: Option<Layout>, draft: Draft) -> Self {
        Self {
            is_drawing: draft.layout().points.is_empty(),
            draft,
            file,
            saved,
            kept: None,
            selected: None,
            orbit: Orbit::default(),
            grip: None,
            pace: Pace::default(),
            needs_framing: true,
            rise: 0.0,
            visits: 0,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn review(&self) -> &Arc<Review> {
        self.draft.review()
    }

    pub fn file(&self) -> &TrackFile {
        &self.file
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub fn is_drawing(&self) -> bool {
        self.is_drawing
    }

    /// Fixes the problems of a road that cannot be raced at all, each as a step. Returns whether there were any.
    pub fn mend(&mut self) -> bool {
        let mut has_mended = false;
        for attempt in 0..MENDS {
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

    pub fn is_saved(&self) -> bool {
        self.saved.as_ref() == Some(self.draft.layout())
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

    /// The road's own, or else where the rival crashed.
    pub fn problems(&self) -> Vec<Problem> {
        let review = self.review();
        let crash = self.pace.crash().filter(|_| review.problems().is_empty());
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
                self.grip = None;
                self.is_drawing |= self.draft.layout().points.is_empty();
                self.selected = self
                    .selected
                    .filter(|_| count == self.draft.layout().points.len());
            }
            Command::Surprise => {
                let mut layout = surprise(lobby::any_seed());
                layout.name.clone_from(&self.draft.layout().name);
                self.run(Command::Edit(Edit::Replace(layout)))?;
                self.needs_framing = true;
            }
            Command::Deselect => self.selected = None,
            Command::Frame => self.needs_framing = true,
            Command::NextProblem => {
                let problems = self.problems();
                if let Some(problem) = problems.get(self.visits % problems.len().max(1)) {
                    (self.orbit.focus, self.orbit.distance) =
                        (problem.position, self.orbit.distance.min(300.0));
                    self.visits += 1;
                }
            }
        }
        Ok(())
    }

    pub fn save(&mut self, files: &dyn Files) -> Result<(), ContentError> {
        if self.draft.layout().name.trim().is_empty() {
            let _ = self.draft.apply(&Edit::Name(UNNAMED.into()));
        }
        self.draft.commit();
        self.is_drawing = false;
        self.file.save(files, self.draft.layout())?;
        self.saved = Some(self.draft.layout().clone());
        Ok(())
    }

    /// Writes the draft if it has changed, so that a crash loses nothing. Returns whether it did.
    pub fn keep(&mut self, files: &dyn Files) -> Result<bool, ContentError> {
        if self.grip.is_some()
            || self
                .kept
                .as_ref()
                .is_some_and(|kept| Arc::ptr_eq(kept, self.review()))
        {
            return Ok(false);
        }
        self.kept = Some(self.review().clone());
        let is_blank = self.saved.is_none() && self.draft.layout().points.is_empty();
        let draft = Some(self.draft.layout()).filter(|_| !is_blank && !self.is_saved());
        self.file.keep_draft(files, draft).map(|()| !is_blank)
    }

    /// Lets some seconds pass. The rival drives `car`.
    pub fn advance(&mut self, seconds: f64, car: &CarFile) {
        let seconds = if self.is_moving() { 0.0 } else { seconds };
        self.pace.advance(self.draft.review().track(), car, seconds);
    }

    /// Whether the road is being dragged or drawn.
    pub fn is_moving(&self) -> bool {
        matches!(self.grip, Some(Grip::Point(..) | Grip::Stroke(..)))
    }
}
