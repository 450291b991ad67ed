use glam::camera::rh::{proj::directx, view};
use glam::{Mat4, Vec3, Vec4};

/// Metres to the near clipping plane.
const NEAR: f32 = 0.3;
/// Metres to the far clipping plane.
const FAR: f32 = 2600.0;
/// For each cascade of shadows, the metres from the middle of its map to the edge.
pub(crate) const SHADOW_RADII: [f32; 2] = [52.0, 230.0];
/// Metres that a cascade reaches towards the sun and away from it, beyond its radius.
const SHADOW_DEPTH: f32 = 170.0;

/// Where a view is seen from.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Camera {
    /// The camera's position, in metres.
    pub eye: Vec3,
    /// The direction of the middle of the picture.
    pub forward: Vec3,
    /// Roughly the direction of the top of the picture.
    pub up: Vec3,
    /// The vertical field of view, in radians.
    pub field_of_view: f32,
    /// Multiplies the distances to the nearest and the furthest thing that is drawn, and the size
    /// of the patch that has shadows. 1 suits an eye a few metres from what it looks at.
    pub range: f32,
}

impl Camera {
    /// An upright camera with a range of 1.
    pub fn new(eye: Vec3, forward: Vec3, field_of_view: f32) -> Self {
        Self {
            eye,
            forward,
            up: Vec3::Y,
            field_of_view,
            range: 1.0,
        }
    }

    /// This camera with another [`Camera::up`].
    pub fn with_up(self, up: Vec3) -> Self {
        Self { up, ..self }
    }

    /// This camera with another [`Camera::range`].
    pub fn with_range(self, range: f32) -> Self {
        Self { range, ..self }
    }

    /// The matrix from the world to clip space, for a picture that is `aspect` times as wide as it
    /// is high.
    pub fn view_projection(&self, aspect: f32) -> Mat4 {
        directx::perspective(
            self.field_of_view,
            aspect,
            NEAR * self.range,
            FAR * self.range,
        ) * view::look_to_mat4(self.eye, self.forward.normalize(), self.up)
    }

    /// From the world to a shadow map of some radius, which covers the ground in front of the camera. It moves
    /// by whole texels, so that shadows' edges hold still.
    pub(crate) fn shadow_projection(&self, to_sun: Vec3, radius: f32, texels: u32) -> Mat4 {
        let (side, depth) = (radius * self.range, (radius + SHADOW_DEPTH) * self.range);
        let turn = view::look_to_mat4(Vec3::ZERO, -to_sun, Vec3::Y);
        let middle = turn.transform_point3(self.eye + self.forward * 0.6 * side);
        let texel = 2.0 * side / texels as f32;
        let middle = (middle / texel).round() * texel;
        directx::orthographic(-side, side, -side, side, -depth, depth)
            * Mat4::from_translation(-middle)
            * turn
    }
}

/// The space that a projection sees.
pub(crate) struct Frustum([Vec4; 6]);

impl Frustum {
    pub fn new(projection: Mat4) -> Self {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| projection.row(row));
        Self([w + x, w - x, w + y, w - y, z, w - z].map(|plane| plane / plane.truncate().length()))
    }

    /// Whether a box, given by its centre and half its size, may be in view.
    pub fn sees(&self, centre: Vec3, half: Vec3) -> bool {
        self.0
            .iter()
            .all(|plane| plane.dot(centre.extend(1.0)) > -plane.truncate().abs().dot(half))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_out_of_view_is_culled() {
        let camera = Camera {
            eye: Vec3::ZERO,
            forward: Vec3::Z,
            up: Vec3::Y,
            field_of_view: 90f32.to_radians(),
            range: 1.0,
        };
        let frustum = Frustum::new(camera.view_projection(1.0));
        let sees = |x: f32, z: f32| frustum.sees(Vec3::new(x, 0.0, z), Vec3::ONE);
        assert!(sees(0.0, 10.0) && sees(11.5, 10.0) && sees(0.0, 0.0));
        assert!(!sees(12.5, 10.0) && !sees(0.0, -2.0) && !sees(0.0, FAR + 20.0));
    }
}
