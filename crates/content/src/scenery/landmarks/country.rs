//! What people have built among fields, woods and mountains.

use super::Landmark;
use crate::scenery::Theme;
use crate::scenery::figure::{Figure, facing, turned};
use crate::scenery::mover::Motion;
use switchback_model::glam::vec3;

const WHITE: u32 = 0xfaf4e6;
const RED: u32 = 0xd83428;
const TIMBER: u32 = 0x7a4a2c;
const SLATE: u32 = 0x46506e;

pub fn windmill(mill: &mut Landmark, theme: &Theme) {
    mill.fixed
        .paint(WHITE)
        .prism([0.0; 3], 8, &[(10.0, -4.0), (5.6, 30.0)]);
    mill.fixed
        .paint(TIMBER)
        .prism([0.0; 3], 8, &[(11.0, 9.0), (11.0, 9.8)])
        .block([0.0, 0.0, 8.2], [3.0, 5.0, 1.0]);
    mill.fixed.paint(RED).round(
        [0.0; 3],
        &[(6.4, 29.5), (6.0, 33.0), (3.4, 36.5), (0.0, 38.0)],
    );
    mill.fixed
        .glass(theme.is_dark())
        .block([0.0, 18.0, 6.2], [2.0, 3.0, 1.0]);
    mill.spinning(facing([0.0, 32.0, 11.0]), 10.0, |sails| {
        sails
            .paint(TIMBER)
            .rod([0.0, -6.0, 0.0], [0.0, 1.0, 0.0], 0.9)
            .around(4, &|sail, _| {
                sail.paint(TIMBER).rod([0.0; 3], [0.0, 0.0, 25.0], 0.45);
                sail.paint(WHITE)
                    .block([2.8, 0.0, 15.0], [5.2, 0.2, 19.0])
                    .paint(RED)
                    .block([2.8, -0.1, 23.5], [5.4, 0.4, 2.6]);
            });
    });
}

pub fn barn(farm: &mut Landmark, _: &Theme) {
    let barn = &mut farm.fixed;
    barn.paint(RED)
        .block([-4.0, -4.0, 0.0], [24.0, 17.0, 28.0])
        .roof([-4.0, 13.0, 0.0], [24.0, 9.4, 30.2]);
    barn.paint(SLATE)
        .roof([-4.0, 12.6, 0.0], [28.0, 11.0, 30.0]);
    barn.paint(WHITE).panel([-4.0, 14.0, 15.2], [4.0, 4.0]);
    for (from, to) in [
        ((-9.0, 0.0), (1.0, 10.0)),
        ((1.0, 0.0), (-9.0, 10.0)),
        ((-9.0, 0.0), (-9.0, 10.0)),
        ((1.0, 0.0), (1.0, 10.0)),
        ((-9.0, 10.0), (1.0, 10.0)),
    ] {
        barn.rod([from.0, from.1, 14.0], [to.0, to.1, 14.0], 0.5);
    }
    barn.paint(0xc8d4dc)
        .round([15.0, 0.0, 2.0], &[(5.5, -4.0), (5.5, 30.0)]);
    barn.paint(RED).ball([15.0, 30.0, 2.0], [5.8, 5.0, 5.8]);
    for x in [8.0, 14.0, 20.0] {
        barn.paint(0xf0c848).ball([x, 1.5, 15.0], [2.6, 3.6, 2.6]);
    }
}

pub fn balloon(site: &mut Landmark, _: &Theme) {
    site.moving(
        turned([0.0, 42.0, 0.0], 0.0),
        Motion::Circle(14.0),
        (70.0, 1),
        |balloon| {
            balloon.paint(RED).striped(
                0xffd030,
                &[
                    (2.4, 6.0),
                    (9.0, 15.0),
                    (12.4, 23.0),
                    (11.0, 30.0),
                    (6.0, 35.0),
                    (0.0, 36.0),
                ],
            );
            balloon
                .paint(TIMBER)
                .block([0.0; 3], [3.2, 2.4, 3.2])
                .around(4, &|rope, _| {
                    _ = rope.rod([1.4, 2.0, 1.4], [1.7, 6.2, 1.7], 0.1)
                });
        },
    );
}

pub fn lookout(tower: &mut Landmark, theme: &Theme) {
    tower
        .fixed
        .paint(0xe8b060)
        .lattice([8.0, 4.0], 40.0, 5)
        .block([0.0, 40.0, 0.0], [15.0, 0.8, 15.0]);
    tower
        .fixed
        .paint(WHITE)
        .block([0.0, 40.0, 0.0], [10.0, 7.0, 10.0]);
    tower.fixed.glass(theme.is_dark()).around(4, &|side, _| {
        _ = side.panels([0.0, 43.0, 5.1], [2.4, 3.0], 3, 3.0)
    });
    tower
        .fixed
        .paint(RED)
        .prism([0.0, 47.0, 0.0], 4, &[(10.0, 0.0), (0.0, 6.0)])
        .pennant([0.0, 52.0, 0.0], 4.0);
}

