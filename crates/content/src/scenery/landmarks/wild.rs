//! What nature has made, and what is old enough to be taken for it.

use super::Landmark;
use crate::scenery::Theme;
use crate::scenery::figure::{Figure, turned};
use crate::scenery::mover::Motion;
use switchback_model::glam::{Mat4, Quat, Vec3, vec3};

const GOLD: u32 = 0xffc828;

pub fn volcano(mountain: &mut Landmark, theme: &Theme) {
    mountain
        .fixed
        .color(theme.needles)
        .prism([0.0; 3], 11, &[(96.0, -8.0), (66.0, 26.0)]);
    mountain.fixed.paint(0x6a4c58).prism(
        [0.0; 3],
        11,
        &[(66.0, 26.0), (38.0, 70.0), (21.0, 116.0)],
    );
    mountain
        .fixed
        .glow(0xff5a14)
        .prism([0.0, 116.0, 0.0], 11, &[(21.2, -3.0), (20.0, 1.5)])
        .around(5, &|flow, index| {
            let end = 30.0 + 9.0 * index as f32;
            flow.tube(
                4,
                &[
                    ([0.0, 116.0, 20.0], 4.0),
                    ([3.0, 92.0, 29.5], 3.0),
                    ([-2.0, 70.0, 37.5], 2.6),
                    ([3.0, end, 64.0 - 0.6 * (end - 26.0)], 0.0),
                ],
            );
        });
    mountain.moving(
        turned([0.0, 116.0, 0.0], 0.0),
        Motion::Drift(vec3(40.0, 130.0, 0.0)),
        (22.0, 6),
        |smoke| {
            smoke.paint(0xb8b0c0).puff([0.0; 3], [24.0, 17.0, 24.0], 7);
        },
    );
}

pub fn pyramid(tomb: &mut Landmark, _: &Theme) {
    for course in 0..7_u8 {
        let at = |course: u8| {
            (
                70.0 - 8.75 * f32::from(course),
                10.0 * f32::from(course) - 4.0,
            )
        };
        tomb.fixed
            .paint([0xf8e0a8, 0xe8c484][usize::from(course % 2)])
            .prism([0.0; 3], 4, &[at(course), at(course + 1)]);
    }
    tomb.fixed
        .glow(GOLD)
        .prism([0.0, 66.0, 0.0], 4, &[(8.75, 0.0), (0.0, 10.0)]);
    tomb.fixed
        .paint(0x2458d0)
        .block([0.0, -2.0, 44.0], [14.0, 15.0, 10.0])
        .paint(0x302030)
        .panel([0.0, -2.0, 49.1], [6.0, 10.0]);
}

pub fn obelisk(needle: &mut Landmark, _: &Theme) {
    needle
        .fixed
        .paint(0xd88868)
        .block([0.0, -4.0, 0.0], [11.0, 8.0, 11.0])
        .prism([0.0; 3], 4, &[(5.2, 4.0), (3.6, 44.0)]);
    needle
        .fixed
        .glow(GOLD)
        .prism([0.0, 44.0, 0.0], 4, &[(3.6, 0.0), (0.0, 6.0)]);
    for (height, out) in [(10.0, 3.6), (18.0, 3.4), (26.0, 3.15), (34.0, 2.95)] {
        needle
            .fixed
            .paint(0x2458d0)
            .around(4, &|side, _| _ = side.panel([0.0, height, out], [2.0, 4.0]));
    }
}

pub fn skeleton(beast: &mut Landmark, _: &Theme) {
    let bones = beast.fixed.paint(0xfffaec);
    bones.tube(
        5,
        &[
            ([-36.0, -2.0, 0.0], 0.4),
            ([-22.0, 15.0, 0.0], 1.3),
            ([0.0, 23.0, 0.0], 1.6),
            ([18.0, 17.0, 0.0], 1.4),
            ([25.0, 8.0, 0.0], 1.2),
        ],
    );
    for (x, top) in [
        (-18.0, 16.0),
        (-11.0, 19.0),
        (-4.0, 21.5),
        (3.0, 22.0),
        (10.0, 19.5),
    ] {
        for side in [-1.0, 1.0] {
            bones.tube(
                5,
                &[
                    ([x, top, 0.0], 1.0),
                    ([x, 0.8 * top, side * 8.0], 1.1),
                    ([x, 0.4 * top, side * 12.0], 1.0),
                    ([x, -3.0, side * 10.0], 0.5),
                ],
            );
        }
    }
    bones.ball([28.0, 6.0, 0.0], [8.0, 6.5, 6.0]).tube(
        5,
        &[
            ([31.0, 10.0, 0.0], 1.8),
            ([37.0, 15.0, 0.0], 1.2),
            ([38.0, 22.0, 0.0], 0.0),
        ],
    );
    bones
        .paint(0x503830)
        .ball([28.0, 7.5, 0.0], [2.0, 2.0, 6.1]);
}

