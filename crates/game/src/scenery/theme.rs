use glam::Vec3;
use switchback_model::Color;
use switchback_render::Sky;
use switchback_track::Palette;

/// The few colours that a whole scene is made from.
pub struct Theme {
    pub sky: Sky,
    pub road: Palette,
    /// Lush, and dry.
    pub grass: [Color; 2],
    pub sand: Color,
    pub rock: Color,
    pub water: Color,
    pub wood: Color,
    pub needles: Color,
    pub leaves: [Color; 4],
    /// For flags, roofs, balloons and the crowd.
    pub accents: [Color; 6],
}

impl Theme {
    pub fn alpine() -> Self {
        Self {
            sky: Sky {
                zenith: Color::hex(0x2b86ee),
                horizon: Color::hex(0xcfeaf7),
                to_sun: Vec3::new(-0.42, 0.55, 0.72),
                sunlight: Color(Vec3::new(0.82, 0.72, 0.54)),
                skylight: Color(Vec3::new(0.42, 0.5, 0.66)),
                groundlight: Color(Vec3::new(0.4, 0.4, 0.38)),
                fog_distance: 1100.0,
            },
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
