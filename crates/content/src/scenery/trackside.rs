//! What race organisers put up: gantries, stands, flags and signs.

use super::{Chunks, Theme, props};
use switchback_model::glam::{Mat4, Quat, Vec3, Vec3Swizzles};
use switchback_track::{Road, Side, Station, Terrain};

/// Turns tighter than this radius, in metres, get arrows.
const SIGNED_RADIUS: f32 = 60.0;

/// Puts up everything beside a road, and returns the transforms of the stands.
pub(super) fn build(
    chunks: &mut Chunks,
    road: &Road,
    terrain: &Terrain,
    theme: &Theme,
) -> Vec<Mat4> {
    for gantry in props::gantries(theme, road) {
        chunks.spread(&gantry);
    }

    // Finds the position on the land `out` metres beyond a barrier, unless other road is nearer to
    // it than that.
    let site = |station: &Station, side: Side, out: f32| {
        let point = station.point(side.sign() * (station.reach(side) + out), 0.0);
        let ground = terrain.height(point.xz());
        let is_free = !station.tunnel
            && !station.is_joined(side)
            && !station.raised
            && !station.gap
            && (point.y - ground).abs() < 3.0
            && is_clear(road, point, out - 1.0);
        is_free.then_some(point.with_y(ground.max(point.y - 0.6)))
    };

    let mut stands = Vec::new();
    for (step, side) in (-2..3).flat_map(|step| Side::BOTH.map(|side| (step, side))) {
        let distance =
            road.start_line() + f64::from(props::STAND_LENGTH + 2.0) * (f64::from(step) + 0.1);
        let station = road.at(distance);
        let footprint = [(-9.0, 4.0), (9.0, 4.0), (-9.0, 11.0), (9.0, 11.0)];
        let fits = footprint
            .iter()
            .all(|&(along, out)| site(&road.at(distance + along), side, out).is_some());
        let on_road = road.is_closed() || distance > 9.0;
        if let Some(place) = site(&station, side, 4.0)
            .filter(|_| fits && on_road && (side == Side::Right || step < 1))
        {
            let facing = station.left() * -side.sign();
            chunks.place(&props::stand(theme), standing(place, facing));
            stands.push(standing(place, facing));
        }
    }

    let (arrows, mut last_sign) = (props::chevrons(theme), f32::MIN);
    for (index, (distance, station)) in road.ahead(0.0, 7).enumerate() {
        let outside = Side::of(-station.curvature);
        if station.curvature.abs() > 1.0 / SIGNED_RADIUS {
            if let Some(place) = site(station, outside, 1.6).filter(|_| distance > last_sign + 10.0)
            {
                let facing = station.left() * -outside.sign() - station.forward * 0.9;
                let mirror = Mat4::from_scale(Vec3::new(outside.sign(), 1.0, 1.0));
                chunks.place(&arrows, standing(place, facing) * mirror);
                last_sign = distance;
            }
        } else if index % 2 == 0 && index / 14 % 3 != 1 {
            let side = Side::BOTH[index / 42 % 2];
            if let Some(place) = site(station, side, 1.5) {
                let flag = props::flag(theme, theme.accents[index / 2 % 3]);
                chunks.place(&flag, standing(place, station.forward * side.sign()));
            }
        }
    }
    stands
}

/// The transform that stands a prop upright at `place`, with its +Z turned towards `facing`.
pub(super) fn standing(place: Vec3, facing: Vec3) -> Mat4 {
    Mat4::from_rotation_translation(
        Quat::from_rotation_y(libm::atan2f(facing.x, facing.z)),
        place,
    )
}

/// Whether a point is at least `margin` metres outside every barrier, seen from above.
fn is_clear(road: &Road, point: Vec3, margin: f32) -> bool {
    road.with_side_roads()
        .flat_map(|road| road.walk(4))
        .all(|(_, station)| {
            let away = (point - station.position).with_y(0.0);
            away.length_squared() > 40_000.0
                || away.length()
                    > station.reach(Side::of(away.dot(station.left()))) * station.up.y.abs()
                        + margin
        })
}