pub fn great_tree(tree: &mut Landmark, theme: &Theme) {
    tree.fixed
        .paint(0xa8522c)
        .round(
            [0.0; 3],
            &[(15.0, -4.0), (9.5, 6.0), (8.0, 24.0), (6.5, 60.0)],
        )
        .around(5, &|bough, index| {
            let height = 50.0 + 5.0 * (index % 3) as f32;
            bough.paint(0xa8522c).tube(
                5,
                &[
                    ([0.0, 36.0, 4.0], 3.0),
                    ([0.0, height - 6.0, 18.0], 2.0),
                    ([0.0, height, 26.0], 1.0),
                ],
            );
            bough.color(theme.leaves[index % 3]).puff(
                [0.0, height + 4.0, 26.0],
                [19.0, 11.0, 19.0],
                8,
            );
        });
    tree.fixed
        .color(theme.leaves[1])
        .puff([0.0, 74.0, 0.0], [27.0, 17.0, 27.0], 9);
    tree.fixed
        .paint(0x302020)
        .ball([0.0, 2.0, 9.0], [3.4, 7.0, 3.0]);
}

pub fn eagle(statue: &mut Landmark, theme: &Theme) {
    statue.fixed.color(theme.rock).prism(
        [0.0; 3],
        6,
        &[(15.0, -14.0), (10.0, 10.0), (6.5, 24.0), (4.0, 27.0)],
    );
    statue
        .fixed
        .paint(0x9a5c28)
        .ball([0.0, 35.0, 0.0], [5.0, 9.0, 5.0])
        .mirrored(&|wing| {
            for (index, [x, y]) in [
                [31.0, 56.0],
                [30.0, 48.0],
                [26.0, 41.0],
                [20.0, 36.0],
                [13.0, 32.0],
            ]
            .into_iter()
            .enumerate()
            {
                wing.paint([0x9a5c28, 0xc88438][index % 2]).tube(
                    4,
                    &[
                        ([2.0, 38.0, 0.0], 2.6),
                        ([0.65 * x, 0.5 * y + 22.0, -1.0], 3.4),
                        ([x, y, 0.0], 0.0),
                    ],
                );
            }
            wing.paint(0x202020).ball([1.8, 47.0, 4.0], [0.6; 3]);
        });
    statue
        .fixed
        .paint(0xffffff)
        .ball([0.0, 45.5, 1.2], [3.6, 4.4, 3.8]);
    statue.fixed.paint(GOLD).tube(
        5,
        &[
            ([0.0, 45.6, 4.0], 1.6),
            ([0.0, 45.2, 7.0], 1.1),
            ([0.0, 43.0, 8.0], 0.0),
        ],
    );
}

/// A column of rock in strata, from a rising profile of (radius, height).
fn stack(figure: &mut Figure, theme: &Theme, foot: [f32; 3], profile: &[(f32, f32)]) {
    for (index, pair) in profile.windows(2).enumerate() {
        figure
            .color(theme.rock.mix(theme.sand, [0.1, 0.55, 0.0, 0.3][index % 4]))
            .prism(foot, 7, pair);
    }
}

pub fn hoodoo(rocks: &mut Landmark, theme: &Theme) {
    for (x, z, size) in [(0.0, 0.0, 1.0), (-13.0, 4.0, 0.55), (12.0, -3.0, 0.7)] {
        rocks.fixed.moved(
            turned([x, 0.0, z], x) * Mat4::from_scale(Vec3::splat(size)),
            &|pillar| {
                stack(
                    pillar,
                    theme,
                    [0.0; 3],
                    &[
                        (11.0, -8.0),
                        (7.0, 14.0),
                        (7.6, 22.0),
                        (4.6, 36.0),
                        (5.2, 42.0),
                        (2.0, 54.0),
                    ],
                );
                pillar.color(theme.sand).prism(
                    [1.5, 54.0, 0.0],
                    6,
                    &[(3.0, 0.0), (11.0, 5.0), (9.0, 11.0), (4.0, 13.0)],
                );
            },
        );
    }
}

