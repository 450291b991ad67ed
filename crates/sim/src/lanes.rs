//! Four wheels in one SIMD vector, in the order of [`Vehicle::wheels`](crate::Vehicle::wheels).
//!
//! Each lane is rounded exactly as the same sum on one number would be, on every platform. `wide`'s own `min`, `max`,
//! `recip` and transcendental functions are not, so they are not used.

use glam::{Quat, Vec3};
use std::ops::{Add, Div, Mul, Sub};
pub(crate) use wide::f32x4 as Lanes;

#[inline(always)]
pub(crate) fn splat(value: f32) -> Lanes {
    Lanes::splat(value)
}

/// A value of the front axle and one of the rear, for each of their wheels.
#[inline(always)]
pub(crate) fn by_axle([front, rear]: [f32; 2]) -> Lanes {
    Lanes::from_array([front, front, rear, rear])
}

#[inline(always)]
pub(crate) fn gather(lane: impl Fn(usize) -> f32) -> Lanes {
    Lanes::from_array([lane(0), lane(1), lane(2), lane(3)])
}

/// A mask, with every bit of a lane set or clear.
#[inline(always)]
pub(crate) fn mask(is_set: impl Fn(usize) -> bool) -> Lanes {
    gather(|lane| f32::from_bits(u32::from(is_set(lane)).wrapping_neg()))
}

#[inline(always)]
pub(crate) fn is_set(mask: Lanes, lane: usize) -> bool {
    mask.to_bitmask() >> lane & 1 != 0
}

#[inline(always)]
pub(crate) fn min(a: Lanes, b: impl Into<Lanes>) -> Lanes {
    let b = b.into();
    a.simd_lt(b).select(a, b)
}

#[inline(always)]
pub(crate) fn max(a: Lanes, b: impl Into<Lanes>) -> Lanes {
    let b = b.into();
    a.simd_gt(b).select(a, b)
}

#[inline(always)]
pub(crate) fn clamp(value: Lanes, least: impl Into<Lanes>, most: impl Into<Lanes>) -> Lanes {
    min(most.into(), max(least.into(), value))
}

#[inline(always)]
pub(crate) fn lerp(from: Lanes, to: Lanes, fraction: Lanes) -> Lanes {
    from * (1.0 - fraction) + to * fraction
}

/// The inverse of a linear interpolation, clamped: 0 at `from` and 1 at `to`.
#[inline(always)]
pub(crate) fn ramp(from: f32, to: f32, value: Lanes) -> Lanes {
    clamp((value - from) / (to - from), 0.0, 1.0)
}

/// Four vectors.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Vec3x4 {
    pub x: Lanes,
    pub y: Lanes,
    pub z: Lanes,
}

impl Vec3x4 {
    #[inline(always)]
    pub fn splat(vector: Vec3) -> Self {
        Self {
            x: splat(vector.x),
            y: splat(vector.y),
            z: splat(vector.z),
        }
    }

    /// Four vectors, and a number that goes with each.
    #[inline(always)]
    pub fn gather(lane: impl Fn(usize) -> (Vec3, f32)) -> (Self, Lanes) {
        let row = |index: usize| {
            let (vector, number) = lane(index);
            Lanes::from_array([vector.x, vector.y, vector.z, number])
        };
        let [x, y, z, numbers] = Lanes::transpose([row(0), row(1), row(2), row(3)]);
        (Self { x, y, z }, numbers)
    }

    /// Each vector in the first three lanes of one row.
    #[inline(always)]
    pub fn rows(self) -> [Lanes; 4] {
        Lanes::transpose([self.x, self.y, self.z, Lanes::ZERO])
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Vec3 {
        Vec3::new(
            self.x.as_array()[lane],
            self.y.as_array()[lane],
            self.z.as_array()[lane],
        )
    }

    /// These where a mask is set, and `other` where it is not.
    #[inline(always)]
    pub fn where_set(self, mask: Lanes, other: Self) -> Self {
        Self {
            x: mask.select(self.x, other.x),
            y: mask.select(self.y, other.y),
            z: mask.select(self.z, other.z),
        }
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> Lanes {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        Self {
            x: self.y * other.z - other.y * self.z,
            y: self.z * other.x - other.z * self.x,
            z: self.x * other.y - other.x * self.y,
        }
    }

    #[inline(always)]
    pub fn lerp(self, other: Self, fraction: Lanes) -> Self {
        self * (1.0 - fraction) + other * fraction
    }

    #[inline(always)]
    pub fn normalize_or(self, fallback: Self) -> Self {
        let scale = 1.0 / self.dot(self).sqrt();
        let is_sound = scale.simd_gt(0.0) & scale.simd_lt(f32::INFINITY);
        match is_sound.all() {
            true => self * scale,
            false => (self * scale).where_set(is_sound, fallback),
        }
    }

    #[inline(always)]
    pub fn rotated(self, rotation: Quat) -> Self {
        let (axis, w) = (rotation.xyz(), rotation.w);
        let axes = Self::splat(axis);
        self * splat(w * w - axis.dot(axis))
            + axes * (self.dot(axes) * 2.0)
            + axes.cross(self) * splat(w * 2.0)
    }
}

macro_rules! each_axis {
    ($($operator:ident $method:ident $type:ty, |$other:ident| $parts:expr;)*) => {$(
        impl $operator<$type> for Vec3x4 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                let [x, y, z] = $parts;
                Self {
                    x: self.x.$method(x),
                    y: self.y.$method(y),
                    z: self.z.$method(z),
                }
            }
        }
    )*};
}

each_axis! {
    Add add Self, |other| [other.x, other.y, other.z];
    Sub sub Self, |other| [other.x, other.y, other.z];
    Mul mul Lanes, |factor| [factor; 3];
    Div div Lanes, |divisor| [divisor; 3];
}
