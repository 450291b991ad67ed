//! The floating islands that gather round a road of pieces.

use super::figure::turned;
use super::landmarks::{self, Landmark};
use super::{Figure, Random, Theme, buildings, flora};
use switchback_model::glam::{Mat4, Quat, Vec3};

/// A floating island. Its top is level with its origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Islet {
    /// A clump of the theme's tall trees.
    Grove,
    /// A house among its broad trees.
    Homestead,
    /// A larger island, with its first landmark.
    Landmark,
    /// A bare lump of rock.
    Boulder,
}

impl Islet {
    /// The metres from its middle to its edge.
    pub fn radius(self) -> f32 {
        match self {
            Self::Boulder => 3.0,
            Self::Grove | Self::Homestead => 13.0,
            Self::Landmark => 32.0,
        }
    }

    /// The metres that it reaches below its top, and above it, at the most.
    pub fn heights(self) -> [f32; 2] {
        [
            1.5 * self.radius(),
            if self == Self::Landmark {
                90.0
            } else {
                2.6 * self.radius()
            },
        ]
    }

    /// Its model in a theme. One that `is_simple` has few triangles.
    pub fn model(self, theme: &Theme, is_simple: bool) -> Figure {
        let (mut islet, mut random, radius) =
            (Figure::default(), Random::new(self as u64), self.radius());
        let keel = [
            (0.0, -1.5),
            (0.4, -0.85),
            (0.55, -0.75),
            (0.9, -0.3),
            (0.95, -0.1),
        ]
        .map(|(out, up)| (out * radius, up * radius));
        for (index, pair) in keel.windows(2).enumerate() {
            islet
                .color(theme.rock.mix(theme.sand, [0.0, 0.5, 0.1, 0.3][index]))
                .prism([0.0; 3], 7, pair);
        }
        islet.color(theme.grass[0].mix(theme.grass[1], 0.4)).prism(
            [0.0; 3],
            7,
            &[(1.05 * radius, -0.13 * radius), (radius, 0.0)],
        );
        let (trees, count) = (
            flora::trees(theme, is_simple),
            match self {
                Self::Boulder => 0,
                Self::Homestead => 2,
                _ => 5_u8,
            },
        );
        for index in 0..count {
            let out = radius
                * if self == Self::Grove {
                    random.between(0.2, 0.65)
                } else {
                    0.72
                };
            let foot = Quat::from_rotation_y(1.4 + 1.26 * f32::from(index)) * Vec3::Z * out;
            islet.add(
                &trees[usize::from(self == Self::Homestead)][usize::from(index % 3)],
                turned(foot.into(), foot.x),
            );
        }
        match (self, theme.landmarks.first()) {
            (Self::Homestead, _) => {
                islet.add(&buildings::house(theme, &mut random), Mat4::IDENTITY)
            }
            (Self::Landmark, Some(&kind)) => {
                let scale = (0.7 * radius / landmarks::radius(kind)).min(1.0);
                islet.add(
                    &Landmark::new(kind, theme).at_rest(),
                    Mat4::from_scale(Vec3::splat(scale)),
                )
            }
            _ => &mut islet,
        };
        islet
    }
}
