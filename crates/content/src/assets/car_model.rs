//! A car's model, taken apart into a body and its wheels.

use crate::assets::anatomy::{self, Island, Tyre, Wheels};
use switchback_cinema::{CarParts, Fitting};
use switchback_model::glam::{Mat4, Quat, Vec3};
use switchback_model::{Color, Cost, Model, Part};
use switchback_sim::CarSpec;

/// A car's meshes, ready to draw.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CarModel {
    /// The parts of the body, in the car's space.
    pub body: Vec<Part>,
    /// The parts of each wheel, with its hub as their origin, in the order of [`CarSpec::mount`].
    pub wheels: [Vec<Part>; 4],
    /// Radians by which each wheel's axle leans, about +Z.
    pub cambers: [f32; 4],
    /// Its callipers, and any wheels that are not at a corner.
    pub fittings: Vec<Fitting>,
    /// The height, in metres, of the front quarter of the body.
    pub nose: f32,
    /// What was wrong with the model, but did not stop it loading.
    pub warnings: Vec<String>,
    /// Those warnings, and whatever slighter thing was left out.
    pub notes: Vec<String>,
}

impl CarModel {
    /// Its meshes, for [`switchback_cinema::Drive::to_model`].
    pub fn parts(&self) -> CarParts<'_> {
        let mut parts = CarParts::new(&self.body, &self.wheels);
        (parts.cambers, parts.fittings) = (self.cambers, &self.fittings);
        parts
    }

    /// The colour of its material named `paint`, which a race replaces with its driver's.
    pub fn paint(&self) -> Option<Color> {
        self.groups()
            .flatten()
            .find(|part| part.material.name == "paint")
            .map(|part| part.material.color)
    }

    /// What it costs to draw in a film, where the parts of the body or of a wheel that share a
    /// material are one draw.
    pub fn cost(&self) -> Cost {
        let materials = |parts: &Vec<Part>| {
            let mut known = Vec::new();
            for Part { material, .. } in parts {
                known.extend((!known.contains(&material)).then_some(material));
            }
            known.len()
        };
        let mut cost = Cost::of(self.groups().flatten());
        cost.draws = self.groups().map(materials).sum();
        cost
    }

    fn groups(&self) -> impl Iterator<Item = &Vec<Part>> {
        let fittings = self.fittings.iter().map(|fitting| &fitting.parts);
        [&self.body].into_iter().chain(&self.wheels).chain(fittings)
    }

    pub(crate) fn new(model: &Model, spec: &CarSpec) -> Self {
        let fit = spec.model();
        let turn = Quat::from_rotation_y(fit.turn.to_radians());
        let to_car =
            Mat4::from_scale_rotation_translation(Vec3::splat(fit.scale), turn, fit.offset.into());
        let mut islands = anatomy::islands(model, to_car);
        anatomy::take_ground(&mut islands);
        let wheels = Wheels::find(&islands);
        let tyres = wheels.as_ref().map_or(&[][..], |wheels| &wheels.tyres);

        let losses = model
            .omissions
            .iter()
            .filter(|omission| !omission.is_harmless);
        let mut car = Self {
            warnings: model
                .warnings
                .iter()
                .cloned()
                .chain(losses.map(ToString::to_string))
                .collect(),
            notes: model.notes().collect(),
            ..Self::default()
        };
        let mut held = vec![Vec::new(); tyres.len()];
        for island in &islands {
            match tyres.iter().position(|tyre| tyre.holds(island)) {
                Some(tyre) => held[tyre].push(island),
                None => car.body.extend_from_slice(&island.parts),
            }
        }
        if let Some(wheels) = &wheels {
            for (index, held) in held.iter().enumerate() {
                car.add_wheel(wheels, index, held, spec);
            }
        }
        let vertices = car
            .body
            .iter()
            .flat_map(|part| &part.mesh.vertices)
            .map(|vertex| vertex.position);
        car.nose = vertices
            .filter(|vertex| vertex.z > 0.25 * spec.body().size[2])
            .fold(0.0, |most, vertex| vertex.y.max(most));
        car
    }

    /// Adds one of the model's tyres, with the islands that it holds.
    fn add_wheel(&mut self, wheels: &Wheels, index: usize, held: &[&Island], spec: &CarSpec) {
        let tyre = &wheels.tyres[index];
        let corners: Vec<usize> = (0..4)
            .filter(|&corner| wheels.corners[corner] == index)
            .collect();
        let mut fitting = Fitting::default();
        fitting.camber = tyre.camber;
        (fitting.across, fitting.behind) = match corners[..] {
            [corner] => ((corner % 2) as f32, (corner / 2) as f32),
            [left, _] => (0.5, (left / 2) as f32),
            _ => {
                let [front, rear] = [0, 2].map(|corner| wheels.corner(corner).hub.z);
                let behind = (front - tyre.hub.z) / (front - rear);
                let half = spec.mount(0).x + (spec.mount(2).x - spec.mount(0).x) * behind;
                (0.5 - 0.5 * tyre.hub.x / half, behind)
            }
        };
        // Each wheel is drawn at the size that the car's file gives it, or the nearest one.
        let ([front, rear], nearest) = (spec.axles().map(|axle| axle.radius), fitting.nearest());
        let (own, relative) = (
            [front, rear][nearest / 2],
            tyre.radius() / wheels.corner(nearest).radius(),
        );
        let scale = own * relative / tyre.radius();
        fitting.lift = own * relative - (front + (rear - front) * fitting.behind);

        let to_hub = Mat4::from_scale(Vec3::new(1.0, scale, scale)) * tyre.to_hub;
        let is_with = |other: &&Tyre| other.island.lineage[0] == tyre.island.lineage[0];
        let is_alone = wheels.tyres.iter().filter(is_with).count() == 1;
        let (mut calliper, mut wheel) = (fitting.clone(), fitting);
        for island in held {
            let owner = if tyre.is_calliper(island, held, is_alone) {
                &mut calliper
            } else {
                &mut wheel
            };
            owner.parts.extend(island.transformed(to_hub).parts);
        }
        if let [corner] = corners[..] {
            (self.wheels[corner], self.cambers[corner]) = (wheel.parts, tyre.camber);
        } else {
            wheel.spin = if (relative - 1.0).abs() < 0.005 {
                1.0
            } else {
                relative.recip()
            };
            self.fittings.push(wheel);
        }
        self.fittings
            .extend((!calliper.parts.is_empty()).then_some(calliper));
    }
}
