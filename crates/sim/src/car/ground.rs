use crate::digest::digest_fields;
use crate::lanes::{self, Lanes, Vec3x4};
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

/// The rays of a car's four wheels.
pub(crate) struct Rays {
    pub origins: Vec3x4,
    pub direction: Vec3,
    pub reaches: Lanes,
}

/// What four rays met. Where one met nothing, its other lanes mean nothing.
#[derive(Default)]
pub(crate) struct Hits {
    pub is_hit: Lanes,
    pub distances: Lanes,
    pub normals: Vec3x4,
    pub surfaces: [Surface; 4],
}

impl Rays {
    /// Casts them one by one.
    pub fn cast(&self, ground: &(impl Ground + ?Sized)) -> Hits {
        let mut hits = Hits::default();
        for (lane, &reach) in self.reaches.as_array().iter().enumerate() {
            hits.set(
                lane,
                ground.cast(self.origins.lane(lane), self.direction, reach),
            );
        }
        hits
    }
}

impl Hits {
    #[inline(always)]
    pub fn get(&self, lane: usize) -> Hit {
        Hit::new(
            self.distances.as_array()[lane],
            self.normals.lane(lane),
            self.surfaces[lane],
        )
    }

    pub fn set(&mut self, lane: usize, hit: Option<Hit>) {
        let (was_hit, is_hit) = (self.is_hit, hit.is_some());
        self.is_hit = lanes::mask(|own| {
            if own == lane {
                is_hit
            } else {
                lanes::is_set(was_hit, own)
            }
        });
        if let Some(hit) = hit {
            self.distances.as_mut_array()[lane] = hit.distance;
            self.normals.x.as_mut_array()[lane] = hit.normal.x;
            self.normals.y.as_mut_array()[lane] = hit.normal.y;
            self.normals.z.as_mut_array()[lane] = hit.normal.z;
            self.surfaces[lane] = hit.surface;
        }
    }
}
