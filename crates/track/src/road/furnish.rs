//! Puts a layout's side roads and hazards on its main road.

use super::side_road::{self, Misfit};
use super::{Hazard, Layout, Part, Road, RoadFault};
use glam::Vec3;

/// Metres beyond a barrier within which a hazard counts as on that road.
const SNAP: f32 = 8.0;

/// A side road or a hazard that cannot be raced as it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PartFault {
    pub part: Part,
    pub cause: RoadFault,
    /// Where the fault is, in the road's space.
    pub position: Vec3,
}

pub(super) fn furnish(road: &mut Road, layout: &Layout) -> Vec<PartFault> {
    let mut faults = Vec::new();
    let mut report = |part: Part, misfit: Option<Misfit>| {
        // One fault is enough for each part, since the rest mostly follow from it.
        if faults.iter().all(|fault: &PartFault| fault.part != part) {
            faults.extend(misfit.map(|(cause, position)| PartFault {
                part,
                cause,
                position,
            }));
        }
    };
    let mut forks = Vec::new();
    for (index, side) in layout.side_roads.iter().enumerate() {
        let (fork, misfit) = side_road::build(road, layout, side, index);
        report(Part::SideRoad(index), misfit);
        forks.extend(fork);
    }
    forks.sort_by(|a, b| a.sign.total_cmp(&b.sign));
    for fork in forks {
        let part = Part::SideRoad(fork.index);
        if road
            .forks
            .iter()
            .any(|earlier| side_road::overlaps(earlier, &fork))
        {
            report(
                part,
                Some((
                    RoadFault::SideRoadsOverlap,
                    road.at(fork.main.leaves).position,
                )),
            );
        }
        report(part, side_road::attach(road, fork));
    }
    for index in 0..layout.hazards.len() {
        report(Part::Hazard(index), place_hazard(road, layout, index).err());
    }
    road.hazards
        .sort_by(|a, b| a.distance.total_cmp(&b.distance));
    for index in 0..road.forks.len() {
        road.forks[index]
            .road
            .hazards
            .sort_by(|a, b| a.distance.total_cmp(&b.distance));
        road.forks[index] = side_road::with_route(road, &road.forks[index]);
    }
    faults
}

/// Adds a hazard to the road that is nearest to it.
fn place_hazard(main: &mut Road, layout: &Layout, index: usize) -> Result<(), Misfit> {
    let spec = &layout.hazards[index];
    let position = (((spec.position - main.origin()) * 1000.0).round() / 1000.0).as_vec3();
    let places = main
        .with_side_roads()
        .enumerate()
        .filter_map(|(route, road)| {
            side_road::nearest(road, position, SNAP).map(|(miss, place)| (miss, route, place))
        });
    let (_, route, place) = places
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .ok_or((RoadFault::HazardAdrift, position))?;
    let road = match route.checked_sub(1) {
        Some(fork) => &mut main.forks[fork].road,
        None => main,
    };
    let hazard = Hazard::on(
        road,
        spec,
        index,
        road.wrapped(place.distance),
        place.offset,
    );
    road.hazards.push(hazard);
    let station = place.station;
    match station.gap || station.up.y < 0.7 || station.joined != [false; 2] {
        true => Err((RoadFault::HazardMisplaced, position)),
        false => Ok(()),
    }
}
