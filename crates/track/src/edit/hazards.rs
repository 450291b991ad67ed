//! Where a hazard can fairly stand.

use super::{Refusal, Review};
use crate::road::side_road::nearest;
use crate::{Fork, Hazard, HazardSpec, Layout, Place, Road, Side, StuntKind};
use glam::DVec3;

/// Metres from the start line to the first hazard.
const AFTER_START: f64 = 90.0;
/// Metres between two moving hazards, in which a driver can time the second.
const BETWEEN_MOVING: f64 = 130.0;
/// Metres between a still hazard and any other, in which a driver can change sides.
const BETWEEN_STILL: f64 = 60.0;
/// Metres before a stunt in which a hit would leave a car too slow for it, and metres after it.
const ROUND_STUNT: [f64; 2] = [130.0, 60.0];
/// Metres of road that a still hazard must leave beside it.
const LANE: f32 = 5.0;
/// The tightest turn in which a still hazard can be steered round, as a radius in metres.
const STILL_RADIUS: f32 = 45.0;
/// Metres after a moving hazard in which no fork's sign may ask for a choice, since both take a lift.
const BEFORE_ZONE: f64 = 10.0;
/// Metres after a fork's sign that a driver needs, to time a moving hazard.
const AFTER_SIGN: f64 = 90.0;
/// Metres between the places that are tried for a new one.
const SEARCH_STEP: f64 = 10.0;

/// Whether a hazard could not be passed untouched, or a hit from it would cost more than a moment.
/// `road` is one that a car may be on when it comes to it: the main road, or a fork's route.
pub(super) fn is_unfair(road: &Road, hazard: &Hazard) -> bool {
    let (station, is_moving) = (road.at(hazard.distance), hazard.kind.is_moving());
    let from = |distance: f64| road.between(distance, hazard.distance);
    let crowds = |other: &Hazard| {
        let least = if is_moving && other.kind.is_moving() {
            BETWEEN_MOVING
        } else {
            BETWEEN_STILL
        };
        other.index < hazard.index && from(other.distance).abs() < least
    };
    let is_at_stunt = road.stunts().iter().any(|stunt| {
        let is_landing =
            stunt.kind == StuntKind::Jump && stunt.flight_at(road, hazard.distance - 25.0) > 0.0;
        is_landing || (-ROUND_STUNT[0]..stunt.length + ROUND_STUNT[1]).contains(&from(stunt.start))
    });
    let is_at_sign = |&sign: &f64| (-Fork::ZONE - BEFORE_ZONE..AFTER_SIGN).contains(&from(sign));
    let side = hazard.way_round(&station);
    let lane = station.width(side) - side.sign() * hazard.offset - hazard.kind.half_size()[0];
    let is_in_turn = || {
        let mut near = road.ahead(hazard.distance - 20.0, 4).take(10);
        near.any(|(_, station)| station.curvature.abs() > 1.0 / STILL_RADIUS)
    };
    let is_open = Side::BOTH.iter().any(|&side| !station.has_barrier(side));
    road.hazards().iter().any(crowds)
        || is_at_stunt
        || match is_moving {
            true => road.signs().iter().any(is_at_sign) || station.tunnel,
            false => lane < LANE || is_in_turn() || is_open && lane < LANE + 1.0,
        }
}

/// Whether a hazard on the main road is too near the grid or the finish.
pub(super) fn is_at_start(main: &Road, hazard: &Hazard) -> bool {
    !(main.start_line() + AFTER_START..main.finish_line() - 50.0).contains(&hazard.distance)
}

/// The road that is nearest to a position, and the place on it.
fn nearest_place(review: &Review, position: DVec3) -> Result<(&Road, Place), Refusal> {
    let main = review.road().ok_or(Refusal::NoRoad)?;
    let point = (position - main.origin()).as_vec3();
    let places = main
        .with_side_roads()
        .filter_map(|road| Some((road, nearest(road, point, f32::MAX)?)));
    let (road, (_, place)) = places
        .min_by(|a, b| a.1.0.total_cmp(&b.1.0))
        .ok_or(Refusal::NoRoad)?;
    Ok((road, place))
}

/// The position on a road at which a hazard would be, if it were put at another.
pub(super) fn on_road(
    review: &Review,
    hazard: &HazardSpec,
    position: DVec3,
) -> Result<DVec3, Refusal> {
    let (road, place) = nearest_place(review, position)?;
    let offset = Hazard::on(road, hazard, 0, place.distance, place.offset).offset;
    Ok(road.origin() + place.station.point(offset, 0.0).as_dvec3())
}

/// The layout with one more hazard, at the nearest fair place along its road within some metres.
pub(super) fn place(review: &Review, hazard: HazardSpec, reach: f64) -> Result<Layout, Refusal> {
    let (road, wanted) = nearest_place(review, hazard.position)?;
    let index = review.layout().hazards.len();
    let further = (1..=(reach / SEARCH_STEP) as u32)
        .flat_map(|step| [1.0, -1.0].map(|sign| sign * SEARCH_STEP * f64::from(step)));
    let moved = |shift: f64| {
        let distance = road.wrapped(wanted.distance + shift);
        let station = road.at(distance);
        // A still one goes to an edge, unless it leaves a lane where it was asked for.
        let edge = Side::of(wanted.offset);
        let offsets = [wanted.offset, edge.sign() * station.width(edge)];
        let placed = offsets.map(|offset| Hazard::on(road, &hazard, index, distance, offset));
        let placed = placed.into_iter().find(|placed| !is_unfair(road, placed))?;
        let mut layout = review.layout().clone();
        let position = road.origin() + station.point(placed.offset, 0.0).as_dvec3();
        layout.hazards.push(HazardSpec { position, ..hazard });
        let after = Review::new(layout.rounded().ok()?);
        (!after.is_worse_than(review)).then(|| after.layout().clone())
    };
    std::iter::once(0.0)
        .chain(further)
        .find_map(moved)
        .ok_or(Refusal::NoRoomForHazard)
}

/// The layout with a hazard moved to the nearest fair place.
pub(super) fn replace(review: &Review, index: usize) -> Option<Layout> {
    let mut layout = review.layout().clone();
    let hazard = layout.hazards.remove(index);
    let mut layout = place(&Review::new(layout), hazard, 600.0).ok()?;
    layout.hazards[index..].rotate_right(1);
    Some(layout)
}
