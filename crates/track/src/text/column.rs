//! A list of whole numbers in few bits.
//!
//! The list is differenced up to twice, which makes a smooth run of numbers small. What is left is
//! written as multiples of its greatest common step above its least value, all in the same number
//! of bits. So a track drawn on a coarse grid is short, and a value that never changes is free.

use bitstream_io::{BitRead, BitWrite};
use std::io;

/// The bits in each group of a variable-length integer.
pub(crate) const GROUP: u32 = 5;

struct Range {
    least: i64,
    step: u64,
    bits: u32,
}

impl Range {
    fn of(values: &[i64]) -> Self {
        let least = values.iter().copied().min().unwrap_or(0);
        let offsets = || values.iter().map(|value| value.abs_diff(least));
        let step = offsets().fold(0, common_divisor).max(1);
        let bits = u64::BITS - (offsets().max().unwrap_or(0) / step).leading_zeros();
        Self { least, step, bits }
    }
}

fn common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

/// Writes how many rows there are, and then each of their columns.
pub(crate) fn write_table<const N: usize>(
    bits: &mut impl BitWrite,
    rows: &[[i64; N]],
) -> io::Result<()> {
    bits.write_unsigned_vbr::<GROUP, u64>(rows.len() as u64)?;
    write_columns(bits, rows)
}

/// Reads a table of at most some rows. A column of equal values takes no bits, so a few bytes can
/// claim any number of them.
pub(crate) fn read_table<const N: usize>(
    bits: &mut impl BitRead,
    most: usize,
) -> io::Result<Vec<[i64; N]>> {
    match bits.read_unsigned_vbr::<GROUP, u32>()? as usize {
        count if count <= most => read_columns(bits, count),
        _ => Err(io::ErrorKind::InvalidData.into()),
    }
}

pub(crate) fn write_columns<const N: usize>(
    bits: &mut impl BitWrite,
    rows: &[[i64; N]],
) -> io::Result<()> {
    (0..N).try_for_each(|index| write(bits, rows.iter().map(|row| row[index]).collect()))
}

pub(crate) fn read_columns<const N: usize>(
    bits: &mut impl BitRead,
    count: usize,
) -> io::Result<Vec<[i64; N]>> {
    let mut rows = vec![[0; N]; count];
    for index in 0..N {
        for (row, value) in rows.iter_mut().zip(read(bits, count)?) {
            row[index] = value;
        }
    }
    Ok(rows)
}

fn write(bits: &mut impl BitWrite, values: Vec<i64>) -> io::Result<()> {
    let is_zero = values.iter().all(|&value| value == 0);
    bits.write_bit(is_zero)?;
    if is_zero {
        return Ok(());
    }
    let differenced = |order: usize| {
        let mut values = values.clone();
        for round in 1..=order {
            for index in (round..values.len()).rev() {
                values[index] -= values[index - 1];
            }
        }
        (order, values)
    };
    let cost = |(order, values): &(usize, Vec<i64>)| {
        let rest = &values[*order..];
        24 * order + rest.len() * Range::of(rest).bits as usize
    };
    let orders = (0..=values.len().min(2)).map(differenced);
    let (order, values) = orders.min_by_key(cost).unwrap_or_default();
    let (heads, rest) = values.split_at(order);
    let range = Range::of(rest);

    bits.write::<2, u8>(order as u8)?;
    for &value in heads.iter().chain([&range.least]) {
        bits.write_signed_vbr::<GROUP, i64>(value)?;
    }
    bits.write::<6, u32>(range.bits)?;
    if range.bits > 0 {
        bits.write_bit(range.step > 1)?;
        if range.step > 1 {
            bits.write_unsigned_vbr::<GROUP, u64>(range.step)?;
        }
        for value in rest {
            bits.write_var(range.bits, value.abs_diff(range.least) / range.step)?;
        }
    }
    Ok(())
}

fn read(bits: &mut impl BitRead, count: usize) -> io::Result<Vec<i64>> {
    if bits.read_bit()? {
        return Ok(vec![0; count]);
    }
    let order = usize::from(bits.read::<2, u8>()?);
    let heads = (0..order).map(|_| bits.read_signed_vbr::<GROUP, i64>());
    let mut values = heads.collect::<io::Result<Vec<_>>>()?;
    let least = bits.read_signed_vbr::<GROUP, i64>()?;
    let width = bits.read::<6, u32>()?;
    if width > 0 {
        let step = if bits.read_bit()? {
            bits.read_unsigned_vbr::<GROUP, u64>()?
        } else {
            1
        };
        for _ in order..count {
            values
                .push(least.wrapping_add_unsigned(bits.read_var::<u64>(width)?.wrapping_mul(step)));
        }
    }
    values.resize(count, least);
    for round in (1..=order).rev() {
        for index in round..count {
            values[index] = values[index].wrapping_add(values[index - 1]);
        }
    }
    Ok(values)
}
