//! What one frame of a drag costs in the editor: the edit, the survey, the problems and the mesh.

use criterion::{Criterion, criterion_group, criterion_main};
use std::f64::consts::TAU;
use switchback_track::edit::{Draft, Edit};
use switchback_track::glam::DVec2;
use switchback_track::{Layout, Palette, Point, Terrain};

/// A hundred points on a hilly, wavy figure of eight with a bridge, 6.5 times `size` metres long.
fn hundred_points(size: f64) -> Layout {
    Layout::closed((0..100).map(|index| {
        let angle = TAU * f64::from(index) / 100.0 + 1.0;
        let z = 0.5 * size * libm::sin(2.0 * angle) + size / 60.0 * libm::sin(24.0 * angle);
        Point::new(size * libm::sin(angle), 6.0 * libm::sin(4.0 * angle), z)
    }))
}

fn drag(criterion: &mut Criterion) {
    for size in [460.0, 780.0] {
        let (mut draft, mut frame) = (Draft::new(hundred_points(size)), 0);
        let road = draft
            .review()
            .track()
            .expect("it is a track")
            .road()
            .clone();
        assert_eq!(road.crossings().len(), 1);
        criterion.bench_function(
            &format!("drag a point of 100, on {:.1} km", road.length() / 1000.0),
            |bencher| {
                bencher.iter(|| {
                    frame += 1;
                    let by = DVec2::from_angle(f64::from(frame)) * 8.0;
                    draft.preview(&Edit::Move(20, by)).expect("it can be moved");
                    draft
                        .review()
                        .road()
                        .map(|road| road.preview(&Terrain::level(-1.0), &Palette::default()))
                });
            },
        );
    }
}

criterion_group!(benches, drag);
criterion_main!(benches);
