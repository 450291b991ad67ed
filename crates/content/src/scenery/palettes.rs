//! Each theme by day. Its land and its barriers are in complementary colours.

use super::backdrop::Skyline;
use super::landform::Landform;
use super::theme::light;
use super::{Lighting, Theme};
use switchback_model::Color;
use switchback_model::glam::Vec3;
use switchback_track::{Palette, PropKind, Theme as Kind};

impl Theme {
    /// The theme of a kind, by day.
    pub fn of(kind: Kind) -> Self {
        let mut theme = match kind {
            Kind::Desert => desert(),
            Kind::Coast => coast(),
            Kind::Neon => neon(),
            Kind::Farm => farm(),
            Kind::Forest => forest(),
            Kind::City => city(),
            Kind::Canyon => canyon(),
            Kind::Dunes => dunes(),
            Kind::Autumn => autumn(),
            Kind::Glacier => glacier(),
            Kind::Prairie => prairie(),
            _ => Self::alpine(),
        };
        theme.kind = kind;
        (theme.road.rock, theme.road.stone) =
            (theme.rock, theme.rock.mix(theme.road.concrete, 0.55));
        if kind == Kind::Neon {
            (theme.sky.sunlight, theme.sky.skylight) =
                (light(0.3, 0.2, 0.5), light(0.46, 0.5, 0.8));
            (theme.sky.groundlight, theme.sky.glow) =
                (light(0.62, 0.4, 0.72), light(0.5, 0.03, 0.1));
            theme.road.concrete = Color::hex(0x6a68a0);
        }
        theme
    }

    /// The default theme.
    pub fn alpine() -> Self {
        let sky = Lighting {
            zenith: Color::hex(0x1f7cf0),
            horizon: Color::hex(0xbfe4fa),
            glow: light(0.42, 0.16, -0.12),
            to_sun: Vec3::new(-0.46, 0.66, -0.6),
            sunlight: light(0.88, 0.72, 0.42),
            skylight: light(0.38, 0.5, 0.76),
            groundlight: light(0.48, 0.47, 0.52),
            fog_distance: 1300.0,
        };
        Self {
            kind: Kind::Alpine,
            sky,
            darkness: 0.0,
            is_wet: false,
            road: Palette::default(),
            grass: [0x4ca845, 0x9ccb4e].map(Color::hex),
            crops: Vec::new(),
            sand: Color::hex(0xd9d2b0),
            rock: Color::hex(0x9c98b0),
            water: Color::hex(0x128fd0),
            shade: Color::hex(0x7898b8),
            peaks: [Color::hex(0x4f7fb8), Color::WHITE],
            cloud: Color::WHITE,
            landform: Landform::Ridge,
            skyline: Skyline::Peaks,
            landmarks: &[PropKind::Chapel, PropKind::Balloon, PropKind::CableCar],
            growth: 1.5,
            wood: Color::hex(0x7d5637),
            needles: Color::hex(0x1f7a50),
            leaves: [0x4aa83f, 0x86c43a, 0x3c9a4a].map(Color::hex),
            accents: [0xf0483a, 0xffc61a, 0x2f7fe0, 0xfaf6ec, 0xff7eb6, 0x22c3a6].map(Color::hex),
        }
    }
}

/// The alpine theme in other colours. `sky` is the zenith and the horizon, and `road` is the
/// tarmac, the kerbs, the barriers and the verges, each as 0xRRGGBB.
fn repainted(sky: [u32; 2], road: [u32; 4]) -> Theme {
    let mut theme = Theme::alpine();
    [theme.sky.zenith, theme.sky.horizon] = sky.map(Color::hex);
    [
        theme.road.tarmac,
        theme.road.kerb,
        theme.road.barrier,
        theme.road.grass,
    ] = road.map(Color::hex);
    theme
}

/// Pale flats, far mesas and teal.
fn desert() -> Theme {
    Theme {
        grass: [0xdda468, 0xf0cf98].map(Color::hex),
        sand: Color::hex(0xf7e3b0),
        rock: Color::hex(0xbd603c),
        water: Color::hex(0x27b9b4),
        shade: Color::hex(0xc08c98),
        peaks: [0xb5603f, 0xd98a55].map(Color::hex),
        landform: Landform::Rolling(7.0, 0.0),
        skyline: Skyline::Mesas,
        landmarks: &[PropKind::Hoodoo, PropKind::Silos, PropKind::Blimp],
        growth: 0.5,
        needles: Color::hex(0x4c9153),
        leaves: [0x8f9c47, 0x6f9a52, 0xb3a552].map(Color::hex),
        ..repainted(
            [0x1f9fe0, 0xf4ecc8],
            [0x66606a, 0xd9382c, 0x12a5a0, 0xe3b47a],
        )
    }
}

