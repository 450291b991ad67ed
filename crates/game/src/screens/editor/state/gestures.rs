//! What a finger or the mouse does to the track.

use super::handles::SIZER;
use super::{Command, Editor, Pen, RoadPoint};
use crate::ui::Canvas;
use eframe::egui::{Pos2, Response, vec2};
use glam::{DVec2, DVec3, Vec3Swizzles};
use switchback_track::edit::{Brush, Edit, Refusal, Reshape};
use switchback_track::{Part, Point, PropKind};

/// The radius of the brush that scatters and erases props, as a fraction of the camera's distance,
/// and the least and the most metres that it can be.
const PROP_BRUSH: [f64; 3] = [0.035, 8.0, 40.0];
/// Canvas units that a stroke travels before it gains a point.
const STROKE_SPACING: f32 = 85.0;
/// The least metres between the points of a stroke.
const LEAST_SPACING: f64 = 25.0;

/// What a drag has hold of.
pub(super) enum Drag {
    /// A point, a stretch, a hazard or a prop.
    Part {
        /// The edit that moves it by some metres.
        moved: Box<dyn Fn(DVec2) -> Edit>,
        /// The (x, z) under the pointer when the drag began.
        from: DVec2,
        /// The height of the level plane that it is dragged in.
        height: f64,
    },
    /// The handle that sizes a stunt.
    Size {
        /// The edit that gives the stunt some times the size that it had.
        sized: Box<dyn Fn(f64) -> Edit>,
        /// Where the stunt's own handle was on the canvas, and that which is dragged.
        ends: [Pos2; 2],
    },
    /// A brush, with its radius in metres and the (x, z) of each dab so far.
    Paint(Brush, f64, Vec<DVec2>),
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

    /// The brush in hand and its radius in metres, if a drag paints.
    fn brush(&self) -> Option<(Brush, f64)> {
        let small = (PROP_BRUSH[0] * self.orbit.distance).clamp(PROP_BRUSH[1], PROP_BRUSH[2]);
        match self.hand.pen.as_ref()? {
            Pen::Brush(Brush::Erase) => Some((Brush::Erase, small)),
            Pen::Brush(brush) => Some((*brush, self.hand.radius)),
            Pen::Prop(prop)
                if matches!(
                    prop.kind,
                    PropKind::Tree | PropKind::Bush | PropKind::Rock | PropKind::Building
                ) =>
            {
                Some((Brush::Scatter(prop.kind), small))
            }
            _ => None,
        }
    }

    /// The radius in metres of the stroke that is being painted, and the (x, z) of its dabs.
    pub fn stroke(&self) -> Option<(f64, &[DVec2])> {
        match &self.drag {
            Some(Drag::Paint(_, radius, dabs)) => Some((*radius, dabs)),
            _ => None,
        }
    }

    fn tap(&mut self, canvas: &Canvas, surface: &Response, at: Pos2) -> Result<(), Refusal> {
        let handle = self.handle_at(canvas, at);
        let edit = match (self.hand.pen.clone(), handle) {
            (Some(Pen::Brush(_)), _) if let Some((brush, radius)) = self.brush() => {
                Edit::Paint(brush, radius, vec![self.land_at(surface, at)])
            }
            (Some(Pen::StretchEnd), Some(Part::Point(point))) if handle != self.hand.held => {
                (self.hand.until, self.hand.pen) = (Some(point), None);
                return Ok(());
            }
            (Some(Pen::StretchEnd), _) => return Ok(()),
            (_, Some(part)) => {
                self.draft.commit();
                self.is_drawing = false;
                self.hand
                    .hold(handle.filter(|_| self.hand.held != Some(part)));
                return Ok(());
            }
            (Some(Pen::Prop(mut prop)), None) => {
                let plan = self.land_at(surface, at).round();
                prop.position = DVec3::new(plan.x, 0.0, plan.y);
                prop.turn = self.facing(prop.kind, prop.position);
                Edit::AddProp(prop)
            }
            _ if self.is_on_sizer(canvas, at) => return Ok(()),
            // A tap on the ground adds a point only while points are what is in hand.
            _ if self.hand.tray.is_some() && self.hand.held.is_none() => return Ok(()),
            _ if matches!(self.hand.held, Some(Part::Hazard(_) | Part::Prop(_)))
                || self.hand.until.is_some() =>
            {
                return self.run(Command::Deselect);
            }
            _ => self.new_point(canvas, surface, at),
        };
        self.run(Command::Edit(edit))
    }

    /// The degrees by which a new prop is turned: a sign faces the cars that come, and a stand or a
    /// building faces the road.
    fn facing(&self, kind: PropKind, position: DVec3) -> f64 {
        let review = self.review();
        let Some((road, distance)) = review.road().zip(review.nearest(position)) else {
            return 0.0;
        };
        let station = road.at(distance);
        let way = match kind {
            PropKind::Sign => -station.forward.as_dvec3(),
            PropKind::Arch => station.forward.as_dvec3(),
            _ => road.origin() + station.position.as_dvec3() - position,
        };
        15.0 * (libm::atan2(way.x, way.z).to_degrees() / 15.0).round()
    }

