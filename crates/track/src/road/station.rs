use super::Edge;
use glam::{Mat3, Mat4, Quat, Vec3};

/// What the road is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "files", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "files", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Surface {
    /// Full grip.
    #[default]
    Tarmac,
    /// Less grip, and a little drag.
    Dirt,
    /// Little grip, and much drag. Verges are grass.
    Grass,
    /// Very little grip.
    Ice,
    /// Tarmac that gives a boost.
    Boost,
    /// Tarmac in the rain, with a little less grip.
    Wet,
    /// Packed snow: less grip than dirt, and a little drag.
    Snow,
}

impl Surface {
    /// Every surface. Share codes hold a place in this list, so it only grows.
    pub const ALL: &[Self] = &[
        Self::Tarmac,
        Self::Dirt,
        Self::Grass,
        Self::Ice,
        Self::Boost,
        Self::Wet,
        Self::Snow,
    ];

    /// The fraction of its grip that a tyre has on this surface.
    #[inline]
    pub fn grip(self) -> f32 {
        match self {
            Self::Tarmac | Self::Boost => 1.0,
            Self::Dirt => 0.75,
            Self::Grass => 0.65,
            Self::Ice => 0.35,
            Self::Wet => 0.87,
            Self::Snow => 0.7,
        }
    }

    /// The deceleration that the surface gives a fast car, in m/s². A slow one loses less.
    #[inline]
    pub fn drag(self) -> f32 {
        match self {
            Self::Tarmac | Self::Boost | Self::Ice | Self::Wet => 0.0,
            Self::Snow => 0.4,
            Self::Dirt => 0.8,
            Self::Grass => 4.2,
        }
    }

    /// The surface's name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tarmac => "tarmac",
            Self::Dirt => "dirt",
            Self::Grass => "grass",
            Self::Ice => "ice",
            Self::Boost => "boost",
            Self::Wet => "wet",
            Self::Snow => "snow",
        }
    }
}

/// A side of the road, as seen when driving along it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Where offsets are positive.
    Left,
    /// Where offsets are negative.
    Right,
}

impl Side {
    /// Left, then right.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The side that an offset from the centre line lies on.
    pub fn of(offset: f32) -> Self {
        if offset >= 0.0 {
            Self::Left
        } else {
            Self::Right
        }
    }

    /// The opposite side.
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// 1 for left, −1 for right.
    pub fn sign(self) -> f32 {
        match self {
            Self::Left => 1.0,
            Self::Right => -1.0,
        }
    }
}

/// The road's cross-section at one distance.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
// The numbers come first and in fours, so that a wheel's ray loads each four as one SIMD vector.
#[repr(C)]
pub struct Station {
    /// The point on the centre line, in metres from the road's origin.
    pub position: Vec3,
    /// How the road turns within its own surface, in 1/m. Positive turns left.
    pub curvature: f32,
    /// The direction of travel.
    pub forward: Vec3,
    /// How fast the left side rises against the right, in radians a metre.
    pub twist: f32,
    /// The surface's normal on the centre line.
    pub up: Vec3,
    /// How the road bends towards `up`, in 1/m: positive in a dip or a loop, negative on a crest.
    pub dip: f32,
    pub(crate) widths: [f32; 2],
    pub(crate) reaches: [f32; 2],
    /// What lies between the edges.
    pub surface: Surface,
    /// Whether there is no road here, as in the air of a jump.
    pub gap: bool,
    /// Whether the road is a bridge or a loop here, and does not rest on the land.
    pub raised: bool,
    /// Whether the road has a roof here.
    pub tunnel: bool,
    pub(crate) edges: [Edge; 2],
    /// On each side, whether another road's deck adjoins in place of the edge, as at a fork.
    pub(crate) joined: [bool; 2],
}

impl Station {
    /// Metres of kerb beyond each edge. It grips as the road does.
    pub const KERB: f32 = 0.9;
    /// Metres from a barrier's face to its back.
    pub const BARRIER_THICKNESS: f32 = 0.5;
    /// Metres from the road to a barrier's top.
    pub const BARRIER_HEIGHT: f32 = 0.95;
    /// Metres from the surface to the underside of the deck.
    pub const DECK_THICKNESS: f32 = 0.8;

