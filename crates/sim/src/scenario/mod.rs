//! Tracks, pieces and races that tests and benchmarks share, and the pinned race that guards the
//! physics.

mod pinned;
mod pinned_heat;

pub use pinned::{
    PINNED_HASH, PinnedOutcome, pinned_controls, pinned_pieces, pinned_race, record_pinned_race,
};
pub use pinned_heat::{PINNED_HEAT_HASH, pinned_heat};

use crate::{CarSpec, Driver, Heat, Race, Rival, RivalSpec};
use glam::Vec3;
use std::f64::consts::TAU;
use std::sync::Arc;
use switchback_model::{Color, Mesh, Model};
use switchback_track::{Layout, Piece, PieceOptions, Point, Track};

/// The file of the reference car.
pub const CAR: &str = include_str!("../../data/reference-car.toml");

/// A flat, wavy figure of eight, about 6.5 times `size` metres long, which gets a bridge.
pub fn figure_of_eight(size: f64) -> Track {
    let count = (size / 5.0).max(24.0) as u32;
    let waves = (size / 45.0).round();
    let points = (0..count).map(|index| {
        let angle = TAU * f64::from(index) / f64::from(count) + 1.0;
        let wave = 9.0 * libm::sin(2.0 * waves * angle);
        Point::new(
            size * libm::sin(angle),
            0.0,
            0.5 * size * libm::sin(2.0 * angle) + wave,
        )
    });
    Track::new(Layout::closed(points)).expect("the figure of eight is valid")
}

/// Reference cars with the given drivers.
pub fn heat(track: &Track, laps: u32, drivers: Vec<Box<dyn Driver>>) -> Heat {
    let spec = Arc::new(CarSpec::default());
    let specs = vec![spec; drivers.len()];
    let race = Race::new(track.road().clone(), specs, laps).expect("the cars fit the grid");
    Heat::new(race, drivers)
}

/// Default rivals, each with a seed of its own.
pub fn rivals(count: usize) -> Vec<Box<dyn Driver>> {
    let rival = |seed| Box::new(Rival::new(RivalSpec::default(), seed as u64)) as Box<dyn Driver>;
    (0..count).map(rival).collect()
}

/// A model of road along a curve from 0 to 1. `profile` runs from right to left, and gives each
/// corner's offset and height, and the colour of the face that starts there.
pub fn swept(steps: u16, profile: &[(f32, f32, u32)], curve: impl Fn(f32) -> Vec3) -> Model {
    let corner = |step: u16, (offset, height, _): (f32, f32, u32)| {
        let t = f32::from(step) / f32::from(steps);
        let left = Vec3::Y.cross(curve(t + 0.01) - curve(t - 0.01)).normalize();
        curve(t) + left * offset + Vec3::Y * height
    };
    let mut mesh = Mesh::default();
    for (step, pair) in (0..steps).flat_map(|step| profile.windows(2).map(move |pair| (step, pair)))
    {
        let corners = [(0, 0), (1, 0), (1, 1), (0, 1)]
            .map(|(along, across)| corner(step + along, pair[across]));
        mesh.add_face(&corners, Color::hex(pair[0].2));
    }
    let mut model = Model::default();
    model.add("road", mesh);
    model
}

/// A model of a slab 20 m square, with pavements on it. Each is given as the x and z of its middle,
/// and its size along each.
pub fn city_tile(pavements: &[[f32; 4]]) -> Model {
    let mut mesh = Mesh::cuboid(Vec3::Y * -0.2, Vec3::new(20.0, 0.4, 20.0), Color::BLACK);
    for &[x, z, width, length] in pavements {
        mesh.add(&Mesh::cuboid(
            Vec3::new(x, 0.1, z),
            Vec3::new(width, 0.2, length),
            Color::WHITE,
        ));
    }
    let mut model = Model::default();
    model.add("tile", mesh);
    model
}

/// A walled piece that turns left through some degrees and rises.
pub fn piece(length: f32, degrees: f32, rise: f32, options: &PieceOptions) -> Arc<Piece> {
    let profile = [
        (-6.0, 1.0, 0xff0000),
        (-6.0, 0.0, 0x444444),
        (6.0, 0.0, 0xff0000),
        (6.0, 1.0, 0),
    ];
    let radius = length / degrees.to_radians();
    let model = swept(16, &profile, |t| {
        let (sine, cosine) = libm::sincosf(degrees.to_radians() * t);
        let plan = if degrees == 0.0 {
            Vec3::Z * length * t
        } else {
            Vec3::new(1.0 - cosine, 0.0, sine) * radius
        };
        plan.with_y(rise * t * t * (3.0 - 2.0 * t))
    });
    Arc::new(
        Piece::from_model(&format!("{length} m, {degrees}°"), model, options)
            .expect("this is road"),
    )
}
