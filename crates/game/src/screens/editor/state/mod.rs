//! The state of the track editor: the draft, the selection, the view, and the rival who laps the
//! road.

mod gestures;
mod hand;
mod handles;

pub use hand::{Hand, Pen, RoadPoint, Tray};

use super::test_rival::TestRival;
use crate::app::seeds;
use crate::view::orbit::Orbit;
use crate::view::scenery::Place;
use crate::view::stage::DraftView;
use gestures::Drag;
use std::mem::{Discriminant, discriminant};
use std::sync::Arc;
use switchback_content::CarFile;
use switchback_content::scenery::{Land, Setting};
use switchback_track::edit::{Clip, Draft, Edit, Problem, Refusal, Review, surprise};
use switchback_track::{Layout, Part, Terrain};

/// The most fixes that are tried on the way to a test drive.
const MAX_FIXES: usize = 16;
/// Seconds for which a track is left alone before its land and scenery are built again.
const SETTLING: f64 = 0.2;
/// The fewest points that get land round them while they are still being tapped out.
const FIRST_LAND: usize = 5;

/// Something that the editor's tools can ask for.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Edit(Edit),
    /// A name or a sign's text, as it is being typed. All of it is one step.
    Type(Edit),
    Undo,
    Redo,
    Surprise,
    /// Lets go of whatever is in hand, or else closes the tray.
    Deselect,
    /// Opens a tray of tools, or goes back to the usual ones.
    Open(Option<Tray>),
    /// Takes a pen up, or puts it down.
    Take(Option<Pen>),
    /// Gives the land's brushes a radius in metres.
    Radius(f64),
    /// Starts a stretch at the held point.
    Select,
    /// Copies the held stretch.
    Copy,
    /// Brings the whole track into view.
    Frame,
    /// Brings the next problem into view.
    NextProblem,
}

pub struct Editor {
    draft: Draft,
    pub hand: Hand,
    /// It edits only a scene's path, which has no forks, hazards or scenery of its own.
    pub is_path: bool,
    /// The real place, as it was when the track was last left alone.
    place: Option<Arc<Place>>,
    /// The review that the place has yet to catch up with, and the seconds since it was made.
    unsettled: Option<(Arc<Review>, f64)>,
    /// Whether the user has only tapped out points so far, in which case the next goes after the
    /// last.
    is_drawing: bool,
    pub orbit: Orbit,
    drag: Option<Drag>,
    /// The kind of text that was last typed, and what was held then.
    typing: Option<(Discriminant<Edit>, Option<Part>)>,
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
            hand: Hand::default(),
            is_path: false,
            place: None,
            unsettled: None,
            orbit: Orbit::default(),
            drag: None,
            typing: None,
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
            place: self.place.as_ref(),
            time: self.rival.time(),
        }
    }

    /// The held point, of the main road or of a side road.
    pub fn point(&self) -> Option<RoadPoint<'_>> {
        RoadPoint::of(self.review(), self.hand.held?)
    }

    /// Whether the scenery is that of the track as it now stands.
    pub fn is_settled(&self) -> bool {
        self.place
            .as_ref()
            .is_some_and(|place| Arc::ptr_eq(&place.review, self.review()))
    }

    /// Lets some seconds pass, and builds the real place once the track has been left alone. `load`
    /// gives its setting the maker's own models.
    pub fn settle(&mut self, seconds: f64, load: impl FnOnce(&mut Setting)) {
        let review = self.review().clone();
        let is_begun = !self.is_drawing || review.layout().points.len() >= FIRST_LAND;
        let Some(road) = review.road().filter(|_| is_begun) else {
            self.place = None;
            return;
        };
        self.unsettled
            .take_if(|(known, _)| !Arc::ptr_eq(known, &review));
        let (_, waited) = self.unsettled.get_or_insert_with(|| (review.clone(), 0.0));
        *waited += seconds;
        if (*waited < SETTLING && self.place.is_some()) || self.is_moving() || self.is_settled() {
            return;
        }
        let mut setting = Setting::of(review.layout());
        setting.models = self
            .place
            .as_ref()
            .map(|place| place.setting.models.clone())
            .unwrap_or_default();
        load(&mut setting);
        self.place = Some(Arc::new(Place {
            land: Land::new(road, &Terrain::new(road), &setting),
            road: road.clone(),
            review,
            setting,
        }));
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
                let part = self.draft.apply(&edit)?;
                let is_added = matches!(edit, Edit::Add(..));
                self.is_drawing &= is_added
                    || matches!(edit, Edit::Theme(_) | Edit::Close(_) | Edit::Widen(None, _));
                let part = part.filter(|_| !is_added || self.hand.held.is_some());
                let handle = part.map(|part| {
                    RoadPoint::of(self.draft.review(), part).map_or(part, |point| point.handle())
                });
                // A stretch stays in hand, and a tray stays open for as long as it is about the same thing.
                let is_same = handle == self.hand.held
                    && matches!(self.hand.tray, None | Some(Tray::Edges(_)));
                if !is_same && !matches!(edit, Edit::Stretch(..)) {
                    self.hand.hold(handle);
                }
            }
            Command::Type(edit) => {
                // A preview takes the place of the last, which must not be another field's text.
                let field = (discriminant(&edit), self.hand.held);
                if self.typing.replace(field) != Some(field) {
                    self.draft.commit();
                }
                self.draft.preview(&edit)?;
            }
            Command::Undo | Command::Redo => {
                let counts = |layout: &Layout| {
                    let side_points = layout.side_roads.iter().map(|side| side.points.len()).sum();
                    [
                        layout.points.len(),
                        side_points,
                        layout.hazards.len(),
                        layout.props.len(),
                    ]
                };
                let before = counts(self.draft.layout());
                if command == Command::Undo {
                    self.draft.undo()
                } else {
                    self.draft.redo()
                }
                self.drag = None;
                self.is_drawing |= self.draft.layout().points.is_empty();
                if before != counts(self.draft.layout()) {
                    self.hand.hold(None);
                }
            }
            Command::Surprise => {
                let (mut layout, old) = (surprise(seeds::any_seed()), self.draft.layout());
                (layout.name, layout.author) = (old.name.clone(), old.author.clone());
                if self.is_path {
                    (layout.side_roads, layout.hazards, layout.props) = Default::default();
                }
                self.run(Command::Edit(Edit::Replace(layout)))?;
                self.needs_framing = true;
            }
            Command::Deselect if self.hand.held.is_some() => self.hand.hold(None),
            Command::Deselect => (self.hand.tray, self.hand.pen) = (None, None),
            Command::Open(tray) => {
                self.draft.commit();
                self.is_drawing &= tray.is_none();
                (self.hand.tray, self.hand.pen) = (tray, None);
            }
            Command::Take(pen) => self.hand.pen = pen,
            Command::Radius(radius) => self.hand.radius = radius,
            Command::Select => (self.hand.tray, self.hand.pen) = (None, Some(Pen::StretchEnd)),
            Command::Copy => {
                let points = self.hand.stretch().ok_or(Refusal::TooShortStretch)?;
                self.hand.clip = Some(Clip::of(self.review(), &points)?);
                self.hand.hold(None);
            }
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

    /// Whether anything is being dragged, drawn or painted.
    pub fn is_moving(&self) -> bool {
        !matches!(self.drag, None | Some(Drag::Ground { .. }))
    }
}
