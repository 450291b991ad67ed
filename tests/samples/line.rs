//! Our racing lines against the published ones.

use crate::{circuits, imported};
use switchback_model::glam::DVec2;
use switchback_track::RacingLine;

/// Points about every 5 m on the periodic cubic spline through a lap's points.
fn resampled(points: &[DVec2]) -> Vec<DVec2> {
    let count = points.len();
    let (next, before) = (
        |i: usize| (i + 1) % count,
        |i: usize| (i + count - 1) % count,
    );
    let chords: Vec<f64> = (0..count)
        .map(|i| points[i].distance(points[next(i)]))
        .collect();
    let slope = |i: usize| (points[next(i)] - points[i]) / chords[i];
    // The second derivatives, by Gauss-Seidel: the system is diagonally dominant.
    let mut bends = vec![DVec2::ZERO; count];
    for i in (0..60).flat_map(|_| 0..count) {
        let (near, far) = (chords[before(i)], chords[i]);
        bends[i] =
            (6.0 * (slope(i) - slope(before(i))) - near * bends[before(i)] - far * bends[next(i)])
                / (2.0 * (near + far));
    }
    let total: f64 = chords.iter().sum();
    let (samples, mut i, mut start) = ((total / 5.0).round(), 0, 0.0);
    (0..samples as u32)
        .map(|sample| {
            let along = total * f64::from(sample) / samples;
            while along > start + chords[i] {
                (start, i) = (start + chords[i], i + 1);
            }
            let (t, u) = (
                (along - start) / chords[i],
                1.0 - (along - start) / chords[i],
            );
            u * points[i]
                + t * points[next(i)]
                + ((u * u * u - u) * bends[i] + (t * t * t - t) * bends[next(i)])
                    * chords[i]
                    * chords[i]
                    / 6.0
        })
        .collect()
}

/// A point mass with 15 m/s² of cornering, 15 of braking, 8 of drive and a top speed of 55 m/s.
fn lap_time(points: &[DVec2]) -> f64 {
    let points = resampled(points);
    let count = points.len();
    let chord = |i: usize| points[(i + 1) % count] - points[i % count];
    let limit = |i: usize| {
        let (a, b) = (chord(i + count - 1), chord(i));
        (15.0 * a.length() * b.length() * (a + b).length() / (2.0 * a.perp_dot(b).abs()))
            .min(55.0 * 55.0)
    };
    let mut squares: Vec<f64> = (0..count).map(limit).collect();
    for i in 0..2 * count {
        squares[(i + 1) % count] =
            squares[(i + 1) % count].min(squares[i % count] + 16.0 * chord(i).length());
    }
    for i in (0..2 * count).rev() {
        squares[i % count] =
            squares[i % count].min(squares[(i + 1) % count] + 30.0 * chord(i).length());
    }
    (0..count)
        .map(|i| 2.0 * chord(i).length() / (squares[i].sqrt() + squares[(i + 1) % count].sqrt()))
        .sum()
}

#[test]
#[ignore = "needs the samples folder"]
fn our_lines_are_no_slower_than_the_published_ones() {
    let ratios: Vec<f64> = circuits()
        .iter()
        .map(|path| {
            let text = std::fs::read_to_string(
                path.parent()
                    .unwrap()
                    .with_file_name("racelines")
                    .join(path.file_name().unwrap()),
            )
            .unwrap();
            let rows = text.lines().skip(1).filter_map(|row| row.split_once(','));
            let theirs: Vec<DVec2> = rows
                .map(|(x, y)| DVec2::new(x.parse().unwrap(), y.parse().unwrap()))
                .collect();
            let line = RacingLine::new(imported(path).road(), 0.75);
            let ours = line
                .nodes()
                .iter()
                .map(|(point, station)| station.point(point.offset, 0.0).as_dvec3());
            lap_time(
                &ours
                    .map(|point| DVec2::new(point.x, point.z))
                    .collect::<Vec<_>>(),
            ) / lap_time(&theirs)
        })
        .collect();
    let (mean, worst) = (
        ratios.iter().sum::<f64>() / ratios.len() as f64,
        ratios.iter().copied().fold(0.0, f64::max),
    );
    println!("our lap against the published line's: {mean:.4} on average, {worst:.4} at worst");
    assert!(mean <= 1.0 && worst <= 1.01);
}
