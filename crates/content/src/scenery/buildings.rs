//! What people have built in each theme. Each stands on its origin and faces +Z.

use super::figure::turned;
use super::{Figure, Random, Theme};
use switchback_model::Color;
use switchback_track::Theme as Kind;

/// Metres along the front of a town house.
pub(super) const FRONTAGE: f32 = 15.0;

/// A house, or what the theme has instead.
pub(super) fn house(theme: &Theme, random: &mut Random) -> Figure {
    let (mut house, accent) = (Figure::default(), *random.pick(&theme.accents[..3]));
    match theme.kind {
        Kind::Desert | Kind::Prairie if random.chance(0.4) => water_tower(&mut house, theme),
        Kind::Desert | Kind::Canyon => adobe(&mut house, theme),
        Kind::Dunes => tent(&mut house, accent),
        Kind::Coast => beach_huts(&mut house, theme),
        Kind::Neon | Kind::City => tower(&mut house, theme, random),
        Kind::Forest | Kind::Glacier => {
            cottage(&mut house, theme, theme.wood.shade(1.5), theme.grass[1])
        }
        Kind::Autumn => cottage(&mut house, theme, theme.road.stone, Color::hex(0xd8a848)),
        _ => cottage(&mut house, theme, theme.road.paint, accent),
    }
    house.occluded(theme.shade, 3.0)
}

pub(super) fn cottage(house: &mut Figure, theme: &Theme, wall: Color, roof: Color) {
    house
        .color(wall)
        .block([0.0, -4.0, 0.0], [6.0, 7.6, 8.0])
        .roof([0.0, 3.5, 0.0], [6.0, 2.3, 9.24]);
    house.color(roof).roof([0.0, 3.5, 0.0], [7.6, 2.9, 9.2]);
    house
        .color(theme.rock)
        .block([1.4, 4.7, -2.0], [0.8, 2.2, 0.8]);
    house.color(theme.wood).panel([-1.2, 0.0, 4.05], [1.2, 2.2]);
    house
        .glass(theme.is_dark())
        .around(4, &|side, index| match index % 2 {
            0 => _ = side.panel([1.3, 1.4, 4.05], [1.3, 1.2]),
            _ => _ = side.panels([0.0, 1.4, 3.05], [1.3, 1.2], 2, 4.0),
        });
}

fn adobe(house: &mut Figure, theme: &Theme) {
    house
        .paint(0xf0c296)
        .block([0.0, -3.0, 0.0], [9.0, 6.5, 7.0])
        .block([-1.8, 3.4, -0.6], [5.0, 2.8, 5.0]);
    house
        .color(theme.road.barrier)
        .panel([1.6, 0.0, 3.55], [1.4, 2.3]);
    house
        .glass(theme.is_dark())
        .panels([-2.1, 1.4, 3.55], [1.0, 1.0], 2, 2.2)
        .panels([-1.8, 4.5, 1.95], [0.8, 0.9], 2, 2.2);
    for x in [-3.6, -1.8, 0.0, 1.8, 3.6] {
        house
            .color(theme.wood)
            .rod([x, 3.0, -4.0], [x, 3.0, 4.0], 0.16);
    }
}

fn tent(house: &mut Figure, color: Color) {
    house
        .color(color)
        .striped(0xfaf0dc, &[(5.0, -2.0), (5.0, 2.2), (1.8, 3.6), (0.0, 6.0)])
        .pennant([0.0, 5.6, 0.0], 1.2);
}

fn water_tower(house: &mut Figure, theme: &Theme) {
    house
        .color(theme.road.barrier)
        .round([0.0; 3], &[(0.0, 7.9), (2.6, 8.0), (2.6, 12.0)]);
    house
        .color(theme.accents[0])
        .prism([0.0; 3], 8, &[(3.0, 12.0), (0.0, 13.8)]);
    house.color(theme.wood).around(4, &|leg, _| {
        _ = leg.rod([2.2, -3.0, 2.2], [1.5, 8.0, 1.5], 0.25)
    });
}

