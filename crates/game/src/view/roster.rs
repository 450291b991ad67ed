//! The names and colours of the cars in a race.

use crate::i18n::names;
use switchback_content::{Entry, RivalLivery, Skill};
use switchback_model::Color;
use switchback_sim::Habit;

const PLAYER_PAINT: u32 = 0xf23d2b;

pub const GREY: Color = Color(glam::Vec3::new(0.3, 0.32, 0.38));

/// The name and the paint that tell a car from the others.
#[derive(Clone)]
pub struct Livery {
    pub name: String,
    pub paint: Color,
    /// What a rival does with its boosts, in a word or two.
    pub habit: Option<String>,
}

/// The livery of the player in a seat, when several play.
pub fn player(seat: usize) -> Livery {
    const PAINTS: [u32; 8] = [
        PLAYER_PAINT,
        0x1f6fff,
        0xffc814,
        0x17c46b,
        0xff6fb5,
        0x9a4dff,
        0x14cfe0,
        0xff8a1a,
    ];
    Livery {
        name: t!("player-number", number = seat + 1),
        paint: Color::hex(PAINTS[seat % PAINTS.len()]),
        habit: None,
    }
}

/// The livery of a player who plays alone.
pub fn you() -> Livery {
    Livery {
        name: t!("player-you"),
        paint: Color::hex(PLAYER_PAINT),
        habit: None,
    }
}

/// The rival that a grid slot has by default. In a large field, names come round again with a number.
pub fn rival(slot: usize) -> Livery {
    let skill = Skill::named(slot);
    Livery {
        name: numbered(skill.name(), slot / Skill::rivals().count()),
        paint: skill
            .spec()
            .and_then(|spec| spec.colour())
            .map_or(GREY, Color::hex),
        habit: None,
    }
}

/// The liveries of a race that is about to be driven, with each rival's habit.
pub fn field(entry: &Entry) -> Vec<Livery> {
    let mut liveries = rivals(entry.field(), &entry.liveries());
    for (slot, livery) in liveries.iter_mut().enumerate() {
        livery.habit = entry.skill(slot).spec().map(|spec| match spec.habit() {
            Habit::Shoves => t!("habit-shoves"),
            Habit::Blocks => t!("habit-blocks"),
            Habit::Saves => t!("habit-saves"),
            Habit::Spends => t!("habit-spends"),
            Habit::GivesWay => t!("habit-gives-way"),
            _ => t!("habit-steady"),
        });
    }
    liveries
}

fn numbered(name: &str, earlier: usize) -> String {
    match earlier {
        0 => names::name(name),
        _ => t!(
            "rival-numbered",
            name = names::name(name),
            number = earlier + 1
        ),
    }
}

/// The liveries of a whole grid, in which some rivals have their `own`. No two have one name.
pub fn rivals(cars: usize, own: &[RivalLivery]) -> Vec<Livery> {
    let own = |slot: usize| own.iter().find(|livery| livery.slot == slot);
    let name = |slot| {
        own(slot).map_or_else(
            || Skill::named(slot).name().to_owned(),
            |own| own.name.clone(),
        )
    };
    let names = Vec::from_iter((0..cars).map(name));
    let livery = |(slot, name): (usize, &String)| Livery {
        name: numbered(
            name,
            names[..slot].iter().filter(|other| *other == name).count(),
        ),
        paint: own(slot)
            .and_then(|own| own.colour)
            .map_or(rival(slot).paint, Color::hex),
        habit: None,
    };
    names.iter().enumerate().map(livery).collect()
}
