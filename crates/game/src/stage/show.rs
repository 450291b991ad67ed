//! The garage and the podium, before a full grandstand.

use super::Stage;
use super::bench::bench;
use crate::car_shape::CarShape;
use crate::effects::confetti;
use crate::orbit::Orbit;
use crate::scenery::{Theme, stand};
use crate::showroom::{STEPS, Showroom};
use glam::{Mat4, Vec3, vec3};
use std::sync::Arc;
use switchback_content::CarModel;
use switchback_model::{Color, Mesh};
use switchback_render::{Camera, Draw, Finish, Renderer, Scene, Shape, Stats, Target};

#[derive(Default)]
pub struct Show {
    /// With whether it is the podium's.
    dais: Option<(bool, Shape)>,
    cars: Vec<(Arc<CarModel>, CarShape)>,
}

fn stands() -> [Mat4; 3] {
    [-0.62, 0.0, 0.62]
        .map(|turn| Mat4::from_rotation_y(turn) * Mat4::from_translation(Vec3::NEG_Z * 29.0))
}

fn dais(renderer: &Renderer, is_podium: bool) -> Shape {
    let (theme, mut mesh) = (Theme::alpine(), Mesh::default());
    let disc = |radius: f32, height: f32, color| {
        Mesh::lathe(&[(radius, -1.0), (radius, height)], 40, color)
    };
    mesh.add(&disc(27.0, 0.0, theme.road.tarmac));
    stands()
        .into_iter()
        .for_each(|place| mesh.append(&stand(&theme), place));
    if is_podium {
        for (step, metal) in STEPS.into_iter().zip([0xffc61a, 0xd5deec, 0xe08e4e]) {
            mesh.add(&Mesh::cuboid(
                step.with_y(step.y / 2.0 - 0.1),
                vec3(4.4, step.y, 5.4),
                theme.road.paint,
            ));
            mesh.add(&Mesh::cuboid(
                step - Vec3::Y * 0.1,
                vec3(4.6, 0.2, 5.6),
                Color::hex(metal),
            ));
        }
    } else {
        mesh.add(&disc(3.5, 0.2, theme.accents[1]));
        mesh.add(&disc(3.25, 0.25, theme.road.paint));
    }
    renderer.upload(&[(&mesh, Finish::default())])
}

impl Stage {
    pub(super) fn draw_show(&mut self, room: &Showroom, camera: &Camera, target: &Target) -> Stats {
        let (show, renderer) = (&mut self.show, &self.renderer);
        show.dais.take_if(|dais| dais.0 != room.is_podium());
        let (_, dais) = show
            .dais
            .get_or_insert_with(|| (room.is_podium(), dais(renderer, room.is_podium())));
        if !show
            .cars
            .iter()
            .map(|car| Arc::as_ptr(&car.0))
            .eq(room.cars.iter().map(|car| Arc::as_ptr(&car.model)))
        {
            show.cars = room
                .cars
                .iter()
                .map(|car| {
                    (
                        car.model.clone(),
                        CarShape::new(renderer, &car.model.hero()),
                    )
                })
                .collect();
        }
        let bench = bench(&mut self.bench, renderer, Default::default());
        bench.clear(0.0);
        self.spectators.seat(
            renderer,
            &stands(),
            camera,
            if room.is_still { 0.0 } else { room.time },
        );

        let mut draws = bench.draws(&Orbit::default());
        draws.extend(
            self.spectators
                .draws()
                .chain([Draw::new(dais, Mat4::IDENTITY)]),
        );
        for (index, (car, (_, shape))) in room.cars.iter().zip(&show.cars).enumerate() {
            draws.extend(shape.placed(room.transforms(index), car.paint, false));
        }
        let mut veils = Vec::new();
        if room.is_podium() && !room.is_still {
            confetti(&mut veils, Vec3::Y, room.time as f32 + 2.0);
        }
        let sky = bench.theme.sky.with_fog_distance(260.0);
        self.renderer
            .render(&Scene::new(sky, draws, &veils), camera, target)
    }
}
