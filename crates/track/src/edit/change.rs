//! The things that can be done to a layout.

use super::points::{add, boost, insert, widen};
use super::removal::remove;
use super::{
    Brush, Clip, ForkStyle, Problem, Refusal, Reshape, Review, carry, fix, forks, hazards, land,
    placement, raised, snap, stretch, stunts,
};
use crate::road::track::{MAX_LENGTH, round};
use crate::{
    Edge, HazardSpec, Layout, Part, Point, Proof, Prop, Side, StuntKind, Surface, Theme, TimeOfDay,
    Weather,
};
use glam::{DVec2, Vec3Swizzles};
use std::ops::RangeInclusive;

/// The most degrees of bank that the editor gives a road.
const MOST_BANK: f64 = 60.0;
/// Metres along its road within which a new hazard finds a fair place.
const HAZARD_REACH: f64 = 200.0;

/// One change. A `usize` is the index of a point, and a `DVec2` is (x, z). What is done to a point
/// of a stunt is done to all of it.
#[derive(Clone, Debug, PartialEq)]
#[allow(
    clippy::large_enum_variant,
    reason = "an edit is made once and not stored"
)]
pub enum Edit {
    /// Adds a point after the given one, or else wherever it lengthens the road least.
    Add(Option<usize>, DVec2),
    /// Adds a point on the road, at a distance along it.
    Insert(f64),
    /// Moves a point by some metres.
    Move(usize, DVec2),
    /// Takes a point out.
    Delete(usize),
    /// Raises a point by some metres.
    Raise(usize, f64),
    /// Widens the road by some metres, at one point or at all of them.
    Widen(Option<usize>, f64),
    /// Adds some degrees to a point's bank.
    Bank(usize, f64),
    /// Turns a stunt by some degrees.
    Turn(usize, f64),
    /// Sets the surface of the stretch after a point.
    Surface(usize, Surface),

    /// Adds a stunt at a point, or at the nearest place within 200 m where it fits.
    Stunt(usize, StuntKind),
    /// Gives a jump, a loop or a corkscrew a size in metres: see [`super::Group::sizes`].
    Resize(usize, f64),
    /// Sets one edge of the stretch after a point, or both.
    Edge(usize, Option<Side>, Edge),
    /// Sets whether the stretch after a point is a tunnel.
    Tunnel(usize, bool),
    /// Moves, turns or mirrors the stretch between two points, with its hazards and side roads.
    Stretch(RangeInclusive<usize>, Reshape),
    /// Lays a copy of a stretch from a point onwards.
    Paste(usize, Clip),
    /// Adds a side road that leaves near a point.
    Fork(usize, ForkStyle),
    /// Makes an edit to the points of the side road that has an index.
    OnSideRoad(usize, Box<Edit>),
    /// Adds a hazard where it says, or at the nearest fair place along that road.
    AddHazard(HazardSpec),
    /// Replaces the hazard that has an index.
    SetHazard(usize, HazardSpec),
    /// Slides the hazard that has an index by some metres, and keeps it on the nearest road.
    MoveHazard(usize, DVec2),
    /// Adds a prop.
    AddProp(Prop),
    /// Replaces the prop that has an index.
    SetProp(usize, Prop),
    /// Takes out a side road, a hazard, a prop or a hill.
    Remove(Part),
    /// Uses a brush with a radius in metres at each place along a stroke.
    Paint(Brush, f64, Vec<DVec2>),
    /// Sets the weather.
    Weather(Weather),
    /// Sets the time of day.
    Time(TimeOfDay),
    /// Sets the maker's name.
    Author(String),
    /// Keeps the lap with which the maker proved the track. Any change to the race takes it away.
    Prove(Proof),
    /// Adds a boost pad that starts at a point.
    Boost(usize),
    /// Makes a point the start of a circuit.
    Start(usize),
    /// Joins the ends, or parts them.
    Close(bool),
    /// Reverses the direction of travel.
    Reverse,
    /// Sets the theme.
    Theme(Theme),
    /// Sets the name.
    Name(String),
    /// Replaces the whole layout.
    Replace(Layout),
    /// Mends a problem, and keeps the track's stunts, bridges and summits.
    Fix(Problem),
}

impl Edit {
    /// The layout that the edit gives, and what should then be selected.
    pub(super) fn apply(&self, review: &Review) -> Result<(Layout, Option<Part>), Refusal> {
        let mut layout = review.layout().clone();
        let part = self.change(&mut layout, review)?;
        // A hill or a prop is placed on the land as it is, so from then on that must hold still.
        if matches!(self, Self::Paint(..) | Self::AddProp(_)) {
            layout.seed.get_or_insert(0);
        }
        if self.moves_road() {
            carry::follow(review, &mut layout);
        }
        if layout.chord_length() > MAX_LENGTH {
            return Err(Refusal::TooLong);
        }
        let mut layout = layout.rounded().map_err(|_| Refusal::OutOfRange)?;
        if layout.proof.is_some()
            && !matches!(self, Self::Replace(_))
            && layout.bare() != review.layout().bare()
        {
            layout.proof = None;
        }
        Ok((layout, part))
    }

