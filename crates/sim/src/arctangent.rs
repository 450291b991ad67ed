//! `libm::atan2f`, bit for bit, but inlined and with no branches for the small angles that slip and steering mostly are.

use crate::lanes::{self, Lanes};
use std::ops::{Add, Mul, Sub};

/// The tangent under which `libm` needs no reduction of its argument.
const SMALL: f32 = 0.4375;
/// The coefficients of its odd polynomial, from the cube up.
const TERMS: [f32; 5] = [
    0.333_333_28,
    -0.199_991_58,
    0.142_536_36,
    -0.106_480_174,
    0.061_687_607,
];

#[inline(always)]
fn of_small<T>(tangent: T) -> T
where
    T: Copy + From<f32> + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    let term = |index: usize| T::from(TERMS[index]);
    let square = tangent * tangent;
    let fourth = square * square;
    let added = square * (term(0) + fourth * (term(2) + fourth * term(4)));
    let taken = fourth * (term(1) + fourth * term(3));
    tangent - tangent * (added + taken)
}

#[inline(always)]
pub(crate) fn atan2(y: f32, x: f32) -> f32 {
    let tangent = (y / x).abs();
    match x > 0.0 && tangent < SMALL {
        true => of_small(tangent).copysign(y),
        false => libm::atan2f(y, x),
    }
}

/// Neither `y` nor `x` may be negative.
#[inline(always)]
pub(crate) fn atan2_of_lanes(y: Lanes, x: Lanes) -> Lanes {
    let tangent = y / x;
    match tangent.simd_lt(SMALL).all() {
        true => of_small(tangent),
        false => lanes::gather(|lane| atan2(y.as_array()[lane], x.as_array()[lane])),
    }
}

#[cfg(test)]
#[test]
fn every_angle_has_the_bits_that_libm_gives() {
    let sizes = (0..0x4300_0000_u32).step_by(40_009).map(f32::from_bits);
    for (y, x) in sizes.flat_map(|y| [0.0, 1e-3, 1.0, 7.3, 41.0].map(|x| (y, x))) {
        for (y, x) in [(y, x), (-y, x), (y, -x)] {
            assert_eq!(
                atan2(y, x).to_bits(),
                libm::atan2f(y, x).to_bits(),
                "{y} {x}"
            );
        }
        let four = atan2_of_lanes(lanes::splat(y), lanes::splat(x));
        assert_eq!(four.to_array(), [libm::atan2f(y, x); 4], "{y} {x}");
    }
}
