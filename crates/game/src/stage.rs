//! Turns a race into a scene for the renderer.

use crate::car_shape::CarShape;
use crate::play::Play;
use crate::playground;
use crate::scenery::{Scenery, Theme};
use std::sync::Arc;
use switchback_content::CarModel;
use switchback_model::Mesh;
use switchback_render::{Camera, Draw, Finish, Renderer, Scene, Shape, Stats, Target};
use switchback_track::Road;

/// The renderer, and what it holds of the present race.
pub struct Stage {
    pub renderer: Renderer,
    scenery: Option<(Arc<Road>, Scenery)>,
    cars: Vec<(Arc<CarModel>, CarShape)>,
    cone: Shape,
}

impl Stage {
    pub fn new(renderer: Renderer) -> Self {
        Self {
            cone: renderer.upload(&[(&playground::cone_mesh(), Finish::default())]),
            renderer,
            scenery: None,
            cars: Vec::new(),
        }
    }

    pub fn draw(&mut self, play: &Play, camera: &Camera, target: &Target) -> Stats {
        let (race, theme) = (play.race(), Theme::alpine());
        self.scenery
            .take_if(|(road, _)| !Arc::ptr_eq(road, race.road()));
        let paint = || {
            if play.is_playground() {
                playground::paint(race.road())
            } else {
                Mesh::default()
            }
        };
        let build = || {
            (
                race.road().clone(),
                Scenery::new(
                    &self.renderer,
                    race.road(),
                    race.terrain(),
                    &theme,
                    &paint(),
                ),
            )
        };
        let (_, scenery) = self.scenery.get_or_insert_with(build);

        self.cars
            .retain(|(known, _)| play.models().iter().any(|model| Arc::ptr_eq(model, known)));
        for model in play.models() {
            if !self.cars.iter().any(|(known, _)| Arc::ptr_eq(model, known)) {
                self.cars
                    .push((model.clone(), CarShape::new(&self.renderer, model)));
            }
        }

        // From the bonnet, the cars alongside are the view.
        let reach = (0.7 * play.body(play.watched()).position.distance(camera.eye)).min(5.2);
        let mut draws = scenery.draws(camera.eye);
        draws.extend(
            play.cones()
                .iter()
                .map(|cone| Draw::new(&self.cone, cone.transform())),
        );
        for (car, model) in race.cars().iter().zip(play.models()) {
            let body = play.body(car.id());
            // A rival right behind would fill the view, or have the camera inside it.
            let in_the_way =
                car.id() != play.watched() && body.position.distance(camera.eye) < reach;
            // Three flashes a second show that a rescued car cannot be hit yet.
            let blinks =
                car.is_ghost() && !car.is_being_rescued() && race.ticks().rem_euclid(40) < 10;
            if !in_the_way && !blinks {
                let shapes = self
                    .cars
                    .iter()
                    .filter(|(known, _)| Arc::ptr_eq(model, known));
                let paint = play.livery(car.id()).paint;
                draws.extend(shapes.flat_map(|(_, shape)| {
                    shape.draws(car.spec(), car.vehicle(), body.transform(), paint)
                }));
            }
        }
        self.renderer.render(
            &Scene {
                sky: theme.sky,
                draws,
                veils: &play.effects().veils(camera),
            },
            camera,
            target,
        )
    }
}
