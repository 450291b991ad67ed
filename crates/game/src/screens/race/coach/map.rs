//! The road from above, coloured by the time that was lost on each stretch.

use super::study::Yardstick;
use crate::i18n::format;
use crate::ui::Canvas;
use crate::ui::style::{GLASS, GREEN, INK, MIST, RED, WHITE, YELLOW};
use eframe::egui::{Align2, Pos2, Rect, vec2};
use std::ops::Range;
use switchback_sim::Race;

/// The seconds of loss that get the strongest colour, at the least.
const FULL_SCALE: f64 = 0.25;
/// How many of the worst stretches have their seconds written on them.
const FIGURES: usize = 3;
/// Points on the line of each stretch.
const STEPS: u32 = 24;

/// A stretch that lost time is red and thick, and one that gained it is green and thin. `ring` marks a distance.
pub fn draw(
    canvas: &Canvas,
    place: Rect,
    race: &Race,
    yardstick: Option<&Yardstick>,
    ring: Option<f64>,
) {
    let road = race.road();
    let plan =
        |distance: f64| Pos2::new(road.at(distance).position.x, road.at(distance).position.z);
    let along = |stretch: Range<f64>, steps: u32| {
        (0..=steps).map(move |step| {
            plan(stretch.start + (stretch.end - stretch.start) * f64::from(step) / f64::from(steps))
        })
    };
    let whole = Vec::from_iter(along(road.start_line()..road.finish_line(), 20 * STEPS));
    let (bounds, inner) = (
        Rect::from_points(&whole),
        place.with_min_y(place.top() + 30.0).shrink(28.0),
    );
    let scale = (inner.size() / bounds.size().max(vec2(1.0, 1.0)))
        .min_elem()
        .max(0.0);
    let on_map = |point: Pos2| inner.center() + (point - bounds.center()) * scale;

    canvas.block(place, GLASS);
    for side in road.forks().iter().map(|fork| fork.road()) {
        let points = side
            .distances(10.0)
            .map(|distance| side.at(distance).position);
        canvas.clipped(place).line(
            points.map(|point| on_map(Pos2::new(point.x, point.z))),
            3.0,
            MIST.gamma_multiply(0.5),
        );
    }
    canvas.line(whole.iter().copied().map(on_map), 6.0, MIST);
    if let Some(Yardstick { name, losses }) = yardstick {
        let most = losses
            .iter()
            .map(|loss| loss.seconds.abs())
            .fold(FULL_SCALE, f64::max);
        for loss in losses {
            let strength = (loss.seconds / most) as f32;
            let color = WHITE.lerp_to_gamma(
                if strength > 0.0 { RED } else { GREEN },
                strength.abs().sqrt(),
            );
            canvas.line(
                along(loss.stretch.clone(), STEPS).map(on_map),
                7.0 + 9.0 * strength.max(0.0),
                color,
            );
        }
        let mut worst = Vec::from_iter(losses.iter().filter(|loss| loss.seconds >= 0.05));
        worst.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
        let mut taken: Vec<Pos2> = Vec::new();
        for loss in worst.into_iter().take(FIGURES) {
            let at = on_map(plan(loss.stretch.start.midpoint(loss.stretch.end)));
            let at = place
                .shrink2(vec2(36.0, 14.0))
                .clamp(at + (inner.center() - at).normalized() * vec2(58.0, 38.0));
            if taken
                .iter()
                .all(|other| ((*other - at).abs() - vec2(64.0, 24.0)).max_elem() > 0.0)
            {
                canvas.shout(
                    at,
                    Align2::CENTER_CENTER,
                    &format::gap(loss.seconds),
                    21.0,
                    WHITE,
                );
                taken.push(at);
            }
        }
        let total = t!(
            "coach-total",
            gap = format::gap(losses.iter().map(|loss| loss.seconds).sum()),
            other = name
        );
        let heading = place.with_max_y(place.top() + 40.0);
        canvas.fitted(
            heading.center(),
            Align2::CENTER_CENTER,
            &total,
            21.0,
            heading.width() - 24.0,
            WHITE,
        );
        canvas.label(heading, &total);
    }
    // An arrow on the start line points the way round.
    let (start, way) = (on_map(whole[0]), (whole[2] - whole[0]).normalized());
    for (size, fill) in [(16.0, INK), (11.0, WHITE)] {
        canvas.polygon(
            &[
                start + way * size,
                start + (-way.rot90() - way * 0.6) * size * 0.8,
                start + (way.rot90() - way * 0.6) * size * 0.8,
            ],
            fill,
        );
    }
    for (width, color) in [(9.0, INK), (5.0, YELLOW)] {
        if let Some(distance) = ring {
            canvas.arc(on_map(plan(distance)), 21.0, [0.0, 1.0], width, color);
        }
    }
}