    fn new_point(&self, canvas: &Canvas, surface: &Response, at: Pos2) -> Edit {
        match self.road_at(canvas, at) {
            Some((Some(side), distance)) => {
                return Edit::OnSideRoad(side, Box::new(Edit::Insert(distance)));
            }
            Some((None, distance)) => return Edit::Insert(distance),
            None => {}
        }
        let points = &self.draft.layout().points;
        let held = self
            .point()
            .filter(|point| point.side_road.is_none())
            .map(|point| point.index);
        let after = held.or(points.len().checked_sub(1).filter(|_| self.is_drawing));
        let height = after.map_or(self.ground(), |point| points[point].position.y);
        // A new point follows `after` only if that is the road's last. Otherwise the tap is more
        // likely meant for the road near it.
        Edit::Add(
            after.filter(|&point| point + 1 == points.len()),
            self.orbit.on_plane(surface, at, height),
        )
    }

    /// The edit that moves a thing by some metres, with the rest of the held stretch if it is in that.
    fn mover(&self, part: Part) -> Option<Box<dyn Fn(DVec2) -> Edit>> {
        let (layout, level) = (self.draft.layout(), |by: DVec2| DVec3::new(by.x, 0.0, by.y));
        Some(match part {
            Part::Point(index)
                if let Some(points) =
                    self.hand.stretch().filter(|points| points.contains(&index)) =>
            {
                Box::new(move |by| Edit::Stretch(points.clone(), Reshape::Move(level(by))))
            }
            Part::Point(index) => Box::new(move |by| Edit::Move(index, by)),
            Part::SidePoint(road, index) => {
                Box::new(move |by| Edit::OnSideRoad(road, Box::new(Edit::Move(index, by))))
            }
            Part::Hazard(index) => Box::new(move |by| Edit::MoveHazard(index, by)),
            Part::Prop(index) => {
                let prop = layout.props.get(index)?.clone();
                Box::new(move |by| {
                    let mut prop = prop.clone();
                    prop.position += level(by.round());
                    Edit::SetProp(index, prop)
                })
            }
            _ => return None,
        })
    }

    fn size_drag(&self, canvas: &Canvas) -> Option<Drag> {
        let RoadPoint {
            review,
            index,
            side_road,
        } = self.point()?;
        let size = review.group(index)?.size(review.layout());
        let sized = move |times: f64| {
            let edit = Edit::Resize(index, (size * times).round());
            side_road.map_or(edit.clone(), |road| Edit::OnSideRoad(road, Box::new(edit)))
        };
        Some(Drag::Size {
            sized: Box::new(sized),
            ends: self.sizer(canvas)?,
        })
    }

    fn begin_drag(&mut self, canvas: &Canvas, surface: &Response, at: Pos2) {
        self.draft.commit();
        let is_brushing = matches!(self.hand.pen, Some(Pen::Brush(_)));
        // Among many props a stroke would always start on one, so only the held one is moved.
        let is_movable =
            |part: &Part| !is_brushing && (self.brush().is_none() || self.hand.held == Some(*part));
        let part = self.handle_at(canvas, at).filter(is_movable);
        self.drag = if self.is_on_sizer(canvas, at) {
            self.size_drag(canvas)
        } else if let Some((part, (moved, position))) =
            part.and_then(|part| Some((part, self.mover(part).zip(self.position(part))?)))
        {
            if !matches!(moved(DVec2::ZERO), Edit::Stretch(..)) {
                self.hand.hold(Some(part));
            }
            self.is_drawing = false;
            Some(Drag::Part {
                moved,
                from: self.orbit.on_plane(surface, at, position.y),
                height: position.y,
            })
        } else if let Some((brush, radius)) = self.brush() {
            self.hand.hold(None);
            Some(Drag::Paint(brush, radius, vec![self.land_at(surface, at)]))
        } else if self.draft.layout().points.is_empty() {
            Some(Drag::Stroke {
                points: vec![self.orbit.on_plane(surface, at, 0.0)],
                last: at,
            })
        } else {
            Some(Drag::Ground { last: at })
        };
    }

    fn follow_drag(
        &mut self,
        canvas: &Canvas,
        surface: &Response,
        at: Pos2,
    ) -> Result<(), Refusal> {
        let under = self.stroke().map(|_| self.land_at(surface, at));
        let edit = match &mut self.drag {
            Some(Drag::Part {
                moved,
                from,
                height,
            }) => moved(self.orbit.on_plane(surface, at, *height) - *from),
            Some(Drag::Size {
                sized,
                ends: [from, to],
            }) => {
                let reach = (canvas.units(at) - *from).dot(*to - *from) / (SIZER * SIZER);
                sized(f64::from(0.5 + 0.5 * reach))
            }
            Some(Drag::Paint(brush, radius, dabs)) => {
                // A quick stroke gets the dabs that it passed between two frames.
                while let Some((tip, &last)) = under
                    .zip(dabs.last())
                    .filter(|(tip, last)| tip.distance(**last) > 0.6 * *radius)
                {
                    dabs.push(last.move_towards(tip, 0.6 * *radius));
                }
                Edit::Paint(*brush, *radius, dabs.clone())
            }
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
