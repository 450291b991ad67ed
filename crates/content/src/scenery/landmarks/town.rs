//! What towns, fairs and stadiums put up.

use super::Landmark;
use crate::scenery::Theme;
use crate::scenery::figure::{facing, turned};
use crate::scenery::mover::Motion;
use switchback_model::glam::{Mat4, Quat, Vec3};

const WHITE: u32 = 0xfffaf0;
const RED: u32 = 0xf03040;
const GOLD: u32 = 0xffc61a;
const CYAN: u32 = 0x28e0ff;
const PINK: u32 = 0xff48c0;
const NAVY: u32 = 0x242c58;

pub fn ferris_wheel(ride: &mut Landmark, theme: &Theme) {
    const PERIOD: f32 = 44.0;
    let is_dark = theme.is_dark();
    ride.fixed.paint(WHITE).mirrored(&|leg| {
        _ = leg.rod([16.0, -4.0, -6.0], [0.0, 36.0, -2.0], 1.0).rod(
            [0.0, 36.0, -2.0],
            [0.0, 36.0, 1.0],
            1.6,
        )
    });
    ride.spinning(facing([0.0, 36.0, 0.0]), PERIOD, |wheel| {
        wheel
            .paint(PINK)
            .glowing(is_dark)
            .hoop(0.0, 28.0, 0.7)
            .paint(CYAN)
            .glowing(is_dark)
            .hoop(0.0, 17.0, 0.5);
        wheel.paint(WHITE).glowing(is_dark).around(12, &|spoke, _| {
            _ = spoke.rod([0.0; 3], [0.0, 0.0, 28.0], 0.3)
        });
    });
    ride.moving(
        turned([0.0, 36.0, 2.6], 0.0),
        Motion::Wheel(28.0),
        (PERIOD, 12),
        |cabin| {
            cabin
                .paint(GOLD)
                .prism([0.0, -4.6, 0.0], 6, &[(1.8, 0.0), (2.4, 2.0)])
                .paint(RED)
                .prism([0.0, -1.6, 0.0], 6, &[(2.6, 0.0), (0.0, 1.6)]);
        },
    );
}

pub fn sun(monument: &mut Landmark, _: &Theme) {
    monument.fixed.paint(0x12a5a0).prism(
        [0.0; 3],
        8,
        &[(10.0, -4.0), (9.0, 3.0), (3.0, 8.0), (1.8, 44.0)],
    );
    monument.spinning(facing([0.0, 48.0, 3.0]), 26.0, |sun| {
        sun.glow(GOLD)
            .ball([0.0; 3], [13.0, 5.0, 13.0])
            .around(12, &|ray, index| {
                ray.glow([0xff7a14, 0xffa818][index % 2]).tube(
                    4,
                    &[
                        ([0.0, 0.0, 12.0], 3.4),
                        ([0.0, 0.0, [27.0, 22.0][index % 2]], 0.0),
                    ],
                );
            });
    });
}

pub fn blimp(sky: &mut Landmark, _: &Theme) {
    sky.moving(
        turned([0.0, 62.0, 0.0], 0.0),
        Motion::Circle(70.0),
        (80.0, 1),
        |ship| {
            ship.paint(WHITE).tube(
                10,
                &[
                    ([0.0, 0.0, -30.0], 0.0),
                    ([0.0, 0.0, -18.0], 7.0),
                    ([0.0, 0.0, -6.0], 10.0),
                ],
            );
            ship.tube(
                10,
                &[
                    ([0.0, 0.0, 6.0], 10.0),
                    ([0.0, 0.0, 17.0], 8.4),
                    ([0.0, 0.0, 24.0], 4.6),
                    ([0.0, 0.0, 26.0], 0.0),
                ],
            );
            ship.paint(RED)
                .tube(10, &[([0.0, 0.0, -6.0], 10.0), ([0.0, 0.0, 6.0], 10.0)])
                .block([0.0, -10.0, -24.0], [0.6, 20.0, 8.0])
                .block([0.0, 0.0, -24.0], [20.0, 0.6, 8.0]);
            ship.paint(NAVY).block([0.0, -12.5, 2.0], [4.0, 3.0, 12.0]);
        },
    );
}