/// White sand, turquoise and coral.
fn coast() -> Theme {
    Theme {
        grass: [0x3fbf68, 0xc8dd78].map(Color::hex),
        sand: Color::hex(0xfbeec0),
        rock: Color::hex(0xb8a898),
        water: Color::hex(0x0a9fdc),
        shade: Color::hex(0x80b0c0),
        peaks: [0x2f9f96, 0x57c98a].map(Color::hex),
        landform: Landform::Shore,
        skyline: Skyline::Islands,
        landmarks: &[PropKind::Lighthouse, PropKind::Galleon, PropKind::Pier],
        growth: 1.7,
        wood: Color::hex(0xa67c4e),
        needles: Color::hex(0x1fa552),
        leaves: [0xff6a98, 0xff8a4a, 0x4fc850].map(Color::hex),
        ..repainted(
            [0x0f98f5, 0xd0f4f8],
            [0x6c7484, 0xff5d73, 0xffb319, 0xeedfa8],
        )
    }
}

/// Indigo, magenta and cyan.
fn neon() -> Theme {
    Theme {
        darkness: 0.7,
        grass: [0x232358, 0x3a2a6e].map(Color::hex),
        sand: Color::hex(0x54408c),
        rock: Color::hex(0x3d3a66),
        water: Color::hex(0x101c52),
        peaks: [0x1c1548, 0xb23fd0].map(Color::hex),
        cloud: Color::hex(0x7a3f9e),
        landform: Landform::Rolling(0.0, 0.0),
        skyline: Skyline::Towers,
        landmarks: &[PropKind::Spire, PropKind::FerrisWheel, PropKind::Knot],
        growth: 0.4,
        wood: Color::hex(0x1d1b3d),
        needles: Color::hex(0x16e9e0),
        leaves: [0xff38d2, 0x8d5dff, 0xffd23f].map(Color::hex),
        ..repainted(
            [0x07072b, 0x582a8c],
            [0x3b3f5e, 0xff2fa8, 0x18e3ff, 0x2d2a66],
        )
    }
}

/// Green, gold and lavender fields, and barn red.
fn farm() -> Theme {
    Theme {
        grass: [0x58b840, 0x94d04a].map(Color::hex),
        crops: [
            0xf4cf48, 0x62b83c, 0xa9d850, 0x9a78d8, 0x48a848, 0xb98850, 0xffe23c,
        ]
        .map(Color::hex)
        .into(),
        peaks: [0x4f9f78, 0x8fc868].map(Color::hex),
        landform: Landform::Rolling(34.0, 22.0),
        skyline: Skyline::Hills,
        landmarks: &[PropKind::Windmill, PropKind::Barn, PropKind::Balloon],
        growth: 0.28,
        needles: Color::hex(0x3f9a3c),
        leaves: [0x3f9e38, 0x62b434, 0xf6e8ee].map(Color::hex),
        ..repainted(
            [0x2a8cf5, 0xd8f0f4],
            [0x646878, 0xea4438, 0xe04a3a, 0x78c246],
        )
    }
}

/// Moss, deep shade and red bark.
fn forest() -> Theme {
    Theme {
        grass: [0x2f8444, 0x7a8a38].map(Color::hex),
        rock: Color::hex(0x7c8a84),
        water: Color::hex(0x158c94),
        shade: Color::hex(0x588c98),
        peaks: [0x2a7068, 0x3f8a6c].map(Color::hex),
        landform: Landform::Rolling(26.0, 40.0),
        skyline: Skyline::Hills,
        landmarks: &[PropKind::GreatTree, PropKind::Lookout, PropKind::Sawmill],
        growth: 2.2,
        wood: Color::hex(0xa04e2c),
        needles: Color::hex(0x28844c),
        leaves: [0x3f9c34, 0x7cba30, 0x2c8a44].map(Color::hex),
        ..repainted(
            [0x3a9ae0, 0xcdebd8],
            [0x565c66, 0xea4438, 0xe8902a, 0x4f9440],
        )
    }
}

/// Pavements, brick and taxi yellow.
fn city() -> Theme {
    Theme {
        grass: [0x9ca0b0, 0xb4b4bc].map(Color::hex),
        rock: Color::hex(0xa08c84),
        shade: Color::hex(0x8890b8),
        peaks: [0x5a74a8, 0x8fa8d0].map(Color::hex),
        landform: Landform::Rolling(0.0, 0.0),
        skyline: Skyline::Towers,
        landmarks: &[PropKind::ClockTower, PropKind::Crane, PropKind::Station],
        growth: 0.3,
        needles: Color::hex(0x3fa050),
        leaves: [0xffb0d0, 0xff94c0, 0xffd0e0].map(Color::hex),
        ..repainted(
            [0x3a8ae8, 0xdce8f6],
            [0x505668, 0xea4438, 0xffc61a, 0xa8acb8],
        )
    }
}

