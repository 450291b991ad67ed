//! Turns a race into a scene for the renderer.

use crate::car_shape::CarShape;
use crate::play::Play;
use crate::scenery::{Scenery, Theme};
use std::sync::Arc;
use switchback_content::CarModel;
use switchback_render::{Camera, Renderer, Scene, Stats, Target};
use switchback_track::Road;

/// The renderer, and what it holds of the present race.
pub struct Stage {
    pub renderer: Renderer,
    scenery: Option<(Arc<Road>, Scenery)>,
    cars: Vec<(Arc<CarModel>, CarShape)>,
}

impl Stage {
    pub fn new(renderer: Renderer) -> Self {
        Self {
            renderer,
            scenery: None,
            cars: Vec::new(),
        }
    }

    pub fn draw(&mut self, play: &Play, camera: &Camera, target: &Target) -> Stats {
        let (race, theme) = (play.race(), Theme::alpine());
        self.scenery
            .take_if(|(road, _)| !Arc::ptr_eq(road, race.road()));
        let build = || {
            (
                race.road().clone(),
                Scenery::new(&self.renderer, race.road(), race.terrain(), &theme),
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

        let mut draws = scenery.draws(camera.eye);
        for (car, model) in race.cars().iter().zip(play.models()) {
            let body = play.body(car.id());
            // A rival right behind would fill the view, or have the camera inside it.
            let in_the_way = car.id() != play.watched() && body.position.distance(camera.eye) < 5.2;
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
                veils: &[],
            },
            camera,
            target,
        )
    }
}
