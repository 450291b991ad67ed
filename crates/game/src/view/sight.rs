//! Keeps the line from a camera to its car clear: whatever comes between them fades.

use glam::{Mat4, Vec3};

/// The opacity of something that is right in the way.
const FADED: f32 = 0.28;
/// Metres from the line of sight within which a thing is fully faded, and beyond which it is solid.
const MARGINS: [f32; 2] = [0.35, 1.0];
/// Metres from the car beyond which a camera is filming the race, and rivals may pass in front.
const CLOSE: f32 = 16.0;
/// The heights above the road, in metres, between which a rising camera has the canopy fade away.
const CANOPY: [f32; 2] = [6.0, 8.0];

/// The line from a camera to the car that it follows.
#[derive(Clone, Copy)]
pub struct Sight {
    pub eye: Vec3,
    /// The point under the middle of the car.
    pub car: Vec3,
    /// The normal of the road that the car is on.
    pub up: Vec3,
}

impl Sight {
    /// The opacity of a box, given by its corners and its transform. It falls to 0 as the eye goes in.
    pub fn opacity(&self, (least, most): (Vec3, Vec3), transform: Mat4) -> f32 {
        let (to_box, length) = (transform.inverse(), self.eye.distance(self.car));
        let away = |point: Vec3| {
            let local = to_box.transform_point3(point);
            local.distance(local.clamp(least, most))
        };
        // The last metres are inside the car, so what is near them is beside it or ahead.
        let clear = (1.0 - 2.2 / length).max(0.0);
        let steps = (2.0 * length).clamp(1.0, 60.0) as u8;
        let nearest = (0..=steps)
            .map(|step| {
                away(
                    self.eye
                        .lerp(self.car, clear * f32::from(step) / f32::from(steps)),
                )
            })
            .fold(f32::MAX, f32::min);
        let solid = ((nearest - MARGINS[0]) / (MARGINS[1] - MARGINS[0])).clamp(0.0, 1.0);
        if solid == 1.0 {
            1.0
        } else {
            (FADED + (1.0 - FADED) * solid) * (away(self.eye) - 0.4).clamp(0.0, 1.0)
        }
    }

    /// The opacity of a rival of some width, height and length.
    pub fn rival_opacity(&self, size: [f32; 3], transform: Mat4) -> f32 {
        let half = Vec3::from(size) / 2.0;
        let distance = self.eye.distance(self.car);
        let from_eye = self.eye.distance(transform.w_axis.truncate());
        match (3.0..CLOSE).contains(&distance) || distance >= CLOSE && from_eye < 5.0 {
            // A model's roof is often well above the box that it collides with.
            true => self.opacity((-half.with_y(0.0), half.with_y(size[1] + 0.35)), transform),
            false => 1.0,
        }
    }

    /// The opacity of the boughs and the arches over the road. They stay in a view of the whole place.
    pub fn canopy_opacity(&self) -> f32 {
        let (height, distance) = (
            (self.eye - self.car).dot(self.up),
            self.eye.distance(self.car),
        );
        ((CANOPY[1] - height) / (CANOPY[1] - CANOPY[0]))
            .max((distance - 90.0) / 10.0)
            .clamp(0.0, 1.0)
    }
}
