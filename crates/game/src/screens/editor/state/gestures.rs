//! What a finger or the mouse does to the track.

use super::{Command, Editor};
use crate::ui::Canvas;
use eframe::egui::{Pos2, Response, vec2};
use glam::{DVec2, Vec3Swizzles};
use switchback_track::edit::{Edit, Refusal};
use switchback_track::{Point, Side};

/// The radius, in canvas units, within which a finger hits a point.
const FINGER_RADIUS: f32 = 41.0;
/// The radius, in canvas units, within which the mouse hits a point.
const MOUSE_RADIUS: f32 = 18.0;
/// Canvas units that a stroke travels before it gains a point.
const STROKE_SPACING: f32 = 85.0;
/// The least metres between the points of a stroke.
const LEAST_SPACING: f64 = 25.0;

/// What a drag has hold of.
pub(super) enum Drag {
    /// A point of the road.
    Point {
        index: usize,
        /// The (x, z) under the pointer when the drag began.
        from: DVec2,
        /// The height of the level plane that the point is dragged in.
        height: f64,
    },
    /// The ground. `last` is where the pointer was on the screen in the last frame.
    Ground { last: Pos2 },
    /// A new road that is being drawn on a blank sheet.
    Stroke {
        /// The (x, z) of each point so far.
        points: Vec<DVec2>,
        /// Where the pointer was on the screen when the last point was added.
        last: Pos2,
    },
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
        let press = canvas.surface();
        let surface = &press.response;
        self.look(surface);
        let outcome = match press.contact {
            Some(contact) if contact.is_joined => {
                // Only what the first finger was dragging is taken back. A name that is being typed stays.
                if self.is_moving() {
                    self.draft.cancel();
                }
                self.drag = None;
                Ok(())
            }
            Some(contact) if contact.drag.is_some() => {
                if self.drag.is_none() {
                    self.begin_drag(canvas, surface, contact.origin);
                }
                self.follow_drag(canvas, surface, contact.at)
            }
            Some(contact) if contact.is_tap() => self.tap(canvas, surface, contact.origin),
            _ => Ok(()),
        };
        if !press.is_down() && self.drag.take().is_some() {
            self.draft.commit();
        }
        outcome
    }

    /// The index and canvas position of each point that shows a handle. Where points crowd
    /// together, most are left out until the view is nearer.
    pub fn handles(&self, canvas: &Canvas) -> Vec<(usize, Pos2)> {
        let review = self.review();
        let mut handles: Vec<(usize, Pos2)> = Vec::new();
        for point in review.handles() {
            let Some(place) = canvas.project(self.orbit.local(review.position(point))) else {
                continue;
            };
            let is_crowded = handles
                .last()
                .is_some_and(|(_, last)| last.distance(place) < 40.0);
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
        let (point, miss) = handles.min_by(|(_, a), (_, b)| a.total_cmp(b))?;
        let radius = if is_touch {
            FINGER_RADIUS
        } else {
            MOUSE_RADIUS
        };
        (miss < radius).then_some(point)
    }

    /// The distance along the road under a screen position. Where two decks overlap, the one whose
    /// centre line is nearer on the screen counts.
    fn road_at(&self, canvas: &Canvas, at: Pos2) -> Option<f64> {
        let road = self.review().road()?;
        let (origin, at) = (self.orbit.local(road.origin()), canvas.units(at));
        let miss = |(distance, station): (f32, &switchback_track::Station)| {
            let [centre, edge] = [0.0, station.reach(Side::Left)]
                .map(|offset| canvas.project(origin + station.point(offset, 0.0)));
            let miss = centre?.distance(at);
            (miss < centre?.distance(edge?).max(10.0)).then_some((distance, miss))
        };
        let (distance, _) = road
            .ahead(0.0, 1)
            .filter_map(miss)
            .min_by(|(_, a), (_, b)| a.total_cmp(b))?;
        Some(distance.into())
    }

    fn tap(&mut self, canvas: &Canvas, surface: &Response, at: Pos2) -> Result<(), Refusal> {
        if let Some(point) = self.handle_at(canvas, at) {
            self.is_drawing = false;
            self.selected = (self.selected != Some(point)).then_some(point);
            return Ok(());
        }
        let points = &self.draft.layout().points;
        let after = self
            .selected
            .or(points.len().checked_sub(1).filter(|_| self.is_drawing));
        let height = after.map_or(self.ground(), |point| points[point].position.y);
        // A new point follows `after` only if that is the road's last. Otherwise the tap is more
        // likely meant for the road near it.
        let on_ground = Edit::Add(
            after.filter(|&point| point + 1 == points.len()),
            self.orbit.on_plane(surface, at, height),
        );
        self.run(Command::Edit(
            self.road_at(canvas, at).map_or(on_ground, Edit::Insert),
        ))
    }

    fn begin_drag(&mut self, canvas: &Canvas, surface: &Response, at: Pos2) {
        self.draft.commit();
        self.drag = Some(match self.handle_at(canvas, at) {
            Some(point) => {
                self.selected = Some(point);
                self.is_drawing = false;
                let height = self.review().position(point).y;
                Drag::Point {
                    index: point,
                    from: self.orbit.on_plane(surface, at, height),
                    height,
                }
            }
            None if self.draft.layout().points.is_empty() => Drag::Stroke {
                points: vec![self.orbit.on_plane(surface, at, 0.0)],
                last: at,
            },
            None => Drag::Ground { last: at },
        });
    }

    fn follow_drag(
        &mut self,
        canvas: &Canvas,
        surface: &Response,
        at: Pos2,
    ) -> Result<(), Refusal> {
        let edit = match &mut self.drag {
            Some(Drag::Point {
                index,
                from,
                height,
            }) => Edit::Move(*index, self.orbit.on_plane(surface, at, *height) - *from),
            Some(Drag::Ground { last }) => {
                self.orbit.pan(surface, [std::mem::replace(last, at), at]);
                return Ok(());
            }
            Some(Drag::Stroke { points, last }) => {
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
            None => return Ok(()),
        };
        self.draft.preview(&edit).map(drop)
    }
}
