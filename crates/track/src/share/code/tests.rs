//! Codes that are forged with a true checksum, which only the inside of the format can make.

use super::*;
use crate::{Layout, Point};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn forged(kind: u8, numbers: &[u64]) -> Result<Code, CodeError> {
    let mut bits = BitWriter::endian(Vec::new(), BigEndian);
    bits.write::<2, u8>(kind).unwrap();
    if kind == 0 {
        bits.write_bit(true).unwrap();
    }
    for &number in numbers {
        bits.write_unsigned_vbr::<GROUP, u64>(number).unwrap();
    }
    bits.write_bytes(&[0; 40]).unwrap();
    sealed(bits.into_writer(), '1').parse()
}

#[test]
fn a_short_code_that_unpacks_to_something_huge_is_refused() {
    let message = |numbers: &[u64]| forged(0, numbers).unwrap_err().to_string();
    assert!(message(&[4_000_000_000, 0, 0]).contains("at most 100000 points"));
    assert!(message(&[3, 0, 4_000_000_000]).contains("damaged"));
    assert_eq!(
        "sb1A".repeat(2 << 20).parse::<Code>(),
        Err(CodeError::TooLong)
    );
}

#[test]
fn a_seed_of_another_generator_is_not_taken_for_the_same_road() {
    let ours = u64::from(GENERATOR_VERSION);
    assert_eq!(
        forged(1, &[ours, 7, 0, 0]),
        Ok(Code::Seed(SeedCode::new(7, None)))
    );
    assert_eq!(forged(1, &[ours + 1, 7, 0, 0]), Err(CodeError::Newer));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn mutated_bits_are_refused_or_give_a_code_that_is_exact(
        edits in prop::collection::vec((any::<usize>(), any::<u8>()), 1..4),
    ) {
        let corners = [(0.0, 0.0), (60.5, 2.0), (70.0, 50.0), (-3.0, 44.0)];
        let track = Track::new(Layout::closed(corners.map(|(x, z)| Point::new(x, z / 20.0, z))));
        let mut bytes = Vec::new();
        Code::Track(track.unwrap()).write(&mut BitWriter::endian(&mut bytes, BigEndian)).unwrap();
        for (place, byte) in edits {
            let place = place % bytes.len();
            bytes[place] = byte;
        }
        if let Ok(code) = sealed(bytes, '1').parse::<Code>() {
            prop_assert_eq!(code.to_string().parse::<Code>().unwrap().to_string(), code.to_string());
        }
    }
}
