//! Conversions that are on every tick's path, in forms that are quick on x86-64. There `f64::floor` and
//! `f64::round` are function calls, and a conversion to or from `usize` is a dozen instructions.

/// Adding this and taking it away again rounds any number under 2⁵¹ to the nearest whole one.
const ROUNDER: f64 = 1.5 * (1_u64 << 52) as f64;

/// `floor`, for a number well within an `i64`.
#[inline]
pub(crate) fn floor(value: f64) -> f64 {
    let whole = value as i64 as f64;
    if whole > value { whole - 1.0 } else { whole }
}

/// `floor(value / period)`, without the wait for a division unless `value` is all but a multiple of `period`.
#[inline(always)]
pub(crate) fn whole_times(value: f64, period: f64) -> f64 {
    if (0.0..0.999_999 * period).contains(&value) {
        return 0.0;
    }
    let rough = value * (1.0 / period);
    let whole = (rough - 0.5 + ROUNDER) - ROUNDER;
    match (1e-6..0.999_999).contains(&(rough - whole)) && rough.abs() < 1e6 {
        true => whole,
        false => floor(value / period),
    }
}

/// `round`, which takes a half away from zero.
#[inline]
pub(crate) fn round(value: f64) -> f64 {
    let whole = (value + ROUNDER) - ROUNDER;
    match (value - whole).abs() < 0.499 && value.abs() < 1e6 {
        true => whole,
        false => value.round(),
    }
}

/// The whole part of a number from 0 to 2³¹.
#[inline(always)]
pub(crate) fn index(value: f64) -> usize {
    value as i32 as usize
}

/// A count under 2³¹, as a number.
#[inline(always)]
pub(crate) fn float(count: usize) -> f64 {
    f64::from(count as i32)
}

#[cfg(test)]
#[test]
fn the_quick_forms_agree_with_the_plain_ones_even_at_whole_numbers() {
    for period in [1.0, 49.0, 847.901_3] {
        for halves in -2100..2100 {
            let near = f64::from(halves) * period / 2.0;
            for value in [near.next_down(), near, near.next_up(), near + 0.1] {
                assert_eq!(
                    whole_times(value, period),
                    (value / period).floor(),
                    "{value}"
                );
                assert_eq!(round(value / period), (value / period).round(), "{value}");
            }
        }
    }
}
