//! Fits a car's numbers to a model, so that it drives well at once.

use super::Value;
use super::car_edit::Draft;
use super::facing::{facing, named_turn};
use crate::assets::anatomy::{self, Bounds, Island, Wheels};
use crate::assets::models::read_model;
use crate::{CarFile, ContentError, Files};
use std::path::Path;
use switchback_model::Model;
use switchback_model::glam::{Mat4, Vec3};

/// The width and length, in metres, whose area a model in other units is scaled to cover.
const USUAL: (f32, f32) = (1.95, 4.0);

/// A model's shape in its own units, once it is turned to face +Z.
struct Survey {
    /// The degrees about Y that make the model face +Z.
    turn: f32,
    bounds: Bounds,
    /// The hub of the front left and the rear left wheel, and their radii.
    wheels: [(Vec3, f32); 2],
    /// The x coordinate that is midway between the left and the right wheels.
    middle: f32,
}

impl CarFile {
    /// This car in another model's body, with its size, wheels and steering changed to suit.
    /// Also returns whatever had to be guessed or left out.
    pub fn fitted_to(
        &self,
        files: &dyn Files,
        path: &Path,
    ) -> Result<(Self, Vec<String>), ContentError> {
        let model = read_model(files, path)?;
        let mut warnings: Vec<String> = model.notes().collect();
        if !model.clips.is_empty() {
            warnings.push("left out its animations, since the game moves the wheels itself".into());
        }
        let flat = || {
            ContentError::file(
                path,
                "the model has no solid shape; export it with its meshes",
            )
        };
        let survey = survey(&model, &mut warnings).ok_or_else(flat)?;

        let mut draft = Draft::of(self);
        draft.set_about("");
        draft.set_model(path, self.path().unwrap_or(Path::new("car.toml")));
        self.fit(&mut draft, &survey);
        let unlike = |error| {
            ContentError::file(path, format!("the model is not shaped like a car: {error}"))
        };
        Ok((self.edited(&draft.text()).map_err(unlike)?, warnings))
    }

    fn fit(&self, draft: &mut Draft, survey: &Survey) {
        let list =
            |vector: Vec3| Value::List(((vector * 1000.0).round() / 1000.0).to_array().to_vec());
        let size = survey.bounds.1 - survey.bounds.0;
        let in_metres = (1.3..2.8).contains(&size.x) && (3.0..7.0).contains(&size.z);
        let scale = if in_metres {
            1.0
        } else {
            (USUAL.0 * USUAL.1 / (size.x * size.z)).sqrt()
        };
        let [(front, front_radius), (rear, rear_radius)] = survey.wheels;
        let ground = (front.y - front_radius).min(rear.y - rear_radius);
        let origin = Vec3::new(survey.middle, ground, (front.z + rear.z) / 2.0);

        draft.set("model", "scale", &Value::Number(scale));
        draft.set("model", "turn", &Value::Number(survey.turn));
        draft.set("model", "offset", &list(-origin * scale));
        let size = (size.with_y(survey.bounds.1.y - ground) * scale)
            .clamp(Vec3::new(0.6, 0.5, 1.0), Vec3::new(3.5, 4.5, 12.0));
        draft.set("body", "size", &list(size));

        let spec = self.spec();
        for ((table, axle), (hub, radius)) in ["front", "rear"]
            .into_iter()
            .zip(spec.axles())
            .zip(survey.wheels)
        {
            let (hub, radius) = ((hub - origin) * scale, (radius * scale).clamp(0.1, 1.5));
            draft.set(table, "radius", &Value::Number(radius));
            draft.set(
                table,
                "position",
                &list(hub.with_y(radius + axle.ride_length())),
            );
        }

        // Keeping these in proportion keeps the car as far from rolling over, and as willing to
        // turn, as the one that it is made from.
        let wider = (front.x.min(rear.x) - origin.x) * scale / (spec.track_width() / 2.0);
        let longer = (front.z - rear.z) * scale / spec.wheelbase();
        let [_, height, ahead] = spec.body().centre_of_mass;
        draft.set(
            "body",
            "centre_of_mass",
            &list(Vec3::new(
                0.0,
                (height * wider).min(0.6 * size.y),
                ahead * longer,
            )),
        );
        let lock = spec.steering().lock.points().iter();
        let lock = lock.map(|&[speed, degrees]| {
            [
                speed,
                ((degrees * (0.25 + 0.75 * longer) * 10.0).round() / 10.0).clamp(0.5, 45.0),
            ]
        });
        draft.set("steering", "lock", &Value::Curve(lock.collect()));
    }
}

