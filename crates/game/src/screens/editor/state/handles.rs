//! Where the things that can be taken hold of are, on the ground and on the screen.

use super::{Editor, RoadPoint, Tray};
use crate::ui::Canvas;
use eframe::egui::{Pos2, Response};
use glam::{DVec2, DVec3, Vec3Swizzles};
use switchback_track::edit::Review;
use switchback_track::{Part, Side, Station, StuntKind};

/// The radius, in canvas units, within which a finger hits a handle, and within which the mouse does.
const FINGER_RADIUS: f32 = 41.0;
const MOUSE_RADIUS: f32 = 18.0;
/// Canvas units within which a plain point is too near the last to show.
const CROWDED: f32 = 40.0;
/// Canvas units from a stunt's handle to the one that sizes it.
pub const SIZER: f32 = 78.0;

impl Editor {
    /// The height of the land at (x, z), as it was when the track was last left alone.
    pub fn land_height(&self, plan: DVec2) -> f64 {
        self.place.as_ref().map_or_else(
            || self.ground(),
            |place| {
                let origin = place.road.origin();
                origin.y
                    + f64::from(
                        place
                            .land
                            .terrain
                            .height((plan - origin.xz()).as_vec2())
                            .max(place.land.terrain.sea_level()),
                    )
            },
        )
    }

    /// The (x, z) of the land under a screen position. It steps down the ray, so that a hill in front
    /// is met before what it hides.
    pub(super) fn land_at(&self, surface: &Response, at: Pos2) -> DVec2 {
        let heights = (-40..100)
            .rev()
            .map(|step| self.ground() + 1.5 * f64::from(step));
        let mut steps = heights.map(|height| (height, self.orbit.on_plane(surface, at, height)));
        let met = steps.find(|&(height, plan)| height <= self.land_height(plan));
        met.map_or_else(
            || self.orbit.on_plane(surface, at, self.ground()),
            |met| met.1,
        )
    }

    /// Where a thing's handle is, in the track's coordinates.
    pub fn position(&self, part: Part) -> Option<DVec3> {
        let layout = self.draft.layout();
        match part {
            Part::Hazard(index) => layout.hazards.get(index).map(|hazard| hazard.position),
            Part::Prop(index) => layout
                .props
                .get(index)
                .map(|prop| prop.position + DVec3::Y * self.land_height(prop.position.xz())),
            _ => RoadPoint::of(self.review(), part).map(|point| point.review.position(point.index)),
        }
    }

    /// Each handle that shows, and its place on the canvas. Where points crowd together, most are left
    /// out until the view is nearer. The tray of the land has none, and that of the scenery only props.
    pub fn handles(&self, canvas: &Canvas) -> Vec<(Part, Pos2)> {
        let (review, layout) = (self.review(), self.draft.layout());
        let parts: Vec<Part> = match self.hand.tray {
            Some(Tray::Land) => Vec::new(),
            Some(Tray::Scenery) => (0..layout.props.len()).map(Part::Prop).collect(),
            _ => {
                let sides = (0..layout.side_roads.len())
                    .filter_map(|road| Some((road, review.side(road)?)));
                let side_points = sides.flat_map(|(road, side)| {
                    side.handles()
                        .map(move |point| Part::SidePoint(road, point))
                });
                review
                    .handles()
                    .map(Part::Point)
                    .chain(side_points)
                    .chain((0..layout.hazards.len()).map(Part::Hazard))
                    .collect()
            }
        };
        let mut handles: Vec<(Part, Pos2)> = Vec::new();
        for part in parts {
            let Some(place) = self
                .position(part)
                .and_then(|position| canvas.project(self.orbit.local(position)))
            else {
                continue;
            };
            let is_plain = RoadPoint::of(review, part)
                .is_some_and(|point| point.review.group(point.index).is_none());
            let is_crowded = handles
                .last()
                .is_some_and(|(_, last)| last.distance(place) < CROWDED);
            if !(is_plain && is_crowded) || self.hand.held == Some(part) {
                handles.push((part, place));
            }
        }
        handles
    }

    /// The handle under a screen position. Of two that are as near, the later, which is drawn on top.
    pub(super) fn handle_at(&self, canvas: &Canvas, at: Pos2) -> Option<Part> {
        let misses = self
            .handles(canvas)
            .into_iter()
            .rev()
            .map(|(part, place)| (part, place.distance(canvas.units(at))));
        let (part, miss) = misses.min_by(|(_, a), (_, b)| a.total_cmp(b))?;
        (miss < reach(canvas)).then_some(part)
    }

    /// The places on the canvas of the held stunt's handle, and of the one that is dragged to size it.
    pub fn sizer(&self, canvas: &Canvas) -> Option<[Pos2; 2]> {
        let part = self.hand.held.filter(|_| self.hand.until.is_none())?;
        let point = RoadPoint::of(self.review(), part)?;
        let group = point
            .review
            .group(point.index)
            .filter(|group| group.sizes().is_some())?;
        let position = self.position(part)?;
        let grows = match group.kind {
            StuntKind::Jump => point
                .review
                .road()?
                .at(point.review.distance(point.index)?)
                .forward
                .as_dvec3(),
            _ => DVec3::Y,
        };
        let [from, to] =
            [position, position + grows].map(|position| canvas.project(self.orbit.local(position)));
        let way = Some((to? - from?).normalized())
            .filter(|way| way.length() > 0.5)
            .unwrap_or(-eframe::egui::Vec2::Y);
        Some([from?, from? + way * SIZER])
    }

    pub(super) fn is_on_sizer(&self, canvas: &Canvas, at: Pos2) -> bool {
        self.sizer(canvas).is_some_and(|[_, sizer]| {
            sizer.distance(canvas.units(at)) < reach(canvas).min(SIZER / 2.0)
        })
    }

    /// The road under a screen position, as the index of a side road or `None` for the main one, and the
    /// distance along it. Where two decks overlap, the one whose centre line is nearer on the screen counts.
    pub(super) fn road_at(&self, canvas: &Canvas, at: Pos2) -> Option<(Option<usize>, f64)> {
        let (main, at) = (self.review(), canvas.units(at));
        let origin = self.orbit.local(main.road()?.origin());
        let miss = |station: &Station| {
            let [centre, edge] = [0.0, station.reach(Side::Left)]
                .map(|offset| canvas.project(origin + station.point(offset, 0.0)));
            let miss = centre?.distance(at);
            (miss < centre?.distance(edge?).max(10.0)).then_some(miss)
        };
        let sides = (0..main.layout().side_roads.len())
            .filter_map(|road| Some((Some(road), main.side(road)?)));
        let roads = [(None, &**main)]
            .into_iter()
            .chain(sides)
            .filter_map(|(side, review): (_, &Review)| Some((side, review.road()?)));
        let hits = roads.flat_map(|(side, road)| {
            road.walk(1)
                .filter_map(move |(distance, station)| Some((miss(station)?, side, distance)))
        });
        hits.min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, side, distance)| (side, distance))
    }
}

fn reach(canvas: &Canvas) -> f32 {
    match canvas.context().input(|input| input.has_touch_screen()) {
        true => FINGER_RADIUS,
        false => MOUSE_RADIUS,
    }
}
