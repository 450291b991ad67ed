//! The built-in cars' models. Each axle matches the car's file in `crates/content/assets/cars`.

use crate::coachwork::Finish::{BrakeLight, Glass, Headlight, Livery, Metal, Paint, Trim, White};
use crate::coachwork::Shell;
use glam::Vec3;
use switchback_model::Model;

pub fn all() -> Vec<(&'static str, Model)> {
    vec![
        ("comet", comet()),
        ("pepper", pepper()),
        ("bruiser", bruiser()),
        ("mammoth", mammoth()),
        ("flea", flea()),
    ]
}

/// A rally coupé, with a wing and a rack of lamps.
fn comet() -> Model {
    let (front, rear) = ([0.8, 1.25, 0.36, 0.36], [0.8, -1.25, 0.36, 0.4]);
    let hull = [
        [-1.98, 0.54, 0.46, 0.86],
        [-1.6, 0.62, 0.4, 0.93],
        [-0.7, 0.83, 0.26, 0.92],
        [0.75, 0.83, 0.24, 0.91],
        [1.6, 0.8, 0.28, 0.82],
        [2.0, 0.72, 0.3, 0.66],
    ];
    let mut car = Shell::default();
    car.hull(Paint, &hull);
    car.stripes(&hull, 0.16, 0.18);
    car.cabin([0.64, 0.88, -1.35, 0.85], [0.5, 1.4, -0.8, 0.25]);
    car.driver([0.0, 1.17, -0.55], 0.21);
    car.springs([0.72, -1.8], [0.26, 0.78]);
    car.arches(front, Paint);
    car.arches(rear, Paint);
    car.plate([0.865, 0.57, 0.0], Vec3::X, 0.19);
    car.block(Trim, [0.82, 0.27, 0.0], [0.1, 0.1, 1.5]);
    car.block(Paint, [0.72, 0.98, 0.55], [0.18, 0.11, 0.09]);

    car.block(Trim, [0.0, 0.28, 1.9], [1.62, 0.1, 0.34]);
    car.block(Trim, [0.0, 0.48, 1.99], [0.7, 0.16, 0.05]);
    car.block(Headlight, [0.52, 0.54, 1.97], [0.3, 0.13, 0.1]);
    for x in [0.12, 0.36] {
        car.rod(Trim, [x, 0.8, 1.72], [x, 0.8, 1.86], 0.11, 8);
        car.rod(Headlight, [x, 0.8, 1.86], [x, 0.8, 1.875], 0.09, 8);
    }

    car.block(BrakeLight, [0.33, 0.7, -1.97], [0.26, 0.13, 0.06]);
    car.plate([0.0, 0.66, -1.995], Vec3::NEG_Z, 0.17);
    car.rod(Metal, [0.3, 0.42, -1.7], [0.3, 0.42, -2.1], 0.07, 6);
    car.block(Trim, [0.36, 0.98, -1.82], [0.05, 0.22, 0.2]);
    car.tilted(Livery(2), [0.0, 1.09, -1.9], [1.4, 0.045, 0.3], 9.0);
    car.block(Paint, [0.71, 1.09, -1.9], [0.04, 0.16, 0.36]);
    car.on_wheels(front, rear)
}

/// A short, tall hatchback with round lamps.
fn pepper() -> Model {
    let (front, rear) = ([0.75, 1.1, 0.33, 0.33], [0.75, -1.1, 0.33, 0.33]);
    let hull = [
        [-1.68, 0.52, 0.42, 0.86],
        [-1.4, 0.6, 0.38, 0.92],
        [-0.6, 0.77, 0.24, 0.92],
        [0.75, 0.77, 0.24, 0.9],
        [1.45, 0.75, 0.26, 0.82],
        [1.68, 0.64, 0.3, 0.7],
    ];
    let mut car = Shell::default();
    car.hull(Paint, &hull);
    car.stripes(&hull, 0.22, 0.14);
    car.cabin([0.6, 0.88, -1.35, 0.85], [0.48, 1.5, -0.95, 0.36]);
    car.driver([0.0, 1.22, -0.62], 0.24);
    car.springs([0.68, -1.6], [0.24, 0.76]);
    car.arches(front, Trim);
    car.arches(rear, Trim);
    car.plate([0.8, 0.56, 0.0], Vec3::X, 0.18);
    car.block(White, [0.68, 0.98, 0.58], [0.17, 0.12, 0.09]);

    car.block(Metal, [0.0, 0.34, 1.68], [1.36, 0.1, 0.14]);
    car.block(Trim, [0.0, 0.52, 1.68], [0.62, 0.18, 0.04]);
    car.rod(Metal, [0.49, 0.68, 1.4], [0.49, 0.68, 1.69], 0.16, 10);
    car.rod(
        Headlight,
        [0.49, 0.68, 1.69],
        [0.49, 0.68, 1.705],
        0.125,
        10,
    );

    car.block(Metal, [0.0, 0.43, -1.68], [1.0, 0.08, 0.14]);
    car.block(BrakeLight, [0.34, 0.68, -1.67], [0.16, 0.22, 0.06]);
    car.plate([0.0, 0.66, -1.695], Vec3::NEG_Z, 0.17);
    car.rod(Metal, [0.08, 0.34, -1.4], [0.08, 0.34, -1.78], 0.06, 8);
    car.on_wheels(front, rear)
}