    /// Whether it moves points, and leaves each at its index.
    fn moves_road(&self) -> bool {
        match self {
            Self::OnSideRoad(_, edit) => edit.moves_road(),
            edit => matches!(
                edit,
                Self::Move(..)
                    | Self::Raise(..)
                    | Self::Turn(..)
                    | Self::Resize(..)
                    | Self::Stretch(..)
            ),
        }
    }

    fn change(&self, layout: &mut Layout, review: &Review) -> Result<Option<Part>, Refusal> {
        match *self {
            Self::Stretch(ref points, how) => {
                stretch::reshape(layout, review, points, how)?;
                return Ok(Some(Part::Point(*points.start())));
            }
            Self::Paste(point, ref clip) => {
                layout.points.get(point).ok_or(Refusal::NoSuchPoint)?;
                return stretch::paste(layout, review, point, clip)
                    .map(|last| Some(Part::Point(last)));
            }
            Self::Fork(point, style) => {
                let distance = review.distance(point).ok_or(Refusal::NoRoad)?;
                *layout = forks::with_side_road(review, distance, style)
                    .next()
                    .ok_or(Refusal::NoRoomForFork)?;
                let index = layout.side_roads.len() - 1;
                return Ok(Some(Part::SidePoint(
                    index,
                    layout.side_roads[index].points.len() / 2,
                )));
            }
            Self::OnSideRoad(index, ref edit) => {
                return edit.change_side_road(layout, review, index);
            }
            Self::AddHazard(hazard) => {
                *layout = hazards::place(review, hazard, HAZARD_REACH)?;
                return Ok(Some(Part::Hazard(layout.hazards.len() - 1)));
            }
            Self::SetHazard(index, hazard) => {
                *layout.hazards.get_mut(index).ok_or(Refusal::NoSuchPoint)? = hazard;
                return Ok(Some(Part::Hazard(index)));
            }
            Self::MoveHazard(index, by) => {
                let hazard = layout.hazards.get_mut(index).ok_or(Refusal::NoSuchPoint)?;
                hazard.position =
                    hazards::on_road(review, hazard, hazard.position + raised(by, 0.0))?;
                return Ok(Some(Part::Hazard(index)));
            }
            Self::AddProp(ref prop) => {
                layout.props.push(prop.clone());
                return Ok(Some(Part::Prop(layout.props.len() - 1)));
            }
            Self::SetProp(index, ref prop) => {
                prop.clone_into(layout.props.get_mut(index).ok_or(Refusal::NoSuchPoint)?);
                return Ok(Some(Part::Prop(index)));
            }
            Self::Remove(part) => remove(layout, review, part).ok_or(Refusal::NoSuchPoint)?,
            Self::Paint(brush, radius, ref stroke) => land::paint(layout, brush, radius, stroke),
            Self::Weather(weather) => layout.weather = weather,
            Self::Time(time) => layout.time = time,
            Self::Theme(theme) => layout.theme = theme,
            Self::Name(ref name) => layout.set_name(name),
            Self::Author(ref name) => layout.set_author(name),
            Self::Prove(ref proof) => layout.proof = Some(proof.clone()),
            Self::Close(closed) => layout.closed = closed,
            Self::Reverse => reverse(layout, review),
            Self::Replace(ref other) => other.clone_into(layout),
            Self::Fix(problem) => *layout = fix::fix(review, &problem)?,
            _ => return Ok(self.change_points(layout, review)?.map(Part::Point)),
        }
        Ok(None)
    }

    fn change_side_road(
        &self,
        layout: &mut Layout,
        review: &Review,
        index: usize,
    ) -> Result<Option<Part>, Refusal> {
        let side = review.side(index).ok_or(Refusal::NoSuchPoint)?;
        let (mut own, last) = (side.layout().clone(), side.layout().points.len() - 1);
        let point = match *self {
            Self::Delete(point) if point == 0 || point == last || last < 3 => {
                return Self::Remove(Part::SideRoad(index)).change(layout, review);
            }
            Self::Stunt(_, StuntKind::Jump) => {
                *layout = forks::with_jump(review, index)?;
                let lip = layout.side_roads[index]
                    .points
                    .iter()
                    .position(|point| point.gap);
                return Ok(lip.map(|lip| Part::SidePoint(index, lip)));
            }
            Self::Stunt(..) | Self::Start(_) | Self::Add(..) => return Err(Refusal::NotOnSideRoad),
            _ => self.change_points(&mut own, side)?,
        };
        // An end slides along the main road.
        for end in [0, last]
            .into_iter()
            .filter(|&end| matches!(*self, Self::Move(point, _) if point == end))
        {
            let on_road = review
                .nearest(own.points[end].position)
                .and_then(|distance| review.on_road(distance));
            own.points[end].position = on_road.map_or(own.points[end].position, snap);
        }
        layout.side_roads[index].points = own.points;
        Ok(point.map(|point| Part::SidePoint(index, point)))
    }

