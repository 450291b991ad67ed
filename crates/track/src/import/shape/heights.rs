//! The heights of a recorded line, which come with holes, spikes and drift.

use crate::import::blanks;
use crate::import::trace::{STEP, Trace};

/// Metres above or below the sea beyond which a height stands for "not known".
const HIGHEST: f64 = 9000.0;
/// Metres over which heights are smoothed.
const SMOOTHING: f64 = 45.0;
/// Points on each side of one among which it takes the median.
const WINDOW: isize = 8;
/// The steepest grade that is kept.
const STEEPEST: f64 = 0.24;

/// Fills in the heights that are not known, from those on either side.
pub(super) fn fill(trace: &mut Trace) {
    for point in &mut trace.points {
        if point.position.y.abs() > HIGHEST {
            point.position.y = f64::NAN;
        }
    }
    blanks::fill(&mut trace.points, |point| &mut point.position.y, 0.0);
}

/// Takes the spikes, the noise and the cliffs out of a trace's heights. Its points must be evenly
/// spaced.
pub(super) fn smooth(trace: &mut Trace) {
    let count = trace.points.len();
    let median = |index: usize| {
        let mut near: Vec<f64> = (-WINDOW..=WINDOW)
            .map(|by| trace.points[trace.beside(index, by)].position.y)
            .collect();
        near.sort_by(f64::total_cmp);
        near[WINDOW as usize]
    };
    let mut heights: Vec<f64> = (0..count).map(median).collect();

    // A cliff, such as a barometer's drift leaves where a lap closes, is spread out on both sides.
    let limited = |heights: &[f64], sign: f64| {
        let mut heights: Vec<f64> = heights.iter().map(|height| sign * height).collect();
        for by in [1, -1] {
            for step in 0..2 * count {
                let index = if by > 0 {
                    step % count
                } else {
                    count - 1 - step % count
                };
                heights[index] =
                    heights[index].min(heights[trace.beside(index, -by)] + STEEPEST * STEP);
            }
        }
        heights.into_iter().map(move |height| sign * height)
    };
    heights = limited(&heights, 1.0)
        .zip(limited(&heights, -1.0))
        .map(|(low, high)| low.midpoint(high))
        .collect();

    let heights = trace.smoothed(&heights, SMOOTHING);
    for (point, height) in trace.points.iter_mut().zip(heights) {
        point.position.y = height;
    }
}
