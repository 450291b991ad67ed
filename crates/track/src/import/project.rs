//! Longitude and latitude to metres.
//!
//! Each point is put on the WGS 84 ellipsoid, and seen from straight above the middle of them all.
//! Over 50 km that shortens a length by three parts in 100,000, and neither the date line nor a
//! pole is a special case.

use super::median;
use glam::DVec3;

/// The equatorial radius of the WGS 84 ellipsoid, in metres.
pub(super) const EQUATORIAL_RADIUS: f64 = 6_378_137.0;
pub(super) const ECCENTRICITY_SQUARED: f64 = 0.006_694_379_990_14;
/// Metres from the middle beyond which points cannot belong to one circuit.
const FURTHEST: f64 = 300_000.0;

/// Says what is wrong, if the two numbers cannot be degrees.
pub(super) fn check(longitude: f64, latitude: f64) -> Result<(), String> {
    match longitude.abs() <= 360.0 && latitude.abs() <= 90.0 {
        true => Ok(()),
        false => Err(format!(
            "{longitude:?}, {latitude:?} is not a longitude and a latitude"
        )),
    }
}

/// Turns (longitude, latitude, height) into (east, north, height). A point that is too far from the
/// others to be on their circuit, such as a receiver's 0, 0, gets NaN for its east and north.
pub(super) fn to_metres(points: &mut [DVec3]) {
    let sample = || points.iter().step_by(points.len() / 1000 + 1);
    let usual = [0, 1, 2].map(|axis| median(sample().map(|&point| on_earth(point)[axis])));
    let near = |point: &DVec3| point.distance(usual.into()) <= FURTHEST;
    let (least, greatest) = points
        .iter()
        .map(|&point| on_earth(point))
        .filter(near)
        .fold((DVec3::MAX, DVec3::MIN), |(least, greatest), point| {
            (least.min(point), greatest.max(point))
        });
    let middle = least.midpoint(greatest);
    let up = (middle / DVec3::new(1.0, 1.0, 1.0 - ECCENTRICITY_SQUARED)).normalize_or(DVec3::Z);
    let east = DVec3::Z.cross(up).normalize_or(DVec3::Y);
    let north = up.cross(east);
    for point in points {
        let away = Some(on_earth(*point)).filter(near).unwrap_or(DVec3::NAN) - middle;
        *point = DVec3::new(away.dot(east), away.dot(north), point.z);
    }
}

/// A longitude and latitude at sea level, in metres from the centre of the Earth.
pub(super) fn on_earth(point: DVec3) -> DVec3 {
    let (sine, cosine) = libm::sincos(point.y.to_radians());
    let (y, x) = libm::sincos(point.x.to_radians());
    let radius = EQUATORIAL_RADIUS / (1.0 - ECCENTRICITY_SQUARED * sine * sine).sqrt();
    DVec3::new(x * cosine, y * cosine, sine * (1.0 - ECCENTRICITY_SQUARED)) * radius
}
