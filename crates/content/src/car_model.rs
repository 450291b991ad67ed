//! A car's model, taken apart into a body and four wheels.

use switchback_model::glam::{Mat4, Quat, Vec3};
use switchback_model::{Model, Part};
use switchback_sim::CarSpec;

/// A car's meshes, ready to draw.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CarModel {
    /// In the car's space.
    pub body: Vec<Part>,
    /// Each about its own hub, in the order of [`CarSpec::mount`].
    pub wheels: [Vec<Part>; 4],
    /// What was wrong with the model, but did not stop it loading.
    pub warnings: Vec<String>,
}

impl CarModel {
    pub(crate) fn new(model: &Model, spec: &CarSpec) -> Self {
        let fit = spec.model();
        let turn = Quat::from_rotation_y(fit.turn.to_radians());
        let to_car =
            Mat4::from_scale_rotation_translation(Vec3::splat(fit.scale), turn, fit.offset.into());
        let mut car = Self {
            warnings: model.warnings.clone(),
            ..Self::default()
        };
        for (node, place) in model.nodes.iter().zip(model.world_transforms()) {
            let place = to_car * place;
            let hub = place.w_axis.truncate();
            let nearest = (0..4).min_by(|&a, &b| {
                spec.mount(a)
                    .distance(hub)
                    .total_cmp(&spec.mount(b).distance(hub))
            });
            let (parts, place) = match nearest.filter(|_| node.name.starts_with("wheel")) {
                Some(wheel) => (&mut car.wheels[wheel], Mat4::from_translation(-hub) * place),
                None => (&mut car.body, place),
            };
            parts.extend(node.parts.iter().map(|part| Part {
                mesh: part.mesh.transformed(place),
                material: part.material.clone(),
            }));
        }
        car
    }
}
