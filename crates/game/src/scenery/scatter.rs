//! Woods, rocks, flowers, cottages and balloons. They are thickest near the road, where passing
//! them shows speed.

use super::trackside::standing;
use super::{Chunks, Dice, Theme, flora, landmarks, props};
use crate::Quality;
use glam::{Mat4, Quat, Vec2, Vec3, Vec3Swizzles, vec3};
use std::f32::consts::TAU;
use switchback_track::{Road, Side, Terrain};

/// The most places that are tried, however long the road.
const MOST_TRIES: f64 = 30_000.0;
/// Metres round a building in which nothing grows.
const YARD: f32 = 12.0;

pub fn build(
    chunks: &mut Chunks,
    road: &Road,
    terrain: &Terrain,
    (theme, quality): (&Theme, Quality),
    dice: &mut Dice,
    stands: &[Vec2],
) {
    // A dry place between `near` and `far` metres beyond a barrier, and mostly near.
    let site = |dice: &mut Dice, distance: f64, near: f32, far: f32| {
        let (station, side, share) = (
            road.at(distance),
            *dice.pick(&Side::BOTH),
            dice.between(0.0, 1.0),
        );
        let out = station.reach(side) + near + (far - near) * share * share;
        let plan =
            station.position.xz() + station.left().xz().normalize_or(Vec2::X) * side.sign() * out;
        let height = terrain.height(plan);
        let is_free = terrain.clearance(plan) > near && height > terrain.sea_level() + 0.7;
        is_free.then_some(vec3(plan.x, height, plan.y))
    };

    let is_city = theme.kind == switchback_track::Theme::Neon;
    let mut buildings = stands.to_vec();
    let is_open = |buildings: &[Vec2], place: &Vec3| {
        buildings
            .iter()
            .all(|other| other.distance(place.xz()) > YARD)
    };
    for distance in
        road.distances(if is_city { 13.0 } else { 110.0_f64 }.max(road.length() / 600.0))
    {
        if let Some(place) = site(dice, distance, 20.0, if is_city { 150.0 } else { 70.0 })
            .filter(|place| is_open(&buildings, place))
        {
            let facing = road.at(distance).position - place;
            landmarks::house(chunks, theme, dice, standing(place, facing));
            buildings.push(place.xz());
        }
    }
    for distance in road.distances(260.0).filter(|_| !is_city) {
        if let Some(place) = site(dice, distance, 40.0, 160.0) {
            let balloon = props::balloon(
                theme,
                [
                    *dice.pick(&theme.accents[..3]),
                    *dice.pick(&theme.accents[3..]),
                ],
            );
            chunks.place(
                &balloon,
                Mat4::from_translation(place + Vec3::Y * dice.between(28.0, 70.0)),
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
        let small = dice.chance(0.28);
        let (near, far) = if small { (2.2, 30.0) } else { (5.5, 190.0) };
        let Some(place) =
            site(dice, distance, near, far).filter(|place| is_open(&buildings, place))
        else {
            continue;
        };
        let wooded = terrain.noise(place.xz(), 75.0);
        let kinds = match dice.between(0.0, 1.0) {
            roll if small && roll < 0.6 => &flowers[..],
            _ if small => &bushes[..],
            roll if roll < 0.06 => &rocks[..],
            roll if roll > theme.growth * wooded => continue,
            _ if terrain.noise(place.xz(), 130.0) + dice.between(-0.2, 0.2) > 0.42 => &pines[..],
            _ => &leafy[..],
        };
        let (scale, turn) = (
            dice.between(0.75, 1.4),
            Quat::from_rotation_y(dice.between(0.0, TAU)),
        );
        // The dice roll the same at every quality, so what is left stands where it did.
        let (kind, is_spared) = (dice.pick(kinds), dice.chance(0.35));
        if quality > Quality::Low || is_spared && !small {
            chunks.place(
                kind,
                Mat4::from_scale_rotation_translation(Vec3::splat(scale), turn, place),
            );
        }
    }
}