fn survey(model: &Model, warnings: &mut Vec<String>) -> Option<Survey> {
    let mut islands = anatomy::islands(model, Mat4::IDENTITY);
    if anatomy::take_ground(&mut islands) {
        warnings.push("left out the plane that the car stands on".into());
    }
    let turned = |degrees: f32| -> Vec<Island> {
        let turn = Mat4::from_rotation_y(degrees.to_radians());
        islands
            .iter()
            .map(|island| island.transformed(turn))
            .collect()
    };
    let bounds =
        |islands: &[Island]| anatomy::enclosing(islands.iter().map(|island| island.bounds));
    let (least, greatest) = bounds(&islands)?;
    let size = greatest - least;
    if !size.is_finite() || size.min_element() <= 1e-3 * size.max_element() {
        return None;
    }

    let mut turns = vec![0.0, -90.0];
    turns.rotate_left(usize::from(size.z < size.x));
    turns.extend(named_turn(&islands));
    // Where wheels are found, their line gives the last few degrees.
    let straightened = |&turn: &f32| {
        let islands = turned(turn);
        let wheels = Wheels::find(&islands)?;
        let [a, b, c, d] = [0, 1, 2, 3].map(|corner| wheels.corner(corner).hub);
        let along = a + b - c - d;
        let askew = libm::atan2f(along.x, along.z).to_degrees();
        Some(if askew.abs() < 2.0 {
            turn
        } else {
            turn - (askew * 10.0).round() / 10.0
        })
    };
    let mut turn = turns.iter().find_map(straightened).unwrap_or(turns[0]);
    let facing = {
        let islands = turned(turn);
        facing(&islands, Wheels::find(&islands).as_ref())
    };
    if facing.is_backwards {
        turn += 180.0;
    }
    if let Some(grounds) = facing.grounds {
        let front = ["+Z", "-X", "-Z", "+X"][((turn / 90.0).round() as i32).rem_euclid(4) as usize];
        warnings.push(format!(
            "no wheel was found that is named front or rear, so the front is a guess: the model is taken to face {front}, {grounds}; \
             if it drives backwards, name a wheel's node `front` or `rear`"
        ));
    }

    let islands = turned(turn);
    let (least, greatest) = bounds(&islands)?;
    let (middle, wheels) = match Wheels::find(&islands) {
        Some(wheels) => {
            let hubs = [0, 1, 2, 3].map(|corner| wheels.corner(corner).hub);
            // A three-wheeler is driven as if its single wheel were a pair as wide as the others.
            let outermost = hubs[0].x.max(hubs[2].x);
            let wheel = |left: usize| match wheels.corners[left] == wheels.corners[left + 1] {
                true => (hubs[left].with_x(outermost), wheels.corner(left).radius()),
                false => (hubs[left], wheels.corner(left).radius()),
            };
            (
                hubs.iter().map(|hub| hub.x).sum::<f32>() / 4.0,
                [wheel(0), wheel(2)],
            )
        }
        None => {
            warnings.push("separate wheels were not found, so their places are guessed, and none will be seen to turn".into());
            let (centre, size) = (least.midpoint(greatest), greatest - least);
            if size.y > size.x.max(size.z) {
                warnings.push(
                    "the model is taller than it is long; if it stands on end, export it with Y up"
                        .into(),
                );
            }
            let radius = 0.09 * size.z;
            let hub = |end: f32| {
                (centre + size * Vec3::new(0.42, 0.0, 0.31 * end)).with_y(least.y + radius)
            };
            (centre.x, [(hub(1.0), radius), (hub(-1.0), radius)])
        }
    };
    Some(Survey {
        turn,
        bounds: (least, greatest),
        wheels,
        middle,
    })
}

/// Whether a model stands on wheels, as a car does.
pub(super) fn has_wheels(model: &Model) -> bool {
    [0.0, std::f32::consts::FRAC_PI_2].into_iter().any(|turn| {
        let mut islands = anatomy::islands(model, Mat4::from_rotation_y(turn));
        anatomy::take_ground(&mut islands);
        Wheels::find(&islands).is_some()
    })
}
