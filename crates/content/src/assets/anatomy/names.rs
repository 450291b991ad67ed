//! What the names in a car model say of its parts.

use super::Island;

/// The words that run together in names such as `frontleftwheel`.
const STEMS: [&str; 14] = [
    "wheels", "wheel", "tyres", "tyre", "tires", "tire", "rim", "left", "right", "front", "rear",
    "back", "bumper", "axle",
];
const FRONT: [&str; 8] = [
    "front",
    "frnt",
    "fore",
    "avant",
    "vorn",
    "vorne",
    "delantera",
    "anteriore",
];
const REAR: [&str; 7] = [
    "rear",
    "back",
    "arriere",
    "arrière",
    "hinten",
    "trasera",
    "posteriore",
];
const SHORT_FRONT: [&str; 6] = ["f", "ft", "fl", "fr", "lf", "rf"];
const SHORT_REAR: [&str; 9] = ["b", "bk", "bl", "br", "lb", "rb", "rl", "rr", "lr"];
/// The starts of the names of things at each end. One of two words is written as one.
const AT_FRONT: [&str; 8] = [
    "headlight",
    "headlamp",
    "grill",
    "bonnet",
    "hood",
    "radiator",
    "windscreen",
    "windshield",
];
const AT_REAR: [&str; 9] = [
    "taillight",
    "taillamp",
    "brakelight",
    "stoplight",
    "tailgate",
    "exhaust",
    "spoiler",
    "trunk",
    "diffuser",
];

/// An end of a car.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Front,
    Rear,
}

/// The lower-case words of a part's name, and then of each of its nearest ancestors' names.
pub(crate) struct Names(Vec<Vec<String>>);

impl Names {
    pub fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self(names.into_iter().map(words).collect())
    }

    fn all(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().flatten().map(String::as_str)
    }

    /// Whether the part's own name has a word that starts in one of some ways.
    pub fn starts(&self, starts: &[&str]) -> bool {
        let own = self.0.first().map_or(&[][..], Vec::as_slice);
        let joined = (0..own.len()).map(|first| own[first..own.len().min(first + 2)].concat());
        joined
            .into_iter()
            .any(|word| starts.iter().any(|start| word.starts_with(start)))
    }

    pub fn is_of_wheel(&self) -> bool {
        self.all().any(|word| {
            ["wheel", "tyre", "tire"]
                .iter()
                .any(|name| word.contains(name))
        })
    }

    /// The end of a car at which a part of its body is, by what it is or by a whole word.
    pub fn end_of_body(&self) -> Option<End> {
        let own = self.0.first().into_iter().flatten();
        let by_word = own.into_iter().find_map(|word| end(word, &FRONT, &REAR));
        by_word
            .or(self.starts(&AT_FRONT).then_some(End::Front))
            .or(self.starts(&AT_REAR).then_some(End::Rear))
    }
}

fn end(word: &str, front: &[&str], rear: &[&str]) -> Option<End> {
    front
        .contains(&word)
        .then_some(End::Front)
        .or(rear.contains(&word).then_some(End::Rear))
}

/// The end that each of some wheels is named for. A word that they all have, as the `F` of
/// `F1_wheel_RL`, is the car's name and says nothing.
pub(crate) fn named_ends(wheels: &[&Island]) -> Vec<Option<End>> {
    let count = |wheel: &Island, word: &str| wheel.names.all().filter(|own| *own == word).count();
    let words = FRONT
        .iter()
        .chain(&REAR)
        .chain(&SHORT_FRONT)
        .chain(&SHORT_REAR);
    let usual: Vec<(&str, usize)> = words
        .map(|&word| {
            (
                word,
                wheels
                    .iter()
                    .map(|wheel| count(wheel, word))
                    .min()
                    .unwrap_or(0),
            )
        })
        .collect();
    let named = |wheel: &&Island| {
        let own = wheel.names.all().filter(|word| {
            usual
                .iter()
                .any(|usual| usual.0 == *word && count(wheel, word) > usual.1)
        });
        let find =
            |front: &[&str], rear: &[&str]| own.clone().find_map(|word| end(word, front, rear));
        find(&FRONT, &REAR).or_else(|| find(&SHORT_FRONT, &SHORT_REAR))
    };
    wheels.iter().map(named).collect()
}

/// The lower-case words of a name such as `wheelFront_L.001`, `FLWheel` or `frontleft`.
fn words(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().take(200).collect();
    let mut spaced = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let starts_word = spaced.ends_with(char::is_lowercase)
            || letters
                .get(index + 1)
                .is_some_and(|next| next.is_lowercase());
        if letter.is_uppercase() && starts_word {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    spaced
        .to_lowercase()
        .split_whitespace()
        .flat_map(stems)
        .map(str::to_owned)
        .collect()
}

/// The parts of a word that is made of [`STEMS`], with at most two other letters at one end. Any
/// other word, such as `hatchback`, stays whole.
fn stems(word: &str) -> Vec<&str> {
    let (mut parts, mut rest) = (Vec::new(), word);
    while let Some((stem, others)) = STEMS
        .iter()
        .find_map(|stem| Some((*stem, rest.strip_prefix(stem).or(rest.strip_suffix(stem))?)))
    {
        parts.push(stem);
        rest = others;
    }
    match rest.len() {
        0 => parts,
        1 | 2 => parts.into_iter().chain([rest]).collect(),
        _ => vec![word],
    }
}