/// Red rock, cream strata and a jade river.
fn canyon() -> Theme {
    Theme {
        grass: [0xd47a44, 0xe8a468].map(Color::hex),
        sand: Color::hex(0xf8d8a8),
        rock: Color::hex(0xc04c2c),
        water: Color::hex(0x12b0a0),
        shade: Color::hex(0xa878a8),
        peaks: [0xa8483c, 0xd9784c].map(Color::hex),
        landform: Landform::Canyon,
        skyline: Skyline::Mesas,
        landmarks: &[PropKind::Hoodoo, PropKind::Waterfall, PropKind::Balloon],
        growth: 0.5,
        wood: Color::hex(0x8a6a58),
        needles: Color::hex(0x4a8a70),
        leaves: [0x5f8a58, 0x78985a, 0x4f7c5c].map(Color::hex),
        ..repainted(
            [0x2380e8, 0xffd8b8],
            [0x625868, 0xd9382c, 0x12a5a0, 0xd98a50],
        )
    }
}

/// Gold under a deep blue sky.
fn dunes() -> Theme {
    Theme {
        grass: [0xf2b048, 0xfad078].map(Color::hex),
        sand: Color::hex(0xfce4a8),
        rock: Color::hex(0xdc9040),
        water: Color::hex(0x10b0c8),
        shade: Color::hex(0xd09488),
        peaks: [0xe8a850, 0xfcd888].map(Color::hex),
        landform: Landform::Dunes,
        skyline: Skyline::Hills,
        landmarks: &[PropKind::Pyramid, PropKind::Obelisk, PropKind::Skeleton],
        growth: 0.07,
        wood: Color::hex(0x9a7448),
        needles: Color::hex(0x4a9a48),
        leaves: [0x7fa040, 0x94a848, 0x6c9440].map(Color::hex),
        ..repainted(
            [0x0878e8, 0xe4f4e4],
            [0x6a6470, 0xd9382c, 0x2458d0, 0xf2c260],
        )
    }
}

/// Heather, scarlet and gold, against royal blue.
fn autumn() -> Theme {
    Theme {
        grass: [0x9aa23c, 0xb0709c].map(Color::hex),
        rock: Color::hex(0x8c8894),
        shade: Color::hex(0x9888b8),
        peaks: [0x7a64a8, 0xb088b8].map(Color::hex),
        landform: Landform::Rolling(36.0, 50.0),
        skyline: Skyline::Hills,
        landmarks: &[PropKind::Keep, PropKind::Stones, PropKind::Turret],
        growth: 1.0,
        wood: Color::hex(0x5f4034),
        needles: Color::hex(0xffc828),
        leaves: [0xe03c24, 0xf47c1c, 0xc82c38].map(Color::hex),
        ..repainted(
            [0x2f90e4, 0xe4eee4],
            [0x5e5c6c, 0xea4438, 0x2c4cc0, 0xa8a844],
        )
    }
}

/// Snow, blue shade and safety orange.
fn glacier() -> Theme {
    Theme {
        grass: [0xdceafc, 0xffffff].map(Color::hex),
        sand: Color::hex(0xe0f4ff),
        rock: Color::hex(0x8494c0),
        water: Color::hex(0x58c8ec),
        shade: Color::hex(0x90b4f0),
        peaks: [0x7fa4dc, 0xffffff].map(Color::hex),
        landmarks: &[PropKind::Icefall, PropKind::Snowman, PropKind::CableCar],
        growth: 0.9,
        wood: Color::hex(0x54404a),
        needles: Color::hex(0x1c5c64),
        leaves: [0xe4f2ff, 0xffffff, 0xc8e2fc].map(Color::hex),
        ..repainted(
            [0x2a78e0, 0xdceeff],
            [0x586078, 0xea4438, 0xff7a1c, 0xe8f0fc],
        )
    }
}

/// Wheat to the horizon, and violet.
fn prairie() -> Theme {
    Theme {
        grass: [0xc8b844, 0xe8cc58].map(Color::hex),
        crops: [0xffd448, 0xf0b030, 0xffe078, 0xa8b840, 0xe8c040]
            .map(Color::hex)
            .into(),
        peaks: [0xa8a060, 0xd8c878].map(Color::hex),
        landform: Landform::Rolling(5.0, 0.0),
        skyline: Skyline::Flat,
        landmarks: &[PropKind::Silos, PropKind::Turbine, PropKind::Barn],
        growth: 0.22,
        wood: Color::hex(0x8c8078),
        needles: Color::hex(0xffc400),
        leaves: [0x78a850, 0x94b858, 0x68984c].map(Color::hex),
        ..repainted(
            [0x3a8ee8, 0xf8f0d0],
            [0x60606e, 0xea4438, 0x7a48d0, 0xc4bc50],
        )
    }
}
