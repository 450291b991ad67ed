//! Coordinate reference systems, as far as they change the shape or the size of a circuit.
//!
//! A national or UTM grid keeps shapes, and keeps lengths to about a part in a thousand, so its
//! coordinates are used as they are. A Mercator map stretches them with the latitude.

use crate::import::project::{ECCENTRICITY_SQUARED, EQUATORIAL_RADIUS};
use glam::DVec3;

const FOOT: f64 = 0.3048;

/// What the coordinates of a system are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grid {
    Degrees,
    Metres,
    Feet,
    /// Mercator on a sphere, as web maps use.
    WebMercator,
    /// Mercator on the ellipsoid.
    Mercator,
}

/// The first and the last EPSG code of each run that has one grid, in order. `build.rs` makes it.
const EPSG: &[(u16, u16, Grid)] = include!(concat!(env!("OUT_DIR"), "/epsg.rs"));

impl Grid {
    /// The grid of a name such as `EPSG:3857` or `urn:ogc:def:crs:OGC:1.3:CRS84`, if it is known.
    pub fn named(name: &str) -> Option<Self> {
        let code = name.trim().rsplit([':', '/', '#']).next()?;
        match &*code.to_uppercase() {
            "CRS84" | "CRS83" | "CRS27" | "CRS84H" | "84" | "WGS84" => Some(Self::Degrees),
            // Google's and Esri's codes for EPSG:3857.
            "900913" | "102100" | "102113" => Some(Self::WebMercator),
            code => {
                let code: u16 = code.parse().ok()?;
                let run = EPSG.get(EPSG.partition_point(|run| run.1 < code))?;
                (run.0 <= code).then_some(run.2)
            }
        }
    }

    /// Whether [`Grid::convert`] gives degrees, rather than metres.
    pub fn gives_degrees(self) -> bool {
        !matches!(self, Self::Metres | Self::Feet)
    }

    pub fn convert(self, point: DVec3) -> DVec3 {
        let eccentricity = match self {
            Self::Degrees | Self::Metres => return point,
            Self::Feet => return point * FOOT,
            Self::WebMercator => 0.0,
            Self::Mercator => ECCENTRICITY_SQUARED.sqrt(),
        };
        // The northing is the isometric latitude, from which the latitude follows by iteration.
        let isometric = point.y / EQUATORIAL_RADIUS;
        let sine = (0..5).fold(0.0, |sine, _| {
            libm::tanh(isometric + eccentricity * libm::atanh(eccentricity * sine))
        });
        let (longitude, latitude) = (point.x / EQUATORIAL_RADIUS, libm::asin(sine));
        DVec3::new(longitude.to_degrees(), latitude.to_degrees(), point.z)
    }
}
