//! The colours and the light of a place, at each time of day and in each weather.

use super::backdrop::Skyline;
use super::landform::Landform;
use switchback_model::Color;
use switchback_model::glam::Vec3;
use switchback_track::{Palette, PropKind, Theme as Kind, TimeOfDay, Weather};

/// The light that a theme is seen in.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lighting {
    /// The colour of the sky straight up.
    pub zenith: Color,
    /// The colour of the sky at the horizon, and of the fog.
    pub horizon: Color,
    /// The light that is added to the horizon on the side of the sun.
    pub glow: Color,
    /// The direction of the sun.
    pub to_sun: Vec3,
    /// The sun's light.
    pub sunlight: Color,
    /// The light in the shade, from above.
    pub skylight: Color,
    /// The light in the shade, from below.
    pub groundlight: Color,
    /// Metres at which the fog hides everything.
    pub fog_distance: f32,
}

/// The few colours that a whole scene is made from.
#[non_exhaustive]
pub struct Theme {
    /// Which theme it is.
    pub kind: Kind,
    /// Its light.
    pub sky: Lighting,
    /// How much its lamps are needed, from 0 on a clear day to 1 at night.
    pub darkness: f32,
    /// Whether its road shines with rain.
    pub is_wet: bool,
    /// The colours of its road.
    pub road: Palette,
    /// The colours of lush grass and of dry grass.
    pub grass: [Color; 2],
    /// The colours of its fields, if its land is a patchwork.
    pub(super) crops: Vec<Color>,
    pub(super) sand: Color,
    pub(super) rock: Color,
    /// The colour of deep water.
    pub water: Color,
    /// What multiplies a colour in the deepest baked shade.
    pub(super) shade: Color,
    /// The colours of the far mountains, and of the tops of the highest.
    pub peaks: [Color; 2],
    pub(super) cloud: Color,
    pub(super) landform: Landform,
    pub(super) skyline: Skyline,
    /// What is put up beside a road whose maker has placed no landmark.
    pub landmarks: &'static [PropKind],
    /// The density of the woods. The chance of a tree is this times a noise that runs from 0 to 1.
    pub(super) growth: f32,
    pub(super) wood: Color,
    pub(super) needles: Color,
    pub(super) leaves: [Color; 3],
    /// The bright colours of flags, roofs, balloons and signs.
    pub accents: [Color; 6],
}

pub(super) const fn light(red: f32, green: f32, blue: f32) -> Color {
    Color(Vec3::new(red, green, blue))
}

impl Theme {
    /// Whether its lamps and its windows are lit.
    pub fn is_dark(&self) -> bool {
        self.darkness > 0.0
    }

    /// Whether its land lies in the sea.
    pub fn has_sea(&self) -> bool {
        self.landform == Landform::Shore
    }

    /// This theme at a time of day.
    pub fn at(self, time: TimeOfDay) -> Self {
        let (sky, peaks, cloud, darkness) = match time {
            TimeOfDay::Dusk => return self.at_dusk(),
            TimeOfDay::Night => (
                Lighting {
                    zenith: Color::hex(0x070c38),
                    horizon: Color::hex(0x24469a),
                    glow: light(0.04, 0.1, 0.14),
                    to_sun: Vec3::new(0.8, 0.36, -0.48),
                    sunlight: light(0.16, 0.28, 0.52),
                    skylight: light(0.12, 0.19, 0.48),
                    groundlight: light(0.14, 0.16, 0.34),
                    fog_distance: 1000.0,
                },
                [0x111c4a, 0x6f86c8],
                0x35487f,
                1.0,
            ),
            TimeOfDay::Dawn => (
                Lighting {
                    zenith: Color::hex(0x5fa8e0),
                    horizon: Color::hex(0xd2e6d4),
                    glow: light(0.7, 0.2, -0.2),
                    to_sun: Vec3::new(0.66, 0.5, -0.56),
                    sunlight: light(1.1, 0.8, 0.36),
                    skylight: light(0.5, 0.66, 0.76),
                    groundlight: light(0.72, 0.68, 0.52),
                    fog_distance: 760.0,
                },
                [0x6f8fb8, 0xffe6dc],
                0xffe2d6,
                0.0,
            ),
            _ => return self,
        };
        Self {
            sky,
            darkness,
            peaks: peaks.map(Color::hex),
            cloud: Color::hex(cloud),
            ..self
        }
    }

    /// This theme under an overcast sky, and any snow.
    pub fn under(mut self, weather: Weather) -> Self {
        if weather == Weather::Clear {
            return self;
        }
        self.is_wet = weather == Weather::Rain;
        // Cloud is blue, never grey.
        let tint = if self.is_wet {
            Vec3::new(0.26, 0.62, 0.9)
        } else {
            Vec3::new(0.86, 1.0, 1.25)
        };
        let overcast = |color: Color| {
            color
                .mix(Color(tint * color.0.element_sum() / 3.0), 0.85)
                .shade(1.0)
        };
        self.sky.horizon = overcast(self.sky.horizon);
        self.sky.zenith = overcast(self.sky.zenith).shade(if self.is_wet { 0.45 } else { 1.0 });
        self.sky.sunlight = self
            .sky
            .sunlight
            .shade(if self.is_wet { 0.55 } else { 0.8 });
        self.sky.fog_distance *= 0.8;
        self.cloud = overcast(self.cloud).shade(if self.is_wet { 0.4 } else { 1.0 });
        if self.is_wet {
            self.darkness = self.darkness.max(0.35);
        } else {
            let snowy = |color: Color, depth: f32| color.mix(Color::hex(0xf4f8ff), depth);
            self.grass = [snowy(self.grass[0], 0.88), snowy(self.grass[1], 0.97)];
            (self.sand, self.road.grass) = (snowy(self.sand, 0.8), snowy(self.road.grass, 0.95));
            self.leaves = self.leaves.map(|leaves| snowy(leaves, 0.55));
            self.crops.clear();
        }
        self
    }

    /// This theme under a setting sun.
    pub fn at_dusk(self) -> Self {
        let sky = Lighting {
            zenith: Color::hex(0x34329a),
            horizon: Color::hex(0xf0909a),
            glow: light(0.45, 0.36, -0.22),
            to_sun: Vec3::new(0.82, 0.25, 0.5),
            sunlight: light(1.15, 0.62, 0.24),
            skylight: light(0.46, 0.42, 0.74),
            groundlight: light(0.6, 0.38, 0.48),
            fog_distance: 1100.0,
        };
        Self {
            sky,
            darkness: 0.4,
            peaks: [0x4a3585, 0xffb9b0].map(Color::hex),
            cloud: Color::hex(0xffa898),
            ..self
        }
    }
}
