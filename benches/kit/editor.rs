//! What one frame of a drag costs in the editor: the edit, the survey, the problems and the mesh.

use crate::{median, row, seconds};
use std::f64::consts::TAU;
use switchback_content::{Memory, load_track};
use switchback_track::edit::{Draft, Edit};
use switchback_track::glam::DVec2;
use switchback_track::{Layout, MeshOptions, Point, Terrain};

/// A hundred points on a hilly, wavy figure of eight with a bridge, 6.5 times `size` metres long.
fn hundred_points(size: f64) -> Layout {
    Layout::closed((0..100).map(|index| {
        let angle = TAU * f64::from(index) / 100.0 + 1.0;
        let z = 0.5 * size * libm::sin(2.0 * angle) + size / 60.0 * libm::sin(24.0 * angle);
        Point::new(size * libm::sin(angle), 6.0 * libm::sin(4.0 * angle), z)
    }))
}

pub fn run() {
    let castle = load_track(&Memory::default(), "castle").expect("it is built in");
    for (what, layout) in [
        ("one point of 100", hundred_points(460.0)),
        ("one point of 100", hundred_points(780.0)),
        (
            "a point of `castle`, with two forks and its scenery",
            castle.layout().clone(),
        ),
    ] {
        let (mut draft, mut frame) = (Draft::new(layout), 0);
        let length = draft.review().road().expect("it is a road").length();
        let mut drag = || {
            frame += 1;
            draft
                .preview(&Edit::Move(20, DVec2::from_angle(f64::from(frame)) * 8.0))
                .expect("it can be moved");
            draft
                .review()
                .road()
                .map(|road| road.preview(&Terrain::level(-1.0), &MeshOptions::default()))
        };
        let cost = 1e3 * median(101, || seconds(&mut drag));
        row(
            &format!("A frame of dragging {what}, on {:.1} km", length / 1000.0),
            format_args!("{cost:.1} ms"),
            Some(("Under 16 ms", cost < 16.0)),
        );
    }
}
