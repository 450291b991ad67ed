//! Paints, liveries, horns and trails. Stars earn them, and none changes how a car drives.

use CosmeticKind::{Horn, Livery, Paint, Trail};

/// What a [`Cosmetic`] changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CosmeticKind {
    /// The body's colour.
    Paint,
    /// The pattern and the colour of the stripes.
    Livery,
    /// What sounds as the car takes a place.
    Horn,
    /// The colour of the light that a boost leaves.
    Trail,
}

impl CosmeticKind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Paint, Livery, Horn, Trail];

    /// Its name in the settings, and in the game's catalogue of text.
    pub fn name(self) -> &'static str {
        match self {
            Paint => "paint",
            Livery => "livery",
            Horn => "horn",
            Trail => "trail",
        }
    }

    /// All of this kind, the cheapest first. The first costs nothing.
    pub fn all(self) -> impl Iterator<Item = &'static Cosmetic> + Clone {
        Cosmetic::ALL.iter().filter(move |own| own.kind == self)
    }

    /// The one with a name, if some stars have earned it, or else the first.
    pub fn worn(self, name: &str, stars: usize) -> &'static Cosmetic {
        let named = self
            .all()
            .find(|own| own.name.eq_ignore_ascii_case(name.trim()) && own.stars <= stars);
        named.or(self.all().next()).unwrap_or(&Cosmetic::ALL[0])
    }
}

/// One paint, livery, horn or trail.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cosmetic {
    /// What it changes.
    pub kind: CosmeticKind,
    /// Its name in the settings, and in the game's catalogue of text.
    pub name: &'static str,
    /// How many stars earn it.
    pub stars: usize,
    /// The colour of a paint or a trail as 0xRRGGBB, or the number of a livery's pattern or a horn's tune.
    pub value: u32,
}

const fn item(kind: CosmeticKind, name: &'static str, stars: usize, value: u32) -> Cosmetic {
    Cosmetic {
        kind,
        name,
        stars,
        value,
    }
}

impl Cosmetic {
    /// The value of the trail that runs through every colour.
    pub const RAINBOW: u32 = 0;

    /// All of them.
    pub const ALL: &[Self] = &[
        item(Paint, "racing-red", 0, 0xf23d2b),
        item(Paint, "snow", 2, 0xf4f6fa),
        item(Paint, "lime", 11, 0xa4e81c),
        item(Paint, "navy", 34, 0x1c2f8c),
        item(Paint, "mint", 55, 0x8ff0cc),
        item(Paint, "plum", 92, 0x7a1f66),
        item(Paint, "sky", 140, 0x8cc8ff),
        item(Paint, "forest", 190, 0x14602e),
        item(Paint, "coal", 265, 0x1b1c22),
        item(Paint, "copper", 350, 0xb8642c),
        item(Paint, "silver", 415, 0xaeb8c8),
        item(Paint, "gold", 450, 0xe0a818),
        item(Livery, "chalk", 0, 8),
        item(Livery, "wasp", 6, 10),
        item(Livery, "shadow", 27, 19),
        item(Livery, "surf", 62, 11),
        item(Livery, "candy", 105, 2),
        item(Livery, "pinstripe", 175, 13),
        item(Livery, "eclipse", 295, 14),
        item(Livery, "sunburst", 395, 15),
        item(Horn, "silent", 0, 0),
        item(Horn, "beep", 4, 1),
        item(Horn, "lorry", 46, 2),
        item(Horn, "bicycle", 122, 3),
        item(Horn, "fanfare", 220, 4),
        item(Horn, "carousel", 370, 5),
        item(Trail, "ice", 0, 0x5ae2ff),
        item(Trail, "ember", 16, 0xff5a28),
        item(Trail, "venom", 78, 0x78ff3c),
        item(Trail, "violet", 152, 0xbe5aff),
        item(Trail, "rose", 315, 0xff6eaa),
        item(Trail, "rainbow", 435, Self::RAINBOW),
    ];
}
