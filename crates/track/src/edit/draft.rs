//! A track that is being edited, and everything that has been done to it.

use super::{Edit, Refusal, Review};
use crate::{Layout, Part};
use std::sync::Arc;

/// A layout with its history. It need not make a road.
pub struct Draft {
    review: Arc<Review>,
    /// The review from before the edit that is being previewed, as in a drag.
    base: Option<Arc<Review>>,
    undo: Vec<Patch>,
    redo: Vec<Patch>,
}

/// The way back from one layout to another. It holds only the points and the props that differ, so
/// that history needs no limit.
struct Patch {
    /// The other layout, less the points and the props at the ends of their lists that are the same.
    other: Layout,
    points: Kept,
    props: Kept,
}

/// How many items at the start and at the end of a list are the same in two layouts.
struct Kept([usize; 2]);

impl Kept {
    /// Takes out of `to` what it shares with `from`.
    fn trim<T: PartialEq>(from: &[T], to: &mut Vec<T>) -> Self {
        let before = from.iter().zip(&*to).take_while(|(a, b)| a == b).count();
        let ends = from[before..].iter().rev().zip(to[before..].iter().rev());
        let after = ends.take_while(|(a, b)| a == b).count();
        to.truncate(to.len() - after);
        to.drain(..before);
        to.shrink_to_fit();
        Self([before, after])
    }

    fn restore<T: Clone>(&self, from: &[T], middle: &[T]) -> Vec<T> {
        [&from[..self.0[0]], middle, &from[from.len() - self.0[1]..]].concat()
    }
}

impl Patch {
    fn between(from: &Layout, to: &Layout) -> Self {
        let mut other = to.clone();
        Self {
            points: Kept::trim(&from.points, &mut other.points),
            props: Kept::trim(&from.props, &mut other.props),
            other,
        }
    }

    fn apply(self, layout: &Layout) -> Layout {
        Layout {
            points: self.points.restore(&layout.points, &self.other.points),
            props: self.props.restore(&layout.props, &self.other.props),
            ..self.other
        }
    }
}

impl Draft {
    /// A draft of a layout, with no history.
    pub fn new(layout: Layout) -> Self {
        Self {
            review: Arc::new(Review::new(layout)),
            base: None,
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    /// The layout as it now stands.
    pub fn layout(&self) -> &Layout {
        self.review.layout()
    }

    /// The layout's road and problems. Each change gives a new review.
    pub fn review(&self) -> &Arc<Review> {
        &self.review
    }

    /// Makes an edit as one step of the history. Returns what should then be selected.
    pub fn apply(&mut self, edit: &Edit) -> Result<Option<Part>, Refusal> {
        self.commit();
        let outcome = self.preview(edit);
        self.commit();
        outcome
    }

    /// Makes an edit in place of the last one that was previewed.
    pub fn preview(&mut self, edit: &Edit) -> Result<Option<Part>, Refusal> {
        let (layout, point) = edit.apply(self.base.get_or_insert_with(|| self.review.clone()))?;
        if layout != *self.layout() {
            self.review = Arc::new(Review::new(layout));
        }
        Ok(point)
    }

    /// Keeps the previewed edit as one step.
    pub fn commit(&mut self) {
        if let Some(base) = self
            .base
            .take()
            .filter(|base| base.layout() != self.layout())
        {
            self.undo.push(Patch::between(self.layout(), base.layout()));
            self.redo.clear();
        }
    }

    /// Forgets the previewed edit.
    pub fn cancel(&mut self) {
        if let Some(base) = self.base.take() {
            self.review = base;
        }
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Takes back the last step, if there is one.
    pub fn undo(&mut self) {
        self.commit();
        travel(&mut self.review, &mut self.undo, &mut self.redo);
    }

    /// Makes the last step that was taken back again, if there is one.
    pub fn redo(&mut self) {
        self.commit();
        travel(&mut self.review, &mut self.redo, &mut self.undo);
    }
}

fn travel(review: &mut Arc<Review>, from: &mut Vec<Patch>, to: &mut Vec<Patch>) {
    if let Some(patch) = from.pop() {
        let layout = patch.apply(review.layout());
        to.push(Patch::between(&layout, review.layout()));
        *review = Arc::new(Review::new(layout));
    }
}