pub fn waterfall(fall: &mut Landmark, theme: &Theme) {
    for (x, z, top) in [(-16.0, -2.0, 66.0), (16.0, -2.0, 62.0), (0.0, -12.0, 58.0)] {
        stack(
            &mut fall.fixed,
            theme,
            [x, 0.0, z],
            &[
                (17.0, -8.0),
                (15.0, 18.0),
                (15.6, 28.0),
                (13.6, 46.0),
                (14.4, top),
            ],
        );
    }
    fall.fixed
        .glow(0x78d8f0)
        .panel([0.0, -2.0, 9.0], [12.0, 60.0])
        .block([0.0, 56.0, 2.0], [12.0, 2.0, 14.0]);
    fall.fixed
        .color(theme.water)
        .prism([0.0, -3.0, 15.0], 10, &[(16.0, 0.0), (16.0, 3.4)]);
    fall.fixed
        .paint(0xffffff)
        .puff([0.0, 2.0, 12.0], [10.0, 5.0, 5.0], 7);
    fall.moving(
        turned([0.0, 57.0, 9.0], 0.0),
        Motion::Drift(Vec3::NEG_Y * 56.0),
        (3.0, 5),
        |foam| {
            foam.glow(0xf0fcff)
                .puff([-3.0, 0.0, 0.0], [1.6, 6.0, 1.0], 5)
                .puff([2.6, 4.0, 0.0], [2.0, 5.0, 1.0], 5);
        },
    );
}

pub fn stones(ring: &mut Landmark, _: &Theme) {
    ring.fixed.around(7, &|gate, index| {
        gate.paint(0xa8a8b4)
            .mirrored(&|side| _ = side.prism([3.8, 0.0, 18.0], 4, &[(3.0, -4.0), (2.4, 13.0)]));
        if index != 3 {
            gate.paint(0xc0c0c8)
                .block([0.0, 13.0, 18.0], [12.6, 3.0, 4.0]);
        }
    });
}

pub fn icefall(ice: &mut Landmark, _: &Theme) {
    ice.fixed
        .paint(0x70d4f8)
        .prism([0.0; 3], 5, &[(10.0, -6.0), (8.0, 48.0), (0.0, 70.0)])
        .around(7, &|shard, index| {
            let (lean, height) = (
                Quat::from_rotation_x(0.16 + 0.07 * (index % 3) as f32),
                24.0 + 7.0 * (index * 3 % 5) as f32,
            );
            shard.paint([0x48b8f4, 0xb0f0ff][index % 2]).moved(
                Mat4::from_rotation_translation(lean, Vec3::Z * 11.0),
                &|shard| {
                    shard.prism(
                        [0.0; 3],
                        5,
                        &[(6.0, -6.0), (5.0, 0.7 * height), (0.0, height)],
                    );
                },
            );
        });
}

pub fn tornado(storm: &mut Landmark, _: &Theme) {
    storm.spinning(turned([0.0; 3], 0.0), 2.6, |funnel| {
        let point = |step: u8| {
            let up = f32::from(step) / 12.0;
            let round = Quat::from_rotation_y(7.0 * up) * Vec3::X * 9.0 * up.sqrt();
            (
                round.with_y(200.0 * up - 4.0).into(),
                3.5 + 16.0 * up + 46.0 * up * up * up,
            )
        };
        for step in 0..12 {
            funnel
                .paint([0x585078, 0x8078a0][usize::from(step % 2)])
                .tube(
                    10,
                    &[point(step), (point(step + 1).0, 1.1 * point(step + 1).1)],
                );
        }
        funnel.around(5, &|debris, index| {
            debris
                .paint(0xa08c70)
                .puff([0.0, 3.0, 11.0], [9.0, 7.0, 9.0], 5);
            debris.paint(0xd83428).block(
                [0.0, 22.0 + 15.0 * index as f32, 19.0 + 3.0 * index as f32],
                [5.0, 2.0, 3.0],
            );
        });
    });
    storm.spinning(turned([0.0, 205.0, 0.0], 0.0), 30.0, |cloud| {
        cloud
            .paint(0x484468)
            .puff([0.0; 3], [100.0, 24.0, 100.0], 9)
            .around(6, &|rim, _| {
                _ = rim.puff([0.0, 6.0, 110.0], [70.0, 22.0, 60.0], 7)
            });
    });
}
