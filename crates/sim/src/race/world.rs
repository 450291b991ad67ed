//! Whose physics a race runs on, and what is in it.

use crate::physics::Physics;
#[cfg(feature = "rapier")]
use crate::physics::{Rapier, Solver};
use switchback_track::{Road, Terrain};

/// What a race's cars roll on and collide with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum World {
    /// Our physics, with the road and the [`Terrain`] round it.
    #[cfg(feature = "rapier")]
    Island,
    /// Our physics, with the road alone. A car that leaves it falls, and is rescued.
    #[cfg(feature = "rapier")]
    RoadOnly,
    /// Your engine's physics, with our road among your colliders: see [`Race::begin_tick`](crate::Race::begin_tick).
    Host,
    /// Your engine's physics, and only your own ground. The road just guides the drivers, counts the laps and
    /// says where a rescue ends, so that ground must be within a metre of the road's height.
    HostGround,
}

impl World {
    /// Physics with no cars yet, and the land if there is any. A road of pieces is not given here,
    /// since its streamer adds it.
    #[cfg_attr(not(feature = "rapier"), expect(unused_variables))]
    pub(super) fn build(self, road: Option<&Road>) -> (Physics, Option<Terrain>) {
        match self {
            #[cfg(feature = "rapier")]
            Self::Island | Self::RoadOnly => {
                let mut solver = Rapier::new();
                if let Some(road) = road {
                    solver.add_deck(&road.collision_mesh());
                }
                let terrain = road.filter(|_| self == Self::Island).map(Terrain::new);
                if let Some(terrain) = &terrain {
                    solver.add_terrain(terrain);
                }
                (Physics::new(Some(Box::new(solver))), terrain)
            }
            Self::Host | Self::HostGround => (Physics::new(None), None),
        }
    }
}