    /// Makes an edit to the points of one road, and returns the point that should then be selected.
    fn change_points(
        &self,
        layout: &mut Layout,
        review: &Review,
    ) -> Result<Option<usize>, Refusal> {
        let exists = |point: usize| {
            review
                .layout()
                .points
                .get(point)
                .map(|_| point)
                .ok_or(Refusal::NoSuchPoint)
        };
        let mut each = |point: usize, change: &dyn Fn(&mut Point)| {
            for own in &mut layout.points[review.with(exists(point)?)] {
                change(own);
            }
            Ok(Some(point))
        };
        match *self {
            Self::Add(after, plan) => {
                add(layout, review, after.map(exists).transpose()?, plan).map(Some)
            }
            Self::Insert(distance) => insert(layout, review, distance).map(Some),
            Self::Move(point, by) => each(point, &|own| own.position += snap(raised(by, 0.0))),
            Self::Raise(point, by) => each(point, &|own| own.position.y += by),
            Self::Widen(Some(point), by) => each(point, &|own| widen(own, by)),
            Self::Widen(None, by) => {
                for own in &mut layout.points {
                    widen(own, by);
                }
                Ok(None)
            }
            Self::Bank(point, by) => each(point, &|own| {
                let most = MOST_BANK.max(own.bank.abs());
                own.bank = (own.bank + by).clamp(-most, most);
            }),
            Self::Turn(point, degrees) => {
                let centre = review.layout().points[exists(point)?].position.xz();
                let turn = DVec2::from_angle(degrees.to_radians());
                each(point, &|own| {
                    let plan = centre + turn.rotate(own.position.xz() - centre);
                    own.position = raised(plan.map(|metres| round(metres, 100.0)), own.position.y);
                })
            }
            Self::Surface(point, surface) => each(point, &|own| own.surface = surface),
            Self::Edge(point, None, edge) => each(point, &|own| own.edges = [edge; 2]),
            Self::Edge(point, Some(side), edge) => {
                each(point, &|own| own.edges[side as usize] = edge)
            }
            Self::Tunnel(point, tunnel) => each(point, &|own| own.tunnel = tunnel),
            Self::Resize(point, metres) => {
                stunts::resize(layout, review, exists(point)?, metres).map(|()| Some(point))
            }
            Self::Delete(point) => {
                stunts::delete(layout, review, exists(point)?);
                Ok(None)
            }
            Self::Stunt(point, kind) => {
                let placed = placement::wanted_middle(review, exists(point)?, kind)
                    .and_then(|middle| placement::fit_near(review, middle, 0.0, kind))
                    .ok_or(if kind == StuntKind::WallRide {
                        Refusal::NoTurn
                    } else {
                        Refusal::NoRoomForStunt
                    })?;
                *layout = placed.layout;
                Ok(Some(placed.handle))
            }
            Self::Boost(point) => boost(layout, review, exists(point)?).map(|()| Some(point)),
            Self::Start(point) => {
                if review.group(exists(point)?).is_some() {
                    return Err(Refusal::StartOnStunt);
                }
                layout.points.rotate_left(point);
                Ok(Some(0))
            }
            _ => Err(Refusal::NotOnSideRoad),
        }
    }
}

fn reverse(layout: &mut Layout, review: &Review) {
    reverse_points(&mut layout.points, review);
    for (index, side) in layout.side_roads.iter_mut().enumerate() {
        if let Some(review) = review.side(index) {
            reverse_points(&mut side.points, review);
        }
    }
}

fn reverse_points(reversed: &mut [Point], review: &Review) {
    let (old, count) = (review.layout(), reversed.len());
    // A circuit keeps its start.
    let source = |index: usize| (2 * count - usize::from(!old.closed) - index) % count;
    for (index, point) in reversed.iter_mut().enumerate() {
        let (own, stretch) = (
            old.points[source(index)],
            old.points[(source(index) + count - 1) % count],
        );
        *point = Point {
            position: own.position,
            left: own.right,
            right: own.left,
            bank: -own.bank,
            edges: [stretch.edges[1], stretch.edges[0]],
            ..stretch
        };
    }
    // A ramp works one way only, so each stunt is turned round where it stands.
    for group in review
        .groups()
        .iter()
        .filter(|group| group.kind != StuntKind::WallRide)
    {
        let (points, first) = (
            &old.points[group.points.clone()],
            source(group.points.end - 1),
        );
        let ends = points[0].position.xz() + points[points.len() - 1].position.xz();
        let last = points.len() - 1;
        for (step, point) in points.iter().enumerate() {
            let place = &mut reversed[(first + step) % count];
            let position = raised(ends - point.position.xz(), point.position.y);
            let stretch = if step == last { *place } else { *point };
            *place = Point {
                position,
                left: point.left,
                right: point.right,
                bank: point.bank,
                ..stretch
            };
        }
    }
}
