//! What stands by the sea, or floats on it.

use super::Landmark;
use crate::scenery::Theme;
use crate::scenery::figure::{Figure, turned};
use crate::scenery::mover::Motion;
use switchback_model::glam::{Mat4, Quat, Vec3, vec3};

const WHITE: u32 = 0xfffaf0;
const RED: u32 = 0xe8342c;
const NAVY: u32 = 0x1c2c5c;
const TIMBER: u32 = 0x8a5430;
const QUARTER_TURN: f32 = std::f32::consts::FRAC_PI_2;

pub fn pier(pier: &mut Landmark, theme: &Theme) {
    let pier = &mut pier.fixed;
    pier.paint(0xd8a868)
        .block([0.0, 5.0, 0.0], [82.0, 1.0, 12.0]);
    for x in (-4..=4_i8).map(|post| 10.0 * f32::from(post)) {
        pier.paint(TIMBER)
            .rod([x, -8.0, 5.0], [x, 5.0, 5.0], 0.6)
            .rod([x, -8.0, -5.0], [x, 5.0, -5.0], 0.6)
            .rod([x, 5.0, 5.6], [x, 11.0, 5.6], 0.2);
        pier.paint(0xffe8a0).glowing(theme.is_dark()).prism(
            [x, 11.0, 5.6],
            4,
            &[(0.0, 0.0), (1.0, 0.8), (0.0, 1.6)],
        );
    }
    for (x, size, color) in [
        (26.0, 1.0, 0x22c3a6),
        (-4.0, 0.55, RED),
        (-26.0, 0.55, 0x2f7fe0),
    ] {
        pier.moved(
            turned([x, 6.0, 0.0], 0.0) * Mat4::from_scale(Vec3::splat(size)),
            &|pavilion| {
                pavilion
                    .paint(WHITE)
                    .prism([0.0; 3], 8, &[(11.0, 0.0), (11.0, 10.0)]);
                pavilion
                    .glass(theme.is_dark())
                    .around(8, &|side, _| _ = side.panel([0.0, 2.0, 10.3], [5.0, 6.0]));
                pavilion
                    .paint(color)
                    .striped(
                        WHITE,
                        &[(13.0, 10.0), (11.0, 16.0), (5.0, 21.0), (0.0, 23.0)],
                    )
                    .pennant([0.0, 22.0, 0.0], 4.0);
            },
        );
    }
}

/// A hull along x, pointed at +x, from its length, its beam and the heights that it spans.
fn hull(ship: &mut Figure, length: f32, beam: f32, [low, high]: [f32; 2]) {
    let plan = Mat4::from_scale(vec3(length / 2.0, 1.0, beam / 2.0));
    ship.moved(plan, &|hull| {
        _ = hull.prism(
            [0.0; 3],
            10,
            &[
                (1.0 - 0.012 * (12.0 - low), low),
                (1.0 - 0.012 * (12.0 - high), high),
            ],
        )
    });
}

pub fn liner(liner: &mut Landmark, theme: &Theme) {
    let ship = &mut liner.fixed;
    hull(ship.paint(RED), 124.0, 26.0, [-3.0, 2.0]);
    hull(ship.paint(NAVY), 124.0, 26.0, [2.0, 13.0]);
    for (deck, length) in [(13.0, 84.0), (18.0, 70.0), (23.0, 54.0)] {
        ship.paint(WHITE)
            .block([0.0, deck, 0.0], [length, 5.0, 15.0]);
        ship.glass(theme.is_dark()).around(2, &|side, _| {
            _ = side.panels(
                [0.0, deck + 1.8, 7.6],
                [2.6, 1.8],
                (length / 5.0) as u8,
                4.6,
            )
        });
    }
    for x in [-17.0, 0.0, 17.0] {
        ship.paint(RED)
            .round([x, 28.0, 0.0], &[(4.0, 0.0), (4.0, 11.0)])
            .paint(NAVY)
            .round([x, 39.0, 0.0], &[(4.0, 0.0), (4.0, 3.0), (0.0, 3.0)]);
    }
}

pub fn galleon(galleon: &mut Landmark, _: &Theme) {
    galleon.spinning(turned([0.0; 3], 0.0), 240.0, |ship| {
        hull(ship.paint(TIMBER), 50.0, 17.0, [-3.0, 7.0]);
        hull(ship.paint(0xffc61a), 50.4, 17.4, [7.0, 8.0]);
        ship.paint(TIMBER)
            .block([-17.0, 8.0, 0.0], [12.0, 7.0, 10.0])
            .rod([20.0, 8.0, 0.0], [35.0, 14.0, 0.0], 0.5);
        for (x, height) in [(-13.0, 34.0), (0.0, 46.0), (13.0, 38.0)] {
            ship.paint(TIMBER)
                .rod([x, 6.0, 0.0], [x, height, 0.0], 0.5)
                .paint(0x202028)
                .pennant([x, height - 2.0, 0.0], 3.4);
            for (low, high, half) in [(0.34, 0.62, 9.0), (0.66, 0.92, 6.5)] {
                let sail = [
                    [-half, high * height, 0.6],
                    [-half, low * height, 2.0],
                    [half, low * height, 2.0],
                    [half, high * height, 0.6],
                ];
                ship.paint(WHITE)
                    .moved(turned([x, 0.0, 0.0], 0.7), &|mast| {
                        _ = mast.sheet(&sail, 0.012)
                    });
            }
        }
    });
}

