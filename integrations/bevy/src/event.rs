//! What happens in a race.

use bevy::prelude::*;
use switchback_sim::{EventKind, RaceError};

/// Something that happened in a race. Read it with a `MessageReader`. `race` is the road's entity.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant says what its fields are")]
pub enum RaceEvent {
    /// The light turned green.
    Started { race: Entity },
    /// A car ended a lap, drifted, hit something or the like. Any point is in the world.
    Car {
        race: Entity,
        car: Entity,
        kind: EventKind,
    },
    /// A car finished, at a position from 1, in some seconds.
    Finished {
        race: Entity,
        car: Entity,
        position: usize,
        seconds: f64,
    },
    /// Every car has finished or is out, or the rest have long been stuck.
    Over { race: Entity },
    /// The race cannot be held as it is set up. The error is logged too.
    Refused { race: Entity, error: RaceError },
}
