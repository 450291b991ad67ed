//! The look of a track's land, and its sky.

use super::Surface;
use super::named::named;

named! {
    /// What a track's land, sky and road look like. It does not change the race.
    #[derive(Default)]
    pub enum Theme {
        /// Pines and peaks. A road that climbs runs along a ridge.
        #[default]
        Alpine = "alpine",
        /// Sand, red rock and cactus.
        Desert = "desert",
        /// Beaches and palms.
        Coast = "coast",
        /// Night, with bright barriers.
        Neon = "neon",
        /// Patchwork fields and oaks.
        Farm = "farm",
        /// Redwoods that close over the road.
        Forest = "forest",
        /// Streets between tall houses.
        City = "city",
        /// Red walls and gorges.
        Canyon = "canyon",
        /// Waves of golden sand.
        Dunes = "dunes",
        /// Heather, maples and birches.
        Autumn = "autumn",
        /// Snow, ice and spruces.
        Glacier = "glacier",
        /// Flat wheat under a wide sky.
        Prairie = "prairie",
    }
}

named! {
    /// The light that a track is raced in. It does not change the race.
    #[derive(Default)]
    pub enum TimeOfDay {
        /// The theme's own light.
        #[default]
        Day = "day",
        /// A setting sun.
        Dusk = "dusk",
        /// Moonlight.
        Night = "night",
        /// A rising sun, in mist.
        Dawn = "dawn",
    }
}

named! {
    /// What falls from the sky. It changes the surface of all the road that is not in a tunnel.
    #[derive(Default)]
    pub enum Weather {
        /// Nothing.
        #[default]
        Clear = "clear",
        /// Tarmac is [`Surface::Wet`].
        Rain = "rain",
        /// Tarmac and dirt are [`Surface::Snow`].
        Snow = "snow",
    }
}

impl Weather {
    /// What a surface becomes under this sky.
    pub fn covering(self, surface: Surface) -> Surface {
        match (self, surface) {
            (Self::Rain, Surface::Tarmac) => Surface::Wet,
            (Self::Snow, Surface::Tarmac | Surface::Dirt) => Surface::Snow,
            _ => surface,
        }
    }
}