pub fn floodlight(mast: &mut Landmark, _: &Theme) {
    mast.fixed
        .paint(0xd8dce4)
        .prism([0.0; 3], 6, &[(1.5, -4.0), (0.8, 36.0)])
        .paint(NAVY)
        .block([0.0, 35.0, 0.0], [15.0, 9.0, 1.4]);
    mast.fixed
        .glow(0xfffce0)
        .panels([0.0, 36.0, 0.8], [2.6, 3.0], 4, 3.4)
        .panels([0.0, 40.0, 0.8], [2.6, 3.0], 4, 3.4);
}

pub fn clock_tower(tower: &mut Landmark, theme: &Theme) {
    tower
        .fixed
        .paint(0xe0b878)
        .block([0.0, -4.0, 0.0], [13.0, 48.0, 13.0])
        .block([0.0, 44.0, 0.0], [16.0, 16.0, 16.0]);
    tower.fixed.paint(0x30a890).prism(
        [0.0, 60.0, 0.0],
        4,
        &[(12.6, 0.0), (6.0, 7.0), (4.6, 13.0), (0.0, 28.0)],
    );
    tower.fixed.around(4, &|side, _| {
        side.glow(0xfff4d0)
            .moved(facing([0.0, 52.0, 8.0]), &|face| {
                _ = face.prism([0.0; 3], 14, &[(6.4, 0.0), (6.4, 0.3)])
            });
        side.paint(NAVY)
            .rod([0.0, 52.0, 8.5], [0.0, 57.4, 8.5], 0.45)
            .rod([0.0, 52.0, 8.5], [3.2, 50.2, 8.5], 0.6);
        side.glass(theme.is_dark())
            .panels([0.0, 12.0, 6.6], [1.4, 10.0], 3, 3.4)
            .panels([0.0, 28.0, 6.6], [1.4, 10.0], 3, 3.4);
    });
}

pub fn crane(site: &mut Landmark, _: &Theme) {
    site.fixed.paint(GOLD).lattice([2.4, 2.4], 58.0, 10);
    site.spinning(turned([0.0, 58.0, 0.0], 0.0), 60.0, |jib| {
        jib.paint(GOLD)
            .block([17.0, 0.0, 0.0], [68.0, 2.2, 2.4])
            .rod([0.0; 3], [0.0, 11.0, 0.0], 0.9)
            .rod([0.0, 11.0, 0.0], [44.0, 2.0, 0.0], 0.25)
            .rod([0.0, 11.0, 0.0], [-15.0, 2.0, 0.0], 0.25);
        jib.paint(NAVY)
            .block([-14.0, -3.4, 0.0], [6.0, 4.0, 3.4])
            .rod([36.0, 0.0, 0.0], [36.0, -12.0, 0.0], 0.2);
        jib.paint(RED).block([36.0, -14.0, 0.0], [3.0, 2.0, 14.0]);
    });
}

pub fn knot(sculpture: &mut Landmark, _: &Theme) {
    sculpture
        .fixed
        .paint(NAVY)
        .prism([0.0; 3], 6, &[(8.0, -4.0), (2.0, 10.0), (0.6, 26.0)]);
    sculpture.spinning(turned([0.0, 44.0, 0.0], 0.0), 24.0, |knot| {
        // The trefoil is the (2, 3) torus knot.
        let point = |step: usize| {
            let angle = std::f32::consts::TAU * step as f32 / 54.0;
            let on_tube = Quat::from_rotation_x(3.0 * angle) * Vec3::Y * 11.0 + Vec3::Y * 24.0;
            ((Quat::from_rotation_z(2.0 * angle) * on_tube).into(), 2.8)
        };
        for (lobe, color) in [CYAN, PINK, GOLD].into_iter().enumerate() {
            knot.glow(color)
                .tube(6, &Vec::from_iter((18 * lobe..=18 * lobe + 18).map(point)));
        }
    });
}

pub fn spire(tower: &mut Landmark, theme: &Theme) {
    tower
        .fixed
        .paint(0xc8c8e8)
        .round([0.0; 3], &[(9.0, -4.0), (4.0, 30.0), (2.6, 96.0)])
        .ball([0.0, 100.0, 0.0], [15.0, 10.0, 15.0])
        .rod([0.0, 105.0, 0.0], [0.0, 150.0, 0.0], 0.7);
    tower
        .fixed
        .paint(CYAN)
        .glowing(theme.is_dark())
        .hoop(100.0, 15.0, 1.3)
        .hoop(70.0, 7.0, 0.8)
        .hoop(45.0, 8.0, 0.8);
    tower.fixed.glow(RED).ball([0.0, 150.0, 0.0], [2.0; 3]);
}

