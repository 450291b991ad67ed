//! A hash of the simulation's state that is the same on every platform.

use glam::{Quat, Vec3};
use xxhash_rust::xxh64::Xxh64;

/// Feeds each of its bits to a hash.
pub(crate) trait Digest {
    fn digest(&self, hash: &mut Xxh64);
}

/// Implements [`Digest`] for a struct. Every field must be named, as hashed or as skipped, so a
/// new field cannot be forgotten.
macro_rules! digest_fields {
    ($type:ident { $($field:ident),* $(,)? } $(skipping { $($skipped:ident),* $(,)? })?) => {
        impl $crate::digest::Digest for $type {
            fn digest(&self, hash: &mut xxhash_rust::xxh64::Xxh64) {
                let $type { $($field,)* $($($skipped: _,)*)? } = self;
                $($crate::digest::Digest::digest($field, hash);)*
            }
        }
    };
}
pub(crate) use digest_fields;

macro_rules! digest_as {
    ($($type:ty: |$value:ident| $bytes:expr;)*) => {$(
        impl Digest for $type {
            fn digest(&self, hash: &mut Xxh64) {
                let $value = *self;
                hash.update(&$bytes);
            }
        }
    )*};
}

/// A number's bytes, with −0 as +0, which adding +0 makes it. Given both zeros, `min` and `max` may return either,
/// and processors differ.
fn unsigned_zero(value: f32) -> [u8; 4] {
    (value + 0.0).to_le_bytes()
}

digest_as! {
    bool: |value| [u8::from(value)];
    u8: |value| [value];
    i8: |value| value.to_le_bytes();
    u32: |value| value.to_le_bytes();
    u64: |value| value.to_le_bytes();
    usize: |value| (value as u64).to_le_bytes();
    f32: |value| unsigned_zero(value);
    f64: |value| (value + 0.0).to_le_bytes();
    Vec3: |value| *value.to_array().map(unsigned_zero).as_flattened();
    Quat: |value| *value.to_array().map(unsigned_zero).as_flattened();
    switchback_track::Surface: |value| [value as u8];
}

impl<T: Digest> Digest for [T] {
    fn digest(&self, hash: &mut Xxh64) {
        self.len().digest(hash);
        for item in self.iter() {
            item.digest(hash);
        }
    }
}

impl<T: Digest> Digest for Vec<T> {
    fn digest(&self, hash: &mut Xxh64) {
        self[..].digest(hash);
    }
}

impl<T: Digest, const N: usize> Digest for [T; N] {
    fn digest(&self, hash: &mut Xxh64) {
        self[..].digest(hash);
    }
}

impl<A: Digest, B: Digest> Digest for (A, B) {
    fn digest(&self, hash: &mut Xxh64) {
        self.0.digest(hash);
        self.1.digest(hash);
    }
}

impl<T: Digest> Digest for Option<T> {
    fn digest(&self, hash: &mut Xxh64) {
        self.as_slice().digest(hash);
    }
}

impl Digest for switchback_track::Place {
    fn digest(&self, hash: &mut Xxh64) {
        self.distance.digest(hash);
        [self.offset, self.height, self.beyond].digest(hash);
    }
}

/// The hash of one value.
pub(crate) fn hash_of(value: &impl Digest) -> u64 {
    let mut hash = Xxh64::new(0);
    value.digest(&mut hash);
    hash.digest()
}

#[cfg(test)]
#[test]
fn the_sign_of_a_zero_is_not_in_the_hash_and_the_least_other_difference_is() {
    let all = |zero: f32| {
        hash_of(&(
            (zero, f64::from(zero)),
            (Vec3::splat(zero), Quat::from_array([zero; 4])),
        ))
    };
    assert_eq!(all(-0.0), all(0.0));
    assert_ne!(all(f32::from_bits(1)), all(0.0));
}
