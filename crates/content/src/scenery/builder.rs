//! A landscape as it is being built: what has been put up so far, and the ground that it has taken.

use super::field::Field;
use super::shade::Shade;
use super::{Chunks, Figure, LandscapeOptions, Theme};
use switchback_model::glam::{Mat4, Quat, Vec2, Vec3, Vec3Swizzles};
use switchback_track::{Road, Side, Station, Terrain};

pub(super) struct Builder<'a> {
    pub road: &'a Road,
    pub terrain: &'a Terrain,
    pub theme: &'a Theme,
    pub options: &'a LandscapeOptions,
    pub chunks: Chunks,
    pub details: Chunks,
    pub canopy: Chunks,
    pub shade: Shade<'a>,
    pub stands: Vec<Mat4>,
    pub lamps: Vec<Vec3>,
    /// Metres from each point to the nearest thing that has taken ground, where that is near.
    room: Field,
}

/// The transform that stands something upright at `place`, with its +Z turned towards `facing`.
pub(super) fn standing(place: Vec3, facing: Vec3) -> Mat4 {
    Mat4::from_rotation_translation(
        Quat::from_rotation_y(libm::atan2f(facing.x, facing.z)),
        place,
    )
}

impl<'a> Builder<'a> {
    pub fn new(
        road: &'a Road,
        terrain: &'a Terrain,
        theme: &'a Theme,
        options: &'a LandscapeOptions,
    ) -> Self {
        Self {
            road,
            terrain,
            theme,
            options,
            chunks: Chunks::default(),
            details: Chunks::new(110.0),
            canopy: Chunks::default(),
            shade: Shade::new(terrain, theme),
            stands: Vec::new(),
            lamps: Vec::new(),
            room: Field::new(terrain, |_| 30.0),
        }
    }

    /// Keeps all that is scattered later off a disc of ground.
    pub fn take(&mut self, centre: Vec2, radius: f32) {
        self.room.add_disc(centre, radius);
    }

    /// The same for a strip.
    pub fn take_strip(&mut self, [from, to]: [Vec2; 2], radius: f32) {
        let steps = (from.distance(to) / radius.max(4.0)).clamp(1.0, 60.0) as u8;
        for step in 0..=steps {
            self.take(from.lerp(to, f32::from(step) / f32::from(steps)), radius);
        }
    }

    /// Whether something of some radius can stand at a position.
    pub fn is_free(&self, position: Vec3, radius: f32) -> bool {
        self.room.at(position.xz()) > radius.min(12.0) && self.options.is_free(position, radius)
    }

    /// Puts up a figure of some radius, which takes its ground and shades it.
    pub fn put_up(&mut self, figure: &Figure, place: Mat4, radius: f32) {
        let plan = place.w_axis.truncate().xz();
        self.chunks.stand(figure, place);
        self.take(plan, radius);
        self.shade.occlude(plan, radius);
    }

    /// The position on the land `out` metres beyond a barrier, if that is level with the road and no other
    /// road is within `margin` of it.
    pub fn beside(&self, station: &Station, side: Side, out: f32, margin: f32) -> Option<Vec3> {
        let point = station.point(side.sign() * (station.reach(side) + out), 0.0);
        let ground = self.terrain.height(point.xz());
        let is_free = !station.tunnel
            && !station.is_joined(side)
            && !station.raised
            && !station.gap
            && (point.y - ground).abs() < 3.0
            && self.is_clear(point, margin);
        is_free.then_some(point.with_y(ground.max(point.y - 0.6)))
    }

    /// Whether a point is at least `margin` metres outside every barrier, seen from above.
    pub fn is_clear(&self, point: Vec3, margin: f32) -> bool {
        self.road
            .with_side_roads()
            .flat_map(|road| road.walk(4))
            .all(|(_, station)| {
                let away = (point - station.position).with_y(0.0);
                away.length_squared() > 40_000.
                    || away.length()
                        > station.reach(Side::of(away.dot(station.left()))) * station.up.y.abs()
                            + margin
            })
    }

    /// Whether something can arch over the main road at a distance: it is level, on the ground, and clear
    /// of other road, hazards, forks, stunts and the start.
    pub fn can_be_spanned(&self, distance: f64) -> bool {
        let (road, station) = (self.road, self.road.at(distance));
        let reach = station.reach(Side::Left).max(station.reach(Side::Right));
        let is_near = |(along, other): (f64, &Station)| {
            road.between(distance, along).abs() > 45.0
                && other.position.xz().distance(station.position.xz()) < 2.0 * reach + 12.0
        };
        let is_busy = |from: f64, to: f64| (from - 20.0..to + 20.0).contains(&distance);
        station.up.y > 0.95
            && !road
                .ahead(distance - 12.0, 4)
                .take(7)
                .any(|(_, near)| near.tunnel)
            && !road
                .hazards()
                .iter()
                .any(|own| is_busy(own.distance, own.distance))
            && !road
                .forks()
                .iter()
                .any(|own| is_busy(own.sign, own.main.joins))
            && !road
                .stunts()
                .iter()
                .any(|own| is_busy(own.start - 20.0, own.start + own.length + 40.0))
            && !station.raised
            && road.between(road.start_line(), distance).abs() > 60.0
            && !road.walk(8).any(is_near)
    }
}
