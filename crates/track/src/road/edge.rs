use super::named::named;

named! {
    /// What stands along one side of the road.
    #[derive(Default)]
    pub enum Edge {
        /// A striped barrier.
        #[default]
        Rail = "rail",
        /// Nothing: the verge runs on into the land.
        Verge = "verge",
        /// A stone wall.
        Wall = "wall",
        /// A wooden fence.
        Fence = "fence",
        /// Bales of hay.
        Hay = "hay",
        /// A face of rock.
        Rock = "rock",
        /// Nothing, and no verge either: the land falls away from the kerb.
        Drop = "drop",
    }
}

impl Edge {
    /// A rail, or with no barrier an open verge.
    pub fn rail_if(has_barrier: bool) -> Self {
        if has_barrier { Self::Rail } else { Self::Verge }
    }

    /// Whether it keeps a car on the road.
    #[inline]
    pub fn is_barrier(self) -> bool {
        !matches!(self, Self::Verge | Self::Drop)
    }

    /// The speed that a car loses along it, for each m/s of impact.
    pub fn friction(self) -> f32 {
        match self {
            Self::Rail | Self::Verge | Self::Drop => 0.3,
            Self::Wall => 0.4,
            Self::Fence => 0.5,
            Self::Rock => 0.6,
            Self::Hay => 0.8,
        }
    }

    /// The coefficient of restitution: the fraction of the impact speed with which a car rebounds.
    pub fn bounce(self) -> f32 {
        match self {
            Self::Rail | Self::Verge | Self::Drop => 0.08,
            Self::Wall | Self::Rock => 0.2,
            Self::Fence | Self::Hay => 0.0,
        }
    }
}
