//! Wheel rays answered from the road itself.

use crate::car::{Hits, Rays};
use crate::lanes::{self, Lanes, Vec3x4, clamp, max, splat};
use crate::{Ground, Hit};
use switchback_track::{Place, Road, Side, Station, Surface};

/// Metres above its own stretch of road from which a car could be landing on another.
pub(super) const HEADROOM: f32 = 4.0;
/// Metres above the road within which other ground is flush with it, and the road counts.
const FLUSH: f32 = 0.02;

/// The road near one car.
///
/// Between two stations it is a smooth patch, so a ray over it needs only the right pair of
/// stations and one plane. This is [`Road::locate`], [`Station::normal`] and [`Station::surface_at`] for four rays at once.
pub(super) struct Ribbon<'a> {
    pub road: &'a Road,
    /// Where the car is.
    pub place: &'a Place,
}

/// One station for each of four rays.
struct Stations {
    position: Vec3x4,
    forward: Vec3x4,
    curvature: Lanes,
    twist: Lanes,
    /// Metres by which each ray's origin is past its station.
    past: Lanes,
}

impl Stations {
    #[inline(always)]
    fn gather<'a>(origins: Vec3x4, station: impl Fn(usize) -> &'a Station) -> Self {
        let (position, curvature) =
            Vec3x4::gather(|lane| (station(lane).position, station(lane).curvature));
        let (forward, twist) = Vec3x4::gather(|lane| (station(lane).forward, station(lane).twist));
        Self {
            position,
            forward,
            curvature,
            twist,
            past: (origins - position).dot(forward),
        }
    }
}

impl<'a> Ribbon<'a> {
    /// Rays that are not over the road go to `world`, which is also asked what lies on the road if `has_things_on_it`.
    pub fn cast(&self, rays: &Rays, world: &dyn Ground, has_things_on_it: bool) -> Hits {
        let (mut hits, is_answered) = self.meet(rays);
        if is_answered.all() && !has_things_on_it {
            return hits;
        }
        for (lane, &reach) in rays.reaches.as_array().iter().enumerate() {
            let origin = rays.origins.lane(lane);
            if !lanes::is_set(is_answered, lane) {
                hits.set(lane, world.cast(origin, rays.direction, reach));
            } else if has_things_on_it {
                let hit: Option<Hit> = lanes::is_set(hits.is_hit, lane).then(|| hits.get(lane));
                let above = hit.map_or(reach, |hit| (hit.distance - FLUSH).max(0.0));
                hits.set(
                    lane,
                    world.cast_past_road(origin, rays.direction, above).or(hit),
                );
            }
        }
        hits
    }

    /// The two stations that each origin lies between, both as they are stored and gathered.
    #[inline(always)]
    fn bracket(&self, origins: Vec3x4) -> ([&'a [Station; 2]; 4], Stations, Stations) {
        let (
            road,
            Place {
                distance, station, ..
            },
        ) = (self.road, self.place);
        let gathered = |pairs: [&'a [Station; 2]; 4]| {
            let from = Stations::gather(origins, |lane| &pairs[lane][0]);
            (
                pairs,
                from,
                Stations::gather(origins, |lane| &pairs[lane][1]),
            )
        };
        let relative = origins - Vec3x4::splat(station.position);
        let ahead = relative.dot(Vec3x4::splat(station.forward));
        // On the inside of a bend the stations are closer together. With that, a guess is nearly always right.
        let stretch = 1.0 - station.curvature * relative.dot(Vec3x4::splat(station.left()));
        let guessed = gathered(road.pairs_near(*distance, (ahead / max(stretch, 0.5)).to_array()));
        if (guessed.1.past.simd_gt(0.0) & guessed.2.past.simd_lt(0.0)).all() {
            return guessed;
        }
        gathered(std::array::from_fn(|lane| {
            road.pair_round(
                origins.lane(lane),
                distance + f64::from(ahead.as_array()[lane]),
            )
        }))
    }

    /// Where the rays meet the road, and for which of them that is the answer.
    #[inline(always)]
    fn meet(&self, rays: &Rays) -> (Hits, Lanes) {
        let (pairs, from, to) = self.bracket(rays.origins);
        let fraction = clamp(from.past / max(from.past - to.past, 1e-6), 0.0, 1.0);
        let mix = |from: Lanes, to: Lanes| from + (to - from) * fraction;
        let up_at =
            |end: usize| Vec3x4::gather(|lane| (pairs[lane][end].up, pairs[lane][end].dip)).0;
        let edges_at = |end: usize| {
            let edges = |lane: usize| {
                let (station, [left, right]) = (&pairs[lane][end], Side::BOTH);
                Lanes::from_array([
                    station.width(left),
                    station.width(right),
                    station.reach(left),
                    station.reach(right),
                ])
            };
            Lanes::transpose([edges(0), edges(1), edges(2), edges(3)])
        };

        let forward = from
            .forward
            .lerp(to.forward, fraction)
            .normalize_or(from.forward);
        let up = up_at(0).lerp(up_at(1), fraction).normalize_or(up_at(0));
        let left = up.cross(forward);
        let relative = rays.origins - (from.position + (to.position - from.position) * fraction);
        let (offset, height) = (relative.dot(left), relative.dot(up));
        let slope = offset * mix(from.twist, to.twist)
            / max(1.0 - mix(from.curvature, to.curvature) * offset, 0.2);
        let normals = (up - forward * slope).normalize_or(up);

        let direction = Vec3x4::splat(rays.direction);
        let (above, closing) = (height * normals.dot(up), -direction.dot(normals));
        let is_hit =
            closing.simd_gt(0.0) & above.simd_ge(0.0) & above.simd_le(rays.reaches * closing);
        let distances = above / closing;

        let landing = offset + (is_hit & (distances * direction.dot(left)));
        let (before, after, is_left) = (edges_at(0), edges_at(1), landing.simd_ge(0.0));
        let on_side = |left: usize| {
            mix(
                is_left.select(before[left], before[left + 1]),
                is_left.select(after[left], after[left + 1]),
            )
        };
        let is_on_verge = landing.abs().simd_gt(on_side(0) + Station::KERB);
        let is_answered = landing
            .abs()
            .simd_le(on_side(2) + Station::BARRIER_THICKNESS)
            & lanes::mask(|lane| !pairs[lane][0].gap)
            & relative.dot(forward).abs().simd_lt(0.3)
            & height.simd_ge(0.0)
            & (is_hit | height.simd_lt(splat(HEADROOM)));
        let surface = |lane: usize| match &pairs[lane][0] {
            Station {
                raised: false,
                tunnel: false,
                ..
            } if lanes::is_set(is_on_verge, lane) => Surface::Grass,
            station => station.surface,
        };
        let hits = Hits {
            is_hit,
            distances,
            normals,
            surfaces: [surface(0), surface(1), surface(2), surface(3)],
        };
        (hits, is_answered)
    }
}

#[cfg(all(test, feature = "scenario"))]
mod tests {
    use super::*;
    use glam::Vec3;

