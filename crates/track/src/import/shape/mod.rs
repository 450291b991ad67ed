//! Makes a road of a line that was traced or recorded rather than surveyed.

mod closing;
mod ease;
mod heights;
mod thin;

pub(super) use closing::is_surveyed_lap;

use super::log::{self, Noise};
use super::trace::{STEP, Trace, blend};
use super::{ImportNote, size};
use crate::{FileError, ImportOptions, Layout, Point, Track, smoothstep};

/// The metres of width that are tried in turn, where the usual one would change a road's shape.
const NARROWER: [f64; 4] = [9.0, 8.0, 7.0, 6.0];

/// `closed` overrides whether the line is a lap. A height that is not known is NaN. The road may be
/// made narrower if neither the file nor `options` gives a width.
pub(super) fn tidy(
    points: Vec<Point>,
    closed: Option<bool>,
    options: &ImportOptions,
    notes: &mut Vec<ImportNote>,
) -> Result<Track, FileError> {
    let mut trace = Trace::open(points);
    heights::fill(&mut trace);
    let noise = log::reduce(&mut trace, closed == Some(false), notes);
    size::check_length(trace.length())?;
    if !trace.closed {
        closing::close(&mut trace, closed, notes);
        trace.round_corners();
    }
    let length = denoise(&mut trace, noise);
    let is_usual = |point: &Point| point.left + point.right == Point::DEFAULT_WIDTH;
    let may_narrow = options.width.is_none() && trace.points.iter().all(is_usual);
    let (mut eased, mut own) = (trace.clone(), Vec::new());
    ease::ease(&mut eased, &mut own)?;
    for width in NARROWER {
        if !may_narrow || eased.length() > 0.99 * length {
            break;
        }
        let (mut narrow, mut said) = (trace.clone(), vec![ImportNote::Narrowed(width)]);
        for point in &mut narrow.points {
            *point = point.with_width(width);
        }
        ease::ease(&mut narrow, &mut said)?;
        if narrow.length() > eased.length() {
            (eased, own) = (narrow, said);
        }
    }
    trace = eased;
    notes.extend(own);
    // Resampling leaves points on chords, which a spline through them would show as a ripple.
    trace.smooth(3.5);
    heights::smooth(&mut trace);
    let change = 100.0 * (trace.length() / length - 1.0);
    if change.abs() > 1.0 {
        notes.push(ImportNote::LengthChanged { percent: change });
    }

    let layout = Layout {
        closed: trace.closed,
        ..Layout::closed(thin::thin(&trace))
    };
    Track::new(layout.clone()).map_err(|error| match error.point() {
        Some(point) => {
            let metres = Layout::open(layout.points[..=point].to_vec()).chord_length();
            FileError::new(format!(
                "{metres:.0} m along the line, {error}; a smaller --width or a larger --scale may help"
            ))
        }
        None => FileError::new(error.to_string()),
    })
}

/// Smooths out a receiver's noise, and returns the length that is left.
///
/// A blur wide enough to straighten the straights would cut the corners and shorten the lap. Noise
/// hardly shows in a corner, so there a much narrower one is used.
fn denoise(trace: &mut Trace, noise: Noise) -> f64 {
    // A blur of h metres leaves white noise a curvature whose variance is about σ² × spacing / 2h⁵.
    // This h brings that to the curvature of a radius of 1 km.
    let wide = libm::pow(5e5 * noise.metres * noise.metres * noise.spacing, 0.2).clamp(4.0, 24.0);
    let mut straightened = trace.clone();
    straightened.smooth(wide);
    trace.smooth((wide / 3.0).max(STEP));

    let curvature = |index: usize| {
        let [a, b] = [-1, 1].map(|by| straightened.heading(straightened.beside(index, by)));
        smoothstep(0.1, 0.4, wide * a.distance(b) / (2.0 * STEP))
    };
    let tightness: Vec<f64> = (0..trace.points.len()).map(curvature).collect();
    let tightness = trace.blurred(&tightness, wide);
    for (index, point) in trace.points.iter_mut().enumerate() {
        *point = blend(
            &straightened.points[index],
            point,
            (2.0 * tightness[index]).min(1.0),
        );
    }
    trace.resample();
    trace.length()
}
