//! A car's model, split into a body and wheels that move.

use super::trim::{self, Driver, Springs};
use crate::view::roster::Decal;
use glam::{Mat4, Vec3};
use std::collections::BTreeMap;
use std::sync::Arc;
use switchback_cinema::Fitting;
use switchback_content::CarModel;
use switchback_model::{Color, Part};
use switchback_render::{Draw, Finish, Renderer, Shape};
use switchback_sim::{CarSpec, CarState, Vehicle, WheelPose};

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
    /// The radius of each wheel, which is also the height of its hub at rest.
    radii: [f32; 4],
    driver: Option<Driver>,
    springs: Option<Springs>,
    /// The parts that differ from car to car, and their shape for each decal that has been loaded.
    livery_parts: Vec<Part>,
    liveries: BTreeMap<Option<Decal>, Shape>,
    /// The middle of its left headlight and of its left brake light, in the car's space.
    pub lamps: [Option<Vec3>; 2],
}

/// What sets one copy of a car apart, other than where it is.
#[derive(Clone, Copy)]
pub struct Appearance {
    pub paint: Color,
    /// Its number and its stripes. See [`CarShape::load_livery`].
    pub decal: Option<Decal>,
    /// How brightly its brake lights shine, from 0 to 1.
    pub lamps: f32,
    /// How far its driver leans to the left, from −1 to 1.
    pub lean: f32,
    /// The seconds for which its driver has been celebrating.
    pub cheer: Option<f32>,
    pub detail: Detail,
}

/// How much of a car is drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// Only its body.
    Speck,
    /// Its wheels and its livery too.
    Far,
    /// Its driver and its springs too.
    Near,
}

impl Appearance {
    /// A whole car at rest, with no number.
    pub fn of(paint: Color) -> Self {
        Self {
            paint,
            decal: None,
            lamps: 0.0,
            lean: 0.0,
            cheer: None,
            detail: Detail::Near,
        }
    }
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
        let mut body = model.body.clone();
        let mut take = |is_wanted: &dyn Fn(&Part) -> bool| {
            Vec::from_iter(body.extract_if(.., |part| is_wanted(part)))
        };
        let driver = take(&|part| {
            matches!(
                &*part.material.name,
                "driver suit" | "driver helmet" | "driver visor"
            )
        });
        let springs = take(&|part| part.material.name == "race spring");
        let livery_parts = take(&trim::is_livery);
        let lamp = |name: &str| {
            let is_on_left = |part: &&Part| {
                part.material.name == name
                    && part.mesh.bounds().is_some_and(|(least, _)| least.x > 0.0)
            };
            trim::bounds(body.iter().find(is_on_left)).map(|(least, most)| least.midpoint(most))
        };
        Self {
            cambers: model.cambers,
            fittings: model.fittings.iter().map(fitting).collect(),
            wheels: model.wheels.each_ref().map(|wheel| upload(wheel)),
            radii: model
                .wheels
                .each_ref()
                .map(|wheel| trim::bounds(wheel).map_or(0.0, |(_, most)| most.y)),
            driver: Driver::new(renderer, &driver),
            springs: Springs::new(renderer, &springs),
            liveries: [(None, trim::livery(renderer, &livery_parts, None))].into(),
            livery_parts,
            lamps: ["headlight", "brake light"].map(lamp),
            body: upload(&body),
        }
    }

    /// Uploads the livery of a decal, unless it is there already.
    pub fn load_livery(&mut self, renderer: &Renderer, decal: Decal) {
        self.liveries
            .entry(Some(decal))
            .or_insert_with(|| trim::livery(renderer, &self.livery_parts, Some(decal)));
    }

    /// The draws of a simulated car whose body is at `transform`, with its wheels steered, rolled
    /// and sprung as the vehicle has them.
    pub fn draws(
        &self,
        spec: &CarSpec,
        vehicle: &Vehicle,
        transform: Mat4,
        mut look: Appearance,
    ) -> Vec<Draw<'_>> {
        let wheels = vehicle.wheel_poses(spec);
        look.lamps = look
            .lamps
            .max(matches!(vehicle.state(), CarState::Braking | CarState::Idle).into());
        self.placed(
            Stance {
                space: transform,
                body: Mat4::IDENTITY,
                wheels,
            },
            look,
        )
    }

    /// The draws of the body and of all that is on it or on an axle.
    pub fn placed(
        &self,
        Stance {
            space,
            body,
            wheels,
        }: Stance,
        look: Appearance,
    ) -> Vec<Draw<'_>> {
        let mut parts = vec![(&self.body, body)];
        let corners = [0, 1, 2, 3].map(|index| wheels[index].transform(self.cambers[index]));
        if look.detail >= Detail::Far {
            parts.extend(self.wheels.iter().zip(corners));
            parts.extend(
                self.fittings.iter().map(|(fitting, shape)| {
                    (shape, fitting.pose(&wheels).transform(fitting.camber))
                }),
            );
            parts.extend(self.liveries.get(&look.decal).map(|shape| (shape, body)));
        }
        if let Some(driver) = self.driver.as_ref().filter(|_| look.detail == Detail::Near) {
            let pose = body * driver.pose(look.lean, look.cheer);
            parts.push((&driver.body, pose));
            parts.extend(look.cheer.map(|_| (&driver.arms, pose)));
        }
        if let Some(springs) = self
            .springs
            .as_ref()
            .filter(|_| look.detail == Detail::Near)
        {
            let lifts = [0, 1, 2, 3]
                .map(|index| (body.inverse() * corners[index]).w_axis.y - self.radii[index]);
            parts.extend(
                springs
                    .poses(lifts)
                    .map(|pose| (&springs.coil, body * pose)),
            );
        }
        let draw = |(index, (shape, local))| {
            let mut draw = Draw::new(shape, space * local);
            // The body's shadow covers those of the rest, so they are not worth a draw call each.
            (draw.paint, draw.lamps, draw.shadow) = (look.paint, look.lamps, index == 0);
            draw
        };
        parts.into_iter().enumerate().map(draw).collect()
    }
}