    /// The direction of positive offsets.
    #[inline]
    pub fn left(&self) -> Vec3 {
        self.up.cross(self.forward)
    }

    /// Metres from the centre line to the edge of the road.
    pub fn width(&self, side: Side) -> f32 {
        self.widths[side as usize]
    }

    /// Metres from the centre line to the end of the verge, where the barrier stands.
    pub fn reach(&self, side: Side) -> f32 {
        self.reaches[side as usize]
    }

    /// Whether a barrier stands beyond the verge.
    pub fn has_barrier(&self, side: Side) -> bool {
        self.edge(side).is_barrier() && !self.is_joined(side)
    }

    /// What stands beyond the verge, unless the side [is joined](Self::is_joined).
    pub fn edge(&self, side: Side) -> Edge {
        self.edges[side as usize]
    }

    /// Whether another road's deck adjoins on a side, as in the throat of a fork.
    pub fn is_joined(&self, side: Side) -> bool {
        self.joined[side as usize]
    }

    /// The point `offset` metres left of the centre line and `height` above the surface.
    pub fn point(&self, offset: f32, height: f32) -> Vec3 {
        self.position + self.left() * offset + self.up * height
    }

    /// The surface's normal `offset` metres left of the centre line. Where the road twists, one
    /// side climbs and the other falls.
    #[inline]
    pub fn normal(&self, offset: f32) -> Vec3 {
        let slope = offset * self.twist / (1.0 - self.curvature * offset).max(0.2);
        (self.up - self.forward * slope).normalize()
    }

    /// The rotation that turns +X to the left, +Y up and +Z forward.
    pub fn rotation(&self) -> Quat {
        Quat::from_mat3(&Mat3::from_cols(self.left(), self.up, self.forward)).normalize()
    }

    /// The transform from (offset, height, metres ahead) to the road's space.
    pub fn frame(&self) -> Mat4 {
        Mat4::from_rotation_translation(self.rotation(), self.position)
    }

    /// What a wheel `offset` metres left of the centre line rolls on, if anything.
    #[inline]
    pub fn surface_at(&self, offset: f32) -> Option<Surface> {
        let side = Side::of(offset);
        if self.gap || offset.abs() > self.outer(side) {
            None
        } else if offset.abs() > self.width(side) + Self::KERB && !self.raised && !self.tunnel {
            Some(Surface::Grass)
        } else {
            Some(self.surface)
        }
    }

    /// Metres from the centre line to where the deck ends.
    #[inline]
    pub(crate) fn outer(&self, side: Side) -> f32 {
        self.reach(side) + Self::BARRIER_THICKNESS
    }

    /// The greater of the two [`Self::outer`] distances.
    pub(crate) fn half_span(&self) -> f32 {
        self.outer(Side::Left).max(self.outer(Side::Right))
    }

    /// The world heights of the deck's lower and higher edge.
    pub(crate) fn edge_heights(&self) -> (f32, f32) {
        let [a, b] = Side::BOTH.map(|side| self.point(side.sign() * self.outer(side), 0.0).y);
        (a.min(b), a.max(b))
    }

    /// Interpolates towards the next station. Flags and the surface are taken from this one.
    #[inline(always)]
    pub(crate) fn blend(&self, next: &Self, fraction: f32) -> Self {
        let mix = |a: f32, b: f32| a + (b - a) * fraction;
        Self {
            position: self.position + (next.position - self.position) * fraction,
            forward: self
                .forward
                .lerp(next.forward, fraction)
                .normalize_or(self.forward),
            up: self.up.lerp(next.up, fraction).normalize_or(self.up),
            curvature: mix(self.curvature, next.curvature),
            dip: mix(self.dip, next.dip),
            twist: mix(self.twist, next.twist),
            widths: [0, 1].map(|i| mix(self.widths[i], next.widths[i])),
            reaches: [0, 1].map(|i| mix(self.reaches[i], next.reaches[i])),
            ..*self
        }
    }
}
