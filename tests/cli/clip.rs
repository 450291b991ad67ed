//! `replay export`.
#![cfg(feature = "game")]

use crate::program::{Machine, fixture};

#[test]
fn a_clip_is_a_gif_that_loops_and_moves_for_as_long_as_it_says() {
    let here = Machine::new();
    here.run("race --track loop --cars 3 --laps 1 --record r.replay");
    let report =
        here.json("replay export r.replay --out clip.GIF --seconds 1.2 --size 96x64 --quality low");
    let bytes = std::fs::read(here.path("clip.GIF")).unwrap();
    assert_eq!(
        (report["seconds"].as_f64(), report["bytes"].as_u64()),
        (Some(1.2), Some(bytes.len() as u64))
    );
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(&bytes[..]).unwrap();
    assert_eq!(
        (decoder.width(), decoder.height(), decoder.repeat()),
        (96, 64, gif::Repeat::Infinite)
    );
    let frames = Vec::from_iter(decoder.into_iter().map(Result::unwrap));
    assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u16>(), 120);
    assert!(
        frames
            .windows(2)
            .all(|pair| pair[0].buffer != pair[1].buffer)
    );
}

#[test]
fn a_replay_of_the_first_release_gives_a_still_and_what_cannot_be_filmed_is_refused() {
    let here = Machine::new();
    here.copy(&fixture("circuit.replay"), "old.replay");
    here.run("replay export old.replay --out still.png --from -1 --size 128x72 --camera chase");
    let still = image::open(here.path("still.png")).unwrap().to_rgba8();
    assert!(still.dimensions() == (128, 72) && still.pixels().all(|pixel| pixel[3] == 255));
    assert!(std::collections::BTreeSet::from_iter(still.pixels().map(|pixel| pixel.0)).len() > 500);

    here.refuses(
        "replay export old.replay --out clip.mp4",
        "must end in .gif or .png",
    );
    here.refuses(
        "replay export old.replay --out clip.gif --from 900",
        "it ends at",
    );
    here.refuses(
        "replay export old.replay --out clip.gif --size 4000x300",
        "at most 2048",
    );
    here.refuses(
        "replay export old.replay --out clip.gif --size 1920x1080 --seconds 100",
        "at most 28 s",
    );
    here.refuses("replay export still.png --out clip.gif", "still.png");
    assert!(!here.path("clip.gif").exists());
}
