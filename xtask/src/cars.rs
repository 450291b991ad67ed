//! The built-in cars' models. Each axle matches the car's file in `crates/content/assets/cars`.

use crate::coachwork::Finish::{BrakeLight, Headlight, Metal, Paint, Trim, White};
use crate::coachwork::Shell;
use switchback_model::Model;

pub fn all() -> Vec<(&'static str, Model)> {
    vec![("comet", comet())]
}

/// A rally coupé, with a wing and a rack of lamps.
fn comet() -> Model {
    let (front, rear) = ([0.8, 1.25, 0.36, 0.36], [0.8, -1.25, 0.36, 0.4]);
    let hull = [
        [-1.98, 0.74, 0.5, 0.88],
        [-1.7, 0.83, 0.46, 0.93],
        [-0.8, 0.83, 0.26, 0.92],
        [0.75, 0.83, 0.24, 0.91],
        [1.65, 0.81, 0.28, 0.8],
        [2.0, 0.72, 0.3, 0.66],
    ];
    let mut car = Shell::default();
    car.hull(Paint, &hull);
    car.stripes(&hull, 0.16, 0.18);
    car.cabin([0.68, 0.9, -1.5, 0.8], [0.55, 1.33, -0.92, 0.2], White);
    car.arches(front, Paint);
    car.arches(rear, Paint);
    car.roundels([0.83, 0.58, 0.0], 0.19);
    car.block(Trim, [0.0, 1.42, -0.05], [0.36, 0.08, 0.32]);
    car.block(Trim, [0.82, 0.27, 0.0], [0.1, 0.1, 1.5]);
    car.block(Paint, [0.82, 1.0, 0.55], [0.18, 0.11, 0.09]);

    car.block(Trim, [0.0, 0.28, 1.9], [1.62, 0.1, 0.34]);
    car.block(Trim, [0.0, 0.48, 1.99], [0.7, 0.16, 0.05]);
    car.block(Headlight, [0.52, 0.54, 1.97], [0.3, 0.13, 0.1]);
    for x in [0.12, 0.36] {
        car.rod(Trim, [x, 0.8, 1.72], [x, 0.8, 1.86], 0.11, 8);
        car.rod(Headlight, [x, 0.8, 1.86], [x, 0.8, 1.875], 0.09, 8);
    }

    car.block(Trim, [0.0, 0.44, -1.88], [1.1, 0.2, 0.26]);
    car.block(Trim, [0.0, 0.7, -1.975], [1.4, 0.2, 0.03]);
    car.block(BrakeLight, [0.48, 0.7, -1.98], [0.4, 0.14, 0.05]);
    car.block(White, [0.0, 0.7, -1.98], [0.4, 0.12, 0.04]);
    car.rod(Metal, [0.38, 0.42, -1.9], [0.38, 0.42, -2.1], 0.07, 8);
    car.block(Trim, [0.48, 1.03, -1.78], [0.05, 0.26, 0.2]);
    car.tilted(White, [0.0, 1.18, -1.85], [1.66, 0.045, 0.4], 9.0);
    car.block(Paint, [0.84, 1.17, -1.85], [0.04, 0.2, 0.46]);
    car.on_wheels(front, rear)
}
