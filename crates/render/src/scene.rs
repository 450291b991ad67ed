use crate::Shape;
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec2, Vec3};
use switchback_model::Color;

/// Everything in a frame.
#[non_exhaustive]
pub struct Scene<'a> {
    /// The sky, and the light that it gives.
    pub sky: Sky,
    /// Solid things, in any order. Those that share a shape become one draw call, skinned or not.
    pub draws: Vec<Draw<'a>>,
    /// Transparent triangles, three vertices each, drawn last and in order.
    pub transparent: &'a [TransparentVertex],
    /// The seconds by which the wind and the waves have moved. They repeat every [`Scene::PERIOD`].
    pub time: f64,
    /// A beam of light, such as a car's headlights.
    pub spotlight: Option<Spotlight>,
}

/// A wide cone of light, which fades out over about 70 m and casts no shadow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spotlight {
    /// The apex of the cone, in metres.
    pub position: Vec3,
    /// The direction of its axis.
    pub direction: Vec3,
    /// The light on its axis, close to the apex.
    pub light: Color,
}

impl<'a> Scene<'a> {
    /// Seconds after which the wind and the waves repeat.
    pub const PERIOD: f64 = 100.0;

    /// Some solid things and some see-through ones, under a sky.
    pub fn new(sky: Sky, draws: Vec<Draw<'a>>, transparent: &'a [TransparentVertex]) -> Self {
        Self {
            sky,
            draws,
            transparent,
            time: 0.0,
            spotlight: None,
        }
    }
}

/// The sky, the sun and the fog.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sky {
    /// The colour of the sky straight up.
    pub zenith: Color,
    /// The colour of the sky at the horizon. The fog has this colour too, so the two meet.
    pub horizon: Color,
    /// The light that is added to the horizon and the fog on the side of the sun.
    pub glow: Color,
    /// How strongly things that give their own light bloom, from 0 to 1, with [`crate::Shading::Smooth`].
    pub bloom: f32,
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
    /// This sky with another [`Sky::fog_distance`].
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
            glow: Color::BLACK,
            bloom: 0.0,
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
    /// The shape to draw.
    pub shape: &'a Shape,
    /// The transform from the shape's space to the world's. It may move, turn and scale evenly.
    pub transform: Mat4,
    /// The colour of its [`crate::Finish::painted`] parts.
    pub paint: Color,
    /// How brightly its [`crate::Finish::lamp`] parts shine, from 0 to 1.
    pub lamps: f32,
    /// Whether the copy casts a shadow.
    pub shadow: bool,
    /// Whether fog hides the copy. A backdrop, painted with its own haze, turns this off.
    pub fog: bool,
    /// The opacity. Under 1 the copy is translucent, and is drawn with no texture.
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

/// A vertex of an unlit, transparent triangle, such as smoke, a spark or a skid mark.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct TransparentVertex {
    position: [f32; 3],
    color: [u8; 4],
    /// Its place on the unit disc over which it fades, and then whether it adds light.
    shape: [i8; 4],
}

impl TransparentVertex {
    /// A vertex whose `color` is 8-bit sRGB, and whose `opacity` runs from 0 to 1.
    pub fn new(position: Vec3, [red, green, blue]: [u8; 3], opacity: f32) -> Self {
        Self {
            position: position.to_array(),
            color: [red, green, blue, (opacity * 255.0) as u8],
            shape: [0; 4],
        }
    }

    /// This vertex at a place on a soft disc, which is solid at the origin and clear at a radius of 1.
    pub fn on_disc(mut self, place: Vec2) -> Self {
        [self.shape[0], self.shape[1]] = place.to_array().map(|along| (along * 127.0) as i8);
        self
    }

    /// This vertex adding its light to what is behind, as a flame does, rather than covering it.
    pub fn additive(mut self) -> Self {
        self.shape[2] = i8::MAX;
        self
    }
}
