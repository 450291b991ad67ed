//! A car's model, split into a body and wheels that move.

use glam::Mat4;
use std::sync::Arc;
use switchback_cinema::{Fitting, WheelPose};
use switchback_content::CarModel;
use switchback_model::{Color, Part};
use switchback_render::{Draw, Finish, Renderer, Shape};
use switchback_sim::{CarSpec, CarState, Vehicle};

/// A car's shape on the GPU, with the model that it was made from.
pub struct LoadedCar {
    model: Arc<CarModel>,
    pub shape: CarShape,
}

impl LoadedCar {
    pub fn new(renderer: &Renderer, model: &Arc<CarModel>) -> Self {
        Self {
            model: model.clone(),
            shape: CarShape::new(renderer, model),
        }
    }

    /// Uploads the model with the colour and normal maps of [`CarModel::hero`], for a close-up.
    pub fn hero(renderer: &Renderer, model: &Arc<CarModel>) -> Self {
        Self {
            model: model.clone(),
            shape: CarShape::new(renderer, &model.hero()),
        }
    }

    pub fn is_of(&self, model: &Arc<CarModel>) -> bool {
        Arc::ptr_eq(&self.model, model)
    }
}

/// The shape of a model, if it is among those that are loaded.
pub fn shape_of<'a>(loaded: &'a [LoadedCar], model: &Arc<CarModel>) -> Option<&'a CarShape> {
    loaded
        .iter()
        .find(|car| car.is_of(model))
        .map(|car| &car.shape)
}

pub struct CarShape {
    body: Shape,
    wheels: [Shape; 4],
    cambers: [f32; 4],
    /// Each fitting, without its parts, and the shape of those.
    fittings: Vec<(Fitting, Shape)>,
}

/// Where a car's body and wheels are drawn.
pub struct Stance {
    /// The transform from the space that the others are in to the world's.
    pub space: Mat4,
    pub body: Mat4,
    pub wheels: [WheelPose; 4],
}

impl CarShape {
    pub fn new(renderer: &Renderer, model: &CarModel) -> Self {
        let upload = |parts: &[Part]| {
            let finish = |part: &Part| {
                Finish::new(part.material.clone())
                    .with_painted(part.material.name == "paint")
                    .with_lamp(part.material.name == "brake light")
            };
            renderer.upload(
                &parts
                    .iter()
                    .map(|part| (&part.mesh, finish(part)))
                    .collect::<Vec<_>>(),
            )
        };
        let fitting = |fitting: &Fitting| {
            let mut fitting = fitting.clone();
            let shape = upload(&std::mem::take(&mut fitting.parts));
            (fitting, shape)
        };
        Self {
            cambers: model.cambers,
            fittings: model.fittings.iter().map(fitting).collect(),
            body: upload(&model.body),
            wheels: model.wheels.each_ref().map(|wheel| upload(wheel)),
        }
    }

    /// The draws of a simulated car whose body is at `transform`, with its wheels steered, rolled
    /// and sprung as the vehicle has them.
    pub fn draws<'a>(
        &'a self,
        spec: &CarSpec,
        vehicle: &Vehicle,
        transform: Mat4,
        paint: Color,
    ) -> impl Iterator<Item = Draw<'a>> + use<'a> {
        let wheels = [0, 1, 2, 3].map(|index| {
            let wheel = &vehicle.wheels()[index];
            WheelPose::new(wheel.hub(spec, index), wheel.steer, wheel.roll.into())
        });
        let stance = Stance {
            space: transform,
            body: Mat4::IDENTITY,
            wheels,
        };
        self.placed(
            stance,
            paint,
            matches!(vehicle.state(), CarState::Braking | CarState::Idle),
        )
    }

    /// The draws of the body and of all that is on an axle.
    pub fn placed(
        &self,
        stance: Stance,
        paint: Color,
        is_braking: bool,
    ) -> impl Iterator<Item = Draw<'_>> {
        let Stance {
            space,
            body,
            wheels,
        } = stance;
        let corners = (0..4).map(move |index| {
            (
                &self.wheels[index],
                wheels[index].transform(self.cambers[index]),
            )
        });
        let fittings = self
            .fittings
            .iter()
            .map(move |(fitting, shape)| (shape, fitting.pose(&wheels).transform(fitting.camber)));
        [(&self.body, body)]
            .into_iter()
            .chain(corners)
            .chain(fittings)
            .map(move |(shape, local)| {
                let mut draw = Draw::new(shape, space * local);
                draw.paint = paint;
                draw.lamps = is_braking.into();
                draw
            })
    }
}