pub fn sawmill(mill: &mut Landmark, theme: &Theme) {
    mill.fixed
        .paint(0xd8a060)
        .block([-4.0, -4.0, -2.0], [20.0, 20.0, 18.0])
        .roof([-4.0, 16.0, -2.0], [20.0, 8.0, 20.2]);
    mill.fixed
        .paint(RED)
        .roof([-4.0, 15.6, -2.0], [24.0, 10.0, 20.0]);
    mill.fixed
        .glass(theme.is_dark())
        .panels([-7.0, 9.0, 7.1], [2.6, 3.4], 2, 6.0);
    for (x, y) in [
        (-14.0, 1.4),
        (-11.0, 1.4),
        (-8.0, 1.4),
        (-12.5, 3.9),
        (-9.5, 3.9),
        (-11.0, 6.4),
    ] {
        mill.fixed
            .paint(0xc07840)
            .moved(facing([x, y, 9.0]), &|log| {
                _ = log.prism([0.0; 3], 7, &[(1.5, 0.0), (1.5, 10.0)])
            });
    }
    mill.spinning(facing([8.0, 11.0, 9.0]), 12.0, |wheel| {
        wheel
            .paint(TIMBER)
            .hoop(0.0, 10.0, 0.7)
            .hoop(3.0, 10.0, 0.7);
        wheel.paint(0xe8b060).around(10, &|spoke, _| {
            _ = spoke
                .rod([0.0, 2.0, 0.0], [0.0, 2.0, 10.0], 0.4)
                .block([0.0, 0.0, 10.5], [0.4, 3.0, 3.0])
        });
    });
}

pub fn chapel(chapel: &mut Landmark, theme: &Theme) {
    let chapel = &mut chapel.fixed;
    chapel
        .paint(WHITE)
        .block([0.0, -5.0, -4.0], [14.0, 17.0, 22.0])
        .block([0.0, -5.0, 9.0], [8.0, 35.0, 8.0]);
    chapel
        .paint(RED)
        .roof([0.0, 12.0, -4.0], [17.0, 10.0, 23.0]);
    chapel.round(
        [0.0, 30.0, 9.0],
        &[
            (0.0, 0.0),
            (4.0, 0.1),
            (5.6, 3.6),
            (4.0, 7.0),
            (1.0, 10.0),
            (0.0, 19.0),
        ],
    );
    chapel
        .glass(theme.is_dark())
        .panel([0.0, 22.0, 13.1], [2.6, 5.0])
        .paint(TIMBER)
        .panel([0.0, 0.0, 13.1], [3.4, 6.0]);
}

pub fn cable_car(lift: &mut Landmark, theme: &Theme) {
    for (x, height) in [(-55.0, 44.0), (55.0, 74.0)] {
        lift.fixed
            .paint(RED)
            .moved(turned([x, 0.0, 0.0], 0.0), &|pylon| {
                _ = pylon
                    .lattice([6.0, 2.0], height, 6)
                    .block([0.0, height, 0.0], [5.0, 2.0, 10.0])
            });
    }
    lift.fixed
        .paint(SLATE)
        .rod([-55.0, 44.0, 4.0], [55.0, 74.0, 4.0], 0.3);
    lift.moving(
        turned([0.0, 59.0, 4.0], 0.0),
        Motion::Shuttle(vec3(45.0, 12.3, 0.0)),
        (24.0, 1),
        |cabin| {
            cabin.paint(SLATE).rod([0.0; 3], [0.0, -5.0, 0.0], 0.4);
            cabin
                .paint(0xffc61a)
                .block([0.0, -12.0, 0.0], [10.0, 7.0, 5.0])
                .glass(theme.is_dark())
                .block([0.0, -8.6, 0.0], [9.0, 2.6, 5.2]);
        },
    );
}

/// A round tower with battlements and a pointed roof.
fn tower(castle: &mut Figure, radius: f32, height: f32) {
    castle.paint(0xd0c8bc).prism(
        [0.0; 3],
        10,
        &[
            (1.15 * radius, -14.0),
            (radius, height - 3.0),
            (1.25 * radius, height - 1.0),
            (1.25 * radius, height + 1.0),
        ],
    );
    castle.around(6, &|merlon, _| {
        _ = merlon.block([0.0, height + 1.0, 1.08 * radius], [0.6 * radius, 1.8, 1.0])
    });
    castle.paint(0x30283c).around(4, &|slit, _| {
        _ = slit.panel([0.0, 0.65 * height, radius + 0.1], [1.0, 3.4])
    });
    castle.paint(0x2c4cc0).prism(
        [0.0, height + 1.0, 0.0],
        10,
        &[
            (0.95 * radius, 0.0),
            (0.9 * radius, 2.0),
            (0.0, 2.6 * radius),
        ],
    );
    castle
        .paint(RED)
        .pennant([0.0, height + 2.5 * radius, 0.0], 3.0);
}

