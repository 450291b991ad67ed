//! The names and colours of the cars in a race.

use switchback_content::Skill;
use switchback_model::Color;

const PLAYER_PAINT: u32 = 0xf23d2b;
const RIVAL_PAINTS: [u32; 8] = [
    0x1f6fff, 0xffc814, 0x17c46b, 0x9a4dff, 0xff6fb5, 0x14cfe0, 0xff8a1a, 0x39405c,
];

pub const GREY: Color = Color(glam::Vec3::new(0.3, 0.32, 0.38));

/// How a car is known.
pub struct Livery {
    pub name: String,
    pub paint: Color,
}

/// One of several players.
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
        name: format!("Player {}", seat + 1),
        paint: Color::hex(PAINTS[seat % PAINTS.len()]),
    }
}

pub fn livery(car: usize, is_player: bool) -> Livery {
    let (rival, paint) = (Skill::named(car), RIVAL_PAINTS[car % RIVAL_PAINTS.len()]);
    let name = rival.name();
    let (name, paint) = match car / RIVAL_PAINTS.len() {
        _ if is_player => ("You".to_owned(), PLAYER_PAINT),
        0 => (name.to_owned(), paint),
        round => (format!("{name} {}", round + 1), paint),
    };
    Livery {
        name,
        paint: Color::hex(paint),
    }
}
