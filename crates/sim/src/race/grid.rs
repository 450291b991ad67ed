//! Where the cars start: two staggered columns behind the line.

use crate::{Body, CarSpec, RaceError};
use std::sync::Arc;
use switchback_track::{Road, Side, Station};

/// A place on the road for a car to stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Slot {
    pub distance: f64,
    /// Metres left of the centre line.
    pub offset: f32,
}

impl Slot {
    pub fn body(&self, road: &Road, spec: &CarSpec, speed: f32) -> Body {
        let station = road.at(self.distance);
        Body::new(
            station.point(self.offset, spec.ride_height()),
            station.rotation(),
            speed,
        )
    }
}

/// The offsets, right then left, between which a car keeps `margin` metres from the edges.
pub(crate) fn lanes(station: &Station, spec: &CarSpec, margin: f32) -> (f32, f32) {
    let inset = spec.body().size[0] / 2.0 + margin;
    let (right, left) = (
        inset - station.width(Side::Right),
        station.width(Side::Left) - inset,
    );
    let middle = (right + left) / 2.0;
    (right.min(middle), left.max(middle))
}

pub(super) fn slots(road: &Road, specs: &[Arc<CarSpec>]) -> Result<Vec<Slot>, RaceError> {
    let largest = |axis: usize| {
        specs
            .iter()
            .map(|spec| spec.body().size[axis])
            .fold(0.0, f32::max)
    };
    let (width, length) = (largest(0), f64::from(largest(2)));
    let last = if road.is_closed() {
        2.0 * length - road.length()
    } else {
        road.start() + length / 2.0 + 0.5
    };

    let mut slots: Vec<Slot> = Vec::new();
    let mut distance = road.start_line() - length / 2.0 - 2.0;
    while slots.len() < specs.len() {
        if distance < last {
            return Err(RaceError::Grid {
                cars: specs.len(),
                room: slots.len(),
            });
        }
        let station = road.at(distance);
        let (right, left) = lanes(&station, &specs[slots.len()], 0.6);
        let aside = ((left - right) / 2.0).min(2.6) * Side::BOTH[slots.len() % 2].sign();
        let offset = (left + right) / 2.0 + aside;

        let is_level = |at: f64| !road.at(at).gap && road.at(at).up.y >= 0.5;
        let is_clear = |other: &Slot| {
            // The inside of a bend is shorter than the centre line, so measure between the cars.
            let apart = road
                .at(other.distance)
                .point(other.offset, 0.0)
                .distance(station.point(offset, 0.0));
            f64::from(apart) > length + 1.0 || (other.offset - offset).abs() > width + 1.0
        };
        if is_level(distance + length)
            && is_level(distance)
            && is_level(distance - length)
            && slots.iter().rev().take(3).all(is_clear)
        {
            slots.push(Slot { distance, offset });
            distance -= 0.75 * length + 1.0;
        } else {
            distance -= 0.5;
        }
    }
    Ok(slots)
}
