//! What a finger or the mouse does to the track.

use super::{Command, Editor};
use crate::ui::Canvas;
use eframe::egui::{PointerButton, Pos2, Response, vec2};
use glam::{DVec2, Vec3Swizzles};
use switchback_track::edit::{Edit, Refusal};
use switchback_track::{Point, Side};

/// Units of the screen within which a point is hit, by a finger and by the mouse.
const FINGER: f32 = 34.0;
const MOUSE: f32 = 18.0;
/// Units of the screen between the points of a stroke, and the least metres.
const STROKE_SPACING: f32 = 85.0;
const LEAST_SPACING: f64 = 25.0;

/// What a drag has hold of.
pub(super) enum Grip {
    /// A point, with the place and the height at which it was taken.
    Point(usize, DVec2, f64),
    /// The ground, by the place on the screen where it last was.
    Ground(Pos2),
    /// Nothing, on a blank sheet: the stroke is a new road. It has its points, and the last one's place.
    Stroke(Vec<DVec2>, Pos2),
    /// A second finger has come, so the first does nothing more.
    Spent,
}

impl Editor {
    /// Follows the gestures that only move the view.
    pub fn look(&mut self, surface: &Response) {
        if std::mem::take(&mut self.needs_framing) {
            let points = self
                .draft
                .layout()
                .points
                .iter()
                .map(|point| point.position);
            self.orbit.frame(points, surface.rect.aspect_ratio());
            self.orbit.distance = self.orbit.distance.max(260.0);
            let (centre, rise) = (
                surface.rect.center(),
                self.rise * surface.rect.size().min_elem(),
            );
            self.orbit.pan(surface, [centre, centre - vec2(0.0, rise)]);
        }
        self.orbit.follow(surface);
    }

    /// Follows this frame's taps and drags on the scene.
    pub fn handle(&mut self, canvas: &Canvas) -> Result<(), Refusal> {
        let surface = &canvas.surface();
        self.look(surface);
        let (origin, at, is_down, fingers) = surface.ctx.input(|input| {
            let pointer = &input.pointer;
            (
                pointer.press_origin(),
                pointer.interact_pos(),
                pointer.any_down(),
                input.multi_touch().is_some(),
            )
        });
        if fingers {
            self.draft.cancel();
            self.grip = Some(Grip::Spent);
        }
        if let Some(origin) = origin
            .filter(|_| surface.drag_started_by(PointerButton::Primary) && self.grip.is_none())
        {
            self.take_hold(canvas, surface, origin);
        }
        let outcome = match at {
            Some(at) if self.grip.is_some() => self.drag(canvas, surface, at),
            Some(at) if surface.clicked() => self.tap(canvas, surface, at),
            _ => Ok(()),
        };
        if !is_down && !fingers && self.grip.take().is_some() {
            self.draft.commit();
        }
        outcome
    }

    /// The points that show, with their places. Where they crowd, most are left out until the view is nearer.
    pub fn handles(&self, canvas: &Canvas) -> Vec<(usize, Pos2)> {
        let review = self.review();
        let mut handles: Vec<(usize, Pos2)> = Vec::new();
        for point in review.handles() {
            let Some(place) = canvas.project(self.orbit.local(review.position(point))) else {
                continue;
            };
            let is_crowded = handles
                .last()
                .is_some_and(|last| last.1.distance(place) < 40.0);
            if !is_crowded || self.selected == Some(point) || review.group(point).is_some() {
                handles.push((point, place));
            }
        }
        handles
    }

    fn handle_at(&self, canvas: &Canvas, at: Pos2) -> Option<usize> {
        let is_touch = canvas.context().input(|input| input.has_touch_screen());
        let handles = self
            .handles(canvas)
            .into_iter()
            .map(|(point, place)| (point, place.distance(canvas.units(at))));
        let nearest = handles.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (nearest.1 < if is_touch { FINGER } else { MOUSE }).then_some(nearest.0)
    }

