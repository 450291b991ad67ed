//! The pictures on tools, as strokes on a grid that runs from −10 to 10, with y down.

use super::Canvas;
use eframe::egui::{Color32, Pos2, vec2};

pub type Icon = &'static [&'static [(i8, i8)]];

pub fn draw(canvas: &Canvas, icon: Icon, centre: Pos2, color: Color32) {
    draw_at(canvas, icon, centre, 1.35, color);
}

/// With some units for each step of the grid.
pub fn draw_at(canvas: &Canvas, icon: Icon, centre: Pos2, size: f32, color: Color32) {
    for stroke in icon {
        canvas.line(
            stroke
                .iter()
                .map(|&(x, y)| centre + size * vec2(x.into(), y.into())),
            1.0 + 1.5 * size,
            color,
        );
    }
}

#[rustfmt::skip]
pub const BACK: Icon = &[&[(7, 0), (-7, 0)], &[(-1, -6), (-7, 0), (-1, 6)]];
#[rustfmt::skip]
pub const UNDO: Icon = &[&[(-3, -8), (-8, -3), (-3, 2)], &[(-8, -3), (3, -3), (7, 0), (7, 4), (3, 7), (-2, 7)]];
#[rustfmt::skip]
pub const REDO: Icon = &[&[(3, -8), (8, -3), (3, 2)], &[(8, -3), (-3, -3), (-7, 0), (-7, 4), (-3, 7), (2, 7)]];
#[rustfmt::skip]
pub const SAVE: Icon = &[&[(0, -8), (0, 3)], &[(-5, -2), (0, 3), (5, -2)], &[(-8, 3), (-8, 8), (8, 8), (8, 3)]];
#[rustfmt::skip]
pub const SHARE: Icon = &[&[(0, 3), (0, -8)], &[(-5, -3), (0, -8), (5, -3)], &[(-8, 3), (-8, 8), (8, 8), (8, 3)]];
#[rustfmt::skip]
pub const PLAY: Icon = &[&[(-5, 0), (-5, -8), (8, 0), (-5, 8), (-5, 0)]];
#[rustfmt::skip]
pub const PAUSE: Icon = &[&[(-4, -7), (-4, 7)], &[(4, -7), (4, 7)]];
#[rustfmt::skip]
pub const FOLDER: Icon = &[&[(-9, 0), (-9, -7), (-3, -7), (-1, -4), (9, -4), (9, 7), (-9, 7), (-9, 0)]];
#[rustfmt::skip]
pub const DICE: Icon = &[&[(-8, 0), (-8, -8), (8, -8), (8, 8), (-8, 8), (-8, 0)], &[(-5, -4), (-3, -4)], &[(-1, 0), (1, 0)], &[(3, 4), (5, 4)]];
#[rustfmt::skip]
pub const CLOSED: Icon = &[&[(0, -6), (5, -6), (9, -2), (9, 2), (5, 6), (-5, 6), (-9, 2), (-9, -2), (-5, -6), (0, -6)]];
#[rustfmt::skip]
pub const OPEN: Icon = &[&[(-9, 6), (-4, 6), (-1, 3), (1, -3), (4, -6), (9, -6)]];
#[rustfmt::skip]
pub const REVERSE: Icon = &[&[(-8, -4), (8, -4)], &[(4, -8), (8, -4), (4, 0)], &[(8, 4), (-8, 4)], &[(-4, 0), (-8, 4), (-4, 8)]];
#[rustfmt::skip]
pub const HILLS: Icon = &[&[(0, 7), (-9, 7), (-3, -6), (1, 2), (4, -2), (9, 7), (0, 7)]];
#[rustfmt::skip]
pub const FRAME: Icon = &[&[(-8, -3), (-8, -8), (-3, -8)], &[(3, -8), (8, -8), (8, -3)], &[(8, 3), (8, 8), (3, 8)], &[(-3, 8), (-8, 8), (-8, 3)]];
#[rustfmt::skip]
pub const ROAD: Icon = &[&[(-8, 8), (-4, -8)], &[(8, 8), (4, -8)], &[(0, -7), (0, -2)], &[(0, 2), (0, 8)]];
#[rustfmt::skip]
pub const BARRIER: Icon = &[&[(-9, -4), (9, -4)], &[(-9, 2), (9, 2)], &[(-5, -7), (-5, 8)], &[(5, -7), (5, 8)]];
#[rustfmt::skip]
pub const JUMP: Icon = &[&[(-10, 7), (-3, 3), (-3, 7)], &[(4, 7), (4, 4), (10, 7)], &[(-4, -2), (0, -6), (3, -6), (7, -2)]];
#[rustfmt::skip]
pub const LOOP: Icon = &[&[(-10, 7), (0, 7), (5, 3), (5, -3), (0, -7), (-5, -3), (-5, 3), (0, 7), (10, 7)]];
#[rustfmt::skip]
pub const BOOST: Icon = &[&[(-7, -7), (0, 0), (-7, 7)], &[(1, -7), (8, 0), (1, 7)]];
#[rustfmt::skip]
pub const REWIND: Icon = &[&[(7, -7), (0, 0), (7, 7)], &[(-1, -7), (-8, 0), (-1, 7)]];
#[rustfmt::skip]
pub const FLAG: Icon = &[&[(-6, 9), (-6, -8), (8, -4), (-6, 1)]];
#[rustfmt::skip]
pub const BIN: Icon = &[&[(-8, -5), (8, -5)], &[(-3, -8), (3, -8)], &[(-6, -5), (-5, 8), (5, 8), (6, -5)]];
#[rustfmt::skip]
pub const TICK: Icon = &[&[(-8, 0), (-3, 6), (8, -6)]];
#[rustfmt::skip]
pub const PLUS: Icon = &[&[(-8, 0), (8, 0)], &[(0, -8), (0, 8)]];
#[rustfmt::skip]
pub const MINUS: Icon = &[&[(-8, 0), (8, 0)]];
#[rustfmt::skip]
pub const COPY: Icon = &[&[(-8, 0), (-8, -3), (3, -3), (3, 8), (-8, 8), (-8, 0)], &[(-3, -3), (-3, -8), (8, -8), (8, 3), (3, 3)]];
#[rustfmt::skip]
pub const PASTE: Icon = &[&[(-3, -6), (-7, -6), (-7, 8), (7, 8), (7, -6), (3, -6)], &[(-3, -8), (3, -8), (3, -3), (-3, -3), (-3, -8)]];
#[rustfmt::skip]
pub const PEN: Icon = &[&[(-8, 8), (-7, 3), (4, -8), (8, -4), (-3, 7), (-8, 8)]];
#[rustfmt::skip]
pub const CAR: Icon = &[&[(-9, 4), (-9, 0), (-6, -1), (-3, -6), (3, -6), (6, -1), (9, 0), (9, 4), (-9, 4)], &[(-5, 4), (-5, 8)], &[(5, 4), (5, 8)]];
#[rustfmt::skip]
pub const CAMERA: Icon = &[&[(-9, 0), (-9, -5), (3, -5), (3, 5), (-9, 5), (-9, 0)], &[(3, -1), (9, -5), (9, 5), (3, 1)]];
#[rustfmt::skip]
pub const CLOCK: Icon = &[&[(0, -8), (6, -6), (8, 0), (6, 6), (0, 8), (-6, 6), (-8, 0), (-6, -6), (0, -8)], &[(0, -4), (0, 0), (4, 2)]];
#[rustfmt::skip]
pub const ORBIT: Icon = &[&[(5, -6), (-4, -6), (-9, -2), (-9, 2), (-4, 6), (4, 6), (9, 2)], &[(1, -9), (5, -6), (1, -3)], &[(-2, 0), (2, 0)]];
#[rustfmt::skip]
pub const CRANE: Icon = &[&[(-8, 8), (0, 8)], &[(-4, 8), (-4, 0)], &[(-9, 3), (6, -7), (6, -1)], &[(3, 0), (9, 0)]];
#[rustfmt::skip]
pub const TROPHY: Icon = &[&[(0, -8), (5, -8), (5, -2), (2, 2), (-2, 2), (-5, -2), (-5, -8), (0, -8)], &[(0, 2), (0, 8)], &[(-5, 8), (5, 8)], &[(5, -6), (9, -6), (8, -2), (4, 0)], &[(-5, -6), (-9, -6), (-8, -2), (-4, 0)]];
#[rustfmt::skip]
pub const HEART: Icon = &[&[(0, -3), (3, -7), (7, -6), (9, -2), (0, 8), (-9, -2), (-7, -6), (-3, -7), (0, -3)]];
#[rustfmt::skip]
pub const CALENDAR: Icon = &[&[(-8, 0), (-8, -6), (8, -6), (8, 8), (-8, 8), (-8, 0)], &[(-8, -1), (8, -1)], &[(-4, -9), (-4, -5)], &[(4, -9), (4, -5)]];
#[rustfmt::skip]
pub const PEOPLE: Icon = &[&[(-5, -7), (-2, -4), (-5, -1), (-8, -4), (-5, -7)], &[(5, -7), (8, -4), (5, -1), (2, -4), (5, -7)], &[(-10, 8), (-8, 3), (-2, 3), (0, 8), (2, 3), (8, 3), (10, 8)]];
#[rustfmt::skip]
pub const SLIDERS: Icon = &[&[(-9, -6), (9, -6)], &[(-9, 0), (9, 0)], &[(-9, 6), (9, 6)], &[(-4, -9), (-4, -3)], &[(4, -3), (4, 3)], &[(-1, 3), (-1, 9)]];
#[rustfmt::skip]
pub const DOTS: Icon = &[&[(-9, 0), (-6, 0)], &[(-2, 0), (1, 0)], &[(5, 0), (8, 0)]];
#[rustfmt::skip]
pub const CROSS: Icon = &[&[(-7, -7), (7, 7)], &[(7, -7), (-7, 7)]];
