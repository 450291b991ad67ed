//! The ways in which a file is damaged.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

const NUMBERS: [&str; 20] = [
    "0",
    "-1",
    "1",
    "2",
    "3",
    "90",
    "-180",
    "255",
    "65536",
    "5121",
    "5123",
    "1e-30",
    "1e38",
    "1e308",
    "4294967295",
    "2000000000",
    "18446744073709551615",
    "NaN",
    "inf",
    "",
];
const WORDS: [&str; 20] = [
    "\n", "\r", "\t", "\"", ",", ";", "/", "\\", "<", ">", "[", "]", "{", "}", "#", "null", "&#0;",
    "\u{ffff}", "é", "°",
];

/// Makes one to four changes. A GLB stays one, so that they reach what is inside it.
pub(super) fn apply(bytes: &mut Vec<u8>, random: &mut Pcg32) {
    let is_glb = bytes.starts_with(b"glTF") && random.random_ratio(9, 10);
    if !is_glb {
        for _ in 0..random.random_range(1..=4) {
            change(bytes, random);
        }
        return;
    }
    let end = 20 + u32::from_le_bytes(*bytes[12..].first_chunk().unwrap()) as usize;
    let (mut json, mut rest) = (bytes[20..end].to_vec(), bytes[end..].to_vec());
    for _ in 0..random.random_range(1..=3) {
        if random.random() {
            swap_number(&mut json, random);
        } else {
            overwrite(&mut rest[8..], random);
        }
    }
    json.resize(json.len().next_multiple_of(4), b' ');
    let [whole, own] =
        [20 + json.len() + rest.len(), json.len()].map(|size| (size as u32).to_le_bytes());
    *bytes = [&bytes[..8], &whole, &own, b"JSON", &json, &rest].concat();
}

fn change(bytes: &mut Vec<u8>, random: &mut Pcg32) {
    let start = random.random_range(0..=bytes.len());
    let longest = 1 << random.random_range(0..10);
    let length = random.random_range(0..=longest);
    let span = start..bytes.len().min(start + length);
    match random.random_range(0..12) {
        0 => bytes.truncate(start),
        1 => drop(bytes.drain(span)),
        2 => {
            let (copy, to) = (bytes[span].to_vec(), random.random_range(0..=bytes.len()));
            bytes.splice(to..to, copy.repeat(random.random_range(1..20)));
        }
        3 | 4 => drop(bytes.splice(start..start, WORDS.choose(random).unwrap().bytes())),
        5..=7 => overwrite(bytes, random),
        _ => swap_number(bytes, random),
    }
}

fn overwrite(bytes: &mut [u8], random: &mut Pcg32) {
    let start = random.random_range(0..=bytes.len());
    let (count, filler) = (random.random_range(1..=4), [0, 0x7f, 0xff, random.random()]);
    for byte in bytes[start..].iter_mut().take(count) {
        *byte = *filler.choose(random).unwrap();
    }
}

/// Replaces the next number after a random place.
fn swap_number(bytes: &mut Vec<u8>, random: &mut Pcg32) {
    let from = random.random_range(0..=bytes.len());
    let start = from
        + bytes[from..]
            .iter()
            .take_while(|byte| !byte.is_ascii_digit())
            .count();
    let digits = bytes[start..]
        .iter()
        .take_while(|byte| b"0123456789.".contains(byte));
    bytes.splice(
        start..start + digits.count(),
        NUMBERS.choose(random).unwrap().bytes(),
    );
}
