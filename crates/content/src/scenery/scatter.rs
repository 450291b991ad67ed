//! Woods, rocks, flowers, cottages and balloons. They are thickest near the road, where passing
//! them shows speed.

use super::trackside::standing;
use super::{Chunks, LandscapeOptions, Random, Theme, flora, landmarks, props};
use std::f32::consts::TAU;
use switchback_model::glam::{Mat4, Quat, Vec2, Vec3, Vec3Swizzles, vec3};
use switchback_track::{Road, Side, Terrain};

/// The most places that are tried, however long the road.
const MOST_TRIES: f64 = 30_000.0;
/// Metres round a building in which nothing grows.
const YARD: f32 = 12.0;

/// Scatters scenery along a road. `stands` holds the (x, z) of each grandstand, which is kept
/// clear.
pub(super) fn build(
    chunks: &mut Chunks,
    road: &Road,
    terrain: &Terrain,
    theme: &Theme,
    options: &LandscapeOptions,
    random: &mut Random,
    stands: &[Vec2],
) {
    // Picks a dry position between `near` and `far` metres beyond a barrier, and mostly near.
    let site = |random: &mut Random, distance: f64, near: f32, far: f32| {
        let station = road.at(distance);
        let side = *random.pick(&Side::BOTH);
        let fraction = random.between(0.0, 1.0);
        let out = station.reach(side) + near + (far - near) * fraction * fraction;
        let plan =
            station.position.xz() + station.left().xz().normalize_or(Vec2::X) * side.sign() * out;
        let height = terrain.height(plan);
        let is_free = terrain.clearance(plan) > near && height > terrain.sea_level() + 0.7;
        is_free.then_some(vec3(plan.x, height, plan.y))
    };

    let is_city = theme.kind == switchback_track::Theme::Neon;
    let mut buildings = stands.to_vec();
    let is_open = |buildings: &[Vec2], position: &Vec3| {
        buildings
            .iter()
            .all(|other| other.distance(position.xz()) > YARD)
    };
    for distance in
        road.distances(if is_city { 13.0 } else { 110.0_f64 }.max(road.length() / 600.0))
    {
        if let Some(position) = site(random, distance, 20.0, if is_city { 150.0 } else { 70.0 })
            .filter(|position| is_open(&buildings, position))
        {
            let facing = road.at(distance).position - position;
            // A house that is left out still takes its random numbers, so that nothing else moves.
            let mut unseen = Chunks::default();
            let chunks = if options.is_free(position, 9.0) {
                &mut *chunks
            } else {
                &mut unseen
            };
            landmarks::house(chunks, theme, random, standing(position, facing));
            buildings.push(position.xz());
        }
    }
    for distance in road.distances(260.0).filter(|_| !is_city) {
        if let Some(position) = site(random, distance, 40.0, 160.0) {
            let balloon = props::balloon(
                theme,
                [
                    *random.pick(&theme.accents[..3]),
                    *random.pick(&theme.accents[3..]),
                ],
            );
            chunks.place(
                &balloon,
                Mat4::from_translation(position + Vec3::Y * random.between(28.0, 70.0)),
            );
        }
    }

    let pines = flora::tall(theme);
    let leafy = flora::broad(theme);
    let rocks =
        [vec3(1.5, 1.3, 1.1), vec3(2.6, 1.9, 2.0)].map(|size| props::lump(theme.rock, size));
    let bushes = [0, 1, 2].map(|index| props::lump(theme.leaves[index], vec3(1.2, 1.1, 1.1)));
    let flowers = [1, 3, 4].map(|index| props::lump(theme.accents[index], Vec3::splat(0.36)));

    let spacing = (road.length() / 2600.0)
        .clamp(0.4, 0.9)
        .max(road.length() / MOST_TRIES);
    for distance in road.distances(spacing) {
        let small = random.chance(0.28);
        let (near, far) = if small { (2.2, 30.0) } else { (5.5, 190.0) };
        let Some(position) =
            site(random, distance, near, far).filter(|position| is_open(&buildings, position))
        else {
            continue;
        };
        let wooded = terrain.noise(position.xz(), 75.0);
        let kinds = match random.between(0.0, 1.0) {
            roll if small && roll < 0.6 => &flowers[..],
            _ if small => &bushes[..],
            roll if roll < 0.06 => &rocks[..],
            roll if roll > theme.growth * wooded => continue,
            _ if terrain.noise(position.xz(), 130.0) + random.between(-0.2, 0.2) > 0.42 => {
                &pines[..]
            }
            _ => &leafy[..],
        };
        let scale = random.between(0.75, 1.4);
        let rotation = Quat::from_rotation_y(random.between(0.0, TAU));
        // The same random numbers are drawn at every quality, so that the plants that low quality
        // keeps stand where they do at high.
        let kind = random.pick(kinds);
        let is_kept_at_low = random.chance(0.35);
        let is_wanted = !options.is_sparse || is_kept_at_low && !small;
        if is_wanted && options.is_free(position, scale * if small { 1.0 } else { 2.8 }) {
            chunks.place(
                kind,
                Mat4::from_scale_rotation_translation(Vec3::splat(scale), rotation, position),
            );
        }
    }
}
