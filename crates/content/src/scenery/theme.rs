//! The colours and the light of each theme.

use switchback_model::Color;
use switchback_model::glam::Vec3;
use switchback_track::{Palette, Theme as Kind, TimeOfDay, Weather};

/// The light that a theme is seen in.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lighting {
    /// The colour of the sky straight up.
    pub zenith: Color,
    /// The colour of the sky at the horizon, and of the fog.
    pub horizon: Color,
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
    /// The colours of its road.
    pub road: Palette,
    /// The colours of lush grass and of dry grass.
    pub grass: [Color; 2],
    pub(super) sand: Color,
    pub(super) rock: Color,
    pub(super) water: Color,
    /// The colours of the far mountains, and of the tops of the highest.
    pub peaks: [Color; 2],
    pub(super) cloud: Color,
    /// The density of the woods. The chance of a tree is this times a noise that runs from 0 to 1.
    pub(super) growth: f32,
    pub(super) wood: Color,
    pub(super) needles: Color,
    pub(super) leaves: [Color; 4],
    /// The bright colours of flags, roofs, balloons and signs.
    pub accents: [Color; 6],
}

impl Theme {
    /// The theme of a kind, by day.
    pub fn of(kind: Kind) -> Self {
        let mut theme = match kind {
            Kind::Desert => Self::desert(),
            Kind::Coast => Self::coast(),
            Kind::Neon => Self::neon(),
            _ => Self::alpine(),
        };
        (theme.road.rock, theme.road.stone) =
            (theme.rock, theme.rock.mix(theme.road.concrete, 0.55));
        theme
    }

