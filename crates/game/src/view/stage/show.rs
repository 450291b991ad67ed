//! The garage and the podium, before a full grandstand.

use super::Stage;
use super::bench::bench;
use crate::view::effects::confetti;
use crate::view::orbit::Orbit;
use crate::view::scenery::sky;
use crate::view::shapes::car::{Appearance, LoadedCar};
use crate::view::showroom::{STEPS, Showroom};
use glam::{Mat4, Vec3, vec3};
use switchback_content::scenery::{Theme, stand};
use switchback_model::{Color, Mesh};
use switchback_render::{Camera, Draw, Finish, Renderer, Scene, Shape, Stats, Target};

/// The showroom's shapes on the GPU.
#[derive(Default)]
pub struct Show {
    dais: Option<Dais>,
    cars: Vec<LoadedCar>,
}

/// The floor and the stands, with either the podium's steps or the garage's turntable.
struct Dais {
    is_podium: bool,
    shape: Shape,
}

/// The transforms of the three grandstands, in an arc behind the cars.
fn stands() -> [Mat4; 3] {
    [-0.62, 0.0, 0.62]
        .map(|yaw| Mat4::from_rotation_y(yaw) * Mat4::from_translation(Vec3::NEG_Z * 29.0))
}

fn dais(renderer: &Renderer, is_podium: bool) -> Shape {
    let (theme, mut mesh) = (Theme::alpine(), Mesh::default());
    let disc = |radius: f32, height: f32, color| {
        Mesh::lathe(&[(radius, -1.0), (radius, height)], 40, color)
    };
    mesh.add(&disc(27.0, 0.0, theme.road.tarmac));
    for transform in stands() {
        mesh.append(&stand(&theme), transform);
    }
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
    pub(super) fn draw_showroom(
        &mut self,
        room: &Showroom,
        camera: &Camera,
        target: &Target,
    ) -> Stats {
        let (show, renderer) = (&mut self.show, &self.renderer);
        let is_podium = room.is_podium();
        show.dais.take_if(|dais| dais.is_podium != is_podium);
        let dais = show.dais.get_or_insert_with(|| Dais {
            is_podium,
            shape: dais(renderer, is_podium),
        });
        let models = room.cars.iter().map(|car| &car.model);
        let is_loaded = show.cars.len() == room.cars.len()
            && show
                .cars
                .iter()
                .zip(models.clone())
                .all(|(car, model)| car.is_of(model));
        if !is_loaded {
            show.cars = models
                .map(|model| LoadedCar::hero(renderer, model))
                .collect();
        }
        for (car, loaded) in room.cars.iter().zip(&mut show.cars) {
            loaded.shape.load_livery(renderer, car.livery.decal);
        }
        let bench = bench(&mut self.bench, renderer, Default::default());
        bench.clear(0.0);
        self.spectators.seat(
            renderer,
            (&stands(), None),
            camera,
            (
                if room.is_still { 0.0 } else { room.time },
                if room.is_won { 1.0 } else { 0.4 },
            ),
        );

        let mut draws = bench.draws(&Orbit::default());
        draws.extend(self.spectators.draws());
        draws.push(Draw::new(&dais.shape, Mat4::IDENTITY));
        for (index, (car, loaded)) in room.cars.iter().zip(&show.cars).enumerate() {
            let look = Appearance {
                cheer: room.cheer(index),
                decal: Some(car.livery.decal),
                ..Appearance::of(car.livery.paint)
            };
            draws.extend(loaded.shape.placed(room.stance(index), look));
        }
        let mut vertices = Vec::new();
        if room.has_confetti() {
            confetti(&mut vertices, Vec3::Y, room.time as f32 + 2.0);
        }
        let mut sky = sky(&bench.theme).with_fog_distance(260.0);
        // The sun is behind the camera, so that the stands and the cars are lit.
        sky.to_sun.z = sky.to_sun.z.abs();
        self.renderer
            .render(&Scene::new(sky, draws, &vertices), camera, target)
    }
}