fn beach_huts(house: &mut Figure, theme: &Theme) {
    for (x, accent) in [(-4.2, 4), (0.0, 1), (4.2, 5)] {
        house
            .color(theme.accents[accent])
            .block([x, -3.0, 0.0], [3.2, 5.8, 3.6]);
        house
            .color(theme.road.paint)
            .panel([x, 0.0, 1.85], [1.2, 2.0])
            .roof([x, 2.8, 0.0], [4.0, 1.5, 4.2]);
    }
}

/// An office block with bands of windows.
fn tower(house: &mut Figure, theme: &Theme, random: &mut Random) {
    let (width, floors) = (random.between(10.0, 15.0), random.between(4.0, 13.0) as u8);
    let (is_neon, trim) = (theme.kind == Kind::Neon, *random.pick(&theme.leaves));
    let wall = if is_neon {
        theme.rock.shade(0.55)
    } else {
        Color::hex(*random.pick(&[0x7c98c0, 0xd8d0c4, 0x5c88a0]))
    };
    let height = 5.0 * f32::from(floors) + 2.0;
    house
        .color(wall)
        .block([0.0, -8.0, 0.0], [width, height + 8.0, width]);
    house
        .color(if is_neon { trim } else { wall })
        .glowing(is_neon)
        .block([0.0, height, 0.0], [width + 0.5, 0.7, width + 0.5]);
    for (floor, side) in (0..floors).flat_map(|floor| (0..4_u8).map(move |side| (floor, side))) {
        let (x, length) = (
            random.between(-0.1, 0.1) * width,
            random.between(0.3, 0.7) * width,
        );
        house.glass(theme.is_dark() && random.chance(0.7));
        if is_neon && random.chance(0.4) {
            house.color(trim).glowing(true);
        }
        let place = turned(
            [0.0, 5.0 * f32::from(floor) + 2.5, 0.0],
            f32::from(side) * std::f32::consts::FRAC_PI_2,
        );
        house.moved(place, &|wall| {
            _ = wall.panel([x, 0.0, width / 2.0 + 0.15], [length, 1.6])
        });
    }
}

/// One house of a terrace, over a shop. Its front is 5 m ahead of its origin.
pub(super) fn town_house(theme: &Theme, random: &mut Random) -> Figure {
    let (mut house, floors) = (Figure::default(), random.between(3.0, 6.5) as u8);
    let (wall, height) = (
        *random.pick(&[
            0xc85a44, 0xf0d8a8, 0x58a8a8, 0xe8a048, 0xf0e8e0, 0x9a5a6c, 0x7890c8,
        ]),
        3.8 * f32::from(floors) + 1.5,
    );
    house
        .paint(wall)
        .block([0.0, -6.0, 0.0], [FRONTAGE, height + 6.0, 10.0]);
    house
        .paint(0x48506c)
        .prism([0.0, height, 0.0], 4, &[(7.0, 0.0), (5.0, 3.0)]);
    house
        .paint(0xf4eee0)
        .block([0.0, height, 4.6], [FRONTAGE, 0.7, 1.6]);
    house
        .glass(theme.is_dark())
        .panels([0.0, 0.6, 5.1], [5.0, 2.4], 2, 6.4);
    house.color(*random.pick(&theme.accents)).sheet(
        &[
            [-6.4, 4.0, 5.0],
            [-6.4, 3.1, 7.0],
            [6.4, 3.1, 7.0],
            [6.4, 4.0, 5.0],
        ],
        0.0,
    );
    for floor in 1..floors {
        for x in [-4.6, 0.0, 4.6] {
            house
                .glass(theme.is_dark() && random.chance(0.55))
                .panel([x, 3.8 * f32::from(floor) + 1.4, 5.1], [2.0, 2.3]);
        }
    }
    house.occluded(theme.shade, 5.0)
}
