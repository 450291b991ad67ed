//! A car's model, split into a body and four wheels that move.

use glam::{Mat4, Quat};
use switchback_content::CarModel;
use switchback_model::{Color, Part};
use switchback_render::{Draw, Finish, Renderer, Shape};
use switchback_sim::{CarSpec, CarState, Vehicle};

pub struct CarShape {
    body: Shape,
    wheels: [Shape; 4],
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
        Self {
            body: upload(&model.body),
            wheels: model.wheels.each_ref().map(|wheel| upload(wheel)),
        }
    }

    pub fn draws<'a>(
        &'a self,
        spec: &CarSpec,
        vehicle: &Vehicle,
        place: Mat4,
        paint: Color,
    ) -> [Draw<'a>; 5] {
        let [a, b, c, d] = [0, 1, 2, 3].map(|index| {
            let wheel = &vehicle.wheels()[index];
            let turn = Quat::from_rotation_y(wheel.steer) * Quat::from_rotation_x(wheel.roll);
            place * Mat4::from_rotation_translation(turn, wheel.hub(spec, index))
        });
        self.placed(
            [place, a, b, c, d],
            paint,
            matches!(vehicle.state(), CarState::Braking | CarState::Idle),
        )
    }

    /// Given the transforms of the body and of each wheel.
    pub fn placed(&self, transforms: [Mat4; 5], paint: Color, is_braking: bool) -> [Draw<'_>; 5] {
        std::array::from_fn(|index| {
            let mut draw = Draw::new(
                index
                    .checked_sub(1)
                    .map_or(&self.body, |wheel| &self.wheels[wheel]),
                transforms[index],
            );
            (draw.paint, draw.lamps) = (paint, is_braking.into());
            draw
        })
    }
}
