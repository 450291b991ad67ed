//! What there is to stand on, on a road and round it.

use glam::{Vec2, Vec3, Vec3Swizzles};
use std::sync::{Arc, OnceLock};
use switchback_track::{Place, Road, Side, Terrain};

/// Metres that a spectator keeps from a barrier.
const FROM_BARRIER: f32 = 1.0;
/// Metres out for each metre that an embankment drops.
const EMBANKMENT: f32 = 1.2;
/// The steepest grade that anyone stands on.
const STEEPEST: f32 = 0.7;

#[derive(Debug)]
pub(super) struct Ground {
    road: Arc<Road>,
    /// It is slow to build, and most crowds keep to the road.
    terrain: OnceLock<Terrain>,
}

/// A place where someone can stand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footing {
    pub position: Vec3,
    /// The metres of rise for each metre along x, and along z.
    pub slope: Vec2,
    pub is_on_road: bool,
}

impl Ground {
    pub fn new(road: Arc<Road>) -> Self {
        let terrain = OnceLock::new();
        Self { road, terrain }
    }

    pub fn terrain(&self) -> &Terrain {
        self.terrain.get_or_init(|| Terrain::new(&self.road))
    }

    /// The place of a point, on the nearest stretch of the road.
    pub fn nearest(&self, point: Vec3) -> Place {
        let stations = self.road.ahead(self.road.start(), 8);
        let apart =
            stations.map(|(metres, station)| (station.position.distance_squared(point), metres));
        let nearest = apart.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        self.road
            .locate(point, self.road.start() + f64::from(nearest.1))
    }

    /// Metres by which a place is outside the barrier's line, or past an end. It is negative on the road.
    fn outside(place: &Place) -> f32 {
        let aside = place.offset.abs() - place.station.reach(Side::of(place.offset));
        if place.beyond.abs() > 0.5 {
            aside.max(place.beyond.abs())
        } else {
            aside
        }
    }

    /// The height of the road, its embankment or the land at a point, whose place is given.
    pub fn height(&self, point: Vec3, place: &Place) -> f32 {
        let (station, outside) = (&place.station, Self::outside(place));
        let across = (point - station.position).xz().dot(station.left().xz())
            / station.left().xz().length_squared().max(0.1);
        let deck = station
            .point(
                across.clamp(-station.reach(Side::Right), station.reach(Side::Left)),
                0.0,
            )
            .y;
        if outside < 0.0 && !station.gap {
            return deck;
        }
        let land = self.terrain().height(point.xz());
        match station.raised || station.gap {
            true => land,
            false => land.max(deck - (outside - 0.5).max(0.0) / EMBANKMENT),
        }
    }

    /// The ground at a point, whose place is given, unless nobody could stand there. If the road
    /// `is_dressed`, it has barriers, and grandstands by its start.
    pub fn footing(&self, point: Vec3, place: &Place, is_dressed: bool) -> Option<Footing> {
        let (station, outside) = (&place.station, Self::outside(place));
        let position = point.with_y(self.height(point, place));
        if outside < -FROM_BARRIER {
            return (!station.gap && station.up.y > 0.8).then(|| Footing {
                position,
                slope: -station.up.xz() / station.up.y,
                is_on_road: true,
            });
        }
        let terrain = self.terrain();
        let by_start = self
            .road
            .between(self.road.start_line(), place.distance)
            .abs()
            < 56.0;
        let is_built_on = outside < 2.0 * FROM_BARRIER || by_start && outside < 13.0;
        let rise = |way: Vec2| {
            terrain.height(point.xz() + way / 2.0) - terrain.height(point.xz() - way / 2.0)
        };
        let slope = Vec2::new(rise(Vec2::X), rise(Vec2::Y));
        let is_free = !(is_dressed && is_built_on || station.raised && outside < FROM_BARRIER);
        (is_free && position.y > terrain.sea_level() + 0.2 && slope.length() < STEEPEST).then_some(
            Footing {
                position,
                slope,
                is_on_road: false,
            },
        )
    }
}
