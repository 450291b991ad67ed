//! The names and colours of the cars in a race.

use switchback_model::Color;

const PLAYER_PAINT: u32 = 0xf23d2b;
const RIVALS: [(&str, u32); 8] = [
    ("Blue Jay", 0x1f6fff),
    ("Hornet", 0xffc814),
    ("Gecko", 0x17c46b),
    ("Orchid", 0x9a4dff),
    ("Flamingo", 0xff6fb5),
    ("Lagoon", 0x14cfe0),
    ("Marmalade", 0xff8a1a),
    ("Magpie", 0x39405c),
];

/// How a car is known.
pub struct Livery {
    pub name: String,
    pub paint: Color,
}

pub fn livery(car: usize, is_player: bool) -> Livery {
    let (name, paint) = RIVALS[car % RIVALS.len()];
    let (name, paint) = match car / RIVALS.len() {
        _ if is_player => ("You".to_owned(), PLAYER_PAINT),
        0 => (name.to_owned(), paint),
        round => (format!("{name} {}", round + 1), paint),
    };
    Livery {
        name,
        paint: Color::hex(paint),
    }
}