pub fn lighthouse(light: &mut Landmark, theme: &Theme) {
    for band in 0..6_u8 {
        let at = |band: u8| (9.0 - 0.75 * f32::from(band), 10.5 * f32::from(band) - 4.0);
        // Floodlit after dark, it keeps its colours.
        light
            .fixed
            .color(
                switchback_model::Color::hex([RED, WHITE][usize::from(band % 2)])
                    .shade(1.0 - 0.55 * theme.darkness),
            )
            .glowing(theme.darkness > 0.5)
            .round([0.0; 3], &[at(band), at(band + 1)]);
    }
    light
        .fixed
        .paint(NAVY)
        .prism([0.0, 59.0, 0.0], 10, &[(4.6, -2.0), (7.0, 0.0), (7.0, 1.2)]);
    light
        .fixed
        .glow(0xfff0a8)
        .round([0.0, 60.0, 0.0], &[(3.8, 0.0), (3.8, 6.0)]);
    light
        .fixed
        .paint(RED)
        .prism([0.0, 66.0, 0.0], 10, &[(5.4, 0.0), (0.0, 6.0)]);
    if theme.is_dark() {
        light.spinning(turned([0.0, 63.0, 0.0], 0.0), 9.0, |beam| {
            beam.glow(0xfff4c0).mirrored(&|half| {
                _ = half.tube(8, &[([3.0, 0.0, 0.0], 2.0), ([420.0, -30.0, 0.0], 22.0)])
            });
        });
        light.movers[0].opacity = 0.2;
    }
}

pub fn whale(sea: &mut Landmark, _: &Theme) {
    let upright =
        Mat4::from_rotation_translation(Quat::from_rotation_x(QUARTER_TURN), Vec3::NEG_Y * 14.0);
    sea.moving(upright, Motion::Circle(24.0), (13.0, 2), |whale| {
        whale.paint(0x5c88c8).tube(
            8,
            &[
                ([7.0, 0.0, -22.0], 0.6),
                ([2.0, 0.0, -11.0], 3.4),
                ([0.0, 0.0, 0.0], 6.0),
                ([1.0, 0.0, 9.0], 5.6),
                ([2.6, 0.0, 14.0], 3.4),
                ([3.0, 0.0, 15.5], 0.0),
            ],
        );
        whale
            .sheet(
                &[[6.0, 0.0, -19.0], [8.0, -8.0, -27.0], [8.0, 8.0, -27.0]],
                0.0,
            )
            .sheet(
                &[
                    [3.0, 0.0, 6.0],
                    [6.0, -13.0, -2.0],
                    [3.0, 0.0, 0.0],
                    [6.0, 13.0, -2.0],
                ],
                0.0,
            );
        whale.paint(WHITE).ball([3.4, 0.0, 3.0], [3.6, 4.6, 10.0]);
    });
}

pub fn viaduct(line: &mut Landmark, theme: &Theme) {
    line.fixed
        .paint(0xc86848)
        .block([0.0, 24.0, 0.0], [140.0, 4.0, 9.0]);
    for x in (-3..=3_i8).map(|pier| 20.0 * f32::from(pier)) {
        line.fixed.block([x, -8.0, 0.0], [5.0, 26.0, 8.0]).prism(
            [x, 15.0, 0.0],
            4,
            &[(3.4, 0.0), (6.2, 9.0)],
        );
    }
    line.fixed
        .paint(WHITE)
        .block([0.0, 28.0, 0.0], [141.0, 0.8, 10.0]);
    line.moving(
        turned([0.0, 29.0, 0.0], 0.0),
        Motion::Shuttle(Vec3::X * 36.0),
        (18.0, 1),
        |train| {
            train
                .paint(0x18884c)
                .tube(
                    8,
                    &[
                        ([19.0, 4.0, 0.0], 2.8),
                        ([31.0, 4.0, 0.0], 2.8),
                        ([31.5, 4.0, 0.0], 0.0),
                    ],
                )
                .block([18.0, 0.0, 0.0], [6.0, 9.0, 6.0]);
            train
                .paint(NAVY)
                .prism([28.0, 6.0, 0.0], 6, &[(1.0, 0.0), (1.8, 5.0)])
                .block([0.0, 0.0, 0.0], [60.0, 1.6, 5.0]);
            for x in [-24.0, -9.0, 6.0] {
                train
                    .paint(RED)
                    .block([x, 1.4, 0.0], [14.0, 6.0, 6.0])
                    .glass(theme.is_dark())
                    .block([x, 4.0, 0.0], [12.0, 2.0, 6.2]);
            }
            train
                .paint(WHITE)
                .puff([25.0, 14.0, 0.0], [3.4, 2.4, 2.4], 5)
                .puff([18.0, 16.0, 0.0], [4.4, 2.8, 3.0], 5);
        },
    );
}
