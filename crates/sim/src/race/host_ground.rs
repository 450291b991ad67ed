//! Wheel rays answered by a host's own ground, with the road's surfaces on it.

use crate::{Ground, Hit};
use glam::Vec3;
use switchback_track::{Place, Road, Surface};

/// Metres above or below the road within which a host's ground is taken to be the road.
const ON_ROAD: f32 = 0.25;

/// A host's own ground, near one car whose road is only a guide.
pub(super) struct HostGround<'a> {
    pub road: &'a Road,
    /// Where the car is.
    pub place: &'a Place,
    pub host: &'a dyn Ground,
}

impl Ground for HostGround<'_> {
    fn cast(&self, origin: Vec3, direction: Vec3, reach: f32) -> Option<Hit> {
        let hit = self.host.cast(origin, direction, reach)?;
        let place = self
            .road
            .locate(origin + direction * hit.distance, self.place.distance);
        let is_road = hit.surface == Surface::Tarmac
            && place.height.abs() < ON_ROAD
            && place.beyond.abs() < 0.3;
        let surface = place.station.surface_at(place.offset).filter(|_| is_road);
        Some(Hit {
            surface: surface.unwrap_or(hit.surface),
            ..hit
        })
    }
}