pub fn turret(turret: &mut Landmark, _: &Theme) {
    tower(&mut turret.fixed, 5.5, 22.0);
}

pub fn keep(castle: &mut Landmark, theme: &Theme) {
    castle.fixed.around(4, &|side, _| {
        side.moved(turned([26.0, 0.0, 26.0], 0.0), &|corner| {
            tower(corner, 7.0, 30.0)
        });
        // It reaches no further down than the cover of a tunnel, so that a road can run under it.
        side.paint(0xbcb4ac)
            .block([0.0, -4.0, 26.0], [46.0, 22.0, 4.0]);
        for x in [-15.0, -7.5, 0.0, 7.5, 15.0] {
            side.block([x, 18.0, 27.0], [4.0, 2.6, 2.0]);
        }
        side.paint(RED)
            .panels([0.0, 5.0, 28.1], [3.6, 11.0], 2, 20.0);
        side.glass(theme.is_dark())
            .panels([0.0, 32.0, 12.1], [2.0, 5.0], 3, 6.0);
    });
    castle
        .fixed
        .paint(0xd8d0c4)
        .block([0.0, -4.0, 0.0], [24.0, 48.0, 24.0])
        .block([0.0, 44.0, 0.0], [27.0, 3.0, 27.0]);
    castle
        .fixed
        .moved(turned([0.0, 44.0, 0.0], 0.0), &|top| tower(top, 7.0, 18.0));
}

pub fn turbine(turbine: &mut Landmark, _: &Theme) {
    turbine
        .fixed
        .paint(0xffffff)
        .round([0.0; 3], &[(2.4, -4.0), (1.3, 58.0)])
        .ball([0.0, 58.0, 0.0], [2.2, 2.2, 5.0]);
    turbine.spinning(facing([0.0, 58.0, 4.6]), 3.5, |rotor| {
        rotor.paint(0xffffff).around(3, &|blade, _| {
            blade.paint(0xffffff).tube(
                4,
                &[
                    ([0.0; 3], 0.7),
                    ([0.0, 0.0, 6.0], 1.6),
                    ([0.0, 0.0, 22.0], 0.8),
                ],
            );
            blade
                .paint(RED)
                .tube(4, &[([0.0, 0.0, 22.0], 0.8), ([0.0, 0.0, 28.0], 0.0)]);
        });
    });
}

pub fn silos(elevator: &mut Landmark, _: &Theme) {
    for x in [-6.0, 6.0, 18.0] {
        elevator
            .fixed
            .paint(0xdce4ec)
            .round([x, 0.0, 0.0], &[(6.0, -4.0), (6.0, 30.0)])
            .paint(0x7a48d0)
            .prism([x, 30.0, 0.0], 12, &[(6.4, 0.0), (0.0, 4.0)]);
    }
    elevator
        .fixed
        .paint(RED)
        .block([-18.0, -4.0, 0.0], [12.0, 46.0, 12.0])
        .rod([-18.0, 40.0, 0.0], [18.0, 34.0, 0.0], 1.2);
    elevator
        .fixed
        .paint(WHITE)
        .roof([-18.0, 42.0, 0.0], [14.0, 6.0, 13.0])
        .panel([-18.0, 28.0, 6.1], [9.0, 5.0]);
}

pub fn snowman(snowman: &mut Landmark, _: &Theme) {
    let snowman = &mut snowman.fixed;
    snowman
        .paint(0xffffff)
        .ball([0.0, 9.0, 0.0], [14.0, 12.0, 14.0])
        .ball([0.0, 25.0, 0.0], [10.0, 9.0, 10.0])
        .ball([0.0, 37.0, 0.0], [7.0; 3]);
    snowman.paint(RED).hoop(32.0, 6.4, 1.7).sheet(
        &[
            [5.0, 32.0, 6.0],
            [8.0, 22.0, 10.0],
            [12.0, 24.0, 9.0],
            [7.0, 33.0, 5.0],
        ],
        0.06,
    );
    snowman
        .paint(0xff7a1c)
        .tube(6, &[([0.0, 37.0, 6.0], 1.3), ([0.0, 36.5, 14.0], 0.0)]);
    snowman
        .paint(0x24243a)
        .prism(
            [0.0, 42.0, 0.0],
            10,
            &[(8.0, 0.0), (8.0, 0.8), (4.6, 0.8), (5.0, 9.0)],
        )
        .ball([0.0, 26.0, 9.6], [1.0; 3])
        .ball([0.0, 21.5, 9.4], [1.0; 3]);
    snowman.mirrored(&|side| {
        side.paint(0x24243a).ball([2.5, 39.4, 5.8], [0.9; 3]);
        side.paint(TIMBER)
            .rod([9.0, 27.0, 0.0], [22.0, 35.0, 0.0], 0.6)
            .rod([18.0, 32.5, 0.0], [19.0, 38.0, 0.0], 0.45);
    });
}
