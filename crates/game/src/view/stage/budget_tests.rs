//! What a frame at high quality costs, all round a lap. These are counts, and so the same on any device.

use super::{Overlay, Stage, Subject};
use crate::app::garage::Garage;
use crate::view::camera::View;
use crate::view::quality::Quality;
use std::rc::Rc;
use switchback_content::{Entry, Memory, Mode, load_track, track_names};

#[test]
fn high_quality_keeps_within_150_draws_and_half_a_million_triangles() {
    let (device, queue) = crate::view::headless::device().unwrap();
    let mut stage = Stage::new(&device, &queue, Quality::High, &Default::default());
    let (small, full) = (
        stage.renderer.target([64, 36]),
        stage.renderer.target([1280, 720]),
    );
    let races = track_names()
        .into_iter()
        .map(|name| (name, Mode::Circuit))
        .chain([("meadow", Mode::Survival)]);
    let mut faults = Vec::new();
    for (name, mode) in races {
        let mut entry = Entry::new(load_track(&Memory::default(), name).unwrap());
        entry.mode = mode;
        let mut garage = Garage::open(
            Rc::<Memory>::default(),
            &mut entry,
            &Default::default(),
            &mut Vec::new(),
        )
        .unwrap();
        let (mut play, mut most) = (garage.grid(&entry).unwrap(), [0; 3]);
        for time in (0..45).step_by(4) {
            play.run_to(time.into());
            let (camera, target) = (
                play.own().camera(View::Chase, 16.0 / 9.0),
                if time == 0 { &full } else { &small },
            );
            let stats = stage.draw(
                &Subject::Race(play.own(), Overlay::default()),
                &camera,
                target,
            );
            let figures = [
                stats.draws + stats.shadow_draws + stats.bloom_draws,
                stats.triangles,
                stats.texture_bytes as u32,
            ];
            most = [0, 1, 2].map(|index| figures[index].max(most[index]));
        }
        println!("{name}, {mode:?}: {most:?}");
        faults.extend(
            (most[0] > 150 || most[1] > 500_000 || most[2] > 96_000_000)
                .then_some((name, mode, most)),
        );
    }
    assert!(faults.is_empty(), "{faults:?}");
}
