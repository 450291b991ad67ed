//! The names and colours of the cars in a race.

use crate::i18n::names;
use switchback_content::career::{Cosmetic, CosmeticKind};
use switchback_content::{Entry, Medal, RivalLivery, Skill};
use switchback_model::Color;
use switchback_net::protocol::{MAX_NAME, Person, plain_text};
use switchback_sim::Habit;

pub const GREY: Color = Color(glam::Vec3::new(0.3, 0.32, 0.38));
/// The number that a player who plays alone wears.
const OWN_NUMBER: usize = 27;
/// The colours that a party's players can have, each seat's usual one first: the name, and 0xRRGGBB.
pub const PARTY_COLOURS: [(&str, u32); 10] = [
    ("red", 0xf23d2b),
    ("blue", 0x1f6fff),
    ("yellow", 0xffc814),
    ("green", 0x17c46b),
    ("pink", 0xff6fb5),
    ("purple", 0x9a4dff),
    ("cyan", 0x14cfe0),
    ("orange", 0xff8a1a),
    ("white", 0xf4f6fa),
    ("brown", 0xb07a48),
];

/// The colours of a room's people who come after those, as 0xRRGGBB.
const MORE_COLOURS: [u32; 6] = [0xa8e61e, 0x8fb8ff, 0xc2186b, 0x0f8a86, 0xffc9a0, 0x5a3fd0];

/// The number and the stripes on a car.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decal {
    pub number: usize,
    /// It picks which stripes there are, and their colour.
    pub pattern: usize,
}

/// All that tells a car from the others.
#[derive(Clone)]
pub struct Livery {
    pub name: String,
    pub paint: Color,
    pub decal: Decal,
    /// The [`Cosmetic::value`] of its trail, and of its horn.
    pub trail: u32,
    pub horn: u32,
    /// What a rival does with its boosts, in a word or two.
    pub habit: Option<String>,
}

impl Livery {
    fn new(name: String, paint: Color, number: usize) -> Self {
        let usual = |kind: CosmeticKind| kind.worn("", 0).value;
        Self {
            name,
            paint,
            decal: Decal {
                number,
                pattern: number,
            },
            trail: usual(CosmeticKind::Trail),
            horn: usual(CosmeticKind::Horn),
            habit: None,
        }
    }

    /// The livery with a paint, stripes, a horn or a trail that stars have earned.
    pub fn wearing(mut self, cosmetic: &Cosmetic) -> Self {
        match cosmetic.kind {
            CosmeticKind::Paint => self.paint = Color::hex(cosmetic.value),
            CosmeticKind::Livery => self.decal.pattern = cosmetic.value as usize,
            CosmeticKind::Horn => self.horn = cosmetic.value,
            CosmeticKind::Trail => self.trail = cosmetic.value,
        }
        self
    }

    /// Its paint, as 0xRRGGBB.
    pub fn colour(&self) -> u32 {
        let [red, green, blue] = self.paint.to_srgb();
        u32::from_be_bytes([0, red, green, blue])
    }

    /// The livery with the colour and any name that a replay has for it.
    pub fn into_recorded(self, recorded: &RivalLivery) -> Self {
        let name = Some(recorded.name.clone()).filter(|name| !name.is_empty());
        Self {
            name: name.unwrap_or(self.name),
            paint: recorded.colour.map_or(self.paint, Color::hex),
            ..self
        }
    }
}

/// The usual livery of the player in a seat, when several play.
pub fn player(seat: usize) -> Livery {
    Livery::new(
        t!("player-number", number = seat + 1),
        Color::hex(PARTY_COLOURS[seat % PARTY_COLOURS.len()].1),
        seat + 1,
    )
}

/// The livery of someone in a room.
pub fn person(person: &Person) -> Livery {
    let (number, name) = (
        usize::from(person.number),
        plain_text(&person.seat.name, MAX_NAME),
    );
    let (usual, colours) = (player(number), PARTY_COLOURS.iter().map(|colour| colour.1));
    let paint = colours
        .chain(MORE_COLOURS)
        .nth(number)
        .map_or(GREY, Color::hex);
    Livery {
        name: if name.is_empty() { usual.name } else { name },
        paint,
        ..usual
    }
}

/// The usual livery of a player who plays alone.
pub fn you() -> Livery {
    let usual = CosmeticKind::ALL.into_iter().map(|kind| kind.worn("", 0));
    usual.fold(
        Livery::new(t!("player-you"), GREY, OWN_NUMBER),
        Livery::wearing,
    )
}

/// The paint of the rival that a grid slot has by default.
pub fn rival_paint(slot: usize) -> Color {
    Skill::named(slot)
        .spec()
        .and_then(|spec| spec.colour())
        .map_or(GREY, Color::hex)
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
    let livery = |(slot, name): (usize, &String)| {
        let earlier = names[..slot].iter().filter(|other| *other == name).count();
        let colour = own(slot).and_then(|own| own.colour);
        // A built-in rival keeps their number wherever they start.
        let number = Skill::rivals()
            .position(|rival| rival.name() == name && earlier == 0)
            .unwrap_or(slot);
        Livery::new(
            numbered(name, earlier),
            colour.map_or(rival_paint(slot), Color::hex),
            number + 1,
        )
    };
    names.iter().enumerate().map(livery).collect()
}

/// A medal's colour, as 0xRRGGBB.
pub fn medal_colour(medal: Medal) -> u32 {
    match medal {
        Medal::Ace => 0x3cdcff,
        Medal::Gold => 0xffcc1f,
        Medal::Silver => 0xd5deec,
        _ => 0xe08e4e,
    }
}