    /// The distance of the road under a place on the screen. Of two decks, it is the nearer centre line.
    fn road_at(&self, canvas: &Canvas, at: Pos2) -> Option<f64> {
        let road = self.review().road()?;
        let (origin, at) = (self.orbit.local(road.origin()), canvas.units(at));
        let miss = |(distance, station): (f32, &switchback_track::Station)| {
            let [centre, edge] = [0.0, station.reach(Side::Left)]
                .map(|offset| canvas.project(origin + station.point(offset, 0.0)));
            let miss = centre?.distance(at);
            (miss < centre?.distance(edge?).max(10.0)).then_some((distance, miss))
        };
        let nearest = road
            .ahead(0.0, 1)
            .filter_map(miss)
            .min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(nearest.0.into())
    }

    fn tap(&mut self, canvas: &Canvas, surface: &Response, at: Pos2) -> Result<(), Refusal> {
        if let Some(point) = self.handle_at(canvas, at) {
            self.is_drawing = false;
            self.selected = Some(point).filter(|_| self.selected != Some(point));
            return Ok(());
        }
        let points = &self.draft.layout().points;
        let after = self
            .selected
            .or(points.len().checked_sub(1).filter(|_| self.is_drawing));
        let height = after.map_or(self.ground(), |point| points[point].position.y);
        // With a point in hand somewhere else, a tap is more likely meant for the road near it.
        let on_ground = Edit::Add(
            after.filter(|&point| point + 1 == points.len()),
            self.orbit.on_plane(surface, at, height),
        );
        self.run(Command::Edit(
            self.road_at(canvas, at).map_or(on_ground, Edit::Insert),
        ))
    }

    fn take_hold(&mut self, canvas: &Canvas, surface: &Response, at: Pos2) {
        self.draft.commit();
        self.grip = Some(match self.handle_at(canvas, at) {
            Some(point) => {
                (self.selected, self.is_drawing) = (Some(point), false);
                let height = self.review().position(point).y;
                Grip::Point(point, self.orbit.on_plane(surface, at, height), height)
            }
            None if self.draft.layout().points.is_empty() => {
                Grip::Stroke(vec![self.orbit.on_plane(surface, at, 0.0)], at)
            }
            None => Grip::Ground(at),
        });
    }

    fn drag(&mut self, canvas: &Canvas, surface: &Response, at: Pos2) -> Result<(), Refusal> {
        let edit = match &mut self.grip {
            Some(Grip::Point(point, from, height)) => {
                Edit::Move(*point, self.orbit.on_plane(surface, at, *height) - *from)
            }
            Some(Grip::Ground(last)) => {
                self.orbit.pan(surface, [std::mem::replace(last, at), at]);
                return Ok(());
            }
            Some(Grip::Stroke(points, last)) => {
                let tip = self.orbit.on_plane(surface, at, 0.0);
                let is_clear = |plan: DVec2, other: DVec2| plan.distance(other) > LEAST_SPACING;
                if canvas.units(at).distance(canvas.units(*last)) > STROKE_SPACING
                    && is_clear(tip, points[points.len() - 1])
                {
                    points.push(tip);
                    *last = at;
                }
                let mut layout = self.draft.layout().clone();
                layout.points = points
                    .iter()
                    .map(|plan| Point::new(plan.x.round(), 0.0, plan.y.round()))
                    .collect();
                // A stroke that ends near its start is a lap, and any other a road with two ends.
                let step = points
                    .get(1)
                    .map_or(0.0, |second| second.distance(points[0]));
                layout.closed =
                    points.len() < 2 || points.len() > 3 && tip.distance(points[0]) < 2.0 * step;
                if layout.closed && points.len() > 3 {
                    layout
                        .points
                        .pop_if(|end| end.position.xz().distance(points[0]) < 0.6 * step);
                }
                Edit::Replace(layout)
            }
            Some(Grip::Spent) | None => return Ok(()),
        };
        self.draft.preview(&edit).map(drop)
    }
}
