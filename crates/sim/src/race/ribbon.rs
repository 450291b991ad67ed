//! Wheel rays answered from the road itself.

use crate::{Ground, Hit};
use glam::Vec3;
use switchback_track::{Place, Road};

/// Metres above its own stretch of road from which a car could be landing on another.
pub(super) const HEADROOM: f32 = 4.0;
/// Metres above the road within which other ground is flush with it, and the road counts.
const FLUSH: f32 = 0.02;

/// The ground near one car.
///
/// The road between two stations is a smooth patch, so a ray over it needs only a step or two of
/// search and one plane. Rays anywhere else go to the general query of `world`.
pub(super) struct Ribbon<'a, G: ?Sized> {
    pub road: &'a Road,
    /// Where the car is.
    pub place: &'a Place,
    pub world: &'a G,
}

impl<G: Ground + ?Sized> Ground for Ribbon<'_, G> {
    #[inline(always)]
    fn cast(&self, origin: Vec3, direction: Vec3, reach: f32) -> Option<Hit> {
        let station = &self.place.station;
        let guess =
            self.place.distance + f64::from((origin - station.position).dot(station.forward));
        let Place {
            offset,
            height,
            beyond,
            station,
            ..
        } = self.road.locate(origin, guess);
        let normal = station.normal(offset);
        let hit = Hit::on_plane(height * normal.dot(station.up), normal, direction, reach);
        let across = hit.map_or(0.0, |hit| hit.distance * direction.dot(station.left()));

        let over_road = beyond.abs() < 0.3 && height >= 0.0;
        match station.surface_at(offset + across).filter(|_| over_road) {
            Some(surface) if hit.is_some() || height < HEADROOM => {
                let hit = hit.map(|hit| Hit { surface, ..hit });
                let above = hit.map_or(reach, |hit| (hit.distance - FLUSH).max(0.0));
                self.world.cast_past_road(origin, direction, above).or(hit)
            }
            _ => self.world.cast(origin, direction, reach),
        }
    }
}