pub fn big_top(circus: &mut Landmark, theme: &Theme) {
    let is_dark = theme.is_dark();
    circus.fixed.paint(RED).glowing(is_dark).striped(
        0xd8c8d0,
        &[(33.0, 11.0), (18.0, 20.0), (7.0, 32.0), (0.0, 44.0)],
    );
    circus
        .fixed
        .paint(0x2f5fe0)
        .striped(WHITE, &[(30.0, -4.0), (30.0, 11.0)]);
    circus
        .fixed
        .paint(GOLD)
        .glowing(is_dark)
        .hoop(11.0, 33.0, 0.8)
        .panel([0.0, 0.0, 30.2], [9.0, 9.0])
        .pennant([0.0, 43.0, 0.0], 5.0);
}

pub fn carousel(ride: &mut Landmark, theme: &Theme) {
    let is_dark = theme.is_dark();
    ride.fixed
        .paint(CYAN)
        .glowing(is_dark)
        .striped(NAVY, &[(7.0, -4.0), (2.4, 6.0), (2.4, 42.0)]);
    ride.spinning(
        turned([0.0, 42.0, 0.0], 0.0) * Mat4::from_rotation_x(0.08),
        7.0,
        |top| {
            top.paint(GOLD)
                .glowing(is_dark)
                .striped(PINK, &[(3.0, -3.0), (15.0, 0.0), (15.0, 2.4), (0.0, 11.0)])
                .around(10, &|swing, index| {
                    swing.paint(WHITE).glowing(is_dark).rod(
                        [0.0, 0.0, 14.0],
                        [0.0, -13.0, 23.0],
                        0.16,
                    );
                    swing
                        .paint([CYAN, RED][index % 2])
                        .glowing(is_dark)
                        .block([0.0, -15.0, 23.6], [2.6, 2.4, 2.0]);
                });
        },
    );
}

pub fn station(station: &mut Landmark, theme: &Theme) {
    let hall = &mut station.fixed;
    hall.paint(0xc86848)
        .block([0.0, -4.0, -4.0], [52.0, 16.0, 14.0])
        .block([0.0, -4.0, -3.0], [12.0, 32.0, 17.0]);
    hall.paint(0x18884c)
        .moved(
            turned([0.0, 12.0, -4.0], std::f32::consts::FRAC_PI_2),
            &|wing| _ = wing.roof([0.0; 3], [17.0, 6.0, 55.0]),
        )
        .roof([0.0, 28.0, -3.0], [15.0, 8.0, 19.0]);
    hall.glass(theme.is_dark())
        .panels([0.0, 2.0, 3.1], [3.0, 7.0], 8, 6.0);
    hall.paint(WHITE).moved(facing([0.0, 21.0, 5.5]), &|face| {
        _ = face.prism([0.0; 3], 12, &[(4.0, 0.0), (4.0, 0.3)])
    });
    hall.paint(NAVY)
        .rod([0.0, 21.0, 6.0], [0.0, 24.2, 6.0], 0.3)
        .rod([0.0, 21.0, 6.0], [2.2, 21.0, 6.0], 0.4)
        .block([0.0, -2.0, 12.0], [56.0, 3.4, 4.4]);
    for x in [-19.0, -3.0, 13.0] {
        hall.paint(GOLD)
            .block([x, 1.4, 12.0], [15.0, 5.4, 5.0])
            .glass(theme.is_dark())
            .panels([x, 3.8, 14.6], [2.4, 2.0], 4, 3.4);
    }
    hall.paint(RED)
        .tube(
            8,
            &[
                ([21.0, 4.0, 12.0], 2.6),
                ([28.0, 4.0, 12.0], 2.6),
                ([28.4, 4.0, 12.0], 0.0),
            ],
        )
        .prism([26.0, 6.0, 12.0], 6, &[(0.9, 0.0), (1.6, 4.6)]);
}
