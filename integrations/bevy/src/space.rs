//! Between the kit's vectors and Bevy's, which are different versions of `glam`, and between a road's
//! space and the world's.

use bevy::prelude::*;
use switchback_sim::{Body, glam};

/// Turns one of the kit's values into Bevy's.
pub trait ToBevy {
    /// Bevy's type.
    type Bevy;
    /// The same value in Bevy's type.
    fn to_bevy(self) -> Self::Bevy;
}

/// Turns one of Bevy's values into the kit's.
pub trait ToKit {
    /// The kit's type.
    type Kit;
    /// The same value in the kit's type.
    fn to_kit(self) -> Self::Kit;
}

macro_rules! by_array {
    ($name:ident) => {
        impl ToBevy for glam::$name {
            type Bevy = $name;
            fn to_bevy(self) -> $name {
                $name::from_array(self.to_array())
            }
        }

        impl ToKit for $name {
            type Kit = glam::$name;
            fn to_kit(self) -> glam::$name {
                glam::$name::from_array(self.to_array())
            }
        }
    };
}
by_array!(Vec3);
by_array!(Quat);

impl ToBevy for glam::Mat4 {
    type Bevy = Transform;
    fn to_bevy(self) -> Transform {
        Transform::from_matrix(Mat4::from_cols_array(&self.to_cols_array()))
    }
}

impl ToBevy for &Body {
    type Bevy = Transform;
    fn to_bevy(self) -> Transform {
        Transform::from_translation(self.position.to_bevy()).with_rotation(self.rotation.to_bevy())
    }
}

/// A body at rest at a transform, whose scale plays no part.
pub(crate) fn body_at(transform: &Transform) -> Body {
    Body::new(
        transform.translation.to_kit(),
        transform.rotation.to_kit(),
        0.0,
    )
}

/// A rigid transform from one space to another.
#[derive(Clone, Copy, Default)]
pub(crate) struct Space {
    pub rotation: glam::Quat,
    pub translation: glam::Vec3,
}

impl Space {
    /// From the space of a road, whose entity has a transform and whose positions are from `origin`.
    pub fn new(transform: &Transform, origin: Vec3) -> Self {
        Self {
            rotation: transform.rotation.to_kit(),
            translation: (transform.translation + transform.rotation * origin).to_kit(),
        }
    }

    pub fn inverse(self) -> Self {
        let rotation = self.rotation.inverse();
        Self {
            rotation,
            translation: rotation * -self.translation,
        }
    }

    pub fn point(self, point: glam::Vec3) -> glam::Vec3 {
        self.rotation * point + self.translation
    }

    pub fn body(self, body: &Body) -> Body {
        Body {
            position: self.point(body.position),
            rotation: self.rotation * body.rotation,
            velocity: self.rotation * body.velocity,
            spin: self.rotation * body.spin,
        }
    }
}