/// A long, low roadster with its supercharger through the bonnet.
fn bruiser() -> Model {
    let (front, rear) = ([0.86, 1.5, 0.37, 0.34], [0.86, -1.35, 0.41, 0.46]);
    let hull = [
        [-2.28, 0.6, 0.54, 1.0],
        [-1.8, 0.66, 0.46, 1.02],
        [-0.7, 0.9, 0.26, 0.96],
        [0.4, 0.88, 0.24, 0.92],
        [2.0, 0.87, 0.28, 0.87],
        [2.38, 0.84, 0.36, 0.8],
    ];
    let mut car = Shell::default();
    car.hull(Paint, &hull);
    car.stripes(&hull, 0.2, 0.27);
    car.cockpit([0.62, 0.93, -1.1, 0.4]);
    car.tilted(Glass, [0.0, 1.12, 0.3], [1.2, 0.42, 0.03], -30.0);
    car.rod(Metal, [-0.6, 1.3, 0.2], [0.6, 1.3, 0.2], 0.03, 4);
    car.driver([0.0, 1.32, -0.5], 0.24);
    car.springs([0.8, -1.98], [0.3, 0.86]);
    car.plate([0.925, 0.58, 0.1], Vec3::X, 0.19);
    car.arches(front, Paint);
    car.arches(rear, Paint);
    car.rod(Metal, [0.94, 0.28, 0.9], [0.94, 0.28, -0.75], 0.07, 8);
    car.block(Metal, [0.0, 0.99, 1.3], [0.44, 0.2, 0.6]);
    car.block(Trim, [0.0, 1.14, 1.38], [0.5, 0.12, 0.5]);

    car.block(Metal, [0.0, 0.38, 2.36], [1.76, 0.11, 0.16]);
    car.block(Trim, [0.0, 0.61, 2.38], [1.5, 0.26, 0.04]);
    for x in [0.42, 0.64] {
        car.rod(Headlight, [x, 0.61, 2.38], [x, 0.61, 2.42], 0.09, 8);
    }

    car.block(Metal, [0.0, 0.55, -2.27], [1.2, 0.1, 0.16]);
    for x in [0.27, 0.44] {
        car.block(BrakeLight, [x, 0.79, -2.27], [0.13, 0.17, 0.06]);
    }
    car.plate([0.0, 0.79, -2.295], Vec3::NEG_Z, 0.17);
    car.tilted(Livery(2), [0.0, 1.06, -2.2], [1.1, 0.04, 0.3], 25.0);
    car.on_wheels(front, rear)
}