    /// Ground that tells which rays reached it.
    struct Elsewhere;

    impl Ground for Elsewhere {
        fn cast(&self, _: Vec3, _: Vec3, _: f32) -> Option<Hit> {
            Some(Hit::new(-1.0, Vec3::Y, Surface::Ice))
        }
    }

    /// What the road's own functions give for one ray.
    fn plain(road: &Road, from: f64, origin: Vec3, direction: Vec3, reach: f32) -> Option<Hit> {
        let Place {
            offset,
            height,
            station,
            ..
        } = road.locate(origin, from);
        let normal = station.normal(offset);
        let hit = Hit::on_plane(height * normal.dot(station.up), normal, direction, reach);
        let across = hit.map_or(0.0, |hit| hit.distance * direction.dot(station.left()));
        match station
            .surface_at(offset + across)
            .filter(|_| (0.0..HEADROOM).contains(&height))
        {
            Some(surface) => hit.map(|hit| Hit { surface, ..hit }),
            None => Elsewhere.cast(origin, direction, reach),
        }
    }

    #[test]
    fn four_rays_at_once_meet_the_road_where_each_would_alone() {
        let track = crate::scenario::figure_of_eight(150.0);
        let (road, mut seen) = (track.road(), Vec::new());
        for step in 0..3000_u16 {
            let (distance, sway) = (0.377 * f64::from(step) - 20.0, libm::sinf(f32::from(step)));
            let station = road.at(distance);
            let centre = station.point(13.0 * sway, 0.7 + 0.9 * libm::cosf(0.3 * f32::from(step)));
            let corner = |lane: usize| {
                station.left() * [0.9, -0.9][lane % 2] + station.forward * [1.3, -1.3][lane / 2]
            };
            let rays = Rays {
                origins: Vec3x4::gather(|lane| (centre + corner(lane), 0.0)).0,
                direction: (station.left() * 0.2 * sway - station.up).normalize(),
                reaches: splat(1.2),
            };
            let place = &road.locate(centre, distance);
            let hits = Ribbon { road, place }.cast(&rays, &Elsewhere, false);
            for lane in 0..4 {
                let hit = lanes::is_set(hits.is_hit, lane).then(|| hits.get(lane));
                assert_eq!(
                    hit,
                    plain(road, distance, rays.origins.lane(lane), rays.direction, 1.2)
                );
                seen.push(hit.map(|hit| hit.surface));
            }
        }
        let kinds = [
            None,
            Some(Surface::Tarmac),
            Some(Surface::Grass),
            Some(Surface::Ice),
        ];
        assert!(kinds.iter().all(|kind| seen.contains(kind)));
    }
}