    /// This theme at a time of day.
    pub fn at(self, time: TimeOfDay) -> Self {
        let light = |red, green, blue| Color(Vec3::new(red, green, blue));
        let (sky, peaks, cloud) = match time {
            TimeOfDay::Dusk => return self.at_dusk(),
            TimeOfDay::Night => (
                Lighting {
                    zenith: Color::hex(0x060a2a),
                    horizon: Color::hex(0x27407e),
                    to_sun: Vec3::new(0.5, 0.62, -0.6),
                    sunlight: light(0.24, 0.3, 0.46),
                    skylight: light(0.17, 0.22, 0.4),
                    groundlight: light(0.16, 0.17, 0.28),
                    fog_distance: 850.0,
                },
                [0x111c4a, 0x6f86c8],
                0x35487f,
            ),
            TimeOfDay::Dawn => (
                Lighting {
                    zenith: Color::hex(0x6f9fe0),
                    horizon: Color::hex(0xffdcc2),
                    to_sun: Vec3::new(0.88, 0.3, -0.36),
                    sunlight: light(0.98, 0.72, 0.48),
                    skylight: light(0.46, 0.48, 0.64),
                    groundlight: light(0.5, 0.44, 0.44),
                    fog_distance: 720.0,
                },
                [0x8c8fc0, 0xffe6dc],
                0xffe2d6,
            ),
            _ => return self,
        };
        Self {
            sky,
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
        let gloom = if weather == Weather::Rain { 0.62 } else { 0.95 };
        let overcast = |color: Color| {
            color
                .mix(Color(Vec3::splat(color.0.element_sum() / 3.0)), 0.7)
                .shade(gloom)
        };
        self.sky.horizon = overcast(self.sky.horizon);
        self.sky.zenith = overcast(self.sky.zenith).mix(self.sky.horizon, 0.35);
        self.sky.sunlight = overcast(self.sky.sunlight).shade(0.6);
        self.sky.skylight = self.sky.skylight.shade(1.15);
        self.sky.fog_distance *= 0.62;
        self.cloud = overcast(self.cloud);
        self.peaks = self.peaks.map(|peak| peak.mix(self.sky.horizon, 0.75));
        if weather == Weather::Snow {
            let snowy = |color: Color, depth: f32| color.mix(Color::hex(0xf4f8ff), depth);
            self.grass = [snowy(self.grass[0], 0.88), snowy(self.grass[1], 0.97)];
            (self.sand, self.road.grass) = (snowy(self.sand, 0.8), snowy(self.road.grass, 0.95));
            self.needles = snowy(self.needles, 0.08);
            self.leaves = self.leaves.map(|leaves| snowy(leaves, 0.55));
        }
        self
    }

    /// This theme under a setting sun.
    pub fn at_dusk(self) -> Self {
        let sky = Lighting {
            zenith: Color::hex(0x2e2a78),
            horizon: Color::hex(0xff9d6e),
            to_sun: Vec3::new(0.42, 0.27, 0.86),
            sunlight: Color(Vec3::new(1.05, 0.56, 0.26)),
            skylight: Color(Vec3::new(0.46, 0.42, 0.66)),
            groundlight: Color(Vec3::new(0.56, 0.4, 0.44)),
            fog_distance: 900.0,
        };
        Self {
            sky,
            peaks: [0x4a3585, 0xffb9b0].map(Color::hex),
            cloud: Color::hex(0xff9a9a),
            ..self
        }
    }

    /// The alpine theme in other colours. `sky` is the zenith and the horizon, and `road` is the
    /// tarmac, the kerbs, the barriers and the verges, each as 0xRRGGBB.
    fn repainted(kind: Kind, sky: [u32; 2], road: [u32; 4]) -> Self {
        let mut theme = Self {
            kind,
            ..Self::alpine()
        };
        [theme.sky.zenith, theme.sky.horizon] = sky.map(Color::hex);
        [
            theme.road.tarmac,
            theme.road.kerb,
            theme.road.barrier,
            theme.road.grass,
        ] = road.map(Color::hex);
        theme
    }

    fn desert() -> Self {
        Self {
            growth: 0.7,
            grass: [0xdf9f58, 0xf0c984].map(Color::hex),
            sand: Color::hex(0xf7e3b0),
            rock: Color::hex(0xbd603c),
            water: Color::hex(0x27b9b4),
            peaks: [0xb5603f, 0xd98a55].map(Color::hex),
            needles: Color::hex(0x4c9153),
            leaves: [0x8f9c47, 0xb3a552, 0x7d8f4c, 0xc9713f].map(Color::hex),
            ..Self::repainted(
                Kind::Desert,
                [0x3b8fdb, 0xfbe2bd],
                [0x66606a, 0xd9382c, 0x12a5a0, 0xe3b06b],
            )
        }
    }

    fn coast() -> Self {
        Self {
            growth: 1.0,
            grass: [0x4fc06c, 0xf0e0a4].map(Color::hex),
            sand: Color::hex(0xfaf0c8),
            rock: Color::hex(0xd6cdbd),
            water: Color::hex(0x12c6d8),
            peaks: [0x3f9f96, 0x57b98a].map(Color::hex),
            wood: Color::hex(0xa67c4e),
            needles: Color::hex(0x1fa552),
            leaves: [0x2fb563, 0x6fd04a, 0x1f9e6e, 0xff7aa8].map(Color::hex),
            ..Self::repainted(
                Kind::Coast,
                [0x169df2, 0xdcf7f6],
                [0x6c7484, 0xff5d73, 0xffb319, 0x6fcf70],
            )
        }
    }

    fn neon() -> Self {
        let mut theme = Self {
            growth: 0.45,
            grass: [0x232358, 0x3a2a6e].map(Color::hex),
            sand: Color::hex(0x54408c),
            rock: Color::hex(0x3d3a66),
            water: Color::hex(0x101c52),
            peaks: [0x1c1548, 0xb23fd0].map(Color::hex),
            cloud: Color::hex(0x7a3f9e),
            wood: Color::hex(0x1d1b3d),
            needles: Color::hex(0x16c9c0),
            leaves: [0xe838c2, 0x7d4dff, 0x2f8dff, 0xffd23f].map(Color::hex),
            ..Self::repainted(
                Kind::Neon,
                [0x07072b, 0x62308a],
                [0x3b3f5e, 0xff2fa8, 0x18e3ff, 0x2d2a66],
            )
        };
        theme.road.concrete = Color::hex(0x6a68a0);
        theme.sky.sunlight = Color(Vec3::new(0.42, 0.46, 0.62));
        theme.sky.skylight = Color(Vec3::new(0.6, 0.56, 0.78));
        theme.sky.groundlight = Color(Vec3::new(0.6, 0.45, 0.7));
        theme
    }

    /// The default theme.
    pub fn alpine() -> Self {
        let sky = Lighting {
            zenith: Color::hex(0x2b86ee),
            horizon: Color::hex(0xcfeaf7),
            to_sun: Vec3::new(-0.42, 0.55, 0.72),
            sunlight: Color(Vec3::new(0.82, 0.72, 0.54)),
            skylight: Color(Vec3::new(0.42, 0.5, 0.66)),
            groundlight: Color(Vec3::new(0.4, 0.4, 0.38)),
            fog_distance: 1100.0,
        };
        Self {
            kind: Kind::Alpine,
            peaks: [Color::hex(0x4f7fb8), Color::WHITE],
            cloud: Color::WHITE,
            growth: 1.7,
            sky,
            road: Palette::default(),
            grass: [0x5aad48, 0x9fcb52].map(Color::hex),
            sand: Color::hex(0xecd9a0),
            rock: Color::hex(0x9b9893),
            water: Color::hex(0x1fa6d6),
            wood: Color::hex(0x7d5637),
            needles: Color::hex(0x247a52),
            leaves: [0x4aa83f, 0x7fc23a, 0x3c9a4a, 0xf0a532].map(Color::hex),
            accents: [0xf0483a, 0xffc61a, 0x2f7fe0, 0xfaf6ec, 0xff7eb6, 0x22c3a6].map(Color::hex),
        }
    }
}