/// A pick-up on huge tyres, with lamps on its roll bar.
fn mammoth() -> Model {
    let (front, rear) = ([1.0, 1.45, 0.58, 0.52], [1.0, -1.45, 0.58, 0.52]);
    let hull = [
        [-2.25, 0.9, 0.95, 1.55],
        [1.0, 0.92, 0.9, 1.58],
        [2.0, 0.9, 0.92, 1.52],
        [2.25, 0.82, 0.98, 1.4],
    ];
    let mut car = Shell::default();
    car.hull(Paint, &hull);
    car.stripes(&hull, 0.0, 0.6);
    car.cabin([0.72, 1.54, -0.65, 1.15], [0.6, 2.2, -0.45, 0.6]);
    car.driver([0.0, 1.9, -0.2], 0.25);
    car.springs([0.86, -2.2], [0.45, 1.0]);
    car.springs([0.86, 2.2], [0.45, 1.0]);
    car.arches(front, Trim);
    car.arches(rear, Trim);
    car.block(Trim, [0.0, 0.74, 0.0], [1.0, 0.36, 3.9]);
    car.block(Metal, [0.98, 0.8, 0.0], [0.22, 0.07, 1.2]);
    car.plate([0.945, 1.22, 0.0], Vec3::X, 0.19);
    for z in [front[1], rear[1]] {
        car.rod(Trim, [-0.8, 0.58, z], [0.8, 0.58, z], 0.1, 6);
    }

    car.block(Trim, [0.0, 1.58, -1.42], [1.1, 0.06, 1.3]);
    car.rod(Metal, [0.66, 1.6, -0.75], [0.62, 2.32, -0.72], 0.06, 6);
    car.rod(Metal, [0.66, 1.6, -1.8], [0.62, 2.3, -0.72], 0.05, 6);
    car.rod(Metal, [-0.66, 2.32, -0.72], [0.66, 2.32, -0.72], 0.06, 6);
    for x in [0.16, 0.46] {
        car.block(Trim, [x, 2.44, -0.72], [0.24, 0.18, 0.14]);
        car.block(Headlight, [x, 2.44, -0.645], [0.2, 0.14, 0.02]);
    }

    car.block(Metal, [0.0, 0.94, 2.27], [1.3, 0.18, 0.2]);
    car.block(Trim, [0.0, 1.2, 2.25], [0.84, 0.28, 0.05]);
    car.block(Headlight, [0.6, 1.22, 2.25], [0.26, 0.2, 0.05]);
    car.block(Metal, [0.0, 0.94, -2.27], [1.3, 0.16, 0.2]);
    car.block(BrakeLight, [0.6, 1.28, -2.25], [0.2, 0.26, 0.05]);
    car.plate([0.0, 1.27, -2.265], Vec3::NEG_Z, 0.2);
    car.on_wheels(front, rear)
}

/// A kart, with its driver in plain view.
fn flea() -> Model {
    let (front, rear) = ([0.6, 0.8, 0.23, 0.26], [0.6, -0.75, 0.27, 0.36]);
    let nose = [
        [0.3, 0.26, 0.16, 0.56],
        [0.8, 0.27, 0.14, 0.36],
        [1.18, 0.22, 0.14, 0.27],
    ];
    let mut car = Shell::default();
    car.hull(Paint, &nose);
    car.stripes(&nose, 0.0, 0.18);
    car.block(Trim, [0.0, 0.17, 0.0], [0.74, 0.07, 2.0]);
    car.block(Paint, [0.53, 0.25, 0.03], [0.36, 0.2, 0.86]);
    car.block(Livery(2), [0.53, 0.355, 0.03], [0.16, 0.02, 0.8]);
    car.block(Paint, [0.0, 0.2, 1.16], [1.3, 0.12, 0.18]);
    car.block(Headlight, [0.42, 0.2, 1.25], [0.2, 0.07, 0.02]);
    for [x, z, radius, _] in [front, rear] {
        car.rod(Metal, [0.1 - x, radius, z], [x - 0.1, radius, z], 0.035, 6);
    }

    car.tilted(Trim, [0.0, 0.42, -0.52], [0.5, 0.5, 0.08], -14.0);
    car.rod(Trim, [0.0, 0.58, 0.2], [0.0, 0.56, 0.24], 0.17, 8);
    car.driver([0.0, 0.96, -0.3], 0.24);
    car.plate([0.0, 0.42, -1.005], Vec3::NEG_Z, 0.16);
    car.springs([0.3, -0.72], [0.3, 0.66]);
    car.block(Metal, [0.0, 0.38, -0.82], [0.46, 0.32, 0.34]);
    car.rod(Metal, [0.2, 0.45, -0.9], [0.28, 0.62, -1.2], 0.065, 8);
    car.block(Paint, [0.0, 0.25, -1.12], [1.0, 0.14, 0.12]);
    car.block(BrakeLight, [0.34, 0.25, -1.18], [0.22, 0.09, 0.03]);
    car.on_wheels(front, rear)
}
