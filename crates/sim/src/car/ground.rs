use crate::digest::digest_fields;
use glam::Vec3;
use switchback_track::Surface;

/// Whatever wheels roll on. A host engine supplies its own rays by implementing this.
pub trait Ground {
    /// The first thing that a ray meets within `reach` metres. `direction` has unit length.
    fn cast(&self, origin: Vec3, direction: Vec3, reach: f32) -> Option<Hit>;

    /// The same, for a ray that passes through the collider of a race's own road. In
    /// [`World::Host`](crate::World::Host) a wheel over the road rolls on its smooth surface, and on whatever this
    /// finds lying there. A host that has given the road a collider should skip that here, or wheels will feel its facets.
    fn cast_past_road(&self, origin: Vec3, direction: Vec3, reach: f32) -> Option<Hit> {
        self.cast(origin, direction, reach)
    }
}

/// Where a ray met the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// Metres from the ray's origin.
    pub distance: f32,
    /// The ground's normal, of unit length.
    pub normal: Vec3,
    /// What the ground is made of.
    pub surface: Surface,
}

digest_fields!(Hit {
    distance,
    normal,
    surface
});

impl Hit {
    /// A hit `distance` metres along the ray. `normal` has unit length.
    pub fn new(distance: f32, normal: Vec3, surface: Surface) -> Self {
        Self {
            distance,
            normal,
            surface,
        }
    }

    /// Where a ray meets the front of a plane, given the height of its origin above that plane.
    pub(crate) fn on_plane(height: f32, normal: Vec3, direction: Vec3, reach: f32) -> Option<Self> {
        let closing = -direction.dot(normal);
        (closing > 0.0 && height >= 0.0 && height <= reach * closing).then(|| Self {
            distance: height / closing,
            normal,
            surface: Surface::Tarmac,
        })
    }
}
