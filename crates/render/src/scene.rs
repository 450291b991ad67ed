use crate::Shape;
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3};
use switchback_model::Color;

/// Everything in a frame.
#[non_exhaustive]
pub struct Scene<'a> {
    /// The sky, and the light that it gives.
    pub sky: Sky,
    /// Solid things, in any order. Those that share a shape become one draw call, skinned or not.
    pub draws: Vec<Draw<'a>>,
    /// See-through triangles, three corners each, drawn last and in order.
    pub veils: &'a [Veil],
}

impl<'a> Scene<'a> {
    /// Some solid things and some see-through ones, under a sky.
    pub fn new(sky: Sky, draws: Vec<Draw<'a>>, veils: &'a [Veil]) -> Self {
        Self { sky, draws, veils }
    }
}

/// The sky, the sun and the fog.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sky {
    /// Straight up.
    pub zenith: Color,
    /// At the horizon. The fog has this colour too, so the two meet.
    pub horizon: Color,
    /// The direction of the sun.
    pub to_sun: Vec3,
    /// The sun's light.
    pub sunlight: Color,
    /// The light in the shade, from above.
    pub skylight: Color,
    /// The light in the shade, from below.
    pub groundlight: Color,
    /// Metres at which the fog hides everything. Nothing further is drawn.
    pub fog_distance: f32,
}

impl Sky {
    /// The same with another [`Sky::fog_distance`].
    pub fn with_fog_distance(self, fog_distance: f32) -> Self {
        Self {
            fog_distance,
            ..self
        }
    }
}

impl Default for Sky {
    /// A clear afternoon.
    fn default() -> Self {
        Self {
            zenith: Color::hex(0x2f7fe8),
            horizon: Color::hex(0xcfe8ff),
            to_sun: Vec3::new(0.6, 0.6, -0.5),
            sunlight: Color::hex(0xd8ccb0),
            skylight: Color::hex(0xa0b0d0),
            groundlight: Color::hex(0x787868),
            fog_distance: 1000.0,
        }
    }
}

/// One copy of a shape.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Draw<'a> {
    /// What.
    pub shape: &'a Shape,
    /// Where. It may move, turn and scale evenly.
    pub transform: Mat4,
    /// The colour of its [`crate::Finish::painted`] parts.
    pub paint: Color,
    /// How brightly its [`crate::Finish::lamp`] parts shine, from 0 to 1.
    pub lamps: f32,
    /// Whether it casts a shadow.
    pub shadow: bool,
    /// Whether fog hides it. A backdrop, painted with its own haze, turns this off.
    pub fog: bool,
    /// Under 1 it is see-through, and drawn with no texture.
    pub opacity: f32,
    /// For a shape whose meshes have weights: what [`switchback_model::Skin::matrices`] gives.
    pub joints: &'a [Mat4],
}

impl<'a> Draw<'a> {
    /// A copy that casts a shadow and fades into the fog.
    pub fn new(shape: &'a Shape, transform: Mat4) -> Self {
        Self {
            shape,
            transform,
            paint: Color::WHITE,
            lamps: 0.0,
            shadow: true,
            fog: true,
            opacity: 1.0,
            joints: &[],
        }
    }
}

/// A corner of an unlit, see-through triangle: smoke, a spark, a skid mark.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Veil {
    position: [f32; 3],
    color: [u8; 4],
}

impl Veil {
    /// `color` is 8-bit sRGB, and `opacity` runs from 0 to 1.
    pub fn new(position: Vec3, [red, green, blue]: [u8; 3], opacity: f32) -> Self {
        Self {
            position: position.to_array(),
            color: [red, green, blue, (opacity * 255.0) as u8],
        }
    }
}
