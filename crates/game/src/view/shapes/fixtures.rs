//! What stands on a road and is not part of its scenery: hazards, and the signs of forks.

use crate::view::sight::Sight;
use glam::{Mat4, Vec3};
use switchback_content::scenery::{HazardModel, Theme, fork_sign};
use switchback_model::{Color, Material};
use switchback_render::{Draw, Finish, Renderer, Shape};
use switchback_track::{Fork, Hazard, HazardKind, Road, Side};

/// The most shapes that are kept. A drag in the editor can go through many widths of road.
const MOST_KEPT: usize = 600;

/// What a fixture's shape depends on. Widths are in half metres.
#[derive(Clone, Copy, PartialEq)]
enum Key {
    Hazard(HazardKind, u32),
    Sign(Side, u32),
}

impl Key {
    fn of_hazard(hazard: &Hazard) -> Self {
        Self::Hazard(hazard.kind, (2.0 * hazard.half_width).round() as u32)
    }

    fn of_sign(road: &Road, fork: &Fork) -> Self {
        Self::Sign(fork.sides[0], (2.0 * reach(road, fork)).round() as u32)
    }
}

fn reach(road: &Road, fork: &Fork) -> f32 {
    let station = road.at(fork.sign);
    station.reach(Side::Left).max(station.reach(Side::Right))
}

/// The finish of a mesh that gives its own light.
pub fn glowing() -> Finish {
    let mut material = Material::default();
    material.emissive = Color::WHITE;
    Finish::new(material)
}

fn hazards(road: &Road) -> impl Iterator<Item = (&Road, &Hazard)> {
    road.with_side_roads()
        .flat_map(|road| road.hazards().iter().map(move |hazard| (road, hazard)))
}

/// The shapes of one theme's fixtures: the part that stands still, and any that moves.
#[derive(Default)]
pub struct FixtureShapes(Vec<(Key, Shape, Option<Moving>)>);

/// The moving part of a hazard, and the box round it.
type Moving = (Shape, (Vec3, Vec3));

impl FixtureShapes {
    fn find(&self, key: Key) -> Option<&(Key, Shape, Option<Moving>)> {
        self.0.iter().find(|known| known.0 == key)
    }

    /// Uploads whichever of a road's are missing.
    pub fn load(&mut self, renderer: &Renderer, road: &Road, theme: &Theme) {
        if self.0.len() > MOST_KEPT {
            self.0.clear();
        }
        for (_, hazard) in hazards(road) {
            let key = Key::of_hazard(hazard);
            if self.find(key).is_none() {
                let model = HazardModel::new(hazard, theme);
                let fixed = renderer.upload(&[
                    (&model.fixed, Finish::default()),
                    (&model.lamps, Finish::default().with_lamp(true)),
                ]);
                let moving = model.moving.bounds().map(|bounds| {
                    (
                        renderer.upload(&[(&model.moving, Finish::default())]),
                        bounds,
                    )
                });
                self.0.push((key, fixed, moving));
            }
        }
        for fork in road.forks() {
            let key = Key::of_sign(road, fork);
            if self.find(key).is_none() {
                let [frame, arrows] = fork_sign(fork.sides[0], reach(road, fork), theme);
                self.0.push((
                    key,
                    renderer.upload(&[(&frame, Finish::default()), (&arrows, glowing())]),
                    None,
                ));
            }
        }
    }

    /// A road's fixtures at a race time. `place` is the transform from the road's space. A moving part fades
    /// as it crosses a line of sight.
    pub fn draws(
        &self,
        road: &Road,
        time: f64,
        place: Mat4,
        sight: Option<Sight>,
    ) -> Vec<Draw<'_>> {
        let mut draws = Vec::new();
        for (road, hazard) in hazards(road) {
            let Some((_, fixed, moving)) = self.find(Key::of_hazard(hazard)) else {
                continue;
            };
            let frame = place
                * road.at(hazard.distance).frame()
                * Mat4::from_translation(Vec3::X * hazard.offset);
            let mut draw = Draw::new(fixed, frame);
            draw.lamps = HazardModel::glow(hazard, time);
            draws.push(draw);
            let posed = moving.as_ref().zip(HazardModel::pose(hazard, time));
            draws.extend(posed.map(|((shape, bounds), pose)| {
                let mut draw = Draw::new(shape, frame * pose);
                draw.opacity = sight.map_or(1.0, |sight| sight.opacity(*bounds, draw.transform));
                draw
            }));
        }
        for fork in road.forks() {
            let sign = self.find(Key::of_sign(road, fork));
            draws.extend(
                sign.map(|(_, shape, _)| Draw::new(shape, place * road.at(fork.sign).frame())),
            );
        }
        draws
    }
}
