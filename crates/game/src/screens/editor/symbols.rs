//! The icon of each kind of stunt, hazard and prop, on its tool and on its handle.

use crate::ui::icons::{self, Icon};
use switchback_track::{HazardKind, PropKind, StuntKind};

pub fn stunt_icon(kind: StuntKind) -> Icon {
    match kind {
        StuntKind::Jump => icons::JUMP,
        StuntKind::Corkscrew => icons::CORKSCREW,
        StuntKind::WallRide => icons::WALL_RIDE,
        _ => icons::LOOP,
    }
}

pub fn hazard_icon(kind: HazardKind) -> Icon {
    match kind {
        HazardKind::Gate => icons::GATE,
        HazardKind::Log => icons::LOG,
        HazardKind::Train => icons::TRAIN,
        HazardKind::Drawbridge => icons::BRIDGE,
        HazardKind::Boulder => icons::ROCK,
        HazardKind::Cones => icons::CONE,
        _ => icons::WATER,
    }
}

pub fn prop_icon(kind: PropKind) -> Icon {
    match kind {
        PropKind::Tree => icons::TREE,
        PropKind::Bush => icons::BUSH,
        PropKind::Rock => icons::ROCK,
        PropKind::Building => icons::HOUSE,
        PropKind::Stand => icons::PEOPLE,
        PropKind::Arch => icons::ARCH,
        PropKind::Sign => icons::SIGN,
        PropKind::Water => icons::WATER,
        kind if kind.is_landmark() => icons::FLAG,
        _ => icons::FOLDER,
    }
}
