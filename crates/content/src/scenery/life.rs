//! Birds over the road, and boats on any water that has room for them.

use super::figure::turned;
use super::mover::{Motion, Mover};
use super::{Figure, Random, Theme};
use switchback_model::glam::{Vec2, Vec3Swizzles};
use switchback_track::{Road, Terrain, Theme as Kind};

/// The most flocks, and the most boats.
const MOST: usize = 22;
/// The radius of a boat's course, in metres.
const COURSE: f32 = 22.0;

pub(super) fn birds(road: &Road, terrain: &Terrain, theme: &Theme, random: &mut Random) -> Mover {
    let bird = Figure::of(|bird| {
        match theme.kind {
            Kind::Neon => bird.glow(0x40f0ff),
            Kind::Coast | Kind::Farm => bird.paint(0xffffff),
            _ => bird.paint(0x38304a),
        };
        bird.mirrored(&|wing| {
            _ = wing.sheet(
                &[[0.0, 0.0, 0.6], [1.5, 0.3, -0.3], [0.0, -0.15, -0.5]],
                0.3,
            )
        });
    });
    let mut flocks = Mover::of(bird);
    for distance in road.distances((road.length() / MOST as f64).max(260.0)) {
        let centre = road.at(distance + 90.0).position;
        let rim = (0..8_u8).map(|step| {
            terrain.height(centre.xz() + 26.0 * Vec2::from_angle(0.785 * f32::from(step)))
        });
        let height = rim.fold(centre.y + 24.0, f32::max) + 12.0;
        for _ in 0..6 {
            let place = turned(
                centre.with_y(height + random.between(0.0, 7.0)).into(),
                random.between(0.0, 0.9),
            );
            flocks = flocks.along(place, Motion::Circle(random.between(16.0, 26.0)), 13.0, 1);
        }
    }
    flocks
}

/// `is_free` says whether nothing has been placed within some metres of an (x, z).
pub(super) fn boats(
    road: &Road,
    terrain: &Terrain,
    theme: &Theme,
    random: &mut Random,
    is_free: &dyn Fn(Vec2, f32) -> bool,
) -> Mover {
    let yacht = Figure::of(|yacht| {
        yacht
            .color(theme.road.paint)
            .ball([0.0, 0.2, 0.0], [1.9, 1.3, 6.0])
            .rod([0.0, 0.0, 0.6], [0.0, 15.0, 0.6], 0.15);
        yacht.sheet(&[[0.0, 15.0, 0.5], [0.0, 2.2, 0.5], [1.6, 2.2, -5.5]], 0.0);
        yacht
            .color(theme.accents[0])
            .sheet(&[[0.0, 13.0, 0.7], [1.2, 2.0, 1.0], [0.0, 1.4, 6.0]], 0.0);
    });
    let (mut boats, level) = (Mover::of(yacht), terrain.sea_level());
    for _ in 0..6 * MOST {
        let beside = road
            .at(road.length() * f64::from(random.between(0.0, 1.0)))
            .position
            .xz();
        let centre =
            beside + Vec2::from_angle(random.between(0.0, 6.3)) * random.between(60.0, 220.0);
        let is_deep = |step: u8| {
            terrain.height(centre + (COURSE + 6.0) * Vec2::from_angle(0.524 * f32::from(step)))
                < level - 1.5
        };
        if boats.paths.len() < MOST
            && (0..12).all(is_deep)
            && is_free(centre, COURSE + 6.0)
            && terrain.clearance(centre) > COURSE + 12.0
        {
            let place = turned([centre.x, level, centre.y], random.between(0.0, 6.3));
            boats = boats.along(place, Motion::Circle(COURSE), 40.0, 1);
        }
    }
    boats
}
