//! The key by which the first release knew a road: a hash of the text of its version 1 share code.
//!
//! A medal stored under such a key says nothing else about its road, and that road may turn up at any
//! time, in a link or a backup. So the key is worked out here for every road that is asked about.
//! This is a frozen copy of the version 1 encoder, for tracks with no name and the first theme. It
//! must never change, whatever becomes of share codes.

use crate::Entry;
use crate::assets::road_key::millimetres;
use base64::Engine;
use bitstream_io::{BigEndian, BitWrite, BitWriter};
use std::io;
use switchback_track::{Code, Layout, Point, SeedCode};

type Bits<'a> = BitWriter<&'a mut Vec<u8>, BigEndian>;

const SURFACES: [&str; 5] = ["tarmac", "dirt", "grass", "ice", "boost"];

/// The first release's key for a race's road, if that release could have had the road.
pub(super) fn of_entry(entry: &Entry) -> Option<String> {
    match entry.code() {
        Code::Seed(code) if code.revision == 1 => hash(|bits| write_seed(bits, &code)),
        Code::Track(track) => of_layout(track.layout()),
        _ => None,
    }
}

/// The first release's key for a track, if that release could have had the track.
pub(super) fn of_layout(layout: &Layout) -> Option<String> {
    let layout = Some(layout.bare()).filter(Layout::fits_version_1)?;
    hash(|bits| write_track(bits, &layout))
}

fn hash(write: impl FnOnce(&mut Bits) -> io::Result<()>) -> Option<String> {
    let mut bytes = Vec::new();
    let mut bits = BitWriter::endian(&mut bytes, BigEndian);
    write(&mut bits).and_then(|()| bits.byte_align()).ok()?;
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    let body = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bytes);
    let hash = xxhash_rust::xxh64::xxh64(format!("sb1{body}").as_bytes(), 0);
    Some(format!("{hash:016x}"))
}

fn write_numbers(bits: &mut Bits, numbers: &[u64]) -> io::Result<()> {
    for &number in numbers {
        bits.write_unsigned_vbr::<5, u64>(number)?;
    }
    Ok(())
}

fn write_seed(bits: &mut Bits, code: &SeedCode) -> io::Result<()> {
    let length = code.length.unwrap_or(0.0).to_bits().swap_bytes();
    bits.write::<2, u8>(1)?;
    write_numbers(bits, &[1, code.seed, length, code.set.into()])
}

fn write_track(bits: &mut Bits, layout: &Layout) -> io::Result<()> {
    let rows: Option<Vec<[i64; 9]>> = layout.points.iter().map(row).collect();
    let rows = rows.ok_or(io::ErrorKind::Unsupported)?;
    bits.write::<2, u8>(0)?;
    bits.write_bit(layout.closed)?;
    write_numbers(bits, &[rows.len() as u64, 0, 0])?;
    write_column(bits, vec![millimetres(layout.verge - 3.0)])?;
    for column in 0..9 {
        write_column(bits, rows.iter().map(|row| row[column]).collect())?;
    }
    Ok(())
}

fn row(point: &Point) -> Option<[i64; 9]> {
    let [x, y, z] = point.position.to_array().map(millimetres);
    let [left, right] = [point.left, point.right].map(millimetres);
    let bank = (point.bank * 10.0).round() as i64;
    let surface = SURFACES.iter().position(|&s| s == point.surface.name())? as i64;
    let [gap, open] = [point.gap, !point.edges[0].is_barrier()].map(i64::from);
    Some([x, y, z, left, right - left, bank, surface, gap, open])
}

/// A column of numbers after some rounds of differencing, as multiples of a step above the least.
struct Packed {
    heads: Vec<i64>,
    least: i64,
    step: u64,
    width: u32,
    multiples: Vec<u64>,
}

impl Packed {
    fn new(mut rest: Vec<i64>, order: usize) -> Self {
        let mut heads = Vec::new();
        for _ in 0..order {
            heads.push(rest[0]);
            rest = rest.windows(2).map(|pair| pair[1] - pair[0]).collect();
        }
        let least = rest.iter().copied().min().unwrap_or(0);
        let offsets = rest.iter().map(|value| value.abs_diff(least));
        let step = offsets.clone().fold(0, gcd).max(1);
        let multiples: Vec<u64> = offsets.map(|offset| offset / step).collect();
        let width = u64::BITS - multiples.iter().max().unwrap_or(&0).leading_zeros();
        Self {
            heads,
            least,
            step,
            width,
            multiples,
        }
    }

    fn cost(&self) -> usize {
        24 * self.heads.len() + self.multiples.len() * self.width as usize
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn write_column(bits: &mut Bits, values: Vec<i64>) -> io::Result<()> {
    let is_zero = values.iter().all(|&value| value == 0);
    bits.write_bit(is_zero)?;
    let packings = (0..=values.len().min(2)).map(|order| Packed::new(values.clone(), order));
    let Some(packed) = packings.min_by_key(Packed::cost).filter(|_| !is_zero) else {
        return Ok(());
    };
    bits.write::<2, u8>(packed.heads.len() as u8)?;
    for &value in packed.heads.iter().chain([&packed.least]) {
        bits.write_signed_vbr::<5, i64>(value)?;
    }
    bits.write::<6, u32>(packed.width)?;
    if packed.width == 0 {
        return Ok(());
    }
    bits.write_bit(packed.step > 1)?;
    if packed.step > 1 {
        write_numbers(bits, &[packed.step])?;
    }
    for multiple in packed.multiples {
        bits.write_var(packed.width, multiple)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Memory, load_track};

    /// The keys are hashes of the codes that the first release printed.
    #[test]
    fn every_built_in_track_has_the_key_that_its_medals_were_stored_under() {
        for (name, key) in [
            ("meadow", "b70e2e521eaffc99"),
            ("dunes", "b6ce05fce66c6efa"),
            ("eight", "05ed3480d48ced68"),
            ("boardwalk", "dda58fe425111ea6"),
            ("loop", "8b5cf4eed98741b5"),
            ("bowl", "09aa97f27f9f4c5e"),
            ("ridge", "f98d37d1c38b37e9"),
            ("blocks", "dca835428cb1b4e9"),
            ("canyon", "5e5c05cd0f5429d1"),
            ("spiral", "2495e5ea5618cec5"),
            ("knot", "7a873e24f0ba95b2"),
            ("coaster", "b5881388054c36dc"),
        ] {
            let track = load_track(&Memory::default(), &format!("{name}-classic")).unwrap();
            assert_eq!(of_layout(track.layout()).unwrap(), key, "{name}");
        }
    }

    #[test]
    fn a_seed_has_the_hash_of_the_first_releases_code_as_its_key() {
        for name in ["seed", "survival"] {
            let text =
                std::fs::read_to_string(format!("../../tests/fixtures/v1/{name}.code")).unwrap();
            let Code::Seed(code) = text.parse().unwrap() else {
                panic!("{name} is not a seed's code");
            };
            let key = xxhash_rust::xxh64::xxh64(text.trim().as_bytes(), 0);
            assert_eq!(
                hash(|bits| write_seed(bits, &code)),
                Some(format!("{key:016x}"))
            );
        }
    }
}
