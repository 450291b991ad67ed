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

digest_as! {
    bool: |value| [u8::from(value)];
    u8: |value| [value];
    i8: |value| value.to_le_bytes();
    u32: |value| value.to_le_bytes();
    u64: |value| value.to_le_bytes();
    usize: |value| (value as u64).to_le_bytes();
    f32: |value| value.to_le_bytes();
    f64: |value| value.to_le_bytes();
    Vec3: |value| *value.to_array().map(f32::to_le_bytes).as_flattened();
    Quat: |value| *value.to_array().map(f32::to_le_bytes).as_flattened();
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
