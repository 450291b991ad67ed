//! A curve whose points can be dragged, added and taken away.

use crate::ui::icons;
use crate::ui::panel::{Rows, row_height};
use crate::ui::style::{INK, MIST, WHITE, YELLOW};
use eframe::egui::emath::RectTransform;
use eframe::egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};

const HEIGHT: f32 = 120.0;

/// The point that is picked, in whichever curve was last touched.
#[derive(Default)]
pub struct CurveEditor {
    /// The curve's label, and the point's index.
    picked: Option<(String, usize)>,
    is_dragging: bool,
}

impl CurveEditor {
    pub fn is_dragging(&self) -> bool {
        self.is_dragging
    }

    /// Draws a curve under a row with its caption, and returns whether it was touched. The chart is a little
    /// larger than `saved` needs. Across, it goes by the square root, since the detail of a car's curves is
    /// all near the left.
    pub fn show(
        &mut self,
        rows: &mut Rows,
        [caption, label]: [&str; 2],
        points: &mut Vec<[f32; 2]>,
        saved: &[[f32; 2]],
    ) -> bool {
        let own = self
            .picked
            .as_ref()
            .filter(|(curve, index)| curve == label && *index < points.len());
        let mut picked = own.map(|(_, index)| *index);
        let before = picked;
        if let Some(row) = rows.next(row_height(&rows.canvas)) {
            heading(rows, row, [caption, label], points, &mut picked);
        }
        let mut is_touched = false;
        if let Some(frame) = rows.next(HEIGHT) {
            let most = saved
                .iter()
                .fold(Vec2::splat(0.1), |most, &point| most.max(point.into()));
            let chart =
                Rect::from_min_max(pos2(0.0, 1.4 * most.y), pos2((1.1 * most.x).sqrt(), 0.0));
            let to_canvas = RectTransform::from_to(chart, frame.shrink2(vec2(22.0, 12.0)));
            let place = |[x, y]: [f32; 2]| to_canvas * pos2(x.sqrt(), y);
            let canvas = &rows.canvas;
            if let Some(contact) = rows.control(frame, label).and_then(|press| press.contact) {
                is_touched = true;
                let miss =
                    |index: &usize| place(points[*index]).distance(canvas.units(contact.origin));
                let near = (0..points.len()).min_by(|a, b| miss(a).total_cmp(&miss(b)));
                let near = near.filter(|index| miss(index) < canvas.finger() / 2.0);
                // A finger drags only a point that it has picked first, so that any other swipe scrolls.
                if contact.drag.is_none()
                    && (contact.is_tap() || !contact.is_finger() || near == picked)
                {
                    (picked, self.is_dragging) = (near, near.is_some());
                } else if let Some(index) = picked.filter(|_| self.is_dragging) {
                    let at = to_canvas.inverse() * to_canvas.to().clamp(canvas.units(contact.at));
                    points[index] =
                        between_neighbours(points, index, [at.x * at.x, at.y].map(hundredths));
                }
                self.is_dragging &= contact.is_down();
            }
            canvas.block(frame.shrink(4.0), INK);
            for pair in points.windows(2) {
                let (from, to) = (Pos2::from(pair[0]), Pos2::from(pair[1]));
                canvas.line(
                    (0..=8_u8).map(|step| place(from.lerp(to, f32::from(step) / 8.0).into())),
                    3.0,
                    MIST,
                );
            }
            for (index, &point) in points.iter().enumerate() {
                let (radius, color) = if picked == Some(index) {
                    (10.0, YELLOW)
                } else {
                    (6.0, WHITE)
                };
                canvas.disc(place(point), radius, color);
            }
            if let Some([x, y]) = picked.map(|index| points[index]) {
                canvas.text(
                    frame.right_top() + vec2(-12.0, 8.0),
                    Align2::RIGHT_TOP,
                    &format!("{x}, {y}"),
                    17.0,
                    YELLOW,
                );
            }
        }
        if picked != before {
            self.picked = picked.map(|index| (label.to_owned(), index));
        }
        is_touched
    }
}

/// The curve's caption, between buttons that take away the picked point and add one before it.
fn heading(
    rows: &Rows,
    row: Rect,
    [caption, label]: [&str; 2],
    points: &mut Vec<[f32; 2]>,
    picked: &mut Option<usize>,
) {
    let middle = row.shrink2(vec2(row.height(), 0.0));
    rows.canvas.fitted(
        middle.left_center(),
        Align2::LEFT_CENTER,
        caption,
        18.0,
        middle.width(),
        WHITE,
    );
    let is_tapped = |place: Rect, icon, label: String| {
        icons::draw(&rows.canvas, icon, place.center(), WHITE);
        rows.control(place, &label)
            .is_some_and(|press| press.is_tapped())
    };
    if is_tapped(
        row.with_max_x(middle.left()),
        icons::BIN,
        t!("curve-remove", curve = label),
    ) && let Some(index) = picked.take().filter(|_| points.len() > 1)
    {
        points.remove(index);
    }
    if is_tapped(
        row.with_min_x(middle.right()),
        icons::PLUS,
        t!("curve-add", curve = label),
    ) && let Some(&last) = points.last()
    {
        let index = picked.unwrap_or(points.len() - 1).max(1);
        let (from, to) = (
            points[index - 1],
            points
                .get(index)
                .copied()
                .unwrap_or([last[0] + 2.0, last[1]]),
        );
        points.insert(
            index,
            [0, 1].map(|axis| hundredths(from[axis].midpoint(to[axis]))),
        );
        *picked = Some(index);
    }
}

fn hundredths(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

/// Keeps a dragged point in its place in the order.
fn between_neighbours(points: &[[f32; 2]], index: usize, [x, y]: [f32; 2]) -> [f32; 2] {
    let least = index
        .checked_sub(1)
        .map_or(0.0, |before| points[before][0] + 0.01);
    let most = points
        .get(index + 1)
        .map_or(f32::MAX, |after| after[0] - 0.01);
    [x.min(most).max(least), y]
}
